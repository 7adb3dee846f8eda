package inspect

import (
	"cmp"
	"fmt"
	"slices"
	"strings"

	"github.com/gatherer/gatherer/ai"
	"github.com/gatherer/gatherer/tree"
)

// whyNot says, in a few sentences, why a node of the agent's brain is not
// running, or what it is doing if it is.
func (d *diary) whyNot(id ai.NodeID) string {
	outline, mind := d.outline(), d.mind
	info := outline[id]
	for above := id; above != ai.NoNode; above = outline[above].Parent {
		if mind.Forced(above) == ai.SwitchedOff {
			return "You switched " + outline[above].Title() + " off."
		}
		if outline[above].IsHook() {
			return d.aboutHook(above)
		}
	}
	switch {
	case d.absence() != "":
		return "Nothing runs, because " + d.name + " is " + d.absence() + "."
	case info.Kind == tree.KindFact:
		return "The fact " + info.Name + " is asked when its plan plans, and now and then while a step runs. Now " + d.present(id+1) + "."
	case mind.Status(id) == ai.Running:
		return withReason(info.Title()+" is running", d.log.reason(id)) + ". " + d.start(id) + "." + d.lead(id)
	}
	sentences := slices.Compact(d.blockers(id))
	if first := d.preface(id); !strings.Contains(strings.Join(sentences, ""), first) {
		sentences = slices.Insert(sentences, 0, first)
	}
	return strings.Join(sentences, ". ") + "."
}

// start says since when a running node runs, and why.
func (d *diary) start(id ai.NodeID) string {
	entered := d.log.Node(id).Entered
	if entered == 0 && !d.log.whole {
		return "When and why it began is " + unknown
	}
	return withCause(fmt.Sprintf("It began %.1f s ago", d.mind.Context().Now()-entered), d.choice(id))
}

// choice says what led to a running node: the nearest decision at it or above it.
func (d *diary) choice(id ai.NodeID) string {
	outline := d.outline()
	info := outline[id]
	switch cause, seen := d.chosenFor[id]; {
	case cause != "" || info.Parent == ai.NoNode:
		return cause
	case !seen && (info.Kind == ai.KindState || info.Score != ""):
		return "of something " + unknown
	case info.Terms != "":
		return "it is the plan's first step"
	case info.Score != "":
		return BranchTitle(outline, id) + " had the best score"
	case info.Kind == tree.KindSequence && id+1 < info.End && isQuestion(outline[id+1].Kind) && d.mind.Status(id+1) == ai.Success:
		return d.answer(id + 1)
	case !runsInOrder(outline[info.Parent].Kind):
		return d.choice(info.Parent)
	}
	for _, before := range slices.Backward(outline.Children(info.Parent)) {
		if before < id && d.mind.Status(before).Finished() {
			return d.cause(d.decider(before))
		}
	}
	return cmp.Or(d.choice(info.Parent), "nothing comes before it")
}

// preface says what there is to say of a node itself, if it has no result to explain.
func (d *diary) preface(id ai.NodeID) string {
	info, mind, last := d.outline()[id], d.mind, d.log.Node(id)
	ago := mind.Context().Now() - last.Time
	switch {
	case mind.Status(id).Finished() || info.Kind == ai.KindTransition:
		return ""
	case isQuestion(info.Kind):
		return d.present(id)
	case d.log.missed(id):
		return "When " + info.Title() + " last ran is " + unknown
	case last.Interrupted && isOrdinary(d.outline(), last.Cause):
		return fmt.Sprintf("%s was left %.1f s ago", info.Title(), ago)
	case last.Interrupted:
		return fmt.Sprintf("%s was interrupted %.1f s ago", info.Title(), ago)
	}
	return ""
}

// present says what a question would answer now, by the conditions that decide it.
func (d *diary) present(id ai.NodeID) string {
	info := d.outline()[id]
	status, reason := d.mind.ask(id)
	for _, part := range d.outline().Children(id) {
		partStatus, _ := d.mind.ask(part)
		if reason != "forced" && (info.Kind == ai.KindNot || partStatus == status && status == ai.StatusOf(info.Kind == ai.KindAny)) {
			return d.present(part)
		}
	}
	return withReason(info.Title()+" is "+truth(status), reason)
}

