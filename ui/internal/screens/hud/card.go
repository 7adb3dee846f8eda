package hud

import (
	"cmp"

	"github.com/gatherer/gatherer/ui/internal/kit/geom"
	"github.com/gatherer/gatherer/ui/internal/kit/icon"
	"github.com/gatherer/gatherer/ui/internal/kit/paint"
	"github.com/gatherer/gatherer/ui/internal/kit/theme"
	"github.com/gatherer/gatherer/ui/internal/kit/widget"
)

const cardWidth, cardHeight = 336.0, 78

// Card is what is told of the selected unit. A nil function has no button.
type Card struct {
	Name, Facts, Doing, Reason string
	Color                      paint.Color
	Following                  bool
	Follow, SwapBrain, Close   func()
}

// Card shows the selected unit: beside the roster if there is room, or else above it.
func (h *HUD) Card(card Card) {
	const height, size = cardHeight, 32
	width := cardWidth
	if h.inside.W() < 440 {
		width = h.inside.W()
	}
	box := geom.Box(h.inside.Min.X, cmp.Or(h.roster.Max.Y, h.inside.Max.Y)-height, width, height)
	if box.Grow(gap).Overlaps(h.roster) {
		box = box.Move(geom.V(0, -h.roster.H()-6))
	}
	h.Panel(box)
	right := box.Max.X - 4
	for _, b := range []widget.Button{
		{Icon: icon.Close, Tip: "Deselect (Esc)", Tap: card.Close},
		{Icon: icon.Follow, Tip: "Follow (F)", Lit: card.Following, Tap: card.Follow},
		{Icon: icon.Brain, Tip: "Swap his brain (B)", Tap: card.SwapBrain},
	} {
		if b.Tap != nil {
			right -= size + 4
			h.Button(geom.Box(right, box.Min.Y+8, size, size), b)
		}
	}
	h.Decor(func(c *paint.Canvas) {
		left := box.Min.X + 14
		c.Disc(geom.V(left+5, box.Min.Y+18), 5, card.Color)
		c.Text(c.Shorten(card.Name, theme.Heading, right-left-20), geom.V(left+16, box.Min.Y+18), theme.Heading, paint.Left, theme.Text)
		c.Text(c.Shorten(card.Facts, theme.Small, right-left-4), geom.V(left, box.Min.Y+39), theme.Small, paint.Left, theme.Muted)
		doing := c.Shorten(card.Doing, theme.SmallBold, width-28)
		c.Text(doing, geom.V(left, box.Min.Y+60), theme.SmallBold, paint.Left, theme.Running)
		left += c.Width(doing, theme.SmallBold) + 8
		if left < box.Max.X-50 {
			c.Text(c.Shorten(card.Reason, theme.Small, box.Max.X-14-left), geom.V(left, box.Min.Y+60), theme.Small, paint.Left, theme.Text)
		}
	})
}
