package ai

import (
	"fmt"
	"slices"
)

// Mind is one agent's place in a [Brain]. Make one with [Brain.NewMind].
//
// SetState, Swap and Stop may be called from an action, in the middle of a
// tick; they then happen when that tick ends.
type Mind[A any] struct {
	brain     *Brain[A]
	busy      bool
	deferred  []func()
	c         Context
	eventRoom [2][1]string // spares most minds an allocation at their first event
}

// Tick runs the brain once, for a step of so many seconds, and returns the
// status of its root. A root that has finished starts afresh on the next tick.
func (m *Mind[A]) Tick(agent A, seconds float64) Status {
	if m.busy {
		panic("ai: a mind was ticked from inside its own tick")
	}
	c := &m.c
	c.now += seconds
	c.ticks++
	if len(c.events)+len(c.raised) > 0 {
		c.events, c.raised = c.raised, c.events[:0]
	}
	m.busy = true
	status := m.brain.root.Tick(agent, c)
	m.release()
	return status
}

// release ends a stretch in which actions may run, and does what they asked for.
func (m *Mind[A]) release() {
	for i := 0; i < len(m.deferred); i++ {
		m.deferred[i]()
	}
	m.deferred, m.busy = nil, false
}

// between runs work now, or at the end of the tick that is under way.
func (m *Mind[A]) between(work func()) {
	m.deferred = append(m.deferred, work)
	if !m.busy {
		m.busy = true
		m.release()
	}
}

// Raise makes an event hold for exactly the agent's next tick.
func (m *Mind[A]) Raise(event string) {
	if !slices.Contains(m.c.raised, event) {
		m.c.raised = append(m.c.raised, event)
	}
}

// Stop interrupts all that is running. The next tick starts afresh.
func (m *Mind[A]) Stop(agent A) {
	m.between(func() { m.stop(agent) })
}

func (m *Mind[A]) stop(agent A) {
	m.brain.root.Interrupt(agent, &m.c)
	clear(m.c.statuses)
	m.c.doing, m.c.lastWhy = NoNode, ""
}

// Swap stops the brain and takes up another. The clock, the stream of chance,
// and blackboard entries of the same name and type carry over.
func (m *Mind[A]) Swap(agent A, brain *Brain[A]) {
	m.between(func() {
		m.stop(agent)
		old, values := m.brain, m.c.values
		m.adopt(brain)
		for _, entry := range brain.board.entries {
			if same, ok := old.board.Find(entry.name); ok {
				entry.Set(&m.c, values[same.index])
			}
		}
		m.c.notify(Swapped, 0)
	})
}

func (m *Mind[A]) adopt(brain *Brain[A]) {
	c := &m.c
	m.brain, c.outline = brain, brain.outline
	c.words, c.statuses = newMemory(len(brain.used), len(brain.outline))
	c.overrides, c.doing, c.lastWhy = nil, NoNode, ""
	c.values = make([]Value, len(brain.board.entries))
	for i, entry := range brain.board.entries {
		c.values[i] = entry.initial
	}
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

// Brain returns the brain that the mind runs.
func (m *Mind[A]) Brain() *Brain[A] { return m.brain }

// Context returns the context that actions get, for reaching the agent's
// blackboard and clock between ticks.
func (m *Mind[A]) Context() *Context { return &m.c }

// Doing returns the action that ran last, or [NoNode].
func (m *Mind[A]) Doing() NodeID { return m.c.doing }

// Reason returns the reason that the last action gave for its status.
func (m *Mind[A]) Reason() string { return m.c.lastWhy }
