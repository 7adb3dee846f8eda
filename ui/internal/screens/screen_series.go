package screens

import (
	"fmt"
	"maps"
	"slices"
	"time"

	"github.com/gatherer/gatherer/internal/sim/series"
	"github.com/gatherer/gatherer/internal/sim/session"
	"github.com/gatherer/gatherer/ui/internal/kit/geom"
	"github.com/gatherer/gatherer/ui/internal/kit/theme"
	"github.com/gatherer/gatherer/ui/internal/kit/widget"
	"github.com/gatherer/gatherer/ui/internal/screens/hud"
)

const (
	seriesSeeds = 10 // each is played from both sides
	ticksAtOnce = 4  // few, so that the dearest team too leaves time to draw
)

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
		s.lastSeries = &seriesScreen{shared: s, pairing: pairing}
		for seed := range uint64(seriesSeeds) {
			s.lastSeries.matches = append(s.lastSeries.matches, series.Fixtures([]uint64{seed + 1})...)
		}
	}
	s.notices.left = 0
	s.open(s.lastSeries)
}

func (s *seriesScreen) update() {
	if err := s.playOn(); err != nil {
		s.dismiss()
		s.notices.report("The matches were not played", err)
	}
	const how = " Pick a bar to see where its match turned."
	shown := hud.Series{Title: "Against the " + s.pairing.Teams[1], Planned: len(s.matches), Open: s.openMatch}
	for _, m := range s.matches[:s.played] {
		shown.Wood = append(shown.Wood, m.Wood)
	}
	shown.Summary = fmt.Sprintf("Playing match %d of %d.", s.played+1, len(s.matches)) + how
	shown.Buttons = []widget.Button{{Label: "Stop", Tap: s.dismiss}}
	if s.played == len(s.matches) {
		shown.Summary, shown.Buttons = s.verdict()+how, s.waysOn()
	}
	h := s.hud()
	h.Fill(s.bounds, theme.Board)
	h.Series(shown, s.dismiss)
	s.finishSheet(s.dismiss)
}

// won reports whether all the matches are played, and show the player's team to be the better.
func (s *seriesScreen) won() bool {
	return s.played == len(s.matches) && s.pairing.Tally(s.matches).Interval[0] > 0.5
}

func (s *seriesScreen) verdict() string {
	r, verdict := s.pairing.Tally(s.matches), "That could be luck, either way."
	if s.won() {
		verdict = "That is no luck: they are beaten."
	} else if r.Interval[1] < 0.5 {
		verdict = "Theirs is the better team."
	}
	return fmt.Sprintf("You won %d, lost %d and drew %d. %s", r.Wins[0], r.Wins[1], r.Draws, verdict)
}

func (s *seriesScreen) waysOn() []widget.Button {
	ways := []widget.Button{{Label: "Edit the team", Tap: s.editMyTeam}, {Label: "Rivals", Lit: s.won(), Tap: s.showLadder}}
	margins := make([]int, len(s.matches))
	for i, m := range s.matches {
		margins[i] = m.Wood[0] - m.Wood[1]
	}
	if worst := slices.Min(margins); worst < 0 {
		ways = append(ways, widget.Button{Label: "The worst loss", Lit: !s.won(), Tap: func() { s.openMatch(slices.Index(margins, worst)) }})
	}
	return ways
}

// worldRoom is empty, so that the frame's time goes to the matches.
func (*seriesScreen) worldRoom() geom.Rect { return geom.Rect{} }

func (s *seriesScreen) playOn() (err error) {
	for began := time.Now(); s.played < len(s.matches) && time.Since(began) < tickBudget; {
		if s.sitting == nil {
			s.sitting, err = s.pairing.Start(s.matches[s.played])
			return err
		}
		if s.matches[s.played].Advance(s.sitting, ticksAtOnce) {
			s.played, s.sitting = s.played+1, nil
		}
		if s.won() {
			s.noteBeaten(s.pairing.Teams[1])
		}
	}
	return nil
}

func (s *seriesScreen) openMatch(i int) {
	if s.startMatch(s.pairing, s.matches[i]) {
		s.playOut(s.openTurn)
	}
}
