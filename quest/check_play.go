package quest

import (
	"slices"

	"github.com/gatherer/gatherer/internal/formats/questfile"
)

// checkPlay reports what exploring the quest finds.
func (c *checker) checkPlay() {
	x := explore(c.q, c.wired, false)
	switch {
	case x.complete:
	case len(x.numbers) == 0:
		c.warn(nil, c.q.Title.Line, "the quest has too many combinations of flags, items and once answers to try them all, so a dead end may be missed; split it up")
	case alwaysOpen(c.q, c.wired):
	case x.suspect != nil:
		c.warn(x.suspect, x.suspect.Line, "the checker has given up: the numbers have too many combinations to try them all, and some may leave the player stuck here; add a way on that has no check")
	default:
		c.warn(nil, c.q.Title.Line, "the checker has given up: the numbers have too many combinations to try them all, so a dead end may be missed; give them limits, or add ways on that have no check")
	}
	changed := x
	if hasEffects(c.q) {
		changed = explore(c.q, c.wired, true)
		c.checkEffects(x, changed)
	}
	entered := make([]bool, len(c.q.Nodes))
	for _, n := range c.q.Nodes {
		for _, out := range n.Outputs {
			if out.To != nil && x.first[n.Index] >= 0 {
				entered[out.To.Index] = true
			}
		}
	}
	for i, n := range c.q.Nodes {
		switch {
		case n.Kind == questfile.Property || c.q.Start == nil:
		case !c.wired[i]:
			c.warn(n, n.Line, "this node cannot be reached from the start; wire it in, or delete it")
		case x.reached != nil && entered[i] && x.reached[i] < 0 && (changed.reached == nil || changed.reached[i] < 0):
			c.warn(n, n.Line, "this node cannot be reached: the checks before it never come out that way, or a call never returns; mend them")
		}
		for j, out := range n.Outputs {
			if out.To == nil {
				c.fail(n, out.Line, "%s leads nowhere; wire it to a node%s", outputName(n, j), x.route(x.first[i]))
			}
		}
		if s, found := x.noAnswer[n]; found {
			c.fail(n, n.Line, "the player can be left with no answer; add one that has no condition and is not once%s", x.route(s))
		}
		if refused, found := x.refusals[n]; found {
			c.warn(n, n.Line, "this node can be refused, since %s; put a condition before it%s", refused.why, x.route(refused.state))
		}
	}
	reported := map[*questfile.Node]bool{}
	for _, s := range append(x.traps(), x.caught...) {
		if n := x.states[s].node; !reported[n] {
			reported[n] = true
			c.fail(n, n.Line, "a loop with no way out runs through this node; give it a way to an end, or a bonfire with endless: true if it is meant to go on%s", x.route(s))
		}
	}
}

func hasEffects(q *questfile.Quest) bool {
	return slices.ContainsFunc(q.Nodes, func(n *questfile.Node) bool {
		return slices.ContainsFunc(n.Changes, func(change questfile.Change) bool { return change.Call != nil })
	})
}

// checkEffects reports the dead ends that come of effects which change the world. Only the game knows whether they do.
func (c *checker) checkEffects(plain, changed *explorer) {
	const cause = "if an effect of the game's changes an item or the distance, "
	for _, n := range c.q.Nodes {
		_, anyway := plain.noAnswer[n]
		if s, found := changed.noAnswer[n]; found && !anyway {
			c.warn(n, n.Line, cause+"the player can be left with no answer; add one that has no condition and is not once%s", changed.route(s))
		}
	}
	if traps := append(changed.traps(), changed.caught...); len(traps) > 0 && len(plain.traps())+len(plain.caught) == 0 {
		n := changed.states[traps[0]].node
		c.warn(n, n.Line, cause+"a loop with no way out runs through this node; give it a way to an end%s", changed.route(traps[0]))
	}
	if plain.complete && !changed.complete {
		c.warn(nil, c.q.Title.Line, cause+"the quest has too many combinations to try them all, so a dead end may be missed; split it up")
	}
}

func outputName(n *questfile.Node, output int) string {
	if n.Kind == questfile.Choice {
		return "the answer " + excerpt(n.Lines[output].Text.Source)
	}
	return "the output " + n.Outputs[output].Port
}
