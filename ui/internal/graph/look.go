package graph

import (
	"math"

	"github.com/gatherer/gatherer/ui/internal/geom"
	"github.com/gatherer/gatherer/ui/internal/icon"
	"github.com/gatherer/gatherer/ui/internal/paint"
	"github.com/gatherer/gatherer/ui/internal/theme"
)

// Radius is that of a node's corners.
const Radius = 8

// The header colours, by what a node is for.
var (
	Blue   = paint.Hex(0x3b74c9)
	Violet = paint.Hex(0x7d5bc2)
	Teal   = paint.Hex(0x1f8a86)
	Slate  = paint.Hex(0x5b6988)
	Green  = paint.Hex(0x35915a)
	Ochre  = paint.Hex(0x977a1e)
	Orange = paint.Hex(0xbf6a24)
	Red    = paint.Hex(0xab4748)
	Pink   = paint.Hex(0xa9497a)
)

// HeaderColor returns the colour of a kind of node, as brain files spell it.
func HeaderColor(kind string) paint.Color {
	switch kind {
	case "do":
		return Slate
	case "if", "all", "any", "unless":
		return Teal
	case "sequence", "state":
		return Blue
	case "selector", "select", "random":
		return Violet
	case "parallel", "race":
		return Orange
	case "machine", "tree", "use":
		return Green
	case "on-interrupt":
		return Red
	default:
		return Ochre
	}
}

// Card draws a node's body and its header, which may be all of it.
func Card(c *paint.Canvas, box geom.Rect, headerHeight float64, header paint.Color) {
	c.RoundRect(box.Move(geom.V(0, 3)), Radius, theme.Well.Fade(0.7))
	if headerHeight >= box.H() {
		c.RoundRect(box, Radius, header)
		return
	}
	c.RoundRect(box, Radius, theme.Card)
	c.RoundFrame(box, Radius, 1, theme.Border)
	c.RoundTop(box.CutTop(headerHeight), Radius, header)
}

// Glow marks a node with a bright outline.
func Glow(c *paint.Canvas, box geom.Rect, color paint.Color) {
	c.RoundFrame(box.Grow(4), Radius+4, 4, color.Fade(0.18))
	c.RoundFrame(box.Grow(1), Radius+1, 2, color)
}

// AbortArrows draws a flow's abort type, ending at a point: down for self, right for lower priority.
func AbortArrows(c *paint.Canvas, right geom.Vec, abort string) {
	arrows := map[string][]icon.Icon{
		"self": {icon.ArrowDown}, "lower-priority": {icon.ArrowRight}, "both": {icon.ArrowDown, icon.ArrowRight},
	}[abort]
	if len(arrows) == 0 {
		return
	}
	width := 14*float64(len(arrows)) + 6
	c.RoundRect(geom.Box(right.X-width, right.Y-8, width, 16), 8, theme.Well)
	for i, arrow := range arrows {
		arrow.Scaled(c, geom.V(right.X-width+10+14*float64(i), right.Y), 0.9, theme.Watched)
	}
}

// The ways in which a wire leaves or meets a node.
var (
	North = geom.V(0, -1)
	South = geom.V(0, 1)
	West  = geom.V(-1, 0)
	East  = geom.V(1, 0)
)

// Wire is a cubic curve.
type Wire [4]geom.Vec

// Connect returns the wire between two points, each with the way that faces out of its node.
func Connect(from, out, to, in geom.Vec) Wire {
	ahead := to.Sub(from).Dot(out)
	reach := max(ahead/2, min(from.Dist(to)/3, 24))
	if out == in {
		reach = geom.Clamp(from.Dist(to)/4, 20, 44)
	} else if ahead < 0 {
		reach = min(40-ahead/3, 160)
	}
	return Wire{from, from.Add(out.Scale(reach)), to.Add(in.Scale(reach)), to}
}

// Elbow returns the wire that runs down from one point and turns right to another.
func Elbow(from, to geom.Vec) Wire { return Wire{from, geom.V(from.X, to.Y), geom.V(from.X, to.Y), to} }

// Between returns the wire from a row of one node to the header of another, by their nearer sides.
func Between(row, header geom.Rect) Wire {
	switch {
	case header.Min.X > row.Max.X:
		return Connect(row.East(), East, header.West(), West)
	case header.Max.X < row.Min.X:
		return Connect(row.West(), West, header.East(), East)
	case header.Min.Y > row.Min.Y:
		return Connect(row.West(), West, header.West(), West)
	default:
		return Connect(row.East(), East, header.East(), East)
	}
}

// Move returns the wire shifted.
func (w Wire) Move(by geom.Vec) Wire {
	return Wire{w[0].Add(by), w[1].Add(by), w[2].Add(by), w[3].Add(by)}
}

// At returns the point that lies the share t along the wire.
func (w Wire) At(t float64) geom.Vec {
	a, b, c := w[0].Lerp(w[1], t), w[1].Lerp(w[2], t), w[2].Lerp(w[3], t)
	return a.Lerp(b, t).Lerp(b.Lerp(c, t), t)
}

// Bounds returns a box that holds the wire.
func (w Wire) Bounds() geom.Rect { return geom.Bounds(w[:]).Grow(4) }

// Distance returns about how far a point is from the wire.
func (w Wire) Distance(p geom.Vec) float64 {
	nearest, steps := math.Inf(1), math.Ceil(w.Bounds().Size().Len()/3)
	for i := 0.0; i <= steps; i++ {
		nearest = min(nearest, w.At(i/steps).Dist(p))
	}
	return nearest
}

// Draw draws the wire, in no more steps than it needs at a zoom.
func (w Wire) Draw(c *paint.Canvas, zoom, width float64, color paint.Color) {
	var room [33]geom.Vec
	if zoom < DetailZoom {
		across := w[3].Sub(w[0]).Unit().Perp().Scale(0.5 / zoom)
		c.Quad([4]geom.Vec{w[0].Add(across), w[3].Add(across), w[3].Sub(across), w[0].Sub(across)}, color)
		return
	}
	points := room[:int(geom.Clamp(2.2*math.Sqrt(w.Bounds().Size().Len()*zoom), 8, float64(len(room))))]
	for i := range points {
		points[i] = w.At(float64(i) / float64(len(points)-1))
	}
	c.Polyline(points, width, color)
}

// Head draws an arrowhead at the wire's end.
func (w Wire) Head(c *paint.Canvas, color paint.Color) {
	back := w[2].Sub(w[3]).Unit()
	base, across := w[3].Add(back.Scale(9)), back.Perp().Scale(5)
	c.Fan(w[3].Add(back.Scale(6)), []geom.Vec{w[3], base.Sub(across), base.Add(across)}, color)
}
