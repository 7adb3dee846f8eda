package game

import (
	"errors"
	"slices"

	"github.com/gatherer/gatherer/game/level"
	"github.com/gatherer/gatherer/nav"
)

// Surroundings are the world as a behaviour sees it: all that holds still while units think.
type Surroundings struct {
	ground
	sources    sources
	stockpiles stockpiles
	items      items

	level    *level.Level
	state    tally
	bonfires []Bonfire
	others   []*Other
	hostile  [kinds][kinds]bool
}

// tally is the world's clock and its counts.
type tally struct {
	Tick         int64 `json:"tick"`
	Start        int64 `json:"start"` // logs at tick 0
	Grown        int64 `json:"grown"`
	Spent        int64 `json:"spent"`
	Flees        int64 `json:"flees"`
	Knockouts    int64 `json:"knockouts"`        // of footmen
	LongestStall int64 `json:"longest_stall"`    // ticks
	WonAt        int64 `json:"won_at,omitempty"` // a tick
}

// Bonfire is a place where travellers rest.
type Bonfire struct {
	Name string
	At   nav.Vec
}

// Level returns the map that the world was made from. Do not change it.
func (s *Surroundings) Level() *level.Level { return s.level }

// Tick returns how many steps the world has taken.
func (s *Surroundings) Tick() int { return int(s.state.Tick) }

// Seconds returns the game time.
func (s *Surroundings) Seconds() float64 { return float64(s.state.Tick) / TicksPerSecond }

// Units returns all units, switched on or not, in order of id.
func (s *Surroundings) Units() []*Other { return s.others }

// Unit returns the unit with an id, or nil.
func (s *Surroundings) Unit(id int) *Other { return byID(s.others, id) }

// Sources returns the trees and then the bundles, depleted ones included, in order of id.
func (s *Surroundings) Sources() []*Source { return s.sources.all }

// Source returns the source with an id, or nil.
func (s *Surroundings) Source(id int) *Source { return byID(s.sources.all, id) }

// Stockpiles returns the stockpiles, in the level's order.
func (s *Surroundings) Stockpiles() []*Stockpile { return s.stockpiles.all }

// StockpileAt returns the stockpile that covers a point, or nil.
func (s *Surroundings) StockpileAt(p nav.Vec) *Stockpile {
	return s.stockpiles.near(p, StockpileRadius)
}

// Stockpiled returns the logs on all stockpiles.
func (s *Surroundings) Stockpiled() int { return s.stockpiles.wood() }

// Items returns the items, taken ones included, in the level's order.
func (s *Surroundings) Items() []*Item { return s.items.all }

// Inventory returns what the camp owns besides wood, in order of name.
func (s *Surroundings) Inventory() []Holding { return s.items.inventory }

// Bonfires returns the bonfires, in the level's order.
func (s *Surroundings) Bonfires() []Bonfire { return s.bonfires }

// Hostile reports whether two kinds are enemies. Unless the level says otherwise, beasts fight all others.
func (s *Surroundings) Hostile(a, b Kind) bool { return s.hostile[a][b] }

func hostility(pairs [][2]string) (hostile [kinds][kinds]bool) {
	isListed := func(a, b Kind) bool { return slices.Contains(pairs, [2]string{a.String(), b.String()}) }
	for a := range kinds {
		for b := range kinds {
			byDefault := pairs == nil && (a == Beast) != (b == Beast)
			hostile[a][b] = byDefault || isListed(a, b) || isListed(b, a)
		}
	}
	return hostile
}

var errOffMap = errors.New("that is too far off the map")

func (s *Surroundings) nearMap(p nav.Vec) bool {
	const margin = 1000
	size := s.level.Size
	return p.X > -margin && p.Y > -margin && p.X < size.X+margin && p.Y < size.Y+margin
}
