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

// Match is how a match stands.
type Match struct {
	Names   [2]string
	Wood    [2]int
	Left    string   // of the time
	Scores  [][2]int // one for each second, from From up to now
	From    int
	Seconds int // that a match lasts
}

// Match shows the score, and how it has gone. A dot marks each change of the lead.
func (h *HUD) Match(m Match) {
	box := h.push(h.pick(252, 170), h.pick(128, 78))
	h.Panel(box)
	room := box.Pad(h.pick(12, 8), h.pick(8, 4))
	for side, name := range m.Names {
		row := room.CutTop(h.pick(26, 19))
		emblem, count := row.CutLeft(22).West().Add(geom.V(8, 1)), strconv.Itoa(m.Wood[side])
		h.Decor(func(c *paint.Canvas) { theme.DrawEmblem(c, side, emblem, 6.5) })
		h.Label(count, row.CutRight(44).East(), theme.Heading, paint.Right, theme.Text)
		h.Line(row, name, theme.Body, theme.Text)
	}
	h.Decor(func(c *paint.Canvas) {
		c.RoundRect(room, 6, theme.Well)
		m.paintScores(c, room.Grow(-4))
	})
	h.Label(m.Left, room.Max.Sub(geom.V(6, 10)), theme.Small, paint.Right, theme.Muted)
}

func (m Match) paintScores(c *paint.Canvas, box geom.Rect) {
	const every = 3 // seconds between the points of a line
	top := 100
	for _, score := range m.Scores {
		top = max(top, score[0], score[1])
	}
	place := func(i, side int) geom.Vec {
		return geom.V(box.Min.X+box.W()*float64(m.From+i)/float64(m.Seconds), box.Max.Y-box.H()*float64(m.Scores[i][side])/float64(top))
	}
	for side := range m.Names {
		var line []geom.Vec
		for i := 0; i < len(m.Scores); i += every {
			line = append(line, place(i, side))
		}
		if len(line) > 1 {
			c.Polyline(line, []float64{2.4, 1.4}[side], theme.TeamColor(side))
		}
	}
	const clearLead = 30 // logs; a load more or less is no turning point
	leader := 0
	for i, score := range m.Scores {
		if lead := score[0] - score[1]; max(lead, -lead) >= clearLead && cmp.Compare(lead, 0) != leader {
			leader = cmp.Compare(lead, 0)
			c.Disc(place(i, max(0, -leader)), 3, theme.Running)
		}
	}
}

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
	room := h.Sheet(s.Title, 560, 270, dismiss)
	h.Paragraph(&room, s.Summary, theme.Body, theme.Text)
	h.Spread(room.CutBottom(38), gap, s.Buttons...)
	chart, widest := room.Pad(0, 8), 1.0
	h.Decor(func(c *paint.Canvas) {
		c.RoundRect(chart, 8, theme.Well)
		c.Line(chart.West(), chart.East(), 1, theme.Border)
	})
	for _, wood := range s.Wood {
		widest = max(widest, math.Abs(float64(wood[0]-wood[1])))
	}
	inner := chart.Pad(6, 6)
	for i, wood := range s.Wood {
		width, margin := inner.W()/float64(s.Planned), float64(wood[0]-wood[1])
		column := geom.Box(inner.Min.X+width*float64(i), inner.Min.Y, width, inner.H())
		height, color := max(3, inner.H()/2*math.Abs(margin)/widest), theme.Failure
		bar := geom.Box(column.Min.X+1.5, column.Centre().Y, width-3, height)
		if margin > 0 {
			bar, color = bar.Move(geom.V(0, -height)), theme.Success
		} else if margin == 0 {
			bar, color = bar.Move(geom.V(0, -height/2)), theme.Muted
		}
		h.Add(widget.Element{Box: column, Tip: fmt.Sprintf("Match %d: %d to %d", i+1, wood[0], wood[1]), Tap: func() { s.Open(i) },
			Paint: func(c *paint.Canvas, feel widget.Feel) { c.RoundRect(bar, 1.5, feel.Shade(color)) }})
	}
}
