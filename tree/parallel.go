package tree

import "github.com/gatherer/gatherer/ai"

// Parallel ticks every unfinished child, in order. It fails as soon as one
// fails, interrupting the rest, and succeeds when all have.
func Parallel[A any](children ...ai.Node[A]) Branch[A] { return together(KindParallel, children) }

// Race ticks every child, in order. The first to finish decides, and the rest
// are interrupted.
func Race[A any](children ...ai.Node[A]) Branch[A] { return together(KindRace, children) }

func together[A any](kind ai.Kind, children []ai.Node[A]) Branch[A] {
	return Branch[A]{info: ai.Info{Kind: kind}, children: children, logic: func(_ *ai.Builder, n *node[A]) logic[A] {
		return &parallel[A]{n, kind == KindRace}
	}}
}

type parallel[A any] struct {
	*node[A]
	race bool
}

func (*parallel[A]) start(*ai.Context) {}

func (p *parallel[A]) tick(agent A, c *ai.Context, budget int) (ai.Status, int) {
	unfinished := false
	for _, child := range p.children {
		if c.Progress().Status(child.id).Finished() {
			continue
		}
		var status ai.Status
		status, budget = child.tick(agent, c, budget)
		switch {
		case status == ai.Running:
			unfinished = true
		case c.Progress().Override(child.id) == ai.SwitchedOff:
		case status == ai.Failure || p.race:
			p.interruptChildren(agent, c, child.id)
			return status, budget
		}
	}
	switch {
	case unfinished:
		return ai.Running, budget
	case p.race:
		return c.Progress().Because(ai.Failure, "it ran no child"), budget
	default:
		return ai.Success, budget
	}
}
