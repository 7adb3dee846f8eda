package history

import (
	"cmp"
	"fmt"
	"slices"
	"strings"

	"github.com/gatherer/gatherer/ai"
	"github.com/gatherer/gatherer/tree"
)

// WhyNot says, in a few sentences, why a node of the unit's brain is not
// running, or what it is doing if it is.
func (d *Diary) WhyNot(id ai.NodeID) string {
	outline, mind := d.outline(), d.unit.Mind()
	info := outline[id]
	for above := id; above != ai.NoNode; above = outline[above].Parent {
		if mind.Forced(above) == ai.SwitchedOff {
			return "You switched " + outline[above].Title() + " off."
		}
	}
	switch {
	case !d.unit.On():
		return "He is switched off, so nothing runs."
	case d.unit.Dazed():
		return "He is knocked out, so nothing runs."
	case mind.Status(id) == ai.Running:
		return withReason(info.Title()+" is running", d.Brain.Node(id).Reason) + "."
	}
	var sentences []string
	if news := d.Brain.Node(id); isQuestion(info.Kind) {
		sentences = append(sentences, d.present(id))
	} else if news.Interrupted {
		sentences = append(sentences, fmt.Sprintf("%s was interrupted %.1f s ago", info.Title(), mind.Context().Now()-news.Time))
	}
	return strings.Join(append(sentences, d.blockers(id)...), ". ") + "."
}

// present says what a question would answer now, by the conditions that decide it.
func (d *Diary) present(id ai.NodeID) string {
	info := d.outline()[id]
	status, reason := d.unit.Mind().Ask(d.unit, id)
	for _, part := range d.outline().Children(id) {
		partStatus, _ := d.unit.Mind().Ask(d.unit, part)
		if reason != "forced" && (info.Kind == ai.KindNot || partStatus == status && status == ai.StatusOf(info.Kind == ai.KindAny)) {
			return d.present(part)
		}
	}
	return withReason(info.Title()+" is "+truth(status), reason)
}

// blockers finds the nearest node above that control has reached, and says what
// keeps that one from going down towards this one.
func (d *Diary) blockers(id ai.NodeID) []string {
	outline, mind := d.outline(), d.unit.Mind()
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
		default:
			return d.busy(above, branch)
		}
	}
	return []string{"The brain has not started yet"}
}

// ended explains a node that has finished, by the leaf that decided it.
func (d *Diary) ended(id ai.NodeID) []string {
	outline, mind := d.outline(), d.unit.Mind()
	decider := id
	for !isQuestion(outline[decider].Kind) {
		children := slices.DeleteFunc(outline.Children(decider), func(child ai.NodeID) bool { return !mind.Status(child).Finished() })
		if len(children) == 0 {
			break
		}
		decider = slices.MaxFunc(children, func(a, b ai.NodeID) int {
			return cmp.Or(cmp.Compare(d.Brain.Node(a).Time, d.Brain.Node(b).Time), cmp.Compare(a, b))
		})
	}
	sentence := d.cause(decider)
	if decider != id {
		verb := map[ai.Status]string{ai.Success: " succeeded", ai.Failure: " failed"}[mind.Status(id)]
		sentence = withCause(outline[id].Title()+verb, sentence)
	}
	if !isQuestion(outline[decider].Kind) {
		return []string{sentence}
	}
	if news := d.Brain.Node(decider); news.Time == mind.Context().Now() && outline[decider].Watched {
		return []string{sentence, "An abort is watching it for a change"}
	}
	if now, _ := mind.Ask(d.unit, decider); now != mind.Status(decider) {
		return []string{sentence, "By now " + d.present(decider) + ", but no abort is watching it"}
	}
	return []string{sentence, "No abort is watching it now, so it is not asked again until control comes back"}
}

// busy explains a running node that is not running this child.
func (d *Diary) busy(above, branch ai.NodeID) []string {
	outline := d.outline()
	for _, child := range outline.Children(above) {
		if d.unit.Mind().Status(child) == ai.Running {
			sentence := fmt.Sprintf("%s is busy with %s", outline[above].Title(), outline[child].Title())
			if kind := outline[above].Kind; child < branch && kind == tree.KindSequence {
				sentence += ", which must succeed first"
			} else if child < branch && kind == tree.KindSelector {
				sentence += ", which comes first and has not failed"
			}
			return []string{sentence}
		}
	}
	return []string{withReason(outline[above].Title()+" has not started it", d.Brain.Node(above).Reason)}
}

// waysInto explains why a machine is not in a state.
func (d *Diary) waysInto(machine, state ai.NodeID) []string {
	const mostWays = 3
	outline := d.outline()
	children := outline.Children(machine)
	current := children[max(0, slices.IndexFunc(children, func(id ai.NodeID) bool { return d.unit.Mind().Status(id) == ai.Running }))]
	sentences := []string{"The machine is in " + outline[current].Name}
	var origins []string
	for id := machine + 1; id < outline[machine].End; id++ {
		switch info := outline[id]; {
		case info.Kind != ai.KindTransition || info.Target != state:
		case info.Parent != machine && info.Parent != current:
			origins = append(origins, outline[info.Parent].Name)
		case len(sentences) <= mostWays:
			sentences = append(sentences, d.transitionNow(id))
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

// transitionNow says what keeps a transition of the current state from being taken.
func (d *Diary) transitionNow(id ai.NodeID) string {
	outline := d.outline()
	name := "The transition to " + outline[id].Name
	if d.unit.Mind().Forced(id) == ai.SwitchedOff {
		return name + " is switched off"
	}
	if guard, blocked := d.failingGuard(id); blocked {
		return name + " is not taken, because " + d.present(guard)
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
	if d.unit.Mind().Status(outline[id].Target) == ai.Running {
		return name + " holds, and keeps the machine where it is"
	}
	return name + " holds, and is taken on the next tick if it still does"
}

func (d *Diary) failingGuard(transition ai.NodeID) (ai.NodeID, bool) {
	for _, guard := range d.outline().Children(transition) {
		if status, _ := d.unit.Mind().Ask(d.unit, guard); status == ai.Failure {
			return guard, true
		}
	}
	return ai.NoNode, false
}
