package tree

import (
	"cmp"
	"fmt"
	"hash/fnv"
	"slices"
	"strings"

	"github.com/gatherer/gatherer/ai"
	"github.com/gatherer/gatherer/internal/goap"
)

// The limits of a [Plan].
const (
	MostFacts     = goap.MostFacts
	MostPlanSteps = goap.MostSteps
	// MostPlanStates is how many states of the world one search may look at.
	MostPlanStates = goap.MostStates
)

// Fact is something that a [Plan] can know of the world.
type Fact[A any] struct {
	Name string
	If   ai.Question[A]
}

// PlanStep is a node that a [Plan] may run. Facts are named as in "armed" or "not locked".
type PlanStep[A any] struct {
	Do    ai.Node[A]
	Needs []string
	Gives []string    // a forecast: the facts are asked again after the step
	Cost  ai.Score[A] // 1 if it is empty; a step whose cost is not above 0 is left out
}

func (s PlanStep[A]) terms() string {
	terms := "gives " + cmp.Or(strings.Join(s.Gives, ", "), "nothing") + "; costs " + cmp.Or(s.Cost.String(), "1")
	if len(s.Needs) > 0 {
		terms = "needs " + strings.Join(s.Needs, ", ") + "; " + terms
	}
	return terms
}

// Plan is goal-oriented action planning. It asks every fact and cost, finds the cheapest
// series of steps to the goal, and runs the first. It succeeds when the goal holds, and fails
// when no series leads there. Among equals it keeps the running step, or else takes the earliest.
//
// It plans on entry and whenever a step ends. A step that has failed is out until Plan is
// entered again. While a step runs, the facts are asked every so many seconds, with 0 on each
// tick, and if one has changed it plans again. No abort watches through it.
//
// In the outline its children are its steps, and then its facts.
func Plan[A any, E Number](every E, facts []Fact[A], goal []string, steps ...PlanStep[A]) Branch[A] {
	br := Branch[A]{info: ai.Info{Kind: KindPlan}}
	for _, step := range steps {
		br.children = append(br.children, step.Do)
	}
	br.logic = func(b *ai.Builder, n *node[A]) logic[A] {
		n.cursor = newCursor(b)
		p := &plan[A]{node: n, every: AmountOf(every), facts: facts, steps: steps}
		info := &b.Outline()[n.id]
		info.Detail = strings.TrimSuffix("goal: "+strings.Join(goal, ", ")+"; "+info.Detail, "; ")
		p.askedAt = ai.ReserveNamed[asking](b, "asked", 1)
		p.turns = ai.ReserveNamed[turn](b, "turns", len(steps))
		p.letDown = b.ReserveChildren("let down", 2)
		p.domain = p.compile(b, goal)
		ai.OnWeigh(b, p.weigh)
		return p
	}
	return br
}

type plan[A any] struct {
	*node[A]
	every     Amount
	facts     []Fact[A]
	steps     []PlanStep[A]
	domain    *goap.Domain
	questions []factRunner[A]
	terms     uint64 // a hash of its goal and its steps

	askedAt ai.Memory[asking]
	turns   ai.Memory[turn]
	letDown ai.Memory[uint32] // the last step that did not give what it promised, and that fact
}

// asking is when the facts were last asked, and on what terms: after an edit of those, it plans again.
type asking struct {
	at    float64
	terms uint64
}

// A fact's status is its last answer.
type factRunner[A any] struct {
	id       ai.NodeID
	question ai.Runner[A]
}

// turn is how a step stands.
type turn uint8

const (
	ready turn = iota
	ran        // in this tick
	failed
)

func (p *plan[A]) compile(b *ai.Builder, goal []string) *goap.Domain {
	if len(p.facts) > MostFacts || len(p.steps) > MostPlanSteps || len(goal) == 0 {
		b.Errorf("a plan needs a goal, and may have %d facts and %d steps", MostFacts, MostPlanSteps)
		return nil
	}
	names := make([]string, len(p.facts))
	for i, fact := range p.facts {
		if slices.Contains(names[:i], fact.Name) {
			b.Errorf("a plan has two facts named %q", fact.Name)
		}
		names[i] = fact.Name
	}
	read := func(list []string) goap.Facts {
		facts, err := goap.Parse(list, names)
		if err != nil {
			b.Errorf("a plan: %v", err)
		}
		return facts
	}
	steps := make([]goap.Step, len(p.steps))
	for i, step := range p.steps {
		steps[i] = goap.Step{Needs: read(step.Needs), Gives: read(step.Gives)}
		step.Cost.Check(b)
	}
	return goap.NewDomain(read(goal), steps)
}

