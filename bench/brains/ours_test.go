package brains

import (
	"github.com/gatherer/gatherer/ai"
	"github.com/gatherer/gatherer/tree"
)

type (
	search  struct{}
	walk    struct{}
	harvest struct{}
	place   struct{}
	flee    struct{}

	enemy     struct{}
	hasTarget struct{}
	arrived   struct{}
	full      struct{}
	empty     struct{}
)

func until(done bool) ai.Status {
	if done {
		return ai.Success
	}
	return ai.Running
}

func (search) Tick(a *agent, _ *ai.Context) ai.Status  { a.search(); return ai.Success }
func (walk) Enter(a *agent, _ *ai.Context)             { a.setOff() }
func (walk) Tick(a *agent, _ *ai.Context) ai.Status    { a.step(); return until(a.arrived()) }
func (harvest) Tick(a *agent, _ *ai.Context) ai.Status { a.chop(); return until(a.full()) }
func (place) Tick(a *agent, _ *ai.Context) ai.Status   { a.putDown(); return until(a.empty()) }
func (flee) Enter(a *agent, _ *ai.Context)             { a.panic() }
func (flee) Tick(a *agent, _ *ai.Context) ai.Status    { a.step(); return ai.Running }
func (flee) Exit(a *agent, _ *ai.Context)              { a.calm() }

func (enemy) Holds(a *agent, _ *ai.Context) bool     { return a.enemy() }
func (hasTarget) Holds(a *agent, _ *ai.Context) bool { return a.hasTarget() }
func (arrived) Holds(a *agent, _ *ai.Context) bool   { return a.arrived() }
func (full) Holds(a *agent, _ *ai.Context) bool      { return a.full() }
func (empty) Holds(a *agent, _ *ai.Context) bool     { return a.empty() }

func ourMachine(agents []agent) func() {
	m := ai.NewMachine[*agent]()
	m.AddState("search", ai.Do(search{}))
	m.AddState("move", ai.Do(walk{}))
	m.AddState("harvest", ai.Do(harvest{}))
	m.AddState("return", ai.Do(walk{}))
	m.AddState("place", ai.Do(place{}))
	m.AddState("flee", ai.Do(flee{}))
	m.AddAnyTransition("flee", ai.If(enemy{}))
	m.AddTransition("search", "move", ai.If(hasTarget{}))
	m.AddTransition("move", "harvest", ai.If(arrived{}))
	m.AddTransition("harvest", "return", ai.If(full{}))
	m.AddTransition("return", "place", ai.If(arrived{}))
	m.AddTransition("place", "search", ai.If(empty{}))
	m.AddTransition("flee", "search")
	return minds(m, agents)
}

func ourTree(agents []agent) func() {
	return minds(tree.Selector(
		tree.Sequence(ai.If(enemy{}), ai.Do(flee{})).Abort(tree.Both),
		tree.Sequence(ai.Do(search{}), ai.Do(walk{}), ai.Do(harvest{}), ai.Do(walk{}), ai.Do(place{})),
	), agents)
}

func minds(root ai.Node[*agent], agents []agent) func() {
	brain, err := ai.NewBrain(root, nil)
	if err != nil {
		panic(err)
	}
	minds := make([]*ai.Mind[*agent], len(agents))
	for i := range minds {
		minds[i] = brain.NewMind(uint64(i))
	}
	return func() {
		for i, mind := range minds {
			agents[i].clock++
			mind.Tick(&agents[i], 1.0/60)
		}
	}
}

// bareCalls is no engine at all: only the three calls through interfaces that
// any machine which is built at run time must make. It shows what those cost.
func bareCalls(agents []agent) func() {
	var danger ai.Condition[*agent] = enemy{}
	leave := []ai.Condition[*agent]{hasTarget{}, arrived{}, full{}, arrived{}, empty{}, empty{}}
	do := []ai.Action[*agent]{search{}, walk{}, harvest{}, walk{}, place{}, flee{}}
	guards := []ai.Condition[*agent]{danger, danger, danger, danger, danger, danger}
	states := make([]state, len(agents))
	return func() {
		for i, s := range states {
			a, next := &agents[i], s
			if a.clock++; guards[s].Holds(a, nil) {
				next = fleeing
			} else if leave[s].Holds(a, nil) {
				next = min(s+1, fleeing) % fleeing
			}
			if next != s {
				states[i] = next
				a.enter(next)
			}
			do[next].Tick(a, nil)
		}
	}
}
