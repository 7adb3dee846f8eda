// Package theme holds the colours and fonts that every screen shares.
package theme

import (
	"github.com/gatherer/gatherer/ui/internal/kit/geom"
	"github.com/gatherer/gatherer/ui/internal/kit/paint"
)

// The colours of the interface.
var (
	Panel   = paint.Hex(0x1c2230)
	Well    = paint.Hex(0x11151e) // sunk into a panel
	Raised  = paint.Hex(0x2f384e) // a button
	Border  = paint.Hex(0x394259)
	Text    = paint.Hex(0xf3efe4)
	Muted   = paint.Hex(0x9aa4b5)
	Running = paint.Hex(0xf2b53c)
	Success = paint.Hex(0x5cc98a)
	Failure = paint.Hex(0xef6a5e)

	Interrupted = paint.Hex(0xbda0f5)
	Watched     = paint.Hex(0x7fe6da)
	Link        = paint.Hex(0x8db8f5) // text that can be pressed, and the focused field
	Chosen      = paint.Hex(0x3b74c9) // behind selected text
	Card        = paint.Hex(0x283044) // a node
	Board       = paint.Hex(0x151924) // behind a graph
)

// The colours that the interface shares with the art.
var (
	Ink    = paint.Hex(0x26211f)
	Shadow = paint.Hex(0x16301f).Fade(0.26)
	Grass  = paint.Hex(0x7fb05a)
	Wood   = paint.Hex(0xe8b468)
	Tiger  = paint.Hex(0xee8a2b)
	Steel  = paint.Hex(0xaab4c4)
)

// The fonts, in points.
var (
	Title     = paint.Font{Size: 24, Bold: true}
	Heading   = paint.Font{Size: 16, Bold: true}
	Body      = paint.Font{Size: 13.5}
	Strong    = paint.Font{Size: 14, Bold: true}
	Small     = paint.Font{Size: 12}
	SmallBold = paint.Font{Size: 12, Bold: true}
)

// Tunic is a footman's colour.
type Tunic struct {
	Name  string // as in the names of his sprites
	Color paint.Color
}

// Tunics are the colours of footmen 1 to 8.
var Tunics = [...]Tunic{
	{"red", paint.Hex(0xdc4b40)}, {"yellow", paint.Hex(0xf2c23e)}, {"blue", paint.Hex(0x3d7fe0)},
	{"violet", paint.Hex(0x9a63d6)}, {"teal", paint.Hex(0x22b8b0)}, {"pink", paint.Hex(0xf283b4)},
	{"white", paint.Hex(0xefe9da)}, {"orange", paint.Hex(0xe8833a)},
}

// TunicOf returns which of [Tunics] the footman with an id wears.
func TunicOf(id int) int { return (id - 1) % len(Tunics) }

// TeamTunics are which of [Tunics] the arena's two sides wear.
var TeamTunics = [2]int{2, 0}

// TeamColor returns a side's colour.
func TeamColor(side int) paint.Color { return Tunics[TeamTunics[side]].Color }

// DrawEmblem draws a side's sign, which needs no colour to be told: a ring with a light rim, or a triangle with a dark one.
func DrawEmblem(c *paint.Canvas, side int, at geom.Vec, radius float64) {
	if side == 0 {
		c.Disc(at, radius, Text)
		c.Disc(at, radius*0.7, TeamColor(side))
		return
	}
	triangle := func(size float64, color paint.Color) {
		tip := geom.V(0, -size)
		c.Fan(at, []geom.Vec{at.Add(tip), at.Add(tip.Rotate(120)), at.Add(tip.Rotate(240))}, color)
	}
	triangle(radius*1.45, Well)
	triangle(radius*1.05, TeamColor(side))
}
