package game

// World is one running game. Make one with [New]. The slices that its methods
// return are its own: read them, and do not keep them past the next change.
type World struct {
	Surroundings
	roster
	story

	setup    Setup
	rules    rules
	limits   limits
	turns    turns
	thinking thinking
	beasts   beasts
	events   []Event
}

// Step advances the world by one tick. It is the same for any rules, size and number of cores.
func (w *World) Step() {
	w.events = w.events[:0]
	w.state.Tick++
	w.sources.regrow(w)
	w.items.regrow(w.state.Tick, w.level.Regrow)
	w.turns.pick(w)
	w.rules.beginTick(w)

	w.thinking.think(w)
	w.thinking.carryOut(w)

	clearStumps(w)
	w.crowd.Step(TickSeconds)
	w.rules.endTick(w)
}

// Units returns all units, switched on or not, in order of id: footmen from 1,
// then beasts, then guards.
func (w *World) Units() []*Unit { return w.units }

// Unit returns the unit with an id, or nil.
func (w *World) Unit(id int) *Unit { return byID(w.units, id) }

// Think returns how many times a second each unit thinks.
func (w *World) Think() int { return int(w.turns.rate) }

// byID returns the thing with a number from 1, or nil.
func byID[T any](all []*T, id int) *T {
	if id < 1 || id > len(all) {
		return nil
	}
	return all[id-1]
}
