package screens

import (
	"fmt"
	"maps"
	"slices"
	"time"

	"github.com/gatherer/gatherer/internal/sim/ladder"
	"github.com/gatherer/gatherer/internal/sim/series"
	"github.com/gatherer/gatherer/internal/sim/session"
	"github.com/gatherer/gatherer/ui/internal/kit/geom"
	"github.com/gatherer/gatherer/ui/internal/kit/theme"
	"github.com/gatherer/gatherer/ui/internal/kit/widget"
	"github.com/gatherer/gatherer/ui/internal/platform/store"
	"github.com/gatherer/gatherer/ui/internal/screens/hud"
)

// ladderScreen lists the arena's rivals.
type ladderScreen struct {
	*shared
	team team // that plays
}

func (s *shared) showLadder() {
	s.settings.refresh()
	s.open(ladderScreen{s, s.myTeam()})
}

func (s ladderScreen) update() {
	var choices []widget.Button
	meet := func(rival string) func() {
		return func() {
			s.startMatch(pairing(s.arenaMap, s.myTeam().file(), rival, s.challenger), series.Match{Seed: session.DefaultSeed})
		}
	}
	next := slices.IndexFunc(ladder.Rungs, func(r ladder.Rung) bool { return s.settings.Best[beatenKey(r.Team)] == 0 })
	for i, rung := range ladder.Rungs {
		label := fmt.Sprintf("%d. %s", i+1, widget.Capital(rung.Team))
		if s.settings.Best[beatenKey(rung.Team)] > 0 {
			label += " · won"
		}
		choices = append(choices, widget.Button{Label: label, Lit: i == next && s.challenger == "", Tap: meet(rung.Team)})
	}
	choices = append(choices,
		widget.Button{Label: "Team: " + s.team.name(), Tip: "Choose which of your teams plays", Tap: s.showTeams},
		widget.Button{Label: "Map: " + mapLabel(s.arenaMap), Tap: s.nextMap})
	if s.address != "" {
		choices = append(choices, widget.Button{Label: "Copy a challenge", Tip: "A link with your team in it", Tap: s.copyLink})
	}
	if s.challenger != "" {
		choices = append(choices, widget.Button{Label: "The challenger", Lit: true, Tap: meet(ladder.Challenger)})
	}
	s.titleMenu("Arena", 2, choices)
}

func (s ladderScreen) nextMap() {
	maps := session.Arenas()
	s.arenaMap = maps[(slices.Index(maps, s.arenaMap)+1)%len(maps)]
}

