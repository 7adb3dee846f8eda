package screens

import (
	"cmp"
	"fmt"
	"path/filepath"
	"slices"
	"strings"
	"sync"

	"github.com/gatherer/gatherer/internal/sim/ladder"
	"github.com/gatherer/gatherer/internal/sim/session"
	"github.com/gatherer/gatherer/ui/internal/kit/widget"
	"github.com/gatherer/gatherer/ui/internal/platform/profile"
	"github.com/gatherer/gatherer/ui/internal/screens/hud"
)

const (
	teamPrefix    = "team-"
	firstTeamName = ladder.MyTeam + ".yaml" // the one that a player starts with
)

var firstTeamText = sync.OnceValue(func() string { return session.BuiltInBrainText(ladder.MyTeam) })

// team is one of the player's. Its title is its file's name, and its detail the name of the file that it began as.
type team struct {
	profile.Item
	text   string
	stored bool
}

func (t team) name() string { return strings.TrimSuffix(t.Title, filepath.Ext(t.Title)) }

func (t team) file() session.Text { return session.Text{Path: t.Title, Text: t.text} }

// teams returns the player's, by name. Until he has changed the first one, it is the built-in file.
func (s *shared) teams() (teams []team) {
	for _, item := range s.profile.List(teamPrefix, firstTeamName) {
		data, err := s.profile.Read(item.Name)
		if err != nil {
			s.notices.report("One of your teams could not be read", err)
			continue
		}
		item.Title = cmp.Or(item.Title, item.Name)
		teams = append(teams, team{item, string(data), true})
	}
	for _, t := range s.unstored {
		teams = append(slices.DeleteFunc(teams, func(other team) bool { return other.Name == t.Name }), t)
	}
	if !slices.ContainsFunc(teams, func(t team) bool { return t.Name == firstTeamName }) {
		first := profile.Item{Name: firstTeamName, Label: profile.Label{Title: firstTeamName}}
		teams = append(teams, team{Item: first, text: firstTeamText()})
	}
	slices.SortStableFunc(teams, func(a, b team) int { return cmp.Compare(a.name(), b.name()) })
	return teams
}

// myTeam returns the one that plays.
func (s *shared) myTeam() team {
	teams := s.teams()
	chosen := slices.IndexFunc(teams, func(t team) bool { return t.Name == s.settings.Team })
	first := slices.IndexFunc(teams, func(t team) bool { return t.Name == firstTeamName })
	if chosen < 0 {
		return teams[first]
	}
	return teams[chosen]
}

// keepTeam stores a team, which plays from now on. It replaces only the one that it is an edit of.
func (s *shared) keepTeam(path, text string, isEditOf func([]byte) bool) (kept team) {
	teams, file := s.teams(), filepath.Base(path)
	i := slices.IndexFunc(teams, func(t team) bool { return (t.Title == file || t.Detail == file) && isEditOf([]byte(t.text)) })
	if i >= 0 {
		kept = teams[i]
	} else {
		kept.Name = teamPrefix + profile.NewID() + ".yaml"
		kept.Title, kept.Detail = freeTitle(file, teams), file
	}
	err := s.profile.Write(kept.Name, kept.Title, kept.Detail, []byte(text))
	s.profile.Release(kept.Name) // another window may edit it next
	kept.text, kept.stored = text, err == nil
	delete(s.unstored, kept.Name)
	if err != nil {
		s.unstored[kept.Name] = kept
		s.notices.report("Your team was not stored, and lasts only while this window is open", err)
	}
	s.settings.chooseTeam(kept.Name)
	return kept
}

// freeTitle numbers a file's name, if a team has it.
func freeTitle(file string, teams []team) string {
	title, ending := file, filepath.Ext(file)
	for n := 2; slices.ContainsFunc(teams, func(t team) bool { return t.Title == title }); n++ {
		title = fmt.Sprintf("%s-%d%s", strings.TrimSuffix(file, ending), n, ending)
	}
	return title
}

// teamsScreen lists the player's teams, to choose the one that plays or to delete one.
type teamsScreen struct {
	*shared
	rows   []hud.Entry
	scroll widget.Scroller
}

func (s *shared) showTeams() {
	screen, playing := &teamsScreen{shared: s}, s.myTeam()
	for _, t := range s.teams() {
		row := hud.Entry{Title: t.name(), Note: "Not stored", Lit: t.Name == playing.Name, Open: func() {
			s.settings.chooseTeam(t.Name)
			s.showLadder()
		}}
		if _, edited := s.unstored[t.Name]; !edited {
			row.Note = "Built in. Edit it in a match, and rename it to keep several"
		}
		if t.stored {
			row.Note = "Applied " + t.Date()
			row.Delete = func() {
				s.askToDelete("team", row, func() { s.notices.report("The team was not deleted", s.profile.Delete(t.Name)) }, s.showTeams)
			}
		}
		screen.rows = append(screen.rows, row)
	}
	s.open(screen)
}

func (s *teamsScreen) update() {
	s.runBackdrop()
	s.hud().List("Which team plays?", "", s.rows, &s.scroll, s.showLadder)
	s.finishSheet(s.showLadder)
}
