package quest

import (
	"encoding/binary"
	"fmt"
	"math"
	"slices"
	"strings"

	"github.com/gatherer/gatherer/internal/formats/questfile"
)

// maxWork bounds an exploration, in steps taken and facts carried along them.
const maxWork = 2_000_000

// searchState is a node, and all that matters there of how the player came.
type searchState struct {
	node   *questfile.Node
	calls  callStack
	facts  facts
	from   int32 // the state before it, or -1
	output int
}

// explorer plays every way through a quest at once, breadth first, so that the
// way it finds to any state is a shortest one.
type explorer struct {
	q        *questfile.Quest
	states   []searchState
	edges    [][]int32
	final    []bool                    // by state: play stops there, well or with a finding of its own
	first    []int32                   // by node: the first state there, or -1
	noAnswer map[*questfile.Node]int32 // choices that can offer nothing
	refusals map[*questfile.Node]refusal
	complete bool
	blurred  bool // something was asked that the facts were too coarse to tell

	// What ranges have shown, where exact play could not finish.
	reached []int32         // as first, but of all that play may come to; nil if that is not known
	caught  []int32         // states in traps
	suspect *questfile.Node // where there may be a fault

	worldlyEffects bool // an effect of the game's may change what a journey may

	rough   bool // numbers are ranges
	numbers []*variable
	moves   map[int32][]move // by state, if it is rough
	sources [][]int32        // the edges turned round, once they are needed

	variables map[subject]*variable
	component []int32 // by node
	known     map[string]int32
	work      int
	stepped   int // states
}

// subject names a variable. The zero value is that of a line which is not wired yet.
type subject struct{ what, id string }

func subjectOf(flag string, item *questfile.Entry) subject {
	switch {
	case item == nil:
		return subject{logFlag, flag}
	case item.Builtin != "":
		return subject{logBuiltin, item.Builtin}
	}
	return subject{logItem, item.ID}
}

var distance = subject{what: "distance"}

const gameCheck = "game"

func askedBy(r questfile.Requirement) subject {
	if r.Distance {
		return distance
	} else if r.Call != nil {
		return subject{gameCheck, r.Call.String()}
	}
	return subjectOf(r.Flag, r.Item)
}

func (x *explorer) variable(s subject) *variable {
	if x.variables[s] == nil {
		x.variables[s] = &variable{subject: s, id: len(x.variables), outside: s == distance || s.what == logBuiltin || s.what == gameCheck, rising: s == distance, lastAsked: math.MaxInt32, saturation: 1}
	}
	return x.variables[s]
}

func newExplorer(q *questfile.Quest) *explorer {
	x := &explorer{
		q:         q,
		first:     slices.Repeat([]int32{-1}, len(q.Nodes)),
		noAnswer:  map[*questfile.Node]int32{},
		refusals:  map[*questfile.Node]refusal{},
		moves:     map[int32][]move{},
		variables: map[subject]*variable{},
		known:     map[string]int32{},
	}
	x.component, _ = components(wires(q, func(*questfile.Node) bool { return true }))
	for _, n := range q.Nodes {
		if n.Kind != questfile.Dialog { // what is said decides nothing
			x.collectVariables(n)
		}
	}
	if len(x.numbers) > 0 {
		for _, n := range q.Nodes {
			if n.Kind != questfile.Dialog {
				x.allowForCounts(n)
			}
		}
	}
	if q.Start != nil {
		x.intern(searchState{node: q.Start, from: -1})
	}
	return x
}

// run goes on until it is done, or has done so much work in all.
func (x *explorer) run(work int) {
	for ; x.stepped < len(x.states) && x.work < work; x.stepped++ {
		x.step(int32(x.stepped))
	}
	x.complete = x.stepped == len(x.states)
}

// explore plays a quest exactly. If it has numbers and that takes long, it tries ranges before it spends all its work.
func explore(q *questfile.Quest, wired []bool, worldlyEffects bool) *explorer {
	x, settled := newExplorer(q), false
	x.worldlyEffects = worldlyEffects
	for _, work := range [...]int{maxWork / 20, maxWork} {
		x.run(work)
		settled = x.complete || slices.ContainsFunc(x.numbers, func(v *variable) bool { return !v.exact }) && x.settle(work)
		if settled {
			break
		}
		if work < maxWork {
			if probe := faultless(q, wired, worldlyEffects); probe != nil {
				return probe
			}
		}
	}
	if x.complete {
		x.reached, x.caught, x.suspect = x.first, nil, nil
	}
	for s := x.stepped; s < len(x.states); s++ {
		x.final[s] = true
	}
	x.complete = settled && !x.blurred
	return x
}

