package game

import (
	"github.com/gatherer/gatherer/ai"
	"github.com/gatherer/gatherer/game/level"
	"github.com/gatherer/gatherer/nav"
)

// World is one running game. Make one with [New]. The slices that its methods
// return are its own: read them, and do not keep them past the next change.
type World struct {
	setup  Setup
	state  worldState
	brains map[string]*Brain

	units      []*Unit
	byKind     [kinds][]*Unit
	hostile    [kinds][kinds]bool
	boards     [kinds + 2]ai.Board // and then the teams'
	arena      *arena
	sources    sources
	stockpiles []*Stockpile
	homes      grid // the stockpiles, by place
	items      []*Item
	bonfires   []Bonfire
	story      story

	mesh                *nav.Mesh
	meshes, beastMeshes meshes    // the second is nil if beasts need none of their own
	sightMesh           *nav.Mesh // under the old rules; built when first needed
	costsVary           bool      // the level has areas or links
	crowd               *nav.Crowd
	triggers            triggers
	turns               turns
	thinking            thinking
	scratch             []*scratch
	events              []Event
}

// worldState is what changes in the world besides its things.
type worldState struct {
	Tick         int64     `json:"tick"`
	Start        int64     `json:"start"` // logs at tick 0
	Grown        int64     `json:"grown"`
	Spent        int64     `json:"spent"`
	Flees        int64     `json:"flees"`
	Knockouts    int64     `json:"knockouts"`        // of footmen
	LongestStall int64     `json:"longest_stall"`    // ticks
	WonAt        int64     `json:"won_at,omitempty"` // a tick
	Fences       []Fence   `json:"fences,omitempty"`
	Inventory    []Holding `json:"inventory,omitempty"`
	level.OldRules
}

// Step advances the world by one tick.
func (w *World) Step() {
	w.events = w.events[:0]
	w.state.Tick++
	w.regrowTrees()
	w.regrowItems()
	w.turns.pick(w)
	w.triggers.update(w)
	if w.setup.Parallel {
		w.thinkInParallel()
		w.move()
	} else {
		due := w.due(w.scratch[0], 0, len(w.units))
		w.think(due)
		w.move()
		w.settle(due)
	}
	w.noteStalls()
	w.noteWin()
}

func (w *World) think(units []*Unit) {
	if w.arena != nil {
		w.arena.think(w)
		return
	}
	for _, u := range units {
		if u.on {
			u.think()
		}
	}
}

func (w *World) move() {
	w.clearStumps()
	w.crowd.Step(TickSeconds)
}

func (w *World) settle(units []*Unit) {
	w.triggers.lookAhead(w)
	for _, u := range units {
		if u.on {
			u.settle()
		}
	}
}

func (w *World) noteStalls() {
	for _, s := range w.scratch {
		w.state.LongestStall, s.longestStall = max(w.state.LongestStall, s.longestStall), 0
	}
}

// Tick returns how many steps the world has taken.
func (w *World) Tick() int { return int(w.state.Tick) }

// Seconds returns the game time.
func (w *World) Seconds() float64 { return float64(w.state.Tick) / TicksPerSecond }

// Level returns the map that the world was made from. Do not change it.
func (w *World) Level() *level.Level { return w.setup.Level }

// Mesh returns the ground that footmen can walk on. A fence makes a new one.
func (w *World) Mesh() *nav.Mesh { return w.mesh }

// Units returns all units, switched on or not, in order of id: footmen from 1,
// then beasts, then guards.
func (w *World) Units() []*Unit { return w.units }

// Unit returns the unit with an id, or nil.
func (w *World) Unit(id int) *Unit {
	if id < 1 || id > len(w.units) {
		return nil
	}
	return w.units[id-1]
}

// Flees returns how often a footman has started to flee.
func (w *World) Flees() int { return int(w.state.Flees) }

// LongestStall returns the most seconds for which a unit that had somewhere to
// go has stayed within half a metre of one spot, without being cornered or
// waiting behind units that move.
func (w *World) LongestStall() float64 { return float64(w.state.LongestStall) / TicksPerSecond }

// snap returns the nearest point of the mesh.
func (w *World) snap(p nav.Vec) nav.Vec {
	if on, ok := w.mesh.Nearest(p); ok {
		return on
	}
	return p
}
