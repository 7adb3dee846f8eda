package hud

import (
	"math"

	"github.com/gatherer/gatherer/ui/internal/kit/geom"
	"github.com/gatherer/gatherer/ui/internal/kit/icon"
	"github.com/gatherer/gatherer/ui/internal/kit/paint"
	"github.com/gatherer/gatherer/ui/internal/kit/theme"
	"github.com/gatherer/gatherer/ui/internal/kit/widget"
)

// Rival is one rung of the ladder.
type Rival struct {
	Name, Word   string
	Beaten, Next bool
	Meet         func()
}

// Ladder shows the rivals, in two columns where there is room. Only on the smallest screens does it scroll.
func (h *HUD) Ladder(tally string, rivals []Rival, buttons []widget.Button, scroller *widget.Scroller, dismiss func()) {
	const leastRow, mostRow = 36, 56
	columns := geom.Clamp(math.Floor(h.Screen.W()/350), 1, 2)
	rows := int(math.Ceil(float64(len(rivals)) / columns))
	room := h.Sheet("Arena", columns*390, float64(rows)*mostRow+footHeight*(3-columns), dismiss)
	h.Label(tally, geom.V(room.Max.X-44, room.Min.Y-28), theme.Small, paint.Right, theme.Muted)
	h.foot(&room, buttons)
	size := geom.V((room.W()+gap)/columns, geom.Clamp(math.Floor(room.H()/float64(rows)), leastRow, mostRow))
	h.Scroll(room.Pad(-8, 0), scroller, func(page *geom.Rect) {
		corner := page.CutTop(float64(rows) * size.Y).Min.Add(geom.V(8, 0))
		for i, rival := range rivals {
			h.rival(geom.Box(size.X*float64(i/rows), size.Y*float64(i%rows), size.X-gap, size.Y-size.Y/12).Move(corner), rival)
		}
	})
}

func (h *HUD) rival(box geom.Rect, r Rival) {
	h.Button(box, widget.Button{Lit: r.Next, Tap: r.Meet})
	ink, faint := theme.Text, theme.Muted
	if r.Next {
		ink, faint = theme.Panel, theme.Panel
	}
	words := geom.Around(box.Centre(), box.W()-20, min(38, box.H()-3))
	name := words.CutTop(words.H() / 2)
	h.Line(name, r.Name, theme.Strong, ink)
	if r.Beaten {
		h.Decor(func(c *paint.Canvas) { icon.Check.Draw(c, name.East().Sub(geom.V(54, 0)), theme.Success) })
		h.Label("Beaten", name.East(), theme.SmallBold, paint.Right, theme.Success)
	}
	h.Line(words, r.Word, theme.Small, faint)
}

// Rule is one line of the rules.
type Rule struct{ Topic, Text string }

// Rules shows the rules, and scrolls where they do not fit.
func (h *HUD) Rules(title string, rules []Rule, scroller *widget.Scroller, dismiss func()) {
	const topicWidth, between = 96, 7
	width, height := min(720, h.Screen.W()-sheetSides), 0.0
	for _, rule := range rules {
		height += h.ParagraphHeight(rule.Text, theme.Body, width-topicWidth) + between
	}
	h.Scroll(h.Sheet(title, width, height, dismiss).Pad(-8, 0), scroller, func(page *geom.Rect) {
		*page = page.Pad(8, 0)
		topics := page.CutLeft(topicWidth)
		for _, rule := range rules {
			h.Line(geom.Box(topics.Min.X, page.Min.Y, topicWidth, 19), rule.Topic, theme.SmallBold, theme.Wood)
			h.Paragraph(page, rule.Text, theme.Body, theme.Text)
			page.CutTop(between)
		}
	})
}
