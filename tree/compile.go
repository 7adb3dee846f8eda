package tree

import "github.com/gatherer/gatherer/ai"

// compiler turns the branches of one tree, and of its subtrees, into nodes.
type compiler[A any] struct {
	*ai.Builder
	questions []*node[A]
	pending   []scopedHandler[A]
}

// finisher is logic that has more to do once its children are built.
type finisher interface{ finish(b *ai.Builder) }

// scopedHandler is a handler with the part of the tree whose names it knows.
type scopedHandler[A any] struct {
	handlerSpec[A]
	scope *node[A]
}

func (c *compiler[A]) treeRoot(t Tree[A], parent *node[A]) *node[A] {
	if t.budget < 1 {
		c.Errorf("a budget of %d would start nothing; use 1 or more", t.budget)
	}
	root := c.compile(t.root, parent, 0)
	for _, spec := range t.handlers {
		c.pending = append(c.pending, scopedHandler[A]{spec, root})
	}
	return root
}

func (c *compiler[A]) compile(from ai.Node[A], parent *node[A], index int) *node[A] {
	n := &node[A]{id: ai.NodeID(len(c.Outline())), parent: parent, index: index}
	switch from := from.(type) {
	case nil:
		c.Errorf("a tree has a nil node")
	case Branch[A]:
		c.branch(from, n)
	case Tree[A]:
		c.Open(ai.Info{Kind: KindTree, Caption: from.caption})
		c.OnResume(n.resume)
		n.kind, n.logic = KindTree, &subtree[A]{n, from.budget}
		n.children = []*node[A]{c.treeRoot(from, n)}
		c.Close(n.id)
	case ai.Question[A]:
		n.leaf, n.question = from.Build(c.Builder), true
		c.questions = append(c.questions, n)
	default:
		n.leaf = from.Build(c.Builder)
	}
	if n.leaf != nil {
		n.held = ai.ReserveNamed[ai.Status](c.Builder, "held", 1)
	}
	n.end = ai.NodeID(len(c.Outline()))
	return n
}

func (c *compiler[A]) branch(from Branch[A], n *node[A]) {
	if from.logic == nil {
		c.Errorf("a tree has an empty branch; make it with Sequence, Selector or the like")
		return
	}
	if from.abort != None {
		from.info.Abort = from.abort.String()
		if !takesAbort(from.info.Kind) {
			c.Errorf("%s takes no abort; only a sequence or a selector does", from.info.Kind)
		}
	}
	c.Open(from.info)
	defer c.Close(n.id)
	c.OnResume(n.resume)
	n.kind, n.abort = from.info.Kind, from.abort
	n.logic = from.logic(c.Builder, n)
	for i, child := range from.children {
		n.children = append(n.children, c.compile(child, n, i))
	}
	if logic, ok := n.logic.(finisher); ok {
		logic.finish(c.Builder)
	}
}

// handlers compiles the handlers met so far, and any that those bring with them.
func (c *compiler[A]) handlers(root ai.NodeID) []handler[A] {
	var handlers []handler[A]
	titled, listed := map[string][]ai.NodeID{}, root
	for i := 0; i < len(c.pending); i++ {
		spec := c.pending[i]
		for ; listed < spec.scope.end; listed++ {
			if info := &c.Outline()[listed]; info.Kind != ai.KindTransition {
				titled[info.Title()] = append(titled[info.Title()], listed)
			}
		}
		h := handler[A]{id: c.Open(ai.Info{Kind: KindHandler, Caption: ai.Caption{Detail: spec.of}})}
		c.OnResume(func(*ai.Context, int, bool) {}) // it has only one branch to go to
		for _, id := range titled[spec.of] {
			if spec.scope.id <= id && id < spec.scope.end {
				h.of = append(h.of, id)
			}
		}
		h.run = c.compile(spec.run, nil, 0)
		if inFile := h.run.id < h.run.end && c.Outline()[h.run.id].Source.File != ""; h.of == nil && !inFile {
			// A file's checker warns instead, since the node may only be disabled.
			c.Errorf("OnInterrupt is for %q, and no node of its tree has that title; name an action, or give a branch that name", spec.of)
		}
		c.Close(h.id)
		handlers = append(handlers, h)
	}
	return handlers
}
