package screens

import (
	"cmp"
	"strings"

	"github.com/gatherer/gatherer/ui/internal/kit/widget"
	"github.com/gatherer/gatherer/ui/internal/platform/profile"
	"github.com/gatherer/gatherer/ui/internal/screens/hud"
)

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
