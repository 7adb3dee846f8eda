package ai

type machineRunner[A any] struct {
	id      NodeID
	start   int
	any     []transitionRunner[A]
	states  []stateRunner[A]
	current Memory[uint32]
	since   Memory[float64]
}

// A stateRunner is Running for as long as it is the current state. How its body
// last ended is the body's own status.
type stateRunner[A any] struct {
	id, after NodeID // after is the first node that is not under it
	body      Runner[A]
	task      *taskRunner[A] // the body, if it is one: a call with no interface between
	next      []transitionRunner[A]
	end       Status
}

type transitionRunner[A any] struct {
	id      NodeID
	to      int
	restart bool
	when    []*questionRunner[A]
	// Most transitions ask one condition, which is then kept here too, a call nearer.
	only   Condition[A]
	onlyID NodeID
	wanted bool
}

func (m *machineRunner[A]) Enter(agent A, c *Context) {
	c.Progress().Start(m.id)
	m.enterState(agent, c, m.start)
}

func (m *machineRunner[A]) Tick(agent A, c *Context) Status {
	if c.statuses[m.id] != Running {
		m.Enter(agent, c)
	}
	since, outcome := c.since, c.outcome
	state := m.showState(c)
	var taken *transitionRunner[A]
asking:
	for _, transitions := range [...]*[]transitionRunner[A]{&m.any, &state.next} {
		for i := range *transitions {
			t := &(*transitions)[i]
			if c.node = t.onlyID; t.only != nil && c.probe == nil {
				if t.only.Holds(agent, c) != t.wanted {
					continue
				}
			} else if !m.holds(agent, c, t) {
				continue
			}
			taken = t
			break asking
		}
	}
	if taken != nil && (&m.states[taken.to] != state || taken.restart) {
		c.notify(Taken, taken.id)
		outer := c.Progress().Blame(taken.id)
		m.leaveState(agent, c)
		c.Progress().Blame(outer)
		m.enterState(agent, c, taken.to)
		state = m.showState(c)
	}
	if state.task != nil {
		state.task.Tick(agent, c)
	} else if state.body != nil {
		state.body.Tick(agent, c)
	}
	c.since, c.outcome = since, outcome
	if c.probe == nil && state.end == Idle {
		return Running
	}
	return m.conclude(agent, c, state)
}

// conclude is the rest of a tick, in a state that is an end or when someone is watching.
func (m *machineRunner[A]) conclude(agent A, c *Context, state *stateRunner[A]) Status {
	status := Running
	if c.Progress().Report(state.id, Running); state.end.Finished() {
		outer := c.Progress().Blame(state.id)
		m.leaveState(agent, c)
		c.Progress().Blame(outer)
		status = state.end
	}
	c.Progress().Report(m.id, status)
	return status
}

func (m *machineRunner[A]) Interrupt(agent A, c *Context) {
	if c.statuses[m.id] == Running {
		m.leaveState(agent, c)
		c.Progress().Interrupted(m.id)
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

func (m *machineRunner[A]) holds(agent A, c *Context, t *transitionRunner[A]) bool {
	if p := c.Progress(); p.Override(t.id) == SwitchedOff || p.Override(m.states[t.to].id) == SwitchedOff {
		return false
	}
	for _, question := range t.when {
		if !question.ask(agent, c) {
			return false
		}
	}
	return true
}

func (m *machineRunner[A]) enterState(agent A, c *Context, index int) {
	state := &m.states[index]
	*m.current.Of(c), *m.since.Of(c) = uint32(index), c.now
	c.Progress().Forget(state.id, state.after)
	c.Progress().Start(state.id)
	if state.body != nil {
		state.body.Enter(agent, c)
	}
}

func (m *machineRunner[A]) leaveState(agent A, c *Context) {
	state := &m.states[*m.current.Of(c)]
	if state.body != nil {
		state.body.Interrupt(agent, c)
	}
	c.Progress().Interrupted(state.id)
}

// jump makes a state the current one without a transition.
func (m *machineRunner[A]) jump(agent A, c *Context, index int) {
	switch {
	case c.statuses[m.id] != Running:
		c.Progress().Start(m.id)
	case int(*m.current.Of(c)) == index:
		return
	default:
		m.leaveState(agent, c)
	}
	m.enterState(agent, c, index)
}
