package tree

import (
	"slices"

	"github.com/gatherer/gatherer/ai"
	"github.com/gatherer/gatherer/internal/goap"
)

// weigh shows a debugger the plan's steps in their order, with their costs, and then why each of the others is not in it.
func (p *plan[A]) weigh(agent A, c *ai.Context) (all []ai.Weighing) {
	if p.askedAt.Of(c).terms != p.terms {
		return nil
	}
	search, world := p.search(agent, c), p.world(c)
	defer search.Close()
	var series []int
	if search.Run(world, p.cursor.at(c)) == goap.Found {
		series = search.Series()
	}
	weighing := func(step int) ai.Weighing {
		w := p.steps[step].Cost.Weigh(agent, c)
		w.Node, w.Note = p.children[step].id, p.brokenPromise(c, step)
		return w
	}
	for _, step := range series {
		all = append(all, weighing(step))
	}
	for step, child := range p.children {
		if slices.Contains(series, step) {
			continue
		}
		w := weighing(step)
		fact, lacks := search.Lacks(step, world)
		switch {
		case child.switchedOff(c):
			w.RuledOut = "is switched off"
		case p.turns.All(c)[step] == failed:
			w.RuledOut = "has failed"
		case w.Score == 0:
			w.RuledOut = "costs 0, so it is left out"
		case lacks:
			w.RuledOut = NothingGives + p.factName(fact, p.domain.Steps[step].Needs)
		default:
			w.RuledOut = NotNeeded
		}
		all = append(all, w)
	}
	return all
}

// What [ai.Mind.Weigh] says of a step that is not in its plan, though it could run.
const (
	NothingGives = "nothing gives " // and a fact
	NotNeeded    = "is not on the cheapest way"
)

func (p *plan[A]) brokenPromise(c *ai.Context, step int) string {
	letDown := p.letDown.All(c)
	fact := int(letDown[1]) - len(p.steps) - 1
	if int(letDown[0]) != step+1 || fact < 0 {
		return ""
	}
	return "succeeded, but did not give " + p.factName(fact, p.domain.Steps[step].Gives)
}

// factName spells a fact as some facts have it.
func (p *plan[A]) factName(fact int, in goap.Facts) string {
	if in.False&(1<<fact) != 0 {
		return goap.Not + p.facts[fact].Name
	}
	return p.facts[fact].Name
}
