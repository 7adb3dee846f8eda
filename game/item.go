package game

import (
	"slices"
	"strings"

	"github.com/gatherer/gatherer/nav"
)

// Item is something small that lies on the map until it is picked up.
type Item struct {
	index   int
	name    string
	at      nav.Vec
	takenAt int64 `save:"taken_at"` // the tick; 0 while it lies there
}

// Index returns the item's place in [World.Items].
func (i *Item) Index() int { return i.index }

// Name returns what the item is.
func (i *Item) Name() string { return i.name }

// Position returns where the item lies.
func (i *Item) Position() nav.Vec { return i.at }

// Taken reports whether the item is gone.
func (i *Item) Taken() bool { return i.takenAt != 0 }

// Holding is one line of the camp's inventory.
type Holding struct {
	Name  string
	Count int
}

// items are those on the map, and those that the camp has.
type items struct {
	all       []*Item
	inventory []Holding // in order of name
}

// regrow brings items back after so many seconds, as trees come back. Once a second is enough.
func (s *items) regrow(tick int64, seconds float64) {
	if seconds <= 0 || tick%TicksPerSecond != 0 {
		return
	}
	for _, item := range s.all {
		if item.Taken() && tick >= item.takenAt+ticksIn(seconds) {
			item.takenAt = 0
		}
	}
}

// hold adds to the inventory, or takes from it.
func (s *items) hold(name string, count int) {
	byName := func(h Holding, name string) int { return strings.Compare(h.Name, name) }
	i, ok := slices.BinarySearchFunc(s.inventory, name, byName)
	if !ok {
		s.inventory = slices.Insert(s.inventory, i, Holding{Name: name})
	}
	s.inventory[i].Count += count
	if s.inventory[i].Count <= 0 {
		s.inventory = slices.Delete(s.inventory, i, i+1)
	}
}
