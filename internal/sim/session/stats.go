package session

import (
	"maps"

	"github.com/gatherer/gatherer/game"
)

// MatchReport says how a match went, and where it turned. Its pairs are by side.
type MatchReport struct {
	Tick   int  // up to which it tells
	Over   bool // time was up by then
	Stats  [2]Stats
	Scores Scores
	Turn   Turn
}

// Stats are what one team has done. Chopped + Stolen + PickedUp - Lost is its stockpile and what its men carry.
type Stats struct {
	Chopped   int            `json:"chopped"`
	Stolen    int            `json:"stolen"`       // from the other stockpile
	PickedUp  int            `json:"picked_up"`    // from the ground, whoever dropped it
	Lost      int            `json:"lost"`         // dropped by its men, or stolen from its stockpile
	Knockouts int            `json:"knockouts"`    // that its men suffered
	Actions   map[string]int `json:"action_ticks"` // its men's time in each, added up
}

// MatchReport tells of a match as far as it is known: to its end, even after a seek
// back or at the start of a replay. Outside the arena it is zero.
func (s *Session) MatchReport() MatchReport {
	stats, tick := s.stats(), s.world.Tick()
	if stats == nil {
		return MatchReport{}
	}
	if s.script.end > tick && s.script.endStats != nil {
		stats, tick = s.script.endStats, s.script.end
	}
	scores := s.scores.upTo(tick)
	return MatchReport{Tick: min(tick, MatchTicks), Over: tick >= MatchTicks, Stats: *stats, Scores: scores, Turn: scores.turn()}
}

// MatchTicks is the tick at which a match ends.
const MatchTicks = game.MatchSeconds * game.TicksPerSecond

// tally counts a match's stats. They are no part of the world, so keyframes and saves keep them beside it.
type tally struct {
	sides [2]Stats
	runs  [2][game.TeamSize]run // not yet in sides, which spares a tick the maps
}

// run is an action that a man has kept at.
type run struct {
	action string
	ticks  int
}

func (r run) addTo(stats *Stats) {
	if stats.Actions == nil {
		stats.Actions = map[string]int{}
	}
	if r.ticks > 0 {
		stats.Actions[r.action] += r.ticks
	}
}

func (t *tally) countTick(w *game.World) {
	if w.Teams() == nil || w.Tick() > MatchTicks {
		return
	}
	for side, team := range w.Teams() {
		for i, man := range team.Members() {
			r := &t.runs[side][i]
			if action := w.Unit(man.ID()).Doing(); action != r.action {
				r.addTo(&t.sides[side])
				*r = run{action: action}
			}
			r.ticks++
		}
	}
	t.countEvents(w)
}

// countEvents also follows a command, since an action that is cut short may drop something.
func (t *tally) countEvents(w *game.World) {
	for _, e := range w.Events() {
		if u := w.Unit(e.Unit); u != nil && u.Team() != nil && w.Tick() <= MatchTicks {
			t.countEvent(e, u.Team().Side())
		}
	}
}

func (t *tally) countEvent(e game.Event, side int) {
	switch own := &t.sides[side]; e.Kind {
	case game.Chopped:
		own.Chopped += e.Amount
	case game.PickedUp:
		own.PickedUp += e.Amount
	case game.Dropped:
		own.Lost += e.Amount
	case game.KnockedOut:
		own.Knockouts++
	case game.Stole:
		own.Stolen += e.Amount
		t.sides[1-side].Lost += e.Amount
	}
}

// resume counts on from a copy of some stats, or with nil from nothing.
func (t *tally) resume(stats *[2]Stats) {
	*t = tally{}
	for side := 0; stats != nil && side < len(stats); side++ {
		t.sides[side] = stats[side]
		t.sides[side].Actions = maps.Clone(stats[side].Actions)
	}
}

// stats returns a copy of the stats as they are now, or nil outside the arena.
func (s *Session) stats() *[2]Stats {
	if s.world.Teams() == nil {
		return nil
	}
	var now tally
	now.resume(&s.tally.sides)
	for side, runs := range s.tally.runs {
		for _, r := range runs {
			r.addTo(&now.sides[side])
		}
	}
	return &now.sides
}
