package tree

import (
	"math"
	"slices"

	"github.com/gatherer/gatherer/ai"
)

// Tree is a root with a budget and interrupt handlers. A [Branch] serves as a
// tree when it needs neither.
//
// A Tree inside another is a subtree. Aborts see through it, its budget limits
// what starts in it, and its handlers run with those of the outer tree.
type Tree[A any] struct {
	root     ai.Node[A]
	caption  ai.Caption
	budget   int
	handlers []handlerSpec[A]
}

type handlerSpec[A any] struct {
	of  string
	run ai.Node[A]
}

// New returns a tree with no budget and no handlers.
func New[A any](root ai.Node[A]) Tree[A] { return Tree[A]{root: root, budget: math.MaxInt} }

// Budget returns the tree with a limit on the leaves that one tick may start,
// handlers included. Running actions and watched conditions are free, and a
// state machine counts as one leaf.
func (t Tree[A]) Budget(leaves int) Tree[A] { t.budget = leaves; return t }

// OnInterrupt returns the tree with a handler. When an abort interrupts a
// running node whose title is of, the handler runs after the main branch, from
// that tick until it finishes. [ai.NewBrain] refuses a title that no node has.
func (t Tree[A]) OnInterrupt(of string, run ai.Node[A]) Tree[A] {
	t.handlers = append(slices.Clip(t.handlers), handlerSpec[A]{of, run})
	return t
}

// Captioned returns the tree with a caption for people to read.
func (t Tree[A]) Captioned(caption ai.Caption) Tree[A] { t.caption = caption; return t }

// Build implements [ai.Node]. In the outline, a tree's first child is its root
// and the others are its handlers.
func (t Tree[A]) Build(b *ai.Builder) ai.Runner[A] {
	r := &runner[A]{id: b.Open(ai.Info{Kind: KindTree, Caption: t.caption}), budget: t.budget}
	defer b.Close(r.id)
	b.OnResume(r.resume)
	compiler := compiler[A]{Builder: b}
	r.root = compiler.treeRoot(t, nil)
	r.watches = compiler.watches()
	r.handlers = compiler.handlers(r.id)
	return r
}

type runner[A any] struct {
	id       ai.NodeID
	root     *node[A]
	budget   int
	watches  []watch[A]
	handlers []handler[A]
}

// A handler is Running from the abort that wakes it until its branch finishes.
type handler[A any] struct {
	id  ai.NodeID
	of  []ai.NodeID
	run *node[A]
}

func (r *runner[A]) Enter(_ A, c *ai.Context) { c.Progress().Start(r.id) }

// Tick asks the watched conditions again and aborts for each that has changed,
// goes down from the root, and then runs the handlers.
func (r *runner[A]) Tick(agent A, c *ai.Context) ai.Status {
	p := c.Progress()
	if p.Status(r.id) != ai.Running {
		r.Enter(agent, c)
	}
	for i := range r.watches {
		w := &r.watches[i]
		if w.cursor.at(c) <= w.branch || p.Status(w.flowID) != ai.Running {
			continue // the flow is not running a child after the condition's
		}
		before := p.Status(w.questionID)
		if !before.Finished() || !p.Quiet() && w.switchedOff(c) {
			continue
		}
		if w.settler != nil { // an event's ending is no change
			w.settler.Settle(agent, c)
			before = p.Status(w.questionID)
		}
		answer := w.question.leaf.Tick(agent, c)
		if answer != before {
			r.abort(agent, c, w.question, w.flow, answer)
		}
	}
	status, budget := r.root.tickRoot(agent, c, r.budget)
	p.Report(r.id, status)
	if status != ai.Running {
		p.Notify(ai.Completed, r.id)
	}
	if len(r.handlers) > 0 {
		r.tickHandlers(agent, c, budget)
	}
	return status
}

func (r *runner[A]) tickHandlers(agent A, c *ai.Context, budget int) {
	p := c.Progress()
	for _, h := range r.handlers {
		if p.Status(h.id) == ai.Running {
			p.Aside(func() {
				var result ai.Status
				result, budget = h.run.tick(agent, c, budget)
				p.Report(h.id, result)
			})
		}
	}
}

func (r *runner[A]) Interrupt(agent A, c *ai.Context) {
	p := c.Progress()
	r.root.interrupt(agent, c)
	for _, h := range r.handlers {
		if p.Status(h.id) == ai.Running {
			h.run.interrupt(agent, c)
			p.Interrupted(h.id)
		}
	}
	if p.Status(r.id) == ai.Running {
		p.Interrupted(r.id)
	}
}

// subtree is the logic of a Tree inside another.
type subtree[A any] struct {
	*node[A]
	budget int
}

func (*subtree[A]) start(*ai.Context) {}

func (s *subtree[A]) tick(agent A, c *ai.Context, budget int) (ai.Status, int) {
	allowed := min(budget, s.budget)
	status, left := s.children[0].tick(agent, c, allowed)
	return status, budget - (allowed - left)
}
