package dialog

import (
	"fmt"
	"slices"

	"github.com/gatherer/gatherer/quest"
	"github.com/gatherer/gatherer/ui/internal/kit/geom"
	"github.com/gatherer/gatherer/ui/internal/kit/icon"
	"github.com/gatherer/gatherer/ui/internal/kit/paint"
	"github.com/gatherer/gatherer/ui/internal/kit/theme"
	"github.com/gatherer/gatherer/ui/internal/kit/widget"
)

const journalWidth = 500

// Journal is the sheet with each quest's next step, the camp's inventory and the language.
type Journal struct {
	Quests      []*quest.Run
	Owned       []quest.Goods // besides what quests have given
	Walked      float64
	Language    string
	Languages   []string // besides the quests' own
	SetLanguage func(string)
	Send        func(*quest.Run) // a footman to where a quest waits
	Dismiss     func()
}

// Show adds the journal over the dimmed screen.
func (j Journal) Show(l *widget.Layer, scroller *widget.Scroller) {
	measured := geom.Box(0, 0, min(journalWidth, l.Screen.W()-48), 0)
	j.layOut(&widget.Layer{Canvas: l.Canvas}, &measured)
	room := l.Sheet(say(j.Language, "Journal"), journalWidth, measured.Min.Y, j.Dismiss)
	l.Scroll(room.Pad(-8, 0), scroller, func(inner *geom.Rect) {
		*inner = inner.Pad(8, 0)
		j.layOut(l, inner)
	})
}

func (j Journal) layOut(l *widget.Layer, room *geom.Rect) {
	if len(j.Quests) == 0 {
		l.Paragraph(room, say(j.Language, "Nobody on this map has a quest."), theme.Body, theme.Muted)
	}
	for _, run := range j.Quests {
		measured := geom.Box(0, 0, room.W()-24, 0)
		j.layOutQuest(&widget.Layer{Canvas: l.Canvas}, &measured, run)
		card := room.CutTop(measured.Min.Y + 20)
		l.Decor(func(c *paint.Canvas) { c.RoundRect(card, 10, theme.Card) })
		j.layOutQuest(l, new(card.Pad(12, 10)), run)
		room.CutTop(8)
	}
	j.layOutInventory(l, room)
	if len(j.Languages) > 0 {
		j.layOutLanguages(l, room)
	}
}

func (j Journal) layOutQuest(l *widget.Layer, room *geom.Rect, run *quest.Run) {
	scene := run.Scene(j.Language)
	status, color := "Rumour", theme.Muted
	switch {
	case scene.Kind == quest.End:
		status, color = "Quest complete", theme.Success
	case scene.Endless:
		status, color = "Always open", theme.Success
	case run.Started():
		status, color = "Under way", theme.Running
	}
	head, status := room.CutTop(22), say(j.Language, status)
	l.Line(head.CutRight(l.Canvas.Width(status, theme.SmallBold)+1), status, theme.SmallBold, color)
	l.Line(head, run.Title(j.Language), theme.Strong, theme.Text)
	if untranslated(run, j.Language) {
		l.Paragraph(room, say(j.Language, "Not translated"), theme.Small, theme.Interrupted)
	}
	if scene.Rewound {
		l.Paragraph(room, say(j.Language, "This quest has changed since you saved, and goes on from here."), theme.Small, theme.Interrupted)
	}
	if scene.Text != "" {
		l.Paragraph(room, scene.Text, theme.Body, theme.Text)
	}
	if scene.Kind == quest.Start || scene.Kind == quest.Bonfire {
		room.CutTop(4)
		foot := room.CutTop(32)
		l.ButtonsRight(&foot, widget.Button{Label: say(j.Language, "Send a footman"), Small: true, Tap: func() { j.Send(run) }})
		l.Line(foot, whereTo(scene, j.Language), theme.Small, theme.Running)
	}
}

// owned returns the camp's wood, what its units have picked up, and what quests have given it.
func (j Journal) owned() []quest.Goods {
	all := slices.Clone(j.Owned)
	for _, run := range j.Quests {
		all = append(all, run.Holdings(j.Language)...)
	}
	return all
}

func (j Journal) layOutInventory(l *widget.Layer, room *geom.Rect) {
	head := room.CutTop(30)
	walked := fmt.Sprintf(say(j.Language, "Footmen have walked %d m"), int(j.Walked))
	l.Line(head.CutRight(l.Canvas.Width(walked, theme.Small)+1), walked, theme.Small, theme.Muted)
	l.Line(head, say(j.Language, "The camp owns"), theme.Strong, theme.Text)
	row := flowLayout{room: room}
	for _, goods := range j.owned() {
		label := counted(goods)
		chip := row.next(l.Canvas.Width(label, theme.Body) + 54)
		l.Decor(func(c *paint.Canvas) {
			c.RoundRect(chip, 9, theme.Well)
			DrawItem(c, goods.Picture, geom.Around(chip.West().Add(geom.V(21, 0)), 26, 26))
		})
		l.Line(geom.Rect{Min: chip.Min.Add(geom.V(42, 0)), Max: chip.Max}, label, theme.Body, theme.Text)
	}
}

func (j Journal) layOutLanguages(l *widget.Layer, room *geom.Rect) {
	l.Line(room.CutTop(30), say(j.Language, "Language"), theme.Strong, theme.Text)
	row := flowLayout{room: room}
	for _, tag := range slices.Concat([]string{""}, j.Languages) {
		button := widget.Button{Label: LanguageName(tag, j.Languages), Lit: tag == j.Language, Tap: func() { j.SetLanguage(tag) }}
		l.Button(row.next(l.ButtonWidth(button, goodsRow)), button)
	}
}

// flowLayout hands out boxes from left to right, and starts a new row where one is full.
type flowLayout struct {
	room *geom.Rect
	rest geom.Rect
}

func (f *flowLayout) next(width float64) geom.Rect {
	width = min(width, f.room.W())
	if f.rest.W() < width {
		f.rest = f.room.CutTop(goodsRow)
		f.room.CutTop(optionGap)
	}
	box := f.rest.CutLeft(width)
	f.rest.Min.X += optionGap
	return box
}

// DrawBeacon marks, on the screen, a bonfire at which a quest waits.
func DrawBeacon(c *paint.Canvas, at geom.Vec) {
	c.Disc(at, 13.5, theme.Ink)
	c.Disc(at, 12, theme.Text)
	icon.Book.Scaled(c, at, 0.9, theme.Ink)
}
