package brain

import (
	"slices"

	"github.com/gatherer/gatherer/ai"
	"github.com/gatherer/gatherer/internal/formats/yamldoc"
	"github.com/gatherer/gatherer/internal/goap"
	"github.com/gatherer/gatherer/tree"
)

// plan gives the children of a plan their needs, gifts and costs.
func (n source[A]) plan() tree.Branch[A] {
	errorsBefore := n.Errors
	if len(n.children) > tree.MostPlanSteps {
		n.Errorf(n.yaml, "this plan has %d steps, past the limit of %d; part it into several", len(n.children), tree.MostPlanSteps)
	}
	// Each step may end in one tick, and then the facts and the costs are asked again, and a search is made.
	const statesInAStep = 16
	n.work.candidates = len(n.children) + 1
	defer func() { n.work.candidates = 0 }()
	facts, names := n.facts()
	n.spend(n.yaml, min(1<<min(len(facts), 30), tree.MostPlanStates)/statesInAStep)

	if len(n.yaml.Get("goal").Each()) == 0 {
		n.Errorf(n.yaml, "this plan has no goal; add goal: with a list of its facts")
	}
	goal, wanted := n.factList(n.yaml.Get("goal"), names)
	steps, forecasts := make([]tree.PlanStep[A], len(n.children)), make([]goap.Step, len(n.children))
	for i, child := range n.children {
		item := n.content.Each()[n.indices[i]]
		steps[i].Do = child
		steps[i].Needs, forecasts[i].Needs = n.factList(item.Get("needs"), names)
		steps[i].Gives, forecasts[i].Gives = n.factList(item.Get("gives"), names)
		cost, hopeless := n.score(item.Get("cost"))
		if hopeless {
			n.Warnf(item.Get("cost"), "this cost is never above 0, so the step is always left out; raise it")
		}
		steps[i].Cost = cost
	}
	if n.Errors == errorsBefore {
		n.reviewPlan(goap.NewDomain(wanted, forecasts), names)
	}
	return tree.Plan(n.amount(0), facts, goal, steps...)
}

func (n source[A]) facts() (facts []tree.Fact[A], names []string) {
	for _, pair := range n.Pairs(n.yaml.Get("facts"), "facts") {
		name, negated := goap.Split(pair.Key.Text)
		switch {
		case len(names) == tree.MostFacts:
			n.Errorf(pair.Key, "this plan is past the limit of %d facts; part it into several", tree.MostFacts)
			return facts, names
		case negated || name != pair.Key.Text:
			n.Errorf(pair.Key, "no step could name a fact called %q; begin its name with neither a space nor the word not", pair.Key.Text)
		}
		errorsBefore := n.Errors
		questions := n.guards(pair.Value.Each(), nil)
		question := ai.All(questions...).Captioned(n.reader.caption(pair.Key))
		if len(questions) == 1 {
			question = questions[0]
		} else if len(questions) == 0 && n.Errors == errorsBefore {
			n.Errorf(pair.Key, "the fact %s has no condition; give it one, as in {if: Name}", name)
		}
		facts, names = append(facts, tree.Fact[A]{Name: name, If: question}), append(names, name)
	}
	return facts, names
}

// factList reads a list such as [armed, not locked].
func (b *builder[A]) factList(list *yamldoc.Node, names []string) (texts []string, facts goap.Facts) {
	for _, item := range list.Each() {
		switch name, _ := goap.Split(item.Text); {
		case item.Kind != yamldoc.Scalar:
			b.Errorf(item, "%s is not a fact's name; write a list such as [armed, not locked]", item.Describe())
		case len(names) == 0:
			b.Errorf(item, "the fact %q is not declared; add it, with its condition, under facts: beside plan:", name)
		case !slices.Contains(names, name):
			b.Errorf(item, "the fact %q is not declared under facts:; %s", name, b.Cure(name, slices.Values(names)))
		default:
			texts = append(texts, item.Text)
		}
	}
	facts, err := goap.Parse(texts, names)
	if err != nil {
		b.Errorf(list, "%v", err)
	}
	return texts, facts
}

// reviewPlan warns of a goal that no step gives, and of a step that can never help.
func (n source[A]) reviewPlan(domain *goap.Domain, names []string) {
	for _, item := range n.yaml.Get("goal").Each() {
		wanted, _ := goap.Parse([]string{item.Text}, names) // it has been read before
		if !slices.ContainsFunc(domain.Steps, func(step goap.Step) bool { return step.Gives.Shares(wanted) }) {
			n.Warnf(item, "no step gives %s, so the plan fails unless that holds already; add it to a step's gives:", item.Text)
		}
	}
	for i := range domain.Steps {
		if !domain.Useful(i) {
			n.Warnf(n.content.Each()[n.indices[i]], "this step can never help, since it gives nothing that leads to the goal; add to its gives:, or remove it")
		}
	}
}
