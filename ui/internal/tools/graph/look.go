package graph

import (
	"slices"

	"github.com/gatherer/gatherer/ui/internal/kit/geom"
	"github.com/gatherer/gatherer/ui/internal/kit/icon"
	"github.com/gatherer/gatherer/ui/internal/kit/paint"
	"github.com/gatherer/gatherer/ui/internal/kit/theme"
)

// Radius is that of a node's corners.
const Radius = 8

// headerColors has the kinds of node, as files and the editor spell them, under each colour.
var headerColors = map[uint32][]string{
	0x5b6988: {"do", "action", "set"},
	0x1f8a86: {"if", "all", "any", "unless", "condition", "item"},
	0x3b74c9: {"sequence", "state", "dialog"},
	0x7d5bc2: {"selector", "select", "random", "best", "plan", "choice", "machine"},
	0xbf6a24: {"parallel", "race", "bonfire"},
	0x35915a: {"tree", "use", "role", "brain", "start", "call", "return"},
	0xab4748: {"on-interrupt", "on-event", "end"},
	0xa9497a: {"character", "pick", "finder"},
	0x2c8a9e: {"trade"},
}

// HeaderColor returns the colour of a kind of node.
func HeaderColor(kind string) paint.Color {
	const decorator = 0x977a1e
	for rgb, kinds := range headerColors {
		if slices.Contains(kinds, kind) {
			return paint.Hex(rgb)
		}
	}
	return paint.Hex(decorator)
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
