package game

import (
	"fmt"
)

// CheckThink returns an error if units cannot think so many times a second.
func CheckThink(rate int) error {
	if rate < 1 || rate > TicksPerSecond {
		return fmt.Errorf("units cannot think %d times a second; ask for 1 to %d", rate, TicksPerSecond)
	}
	return nil
}

// turns says who thinks in a tick. Each tick takes the next few of each kind, so
// all ticks are equally dear, and their units lie side by side in memory.
type turns struct {
	rate     int64  // turns a second
	longest  int64  // ticks between two turns of a unit
	waiting  []bool // by unit: his turn has come, or he was woken
	together bool   // all have their turns in the same ticks instead, so that no side is ever ahead
}

// turn is a unit's place in the turns.
type turn struct {
	thoughtAt int64 `save:"thought_at"` // a tick
	ticks     int32 // that his present thought stands for
	woken     bool  `save:"woken"`
}

func newTurns(rate int, together bool) turns {
	return turns{rate: int64(rate), longest: int64((TicksPerSecond + rate - 1) / rate), together: together}
}

// pick marks those whose turn comes in this tick.
func (t *turns) pick(w *World) {
	if t.rate == TicksPerSecond {
		return
	}
	if t.together {
		for i := 0; i < len(t.waiting) && (w.state.Tick-1)%t.longest == 0; i++ {
			t.waiting[i] = true
		}
		return
	}
	for _, units := range w.byKind {
		count := int64(len(units))
		from, to := (w.state.Tick-1)*t.rate*count/TicksPerSecond, w.state.Tick*t.rate*count/TicksPerSecond
		if from == to {
			continue
		}
		waiting := t.waiting[units[0].id-1:][:count] // their ids follow one another
		for i := from % count; from < to; from, i = from+1, i+1 {
			if i == count {
				i = 0
			}
			waiting[i] = true
		}
	}
}

// due returns those of a run of units who think in this tick.
func (t *turns) due(s *scratch, all []*Unit, first, end int) []*Unit {
	units := all[first:end]
	if t.rate == TicksPerSecond {
		return units
	}
	s.due = s.due[:0]
	for i, waiting := range t.waiting[first:end] {
		if waiting {
			s.due = append(s.due, units[i])
		}
	}
	return s.due
}

// holdsBack lets a large crowd set to work over its first half second. All at once, their searches would make one long tick.
// Minds that use a board search one at a time, so they take longer.
func (*turns) holdsBack(w *World, u *Unit) bool {
	const largeCrowd, rollCall, longRollCall = 1000, TicksPerSecond / 2, 3 * TicksPerSecond / 2
	switch {
	case w.state.Tick >= longRollCall || len(w.units) < largeCrowd:
		return false
	case u.mind.Brain().UsesBoard():
		return w.state.Tick <= int64(u.id%longRollCall)
	}
	return w.state.Tick <= int64(u.id%rollCall)
}

// resume finds the woken in a world that has been restored.
func (t *turns) resume(w *World) {
	for i, u := range w.units {
		t.waiting[i] = u.woken
	}
}

// Wake makes the unit think in the next tick, without waiting for his turn. The
// world does that when he is alarmed, hit or given a command.
func (u *Unit) Wake() {
	if t := &u.world.turns; t.rate < TicksPerSecond {
		u.woken, t.waiting[u.id-1] = true, true
	}
}

// ThinkTicks returns the ticks since the unit's brain last ran, which is 1 unless the
// world thinks less often than it ticks. An action that does so much a tick multiplies by it.
func (u *Unit) ThinkTicks() int { return max(int(u.ticks), 1) }

func (u *Unit) thinkSeconds() float64 { return float64(float64(u.ticks) * TickSeconds) }

// beginTurn counts the ticks that the unit has to make up for.
func (u *Unit) beginTurn() {
	w := u.world
	u.ticks, u.thoughtAt = int32(min(max(w.state.Tick-u.thoughtAt, 1), w.turns.longest)), w.state.Tick
	u.missed = u.ticks - 1
	if w.turns.rate < TicksPerSecond {
		u.woken, w.turns.waiting[u.id-1] = false, false
	}
}

// sinceTurn returns the ticks for which the unit has carried on without a thought.
func (u *Unit) sinceTurn() int32 {
	return int32(min(max(u.world.state.Tick-u.thoughtAt, 0), u.world.turns.longest-1))
}
