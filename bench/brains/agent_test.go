package brains

// agent is a gatherer in a world of counters, so that the brain is what is timed.
// Every contender asks the same questions and calls the same steps.
type agent struct {
	clock, walk, carried, tree, stocked int32
	fleeing                             bool
}

const (
	capacity = 20
	walkTime = 40
)

func (a *agent) enemy() bool     { return a.clock%900 < 30 }
func (a *agent) hasTarget() bool { return a.tree > 0 }
func (a *agent) arrived() bool   { return a.walk >= walkTime }
func (a *agent) full() bool      { return a.carried >= capacity }
func (a *agent) empty() bool     { return a.carried == 0 }

func (a *agent) search()  { a.tree = capacity }
func (a *agent) setOff()  { a.walk = 0 }
func (a *agent) step()    { a.walk++ }
func (a *agent) chop()    { a.tree, a.carried = a.tree-1, a.carried+1 }
func (a *agent) putDown() { a.carried, a.stocked = a.carried-1, a.stocked+1 }
func (a *agent) panic()   { a.carried, a.tree, a.fleeing = 0, 0, true }
func (a *agent) calm()    { a.fleeing = false }

type state uint8

const (
	searching state = iota
	moving
	harvesting
	returning
	placing
	fleeing
)

// next is the transitions, for the contenders that must be told when to change.
func (a *agent) next(s state) state {
	switch {
	case a.enemy():
		return fleeing
	case s == searching && a.hasTarget(), s == moving && a.arrived(), s == harvesting && a.full(), s == returning && a.arrived():
		return s + 1
	case s == placing && a.empty(), s == fleeing:
		return searching
	}
	return s
}

func (a *agent) enter(s state) {
	switch s {
	case moving, returning:
		a.setOff()
	case fleeing:
		a.panic()
	}
}

func (a *agent) tick(s state) {
	switch s {
	case searching:
		a.search()
	case moving, returning, fleeing:
		a.step()
	case harvesting:
		a.chop()
	case placing:
		a.putDown()
	}
}
