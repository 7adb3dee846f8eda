package hud

import (
	"github.com/gatherer/gatherer/ui/internal/geom"
	"github.com/gatherer/gatherer/ui/internal/icon"
	"github.com/gatherer/gatherer/ui/internal/paint"
	"github.com/gatherer/gatherer/ui/internal/theme"
	"github.com/gatherer/gatherer/ui/internal/widget"
)

// Title is what the title screen offers.
type Title struct {
	Ways                        []widget.Button
	Volume                      float64 // from 0 to 1
	Quieter, Louder, FullScreen func()
	Outside                     func() // a tap on the game behind
}

// Title shows the game's name and its menu, at the side, so that the camp stays in view.
func (h *HUD) Title(title Title) {
	const width, margin = 300, 18
	heading, row := 104.0, 50.0
	if h.inside.H() < 440 {
		heading, row = 72, 42
	}
	height := heading + row*float64(len(title.Ways)+1) + margin - gap
	box := geom.Box(h.inside.Min.X+32, h.inside.Centre().Y-height/2, width, height)
	if h.inside.W() < 2*width {
		box = geom.Box(h.inside.Centre().X-width/2, h.inside.Max.Y-height-min(24, (h.inside.H()-height)/2), width, height)
	}
	h.Add(widget.Element{Box: h.Screen, Tap: title.Outside})
	h.Panel(box)
	room := box.Pad(margin, 0)
	top := room.CutTop(heading)
	h.Decor(func(c *paint.Canvas) {
		c.Sprite(bundle, paint.At(geom.V(top.Min.X+30, top.Centre().Y), 1.5).Turn(-10).Move(0, 9), paint.White)
	})
	h.Label("Gatherer", geom.V(top.Min.X+72, top.Centre().Y-10), paint.Font{Size: 36, Bold: true}, paint.Left, theme.Wood)
	h.Label("See what your footmen think", geom.V(top.Min.X+73, top.Centre().Y+22), theme.Body, paint.Left, theme.Muted)
	for _, way := range title.Ways {
		h.Button(cutRow(&room, row), way)
	}
	h.volumeRow(cutRow(&room, row), title)
}

func cutRow(room *geom.Rect, height float64) geom.Rect {
	row := room.CutTop(height)
	row.Max.Y -= gap
	return row
}

func (h *HUD) volumeRow(row geom.Rect, title Title) {
	size := row.H()
	h.Button(row.CutRight(size), widget.Button{Mark: icon.Frame, Tip: "Full screen (F11)", Tap: title.FullScreen})
	row.CutRight(2 * gap)
	h.Button(row.CutLeft(size), widget.Button{Mark: icon.Minus, Tip: "Quieter", Dim: title.Volume == 0, Tap: title.Quieter})
	h.Button(row.CutRight(size), widget.Button{Mark: icon.Plus, Tip: "Louder", Dim: title.Volume == 1, Tap: title.Louder})
	h.Label("Sound", row.Centre().Add(geom.V(0, -8)), theme.Small, paint.Centre, theme.Muted)
	h.Decor(func(c *paint.Canvas) {
		widget.Bar(c, geom.Box(row.Min.X+10, row.Centre().Y+4, row.W()-20, 8), title.Volume, theme.Wood)
	})
}

// List offers some choices over the game, one to a row.
func (h *HUD) List(heading string, choices []widget.Button, dismiss func()) {
	const row = 52
	room := h.Sheet(heading, 360, row*float64(len(choices)), dismiss)
	for _, choice := range choices {
		h.Button(cutRow(&room, row), choice)
	}
}

// News is a level's story, or how a game ended.
type News struct {
	Heading, Summary, Text string
	Lost                   bool
	Buttons                []widget.Button
}

// News tells the player something that holds up the game.
func (h *HUD) News(news News) {
	const margin, buttons = 22, 58
	width, emblem, color := min(420, h.inside.W()), 88.0, theme.Text
	text := 0.0
	if news.Text != "" {
		text = h.ParagraphHeight(news.Text, theme.Body, width-2*margin) + 12
	}
	if 70+emblem+text+buttons > h.inside.H() {
		emblem = 14
	}
	if news.Lost {
		color = theme.Failure
	}
	box := geom.Around(h.inside.Centre(), width, 70+emblem+text+buttons)
	h.Veil(nil)
	h.Panel(box)
	room := box.Pad(margin, 0)
	if at := room.CutTop(emblem).Centre().Add(geom.V(0, 6)); emblem > 14 {
		h.Decor(func(c *paint.Canvas) {
			c.Disc(at, 34, theme.Raised)
			c.Sprite(bundle, paint.At(at, 1.5).Turn(-10).Move(0, 9), paint.White)
		})
	}
	h.Label(news.Heading, room.CutTop(36).Centre(), theme.Title, paint.Centre, color)
	h.Label(news.Summary, room.CutTop(34).Centre().Add(geom.V(0, -4)), theme.Body, paint.Centre, theme.Muted)
	if words := room.CutTop(text); text > 0 {
		h.Paragraph(&words, news.Text, theme.Body, theme.Text)
	}
	row := room.CutTop(42).Pad(-gap/2, 0)
	each := row.W() / float64(len(news.Buttons))
	for _, button := range news.Buttons {
		h.Button(row.CutLeft(each).Pad(gap/2, 0), button)
	}
}
