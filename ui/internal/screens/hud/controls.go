package hud

import (
	"cmp"

	"github.com/gatherer/gatherer/ui/internal/kit/clock"
	"github.com/gatherer/gatherer/ui/internal/kit/geom"
	"github.com/gatherer/gatherer/ui/internal/kit/paint"
	"github.com/gatherer/gatherer/ui/internal/kit/theme"
	"github.com/gatherer/gatherer/ui/internal/kit/widget"
)

// Clock shows the time controls.
func (h *HUD) Clock(time clock.Clock) {
	size, pad, readout := h.pick(36, 34), h.pick(7, 6), h.pick(50, 38)
	width := 4*size + readout + 2*pad + 4
	box := geom.Box(h.inside.Max.X-width, h.inside.Min.Y, width, size+2*pad)
	h.Panel(box)
	h.column = box.Max.Y + h.pick(gap, 6)
	place := func(x float64) geom.Rect { return geom.Box(box.Min.X+pad+x, box.Min.Y+pad, size, size) }
	h.Button(place(0), time.Pause)
	h.Button(place(size+2), time.Step)
	h.Button(place(2*size+4), time.Slower)
	h.Button(place(3*size+4+readout), time.Faster)
	font := theme.Heading
	if h.compact {
		font = theme.SmallBold
	}
	h.Label(time.Speed, geom.V(place(3*size+4).Min.X+readout/2, box.Centre().Y), font, paint.Centre, theme.Text)
}

// Tools shows a column of icons with their labels under the clock, or as many columns as it takes to fit.
func (h *HUD) Tools(tools ...widget.Button) {
	const between, pad = 3, 5
	cell := geom.V(h.pick(52, 46), h.pick(44, 40))
	bottom := cmp.Or(h.roster.Min.Y, h.inside.Max.Y)
	if h.roster.W() > 0 && h.inside.W() < cardWidth+4*cell.X { // the card may reach across
		bottom -= h.pick(0, cardHeight+6)
	}
	fit := max(1, int((bottom-h.column-2*pad)/cell.Y))
	columns := (len(tools) + fit - 1) / fit
	rows := (len(tools) + columns - 1) / columns
	h.tools = float64(columns)*cell.X - between + 2*pad
	box := geom.Box(h.inside.Max.X-h.tools, h.column, h.tools, float64(rows)*cell.Y-between+2*pad)
	h.Panel(box)
	for i, tool := range tools {
		tool.Stacked = true
		h.Button(geom.Box(box.Min.X+pad+float64(i/rows)*cell.X, box.Min.Y+pad+float64(i%rows)*cell.Y, cell.X-between, cell.Y-between), tool)
	}
}

// Switch is a setting that can be ticked.
type Switch struct {
	Label string
	On    *bool
}

// Switches shows a row of check boxes, or several rows on a narrow screen.
func (h *HUD) Switches(switches ...Switch) {
	const row, pad = 26, 12
	boxes, at, widest := make([]geom.Rect, len(switches)), geom.V(pad, 4), 0.0
	for i, s := range switches {
		width := h.Canvas.Width(s.Label, theme.Small) + 21 + pad
		if at.X+width > h.stackWidth() {
			at = geom.V(pad, at.Y+row)
		}
		boxes[i] = geom.Box(at.X, at.Y, width, row)
		at.X += width
		widest = max(widest, at.X)
	}
	box := h.push(widest, at.Y+row+4)
	h.Panel(box)
	for i, s := range switches {
		h.Toggle(boxes[i].Move(box.Min), s.Label, *s.On, func() { *s.On = !*s.On })
	}
}
