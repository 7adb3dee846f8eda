package screens

import (
	"cmp"
	"path/filepath"
	"strings"

	"github.com/gatherer/gatherer/ui/internal/kit/theme"
	"github.com/gatherer/gatherer/ui/internal/kit/widget"
	"github.com/gatherer/gatherer/ui/internal/platform/profile"
	"github.com/gatherer/gatherer/ui/internal/platform/store"
	"github.com/gatherer/gatherer/ui/internal/screens/hud"
)

// savesScreen saves and loads the game: in the store, or as a file.
type savesScreen struct {
	*shared
	replacing string // the path that the player has been warned of
}

func (s *savesScreen) update() {
	const rowHeight, hintHeight, fieldHeight = 44, 30, 32
	h, height := s.hud(), 4.0*rowHeight+hintHeight
	if !store.InBrowser {
		height += fieldHeight
	}
	room := h.Sheet("Save and load", 360, height, s.dismiss)
	row := func(buttons ...widget.Button) { h.Spread(room.CutTop(rowHeight).Pad(0, 3), 6, buttons...) }
	row(s.choice("Save (F5)", s.quickSave), s.choice("Load (F9)", s.quickLoad))
	row(widget.Button{Label: "Saved games", Tap: func() { s.showGames(s.dismiss) }})
	hint, color, write, open := "A file to keep, or to attach to a bug report", theme.Muted, "Download ", "Upload a save or a recording"
	if s.replacing != "" {
		hint, color = "That file exists. Press again to replace it", theme.Running
	}
	h.Line(room.CutTop(hintHeight), hint, theme.Small, color)
	if !store.InBrowser {
		write, open = "Write ", "Open this file"
		h.Field(room.CutTop(fieldHeight).Pad(0, 2), widget.Field{ID: "path", Text: s.path, Hint: "Its path, such as game.save", Change: func(text string) { s.path = text }})
	}
	row(widget.Button{Label: write + "save", Tap: func() { s.export(".save", s.session.Save) }},
		widget.Button{Label: write + "recording", Tap: func() { s.export(".recording", s.session.Recording) }})
	row(s.choice(open, func() { s.incoming = store.Import(cmp.Or(strings.TrimSpace(s.path), "game.save")) }))
	s.finishSheet(s.dismiss)
}

func (s *savesScreen) export(extension string, encode func() ([]byte, error)) {
	path := cmp.Or(strings.TrimSpace(s.path), "game")
	if filepath.Ext(path) == "" {
		path += extension
	}
	if store.Exists(path) && s.replacing != path {
		s.replacing = path
		return
	}
	data, err := encode()
	if err == nil {
		err = store.Export(path, data)
	}
	s.dismiss()
	s.notices.report("The file was not written", err)
	if err == nil {
		s.notices.say("Wrote " + path)
	}
}

// gamesScreen lists the saved games, to go on with one or to delete it.
type gamesScreen struct {
	*shared
	items  []profile.Item
	leave  func()
	scroll widget.Scroller
}

func (s *shared) showGames(leave func()) {
	s.open(&gamesScreen{shared: s, items: s.stored(), leave: leave})
}

func (s *gamesScreen) update() {
	var rows []hud.Entry
	for _, item := range s.items {
		kind := "Autosave"
		if strings.HasPrefix(item.Name, quickPrefix) {
			kind = "Quick save"
		}
		row := hud.Entry{Title: cmp.Or(item.Title, item.Name), Note: cmp.Or(item.Detail, kind) + ", " + item.Date()}
		row.Open = s.choice("", func() { s.resume(item) }).Tap
		if s.inMemoryAs(item) == s.play {
			row.Note = "The game on the screen"
		} else {
			row.Delete = func() { s.askToDelete(item, row) }
		}
		rows = append(rows, row)
	}
	s.hud().List("Saved games", "There are none yet.", rows, &s.scroll, s.leave)
	s.finishSheet(s.leave)
}

func (s *gamesScreen) askToDelete(item profile.Item, row hud.Entry) {
	agree := func() {
		s.deleteSave(item)
		s.items = s.stored()
		s.open(s)
	}
	back := func() { s.open(s) }
	s.confirm(hud.News{
		Heading: "Delete this game?", Summary: row.Title, Text: row.Note + ". It cannot be brought back.", Lost: true,
		Buttons: []widget.Button{{Label: "Delete it", Tap: agree}, {Label: "Keep it", Tap: back}},
	})
}
