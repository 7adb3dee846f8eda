package quest

import (
	"math"
	"slices"

	"github.com/gatherer/gatherer/internal/formats/questfile"
)

// This file judges a quest by its nodes and not by its states, so that the cost does not multiply with each number.

// faultless returns an exploration that has come to every node, if it is certain that a whole one would find nothing.
func faultless(q *questfile.Quest, wired []bool, worldlyEffects bool) *explorer {
	x := newExplorer(q)
	x.worldlyEffects = worldlyEffects
	if slices.ContainsFunc(x.numbers, func(v *variable) bool { return v.exact }) || !alwaysOpen(q, wired) { // with an exact one, a node may be refused
		return nil
	}
	const mostVisits = 1000
	visits, left := make([]int, len(q.Nodes)), countTrue(wired)
	for stack := []int32{0}; len(stack) > 0 && len(x.states) > 0 && left > 0 && x.work < maxWork; { // depth first, to get far
		s, known := stack[len(stack)-1], len(x.states)
		node := x.states[s].node.Index
		stack, visits[node] = stack[:len(stack)-1], visits[node]+1
		if visits[node] == 1 {
			left--
		}
		if visits[node] <= mostVisits {
			x.step(s)
		}
		for next := known; next < len(x.states); next++ {
			stack = append(stack, int32(next))
		}
		// Side ways come first, since they are soon at an end, while the way on would leave them behind for good.
		slices.SortStableFunc(stack[len(stack)-(len(x.states)-known):], func(a, b int32) int {
			return visits[x.states[b].node.Index] - visits[x.states[a].node.Index]
		})
	}
	for i, n := range q.Nodes {
		if wired[i] && x.first[i] < 0 && n.Kind != questfile.Property {
			return nil
		}
	}
	x.final, x.complete = slices.Repeat([]bool{true}, len(x.states)), true
	return x
}

// opening finds the nodes from which the player can come to an end, whatever has gone before and whichever way conditions go.
type opening struct {
	q    *questfile.Quest
	open []bool
	work int
}

// alwaysOpen reports whether nothing can trap a player: answers with no check and declined trades
// lead to an end, or to a loop in which he can take a number as far as its checks ask.
func alwaysOpen(q *questfile.Quest, wired []bool) bool {
	o := opening{q: q, open: make([]bool, len(q.Nodes))}
	x := &explorer{states: make([]searchState, len(q.Nodes)), edges: wires(q, func(*questfile.Node) bool { return true })}
	for i, n := range q.Nodes {
		o.open[i] = n.Kind == questfile.End || n.Kind == questfile.Return || n.Endless || !wired[i]
	}
	isOpen := func(n *questfile.Node) bool { return o.open[n.Index] }
	x.attract(o.open, func(s int32) bool { return leadsOn(q.Nodes[s], isOpen, limit{}) })
	component, count := components(x.edges)
	loops := make([][]*questfile.Node, count)
	for i, n := range slices.Backward(q.Nodes) {
		if !o.open[i] {
			loops[component[i]] = append(loops[component[i]], n)
		}
	}
	return !slices.ContainsFunc(loops, func(loop []*questfile.Node) bool { return !o.opens(loop) })
}

// limit is a number that has gone past all that it is compared with, upwards with 1 and downwards with -1. The zero value is none.
type limit struct {
	number *questfile.Entry
	way    int
}

// decides says how a check comes out at the limit, if that is known.
func (l limit) decides(check questfile.Requirement) (holds, known bool) {
	isFar := func(bound *questfile.Operand) bool {
		return bound != nil && (bound.Of != nil || math.Abs(float64(bound.Value)) > largeStep)
	}
	if l.number == nil || check.Number != l.number || isFar(check.Min) || isFar(check.Max) {
		return false, false
	}
	return (l.way > 0 && check.Max == nil || l.way < 0 && check.Min == nil) != check.Not, true
}

