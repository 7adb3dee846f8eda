package brains

import (
	"context"

	bt "github.com/joeycumines/go-behaviortree"
	"github.com/looplab/fsm"
	"github.com/qmuntal/stateless"
)

func must(err error) {
	if err != nil {
		panic(err)
	}
}

func handWritten(agents []agent) func() {
	states := make([]state, len(agents))
	return func() {
		for i := range agents {
			a := &agents[i]
			a.clock++
			if next := a.next(states[i]); next != states[i] {
				if states[i] == fleeing {
					a.calm()
				}
				states[i] = next
				a.enter(next)
			}
			a.tick(states[i])
		}
	}
}

var stateNames = []string{"searching", "moving", "harvesting", "returning", "placing", "fleeing"}

func stateNamed(name string) state {
	switch name {
	case "moving":
		return moving
	case "harvesting":
		return harvesting
	case "returning":
		return returning
	case "placing":
		return placing
	case "fleeing":
		return fleeing
	}
	return searching
}

// Neither state machine library polls. They get the kindest use: each tick asks
// for the state, and an event is fired only when that must change.
func looplab(agents []agent) func() {
	machines := make([]*fsm.FSM, len(agents))
	for i := range machines {
		a := &agents[i]
		events := fsm.Events{{Name: "fleeing", Src: stateNames[:fleeing], Dst: "fleeing"}, {Name: "searching", Src: stateNames[placing:], Dst: "searching"}}
		for s := moving; s <= placing; s++ {
			events = append(events, fsm.EventDesc{Name: stateNames[s], Src: stateNames[s-1 : s], Dst: stateNames[s]})
		}
		machines[i] = fsm.NewFSM("searching", events, fsm.Callbacks{
			"enter_state":   func(_ context.Context, e *fsm.Event) { a.enter(stateNamed(e.Dst)) },
			"leave_fleeing": func(context.Context, *fsm.Event) { a.calm() },
		})
	}
	return func() {
		for i, machine := range machines {
			a := &agents[i]
			a.clock++
			now := stateNamed(machine.Current())
			next := a.next(now)
			if next != now {
				must(machine.Event(context.Background(), stateNames[next]))
			}
			a.tick(next)
		}
	}
}

func qmuntal(agents []agent) func() {
	machines := make([]*stateless.StateMachine, len(agents))
	for i := range machines {
		a, machine := &agents[i], stateless.NewStateMachineWithMode(searching, stateless.FiringImmediate)
		for s := searching; s <= placing; s++ {
			after := (s + 1) % fleeing
			machine.Configure(s).Permit(after, after).Permit(fleeing, fleeing).OnEntry(func(context.Context, ...any) error { a.enter(s); return nil })
		}
		machine.Configure(fleeing).Permit(searching, searching).
			OnEntry(func(context.Context, ...any) error { a.panic(); return nil }).
			OnExit(func(context.Context, ...any) error { a.calm(); return nil })
		machines[i] = machine
	}
	return func() {
		for i, machine := range machines {
			a := &agents[i]
			a.clock++
			now := machine.MustState().(state)
			next := a.next(now)
			if next != now {
				must(machine.Fire(next))
			}
			a.tick(next)
		}
	}
}

// go-behaviortree starts at the root on each tick and has no enter or exit, so
// the agent keeps its own place in the work.
func behaviortree(agents []agent) func() {
	roots := make([]bt.Node, len(agents))
	for i := range roots {
		a, at := &agents[i], searching
		leaf := func(tick func() bt.Status) bt.Node {
			return bt.New(func([]bt.Node) (bt.Status, error) { return tick(), nil })
		}
		job := func(s state, done func() bool) bt.Node {
			return leaf(func() bt.Status {
				if at > s {
					return bt.Success
				}
				if a.tick(s); !done() {
					return bt.Running
				}
				at = (s + 1) % fleeing
				a.enter(at)
				return bt.Success
			})
		}
		danger := leaf(func() bt.Status {
			if a.enemy() {
				return bt.Success
			}
			a.calm()
			return bt.Failure
		})
		run := leaf(func() bt.Status {
			if at = searching; !a.fleeing {
				a.panic()
			}
			a.step()
			return bt.Running
		})
		roots[i] = bt.New(bt.Selector, bt.New(bt.Sequence, danger, run), bt.New(bt.Sequence,
			job(searching, a.hasTarget), job(moving, a.arrived), job(harvesting, a.full), job(returning, a.arrived), job(placing, a.empty)))
	}
	return func() {
		for i, root := range roots {
			agents[i].clock++
			_, err := root.Tick()
			must(err)
		}
	}
}
