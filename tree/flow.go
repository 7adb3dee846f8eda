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
	return AgentFlow(name, func(_ A, c *ai.Context, memory *M, step Step) int { return next(c, memory, step) }, children...)
}

// An AgentFlowFunc is a [FlowFunc] that is given the agent too.
type AgentFlowFunc[A, M any] func(agent A, c *ai.Context, memory *M, step Step) int

// AgentFlow is [Flow] for a flow that looks at its agent.
func AgentFlow[A, M any](name string, next AgentFlowFunc[A, M], children ...ai.Node[A]) Branch[A] {
	return flowOf(ai.Kind(name), children, func(b *ai.Builder) chooser[A] {
		if takesAbort(ai.Kind(name)) {
			b.Errorf("a custom flow cannot be named %s; give it a name of its own", name)
		}
		memory := ai.Reserve[M](b, 1)
		return func(agent A, c *ai.Context, step Step) int {
			if step.Child == Done {
				clear(memory.All(c))
			}
			return next(agent, c, memory.Of(c), step)
		}
	})
}

// Select runs, once, the child whose index the blackboard holds, from 0.
func Select[A any, N Number](index N, children ...ai.Node[A]) Branch[A] {
	amount := AmountOf(index)
	return flowOf(KindSelect, children, func(*ai.Builder) chooser[A] {
		return func(_ A, c *ai.Context, step Step) int {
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
type chooser[A any] func(agent A, c *ai.Context, step Step) int

func flowOf[A any](kind ai.Kind, children []ai.Node[A], bind func(*ai.Builder) chooser[A]) Branch[A] {
	return Branch[A]{info: ai.Info{Kind: kind}, children: children, logic: func(b *ai.Builder, n *node[A]) logic[A] {
		choose := bind(b)
		n.cursor = newCursor(b)
		return &flow[A]{n, choose, ai.ReserveNamed[bool](b, "ran", len(children))}
	}}
}

// flow runs one child at a time, in the order that its chooser gives.
type flow[A any] struct {
	*node[A]
	choose chooser[A]
	ran    ai.Memory[bool] // the children that have run in this tick
}

func (f *flow[A]) start(c *ai.Context) { f.cursor.moveTo(c, Done) }

func (f *flow[A]) tick(agent A, c *ai.Context, budget int) (ai.Status, int) {
	ran := f.ran.All(c)
	defer clear(ran)
	step := Step{Child: f.cursor.at(c), Children: len(f.children)}
	for {
		if step.Child != Done {
			step.Status, budget = f.children[step.Child].tick(agent, c, budget)
			if step.Status == ai.Running {
				return ai.Running, budget
			}
			ran[step.Child] = true
		}
		next := f.choose(agent, c, step)
		switch {
		case next == Done && step.Child == Done:
			return c.Progress().Because(ai.Failure, "it ran no child"), budget
		case next == Done:
			return step.Status, budget
		case next < 0 || next >= len(f.children):
			return c.Progress().Because(ai.Failure, "the index of its next child is out of range"), budget
		}
		f.cursor.moveTo(c, next)
		if ran[next] {
			return c.Progress().Because(ai.Running, "its next child has already run in this tick"), budget
		}
		step.Child = next
	}
}
