package ai

import "slices"

// resume finds the way down to what was running, in a brain that has been edited.
func (r *restorer) resume() {
	var lost []NodeID
	for id, status := range r.was {
		if old := NodeID(id); status == Running && r.runningChildren(old) == 0 {
			resumed := r.resumeIn(r.old.partner[old])
			if !resumed {
				lost = append(lost, old)
			}
		}
	}
	for _, old := range lost {
		r.restartAbove(old)
	}
}

// resumeIn makes a node run on, if it can.
func (r *restorer) resumeIn(id NodeID) bool {
	path, open := r.pathTo(id)
	if !open || !r.canResume(id) {
		return false
	}
	r.c.statuses[id] = Running
	r.follow(path)
	return true
}

// restartAbove has the nearest survivor above an old node, or that node itself, start afresh.
func (r *restorer) restartAbove(old NodeID) {
	for ; old != NoNode; old = r.old.nodes[old].Parent {
		id := r.old.partner[old]
		if id != NoNode && r.c.statuses[id] == Running {
			return // it has other children to go on with
		}
		if path, open := r.pathTo(id); open {
			r.c.Progress().Forget(id, r.outline[id].End)
			r.follow(path)
			r.notef("%s starts afresh", r.outline[id].Title())
			return
		}
	}
	r.notef("the brain starts afresh")
}

// pathTo returns a node and those above it whose parents must lead down to them,
// and whether they all can.
func (r *restorer) pathTo(id NodeID) (path []NodeID, open bool) {
	if id == NoNode {
		return nil, false
	}
	for parent := r.outline[id].Parent; parent != NoNode; id, parent = parent, r.outline[parent].Parent {
		switch {
		case r.wasRunning(id) && r.stayed(r.now.partner[id]) && !r.wasRunning(parent):
			return path, true // as a handler does, it has outlasted its parent
		case !r.canResume(parent):
			return nil, false
		case r.c.statuses[parent] == Running:
			return append(path, id), r.runsSeveral(r.outline[parent].Kind)
		}
		path = append(path, id)
	}
	return path, true
}

func (r *restorer) follow(path []NodeID) {
	for _, id := range path {
		parent := r.outline[id].Parent
		entered := !r.wasRunning(parent) && r.c.statuses[parent] != Running
		if entered { // how its other children ended belongs to an earlier run
			r.c.Progress().Forget(parent, id)
			r.c.Progress().Forget(r.outline[id].End, r.outline[parent].End)
		}
		r.c.statuses[parent] = Running
		if resume := r.resumers[parent]; resume != nil {
			resume(&r.c, slices.Index(r.now.children[parent], id), entered)
		}
	}
}

// canResume reports whether a node knows how to, or else is running with the children that it had.
func (r *restorer) canResume(id NodeID) bool {
	samePlace := func(old, now NodeID) bool { return r.old.partner[old] == now }
	return r.resumers[id] != nil || r.wasRunning(id) && slices.EqualFunc(r.old.children[r.now.partner[id]], r.now.children[id], samePlace)
}

func (r *restorer) wasRunning(id NodeID) bool {
	old := r.now.partner[id]
	return old != NoNode && r.was[old] == Running
}

// runsSeveral reports whether the save shows that a kind of node can run several children at once.
func (r *restorer) runsSeveral(kind Kind) bool {
	for old, node := range r.old.nodes {
		if node.Kind == kind && r.runningChildren(NodeID(old)) > 1 {
			return true
		}
	}
	return false
}

func (r *restorer) runningChildren(old NodeID) (count int) {
	for _, child := range r.old.children[old] {
		if r.was[child] == Running {
			count++
		}
	}
	return count
}
