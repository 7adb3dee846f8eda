package ai

import (
	"slices"
	"strconv"
)

// This file leaves what a restored or reloaded mind does not resume, so that it can clean up.

// abandoned returns the old nodes that were running, and are not now.
func (r *restorer) abandoned() (old []NodeID) {
	for id, status := range r.was {
		if now := r.old.partner[id]; status == Running && (now == NoNode || r.c.statuses[now] != Running) {
			old = append(old, NodeID(id))
		}
	}
	return old
}

// endedStates returns the old states that had been entered and not left, and that the new mind is no longer in.
func (r *restorer) endedStates() (ended []NodeID) {
	suspended := r.suspendedStates()
	for id, node := range r.old.nodes {
		old, now := NodeID(id), r.old.partner[id]
		wasIn := node.Kind == KindState && (r.was[old] == Running || slices.Contains(suspended, old))
		if wasIn && (now == NoNode || r.c.statuses[now] != Running && !r.isSuspended(now)) {
			ended = append(ended, old)
		}
	}
	return ended
}

// suspendedStates returns the old states that a history would have come back to.
func (r *restorer) suspendedStates() (states []NodeID) {
	for _, node := range r.saved.Nodes {
		children := r.old.children[node.Node]
		number, _ := strconv.Atoi(node.Memory["history"])
		if r.old.nodes[node.Node].Kind == KindMachine && number > 0 && number <= len(children) {
			states = append(states, children[number-1])
		}
	}
	return states
}

func (r *restorer) isSuspended(state NodeID) bool {
	machine := r.outline[state].Parent
	number := uint32(slices.Index(r.now.children[machine], state) + 1)
	return slices.ContainsFunc(r.fields[machine], func(f field) bool { return f.name == "history" && f.numbers(&r.c)[0] == number })
}

func (m *Mind[A]) exitState(agent A, state NodeID) {
	if onExit, ok := m.brain.runners[state].(*hook[A]); ok {
		onExit.fire(agent, &m.c, "its state was left")
	}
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
		m.exitState(agent, r.old.partner[old])
	}
}

// leaveByProxy has another node of the same action leave one that is gone, with the memory that was saved.
func (m *Mind[A]) leaveByProxy(agent A, r *restorer, old NodeID) {
	brain, id := m.brain.proxyFor(r.old.nodes[old])
	if id == NoNode {
		r.notef("%s could not be left, since the brain has no such action any more", r.old.title(old))
		return
	}
	c := m.c
	c.probe = nil
	c.allocate(brain.size, len(brain.outline))
	saved := r.saved.Nodes[slices.IndexFunc(r.saved.Nodes, func(n nodeState) bool { return n.Node == old })]
	for _, f := range brain.fields[id] {
		f.set(&c, saved.Memory[f.name])
	}
	brain.runners[id].(*taskRunner[A]).leave(agent, &c)
}

// proxyFor finds an action with the same parameters, or else a spare, or else one with others.
func (b *Brain[A]) proxyFor(gone savedNode) (*Brain[A], NodeID) {
	namesake := NoNode
	for id, info := range b.outline {
		if _, isTask := b.runners[NodeID(id)].(*taskRunner[A]); !isTask || info.Name != gone.Name {
			continue
		}
		if info.Detail == gone.Detail {
			return b, NodeID(id)
		}
		namesake = NodeID(id)
	}
	if b.spare == nil {
		return b, namesake
	}
	if task, ok := b.spare(gone.Name, gone.Detail); ok {
		if alone, err := NewBrain(task, &b.board); err == nil {
			return alone, 0
		}
	}
	return b, namesake
}
