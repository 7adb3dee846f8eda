package inspect

import (
	"cmp"
	"fmt"
	"slices"
	"strings"

	"github.com/gatherer/gatherer/ai"
	"github.com/gatherer/gatherer/tree"
)

// series returns the steps of a plan as it stands, in their order, and those that are not in it.
func series(m mind, plan ai.NodeID) (steps, others []ai.Weighing) {
	all := m.weigh(plan)
	count := slices.IndexFunc(all, func(w ai.Weighing) bool { return w.RuledOut != "" })
	if count < 0 {
		return all, nil
	}
	return all[:count], all[count:]
}

// weighPlan gives each step its cost, with its place in the plan or why it has none.
func weighPlan(m mind, plan ai.NodeID, nodes []Node) {
	steps, others := series(m, plan)
	for _, w := range others {
		nodes[w.Node].Weight = &Weight{Score: finite(w.Score), Limit: cmp.Or(w.Note, w.RuledOut)}
	}
	for i, w := range slices.Backward(steps) { // a step may come twice
		place := fmt.Sprintf("step %d of %d", i+1, len(steps))
		nodes[w.Node].Weight = &Weight{Score: finite(w.Score), Limit: place, Step: i + 1}
	}
}

// planned says what a plan's series is, and what stands in the way of another: "Punch, because nothing gives key-lies".
func (d *diary) planned(plan ai.NodeID, because string) string {
	steps, others := series(d.mind, plan)
	var titles []string
	for _, w := range steps {
		titles = append(titles, BranchTitle(d.outline(), w.Node))
	}
	text := "the plan is " + cmp.Or(strings.Join(titles, ", then "), "empty")
	if hindrances := d.hindrances(others); hindrances != "" {
		text += ", " + because + " " + hindrances
	}
	return text
}

// hindrances names the first few things that keep steps out of a plan.
func (d *diary) hindrances(others []ai.Weighing) string {
	const most = 3
	var failures, lacks []string
	for _, w := range others {
		switch {
		case strings.HasPrefix(w.RuledOut, tree.NothingGives):
			lacks = append(lacks, w.RuledOut)
		case w.RuledOut != tree.NotNeeded:
			failures = append(failures, BranchTitle(d.outline(), w.Node)+" "+w.RuledOut)
		}
	}
	if failures == nil { // or else the lacks follow from them
		failures = slices.Compact(lacks)
	}
	return strings.Join(failures[:min(len(failures), most)], " and ")
}

// brokenPromises has a sentence for a step that succeeded and did not give what it promised.
func (d *diary) brokenPromises(plan ai.NodeID) (sentences []string) {
	for _, w := range d.mind.weigh(plan) {
		if w.Note != "" {
			sentences = append(sentences, BranchTitle(d.outline(), w.Node)+" "+w.Note)
		}
	}
	return slices.Compact(sentences)
}

// aboutPlan has the sentences on a plan as a whole.
func (d *diary) aboutPlan(plan ai.NodeID) []string {
	sentence := d.planned(plan, "because")
	return append([]string{"T" + strings.TrimPrefix(sentence, "t")}, d.brokenPromises(plan)...)
}

// unplanned explains a plan that is not running this child.
func (d *diary) unplanned(plan, child ai.NodeID) []string {
	steps, others := series(d.mind, plan)
	isChild := func(w ai.Weighing) bool { return w.Node == child }
	sentence := BranchTitle(d.outline(), child) + " comes later"
	if i := slices.IndexFunc(others, isChild); i >= 0 && strings.HasPrefix(others[i].RuledOut, tree.NothingGives) {
		sentence = BranchTitle(d.outline(), child) + " cannot be taken, because " + others[i].RuledOut
	} else if i >= 0 {
		sentence = BranchTitle(d.outline(), child) + " " + others[i].RuledOut
	} else if !slices.ContainsFunc(steps, isChild) {
		return d.aboutPlan(plan)
	}
	return append([]string{sentence}, d.aboutPlan(plan)...)
}

// replanned says why a plan has interrupted a step.
func (d *diary) replanned(plan ai.NodeID) string {
	var changes []string
	for _, child := range d.outline().Children(plan) {
		if info := d.outline()[child]; info.Kind == tree.KindFact && slices.Contains(d.changed, child+1) {
			changes = append(changes, info.Name+" became "+truth(d.mind.Status(child)))
		}
	}
	return cmp.Or(strings.Join(changes, " and "), "the plan has changed")
}

// planOf returns the plan that a node is, or is a step of; or else [ai.NoNode].
func (d *diary) planOf(id ai.NodeID) ai.NodeID {
	switch info := d.outline()[id]; {
	case id+1 < info.End && d.outline()[id+1].Terms != "": // a game's own flow may have the kind's name too
		return id
	case info.Terms != "":
		return info.Parent
	}
	return ai.NoNode
}

// hookWords say when each kind of hook runs.
var hookWords = map[ai.Kind]string{ai.KindOnEnter: "as its state is entered", ai.KindOnExit: "as its state is left", ai.KindOnEvent: "at each event "}

// aboutHook explains a node that gets one tick now and then, and what is in it.
func (d *diary) aboutHook(hook ai.NodeID) string {
	info, last := d.outline()[hook], d.log.Node(hook)
	sentence := "It gets one tick " + hookWords[info.Kind] + info.Name
	if last.Evaluations == 0 {
		return sentence + ". That has not been seen yet."
	}
	return fmt.Sprintf("%s. That was last %.1f s ago: %s.", sentence, d.mind.Context().Now()-last.Time, last.Reason)
}
