package tree

import "github.com/gatherer/gatherer/ai"

// leadTo makes a running branch's next tick go to one of its children: after an
// abort, or in a mind that is restored to an edited brain.
func (n *node[A]) leadTo(c *ai.Context, child int, entered bool) {
	if entered {
		n.logic.start(c)
	}
	if n.cursor != (cursor{}) {
		n.cursor.moveTo(c, child)
	}
}

// resume implements [ai.Builder.OnResume]. The edit may have put a watched
// condition before the running child. An abort waits for a change of answer, so
// the condition is taken to have given the one that lets control pass.
func (n *node[A]) resume(c *ai.Context, child int, entered bool) {
	switch n.logic.(type) {
	case *best[A], *plan[A]: // they remember things by their children's places
		entered = true
	}
	n.leadTo(c, child, entered)
	if takesAbort(n.kind) {
		for _, passed := range n.children[:child] {
			passed.assume(c, n.goOn)
		}
	}
}

// assume gives the watched conditions under a node that has not run the answers
// with which it would have had a result.
func (n *node[A]) assume(c *ai.Context, result ai.Status) {
	if n.watched && c.Progress().Status(n.id) == ai.Idle {
		c.Progress().Set(n.id, result)
	}
	if n.kind == KindInvert {
		result = ai.StatusOf(result == ai.Failure)
	}
	for _, child := range n.children {
		child.assume(c, result)
		if takesAbort(n.kind) && result != n.goOn && c.Progress().Status(child.id) != n.goOn {
			return
		}
	}
}

// resume implements [ai.Builder.OnResume]. A handler that starts afresh must stay awake.
func (r *runner[A]) resume(c *ai.Context, child int, _ bool) {
	if child > 0 {
		c.Progress().Set(r.handlers[child-1].id, ai.Running)
	}
}