// blockers finds the nearest node above that control has reached, and says what
// keeps that one from going down towards this one.
func (d *diary) blockers(id ai.NodeID) []string {
	outline, mind := d.outline(), d.mind
	if plan := d.planOf(id); plan != ai.NoNode && plan != id && mind.Status(plan) == ai.Running {
		return d.unplanned(plan, id)
	}
	if mind.Status(id).Finished() {
		return d.ended(id)
	}
	branch := id
	for ; outline[branch].Parent != ai.NoNode; branch = outline[branch].Parent {
		above := outline[branch].Parent
		status := mind.Status(above)
		switch kind := outline[above].Kind; {
		case status == ai.Idle:
		case outline[branch].Kind == tree.KindHandler:
			return []string{"It runs when an abort interrupts " + outline[branch].Detail}
		case outline[branch].Kind == ai.KindTransition && status == ai.Running:
			return []string{d.transitionNow(branch)}
		case kind == ai.KindMachine && status == ai.Running:
			return d.waysInto(above, branch)
		case status.Finished():
			return d.ended(above)
		case d.planOf(above) == above:
			return d.unplanned(above, branch)
		default:
			return d.busy(above, branch)
		}
	}
	return []string{"The brain has not started yet"}
}

// ended explains a node that has finished, by the leaf that decided it.
func (d *diary) ended(id ai.NodeID) []string {
	outline, mind := d.outline(), d.mind
	decider := d.decider(id)
	sentence := d.cause(decider)
	if decider != id {
		sentence = withCause(outline[id].Title()+verbOf(mind.Status(id)), sentence)
	}
	if d.planOf(decider) == decider && mind.Status(decider) == ai.Failure {
		_, others := series(mind, decider)
		return append([]string{withCause(sentence, d.hindrances(others))}, d.brokenPromises(decider)...)
	}
	if !isQuestion(outline[decider].Kind) {
		return []string{sentence}
	}
	if d.isWatched(decider) {
		return []string{sentence, "An abort is watching it for a change"}
	}
	if now, _ := mind.ask(decider); now != mind.Status(decider) {
		return []string{sentence, "By now " + d.present(decider) + ", but no abort is watching it"}
	}
	return []string{sentence, "No abort is watching it now, so it is not asked again until control comes back"}
}

// decider goes down from a finished node to the child that finished last, as far as that is known.
func (d *diary) decider(id ai.NodeID) ai.NodeID {
	outline := d.outline()
	children := slices.DeleteFunc(outline.Children(id), func(child ai.NodeID) bool {
		return !d.mind.Status(child).Finished() || outline[child].Kind == tree.KindHandler || outline[child].IsHook()
	})
	switch {
	case len(children) == 0 || isQuestion(outline[id].Kind) || d.planOf(id) == id:
		return id
	case len(children) == 1 || runsInOrder(outline[id].Kind):
		return d.decider(children[len(children)-1])
	case d.log.missed(id):
		return id
	}
	return d.decider(slices.MaxFunc(children, func(a, b ai.NodeID) int {
		return cmp.Or(cmp.Compare(d.log.Node(a).Time, d.log.Node(b).Time), cmp.Compare(a, b))
	}))
}

func runsInOrder(kind ai.Kind) bool { return kind == tree.KindSequence || kind == tree.KindSelector }

// isWatched reports whether an abort asks an answered condition again on the next tick:
// whether its watch reaches up to a flow that has gone on to a later child.
func (d *diary) isWatched(question ai.NodeID) bool {
	outline, mind := d.outline(), d.mind
	own := true // no flow has been passed yet
	for id := question; outline[question].Watched && outline[id].Parent != ai.NoNode; id = outline[id].Parent {
		above := outline[outline[id].Parent]
		watches := func(abort tree.AbortType) bool {
			return above.Abort == abort.String() || above.Abort == tree.Both.String()
		}
		switch {
		case mind.Forced(id) == ai.SwitchedOff || mind.Status(id) == ai.Running:
			return false
		case runsInOrder(above.Kind) && mind.Status(outline[id].Parent) == ai.Running:
			return !own || watches(tree.Self)
		case runsInOrder(above.Kind) && watches(tree.LowerPriority):
			own = false
		case !slices.Contains(decorators, above.Kind):
			return false
		}
	}
	return false
}

