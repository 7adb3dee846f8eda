package tree

import "github.com/gatherer/gatherer/ai"

// watch is a condition that one flow above it can keep asking: while the flow
// runs a child to the right of the one that holds the condition. That is true
// of at most one flow at a time, which is then the nearest running one.
type watch[A any] struct {
	question *node[A]
	flow     *flow[A]
	branch   uint32 // the flow's place while it runs the child that holds the condition

	// Every tick reads these, so they are copied here.
	questionID, flowID ai.NodeID
	place              ai.Memory[uint32]
}

// watches returns all that can ever be watched, in the tree order of the
// conditions. It marks those in the outline, with the flows whose aborts cause that.
func (c *compiler[A]) watches() (watches []watch[A]) {
	for _, question := range c.questions {
		var passed []*flow[A] // the sequences and selectors that the watch has come up through
		for branch := question; branch.parent != nil && letsWatchesUp(branch.parent); branch = branch.parent {
			f, ok := branch.parent.logic.(*flow[A])
			if !ok {
				continue
			}
			if own := passed == nil; branch.index+1 < len(f.children) && (!own || f.abort&Self != 0) {
				watches = append(watches, watch[A]{question, f, uint32(branch.index + 1), question.id, f.id, f.place})
				c.Outline()[question.id].Watched = true
				c.markCauses(passed, f)
			}
			if passed = append(passed, f); f.abort&LowerPriority == 0 {
				break
			}
		}
	}
	return watches
}

// letsWatchesUp reports whether a node is a sequence, a selector, a decorator or a subtree.
func letsWatchesUp[A any](n *node[A]) bool {
	switch n.logic.(type) {
	case *parallel[A]:
		return false
	case *flow[A]:
		return takesAbort(n.kind)
	}
	return true
}

// markCauses marks the flows whose aborts make a watch: those under the watcher, or else the watcher itself.
func (c *compiler[A]) markCauses(passed []*flow[A], watcher *flow[A]) {
	if passed == nil {
		c.Outline()[watcher.id].Watched = true
	}
	for _, f := range passed {
		c.Outline()[f.id].Watched = true
	}
}

// checkWatches asks the watched conditions again, and aborts for each that has changed.
func (r *runner[A]) checkWatches(agent A, c *ai.Context) {
	p := c.Progress()
	for i := range r.watches {
		w := &r.watches[i]
		if *w.place.Of(c) <= w.branch || p.Status(w.flowID) != ai.Running {
			continue
		}
		if before := p.Status(w.questionID); before.Finished() && (p.Quiet() || !w.switchedOff(c)) {
			if answer := w.question.leaf.Tick(agent, c); answer != before {
				r.abort(agent, c, w.question, w.flow, answer)
			}
		}
	}
}

// abort interrupts what a flow is running, and resumes at a question with its new answer.
func (r *runner[A]) abort(agent A, c *ai.Context, question *node[A], watcher *flow[A], answer ai.Status) {
	p := c.Progress()
	p.Notify(ai.Aborted, question.id)
	r.wakeHandlers(c, watcher.children[watcher.running(c)])
	watcher.interruptChildren(agent, c, question.id)
	p.Forget(question.end, watcher.end)

	// Lead control back down to the question, where the answer waits for it.
	question.hold(c, answer)
	for n := question; n != watcher.node; n = n.parent {
		if n.parent != watcher.node {
			p.Start(n.parent.id)
			n.parent.logic.start(c)
		}
		if f, ok := n.parent.logic.(*flow[A]); ok {
			f.resumeAt(c, n.index)
		}
	}
}

// switchedOff reports whether an experiment has taken out the condition, or a node between it and the flow.
func (w *watch[A]) switchedOff(c *ai.Context) bool {
	for n := w.question; n != w.flow.node; n = n.parent {
		if c.Progress().Override(n.id) == ai.SwitchedOff {
			return true
		}
	}
	return false
}

// wakeHandlers starts the handlers of the running nodes in a branch that is
// about to be interrupted.
func (r *runner[A]) wakeHandlers(c *ai.Context, branch *node[A]) {
	p := c.Progress()
	for _, h := range r.handlers {
		for _, id := range h.of {
			if branch.id <= id && id < branch.end && p.Status(id) == ai.Running && p.Status(h.id) != ai.Running {
				p.Start(h.id)
			}
		}
	}
}