// finish puts the steps' terms in the outline, and builds the facts after them.
func (p *plan[A]) finish(b *ai.Builder) {
	hash := fnv.New64a()
	fmt.Fprintln(hash, b.Outline()[p.id].Detail)
	for i, child := range p.children {
		fmt.Fprintln(hash, p.steps[i].terms())
		if child.id < child.end { // a child with a fault may have no place there
			b.Outline()[child.id].Terms = p.steps[i].terms()
		}
	}
	p.terms = hash.Sum64()
	for _, fact := range p.facts {
		id := b.Open(ai.Info{Kind: KindFact, Name: fact.Name})
		p.questions = append(p.questions, factRunner[A]{id, fact.If.Build(b)})
		b.Close(id)
		b.Outline()[id].Source = b.Outline()[id+1].Source
	}
}

func (p *plan[A]) start(c *ai.Context) {
	p.cursor.moveTo(c, Done)
	clear(p.turns.All(c))
	*p.askedAt.Of(c) = asking{}
}

func (p *plan[A]) tick(agent A, c *ai.Context, budget int) (ai.Status, int) {
	step, last := p.cursor.at(c), *p.askedAt.Of(c)
	mustPlan := step == Done || last.terms != p.terms
	if mustPlan || c.Passed(p.every.of(c), last.at) {
		changed := p.ask(agent, c)
		mustPlan = mustPlan || changed
	}
	var status ai.Status
	if !mustPlan {
		status, budget = p.children[step].tick(agent, c, budget)
		if status == ai.Running {
			return status, budget
		}
		p.endStep(agent, c, step, status)
		step = Done
	}
	status, budget = p.planAndRun(agent, c, step, budget)
	for i, turn := range p.turns.All(c) {
		if turn == ran {
			p.turns.All(c)[i] = ready
		}
	}
	return status, budget
}

// planAndRun plans, and runs the first step, until one runs on.
func (p *plan[A]) planAndRun(agent A, c *ai.Context, running, budget int) (ai.Status, int) {
	for {
		step, result := p.choose(agent, c, running)
		if step != running {
			p.interruptChildren(agent, c, p.id)
		}
		p.cursor.moveTo(c, Done)
		switch {
		case result != goap.Found:
			return c.Progress().Because(ai.StatusOf(result == goap.Reached), endings[result]), budget
		case p.turns.All(c)[step] == ran:
			return c.Progress().Because(ai.Running, "its next step has already run in this tick"), budget
		}
		p.cursor.moveTo(c, step)
		var status ai.Status
		status, budget = p.children[step].tick(agent, c, budget)
		if status == ai.Running {
			return status, budget
		}
		p.endStep(agent, c, step, status)
		running = Done
	}
}

var endings = [...]string{
	goap.Reached:     "its goal holds",
	goap.Unreachable: "no series of steps leads to its goal",
	goap.Spent:       fmt.Sprintf("its search has looked at %d states, which is the limit", MostPlanStates),
}

// ask asks every fact, and reports whether one has changed.
func (p *plan[A]) ask(agent A, c *ai.Context) (changed bool) {
	*p.askedAt.Of(c) = asking{c.Now(), p.terms}
	progress := c.Progress()
	for _, fact := range p.questions {
		answer := fact.question.Tick(agent, c)
		if answer != progress.Status(fact.id) || !progress.Quiet() {
			changed = changed || answer != progress.Status(fact.id)
			progress.Report(fact.id, answer)
		}
	}
	return changed
}

// world returns the facts as they were last answered.
func (p *plan[A]) world(c *ai.Context) (world goap.State) {
	for i, fact := range p.questions {
		if c.Progress().Status(fact.id) == ai.Success {
			world |= 1 << i
		}
	}
	return world
}

// endStep asks the facts again, and notes how a step has fared.
func (p *plan[A]) endStep(agent A, c *ai.Context, step int, status ai.Status) {
	p.ask(agent, c)
	if status == ai.Failure {
		p.turns.All(c)[step] = failed
		return
	}
	p.turns.All(c)[step] = ran
	letDown := p.letDown.All(c)
	if fact, missing := p.domain.Steps[step].Gives.FirstUnmet(p.world(c)); missing {
		letDown[0], letDown[1] = uint32(step+1), uint32(len(p.steps)+fact+1)
	} else if int(letDown[0]) == step+1 {
		clear(letDown)
	}
}

func (p *plan[A]) cost(agent A, c *ai.Context, step int) float64 {
	if p.turns.All(c)[step] == failed || p.children[step].switchedOff(c) {
		return 0
	}
	return p.steps[step].Cost.Of(agent, c)
}

// choose returns the first step of the cheapest series, or [Done].
func (p *plan[A]) choose(agent A, c *ai.Context, running int) (int, goap.Result) {
	search := p.search(agent, c)
	defer search.Close()
	result := search.Run(p.world(c), running)
	if result != goap.Found {
		return Done, result
	}
	return search.First(), result
}

func (p *plan[A]) search(agent A, c *ai.Context) *goap.Search {
	search := p.domain.NewSearch()
	for step := range p.steps {
		search.SetCost(step, p.cost(agent, c, step))
	}
	return search
}