func (s ladderScreen) copyLink() {
	link, err := ladder.Link(s.myTeam().text)
	if err != nil {
		s.notices.say(err.Error())
	} else if store.CopyLink(s.address + link) {
		s.notices.say("Copied a link with " + s.team.name() + " in it")
	}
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

// matchNews tells how a match ended, and leads on.
func (s *shared) matchNews() hud.News {
	m := s.match()
	news := hud.News{Heading: s.ending.heading, Lost: s.ending.lost, Summary: fmt.Sprintf("%d to %d", m.Wood[0], m.Wood[1])}
	mine, rival := s.mySide()
	if mine != nil && mine.Side() == 1 || mine == nil && m.Wood[1] > m.Wood[0] { // the heading's side comes first
		news.Summary = fmt.Sprintf("%d to %d", m.Wood[1], m.Wood[0])
	}
	s.paused = true
	news.Buttons = []widget.Button{{Label: "Look around", Tap: s.dismiss}}
	switch {
	case mine == nil:
		news.Buttons = append(news.Buttons, s.choice("Start again", s.startAgain))
	case !s.ending.lost:
		news.Buttons = append(news.Buttons, widget.Button{Label: "20 matches", Tap: s.runSeries}, widget.Button{Label: "Next rival", Tap: s.showLadder})
	default:
		news.Buttons = append(news.Buttons, widget.Button{Label: "20 matches", Tap: s.runSeries}, widget.Button{Label: "Edit the team", Tap: s.editMyTeam})
		if rung := rungOf(rival); rung >= 0 {
			news.Text = "Hint: " + ladder.Rungs[rung].Hint
		}
	}
	return news
}

// editMyTeam opens the editor over a new match, in which an edit can show its worth.
func (s *shared) editMyTeam() {
	s.startAgain()
	s.editor.openBrain()
}

// startAgain is a new game like the one on the screen: in the arena, with the team that plays now.
func (s *shared) startAgain() {
	if mine, _ := s.mySide(); mine != nil {
		pairing := s.rematch()
		pairing.Texts[ladder.MyTeam] = s.myTeam().file()
		s.startMatch(pairing, series.Match{Seed: s.session.Options().Seed, First: mine.Side()})
	} else {
		s.games.startAgain()
	}
}

// seriesScreen plays twenty matches a little at a time, so that the window never freezes.
type seriesScreen struct {
	*shared
	pairing series.Pairing
	matches []series.Match
	played  int
	sitting *session.Session // of the match that is under way
}

func (s *shared) runSeries() {
	pairing := s.rematch()
	if last := s.lastSeries; last == nil || last.pairing.Map != pairing.Map || last.pairing.Teams != pairing.Teams || !maps.Equal(last.pairing.Texts, pairing.Texts) {
		s.lastSeries = &seriesScreen{shared: s, pairing: pairing, matches: series.Fixtures([]uint64{1, 2, 3, 4, 5, 6, 7, 8, 9, 10})}
	}
	s.open(s.lastSeries)
}

func (s *seriesScreen) update() {
	if err := s.playOn(); err != nil {
		s.dismiss()
		s.notices.report("The matches were not played", err)
	}
	shown := hud.Series{Title: "Against the " + s.pairing.Teams[1], Planned: len(s.matches), Open: s.openMatch}
	for _, m := range s.matches[:s.played] {
		shown.Wood = append(shown.Wood, m.Wood)
	}
	shown.Summary = fmt.Sprintf("Playing match %d of %d. Pick a bar to open its match in the debugger.", s.played+1, len(s.matches))
	shown.Buttons = []widget.Button{{Label: "Stop", Tap: s.dismiss}}
	if s.played == len(s.matches) {
		r := s.pairing.Tally(s.matches)
		shown.Summary = fmt.Sprintf("You won %d, lost %d and drew %d. %s Pick a bar to open its match in the debugger.", r.Wins[0], r.Wins[1], r.Draws, r.Verdict("Yours", "Theirs"))
		shown.Buttons = []widget.Button{{Label: "Edit the team", Tap: s.editMyTeam}, {Label: "Rivals", Tap: s.showLadder}}
	}
	h := s.hud()
	h.Fill(s.bounds, theme.Board)
	h.Series(shown, s.dismiss)
	s.finishSheet(s.dismiss)
}

// worldRoom is empty, so that the frame's time goes to the matches.
func (*seriesScreen) worldRoom() geom.Rect { return geom.Rect{} }

func (s *seriesScreen) playOn() (err error) {
	const ticksAtOnce = 4 // few, so that the dearest team too leaves time to draw
	for began := time.Now(); s.played < len(s.matches) && time.Since(began) < tickBudget; {
		if s.sitting == nil {
			s.sitting, err = s.pairing.Start(s.matches[s.played])
			return err
		}
		over := s.matches[s.played].Advance(s.sitting, ticksAtOnce)
		if over {
			s.played, s.sitting = s.played+1, nil
		}
		if s.played == len(s.matches) && s.pairing.Tally(s.matches).Interval[0] > 0.5 {
			s.noteBeaten(s.pairing.Teams[1])
		}
	}
	return nil
}

func (s *seriesScreen) openMatch(i int) {
	started := s.startMatch(s.pairing, s.matches[i])
	if mine, _ := s.mySide(); started {
		s.debugger.Open = true
		s.inspect(s.world.Unit(mine.Members()[0].ID()))
	}
}
