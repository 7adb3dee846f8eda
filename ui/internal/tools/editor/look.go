package editor

import (
	"cmp"
	"strconv"
	"strings"

	"github.com/gatherer/gatherer/internal/tools/graphdoc"
	"github.com/gatherer/gatherer/ui/internal/kit/dialog"
	"github.com/gatherer/gatherer/ui/internal/kit/geom"
	"github.com/gatherer/gatherer/ui/internal/kit/paint"
	"github.com/gatherer/gatherer/ui/internal/kit/theme"
	"github.com/gatherer/gatherer/ui/internal/tools/graph"
)

func kindColor(kind, title string) paint.Color {
	if kind == "flow" {
		kind = strings.ToLower(title)
	}
	return graph.HeaderColor(kind)
}

func (b *box) color() paint.Color {
	color := kindColor(b.Kind, cmp.Or(b.Subtitle, b.Title))
	if b.Disabled {
		return color.Mix(theme.Card, 0.7)
	}
	return color
}

var stateHues = []paint.Color{
	paint.Hex(0xd9b27c), paint.Hex(0xc5d86d), paint.Hex(0x8db8f5), paint.Hex(0x4fd0c6),
	paint.Hex(0xf283b4), paint.Hex(0xbda0f5), paint.Hex(0x8fd694), paint.Hex(0xf5a27a),
}

func portColor(p *graphdoc.Port) paint.Color {
	switch {
	case p.Tone == "good":
		return theme.Success
	case p.Tone == "bad":
		return theme.Failure
	case p.Type == graphdoc.CharacterPort:
		return paint.Hex(0xf283b4)
	case p.Type == graphdoc.ItemPort:
		return paint.Hex(0x4fd0c6)
	case p.Type == graphdoc.StatePort:
		return theme.Link
	}
	return paint.Hex(0xe9e3d5)
}

// paintPort draws a port in the shape of its type, hollow while it has no wire.
func paintPort(c *paint.Canvas, p *graphdoc.Port, at geom.Vec, size float64, color paint.Color) {
	shape := func(size float64, color paint.Color) {
		corners := []geom.Vec{{X: -6, Y: -6}, {X: 1, Y: -6}, {X: 7}, {X: 1, Y: 6}, {X: -6, Y: 6}}
		switch p.Type {
		case graphdoc.CharacterPort, graphdoc.StatePort:
			c.Disc(at, 6.3*size, color)
			return
		case graphdoc.ItemPort:
			corners = []geom.Vec{{Y: -7.5}, {X: 7.5}, {Y: 7.5}, {X: -7.5}}
		}
		for i := range corners {
			corners[i] = at.Add(corners[i].Scale(size))
		}
		c.Fan(at, corners, color)
	}
	shape(size, color)
	if !p.Wired {
		shape(size*0.68, theme.Board)
	}
}

func findingColor(f graphdoc.Finding) paint.Color {
	if f.Warning {
		return theme.Running
	}
	return theme.Failure
}

const pictureSize = 30

func hasPicture(n *graphdoc.Node) bool {
	return n.Kind == string(graphdoc.CharacterPort) || n.Kind == string(graphdoc.ItemPort)
}

func paintPicture(c *paint.Canvas, n *graphdoc.Node, box geom.Rect) {
	c.RoundRect(box, 6, theme.Border)
	switch {
	case n.Picture == "":
		c.Text("?", box.Centre(), theme.Heading, paint.Centre, theme.Muted)
	case n.Kind == string(graphdoc.ItemPort):
		dialog.DrawItem(c, n.Picture, box.Grow(-2))
	default:
		dialog.DrawPortrait(c, n.Picture, box)
	}
}

func count(n int, noun string) string {
	if n != 1 {
		noun += "s"
	}
	return strconv.Itoa(n) + " " + noun
}
