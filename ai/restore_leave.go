package ai

import (
	"slices"
	"strconv"
)

// This file leaves what a restored or reloaded mind does not resume, so that it can clean up, and enters its new states.

// abandoned returns the old nodes that were running, and are not now.
func (r *restorer) abandoned() (old []NodeID) {
	for id := range NodeID(len(r.was)) {
		if r.isAbandoned(id) {
			old = append(old, id)
		}
	}
	return old
}

func (r *restorer) isAbandoned(old NodeID) bool {
	now := r.old.partner[old]
	return r.was[old] == Running && (now == NoNode || r.c.statuses[now] != Running)
}

// endedStates returns the old states that had been entered and not left, and that the new mind is no longer in.
func (r *restorer) endedStates() []NodeID {
	return slices.DeleteFunc(r.enteredStates(), func(old NodeID) bool {
		now := r.old.partner[old]
		return now != NoNode && (r.c.statuses[now] == Running || r.isSuspended(now))
	})
}

// enteredStates returns the old states that were running, or that a history would have come back to, outermost first.
func (r *restorer) enteredStates() (states []NodeID) {
	for _, node := range r.saved.Nodes {
		children := r.old.children[node.Node]
		number, _ := strconv.Atoi(node.Memory["history"])
		switch kind := r.old.nodes[node.Node].Kind; {
		case kind == KindState && node.Status == Running:
			states = append(states, node.Node)
		case kind == KindMachine && number > 0 && number <= len(children):
			states = append(states, children[number-1])
		}
	}
	slices.Sort(states)
	return slices.Compact(states)
}

func (r *restorer) isSuspended(state NodeID) bool {
	machine := r.outline[state].Parent
	number := uint32(slices.Index(r.now.children[machine], state) + 1)
	return slices.ContainsFunc(r.fields[machine], func(f field) bool { return f.name == "history" && f.numbers(&r.c)[0] == number })
}

// hookOf returns a state's on-enter or on-exit, or [NoNode].
func (e edition) hookOf(state NodeID, kind Kind) NodeID {
	for _, child := range e.children[state] {
		if e.nodes[child].Kind == kind {
			return child
		}
	}
	return NoNode
}

func (m *Mind[A]) fire(agent A, id NodeID, reason string) {
	if h, ok := m.brain.runners[id].(*hook[A]); ok {
		h.fire(agent, &m.c, reason)
	}
}

// enterNewStates runs the on-enter of each state that an edit has put round what is running.
func (m *Mind[A]) enterNewStates(agent A, r *restorer) {
	if r.same {
		return
	}
	entered := r.enteredStates()
	for id, node := range r.now.nodes {
		if node.Kind == KindState && m.c.statuses[id] == Running && !slices.Contains(entered, r.now.partner[id]) {
			m.fire(agent, r.now.hookOf(NodeID(id), KindOnEnter), stateEntered)
		}
	}
}

// exitByProxy runs a saved state's on-exit: its own, or one that is just like it, or else its one action.
func (m *Mind[A]) exitByProxy(agent A, r *restorer, state NodeID) {
	old := r.old.hookOf(state, KindOnExit)
	if old == NoNode {
		return
	}
	id := r.old.partner[old]
	if id == NoNode {
		id = NodeID(slices.Index(r.now.contents, r.old.contents[old]))
	}
	if id != NoNode {
		m.fire(agent, id, stateLeft)
		return
	}
	for _, body := range r.old.children[old] {
		brain, id, exact := m.brain.proxyFor(r.old.nodes[body])
		if !exact || r.old.nodes[body].Kind != KindAction {
			r.notef("the on-exit of %s could not run, since the brain has none like it any more", r.old.title(state))
			return
		}
		c, task := m.standIn(brain), brain.runners[id].(*taskRunner[A])
		task.Tick(agent, c)
		task.Interrupt(agent, c)
	}
}

// standIn returns a context in which a node of a brain can run, with this mind's blackboard and none of its memory.
func (m *Mind[A]) standIn(brain *Brain[A]) *Context {
	c := m.c
	c.probe = nil
	c.allocate(brain.size, len(brain.outline))
	return &c
}

func (m *Mind[A]) leaveUnleft(agent A) {
	if x := m.c.extras; x != nil && x.unleft != nil {
		r := x.unleft
		x.unleft = nil
		m.leaveAbandoned(agent, r)
	}
}

// leaveAbandoned is for a mind that has become what a restorer made, and has no runners of the saved brain.
func (m *Mind[A]) leaveAbandoned(agent A, r *restorer) {
	for _, old := range r.abandoned() {
		if task, ok := m.brain.runners[r.old.partner[old]].(*taskRunner[A]); ok {
			task.leave(agent, &m.c)
		} else if r.old.nodes[old].Kind == KindAction {
			m.leaveByProxy(agent, r, old)
		}
	}
	for _, old := range slices.Backward(r.endedStates()) {
		m.exitByProxy(agent, r, old)
	}
	m.enterNewStates(agent, r)
}

// leaveByProxy has another node of the same action leave one that is gone, with the memory that was saved.
func (m *Mind[A]) leaveByProxy(agent A, r *restorer, old NodeID) {
	brain, id, _ := m.brain.proxyFor(r.old.nodes[old])
	if id == NoNode {
		r.notef("%s could not be left, since the brain has no such action any more", r.old.title(old))
		return
	}
	c := m.standIn(brain)
	saved := r.saved.Nodes[slices.IndexFunc(r.saved.Nodes, func(n nodeState) bool { return n.Node == old })]
	for _, f := range brain.fields[id] {
		f.set(c, saved.Memory[f.name])
	}
	brain.runners[id].(*taskRunner[A]).leave(agent, c)
}

// proxyFor finds an action with the same parameters, or else a spare, or else one with others.
func (b *Brain[A]) proxyFor(gone savedNode) (in *Brain[A], proxy NodeID, exact bool) {
	namesake := NoNode
	for id, info := range b.outline {
		if _, isTask := b.runners[NodeID(id)].(*taskRunner[A]); !isTask || info.Name != gone.Name {
			continue
		}
		if info.Detail == gone.Detail {
			return b, NodeID(id), true
		}
		namesake = NodeID(id)
	}
	if b.spare == nil {
		return b, namesake, false
	}
	if task, ok := b.spare(gone.Name, gone.Detail); ok {
		if alone, err := NewBrain(task, &b.board); err == nil {
			return alone, 0, true
		}
	}
	return b, namesake, false
}
