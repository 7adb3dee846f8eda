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
	id, after  NodeID // after is the first node that is not under it
	body       Runner[A]
	task       *taskRunner[A]       // the body, if it is one
	first, own *transitionRunner[A] // the first to ask, and the first of next
	next       []transitionRunner[A]
	end        Status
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

	following *transitionRunner[A] // in the same list
	fromAny   bool
}

// after returns the transition that is asked next in a state.
func (t *transitionRunner[A]) after(state *stateRunner[A]) *transitionRunner[A] {
	if t.following == nil && t.fromAny {
		return state.own
	}
	return t.following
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
	taken := state.first
	for ; taken != nil; taken = taken.after(state) {
		if c.node = taken.onlyID; taken.only != nil && c.probe == nil {
			if taken.only.Holds(agent, c) == taken.wanted {
				break
			}
		} else if m.holds(agent, c, taken) {
			break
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
	if task := state.task; task != nil && c.probe == nil && c.statuses[task.id] == Running {
		// The usual case of taskRunner.Tick, without the call.
		c.doing, c.node, c.reason = task.id, task.id, ""
		if status := task.action.Tick(agent, c); status != Running {
			task.conclude(agent, c, status)
		}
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
