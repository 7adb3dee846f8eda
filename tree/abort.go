package tree

import "github.com/gatherer/gatherer/ai"

// watch is a condition that one flow above it can keep asking: while the flow
// runs a child to the right of the one that holds the condition. That is true
// of at most one flow at a time, which is then the nearest running one.
type watch[A any] struct {
	question *node[A]
	flow     *node[A]
	branch   int // the flow's child that holds the condition

	// Every tick reads these, so they are copied here.
	questionID, flowID ai.NodeID
	cursor             cursor
	settler            ai.Settler[A] // if it asks about events
}

// watches returns all that can ever be watched, in the tree order of the
// conditions. It marks those in the outline, with the flows whose aborts cause that.
func (c *compiler[A]) watches() (watches []watch[A]) {
	for _, question := range c.questions {
		var passed []*node[A] // the sequences and selectors that the watch has come up through
		for branch := question; branch.parent != nil && letsWatchesUp(branch.parent); branch = branch.parent {
			f := branch.parent
			if !takesAbort(f.kind) {
				continue
			}
			if own := passed == nil; branch.index+1 < len(f.children) && (!own || f.abort&Self != 0) {
				settler, _ := question.leaf.(ai.Settler[A])
				watches = append(watches, watch[A]{question, f, branch.index, question.id, f.id, f.cursor, settler})
				question.watched, c.Outline()[question.id].Watched = true, true
				c.markCauses(passed, f)
			}
			passed = append(passed, f)
			if f.abort&LowerPriority == 0 {
				break
			}
		}
	}
	return watches
}

// letsWatchesUp reports whether a node is a sequence, a selector, a decorator or a subtree.
func letsWatchesUp[A any](n *node[A]) bool {
	switch n.logic.(type) {
	case *parallel[A], *flow[A], *best[A], *plan[A]:
		return false
	}
	return true
}

// markCauses marks the flows whose aborts make a watch: those under the watcher, or else the watcher itself.
func (c *compiler[A]) markCauses(passed []*node[A], watcher *node[A]) {
	if passed == nil {
		c.Outline()[watcher.id].Watched = true
	}
	for _, f := range passed {
		c.Outline()[f.id].Watched = true
	}
}

// abort interrupts what a flow is running, and resumes at a question with its new answer.
func (r *runner[A]) abort(agent A, c *ai.Context, question *node[A], watcher *node[A], answer ai.Status) {
	p := c.Progress()
	p.Notify(ai.Aborted, question.id)
	r.wakeHandlers(c, watcher.children[watcher.cursor.at(c)])
	watcher.interruptChildren(agent, c, question.id)
	p.Forget(question.end, watcher.end)

	// Lead control back down to the question, where the answer waits for it.
	question.hold(c, answer)
	for n := question; n != watcher; n = n.parent {
		entered := n.parent != watcher
		if entered {
			p.Start(n.parent.id)
		}
		n.parent.leadTo(c, n.index, entered)
	}
}

// switchedOff reports whether an experiment has taken out the condition, or a node between it and the flow.
func (w *watch[A]) switchedOff(c *ai.Context) bool {
	for n := w.question; n != w.flow; n = n.parent {
		if n.switchedOff(c) {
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
