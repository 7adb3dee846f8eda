package tree

import (
	"cmp"

	"github.com/gatherer/gatherer/ai"
)

// Branch is a node of a tree that has children. It is a value: its methods
// return a changed copy, and one branch may be used in many places.
type Branch[A any] struct {
	info     ai.Info
	abort    AbortType
	children []ai.Node[A]
	// logic reserves the node's memory and returns its behaviour.
	logic func(b *ai.Builder, n *node[A]) logic[A]
}

// Named returns the branch with a label, by which [Tree.OnInterrupt] and
// debuggers know it.
func (br Branch[A]) Named(label string) Branch[A] { br.info.Label = label; return br }

// Captioned returns the branch with a caption for people to read. A caption
// with no label keeps that of [Branch.Named].
func (br Branch[A]) Captioned(caption ai.Caption) Branch[A] {
	caption.Label = cmp.Or(caption.Label, br.info.Label)
	br.info.Caption = caption
	return br
}

// Abort returns a sequence or selector that keeps asking its conditions.
func (br Branch[A]) Abort(when AbortType) Branch[A] { br.abort = when; return br }

// Build implements [ai.Node], with the branch as the root of a tree.
func (br Branch[A]) Build(b *ai.Builder) ai.Runner[A] { return New[A](br).Build(b) }

// AbortType says when a sequence or selector keeps asking the conditions that
// it has passed. When an answer changes, the running branch is interrupted and
// the tree resumes at that condition.
type AbortType uint8

// The abort types.
const (
	None          AbortType = 0
	Self          AbortType = 1 // while a later child of this flow is running
	LowerPriority AbortType = 2 // while a branch to the right of this flow is running
	Both                    = Self | LowerPriority
)

// String returns the abort type as brain files spell it.
func (a AbortType) String() string {
	return [...]string{"none", "self", "lower-priority", "both"}[a&Both]
}

// Number is a parameter that is either fixed or read from the blackboard.
type Number interface {
	int | float64 | ai.Key[float64] | Amount
}

// Amount is a [Number] of either sort, for lists that mix them.
type Amount struct {
	fixed float64
	key   *ai.Key[float64]
}

// AmountOf wraps a number.
func AmountOf[N Number](n N) (amount Amount) {
	switch n := any(n).(type) {
	case int:
		amount.fixed = float64(n)
	case float64:
		amount.fixed = n
	case ai.Key[float64]:
		amount.key = &n
	case Amount:
		amount = n
	}
	return amount
}

func (a Amount) of(c *ai.Context) float64 {
	if a.key != nil {
		return a.key.Get(c)
	}
	return a.fixed
}
