package inspect

import (
	"cmp"
	"slices"
	"strconv"
	"strings"

	"github.com/gatherer/gatherer/ai"
	"github.com/gatherer/gatherer/tree"
)

// narrator turns the steps of a mind into lines, as they happen.
type narrator struct{ *diary }

// Observe implements [ai.Observer].
func (n narrator) Observe(e ai.Observation) {
	n.narrating = true
	defer func() { n.narrating = false }()
	if e.Kind == ai.Swapped {
		n.knowledge, n.timed = knowledge{animationLog: n.animationLog}, false
		n.log.whole = n.mind.Status(0) == ai.Idle // after a reload it is in the middle of things
		return
	}
	if e.Time != n.clock {
		n.clock, n.lastClock, n.changed = e.Time, n.clock, n.changed[:0]
	}
	info, before := &n.outline()[e.Node], n.log.Node(e.Node)
	n.log.Observe(e)
	// A condition that has never been asked has never been true.
	flipped := e.Kind == ai.Evaluated && isQuestion(info.Kind) && cmp.Or(before.Status, n.assumed[e.Node], ai.Failure) != e.Status
	if askedJustNow := before.Time >= n.lastClock; flipped && before.Status.Finished() && askedJustNow {
		n.changed = append(n.changed, e.Node)
	}
	if e.Kind == ai.Entered && (info.Score != "" || info.Kind == ai.KindState) {
		n.noteChoice(e.Node)
	}
	if e.Kind == ai.Entered && info.Terms != "" {
		n.because = n.planned(info.Parent, "as")
	}
	switch tick := n.hub.now(); {
	case info.Kind == ai.KindOnEvent && e.Kind == ai.Entered:
		n.heardAt = len(n.draft)
	case info.Kind == ai.KindOnEvent && e.Kind == ai.Evaluated: // only now are its values known, but it came before what it led to
		heard := Line{Node: e.Node, Tone: Note, Text: "heard " + info.Name + strings.TrimPrefix(e.Reason, "it was raised")}
		n.draft = slices.Insert(n.draft, min(n.heardAt, len(n.draft)), heard)
	case info.Kind == ai.KindState && e.Kind == ai.Entered:
		n.tellState(e.Node, info)
	case e.Kind == ai.Taken:
		n.transition, n.because = Step{e.Node, tick}, n.cause(e.Node)
	case e.Kind == ai.Aborted:
		n.abort, n.changed = Step{e.Node, tick}, append(n.changed, e.Node)
	case info.Kind == ai.KindPick && e.Kind == ai.Evaluated:
		n.draft = append(n.draft, Line{Node: e.Node, Tone: toneOf(e.Status), Text: n.result(e.Node)})
	case info.Kind == ai.KindAction:
		n.tellAction(e, info)
	}
	n.hub.checkBreakpoints(n.diary, e, flipped)
}

// noteChoice keeps why a state or a child of a best is entered, since scores and conditions will change.
func (n narrator) noteChoice(id ai.NodeID) {
	cause := ""
	if n.outline()[id].Score != "" {
		cause = n.chosen(id)
		if !n.justOvertook() {
			n.because = cmp.Or(n.because, cause)
		}
	} else if taken := n.transition; taken.Tick == n.hub.now() && n.outline()[taken.Node].Target == id {
		cause = n.cause(taken.Node)
	}
	if n.chosenFor == nil {
		n.chosenFor = map[ai.NodeID]string{}
	}
	n.chosenFor[id] = cause
}

// tellState leaves a state that is named after its action to that action's line.
func (n narrator) tellState(id ai.NodeID, info *ai.Info) {
	if body := id + 1; body < info.End && n.outline()[body].Kind == ai.KindAction && n.outline()[body].Title() == info.Title() {
		return
	}
	text := withCause("entered "+info.Title(), cmp.Or(n.chosenFor[id], n.because))
	n.draft, n.because = append(n.draft, Line{Node: id, Tone: Started, Text: text}), ""
}

func (n narrator) tellAction(e ai.Observation, info *ai.Info) {
	line := Line{Node: e.Node}
	switch e.Kind {
	case ai.Entered:
		line.Tone, line.Text = Started, withCause("started "+info.Title(), n.because)
	case ai.Interrupted:
		line.Tone, line.Text = Interrupted, withCause("stopped "+info.Title(), n.interruption(e))
		if isOrdinary(n.outline(), e.Cause) {
			line.Tone, line.Text = Left, withCause("left "+info.Title(), n.cause(e.Cause))
		}
	case ai.Exited:
		line.Tone, line.Text = toneOf(e.Status), n.result(e.Node)
		if e.Status == ai.Success {
			n.succeededAt = n.hub.now()
		}
		// An action that is over at once needs no line for its start, unless that has a reason.
		if last := len(n.draft) - 1; last >= 0 && n.draft[last].Node == e.Node && n.draft[last].Text == "started "+info.Title() {
			n.draft = n.draft[:last]
		}
	default:
		return
	}
	n.draft, n.because = append(n.draft, line), ""
}

