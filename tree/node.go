package tree

import "github.com/gatherer/gatherer/ai"

// node is one compiled node of a tree: a leaf, a sequence or selector, or logic over children.
type node[A any] struct {
	id, end  ai.NodeID
	kind     ai.Kind
	parent   *node[A]
	index    int // among its parent's children
	children []*node[A]
	cursor   cursor // if it runs one of several children at a time
	logic    logic[A]

	// Of a sequence or a selector.
	goOn  ai.Status // the result of a child after which it runs the next
	abort AbortType

	// Of a leaf.
	leaf              ai.Runner[A]
	question, watched bool
	held              ai.Memory[ai.Status] // see hold
}

// logic is what a decorator, a parallel or a flow does with its children.
type logic[A any] interface {
	// start resets what the branch remembers, as control enters it.
	start(c *ai.Context)
	// tick runs it. It gets and gives back how many more leaves may start.
	tick(agent A, c *ai.Context, budget int) (ai.Status, int)
}

// tick runs the node and what is under it. Control goes down through sequences and
// selectors to the node whose turn it is, and that one's result comes up again
// until one of them has another child to run.
func (n *node[A]) tick(agent A, c *ai.Context, budget int) (ai.Status, int) {
	p, at := c.Progress(), n
	for {
		for at.goOn != ai.Idle && !at.switchedOff(c) {
			if p.Status(at.id) != ai.Running {
				at.enter(c)
			}
			at = at.children[max(at.cursor.at(c), 0)]
		}

		var status ai.Status
		status, budget = at.run(agent, c, budget)
		if status == ai.Running && p.Quiet() {
			return status, budget // as all above it are, and nobody needs to be told
		}

		for at != n && !at.givesWay(status) {
			at = at.parent
			p.Report(at.id, status)
		}
		if at == n {
			return status, budget
		}
		at.parent.cursor.moveTo(c, at.index+1)
		at = at.parent.children[at.index+1]
	}
}

// givesWay reports whether a child of a sequence or a selector, with this result, passes control to the next.
func (n *node[A]) givesWay(status ai.Status) bool {
	return status == n.parent.goOn && n.index+1 < len(n.parent.children)
}

// run ticks a leaf, or a branch that has logic of its own.
func (n *node[A]) run(agent A, c *ai.Context, budget int) (ai.Status, int) {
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

// enter starts a branch afresh.
func (n *node[A]) enter(c *ai.Context) {
	c.Progress().Forget(n.id, n.end)
	c.Progress().Start(n.id)
	if n.logic != nil {
		n.logic.start(c)
	} else {
		n.cursor.moveTo(c, 0)
	}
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
