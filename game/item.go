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

// Items returns the items, taken ones included, in the level's order.
func (w *World) Items() []*Item { return w.items }

// regrowItems brings items back where trees come back. Once a second is enough.
func (w *World) regrowItems() {
	if regrow := w.setup.Level.Regrow; regrow > 0 && w.state.Tick%TicksPerSecond == 0 {
		for _, item := range w.items {
			if item.Taken() && w.state.Tick >= item.takenAt+ticksIn(regrow) {
				item.takenAt = 0
			}
		}
	}
}

// Holding is one line of the camp's inventory.
type Holding struct {
	Name  string
	Count int
}

// Inventory returns what the camp owns besides wood, in order of name.
func (w *World) Inventory() []Holding { return w.state.Inventory }

func (w *World) findHolding(name string) (int, bool) {
	return slices.BinarySearchFunc(w.state.Inventory, name, func(h Holding, name string) int { return strings.Compare(h.Name, name) })
}

func (w *World) addHolding(name string, count int) {
	i, ok := w.findHolding(name)
	if !ok {
		w.state.Inventory = slices.Insert(w.state.Inventory, i, Holding{Name: name})
	}
	w.state.Inventory[i].Count += count
	if w.state.Inventory[i].Count <= 0 {
		w.state.Inventory = slices.Delete(w.state.Inventory, i, i+1)
	}
}

// Bonfire is a place where travellers rest.
type Bonfire struct {
	Name string
	At   nav.Vec
}

// Bonfires returns the bonfires, in the level's order.
func (w *World) Bonfires() []Bonfire { return w.bonfires }
