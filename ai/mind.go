package ai

import (
	"fmt"
	"slices"
)

// Mind is one agent's place in a [Brain]. Make one with [Brain.NewMind], and
// use it from one goroutine at a time. To copy one, marshal it.
//
// SetState, Swap, Reload and Stop may be called from an action, in the middle of
// a tick; they then happen when that tick ends. What an Enter or an Exit asks for
// meanwhile follows, up to 100 such requests. The rest are dropped, so that
// states that send the mind to one another cannot hang the game.
type Mind[A any] struct {
	brain *Brain[A]
	c     Context
	board *Board // the context has it too, if the brain has entries
}

// Tick runs the brain once, for a step of so many seconds, and returns the
// status of its root. A root that has finished starts afresh on the next tick.
func (m *Mind[A]) Tick(agent A, seconds float64) Status {
	c := &m.c
	if c.busy {
		panic("ai: a mind was ticked from inside its own tick")
	}
	if isFinite(seconds) {
		c.now += seconds
	}
	c.ticks++
	c.busy = true
	if x := c.extras; x != nil && (len(x.events.names)+len(x.raised.names) > 0 || x.unleft != nil) {
		m.leaveUnleft(agent)
		m.beginEvents(agent)
	}
	status := m.brain.root.Tick(agent, c)
	if c.extras != nil {
		c.catchUp()
	}
	c.busy = false
	return status
}

// mostChained bounds the requests that other requests may lead to.
const mostChained = 100

// catchUp does what actions have asked for, and what that leads them to ask.
func (c *Context) catchUp() {
	most := len(c.extras.deferred) + mostChained
	for i := 0; i < min(len(c.extras.deferred), most); i++ {
		c.extras.awaitTurn() // a request may change the mind's entries, claims or board
		c.extras.deferred[i]()
	}
	c.extras.deferred = nil
}

// between runs work now, or at the end of the tick that is under way.
func (m *Mind[A]) between(work func()) {
	c := &m.c
	if c.busy {
		c.needExtras().deferred = append(c.needExtras().deferred, work)
		return
	}
	c.busy = true
	work()
	if c.extras != nil {
		c.catchUp()
	}
	c.busy = false
}

// Stop interrupts all that is running, and gives up the mind's claims and its machines' history. The next tick starts afresh.
func (m *Mind[A]) Stop(agent A) {
	m.between(func() { m.stop(agent) })
}

func (m *Mind[A]) stop(agent A) {
	m.leaveUnleft(agent)
	for _, id := range slices.Backward(m.brain.histories) { // first, so that inner states are left before outer ones
		machine := m.brain.runners[id].(*machineRunner[A])
		machine.Interrupt(agent, &m.c)
		machine.forget(agent, &m.c)
	}
	m.brain.root.Interrupt(agent, &m.c)
	clear(m.c.statuses)
	m.c.releaseAll()
	m.c.doing, m.c.reason = NoNode, ""
}

// Swap stops the brain and takes up another, which must not be nil. The clock, the
// stream of chance, and blackboard entries of the same name and type carry over.
// To keep the work in progress too, use [Mind.Reload].
func (m *Mind[A]) Swap(agent A, brain *Brain[A]) {
	m.between(func() {
		m.stop(agent)
		c := brain.newContext()
		c.seed, c.ticks, c.now, c.source = m.c.seed, m.c.ticks, m.c.now, m.c.source
		for _, entry := range brain.board.entries {
			if same, ok := m.brain.board.Entry(entry.name); ok && same.Type() == entry.Type() {
				entry.carryOver(&c, *same.in(&m.c))
			}
		}
		if x := m.c.extras; x != nil {
			c.needExtras().events, c.needExtras().raised = x.events, x.raised
		}
		m.brain = brain
		m.become(c, nil)
	})
}

// become replaces all that the mind remembers. Its observer and its board stay, and so do the requests that wait.
func (m *Mind[A]) become(c Context, overrides []Override) {
	c.probe, c.busy = m.c.probe, m.c.busy
	if m.c.extras != nil && m.c.extras.deferred != nil {
		c.needExtras().deferred = m.c.extras.deferred
	}
	m.c.releaseAll()
	m.c = c
	m.c.join(m.board)
	m.c.setOverrides(overrides)
	m.c.notify(Swapped, 0)
}

// SetState leaves the current state of the root machine and enters the named
// one, whatever the transitions say. Naming the current state changes nothing.
func (m *Mind[A]) SetState(agent A, name string) error {
	machine, ok := m.brain.root.(*machineRunner[A])
	if !ok {
		return fmt.Errorf("cannot set the state %q: the brain is not a state machine", name)
	}
	index := slices.IndexFunc(machine.states, func(s stateRunner[A]) bool { return m.brain.outline[s.id].Name == name })
	if index < 0 {
		return fmt.Errorf("the machine has no state %q", name)
	}
	brain := m.brain
	m.between(func() {
		if m.brain == brain { // a swap that was asked for first has the last word
			m.leaveUnleft(agent)
			machine.jump(agent, &m.c, index)
		}
	})
	return nil
}

// State returns the name of the root machine's current state, or "" if the
// brain is not a machine or has not started.
func (m *Mind[A]) State() string {
	machine, ok := m.brain.root.(*machineRunner[A])
	if !ok || m.c.statuses[machine.id] != Running {
		return ""
	}
	return m.brain.outline[machine.states[*machine.current.Of(&m.c)].id].Name
}

// States returns the names of the states that the agent is in, in all its machines, outermost first.
func (m *Mind[A]) States() (names []string) {
	for id, info := range m.brain.outline {
		if info.Kind == KindState && m.c.statuses[id] == Running {
			names = append(names, info.Name)
		}
	}
	return names
}

// Brain returns the brain that the mind runs.
func (m *Mind[A]) Brain() *Brain[A] { return m.brain }

// Context returns the context that actions get, for reaching the agent's
// blackboard and clock between ticks.
func (m *Mind[A]) Context() *Context { return &m.c }

// Doing returns the action that ran last, or [NoNode].
func (m *Mind[A]) Doing() NodeID { return m.c.doing }

// Reason returns the reason that the last action gave for its status.
func (m *Mind[A]) Reason() string { return m.c.reason }
