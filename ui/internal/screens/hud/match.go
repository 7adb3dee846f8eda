package hud

import (
	"cmp"
	"math"
	"strconv"

	"github.com/gatherer/gatherer/ui/internal/kit/clock"
	"github.com/gatherer/gatherer/ui/internal/kit/geom"
	"github.com/gatherer/gatherer/ui/internal/kit/paint"
	"github.com/gatherer/gatherer/ui/internal/kit/theme"
)

// Match is how a match stands.
type Match struct {
	Names   [2]string
	Wood    [2]int
	Scores  [][2]int // one for each second from From, as far as they are known
	From    int
	Seconds int     // that a match lasts
	Now     float64 // the second that is shown
	Turn    [2]int  // the seconds between which it turned, once it is over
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
	left := clock.Minutes(max(0, float64(m.Seconds)-m.Now)) + " left"
	h.Label(left, room.CutRight(54).East(), theme.Small, paint.Right, theme.Muted)
	h.Decor(func(c *paint.Canvas) {
		c.RoundRect(room, 6, theme.Well)
		m.paintScores(c, room.Grow(-4))
		if m.Now < float64(m.From+len(m.Scores)-1) {
			x := m.x(room.Grow(-4), m.Now)
			c.Line(geom.V(x, room.Min.Y), geom.V(x, room.Max.Y), 1.2, theme.Text)
		}
	})
}

func (m Match) x(chart geom.Rect, second float64) float64 {
	return chart.Min.X + chart.W()*second/float64(m.Seconds)
}

// top returns the wood at the top of the chart.
func (m Match) top() int {
	most := 100
	for _, score := range m.Scores {
		most = max(most, score[0], score[1])
	}
	return roundUp(most)
}

// roundUp returns an end for a scale, whose half is a round number too.
func roundUp(most int) int {
	step := 2 * max(5, int(math.Pow10(len(strconv.Itoa(most))-1))/2)
	return max(1, (most+step-1)/step) * step
}

// paintLevel draws a line of a chart's scale, with its label to the left.
func paintLevel(c *paint.Canvas, chart geom.Rect, y float64, label string) {
	c.Line(geom.V(chart.Min.X, y), geom.V(chart.Max.X, y), 1, theme.Border.Fade(0.7))
	c.Text(label, geom.V(chart.Min.X-6, y), scaleFont, paint.Right, theme.Muted)
}

var scaleFont = paint.Font{Size: 11}

func (m Match) paintScores(c *paint.Canvas, box geom.Rect) {
	const every = 3 // seconds between the points of a line
	top := float64(m.top())
	place := func(i, side int) geom.Vec {
		return geom.V(m.x(box, float64(m.From+i)), box.Max.Y-box.H()*float64(m.Scores[i][side])/top)
	}
	if from, to := m.x(box, float64(m.Turn[0])), m.x(box, float64(m.Turn[1])); from < to {
		c.Rect(geom.Box(from, box.Min.Y, to-from, box.H()), theme.Running.Fade(0.25))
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
	const clearLead = 30 // logs; a load more or less is no change
	leader := 0
	for i, score := range m.Scores {
		if lead := score[0] - score[1]; max(lead, -lead) >= clearLead && cmp.Compare(lead, 0) != leader {
			leader = cmp.Compare(lead, 0)
			paintNewLeader(c, place(i, max(0, -leader)))
		}
	}
}

func paintNewLeader(c *paint.Canvas, at geom.Vec) { c.Disc(at, 3, theme.Running) }
