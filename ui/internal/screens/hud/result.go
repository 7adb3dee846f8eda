package hud

import (
	"strconv"

	"github.com/gatherer/gatherer/ui/internal/kit/clock"
	"github.com/gatherer/gatherer/ui/internal/kit/geom"
	"github.com/gatherer/gatherer/ui/internal/kit/paint"
	"github.com/gatherer/gatherer/ui/internal/kit/theme"
	"github.com/gatherer/gatherer/ui/internal/kit/widget"
)

// Result is how a match came out, and why.
type Result struct {
	Match
	Heading, Score  string
	Color           paint.Color // of the heading
	Turning, Advice string
	Deeds, Actions  []Figure // the second in percent
	OpenTurn        func()   // or nil
	Buttons         []widget.Button
}

// Figure is a number for each side.
type Figure struct {
	Label  string
	Values [2]int
}

// Result shows the chart and the words beside the figures, or above them where it is narrow.
func (h *HUD) Result(r Result, scroller *widget.Scroller, dismiss func()) {
	const width, figuresWidth, headings, leastChart = 820, 350, 52, 170
	wide, height := h.Screen.W() > 680, figureHeight*float64(len(r.Deeds)+len(r.Actions))+headings+footHeight
	words := func(width float64) float64 {
		return h.ParagraphHeight(r.Turning, theme.SmallBold, width) + h.ParagraphHeight(r.Advice, theme.Body, width) + 12
	}
	if !wide {
		height += leastChart + words(h.Screen.W()-sheetSides) + 10 + footHeight
	}
	h.Name(r.Heading)
	room := h.Sheet("", width, max(height, 360), dismiss)
	head := room.Min.Sub(geom.V(0, 27))
	h.Label(r.Heading, head, theme.Title, paint.Left, r.Color)
	h.Label(r.Score, head.Add(geom.V(h.Canvas.Width(r.Heading, theme.Title)+14, 3)), theme.Heading, paint.Left, theme.Text)
	h.foot(&room, r.Buttons)
	if wide {
		story := room.CutLeft(room.W() - figuresWidth - 20)
		room.CutLeft(20)
		h.resultStory(&story, r, story.H()-words(story.W()))
	}
	h.Scroll(room.Pad(-8, 0), scroller, func(page *geom.Rect) {
		*page = page.Pad(8, 0)
		if !wide {
			h.resultStory(page, r, leastChart)
			page.CutTop(10)
		}
		h.figureColumns(page.CutTop(figureHeight+4), "", func(c *paint.Canvas, side int, cell geom.Rect) {
			theme.DrawEmblem(c, side, cell.CutLeft(16).West().Add(geom.V(5, 1)), 5)
			c.TextLeft(cell, c.Shorten(r.Names[side], theme.Small, cell.W()+4), theme.Small, theme.Text)
		})
		h.figures(page, r.Deeds, "")
		page.CutTop(8)
		h.Line(page.CutTop(figureHeight), "Time in each action", theme.SmallBold, theme.Muted)
		h.figures(page, r.Actions, "%")
	})
}

const figureHeight = 20

// resultStory adds a chart of some height, and under it where the match turned.
func (h *HUD) resultStory(room *geom.Rect, r Result, height float64) {
	well := room.CutTop(height)
	chart := geom.Rect{Min: well.Min.Add(geom.V(38, 28)), Max: well.Max.Sub(geom.V(18, 22))}
	h.Add(widget.Element{Box: well, Tap: r.OpenTurn, Paint: func(c *paint.Canvas, _ widget.Feel) {
		c.RoundRect(well, 8, theme.Well)
		c.Text("Logs in each stockpile", well.Min.Add(geom.V(10, 12)), theme.Small, paint.Left, theme.Muted)
		c.Text("A new leader", geom.V(well.Max.X-22, well.Min.Y+12), theme.Small, paint.Right, theme.Muted)
		paintNewLeader(c, geom.V(well.Max.X-14, well.Min.Y+12))
		for half := range 3 {
			paintLevel(c, chart, chart.Max.Y-chart.H()*float64(half)/2, strconv.Itoa(r.top()*half/2))
		}
		for second := 0.0; second <= float64(r.Seconds); second += 60 {
			c.Text(clock.Minutes(second), geom.V(r.x(chart, second), chart.Max.Y+12), scaleFont, paint.Centre, theme.Muted)
		}
		r.paintScores(c, chart)
	}})
	room.CutTop(8)
	h.Paragraph(room, r.Turning, theme.SmallBold, theme.Running)
	room.CutTop(4)
	h.Paragraph(room, r.Advice, theme.Body, theme.Text)
}

// figures adds a row for each, with bars on one scale.
func (h *HUD) figures(page *geom.Rect, figures []Figure, unit string) {
	most := 1
	for _, f := range figures {
		most = max(most, f.Values[0], f.Values[1])
	}
	for _, f := range figures {
		h.figureColumns(page.CutTop(figureHeight), f.Label, func(c *paint.Canvas, side int, cell geom.Rect) {
			c.RoundRect(cell, 4, theme.Well)
			if width := cell.W() * float64(f.Values[side]) / float64(most); width > 0 {
				c.RoundRect(geom.Box(cell.Min.X, cell.Min.Y, max(3, width), cell.H()), 4, theme.TeamColor(side).Mix(theme.Well, 0.3))
			}
			c.TextRight(cell.Pad(5, 0), strconv.Itoa(f.Values[side])+unit, theme.SmallBold, theme.Text)
		})
	}
}

func (h *HUD) figureColumns(row geom.Rect, label string, paintCell func(c *paint.Canvas, side int, cell geom.Rect)) {
	const labelWidth = 156
	h.Line(row.CutLeft(labelWidth), label, theme.Small, theme.Text)
	for side, width := 0, row.W()/2; side < 2; side++ {
		cell := row.CutLeft(width).Pad(2, 1.5)
		h.Decor(func(c *paint.Canvas) { paintCell(c, side, cell) })
	}
}

// Progress says that the game is busy, and how far it has come.
func (h *HUD) Progress(title string, share float64, stop func()) {
	bar := h.Sheet(title, 280, 10, stop)
	h.Decor(func(c *paint.Canvas) { widget.Bar(c, bar, share, theme.Running) })
}