// decorators are the kinds of node that a watch passes through.
var decorators = []ai.Kind{
	tree.KindTree, tree.KindInvert, tree.KindSucceed, tree.KindFail, tree.KindRepeat, tree.KindRetry, tree.KindTimeout, tree.KindCooldown,
}

// busy explains a running node that is not running this child.
func (d *diary) busy(above, branch ai.NodeID) []string {
	outline := d.outline()
	for _, child := range outline.Children(above) {
		if d.mind.Status(child) == ai.Running && outline[above].Kind == tree.KindBest {
			return []string{d.outscored(branch, child)}
		} else if d.mind.Status(child) == ai.Running {
			sentence := fmt.Sprintf("%s is busy with %s", outline[above].Title(), BranchTitle(outline, child))
			if kind := outline[above].Kind; child < branch && kind == tree.KindSequence {
				sentence += ", which must succeed first"
			} else if child < branch && kind == tree.KindSelector {
				sentence += ", which comes first and has not failed"
			}
			return []string{sentence}
		}
	}
	return []string{withReason(outline[above].Title()+" has not started it", d.log.reason(above))}
}

// waysInto explains why a machine is not in a state.
func (d *diary) waysInto(machine, state ai.NodeID) []string {
	const mostWays = 3
	outline := d.outline()
	children := outline.Children(machine)
	current := children[max(0, slices.IndexFunc(children, func(id ai.NodeID) bool { return d.mind.Status(id) == ai.Running }))]
	sentences := []string{"The machine is in " + outline[current].Name}
	var origins []string
	for id := machine + 1; id < outline[machine].End; id++ {
		switch info := outline[id]; {
		case info.Kind != ai.KindTransition || info.Target != state:
		case info.Parent != machine && info.Parent != current:
			origins = append(origins, outline[info.Parent].Name)
		case len(sentences) <= mostWays:
			sentences = appendWay(sentences, d.transitionNow(id))
		}
	}
	origins = slices.Compact(origins)
	switch {
	case len(sentences) > 1:
		return sentences
	case len(origins) == 0:
		return append(sentences, "No transition leads to "+outline[state].Name)
	default:
		return append(sentences, fmt.Sprintf("%s is entered only from %s", outline[state].Name, strings.Join(origins[:min(len(origins), 2*mostWays)], " or ")))
	}
}

const notTaken = " is not taken, because "

// appendWay adds what keeps a transition from being taken. If the last sentence says so of another to that state, it joins that one.
func appendWay(sentences []string, way string) []string {
	last := &sentences[len(sentences)-1]
	_, why, blocked := strings.Cut(way, notTaken)
	switch {
	case !blocked || !strings.Contains(*last, notTaken):
		return append(sentences, way)
	case !strings.Contains(*last, why):
		*last += ", nor is another, as " + why
	}
	return sentences
}

// transitionNow says what keeps a transition of the current state from being taken.
func (d *diary) transitionNow(id ai.NodeID) string {
	outline := d.outline()
	name := "The transition to " + outline[id].Name
	if d.mind.Forced(id) == ai.SwitchedOff {
		return name + " is switched off"
	}
	if guard, blocked := d.failingGuard(id); blocked {
		return name + notTaken + d.present(guard)
	}
	owner := outline[id].Parent
	rivals := outline.Children(owner)
	if outline[owner].Kind == ai.KindState {
		rivals = append(outline.Children(outline[owner].Parent), rivals...)
	}
	for _, rival := range rivals[:slices.Index(rivals, id)] {
		if outline[rival].Kind == ai.KindTransition {
			if _, blocked := d.failingGuard(rival); !blocked {
				return fmt.Sprintf("%s holds, but the one to %s comes first and holds too", name, outline[rival].Name)
			}
		}
	}
	if d.mind.Status(outline[id].Target) == ai.Running {
		return name + " holds, and keeps the machine where it is"
	}
	return name + " holds, and is taken on the next tick if it still does"
}

func (d *diary) failingGuard(transition ai.NodeID) (ai.NodeID, bool) {
	for _, guard := range d.outline().Children(transition) {
		if status, _ := d.mind.ask(guard); status == ai.Failure {
			return guard, true
		}
	}
	return ai.NoNode, false
}
