package screens

import (
	"cmp"
	"fmt"
	"path/filepath"
	"strings"

	"github.com/gatherer/gatherer/internal/formats/textfile"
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
	h, height := s.hud(), 5.0*rowHeight+hintHeight
	if !store.InBrowser {
		height += fieldHeight
	}
	room := h.Sheet("Save and load", 360, height, s.dismiss)
	row := func(buttons ...widget.Button) { h.Spread(room.CutTop(rowHeight).Pad(0, 3), 6, buttons...) }
	row(s.choice("Save (F5)", s.quickSave), s.choice("Load (F9)", s.quickLoad))
	row(widget.Button{Label: "Saved games", Tap: func() { s.showGames(s.dismiss) }})
	hint, color, write, open := "A file to keep, or to attach to a bug report", theme.Muted, "Download ", "Upload a file"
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
	row(widget.Button{Label: write + "everything", Tip: "All games, drafts, teams and progress", Tap: func() { s.export(".zip", s.backup) }})
	row(s.choice(open, func() { s.incoming = store.Import(cmp.Or(strings.TrimSpace(s.path), "game.save"), textfile.MaxGame) }))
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
	switch {
	case err != nil:
	case store.InBrowser: // a page is not told how its download fares
		s.notices.say("Downloading " + path)
	default:
		whole, _ := filepath.Abs(path) // it has just been written from that folder
		s.notices.say("Wrote " + whole)
	}
}

func (s *shared) backup() ([]byte, error) {
	s.keep()
	if err := s.editor.FlushDraft(); err != nil {
		return nil, err
	}
	return s.profile.Backup(settingsName)
}

// receiveFile opens what the player has handed over: a save, a recording or a backup.
func (s *shared) receiveFile() {
	select {
	case file := <-s.incoming:
		file.Name = filepath.Base(file.Name)
		if profile.IsBackup(file.Data) {
			s.restore(file)
		} else if s.load(file) {
			s.dismiss()
		}
	default:
	}
}

func (s *shared) restore(backup store.File) {
	added, settings, err := s.profile.Restore(backup.Data, settingsName)
	if err == nil {
		err = s.settings.restore(settings)
	}
	s.notices.report(backup.Name+" was not restored", err)
	switch {
	case err != nil:
	case added == 0:
		s.notices.say("All the games, drafts and teams in " + backup.Name + " are here already")
	default:
		s.notices.say(fmt.Sprintf("Restored your progress, and %d games, drafts and teams", added))
		s.showGames(s.dismiss)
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
		row.Open = func() {
			if s.resume(item) {
				s.dismiss()
			}
		}
		if s.inMemoryAs(item) == s.play {
			row.Note = "The game on the screen"
		} else {
			row.Delete = func() { s.askToDelete("game", row, func() { s.deleteSave(item) }, s.listAgain) }
		}
		rows = append(rows, row)
	}
	s.hud().List("Saved games", "There are none yet.", rows, &s.scroll, s.leave)
	s.finishSheet(s.leave)
}

func (s *gamesScreen) listAgain() {
	s.items = s.stored()
	s.open(s)
}

// askToDelete confirms the deletion of a list's entry, and then shows the list again.
func (s *shared) askToDelete(kind string, row hud.Entry, remove, showList func()) {
	agree := func() {
		remove()
		showList()
	}
	s.confirm(hud.News{
		Heading: "Delete this " + kind + "?", Summary: row.Title, Text: row.Note + ". It cannot be brought back.", Lost: true,
		Buttons: []widget.Button{{Label: "Delete it", Tap: agree}, {Label: "Keep it", Tap: showList}},
	})
}
