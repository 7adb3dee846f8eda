package screens

import (
	"cmp"
	"slices"
	"time"

	"github.com/gatherer/gatherer/game"
	"github.com/gatherer/gatherer/internal/sim/series"
	"github.com/gatherer/gatherer/internal/sim/session"
)

// skipScreen plays the match on the screen to its end, a little in each update, so that the window never freezes.
type skipScreen struct {
	*shared
	then func()
}

func (s *shared) playOut(then func()) {
	s.paused = true
	s.open(skipScreen{s, then})
}

func (s skipScreen) update() {
	var over bool
	var err error
	for began := time.Now(); !over && err == nil && time.Since(began) < tickBudget; {
		over, err = s.session.Hurry(session.MatchTicks, ticksAtOnce)
	}
	s.scene.Reset()
	s.hud().Progress("Playing the match out", s.world.Seconds()/game.MatchSeconds, s.stop)
	s.finishSheet(s.stop)
	if err != nil {
		s.dismiss()
		s.notices.report("The match was not played out", err)
	} else if over && s.opened != nil {
		s.dismiss()
		s.then()
	}
}

func (s skipScreen) stop() {
	s.noteTick()
	s.dismiss()
}

// goToTurn opens the debugger at the turning point. A match that was loaded after that has to be played again first.
func (s *shared) goToTurn() {
	if first, _ := s.session.Span(); first > s.session.MatchReport().Turn.Tick {
		if mine, _ := s.mySide(); mine != nil {
			s.startMatch(s.rematch(), series.Match{Seed: s.session.Options().Seed, First: mine.Side()})
		} else {
			s.startGame(s.session.Options())
		}
	}
	s.playOut(s.openTurn)
}

// openTurn opens the debugger in a match that has been played out, on the man who came off worst where it turned.
func (s *shared) openTurn() {
	const (
		leadUp    = 10 * game.TicksPerSecond // that the timeline shows
		leastZoom = 16                       // points to the metre; a phone opens with fewer, to show both camps
	)
	turn := s.session.MatchReport().Turn
	team, _ := s.mySide()
	s.rewind(turn.End)
	worst := slices.MinFunc(cmp.Or(team, s.world.Teams()[1-turn.Side]).Members(), func(a, b *game.Other) int {
		return cmp.Compare(s.world.Unit(a.ID()).Health(), s.world.Unit(b.ID()).Health())
	}).ID()
	s.seek(turn.Tick)
	s.debugger.Open = true
	s.debugger.ShowFrom(turn.Tick - leadUp)
	s.inspect(s.world.Unit(worst))
	s.camera.ZoomAt(s.bounds.Centre(), max(1, leastZoom/s.camera.Zoom()))
	words := s.turnWords()
	if s.hint() != "" && !(playScreen{s}).cramped() { // else it would hide him, and is left to the result
		words += " " + s.hint()
	}
	s.notices.say(words)
}
