package ai

import "slices"

// The reasons that hooks give.
const (
	stateEntered = "its state was entered"
	stateLeft    = "its state was left"
)

type machineRunner[A any] struct {
	id      NodeID
	start   int
	any     []transitionRunner[A]
	states  []stateRunner[A]
	current Memory[uint32]
	since   Memory[float64]
	history *Memory[uint32] // if it keeps one: the child that was interrupted, from 1
}

// A stateRunner is Running for as long as it is the current state. How its body
// last ended is the body's own status.
type stateRunner[A any] struct {
	id, after NodeID // after is the first node that is not under it
	body      Runner[A]
	next      []transitionRunner[A]
	end       Status

	onEnter, onExit *hook[A]
}

type transitionRunner[A any] struct {
	id, target NodeID
	to         int
	restart    bool
	guards     []guard[A]
	when       []*questionRunner[A]
	listeners  []Listener // the events that it asks for
}

// guard is a transition's question without the [Not] round it, which spares two calls.
type guard[A any] struct {
	condition Condition[A]
	id        NodeID
	negated   bool
}

func guardsOf[A any](questions []*questionRunner[A]) (guards []guard[A]) {
	for _, q := range questions {
		s, negated := q.condition.(*stack[A])
		if negated = negated && s.negate; negated {
			q = s.parts[0]
		}
		guards = append(guards, guard[A]{q.condition, q.id, negated})
	}
	return guards
}

func (m *machineRunner[A]) Enter(agent A, c *Context) {
	c.Progress().Start(m.id)
	if index := m.suspended(c); index >= 0 {
		*m.history.Of(c) = 0
		m.startState(c, index).enterBody(agent, c)
	} else {
		m.enterState(agent, c, m.start)
	}
}

// Tick takes the first transition that holds, and then runs the current state.
func (m *machineRunner[A]) Tick(agent A, c *Context) Status {
	if c.statuses[m.id] != Running {
		m.Enter(agent, c)
	}
	outerSince, outerOutcome := c.since, c.outcome // of the machine that this one may be in
	state := m.showState(c)

	t := firstOpen(m.any, agent, c)
	if t == nil {
		t = firstOpen(state.next, agent, c)
	}
	switch {
	case t == nil:
	case c.extras != nil && len(c.extras.events.names) > 0:
		state = m.takeWithEvents(agent, c, t)
	default:
		state = m.take(agent, c, t)
	}
	if state.body != nil {
		state.body.Tick(agent, c)
	}
	c.since, c.outcome = outerSince, outerOutcome
	if state.end == Idle && c.probe == nil {
		return Running
	}
	return m.report(agent, c, state)
}

// firstOpen returns the first transition whose guards all hold, or nil.
func firstOpen[A any](list []transitionRunner[A], agent A, c *Context) *transitionRunner[A] {
transitions:
	for i := range list {
		t := &list[i]
		if c.probe != nil {
			if t.isOpenProbed(agent, c) {
				return t
			}
			continue
		}
		for _, g := range t.guards {
			c.node = g.id
			if g.condition.Holds(agent, c) == g.negated {
				continue transitions
			}
		}
		return t
	}
	return nil
}

// isOpenProbed asks every node, since an observer or an experiment may know of it.
func (t *transitionRunner[A]) isOpenProbed(agent A, c *Context) bool {
	fails := func(question *questionRunner[A]) bool { return !question.ask(agent, c) }
	return !c.switchedOff(t.id) && !c.switchedOff(t.target) && !slices.ContainsFunc(t.when, fails)
}

// take follows a transition, and returns the state that the machine is in then.
func (m *machineRunner[A]) take(agent A, c *Context, t *transitionRunner[A]) *stateRunner[A] {
	if t.restart || t.to != int(*m.current.Of(c)) {
		c.notify(Taken, t.id)
		m.leaveStateFor(agent, c, t.id)
		m.enterState(agent, c, t.to)
	}
	return m.showState(c)
}

