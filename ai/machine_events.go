package ai

import "slices"

// takeWithEvents follows a transition, and then those that ask for events which the machine has not used yet.
func (m *machineRunner[A]) takeWithEvents(agent A, c *Context, t *transitionRunner[A]) (state *stateRunner[A]) {
	x := c.extras
	first := len(x.used) // those before are of the machines that this one is a hook of
	anyTransitions := m.any
	if t.listeners == nil && t.id < m.states[0].id { // an any-transition, which has beaten the others
		anyTransitions = nil
	}
	for t != nil {
		hides := t.listeners == nil && !t.restart && t.to == int(*m.current.Of(c))
		for _, l := range t.listeners {
			if c.unused(l, x.used[first:]) {
				x.used = append(x.used, l.Event(c))
			}
		}
		state = m.take(agent, c, t)
		if hides || state.end != Idle {
			break
		}
		t = firstListening(anyTransitions, agent, c, x.used[first:])
		if t == nil {
			t = firstListening(state.next, agent, c, x.used[first:])
		}
	}
	x.used = x.used[:first]
	return state
}

// firstListening is firstOpen among the transitions that ask for an unused event.
func firstListening[A any](list []transitionRunner[A], agent A, c *Context, used []string) *transitionRunner[A] {
	for i := range list {
		asks := slices.ContainsFunc(list[i].listeners, func(l Listener) bool { return c.unused(l, used) })
		if asks && firstOpen(list[i:i+1], agent, c) != nil {
			return &list[i]
		}
	}
	return nil
}