// collectVariables notes what a node asks about and takes.
func (x *explorer) collectVariables(n *questfile.Node) {
	asked := func(s subject, count float64) {
		v := x.variable(s)
		v.lastAsked, v.saturation = min(v.lastAsked, x.component[n.Index]), v.saturation+count
	}
	checks := n.Requirements()
	x.collectNumbers(n, checks)
	for _, check := range checks {
		if check.Number == nil {
			asked(askedBy(check), check.AtLeast)
		}
	}
	for _, line := range n.Lines {
		if line.Once {
			asked(subject{logAnswer, line.ID}, 1)
		}
	}
	for _, change := range n.Changes {
		if change.Remove && change.Number == nil {
			x.variable(subjectOf(change.Flag, change.Item)).saturation += float64(change.Count)
		}
	}
}

func (x *explorer) intern(s searchState) int32 {
	const workPerState = 4
	x.work += workPerState + len(s.facts) + strings.Count(string(s.calls), " ")
	ahead := s.node // whose wires lead to all that is still to come
	if s.calls != "" {
		ahead = x.q.Node(s.calls.outermost())
	}
	past := func(f fact) bool { return x.component[ahead.Index] < f.lastAsked }
	if slices.ContainsFunc(s.facts, past) {
		s.facts = slices.DeleteFunc(slices.Clone(s.facts), past)
	}
	key := stateKey(s, s.facts)
	index, seen := x.known[key]
	if !seen {
		index = int32(len(x.states))
		x.known[key] = index
		x.states = append(x.states, s)
		x.edges = append(x.edges, nil)
		x.final = append(x.final, false)
		if x.first[s.node.Index] < 0 {
			x.first[s.node.Index] = index
		}
	}
	return index
}

func stateKey(at searchState, known facts) string {
	key := binary.AppendUvarint(nil, uint64(at.node.Index))
	key = append(binary.AppendUvarint(key, uint64(len(at.calls))), at.calls...)
	for _, f := range known {
		key = binary.AppendUvarint(key, uint64(f.id))
		key = binary.BigEndian.AppendUint64(key, math.Float64bits(f.lo))
		key = binary.BigEndian.AppendUint64(key, math.Float64bits(f.hi))
	}
	return string(key)
}

func (x *explorer) follow(from int32, output int, known facts) {
	at := x.states[from]
	x.lead(searchState{at.node.Outputs[output].To, at.calls, known, from, output})
}

// lead adds the edge to a state from the one before it.
func (x *explorer) lead(to searchState) {
	if to.node == nil {
		x.final[to.from] = true
	} else {
		next := x.intern(to)
		x.edges[to.from] = append(x.edges[to.from], next)
	}
}

func (x *explorer) assume(known facts, check questfile.Requirement, holds bool) (facts, bool) {
	x.work += len(known)
	if check.Number != nil {
		return known, x.compare(known, check) == holds
	}
	v := x.variable(askedBy(check))
	if check.Of != nil {
		check.AtLeast = check.Threshold(x.values(known))
	}
	if s := known.of(v); check.AtLeast > v.saturation && !v.rising && s.lo >= v.saturation && s.lo < check.AtLeast && math.IsInf(s.hi, 1) {
		x.blurred = true // a $number has outgrown what is counted of the item
	}
	return known.assume(v, check.AtLeast, holds != check.Not)
}

func (x *explorer) step(s int32) {
	switch n, known := x.states[s].node, x.states[s].facts; n.Kind {
	case questfile.End:
		x.final[s] = true
	case questfile.Start, questfile.Bonfire:
		if n.Endless {
			x.final[s] = true
		}
		x.follow(s, 0, known.afterTravel())
	case questfile.Choice:
		if !x.split(s, n) {
			x.choose(s, n, known)
		}
	case questfile.Condition:
		x.branch(s, n, known)
	case questfile.Trade:
		if deal := x.resolve(s); deal == nil {
			x.follow(s, 1, known)
		} else if !x.split(s, deal) {
			x.trade(s, deal, known)
		}
	case questfile.Set:
		x.set(s, known)
	case questfile.CallDialog, questfile.Return:
		to, calls := x.states[s].calls.cross(x.q, n)
		x.lead(searchState{node: to, calls: calls, facts: known, from: s})
	default:
		x.follow(s, 0, known)
	}
}

func (x *explorer) set(s int32, known facts) {
	n := x.resolve(s)
	if n == nil {
		x.follow(s, 0, known)
		return
	}
	for _, outcome := range x.reckon(s, n, x.apply(n, known)) {
		x.follow(s, 0, outcome)
	}
}

