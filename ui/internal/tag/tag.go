// Package tag draws the small dark pills that float over units, and keeps them apart.
package tag

import (
	"math"
	"slices"

	"github.com/gatherer/gatherer/ui/internal/geom"
	"github.com/gatherer/gatherer/ui/internal/paint"
	"github.com/gatherer/gatherer/ui/internal/sprite"
	"github.com/gatherer/gatherer/ui/internal/theme"
)

const (
	height  = 20
	gap     = 2
	maxTags = 48
	maxMove = 110 // a tag that would be further than this from its unit is left out
)

// Tag is a pill: an icon or a coloured badge, then a text.
type Tag struct {
	Icon       *sprite.Frame
	Badge      string
	BadgeColor paint.Color
	Text       string
	Font       paint.Font
	Color      paint.Color
	Alert      bool    // ringed in its colour
	Pop        float64 // from 1, when its text has just changed, down to 0
}

// Board is the tags of one frame. Those that are pinned first get the best places.
type Board struct {
	screen geom.Rect
	taken  []geom.Rect
	pinned int
}

// Clear begins a frame on a screen, parts of which are taken already.
func (b *Board) Clear(screen geom.Rect, taken []geom.Rect) {
	b.screen, b.taken, b.pinned = screen, append(b.taken[:0], taken...), 0
}

// Full reports whether more tags would only be clutter.
func (b *Board) Full() bool { return b.pinned >= maxTags }

// Place takes the free box that is nearest to the wanted one, if one is near.
func (b *Board) Place(wanted geom.Rect) (geom.Rect, bool) {
	room := geom.Rect{Min: b.screen.Min.Add(geom.V(gap, gap)), Max: b.screen.Max.Sub(geom.V(wanted.W()+gap, wanted.H()+gap))}
	best, cheapest := geom.Rect{}, math.Inf(1)
	try := func(x, y float64) {
		move := room.Nearest(geom.V(x, y)).Sub(wanted.Min)
		cost := move.Len()
		if move.Y > 0 { // a last resort, since it covers the unit
			cost += maxMove
		}
		if box := wanted.Move(move); move.Len() <= maxMove && cost < cheapest && !slices.ContainsFunc(b.taken, box.Overlaps) {
			best, cheapest = box, cost
		}
	}
	try(wanted.Min.X, wanted.Min.Y)
	for _, other := range b.taken {
		if other.Overlaps(wanted.Grow(maxMove)) {
			try(wanted.Min.X, other.Min.Y-gap-wanted.H())
			try(other.Min.X-gap-wanted.W(), wanted.Min.Y)
			try(other.Max.X+gap, wanted.Min.Y)
			try(wanted.Min.X, other.Max.Y+gap)
		}
	}
	if math.IsInf(cheapest, 1) {
		return geom.Rect{}, false
	}
	b.taken = append(b.taken, best)
	b.pinned++
	return best, true
}

// Pin draws a tag, in points, as near as it can be to standing on a point.
func (b *Board) Pin(c *paint.Canvas, on geom.Vec, t Tag) {
	lead := 0.0
	switch {
	case t.Badge != "":
		lead = max(15, c.Width(t.Badge, badgeFont)+7)
	case t.Icon != nil:
		lead = 14
	}
	width := lead + c.Width(t.Text, t.Font) + 16
	wanted := geom.Box(on.X-width/2, on.Y-height, width, height)
	box, ok := b.Place(wanted)
	if !ok {
		return
	}
	if box.Min.Dist(wanted.Min) > height/2 {
		c.Line(box.Nearest(on), on.Add(geom.V(0, 3)), 1.2, theme.Panel.Fade(0.7))
	}
	c.RoundRect(box, height, theme.Panel.Fade(0.94))
	if t.Alert {
		c.RoundFrame(box, height, 1.5, t.Color)
	}
	mark := geom.V(box.Min.X+3+lead/2, box.Centre().Y)
	switch {
	case t.Badge != "":
		c.RoundRect(geom.Around(mark, lead, 15), height, t.BadgeColor)
		c.Text(t.Badge, mark, badgeFont, paint.Centre, theme.Well)
	case t.Icon != nil:
		c.Sprite(t.Icon, paint.At(mark.Add(geom.V(1, 0)), 1.45+0.6*t.Pop), paint.White)
	}
	c.Text(t.Text, geom.V(box.Min.X+lead+8, mark.Y), t.Font, paint.Left, t.Color)
}

var badgeFont = paint.Font{Size: 11, Bold: true}
