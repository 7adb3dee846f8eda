package tree

import "github.com/gatherer/gatherer/ai"

// Sequence runs its children in order until one fails.
func Sequence[A any](children ...ai.Node[A]) Branch[A] {
	return inOrder(KindSequence, children, ai.Success)
}

// Selector runs its children in order until one succeeds.
func Selector[A any](children ...ai.Node[A]) Branch[A] {
	return inOrder(KindSelector, children, ai.Failure)
}

func inOrder[A any](kind ai.Kind, children []ai.Node[A], goOn ai.Status) Branch[A] {
	return Branch[A]{info: ai.Info{Kind: kind}, children: children, logic: func(b *ai.Builder, n *node[A]) logic[A] {
		n.cursor, n.goOn = newCursor(b), goOn
		s := &sequence[A]{n}
		n.relay = s
		return s
	}}
}

// sequence is a selector too. The two differ only in the result after which they go on.
type sequence[A any] struct{ *node[A] }

func (s *sequence[A]) start(c *ai.Context) { s.cursor.moveTo(c, Done) }

// tick takes up the child that was running, and goes on from there for as long as children give way.
func (s *sequence[A]) tick(agent A, c *ai.Context, budget int) (ai.Status, int) {
	if len(s.children) == 0 {
		return c.Progress().Because(ai.Failure, "it ran no child"), budget
	}
	return s.after(agent, c, max(s.cursor.at(c), 0)-1, s.goOn, budget)
}

func (s *sequence[A]) after(agent A, c *ai.Context, child int, status ai.Status, budget int) (ai.Status, int) {
	for child++; child < len(s.children) && status == s.goOn; child++ {
		s.cursor.moveTo(c, child)
		status, budget = s.children[child].tick(agent, c, budget)
	}
	return status, budget
}

func takesAbort(kind ai.Kind) bool { return kind == KindSequence || kind == KindSelector }

// cursor remembers the child that a branch is at.
type cursor struct{ child ai.Memory[uint32] }

func newCursor(b *ai.Builder) cursor { return cursor{b.ReserveChildren("child", 1)} }

// at returns the index of that child, or [Done] if there is none yet.
func (k cursor) at(c *ai.Context) int { return int(*k.child.Of(c)) - 1 }

func (k cursor) moveTo(c *ai.Context, child int) { *k.child.Of(c) = uint32(child + 1) }
