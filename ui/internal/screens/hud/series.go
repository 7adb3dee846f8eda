package hud

import (
	"cmp"
	"fmt"
	"math"
	"strconv"

	"github.com/gatherer/gatherer/ui/internal/kit/geom"
	"github.com/gatherer/gatherer/ui/internal/kit/paint"
	"github.com/gatherer/gatherer/ui/internal/kit/theme"
	"github.com/gatherer/gatherer/ui/internal/kit/widget"
)

// Series is some matches against one rival, as far as they are played.
type Series struct {
	Title, Summary string
	Wood           [][2]int // the player's and the rival's, in each that is over
	Planned        int
	Open           func(match int)
	Buttons        []widget.Button
}

// Series shows a bar for each match: upwards for a win, by its margin.
func (h *HUD) Series(s Series, dismiss func()) {
	room := h.Sheet(s.Title, 620, 360, dismiss)
	// The words change as the matches go, and the bars must not move under the pointer.
	words := room.CutTop(h.ParagraphHeight("A line", theme.Body, room.W())*math.Ceil(800/room.W()) + gap)
	h.Paragraph(&words, s.Summary, theme.Body, theme.Text)
	h.foot(&room, s.Buttons)
	well, widest := room, 0
	for _, wood := range s.Wood {
		widest = max(widest, wood[0]-wood[1], wood[1]-wood[0])
	}
	top, chart := roundUp(widest), geom.Rect{Min: well.Min.Add(geom.V(44, 32)), Max: well.Max.Sub(geom.V(10, 26))}
	width := chart.W() / float64(s.Planned)
	y := func(logs int) float64 { return chart.Centre().Y - chart.H()/2*float64(logs)/float64(top) }
	h.Decor(func(c *paint.Canvas) {
		c.RoundRect(well, 8, theme.Well)
		c.Text("Your lead in logs, in each match", well.Min.Add(geom.V(10, 14)), theme.Small, paint.Left, theme.Muted)
		for _, logs := range []int{top, top / 2, -top / 2, -top} {
			paintLevel(c, chart, y(logs), fmt.Sprintf("%+d", logs))
		}
		paintLevel(c, chart, y(0), "0")
		for n := 1; n <= s.Planned; n++ {
			if n == 1 || n%5 == 0 || width > 20 {
				c.Text(strconv.Itoa(n), geom.V(chart.Min.X+width*(float64(n)-0.5), chart.Max.Y+13), scaleFont, paint.Centre, theme.Muted)
			}
		}
	})
	for i, wood := range s.Wood {
		column, margin := geom.Box(chart.Min.X+width*float64(i), chart.Min.Y, width, chart.H()), wood[0]-wood[1]
		bar := geom.Bounds(geom.V(column.Min.X, y(0)), geom.V(column.Max.X, y(margin))).Pad(1.5, -1)
		color := []paint.Color{theme.Failure, theme.Muted, theme.Success}[1+cmp.Compare(margin, 0)]
		h.Add(widget.Element{Box: column, Tip: fmt.Sprintf("Match %d: %d to %d", i+1, wood[0], wood[1]), Tap: func() { s.Open(i) },
			Paint: func(c *paint.Canvas, feel widget.Feel) { c.RoundRect(bar, 1.5, feel.Shade(color)) }})
	}
}