// report tells the observer how the machine stands, and ends it in a state that is an end.
func (m *machineRunner[A]) report(agent A, c *Context, state *stateRunner[A]) Status {
	c.Progress().Report(state.id, Running)
	status := Running
	if state.end != Idle {
		m.leaveStateFor(agent, c, state.id)
		status = state.end
	}
	c.Progress().Report(m.id, status)
	return status
}

func (m *machineRunner[A]) Interrupt(agent A, c *Context) {
	if c.statuses[m.id] != Running {
		return
	}
	if index := *m.current.Of(c); m.history != nil {
		*m.history.Of(c) = uint32(len(m.any)) + index + 1
		m.states[index].interruptBody(agent, c)
		c.Progress().Interrupted(m.states[index].id)
	} else {
		m.leaveState(agent, c)
	}
	c.Progress().Interrupted(m.id)
}

// suspended returns the index of the state that history would come back to, or -1.
func (m *machineRunner[A]) suspended(c *Context) int {
	if m.history == nil {
		return -1
	}
	return max(int(*m.history.Of(c))-len(m.any)-1, -1)
}

// forget leaves for good the state that history would come back to.
func (m *machineRunner[A]) forget(agent A, c *Context) {
	if index := m.suspended(c); index >= 0 {
		*m.history.Of(c) = 0
		m.states[index].onExit.fire(agent, c, stateLeft)
	}
}

// showState returns the current state, and tells the context what conditions may know of it.
func (m *machineRunner[A]) showState(c *Context) *stateRunner[A] {
	state := &m.states[*m.current.Of(c)]
	c.since, c.outcome = *m.since.Of(c), Idle
	if state.body != nil {
		c.outcome = c.statuses[state.id+1]
	}
	return state
}

func (m *machineRunner[A]) enterState(agent A, c *Context, index int) {
	state := m.startState(c, index)
	if state.onEnter != nil {
		state.onEnter.fire(agent, c, stateEntered)
	}
	state.enterBody(agent, c)
}

func (m *machineRunner[A]) startState(c *Context, index int) *stateRunner[A] {
	state := &m.states[index]
	*m.current.Of(c), *m.since.Of(c) = uint32(index), c.now
	c.Progress().Forget(state.id, state.after)
	c.Progress().Start(state.id)
	return state
}

func (s *stateRunner[A]) enterBody(agent A, c *Context) {
	if s.body != nil {
		s.body.Enter(agent, c)
	}
}

func (s *stateRunner[A]) interruptBody(agent A, c *Context) {
	if s.body != nil {
		s.body.Interrupt(agent, c)
	}
}

func (m *machineRunner[A]) leaveState(agent A, c *Context) {
	state := &m.states[*m.current.Of(c)]
	state.interruptBody(agent, c)
	if state.onExit != nil {
		state.onExit.fire(agent, c, stateLeft)
	}
	c.Progress().Interrupted(state.id)
}

// leaveStateFor leaves the state, and tells the observer which node is the cause.
func (m *machineRunner[A]) leaveStateFor(agent A, c *Context, cause NodeID) {
	outer := c.Progress().Blame(cause)
	m.leaveState(agent, c)
	c.Progress().Blame(outer)
}

// resume makes a child the current state of a mind that is restored to an edited brain.
func (m *machineRunner[A]) resume(c *Context, child int, entered bool) {
	index := max(child-len(m.any), 0)
	id := m.states[index].id
	if entered || c.statuses[id] != Running {
		*m.since.Of(c) = c.now
	}
	*m.current.Of(c), c.statuses[id] = uint32(index), Running
	if m.history != nil {
		*m.history.Of(c) = 0
	}
}

// jump makes a state the current one without a transition.
func (m *machineRunner[A]) jump(agent A, c *Context, index int) {
	switch {
	case c.statuses[m.id] != Running:
		m.forget(agent, c)
		c.Progress().Start(m.id)
	case int(*m.current.Of(c)) == index:
		return
	default:
		m.leaveState(agent, c)
	}
	m.enterState(agent, c, index)
}
