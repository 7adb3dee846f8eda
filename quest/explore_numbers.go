package quest

import (
	"math"
	"slices"

	"github.com/gatherer/gatherer/internal/formats/questfile"
)

// largeStep is the size from which a number may overflow before a player tires, so that it is followed exactly.
const largeStep = 1_000_000

// move is what a set node does to a number: 1 raises it, -1 lowers it, and 0 is anything else.
type move struct {
	number *variable
	way    int
}

func (x *explorer) number(e *questfile.Entry) *variable {
	v := x.variable(subject{logNumber, e.ID})
	if !v.isNumber {
		v.isNumber, v.begins, x.numbers = true, float64(e.Value), append(x.numbers, v)
		v.exact, v.reach = math.Abs(v.begins) > largeStep, math.Abs(v.begins)
		v.noted = map[float64]bool{}
	}
	return v
}

// collectNumbers notes where a node's course turns on a number.
func (x *explorer) collectNumbers(n *questfile.Node, checks []questfile.Requirement) {
	asked := func(v *variable) { v.lastAsked = min(v.lastAsked, x.component[n.Index]) }
	operand := func(e *questfile.Entry) {
		if e != nil {
			x.number(e).exact = true
			asked(x.number(e))
		}
	}
	for _, check := range checks {
		operand(check.Of)
		if check.Number == nil {
			continue
		}
		asked(x.number(check.Number))
		for _, bound := range [...]*questfile.Operand{check.Min, check.Max} {
			if bound != nil {
				operand(bound.Of)
			}
		}
	}
	for _, offer := range n.Offers {
		operand(offer.Of)
	}
	for _, change := range n.Changes {
		operand(change.Of)
		if change.Number == nil {
			continue
		}
		v, step := x.number(change.Number), math.Abs(float64(change.Count))
		v.exact, v.reach = v.exact || step > largeStep, v.reach+step
		if v.exact || change.Of != nil {
			asked(v) // whether it overflows
		}
	}
}

// allowForCounts raises an item's saturation by what the $numbers that count it are likely to come to.
func (x *explorer) allowForCounts(n *questfile.Node) {
	const rounds = 4
	for _, check := range n.Requirements() {
		if check.Of != nil {
			x.variable(askedBy(check)).saturation += rounds * x.number(check.Of).reach
		}
	}
	for _, change := range n.Changes {
		if change.Of != nil && change.Item != nil && change.Remove {
			x.variable(subjectOf("", change.Item)).saturation += rounds * x.number(change.Of).reach
		}
	}
}

// values returns the numbers' values. Of a range it returns the one nearest to zero, which overflows last.
func (x *explorer) values(known facts) questfile.Values {
	return func(e *questfile.Entry) int {
		s := known.of(x.number(e))
		return int(min(max(0, s.lo), s.hi-1))
	}
}

// compare reports whether a check of a number holds.
func (x *explorer) compare(known facts, check questfile.Requirement) bool {
	v := x.number(check.Number)
	least, most := check.Range(x.values(known))
	within, s := span{float64(least), float64(most) + 1}, known.of(v)
	inside := s.lo >= within.lo && s.hi <= within.hi
	if x.rough {
		x.blurred = x.blurred || !inside && s.hi > within.lo && s.lo < within.hi
	} else {
		v.note(within.lo)
		v.note(within.hi)
	}
	return inside != check.Not
}

// resolve returns a trade or a set node with its counts, or nil if it is refused.
func (x *explorer) resolve(s int32) *questfile.Node {
	at := x.states[s]
	if len(x.numbers) == 0 {
		return at.node
	}
	resolved, why := at.node.Resolve(x.values(at.facts))
	if why == "" {
		return resolved
	}
	if _, noted := x.refusals[at.node]; !noted {
		x.refusals[at.node] = refusal{s, why}
	}
	return nil
}

// refusal is why a node is refused, and the first state in which it is.
type refusal struct {
	state int32
	why   string
}

// reckon returns what may be known after a resolved node has changed its numbers. With exact values that is one thing.
func (x *explorer) reckon(s int32, n *questfile.Node, known facts) []facts {
	var moves []move
	for _, change := range n.Changes {
		if change.Number == nil {
			continue
		}
		v := x.number(change.Number)
		was, by := known.of(v), float64(change.After(0))
		m := move{v, max(-1, min(1, change.After(0)))}
		if change.Assign {
			was, m.way = span{0, 1}, 0
		}
		x.blurred = x.blurred || x.rough && !v.exact && math.Abs(by) > largeStep
		known = known.with(v, span{was.lo + by, was.hi + by})
		if i := slices.IndexFunc(moves, func(other move) bool { return other.number == v }); i < 0 {
			moves = append(moves, m)
		} else if moves[i] != m {
			moves[i].way = 0
		}
	}
	outcomes := []facts{known}
	if !x.rough || moves == nil {
		return outcomes
	}
	x.moves[s] = moves
	for _, m := range moves {
		var next []facts
		for _, cell := range m.number.cellsOf(known.of(m.number)) {
			for _, outcome := range outcomes {
				next = append(next, outcome.with(m.number, cell))
			}
		}
		outcomes, x.work = next, x.work+len(next)
		if x.work > maxWork {
			x.blurred = true
			return nil
		}
	}
	return outcomes
}