// nears reports whether a node takes the number towards the limit, and whether it may do anything else to it.
func (l limit) nears(n *questfile.Node) (nears, strays bool) {
	for _, change := range n.Changes {
		switch {
		case change.Number == nil && change.Of == nil:
		case change.Of != nil || math.Abs(float64(change.Count)) > largeStep: // the node may be refused
			return false, true
		case change.Number != l.number:
		case change.Assign || change.After(0)*l.way < 0:
			return false, true
		default:
			nears = nears || change.After(0) != 0
		}
	}
	return nears, false
}

// leadsOn reports whether the player can make sure that a good node comes next.
func leadsOn(n *questfile.Node, good func(*questfile.Node) bool, at limit) bool {
	isGood := func(out questfile.Output) bool { return out.To != nil && good(out.To) }
	switch n.Kind {
	case questfile.Condition, questfile.CallDialog:
		undecided := n.Kind == questfile.CallDialog
		for _, check := range n.Checks {
			holds, known := at.decides(check)
			if known && holds == n.Any {
				return isGood(n.Outputs[outputFor(holds)])
			}
			undecided = undecided || !known
		}
		if !undecided && len(n.Checks) > 0 {
			return isGood(n.Outputs[outputFor(!n.Any)])
		}
		return slices.ContainsFunc(n.Outputs, isGood) && !slices.ContainsFunc(n.Outputs, func(out questfile.Output) bool { return out.To != nil && !good(out.To) })
	case questfile.Trade:
		return isGood(n.Outputs[1])
	case questfile.Choice:
		for i, answer := range n.Lines {
			offered := answer.If == nil
			if !offered {
				offered, _ = at.decides(*answer.If)
			}
			if offered && !answer.Once && isGood(n.Outputs[i]) {
				return true
			}
		}
		return false
	}
	return slices.ContainsFunc(n.Outputs, isGood)
}

func outputFor(holds bool) int {
	if holds {
		return 0
	}
	return 1
}

// opens reports whether the nodes of a loop are open, given that all those after it are.
func (o *opening) opens(loop []*questfile.Node) bool {
	limits := []limit{{}}
	for _, n := range loop {
		for _, change := range n.Changes {
			l := limit{change.Number, max(-1, min(1, change.After(0)))}
			if nears, _ := l.nears(n); nears && !slices.Contains(limits, l) {
				limits = append(limits, l)
			}
		}
	}
	for before := 0; before != len(loop) && o.work < maxWork; {
		before = len(loop)
		for _, l := range limits {
			for n := range o.escapes(loop, l) {
				o.open[n.Index] = true
			}
			loop = slices.DeleteFunc(loop, func(n *questfile.Node) bool { return o.open[n.Index] })
		}
	}
	return len(loop) == 0
}

// escapes returns the nodes among which the player can always leave or take the number a step further, and leave at its limit.
func (o *opening) escapes(loop []*questfile.Node, l limit) map[*questfile.Node]bool {
	among := map[*questfile.Node]bool{}
	for _, n := range loop {
		among[n] = true
	}
	for before := -1; before != len(among); {
		before = len(among)
		among = o.winners(loop, o.winners(loop, among, l, false), l, true)
	}
	return among
}

// winners returns those among some nodes from which the player comes to an open one or, short of the limit, to a step towards it.
func (o *opening) winners(loop []*questfile.Node, among map[*questfile.Node]bool, l limit, atLimit bool) map[*questfile.Node]bool {
	won, at := map[*questfile.Node]bool{}, limit{}
	if atLimit {
		at = l
	}
	for before := -1; before != len(won); {
		before = len(won)
		if o.work += len(loop); o.work >= maxWork {
			return nil
		}
		for _, n := range loop {
			nears, strays := l.nears(n)
			strays = l.number != nil && (strays || n.Kind == questfile.CallDialog) // a sub-dialog may do anything to it
			good := func(to *questfile.Node) bool {
				return o.open[to.Index] || !strays && (won[to] || nears && !atLimit && among[to])
			}
			if among[n] && leadsOn(n, good, at) {
				won[n] = true
			}
		}
	}
	return won
}
