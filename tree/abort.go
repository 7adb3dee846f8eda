package tree

import "github.com/gatherer/gatherer/ai"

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
	branch *node[A] // the flow's child that holds the condition
	allows bool     // whether the condition is watched when this is the nearest running flow
}

// watches returns, in tree order, the conditions that can ever be watched. It
// marks them in the outline, with the flows whose aborts cause that.
func (c *compiler[A]) watches() []watch[A] {
	var watches []watch[A]
	for _, question := range c.questions {
		w := watch[A]{question, reachOf(question)}
		causes := 0
		for i, r := range w.flows {
			if r.allows && r.branch.index < len(r.children)-1 {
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
			own := len(flows) == 0
			flows = append(flows, reach[A]{above, branch, !own || above.abort&Self != 0})
			if above.abort&LowerPriority == 0 {
				return flows
			}
		}
	}
	return flows
}

// watcher returns the flow on whose behalf the condition is watched now, if any.
func (w *watch[A]) watcher(c *ai.Context) *reach[A] {
	for i := range w.flows {
		if r := &w.flows[i]; c.Progress().Status(r.id) == ai.Running {
			if r.allows && r.running(c) > r.branch.index {
				return r
			}
			return nil
		}
	}
	return nil
}

// check asks a condition again if it is watched, and aborts if it has changed.
func (r *runner[A]) check(agent A, c *ai.Context, w *watch[A]) {
	p, question := c.Progress(), w.question
	before := p.Status(question.id)
	if !before.Finished() {
		return
	}
	watcher := w.watcher(c)
	if watcher == nil || switchedOff(c, question, watcher.node) {
		return
	}
	answer := question.leaf.Tick(agent, c)
	if answer == before {
		return
	}
	p.Notify(ai.Aborted, question.id)
	r.wakeHandlers(c, watcher.children[watcher.running(c)])
	watcher.interruptChildren(agent, c, question.id)
	p.Forget(question.end, watcher.end)

	// Lead control back down to the question, where the answer waits for it.
	*question.answer.Of(c) = answer == ai.Success
	p.Set(question.id, ai.Running)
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
