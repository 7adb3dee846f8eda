package tree

import "github.com/gatherer/gatherer/ai"

// node is one compiled node of a tree: a leaf, or logic over children.
type node[A any] struct {
	id, end  ai.NodeID
	kind     ai.Kind
	parent   *node[A]
	index    int // among its parent's children
	children []*node[A]
	cursor   cursor // if it runs one of several children at a time
	logic    logic[A]
	relay    relay[A] // the same, if it is one

	// Of a sequence or a selector.
	goOn  ai.Status // the result of a child after which it runs the next
	abort AbortType

	// Of a leaf.
	leaf              ai.Runner[A]
	question, watched bool
	held              ai.Memory[ai.Status] // see hold
}

// logic is what a branch does with its children.
type logic[A any] interface {
	// start resets what the branch remembers, as control enters it.
	start(c *ai.Context)
	// tick runs it. It gets and gives back how many more leaves may start.
	tick(agent A, c *ai.Context, budget int) (ai.Status, int)
}

// tick runs a leaf, or the logic of a branch.
func (n *node[A]) tick(agent A, c *ai.Context, budget int) (ai.Status, int) {
	p := c.Progress()
	running := p.Status(n.id) == ai.Running
	switch {
	case n.switchedOff(c):
		return n.passOver(agent, c), budget
	case n.leaf == nil:
		if !running {
			n.enter(c)
		}
		status, budget := n.logic.tick(agent, c, budget)
		p.Report(n.id, status)
		return status, budget
	case running && n.question:
		return n.release(c), budget
	case running:
		return n.leaf.Tick(agent, c), budget
	case budget == 0:
		p.Set(n.id, ai.Idle)
		return p.Because(ai.Running, "waiting for the budget"), 0
	default:
		return n.leaf.Tick(agent, c), budget - 1
	}
}

// relay is logic that has nothing to do while its child runs.
type relay[A any] interface {
	// after goes on from a child that has finished.
	after(agent A, c *ai.Context, child int, status ai.Status, budget int) (ai.Status, int)
}

// tickRoot is tick, but in a mind that nobody observes it goes straight down past
// the running relays, and comes back to them only when what is under them finishes.
func (n *node[A]) tickRoot(agent A, c *ai.Context, budget int) (ai.Status, int) {
	p, at := c.Progress(), n
	for p.Quiet() && at.relay != nil && p.Status(at.id) == ai.Running {
		child := 0
		if at.goOn != ai.Idle {
			child = at.cursor.at(c)
		}
		if child == Done {
			break
		}
		at = at.children[child]
	}
	status, budget := at.tick(agent, c, budget)
	for ; at != n && status != ai.Running; at = at.parent {
		status, budget = at.parent.relay.after(agent, c, at.index, status, budget)
		p.Report(at.parent.id, status)
	}
	return status, budget
}

// enter starts a branch afresh.
func (n *node[A]) enter(c *ai.Context) {
	c.Progress().Forget(n.id, n.end)
	c.Progress().Start(n.id)
	n.logic.start(c)
}

func (n *node[A]) switchedOff(c *ai.Context) bool {
	return c.Progress().Override(n.id) == ai.SwitchedOff
}

// hold keeps the answer that caused an abort until control comes down to its
// question in the same tick, so that it is not asked twice. It is Running meanwhile.
func (n *node[A]) hold(c *ai.Context, answer ai.Status) {
	*n.held.Of(c) = answer
	c.Progress().Set(n.id, ai.Running)
}

func (n *node[A]) release(c *ai.Context) ai.Status {
	answer := ai.StatusOf(*n.held.Of(c) == ai.Success)
	*n.held.Of(c) = ai.Idle
	c.Progress().Set(n.id, answer)
	return answer
}

// passOver gives, for a node that is switched off, the result with which its
// parent goes on as if the node were not there.
func (n *node[A]) passOver(agent A, c *ai.Context) ai.Status {
	outer := c.Progress().Blame(ai.NoNode)
	n.interrupt(agent, c)
	c.Progress().Blame(outer)
	c.Progress().Forget(n.id, n.end)
	if n.parent != nil && (n.parent.kind == KindSequence || n.parent.kind == KindParallel) {
		return c.Progress().Because(ai.Success, "switched off")
	}
	return c.Progress().Because(ai.Failure, "switched off")
}

// interrupt stops what runs under the node, left to right, and then the node.
func (n *node[A]) interrupt(agent A, c *ai.Context) {
	p := c.Progress()
	switch {
	case p.Status(n.id) != ai.Running:
	case n.question:
		*n.held.Of(c) = ai.Idle
		p.Set(n.id, ai.Idle)
	case n.leaf != nil:
		n.leaf.Interrupt(agent, c)
	default:
		for _, child := range n.children {
			child.interrupt(agent, c)
		}
		p.Interrupted(n.id)
	}
}

// interruptChildren stops what runs under the node, on account of cause.
func (n *node[A]) interruptChildren(agent A, c *ai.Context, cause ai.NodeID) {
	outer := c.Progress().Blame(cause)
	for _, child := range n.children {
		child.interrupt(agent, c)
	}
	c.Progress().Blame(outer)
}
