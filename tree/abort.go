package tree

import (
	"math"

	"github.com/gatherer/gatherer/ai"
)

// watch is a condition that an abort can keep asking.
type watch[A any] struct {
	question *node[A]
	// flows are the sequences and selectors above it, nearest first, as far up
	// as its abort types reach.
	flows []reach[A]
}

// reach is a flow above a watched condition.
type reach[A any] struct {
	*flow[A]
	at ai.NodeID // its id, a load nearer
	// watchedAfter is the place of the child that holds the condition. When this is
	// the nearest running flow, the condition is watched while a later one runs.
	watchedAfter uint32
}

// watches returns, in tree order, the conditions that can ever be watched. It
// marks them in the outline, with the flows whose aborts cause that.
func (c *compiler[A]) watches() []watch[A] {
	var watches []watch[A]
	for _, question := range c.questions {
		w := watch[A]{question, reachOf(question)}
		causes := 0
		for i, r := range w.flows {
			if int64(r.watchedAfter) < int64(len(r.children)) {
				causes = max(i, 1)
			}
		}
		for _, r := range w.flows[:causes] {
			c.Outline()[r.id].Watched = true
		}
		if causes > 0 {
			c.Outline()[question.id].Watched = true
			watches = append(watches, w)
		}
	}
	return watches
}

func reachOf[A any](question *node[A]) []reach[A] {
	var flows []reach[A]
	for branch := question; branch.parent != nil; branch = branch.parent {
		switch above := branch.parent.logic.(type) {
		case *parallel[A]:
			return flows
		case *flow[A]:
			if !takesAbort(above.kind) {
				return flows
			}
			r := reach[A]{above, above.id, uint32(branch.index + 1)}
			if own := len(flows) == 0; own && above.abort&Self == 0 {
				r.watchedAfter = math.MaxUint32
			}
			flows = append(flows, r)
			if above.abort&LowerPriority == 0 {
				return flows
			}
		}
	}
	return flows
}

// checkWatches asks the watched conditions again, and aborts for each that has changed.
func (r *runner[A]) checkWatches(agent A, c *ai.Context) {
	p := c.Progress()
	for i := range r.watches {
		w := &r.watches[i]
		before := p.Status(w.question.id)
		if !before.Finished() {
			continue
		}
		for j := range w.flows {
			nearest := &w.flows[j]
			if p.Status(nearest.at) != ai.Running {
				continue
			}
			if *nearest.place.Of(c) > nearest.watchedAfter && (p.Quiet() || !switchedOff(c, w.question, nearest.node)) {
				if answer := w.question.leaf.Tick(agent, c); answer != before {
					r.abort(agent, c, w.question, nearest.flow, answer)
				}
			}
			break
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

// switchedOff reports whether an experiment has taken out n or a node between it and top.
func switchedOff[A any](c *ai.Context, n, top *node[A]) bool {
	for ; n != top; n = n.parent {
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
