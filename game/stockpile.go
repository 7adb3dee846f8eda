package game

import (
	"github.com/gatherer/gatherer/nav"
)

// Stockpile is where wood is brought.
type Stockpile struct {
	at     nav.Vec
	wood   int64 `save:"wood"`
	region int32
}

// Position returns where the stockpile stands.
func (s *Stockpile) Position() nav.Vec { return s.at }

// Wood returns the logs on it.
func (s *Stockpile) Wood() int { return int(s.wood) }

// Stockpiles returns the stockpiles, in the level's order.
func (w *World) Stockpiles() []*Stockpile { return w.stockpiles }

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
	l := Ledger{Start: int(w.state.Start), Grown: int(w.state.Grown), Stockpiled: w.Stockpiled(), Spent: int(w.state.Spent)}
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

// Stockpiled returns the logs on all stockpiles.
func (w *World) Stockpiled() int {
	logs := 0
	for _, pile := range w.stockpiles {
		logs += pile.Wood()
	}
	return logs
}
