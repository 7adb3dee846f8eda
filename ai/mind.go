package ai

import (
	"fmt"
	"slices"
)

// Mind is one agent's place in a [Brain]. Make one with [Brain.NewMind], and
// use it from one goroutine at a time. To copy one, marshal it.
//
// SetState, Swap and Stop may be called from an action, in the middle of a
// tick; they then happen when that tick ends.
type Mind[A any] struct {
	brain *Brain[A]
	c     Context
}

// Tick runs the brain once, for a step of so many seconds, and returns the
// status of its root. A root that has finished starts afresh on the next tick.
func (m *Mind[A]) Tick(agent A, seconds float64) Status {
	c := &m.c
	if c.busy {
		panic("ai: a mind was ticked from inside its own tick")
	}
	c.now += seconds
	c.ticks++
	if x := c.extras; x != nil && len(x.events)+len(x.raised) > 0 {
		x.events, x.raised = x.raised, x.events[:0]
	}
	c.busy = true
	var status Status
	if machine := m.brain.machine; machine != nil {
		status = machine.Tick(agent, c)
	} else {
		status = m.brain.root.Tick(agent, c)
	}
	if c.extras != nil {
		c.extras.catchUp()
	}
	c.busy = false
	return status
}

// catchUp does what actions have asked for, and what that leads them to ask.
func (x *extras) catchUp() {
	for i := 0; i < len(x.deferred); i++ {
		x.deferred[i]()
	}
	x.deferred = nil
}

// between runs work now, or at the end of the tick that is under way.
func (m *Mind[A]) between(work func()) {
	c := &m.c
	if c.busy {
		c.needExtras().deferred = append(c.needExtras().deferred, work)
		return
	}
	c.busy = true
	if work(); c.extras != nil {
		c.extras.catchUp()
	}
	c.busy = false
}

// Raise makes an event hold for exactly the agent's next tick.
func (m *Mind[A]) Raise(event string) {
	if x := m.c.needExtras(); !slices.Contains(x.raised, event) {
		x.raised = append(x.raised, event)
	}
}

// Stop interrupts all that is running. The next tick starts afresh.
func (m *Mind[A]) Stop(agent A) {
	m.between(func() { m.stop(agent) })
}

func (m *Mind[A]) stop(agent A) {
	m.brain.root.Interrupt(agent, &m.c)
	clear(m.c.statuses)
	m.c.doing, m.c.reason = NoNode, ""
}

// Swap stops the brain and takes up another, which must not be nil. The clock, the
// stream of chance, and blackboard entries of the same name and type carry over.
func (m *Mind[A]) Swap(agent A, brain *Brain[A]) {
	m.between(func() {
		m.stop(agent)
		old, values := m.brain, m.c.values()
		m.adopt(brain)
		for _, entry := range brain.board.entries {
			if same, ok := old.board.Entry(entry.name); ok {
				entry.Set(&m.c, values[same.index])
			}
		}
		m.c.notify(Swapped, 0)
	})
}

func (m *Mind[A]) adopt(brain *Brain[A]) {
	c := &m.c
	m.brain, c.doing, c.reason = brain, NoNode, ""
	c.allocate(len(brain.used), len(brain.outline))
	c.setOverrides(nil)
	if len(brain.board.entries)+len(c.values()) > 0 {
		c.resetBoard(brain.board.entries)
	}
}

// resetBoard gives the agent a new copy of a blackboard's initial values.
func (c *Context) resetBoard(entries []Entry) {
	x := c.needExtras()
	x.entries, x.values = entries, make([]Value, len(entries))
	for i, entry := range entries {
		x.values[i] = entry.initial
	}
}

func (c *Context) values() []Value {
	if c.extras == nil {
		return nil
	}
	return c.extras.values
}

// SetState leaves the current state of the root machine and enters the named
// one, whatever the transitions say. Naming the current state changes nothing.
func (m *Mind[A]) SetState(agent A, name string) error {
	machine := m.brain.machine
	if machine == nil {
		return fmt.Errorf("cannot set the state %q: the brain is not a state machine", name)
	}
	index := slices.IndexFunc(machine.states, func(s stateRunner[A]) bool { return m.brain.outline[s.id].Name == name })
	if index < 0 {
		return fmt.Errorf("the machine has no state %q", name)
	}
	brain := m.brain
	m.between(func() {
		if m.brain == brain { // a swap that was asked for first has the last word
			machine.jump(agent, &m.c, index)
		}
	})
	return nil
}

// State returns the name of the root machine's current state, or "" if the
// brain is not a machine or has not started.
func (m *Mind[A]) State() string {
	machine := m.brain.machine
	if machine == nil || m.c.statuses[machine.id] != Running {
		return ""
	}
	return m.brain.outline[machine.states[*machine.current.Of(&m.c)].id].Name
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
