package game

import (
	"math"

	"github.com/gatherer/gatherer/nav"
)

// Stockpile is where wood is brought.
type Stockpile struct {
	at     nav.Vec
	wood   int64
	region int32
}

// Position returns where the stockpile stands.
func (s *Stockpile) Position() nav.Vec { return s.at }

// Wood returns the logs on it.
func (s *Stockpile) Wood() int { return int(s.wood) }

// Stockpiles returns the stockpiles, in the level's order.
func (w *World) Stockpiles() []*Stockpile { return w.stockpiles }

// ChooseStockpile makes the nearest stockpile that the unit can reach his own,
// and returns it, or nil if there is none.
func (u *Unit) ChooseStockpile() *Stockpile {
	w, region := u.world, u.region()
	var room [1]found
	u.state.Stockpile = 0
	for _, f := range w.homes.nearest(room[:0], u.Position(), math.Inf(1), func(i int) bool { return w.stockpiles[i].region == region }) {
		u.state.Stockpile = int32(f.id + 1)
	}
	return u.Stockpile()
}

// Stockpile returns the stockpile that the unit last chose, or nil.
func (u *Unit) Stockpile() *Stockpile {
	if u.state.Stockpile == 0 {
		return nil
	}
	return u.world.stockpiles[u.state.Stockpile-1]
}

// PutDownLog moves one log onto the unit's stockpile. It reports false if he
// carries none or is too far away.
func (u *Unit) PutDownLog() bool {
	pile := u.Stockpile()
	if pile == nil || u.state.Carried == 0 || !u.InReach(pile.at, StockpileRadius+workSlack) {
		return false
	}
	pile.wood++
	u.world.emit(Event{Kind: Stockpiled, Unit: u.id, At: pile.at, Amount: 1})
	u.carry(-1)
	return true
}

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
