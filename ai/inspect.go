package ai

import (
	"fmt"
	"slices"
)

// SetObserver tells an observer of every step from now on. Nil stops that.
func (m *Mind[A]) SetObserver(observer Observer) {
	m.c.changeProbe(func(p *probe) { p.observer = observer })
}

// SetAlarm is [Mind.SetObserver] for a whole crowd, and works beside it. An alarm costs little, since it is told only of swaps,
// transitions, the nodes that are true in a list, unless they just run on, and an abort just before those. Nil stops that.
func (m *Mind[A]) SetAlarm(alarm Observer, nodes []bool) {
	m.c.changeProbe(func(p *probe) { p.alarm, p.marked = alarm, nodes })
}

// Observer returns what [Mind.SetObserver] was last given.
func (m *Mind[A]) Observer() Observer {
	if m.c.probe == nil {
		return nil
	}
	return m.c.probe.observer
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
	change(c.probe)
	if !c.probe.listens() && c.probe.overrides == nil && !c.busy {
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

// Observed reports whether the mind has an observer or an alarm.
func (m *Mind[A]) Observed() bool { return m.c.probe != nil && m.c.probe.listens() }

func (m *Mind[A]) has(id NodeID) bool { return id >= 0 && int(id) < len(m.c.statuses) }

// Status returns how a node stands in this mind. [NoNode] is Idle.
func (m *Mind[A]) Status(id NodeID) Status {
	if !m.has(id) {
		return Idle
	}
	return m.c.statuses[id]
}

// Ask returns the present answer of a question, with its explanation, and
// leaves the mind and its observer untouched. Any other node gives Idle.
func (m *Mind[A]) Ask(agent A, id NodeID) (Status, string) {
	question, ok := m.brain.runners[id].(*questionRunner[A])
	if !ok {
		return Idle, ""
	}
	var last lastObservation
	return StatusOf(question.ask(agent, m.aside(id, &last))), last.Reason
}

// aside returns a copy of the context, in which a node can be asked unobserved.
func (m *Mind[A]) aside(id NodeID, observer Observer) *Context {
	c := m.c
	c.probe = &probe{audience: audience{observer: observer}}
	if m.c.probe != nil {
		c.probe.overrides = m.c.probe.overrides
	}
	// A question inside a machine is told of that machine's current state.
	for above := id; above != NoNode; above = m.brain.outline[above].Parent {
		if machine, ok := m.brain.runners[above].(*machineRunner[A]); ok {
			machine.showState(&c)
			break
		}
	}
	return &c
}

type lastObservation Observation

func (l *lastObservation) Observe(e Observation) { *l = lastObservation(e) }

// Override is an experiment on one node of one mind.
type Override uint8

// The experiments.
const (
	Unforced    Override = iota
	ForceTrue            // a question is true, whatever the world says
	ForceFalse           // a question is false
	SwitchedOff          // a branch, state or transition is passed over
)

// Force starts or, with [Unforced], ends an experiment on one node. It is part
// of the mind: it is saved with it, and lasts until the brain is swapped.
func (m *Mind[A]) Force(id NodeID, override Override) error {
	if !m.has(id) || override > SwitchedOff {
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
func (m *Mind[A]) Forced(id NodeID) Override {
	if !m.has(id) {
		return Unforced
	}
	return m.c.Progress().Override(id)
}

func (c *Context) switchedOff(id NodeID) bool { return c.Progress().Override(id) == SwitchedOff }
