package tree

import (
	"math"

	"github.com/gatherer/gatherer/ai"
)

// Done is what a [FlowFunc] returns to finish, and gets as the child when
// control comes from its parent.
const Done = -1

// Step is what a [FlowFunc] is told.
type Step struct {
	Child    int       // the child that just finished, or Done on entry
	Status   ai.Status // how that child finished
	Children int       // how many children the flow has
}

// A FlowFunc chooses the next child to run, or returns [Done] to finish with
// the status of the last one. With no child run, the flow fails. A child that
// has already run in this tick runs on the next, so no flow can hang the game.
//
// The memory is the agent's own, plain data, and zeroed on entry.
type FlowFunc[M any] func(c *ai.Context, memory *M, step Step) int

// Flow makes a branch of a custom flow. Its name is its kind, and must not be
// that of another node. It takes no abort.
func Flow[A, M any](name string, next FlowFunc[M], children ...ai.Node[A]) Branch[A] {
	return flowOf(ai.Kind(name), children, func(b *ai.Builder) chooser {
		if takesAbort(ai.Kind(name)) {
			b.Errorf("a custom flow cannot be named %s; give it a name of its own", name)
		}
		memory := ai.Reserve[M](b, 1)
		return func(c *ai.Context, step Step) int {
			if step.Child == Done {
				clear(memory.All(c))
			}
			return next(c, memory.Of(c), step)
		}
	})
}

// Sequence runs its children in order until one fails.
func Sequence[A any](children ...ai.Node[A]) Branch[A] {
	return flowOf(KindSequence, children, func(*ai.Builder) chooser { return inOrderUntil(ai.Failure) })
}

// Selector runs its children in order until one succeeds.
func Selector[A any](children ...ai.Node[A]) Branch[A] {
	return flowOf(KindSelector, children, func(*ai.Builder) chooser { return inOrderUntil(ai.Success) })
}

func inOrderUntil(decisive ai.Status) chooser {
	return func(_ *ai.Context, step Step) int {
		if step.Status == decisive || step.Child+1 == step.Children {
			return Done
		}
		return step.Child + 1
	}
}

// Select runs, once, the child whose index the blackboard holds, from 0.
func Select[A any, N Number](index N, children ...ai.Node[A]) Branch[A] {
	amount := AmountOf(index)
	return flowOf(KindSelect, children, func(*ai.Builder) chooser {
		return func(c *ai.Context, step Step) int {
			if step.Child != Done {
				return Done
			}
			if i := amount.of(c); i >= 0 && i < float64(step.Children) && i == math.Trunc(i) {
				return int(i)
			}
			return step.Children
		}
	})
}

// chooser is a FlowFunc bound to its memory.
type chooser func(c *ai.Context, step Step) int

func flowOf[A any](kind ai.Kind, children []ai.Node[A], bind func(*ai.Builder) chooser) Branch[A] {
	return Branch[A]{info: ai.Info{Kind: kind}, children: children, logic: func(b *ai.Builder, n *node[A]) logic[A] {
		f := &flow[A]{node: n, choose: bind(b), place: ai.ReserveIndex(b, len(children)+1)}
		if f.mayReturn = !takesAbort(kind); f.mayReturn {
			f.ran = ai.Reserve[bool](b, len(children))
		}
		return f
	}}
}

func takesAbort(kind ai.Kind) bool { return kind == KindSequence || kind == KindSelector }

// flow runs one child at a time.
type flow[A any] struct {
	*node[A]
	choose    chooser
	place     ai.Memory[uint32] // one more than the running child's index; 0 on entry
	mayReturn bool              // whether it can ask for a child twice
	ran       ai.Memory[bool]   // the children that have run in this tick
}

func (f *flow[A]) running(c *ai.Context) int { return int(*f.place.Of(c)) - 1 }

func (f *flow[A]) resumeAt(c *ai.Context, child int) { *f.place.Of(c) = uint32(child + 1) }

func (f *flow[A]) start(c *ai.Context) { f.resumeAt(c, Done) }

func (f *flow[A]) tick(agent A, c *ai.Context, budget int) (ai.Status, int) {
	step := Step{Child: f.running(c), Children: len(f.children)}
	var ran []bool
	if f.mayReturn {
		ran = f.ran.All(c)
		clear(ran)
	}
	for {
		if step.Child != Done {
			if step.Status, budget = f.children[step.Child].tick(agent, c, budget); step.Status == ai.Running {
				return ai.Running, budget
			}
			if f.mayReturn {
				ran[step.Child] = true
			}
		}
		switch next := f.choose(c, step); {
		case next == Done && step.Child == Done:
			return c.Progress().Because(ai.Failure, "it ran no child"), budget
		case next == Done:
			return step.Status, budget
		case next < 0 || next >= len(f.children):
			return c.Progress().Because(ai.Failure, "the index of its next child is out of range"), budget
		default:
			f.resumeAt(c, next)
			if f.mayReturn && ran[next] {
				return c.Progress().Because(ai.Running, "its next child has already run in this tick"), budget
			}
			step.Child = next
		}
	}
}