// branch takes a condition's checks in turn: each either decides it, or leaves it to the next.
func (x *explorer) branch(s int32, n *questfile.Node, known facts) {
	decided, undecided := 1, 0
	if n.Any {
		decided, undecided = 0, 1
	}
	for _, check := range n.Checks {
		if then, possible := x.assume(known, check, n.Any); possible {
			x.follow(s, decided, then)
		}
		var possible bool
		known, possible = x.assume(known, check, !n.Any)
		if !possible {
			return
		}
	}
	x.follow(s, undecided, known)
}

// split divides a state in which it is open what the player is offered, and reports whether
// it did. A player who is too poor for the only way out is then a state of his own.
func (x *explorer) split(s int32, resolved *questfile.Node) bool {
	at := x.states[s]
	for _, check := range resolved.Requirements() {
		with, canHold := x.assume(at.facts, check, true)
		without, canFail := x.assume(at.facts, check, false)
		if canHold && canFail {
			halves := []int32{x.intern(searchState{at.node, at.calls, with, at.from, at.output}), x.intern(searchState{at.node, at.calls, without, at.from, at.output})}
			x.edges[s] = halves
			return true
		}
	}
	return false
}

func (x *explorer) holds(known facts, check questfile.Requirement) bool {
	_, possible := x.assume(known, check, true)
	return possible
}

func (x *explorer) trade(s int32, n *questfile.Node, known facts) {
	if !slices.ContainsFunc(n.Requirements(), func(ask questfile.Requirement) bool { return !x.holds(known, ask) }) {
		x.follow(s, 0, x.apply(n, known))
	}
	x.follow(s, 1, known)
}

func (x *explorer) choose(s int32, n *questfile.Node, known facts) {
	noneOffered := true
	for i, answer := range n.Lines {
		then := known
		if answer.Once {
			used := x.variable(subject{logAnswer, answer.ID})
			if known.of(used).lo > 0 {
				continue
			}
			then = known.with(used, isSet)
		}
		if answer.If == nil || x.holds(known, *answer.If) {
			noneOffered = false
			x.follow(s, i, then)
		}
	}
	if !noneOffered {
		return
	}
	x.final[s] = true
	if _, reported := x.noAnswer[n]; !reported {
		x.noAnswer[n] = s
	}
}

func (x *explorer) apply(n *questfile.Node, known facts) facts {
	for _, change := range n.Effects() {
		x.work += len(known)
		if change.Call != nil && x.worldlyEffects {
			known = known.afterTravel()
		}
		if change.Call != nil || change.Number != nil {
			known = known.afterEffect()
			continue
		}
		switch v := x.variable(subjectOf(change.Flag, change.Item)); {
		case change.Item != nil && change.Remove:
			known = known.add(v, -float64(change.Count))
		case change.Item != nil:
			known = known.add(v, float64(change.Count))
		case change.Remove:
			known = known.with(v, v.initial())
		default:
			known = known.with(v, isSet)
		}
	}
	return known
}

// traps returns a state in each loop that play can enter and never leave, one for each node.
func (x *explorer) traps() (traps []int32) {
	component, count := components(x.edges)
	settled := make([]bool, count)
	for s, edges := range x.edges {
		if x.final[s] || slices.ContainsFunc(edges, func(to int32) bool { return component[to] != component[s] }) {
			settled[component[s]] = true
		}
	}
	reported := map[*questfile.Node]bool{}
	for s, at := range x.states {
		if !settled[component[s]] && !reported[at.node] {
			traps = append(traps, int32(s))
			reported[at.node] = true
		}
		settled[component[s]] = true
	}
	return traps
}

// route tells the choices that lead to a state, as the end of a message.
func (x *explorer) route(s int32) string {
	const maxChoices, maxSteps = 12, 2000
	var choices []string
	for steps := 0; s >= 0 && x.states[s].from >= 0; s, steps = x.states[s].from, steps+1 {
		if len(choices) == maxChoices || steps == maxSteps {
			choices = append(choices, "…")
			break
		}
		at := x.states[s]
		if n := x.states[at.from].node; n.Kind == questfile.Choice {
			choices = append(choices, excerpt(n.Lines[at.output].Text.Source))
		} else if n.Kind == questfile.Trade {
			choices = append(choices, fmt.Sprintf("trade %s %s", n.ID, n.Outputs[at.output].Port))
		}
	}
	slices.Reverse(choices)
	if len(choices) == 0 {
		return ""
	}
	return " (the way there: " + strings.Join(choices, " → ") + ")"
}
