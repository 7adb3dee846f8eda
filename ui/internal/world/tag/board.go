package tag

import (
	"math"
	"slices"

	"github.com/gatherer/gatherer/ui/internal/kit/geom"
	"github.com/gatherer/gatherer/ui/internal/kit/paint"
	"github.com/gatherer/gatherer/ui/internal/kit/theme"
)

const (
	gap        = 2
	maxTags    = 48
	maxMove    = 140 // a tag that would be further than this from its unit is left out
	steadiness = 0.7 // what it costs to leave the last place, against the distance from the unit
	glideRate  = 14  // how quickly a tag closes on a new place, per second
)

// Board is the tags of one update. Those that are pinned first get the best places.
type Board struct {
	screen  geom.Rect
	taken   []geom.Rect // by panels and tags
	figures []geom.Rect
	near    []geom.Rect // scratch
	pins    []pin
	moves   map[int]geom.Vec // by owner: how far his last tag was from where it was wanted
	glide   float64          // the share of the way to a better place that a tag goes in this update
}

type pin struct {
	Tag
	on  geom.Vec
	box geom.Rect
}

// Clear begins an update of some seconds on a screen, parts of which are taken by panels and by figures.
func (b *Board) Clear(seconds float64, screen geom.Rect, panels, figures []geom.Rect) {
	b.glide = 1 - math.Exp(-glideRate*seconds)
	b.screen, b.taken, b.figures, b.pins = screen, append(b.taken[:0], panels...), figures, b.pins[:0]
}

// Full reports whether more tags would only be clutter.
func (b *Board) Full() bool { return len(b.pins) >= maxTags }

// Pin puts an owner's tag, in points, as near as it can be to standing on a point.
func (b *Board) Pin(ruler *paint.Canvas, owner int, on geom.Vec, t Tag) {
	width := t.width(ruler)
	wanted := geom.Box(on.X-width/2, on.Y-height, width, height)
	if box, found := b.place(wanted, b.moves[owner]); found {
		if b.moves == nil {
			b.moves = map[int]geom.Vec{}
		}
		b.moves[owner], b.pins = box.Min.Sub(wanted.Min), append(b.pins, pin{t, on, box})
	}
}

// place takes a free box that is near to the wanted one. So that a tag does not
// flit about, one near to its last move is preferred, and it glides there if the way is free.
func (b *Board) place(wanted geom.Rect, last geom.Vec) (best geom.Rect, found bool) {
	reach := wanted.Grow(maxMove)
	b.near = b.near[:0]
	for _, boxes := range [...][]geom.Rect{b.taken, b.figures} {
		for _, box := range boxes {
			if box.Overlaps(reach) {
				b.near = append(b.near, box)
			}
		}
	}
	room := geom.Rect{Min: b.screen.Min.Add(geom.V(gap, gap)), Max: b.screen.Max.Sub(wanted.Size().Add(geom.V(gap, gap)))}
	cheapest := math.Inf(1)
	try := func(aside float64, way geom.Vec) {
		start := room.Nearest(wanted.Min.Add(geom.V(aside, 0)))
		box := b.slide(wanted.Move(start.Sub(wanted.Min)), way)
		by := box.Min.Sub(wanted.Min)
		// Below its unit, a tag is easily taken for another's.
		cost := by.Len() + max(0, by.Y) + steadiness*by.Dist(last)
		if by.Len() <= maxMove && room.Grow(0.01).Has(box.Min) && cost < cheapest {
			best, cheapest, found = box, cost, true
		}
	}
	try(0, geom.V(-1, 0))
	try(0, geom.V(1, 0))
	for _, widths := range [...]float64{0, -0.55, 0.55, -1.1, 1.1} {
		try(widths*wanted.W(), geom.V(0, -1))
		try(widths*wanted.W(), geom.V(0, 1))
	}
	if !found {
		return best, false
	}
	between := wanted.Move(last.Lerp(best.Min.Sub(wanted.Min), b.glide))
	if between.Min.Dist(best.Min) > 1 && room.Has(between.Min) && !slices.ContainsFunc(b.near, between.Overlaps) {
		best = between
	}
	b.taken = append(b.taken, best)
	return best, true
}

// slide moves a box along an axis until it is free.
func (b *Board) slide(box geom.Rect, way geom.Vec) geom.Rect {
	for {
		i := slices.IndexFunc(b.near, box.Overlaps)
		if i < 0 {
			return box
		}
		past := max(b.near[i].Max.Sub(box.Min).Dot(way), b.near[i].Min.Sub(box.Max).Dot(way))
		box = box.Move(way.Scale(past + gap))
	}
}

// Draw paints the tags, in points, with a line from each that has had to move.
func (b *Board) Draw(c *paint.Canvas) {
	for _, p := range b.pins {
		if from := p.box.Pad(height/2, 0).Nearest(p.on); p.box.Centre().Dist(p.on) > height {
			c.Line(from, p.on.Add(geom.V(0, 3)), 1.2, theme.Panel.Fade(0.7))
		}
	}
	for _, p := range b.pins {
		p.draw(c, p.box)
	}
}
