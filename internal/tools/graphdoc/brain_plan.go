package graphdoc

import (
	"fmt"
	"slices"
	"strings"

	"github.com/gatherer/gatherer/internal/formats/yamledit"
	"github.com/gatherer/gatherer/internal/goap"
	"github.com/gatherer/gatherer/internal/grammar"
)

func isPlan(kind grammar.Kind) bool { return grammar.HasKey(kind.Keys, "facts") }

// fitPlan gives a node that has become a plan a fact and a goal to start from.
func fitPlan(n *yamledit.Node, kind grammar.Kind) {
	if isPlan(kind) && n.Get("facts") == nil {
		n.Set("goal", yamledit.List(yamledit.Text(addFact(n, "done"))).Inline())
	}
}

func addFact(plan *yamledit.Node, name string) string {
	facts := plan.MapAt("facts")
	name = freeName(name, hasKey(facts))
	facts.Set(name, yamledit.Map().Set("if", yamledit.Text("Chance")).Inline())
	return name
}

// planRows are a plan's goal, and each of its facts with its condition.
func (v brainViewer) planRows(plan *yamledit.Node) []Row {
	facts := plan.Get("facts")
	rows := []Row{fieldRow(factsField(plan, plan, keyNamed(grammar.PlanKeys, "goal")))}
	for i, fact := range facts.Entries() {
		row := Row{Key: fmt.Sprint("fact.", i), remove: func() { facts.Remove(fact) }}
		condition := v.whereRows(row, guardIn{facts, fact.Key, fact})
		name := nameField(fact.Key, hasKey(facts), func(to string) { renameFact(plan, fact, to) })
		condition[0].Label = "Fact"
		condition[0].Fields = slices.Insert(condition[0].Fields, 0, name.labelled("").under(row.Key))
		rows = append(rows, condition...)
	}
	return append(rows, button("add-fact", "Add fact", func() { addFact(plan, "fact") }))
}

// stepRows are what a child of a plan needs, gives and costs.
func (v brainViewer) stepRows(step *yamledit.Node) []Row {
	var plan *yamledit.Node
	for _, above := range pathTo(v.root(), step) {
		if above != step && above.Get("plan") != nil {
			plan = above
		}
	}
	return append([]Row{
		fieldRow(factsField(step, plan, keyNamed(grammar.StepKeys, "needs"))),
		fieldRow(factsField(step, plan, keyNamed(grammar.StepKeys, "gives"))),
	}, v.scoreRows(step, "cost")...)
}

// factsField edits a list of facts as text with commas. It offers that text with each other fact added.
func factsField(owner, plan *yamledit.Node, key grammar.Key) Field {
	var given, named []string
	for _, item := range owner.Get(key.Name).Each() {
		name, _ := goap.Split(item.String())
		given, named = append(given, item.String()), append(named, name)
	}
	f := Field{Key: key.Name, Label: capital(key.Name), Value: strings.Join(given, ", "), Help: key.Help, OnCommit: true}
	for _, fact := range plan.Get("facts").Entries() {
		if before := strings.TrimPrefix(f.Value+", ", ", "); !slices.Contains(named, fact.Key) {
			f.Offers = append(f.Offers, before+fact.Key, before+goap.Not+fact.Key)
		}
	}
	f.set = func(text string) {
		list := yamledit.List().Inline()
		for name := range strings.SplitSeq(text, ",") {
			if name = strings.TrimSpace(name); name != "" {
				list.Insert(len(list.Children), yamledit.Text(name))
			}
		}
		setNear(owner, key.Name, list)
		dropIfEmpty(owner, key.Name)
	}
	return f.of(owner.Get(key.Name))
}

func renameFact(plan, fact *yamledit.Node, to string) {
	mentions := plan.Get("goal").Each()
	for _, step := range plan.Get("plan").Each() {
		mentions = slices.Concat(mentions, step.Get("needs").Each(), step.Get("gives").Each())
	}
	for _, mention := range mentions {
		if name, _ := goap.Split(mention.String()); name == fact.Key {
			mention.Text = strings.TrimSuffix(strings.TrimSpace(mention.Text), name) + to
		}
	}
	fact.Key = to
}