// justOvertook reports whether the last line is of an interrupt, and so has given the cause of what starts next.
func (d *diary) justOvertook() bool {
	return len(d.draft) > 0 && d.draft[len(d.draft)-1].Tone == Interrupted
}

// interruption says why a node was interrupted.
func (d *diary) interruption(e ai.Observation) string {
	if outline := d.outline(); e.Cause != ai.NoNode && outline[e.Cause].Kind == tree.KindBest {
		return d.overtaken(childOf(outline, e.Cause, e.Node))
	}
	if e.Cause != ai.NoNode && d.planOf(e.Cause) == e.Cause {
		return d.replanned(e.Cause)
	}
	return d.cause(e.Cause)
}

func withCause(text, cause string) string {
	if cause == "" {
		return text
	}
	return text + ", because " + cause
}

func withReason(text, reason string) string {
	if reason == "" {
		return text
	}
	return text + " (" + reason + ")"
}

// result says how a node last ended.
func (d *diary) result(id ai.NodeID) string {
	return withReason(d.outline()[id].Title()+verbOf(d.lastStatus(id)), d.log.reason(id))
}

func verbOf(result ai.Status) string {
	if result == ai.Failure {
		return " failed"
	}
	return " succeeded"
}

// lastStatus returns what a node last gave. What was not seen, the mind may still know.
func (d *diary) lastStatus(id ai.NodeID) ai.Status {
	if d.log.missed(id) {
		return d.mind.Status(id)
	}
	return d.log.Node(id).Status
}

// cause says what a node did that made the brain change course.
func (d *diary) cause(id ai.NodeID) string {
	if id == ai.NoNode {
		return ""
	}
	switch info := d.outline()[id]; {
	case info.Kind == ai.KindTransition && info.End == id+1:
		return "the transition to " + info.Name + " has no condition"
	case info.Kind == ai.KindTransition && info.End == id+2 && d.eventOf(id+1) != "":
		return "of " + d.eventOf(id+1)
	case info.Kind == ai.KindTransition:
		return d.answers(d.outline().Children(id))
	case isQuestion(info.Kind):
		return d.answer(id)
	case info.Kind == tree.KindTimeout && d.lastStatus(id) == ai.Running:
		return "its time ran out"
	case info.IsHook():
		return "it gets only one tick"
	case info.Kind == ai.KindState:
		return "the machine reached its end, " + info.Name
	default:
		return d.result(id)
	}
}

func isQuestion(kind ai.Kind) bool {
	return kind == ai.KindCondition || kind == ai.KindAll || kind == ai.KindAny || kind == ai.KindNot
}

func (d *diary) answers(ids []ai.NodeID) string {
	var clauses []string
	for _, id := range ids {
		clauses = append(clauses, d.answer(id))
	}
	return strings.Join(clauses, " and ")
}

// answer says what a question last answered, by the conditions that decided it.
func (d *diary) answer(id ai.NodeID) string {
	info, news := d.outline()[id], ai.NodeTrace{Status: d.lastStatus(id), Reason: d.log.reason(id)}
	if parts := d.outline().Children(id); len(parts) > 0 && news.Reason != "forced" && !d.log.missed(id) {
		decisive := ai.StatusOf(info.Kind == ai.KindAny)
		if i := slices.IndexFunc(parts, func(part ai.NodeID) bool { return d.log.Node(part).Status == decisive }); i >= 0 && news.Status == decisive {
			parts = parts[i : i+1]
		}
		return d.answers(parts)
	}
	if event := d.eventOf(id); event != "" {
		return event + " happened"
	}
	verb := " was "
	if d.narrating && slices.Contains(d.changed, id) {
		verb = " became "
	}
	if info.Name == "Role" && info.Source.Line == 0 && info.Detail != "" && news.Status == ai.Success { // a team's own question
		return "his role is " + info.Detail
	}
	if words, ok := outcomeWords[info.Name]; ok && news.Status == ai.Success && d.isStock(info.Name) {
		return words
	}
	return withReason(info.Title()+verb+truth(news.Status), news.Reason)
}

// eventOf returns the event for which a node, if it is the stock condition, last held: "hit (damage 12)".
func (d *diary) eventOf(id ai.NodeID) string {
	info, news := d.outline()[id], d.log.Node(id)
	if info.Name != "Event" || news.Status != ai.Success || news.Reason == "forced" || !d.isStock(info.Name) {
		return ""
	}
	return news.Reason
}

// outcomeWords are what two stock conditions say when they hold.
var outcomeWords = map[string]string{"Succeeded": "the last action succeeded", "Failed": "the last action failed"}

// isStock reports whether a stock name still means the stock behaviour. Only an offered catalogue can deny that.
func (d *diary) isStock(name string) bool {
	o := d.hub.offerFor(d.agent)
	return o == nil || !o.replaces(d.mind, name)
}

func truth(status ai.Status) string { return strconv.FormatBool(status == ai.Success) }
