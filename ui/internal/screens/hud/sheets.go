package hud

import (
	"math"
	"slices"

	"github.com/gatherer/gatherer/ui/internal/kit/geom"
	"github.com/gatherer/gatherer/ui/internal/kit/icon"
	"github.com/gatherer/gatherer/ui/internal/kit/paint"
	"github.com/gatherer/gatherer/ui/internal/kit/theme"
	"github.com/gatherer/gatherer/ui/internal/kit/widget"
)

// Menu offers some choices over the game, so many to a row.
func (h *HUD) Menu(title string, columns int, choices []widget.Button, dismiss func()) {
	rows := float64((len(choices) + columns - 1) / columns)
	room := h.Sheet(title, 368, 52*rows-gap, dismiss)
	width, height := (room.W()+gap)/float64(columns), (room.H()+gap)/rows
	for i, choice := range choices {
		choice.Label = h.Canvas.Shorten(choice.Label, theme.Strong, width-gap-12)
		h.Button(geom.Box(width*float64(i%columns), height*float64(i/columns), width-gap, height-gap).Move(room.Min), choice)
	}
}

const (
	footHeight = 38 + gap
	sheetSides = 48 // what a sheet's content cannot have of the screen's width
)

// foot takes room for some buttons off the bottom of a sheet. Where it is narrow, they go two to a row.
func (h *HUD) foot(room *geom.Rect, buttons []widget.Button) {
	const leastWidth = 130
	across := len(buttons)
	if room.W() < leastWidth*float64(across) {
		across = 2
	}
	rows := room.CutBottom(footHeight * float64((len(buttons)+across-1)/across))
	for row := range slices.Chunk(slices.Clone(buttons), across) {
		for i := range row {
			row[i].Label = h.Canvas.Shorten(row[i].Label, theme.Strong, rows.W()/float64(len(row))-gap-12)
		}
		rows.CutTop(gap)
		h.Spread(rows.CutTop(footHeight-gap), gap, row...)
	}
}

// Entry is one line of a list. With no Delete it has no button for that.
type Entry struct {
	Title, Note  string
	Lit          bool // it is the one in use, and says so
	Open, Delete func()
}

// List shows some entries over the game, or a text if there are none.
func (h *HUD) List(title, ifEmpty string, entries []Entry, scroller *widget.Scroller, dismiss func()) {
	const row, mostRows = 54, 8
	room := h.Sheet(title, 400, row*geom.Clamp(float64(len(entries)), 1, mostRows), dismiss)
	if len(entries) == 0 {
		h.Line(room, ifEmpty, theme.Body, theme.Muted)
	}
	h.Scroll(room.Pad(-8, 0), scroller, func(page *geom.Rect) {
		for _, entry := range entries {
			box := page.CutTop(row).Pad(8, 3)
			h.Button(box, widget.Button{Tap: entry.Open})
			words := box.Pad(12, 6)
			if entry.Delete != nil {
				h.Button(words.CutRight(36).Move(geom.V(6, 0)), widget.Button{Icon: icon.Close, Tip: "Delete " + entry.Title, Tap: entry.Delete})
			}
			if entry.Lit {
				h.Decor(func(c *paint.Canvas) { c.RoundFrame(box, 8, 2, theme.Wood) })
				h.Label("In play", words.CutRight(52).East(), theme.Small, paint.Right, theme.Wood)
			}
			h.Line(words.CutTop(20), entry.Title, theme.Strong, theme.Text)
			h.Line(words, entry.Note, theme.Small, theme.Muted)
		}
	})
}

// Control is one line of the help.
type Control struct {
	Keys, Does string
	Icon       *icon.Icon // of the button that does the same
}

// Help shows the controls over the game, in two columns where one would be too tall.
// Where there is no room for two, it scrolls.
func (h *HUD) Help(controls []Control, scroller *widget.Scroller, dismiss func()) {
	const leastRow, mostRow, sheetEdges = 24, 29, 90
	rows := len(controls)
	if float64(rows)*leastRow > h.Screen.H()-sheetEdges && h.Screen.W() > 700 {
		rows = (rows + 1) / 2
	}
	columns, row := math.Ceil(float64(len(controls))/float64(rows)), geom.Clamp(math.Floor((h.Screen.H()-sheetEdges)/float64(rows)), leastRow, mostRow)
	room := h.Sheet("How to play", columns*410, float64(rows)*row, dismiss)
	width := room.W() / columns
	h.Scroll(room, scroller, func(page *geom.Rect) {
		corner := page.CutTop(float64(rows) * row).Min
		for i, control := range controls {
			box := geom.Box(width*float64(i/rows), row*float64(i%rows), width, row).Move(corner)
			h.Decor(func(c *paint.Canvas) { control.paint(c, box) })
		}
	})
}

func (control Control) paint(c *paint.Canvas, row geom.Rect) {
	font, indent := theme.Body, 150.0
	if row.W() < 400 {
		font, indent = theme.Small, 118
	}
	keys := row.CutLeft(indent)
	if control.Icon != nil {
		control.Icon.Scaled(c, keys.CutLeft(26).Centre().Sub(geom.V(3, 0)), 0.9, theme.Text)
	}
	pill := keys.CutLeft(c.Width(control.Keys, theme.Small) + 12)
	c.RoundRect(geom.Around(pill.Centre(), pill.W(), 20), 6, theme.Raised)
	c.Text(control.Keys, pill.Centre(), theme.Small, paint.Centre, theme.Running)
	c.TextLeft(row, control.Does, font, theme.Text)
}

// News is a level's story, or how a game ended.
type News struct {
	Heading, Summary, Text string
	Lost                   bool
	Buttons                []widget.Button
}

// News tells the player something that holds up the game.
func (h *HUD) News(news News) {
	const margin, heading, buttons = 22, 36, 58
	width, emblem, color := min(420, h.inside.W()), 88.0, theme.Text
	summary, text := 8.0, 0.0
	if news.Summary != "" {
		summary = 34
	}
	if news.Text != "" {
		text = h.ParagraphHeight(news.Text, theme.Body, width-2*margin) + 12
	}
	height := heading + summary + text + buttons
	if emblem+height > h.inside.H() {
		emblem = 14
	}
	if news.Lost {
		color = theme.Failure
	}
	box := geom.Around(h.inside.Centre(), width, emblem+height)
	h.Name(news.Heading)
	h.Veil(nil)
	h.Panel(box)
	room := box.Pad(margin, 0)
	if at := room.CutTop(emblem).Centre().Add(geom.V(0, 6)); emblem > 14 {
		h.Decor(func(c *paint.Canvas) {
			c.Disc(at, 34, theme.Raised)
			drawBundle(c, at, 1.5)
		})
	}
	h.Label(news.Heading, room.CutTop(heading).Centre(), theme.Title, paint.Centre, color)
	h.Label(news.Summary, room.CutTop(summary).Centre().Add(geom.V(0, -4)), theme.Body, paint.Centre, theme.Muted)
	if words := room.CutTop(text); text > 0 {
		h.Paragraph(&words, news.Text, theme.Body, theme.Text)
	}
	news.Buttons[len(news.Buttons)-1].Lit = true
	h.Spread(room.CutTop(42), gap, news.Buttons...)
}
