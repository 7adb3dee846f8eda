package ai

import (
	"fmt"
	"slices"
)

// Observe tells an observer of every step from now on. Nil stops that.
func (m *Mind[A]) Observe(observer Observer) {
	m.c.observer, m.c.detail = observer, ""
}

// Status returns how a node stands in this mind.
func (m *Mind[A]) Status(id NodeID) Status { return m.c.statuses[id] }

// Ask returns the present answer of a question, with its explanation, and
// leaves the mind and its observer untouched. Any other node gives Idle.
func (m *Mind[A]) Ask(agent A, id NodeID) (Status, string) {
	question, ok := m.brain.runners[id].(*questionRunner[A])
	if !ok {
		return Idle, ""
	}
	var last lastEvent
	c := m.c
	c.observer, c.state = &last, m.viewFrom(id)
	return StatusOf(question.ask(agent, &c)), last.Reason
}

// viewFrom returns what a question would be told about its state in a tick.
func (m *Mind[A]) viewFrom(id NodeID) stateView {
	for ; id != NoNode; id = m.brain.outline[id].Parent {
		if machine, ok := m.brain.runners[id].(*machineRunner[A]); ok {
			return machine.view(&m.c)
		}
	}
	return stateView{}
}

type lastEvent Event

func (l *lastEvent) Observe(e Event) { *l = lastEvent(e) }

// Force starts or, with [Unforced], ends an experiment on one node. It is part
// of the mind: it is saved with it, and lasts until the brain is swapped.
func (m *Mind[A]) Force(id NodeID, override Override) error {
	if id < 0 || int(id) >= len(m.brain.outline) || override > SwitchedOff {
		return fmt.Errorf("the brain has no node %d to experiment on", id)
	}
	if _, ok := m.brain.runners[id].(*questionRunner[A]); !ok && (override == ForceTrue || override == ForceFalse) {
		return fmt.Errorf("%s is not a condition, so it has no answer to force", m.brain.outline[id].Title())
	}
	if m.c.overrides == nil {
		m.c.overrides = make([]Override, len(m.brain.outline))
	}
	m.c.overrides[id] = override
	if slices.Max(m.c.overrides) == Unforced {
		m.c.overrides = nil
	}
	return nil
}

// Forced returns the experiment that is under way on a node.
func (m *Mind[A]) Forced(id NodeID) Override { return m.c.Progress().Override(id) }
