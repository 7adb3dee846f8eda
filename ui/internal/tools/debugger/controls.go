package debugger

import (
	"fmt"
	"math"
	"slices"

	"github.com/gatherer/gatherer/inspect"
	"github.com/gatherer/gatherer/ui/internal/kit/geom"
	"github.com/gatherer/gatherer/ui/internal/kit/icon"
	"github.com/gatherer/gatherer/ui/internal/kit/paint"
	"github.com/gatherer/gatherer/ui/internal/kit/theme"
	"github.com/gatherer/gatherer/ui/internal/kit/widget"
)

func (d *Debugger) showControls(row geom.Rect) {
	h := d.host
	d.Buttons(&row,
		widget.Button{Icon: icon.Last, Tip: "Last change ([)", Tap: func() { d.Jump(h, false) }},
		widget.Button{Icon: icon.Back, Tip: "One tick back (,)", Tap: func() { d.Step(false) }},
		h.Clock.Pause, h.Clock.Step,
		widget.Button{Icon: icon.Next, Tip: "Next change (])", Tap: func() { d.Jump(h, true) }})
	if row.W() > 300 {
		row.CutLeft(10)
		if h.Clock.Slower.Tap != nil {
			d.Buttons(&row, h.Clock.Slower)
			d.Label(h.Clock.Speed, row.CutLeft(46).Centre().Sub(geom.V(2, 0)), theme.Strong, paint.Centre, theme.Text)
			d.Buttons(&row, h.Clock.Faster)
		}
		d.Line(row.CutLeft(92).Pad(6, 0), fmt.Sprintf("tick %d", d.now()), theme.Body, theme.Muted)
	}
	d.showSlider(row.Pad(10, 0))
}

// showSlider spans all that can be rewound.
func (d *Debugger) showSlider(box geom.Rect) {
	first, last := d.game.First, d.game.Last
	share := float64(d.now()-first) / float64(max(1, last-first))
	seek := func(at geom.Vec) { d.seek(first + int(math.Round((at.X-box.Min.X)/box.W()*float64(last-first)))) }
	d.Add(widget.Element{Box: box.Pad(-8, 0), Tip: "Drag to rewind", Press: seek, Drag: func(drag widget.Drag) { seek(drag.At) },
		Paint: func(c *paint.Canvas, feel widget.Feel) {
			widget.Bar(c, geom.Around(box.Centre(), box.W(), 6), share, theme.Chosen)
			c.Disc(box.West().Lerp(box.East(), share), 7, feel.Shade(theme.Text))
		}})
}

// Jump goes to the next or the last tick at which the selected agent, or with none any, changed what it does.
func (d *Debugger) Jump(host Host, forward bool) {
	d.host = host
	if !d.Open {
		d.game = host.Look(inspect.Query{Bands: &[2]int{0, math.MaxInt32}})
	}
	var changes []int
	for _, row := range d.game.Rows {
		for _, band := range row.Bands {
			if (host.Selected == 0 || row.ID == host.Selected) && (forward && band.From > d.now() || !forward && band.From < d.now()) {
				changes = append(changes, band.From)
			}
		}
	}
	switch {
	case changes == nil:
		host.Say("The timeline holds no further change")
	case forward:
		d.seek(slices.Min(changes))
	default:
		d.seek(slices.Max(changes))
	}
}
