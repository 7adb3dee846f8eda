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

// inOrder makes a branch that node.tick walks through by itself.
func inOrder[A any](kind ai.Kind, children []ai.Node[A], goOn ai.Status) Branch[A] {
	return Branch[A]{info: ai.Info{Kind: kind}, children: children, logic: func(b *ai.Builder, n *node[A]) logic[A] {
		n.cursor = newCursor(b)
		if len(children) == 0 { // it fails, as any flow does that runs no child
			return &flow[A]{node: n, choose: func(A, *ai.Context, Step) int { return Done }}
		}
		n.goOn = goOn
		return nil
	}}
}

func takesAbort(kind ai.Kind) bool { return kind == KindSequence || kind == KindSelector }

// cursor remembers the child that a branch is at.
type cursor struct{ child ai.Memory[uint32] }

func newCursor(b *ai.Builder) cursor { return cursor{ai.ReserveChildren(b, "child", 1)} }

// at returns the index of that child, or [Done] if there is none yet.
func (k cursor) at(c *ai.Context) int { return int(*k.child.Of(c)) - 1 }

func (k cursor) moveTo(c *ai.Context, child int) { *k.child.Of(c) = uint32(child + 1) }
