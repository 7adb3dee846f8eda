package hud

import (
	"strconv"

	"github.com/gatherer/gatherer/ui/internal/kit/geom"
	"github.com/gatherer/gatherer/ui/internal/kit/paint"
	"github.com/gatherer/gatherer/ui/internal/kit/sprite"
	"github.com/gatherer/gatherer/ui/internal/kit/theme"
	"github.com/gatherer/gatherer/ui/internal/kit/widget"
	"github.com/gatherer/gatherer/ui/internal/world/rig"
)

var alarm = sprite.Named("fx-alarm")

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
