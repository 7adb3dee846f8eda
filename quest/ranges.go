package quest

import (
	"maps"
	"slices"

	"github.com/gatherer/gatherer/internal/formats/questfile"
)

// A number that play can raise for ever has too many values to try. But all the values between
// two that the quest compares it with act alike, so a rough exploration tries each such range
// as one. It finds every way that play can go, and perhaps more. So a fault is reported only if exact
// play has come to it too, and a quest passes only if every value of each range leads on to an end.

// numberLimits is all that a number can be.
var numberLimits = span{-questfile.MaxNumber, questfile.MaxNumber + 1}

// note records a value at which a check of the number comes out otherwise.
func (v *variable) note(cut float64) {
	if cut > numberLimits.lo && cut < numberLimits.hi {
		v.noted[cut] = true
	}
}

// cellsOf returns the ranges that some values lie in.
func (v *variable) cellsOf(s span) (cells []span) {
	if v.cuts == nil {
		return []span{s}
	}
	i, found := slices.BinarySearch(v.cuts, s.lo)
	if !found {
		i = max(i-1, 0)
	}
	for ; i+1 < len(v.cuts) && v.cuts[i] < s.hi; i++ {
		cells = append(cells, span{v.cuts[i], v.cuts[i+1]})
	}
	return cells
}

// roughly explores by ranges. Within a margin of where they meet, and of its first value, a number stays exact.
func (x *explorer) roughly(margin float64, work int) *explorer {
	rough := newExplorer(x.q)
	rough.rough = true
	rough.worldlyEffects = x.worldlyEffects
	for _, n := range x.q.Nodes {
		for _, check := range n.Requirements() {
			if check.Number != nil {
				x.compare(nil, check) // notes its bounds, even if exact play has not come so far
			}
		}
	}
	for _, v := range rough.numbers {
		if v.exact {
			continue
		}
		cuts := []float64{numberLimits.lo, numberLimits.hi}
		for _, cut := range append(slices.Collect(maps.Keys(x.variables[v.subject].noted)), v.begins, v.begins+1) {
			for near := max(cut-margin, numberLimits.lo); near <= min(cut+margin, numberLimits.hi); near++ {
				cuts = append(cuts, near)
			}
		}
		slices.Sort(cuts)
		v.cuts = slices.Compact(cuts)
	}
	rough.run(work)
	return rough
}

// settle finishes by ranges what exact play has not, and reports whether that leaves nothing open.
func (x *explorer) settle(work int) bool {
	for _, margin := range [...]float64{0, 8} {
		rough := x.roughly(margin, work)
		if !rough.complete || rough.blurred {
			break
		}
		x.reached = rough.first
		if x.bearsOut(rough) {
			return true
		}
	}
	return false
}

// bearsOut takes over the traps of a rough exploration that exact play has come to,
// and reports whether there are certainly no other faults.
func (x *explorer) bearsOut(rough *explorer) bool {
	hopeful := slices.Clone(rough.final)
	rough.attract(hopeful, func(s int32) bool { return rough.anyIn(s, hopeful) })
	caught := map[*questfile.Node]int32{}
	for s, at := range slices.Backward(x.states) {
		if image, known := rough.known[stateKey(at, rough.blur(at.facts))]; known && !hopeful[image] {
			caught[at.node] = int32(s)
		}
	}
	x.suspect, x.caught = nil, nil
	for _, s := range rough.traps() {
		if witness, found := caught[rough.states[s].node]; found {
			x.caught = append(x.caught, witness)
		} else {
			x.suspect = rough.states[s].node
		}
	}
	for _, n := range x.q.Nodes {
		_, may := rough.noAnswer[n]
		_, does := x.noAnswer[n]
		if may && !does || rough.refusals[n].why != "" && x.refusals[n].why == "" {
			x.suspect = n
		}
	}
	settled := slices.Clone(rough.final)
	for s := range settled {
		settled[s] = settled[s] || !hopeful[s]
	}
	return x.suspect == nil && rough.alwaysReaches(settled)
}

// blur returns the facts of another exploration as this one has them.
func (x *explorer) blur(exact facts) (known facts) {
	for _, f := range exact {
		v := x.variable(f.subject)
		known = known.with(v, v.cellsOf(f.span)[0])
	}
	return known
}

func (x *explorer) anyIn(s int32, set []bool) bool {
	return slices.ContainsFunc(x.edges[s], func(to int32) bool { return set[to] })
}

func (x *explorer) allIn(s int32, set []bool) bool {
	return !slices.ContainsFunc(x.edges[s], func(to int32) bool { return !set[to] })
}

// attract adds to a set each state that joins it, until no more do. A state is asked when one that it leads to has joined.
func (x *explorer) attract(set []bool, joins func(s int32) bool) {
	if x.sources == nil {
		x.sources = make([][]int32, len(x.states))
		for s, edges := range x.edges {
			for _, to := range edges {
				x.sources[to] = append(x.sources[to], int32(s))
			}
		}
	}
	var queue []int32
	for s, in := range set {
		if in {
			queue = append(queue, int32(s))
		}
	}
	for ; len(queue) > 0; queue = queue[1:] {
		for _, s := range x.sources[queue[0]] {
			if !set[s] && joins(s) {
				set[s], queue = true, append(queue, s)
			}
		}
	}
	x.work += len(set)
}

// alwaysReaches reports whether the player can come to some states from every other, whichever value of its ranges a number has.
func (x *explorer) alwaysReaches(safe []bool) bool {
	for before := -1; before != countTrue(safe) && x.work < 2*maxWork; {
		before = countTrue(safe)
		for _, v := range x.numbers {
			safe = x.repeating(move{v, 1}, safe)
			safe = x.repeating(move{v, -1}, safe)
		}
	}
	return !slices.Contains(safe, false)
}

// repeating returns the states from which the player can come to safe ones while a number moves only one way.
// A move may leave it in its range, but not for ever, so that outcome only has to allow another try.
func (x *explorer) repeating(m move, safe []bool) []bool {
	for allowed := slices.Repeat([]bool{true}, len(safe)); x.work < 2*maxWork; {
		won := slices.Clone(safe)
		x.attract(won, func(s int32) bool {
			moves := x.moves[s]
			switch {
			case !allowed[s]:
				return false
			case moves == nil:
				return x.anyIn(s, won)
			case slices.Contains(moves, m):
				was := x.states[s].facts.of(m.number)
				leaves := func(to int32) bool { return x.states[to].facts.of(m.number) != was }
				return x.allIn(s, won) || slices.ContainsFunc(x.edges[s], leaves) &&
					!slices.ContainsFunc(x.edges[s], func(to int32) bool { return !won[to] && (leaves(to) || !allowed[to]) })
			case slices.ContainsFunc(moves, func(other move) bool { return other.number == m.number }):
				return x.allIn(s, safe)
			}
			return x.allIn(s, won)
		})
		if slices.Equal(won, allowed) {
			return won
		}
		allowed = won
	}
	return safe
}

func countTrue(set []bool) (count int) {
	for _, in := range set {
		if in {
			count++
		}
	}
	return count
}
