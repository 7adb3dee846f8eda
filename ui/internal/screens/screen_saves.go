package screens

import (
	"cmp"
	"path/filepath"
	"strings"

	"github.com/gatherer/gatherer/ui/internal/kit/theme"
	"github.com/gatherer/gatherer/ui/internal/kit/widget"
	"github.com/gatherer/gatherer/ui/internal/platform/store"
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
