package graph

import (
	"github.com/gatherer/gatherer/ui/internal/kit/geom"
	"github.com/gatherer/gatherer/ui/internal/kit/icon"
	"github.com/gatherer/gatherer/ui/internal/kit/paint"
	"github.com/gatherer/gatherer/ui/internal/kit/theme"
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
	arrows := map[string][]*icon.Icon{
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
