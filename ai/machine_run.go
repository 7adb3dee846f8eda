package ai

type machineRunner[A any] struct {
	id      NodeID
	start   int
	any     []transitionRunner[A]
	states  []stateRunner[A]
	current Memory[uint64]
	since   Memory[float64]
}

// A stateRunner is Running for as long as it is the current state. How its body
// last ended is the body's own status.
type stateRunner[A any] struct {
	id   NodeID
	body Runner[A]
	next []transitionRunner[A]
	end  Status
}

type transitionRunner[A any] struct {
	id      NodeID
	to      int
	restart bool
	when    []*questionRunner[A]
}

func (m *machineRunner[A]) Enter(agent A, c *Context) {
	c.Progress().Start(m.id)
	m.enterState(agent, c, m.start)
}

func (m *machineRunner[A]) Tick(agent A, c *Context) Status {
	if c.statuses[m.id] != Running {
		m.Enter(agent, c)
	}
	outer := c.state
	c.state = m.view(c)
	current := int(*m.current.Of(c))
	taken := m.firstThatHolds(agent, c, m.any)
	if taken == nil {
		taken = m.firstThatHolds(agent, c, m.states[current].next)
	}
	if taken != nil && (taken.to != current || taken.restart) {
		c.notify(Taken, taken.id)
		m.leaveState(agent, c, taken.id)
		current = taken.to
		m.enterState(agent, c, current)
		c.state = stateView{since: c.now}
	}
	status := m.tickState(agent, c, &m.states[current])
	c.state = outer
	c.Progress().Report(m.id, status)
	return status
}

func (m *machineRunner[A]) Interrupt(agent A, c *Context) {
	if c.statuses[m.id] == Running {
		m.leaveState(agent, c, c.cause)
		c.Progress().Interrupted(m.id)
	}
}

func (m *machineRunner[A]) view(c *Context) stateView {
	view := stateView{since: *m.since.Of(c)}
	if state := &m.states[*m.current.Of(c)]; state.body != nil {
		view.outcome = c.statuses[state.id+1]
	}
	return view
}

func (m *machineRunner[A]) firstThatHolds(agent A, c *Context, transitions []transitionRunner[A]) *transitionRunner[A] {
next:
	for i := range transitions {
		t := &transitions[i]
		if c.overrides != nil && (c.overrides[t.id] == SwitchedOff || c.overrides[m.states[t.to].id] == SwitchedOff) {
			continue
		}
		for _, question := range t.when {
			if !question.ask(agent, c) {
				continue next
			}
		}
		return t
	}
	return nil
}

func (m *machineRunner[A]) tickState(agent A, c *Context, state *stateRunner[A]) Status {
	if state.body != nil {
		state.body.Tick(agent, c)
	}
	c.Progress().Report(state.id, Running)
	if !state.end.Finished() {
		return Running
	}
	m.leaveState(agent, c, state.id)
	return state.end
}

func (m *machineRunner[A]) enterState(agent A, c *Context, index int) {
	state := &m.states[index]
	*m.current.Of(c), *m.since.Of(c) = uint64(index), c.now
	c.Progress().Forget(state.id, c.outline[state.id].End)
	c.Progress().Start(state.id)
	if state.body != nil {
		state.body.Enter(agent, c)
	}
}

func (m *machineRunner[A]) leaveState(agent A, c *Context, cause NodeID) {
	state := &m.states[*m.current.Of(c)]
	outer := c.Progress().Blame(cause)
	if state.body != nil {
		state.body.Interrupt(agent, c)
	}
	c.Progress().Interrupted(state.id)
	c.Progress().Blame(outer)
}

// jump makes a state the current one without a transition.
func (m *machineRunner[A]) jump(agent A, c *Context, index int) {
	switch {
	case c.statuses[m.id] != Running:
		c.Progress().Start(m.id)
	case int(*m.current.Of(c)) == index:
		return
	default:
		m.leaveState(agent, c, NoNode)
	}
	m.enterState(agent, c, index)
}
