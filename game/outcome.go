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
func (w *World) Outcome() Outcome { return w.rules.outcome(w) }

// Score returns the wood on each side's stockpile in an arena, and whether time is up. Then it changes no more.
func (w *World) Score() (wood [2]int, over bool) {
	for side, team := range w.teams {
		wood[side], over = team.score()
	}
	return wood, over
}

// WinningTime returns the game time at which the goal was reached, or else the present.
func (w *World) WinningTime() float64 {
	return float64(cmp.Or(w.state.WonAt, w.state.Tick)) / TicksPerSecond
}

// Knockouts returns how often a footman has been knocked out.
func (w *World) Knockouts() int { return int(w.state.Knockouts) }

// Flees returns how often a footman has started to flee.
func (w *World) Flees() int { return int(w.state.Flees) }

// LongestStall returns the most seconds for which a unit that had somewhere to
// go has stayed within half a metre of one spot, without being cornered or
// waiting behind units that move.
func (w *World) LongestStall() float64 { return float64(w.state.LongestStall) / TicksPerSecond }

// Ledger says where all the wood is. At every tick
// Start + Grown = Standing + Carried + Dropped + Stockpiled + Spent.
type Ledger struct {
	Start      int `json:"start"`
	Grown      int `json:"grown"`
	Standing   int `json:"standing"`
	Carried    int `json:"carried"`
	Dropped    int `json:"dropped"`
	Stockpiled int `json:"stockpiled"`
	Spent      int `json:"spent"`
}

// Balanced reports whether wood has been conserved.
func (l Ledger) Balanced() bool {
	return l.Start+l.Grown == l.Standing+l.Carried+l.Dropped+l.Stockpiled+l.Spent
}

// Wood counts the wood, where it lies.
func (w *World) Wood() Ledger {
	l := Ledger{
		Start:      int(w.state.Start),
		Grown:      int(w.state.Grown),
		Stockpiled: w.Stockpiled(),
		Spent:      int(w.state.Spent),
	}
	for _, s := range w.sources.all {
		if s.tree != nil {
			l.Standing += s.Wood()
		} else {
			l.Dropped += s.Wood()
		}
	}
	for _, u := range w.units {
		l.Carried += u.Carried()
	}
	return l
}
