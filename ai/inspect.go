package ai

import (
	"fmt"
	"slices"
)

// Observe tells an observer of every step from now on. Nil stops that.
func (m *Mind[A]) Observe(observer Observer) {
	m.c.changeProbe(func(p *probe) { p.observer = observer })
}

func (c *Context) setOverrides(overrides []Override) {
	if !slices.ContainsFunc(overrides, func(o Override) bool { return o != Unforced }) {
		overrides = nil
	}
	if overrides != nil || c.probe != nil {
		c.changeProbe(func(p *probe) { p.overrides = overrides })
	}
}

// changeProbe makes the probe if it is missing, and drops it if it has no more to do.
func (c *Context) changeProbe(change func(*probe)) {
	if c.probe == nil {
		c.probe = &probe{cause: NoNode}
	}
	if change(c.probe); c.probe.observer == nil && c.probe.overrides == nil && !c.busy {
		c.probe = nil
	}
}

func (c *Context) overrides() []Override {
	overrides := make([]Override, len(c.statuses))
	if c.probe != nil {
		copy(overrides, c.probe.overrides)
	}
	return overrides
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
	c.probe = &probe{observer: &last, overrides: c.overrides()}
	// A question inside a machine is told of that machine's current state.
	for above := id; above != NoNode; above = m.brain.outline[above].Parent {
		if machine, ok := m.brain.runners[above].(*machineRunner[A]); ok {
			machine.showState(&c)
			break
		}
	}
	return StatusOf(question.ask(agent, &c)), last.Reason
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
	overrides := m.c.overrides()
	overrides[id] = override
	m.c.setOverrides(overrides)
	return nil
}

// Forced returns the experiment that is under way on a node.
func (m *Mind[A]) Forced(id NodeID) Override { return m.c.Progress().Override(id) }
