package hud

import (
	"strconv"

	"github.com/gatherer/gatherer/ui/internal/geom"
	"github.com/gatherer/gatherer/ui/internal/paint"
	"github.com/gatherer/gatherer/ui/internal/rig"
	"github.com/gatherer/gatherer/ui/internal/sprite"
	"github.com/gatherer/gatherer/ui/internal/theme"
	"github.com/gatherer/gatherer/ui/internal/widget"
)

var (
	alarm                 = sprite.Named("fx-alarm")
	followIcon, brainIcon = sprite.Named("icon-follow"), sprite.Named("icon-brain")
)

// Footman is what one button of the roster shows and does.
type Footman struct {
	On, Selected, Fleeing bool
	Load                  float64 // from 0 to 1
	Switch                func()
}

// Roster shows a button for each of the first footmen, along the bottom.
func (h *HUD) Roster(footmen []Footman) {
	pad, between, count := h.pick(8, 5), h.pick(5, 3), float64(len(footmen))
	width := min(h.pick(61, 46), (h.inside.W()-2*pad+between)/count-between)
	height := h.pick(57, 46)
	h.roster = geom.Box(0, h.inside.Max.Y+h.pick(5, 0)-height-2*pad, count*(width+between)-between+2*pad, height+2*pad)
	h.roster = h.roster.Move(geom.V(h.inside.Centre().X-h.roster.W()/2, 0))
	h.Panel(h.roster)
	for i, f := range footmen {
		box := geom.Box(h.roster.Min.X+pad+float64(i)*(width+between), h.roster.Min.Y+pad, width, height)
		number, change := strconv.Itoa(i+1), " on"
		if f.On {
			change = " off"
		}
		h.Add(widget.Element{Box: box, Tip: "Switch footman " + number + change + " (" + number + ")", Tap: f.Switch,
			Paint: func(c *paint.Canvas, feel widget.Feel) { f.paint(c, box, i, feel) }})
	}
}

func (f Footman) paint(c *paint.Canvas, box geom.Rect, tunic int, feel widget.Feel) {
	color, tint, ink, act := theme.Tunics[tunic].Color, paint.White, theme.Text, rig.Idle
	if !f.On {
		color, tint, ink = theme.Border, paint.Hex(0x585c6c), theme.Muted
	}
	if f.Fleeing {
		act = rig.Run
	}
	c.RoundRect(box, 9, feel.Shade(theme.Panel.Mix(color, 0.42)))
	c.RoundFrame(box, 9, 1.2, theme.Panel.Mix(color, 0.8))
	gauge := geom.Box(box.Min.X+6, box.Max.Y-11, box.W()-12, 6)
	size := box.H() / 57
	rig.Bust(c, paint.At(geom.V(box.Centre().X+4, gauge.Min.Y+2.5*size), size*1.05), act, tunic, tint)
	c.Text(strconv.Itoa(tunic+1), box.Min.Add(geom.V(9*size, 12*size)), theme.SmallBold, paint.Centre, ink)
	if f.On {
		widget.Bar(c, gauge, f.Load, theme.Wood)
	} else {
		c.Text("off", gauge.Centre().Sub(geom.V(0, 1)), theme.SmallBold, paint.Centre, theme.Muted)
	}
	if f.Selected {
		c.RoundFrame(box.Grow(1), 10, 2.4, theme.Text)
	}
	if f.Fleeing {
		c.Sprite(alarm, paint.At(geom.V(box.Max.X-6, box.Min.Y+2), 0.6), paint.White)
	}
}

const cardHeight = 78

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
	width := 336.0
	if h.inside.W() < 440 {
		width = h.inside.W()
	}
	box := geom.Box(h.inside.Min.X, h.roster.Max.Y-height, width, height)
	if box.Grow(gap).Overlaps(h.roster) {
		box = box.Move(geom.V(0, -h.roster.H()-6))
	}
	h.Panel(box)
	right := box.Max.X - 4
	for _, b := range []widget.Button{
		{Icon: closeIcon, Tip: "Deselect (Esc)", Tap: card.Close},
		{Icon: followIcon, Tip: "Follow (F)", Lit: card.Following, Tap: card.Follow},
		{Icon: brainIcon, Tip: "Swap his brain (B)", Tap: card.SwapBrain},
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
		if left += c.Width(doing, theme.SmallBold) + 8; left < box.Max.X-50 {
			c.Text(c.Shorten(card.Reason, theme.Small, box.Max.X-14-left), geom.V(left, box.Min.Y+60), theme.Small, paint.Left, theme.Text)
		}
	})
}
