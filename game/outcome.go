package game

import "cmp"

// Outcome is how a game stands against its level's goal.
type Outcome uint8

// The outcomes.
const (
	Undecided Outcome = iota
	Won
	Lost // the time to beat has passed, or the lives are gone
)

// Outcome says whether, at this tick, the goal is reached or can no longer be.
// The world goes on either way, and what is won stays won. A match is told as team 1 sees it.
func (w *World) Outcome() Outcome {
	wood, over := w.Score()
	switch l := w.setup.Level; {
	case over && wood[0] > wood[1]:
		return Won
	case over:
		return Lost
	case l.Arena:
		return Undecided
	case l.Goal == 0:
		return Undecided
	case w.state.WonAt > 0:
		return Won
	case l.TimeToBeat > 0 && w.Seconds() > l.TimeToBeat, l.Lives > 0 && w.Knockouts() >= l.Lives:
		return Lost
	case w.Stockpiled() >= l.Goal:
		return Won
	}
	return Undecided
}

// WinningTime returns the game time at which the goal was reached, or else the present.
func (w *World) WinningTime() float64 {
	return float64(cmp.Or(w.state.WonAt, w.state.Tick)) / TicksPerSecond
}

func (w *World) noteWin() {
	if w.state.WonAt == 0 && w.Outcome() == Won {
		w.state.WonAt = w.state.Tick
	}
}

// Knockouts returns how often a footman has been knocked out.
func (w *World) Knockouts() int { return int(w.state.Knockouts) }
