// Package hud lays out the panels round the edge of the game. It knows nothing
// of the world: it is given plain figures, and functions to call.
package hud

import (
	"strconv"
	"strings"

	"github.com/gatherer/gatherer/ui/internal/kit/geom"
	"github.com/gatherer/gatherer/ui/internal/kit/icon"
	"github.com/gatherer/gatherer/ui/internal/kit/paint"
	"github.com/gatherer/gatherer/ui/internal/kit/sprite"
	"github.com/gatherer/gatherer/ui/internal/kit/theme"
	"github.com/gatherer/gatherer/ui/internal/kit/widget"
)

var bundle = sprite.Named("bundle")

// drawBundle draws the game's emblem about a point.
func drawBundle(c *paint.Canvas, at geom.Vec, size float64) {
	c.Sprite(bundle, paint.At(at, size).Turn(-10).Move(0, 9), paint.White)
}

// HUD adds panels to a layer for one update. Those at the top left stack up in the order of the calls.
type HUD struct {
	*widget.Layer
	compact bool      // on a phone
	inside  geom.Rect // the screen less its margin
	stack   float64   // where the next panel at the top left goes
	column  float64   // where the tools begin
	tools   float64   // how wide they are
	roster  geom.Rect
	problem geom.Rect // the first that is shown
}

const gap, roomyWidth, roomyHeight = 8, 640, 480

// New begins the HUD of an update.
func New(layer *widget.Layer) *HUD {
	h := &HUD{Layer: layer, compact: layer.Screen.W() < roomyWidth || layer.Screen.H() < roomyHeight}
	h.inside = layer.Screen.Grow(-h.pick(16, 8))
	h.stack, h.column = h.inside.Min.Y, h.inside.Min.Y
	return h
}

func (h *HUD) pick(roomy, compact float64) float64 {
	if h.compact {
		return compact
	}
	return roomy
}

// push takes room at the top left.
func (h *HUD) push(width, height float64) geom.Rect {
	box := geom.Box(h.inside.Min.X, h.stack, width, height)
	h.stack += height + h.pick(gap, 6)
	return box
}

// stackWidth is the most that a panel at the top left may take, clear of the tools.
func (h *HUD) stackWidth() float64 { return h.inside.W() - max(56, h.tools+6) }

// Wood shows the stockpile's count and, if there is one, the goal.
func (h *HUD) Wood(logs, goal int) {
	width := h.pick(252, 148)
	if goal == 0 {
		width = h.pick(200, 148)
	}
	box := h.push(width, h.pick(68, 46))
	h.Panel(box)
	h.Decor(func(c *paint.Canvas) {
		font, of, left := theme.Title, "wood", box.Min.X+h.pick(72, 42)
		icon := geom.V(box.Min.X+h.pick(36, 22), box.Centre().Y)
		if h.compact {
			font = theme.Heading
		} else {
			c.Disc(icon, 25, theme.Raised)
		}
		drawBundle(c, icon, h.pick(1.1, 0.8))
		at := geom.V(left, box.Centre().Y)
		if goal > 0 {
			at.Y, of = box.Min.Y+h.pick(23, 16), "/ "+strconv.Itoa(goal)
			if !h.compact {
				of += " wood"
			}
			bar := geom.Box(left, box.Min.Y+h.pick(43, 30), box.Max.X-left-h.pick(14, 10), h.pick(11, 7))
			widget.Bar(c, bar, float64(logs)/float64(goal), theme.Wood)
		}
		count := strconv.Itoa(logs)
		c.Text(count, at, font, paint.Left, theme.Text)
		at = at.Add(geom.V(c.Width(count, font)+5, h.pick(4, 1.5)))
		if at.X+c.Width(of, theme.Small) < box.Max.X-4 {
			c.Text(of, at, theme.Small, paint.Left, theme.Muted)
		}
	})
}

// Goal shows the goal in words, with a flag. A tap on it calls more, unless that is nil.
func (h *HUD) Goal(text string, flag paint.Color, tip string, more func()) {
	font := theme.Body
	if h.compact {
		font = theme.Small
	}
	text = h.clip(text, font, min(420, h.stackWidth())-46, 2)
	width := max(h.pick(252, 148), h.Canvas.Widest(strings.Split(text, "\n"), font)+46)
	box := h.push(width, h.pick(11, 9)+h.ParagraphHeight(text, font, width))
	h.Panel(box)
	if more != nil {
		h.Add(widget.Element{Box: box, Tip: tip, Tap: more})
	}
	h.Decor(func(c *paint.Canvas) { icon.Flag.Scaled(c, geom.V(box.Min.X+20, box.Centre().Y), 0.9, flag) })
	h.Paragraph(new(box.Pad(0, h.pick(11, 9)/2).Move(geom.V(34, 0))), text, font, theme.Text)
}
