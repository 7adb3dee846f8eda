package tree

import "github.com/gatherer/gatherer/ai"

// node is one compiled node of a tree: a leaf, or logic over children.
type node[A any] struct {
	id, end  ai.NodeID
	kind     ai.Kind
	abort    AbortType
	parent   *node[A]
	index    int // among its parent's children
	children []*node[A]
	logic    logic[A]

	leaf     ai.Runner[A]
	question bool
	// early holds the leaf's result when that has come before control has come
	// down to it: the answer that caused an abort, or the end of an action that
	// was ticked by the shortcut. The leaf is Running meanwhile.
	early ai.Memory[ai.Status]
}

// logic is what one kind of branch does with its children.
type logic[A any] interface {
	// start resets what the branch remembers, as control enters it.
	start(c *ai.Context)
	// tick runs it. It gets and gives back how many more leaves may start.
	tick(agent A, c *ai.Context, budget int) (ai.Status, int)
}

func (n *node[A]) tick(agent A, c *ai.Context, budget int) (ai.Status, int) {
	p := c.Progress()
	running := p.Status(n.id) == ai.Running
	switch {
	case p.Override(n.id) == ai.SwitchedOff:
		return n.passOver(agent, c), budget
	case n.leaf == nil:
		if !running {
			p.Forget(n.id, n.end)
			p.Start(n.id)
			n.logic.start(c)
		}
		status, budget := n.logic.tick(agent, c, budget)
		p.Report(n.id, status)
		return status, budget
	case running && *n.early.Of(c) != ai.Idle:
		status := *n.early.Of(c)
		*n.early.Of(c) = ai.Idle
		p.Set(n.id, status)
		return status, budget
	case running:
		return n.leaf.Tick(agent, c), budget
	case budget == 0:
		p.Set(n.id, ai.Idle)
		return c.Progress().Because(ai.Running, "waiting for the budget"), 0
	default:
		return n.leaf.Tick(agent, c), budget - 1
	}
}

// hold keeps a leaf's result until control comes down to it.
func (n *node[A]) hold(c *ai.Context, result ai.Status) {
	*n.early.Of(c) = result
	c.Progress().Set(n.id, ai.Running)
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
		*n.early.Of(c) = ai.Idle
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
