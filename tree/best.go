package tree

import (
	"github.com/gatherer/gatherer/ai"
)

// Option is a child of [Best], with its score.
type Option[A any] struct {
	child ai.Node[A]
	score ai.Score[A]
}

// Scored gives a node a score.
func Scored[A any](child ai.Node[A], score ...ai.Factor[A]) Option[A] { return Option[A]{child, score} }

// Best runs the child with the highest score: the earlier in a tie, and never one
// that scores 0. When that succeeds, so does Best. When it fails, it is out until
// Best is entered again, or until a [Cooldown] that refused it is over. Best then
// scores the rest again, and the highest runs in the same tick.
//
// While a child runs, Best scores again every so many seconds; with 0, on each tick.
// It interrupts the child if that scores 0 now, or another scores more than it does
// plus the inertia. No abort watches through it.
func Best[A any, E, I Number](every E, inertia I, options ...Option[A]) Branch[A] {
	br := Branch[A]{info: ai.Info{Kind: KindBest}}
	for _, option := range options {
		br.children = append(br.children, option.child)
	}
	br.logic = func(b *ai.Builder, n *node[A]) logic[A] {
		n.cursor = newCursor(b)
		l := &best[A]{node: n, options: options, every: AmountOf(every), inertia: AmountOf(inertia)}
		l.scores = ai.ReserveNamed[float64](b, "scores", len(options))
		l.scoring = ai.ReserveNamed[scoring](b, "scoring", 1)
		for _, option := range options {
			if len(option.score) == 0 {
				b.Errorf("a child of best has no score; give Scored a factor")
			}
			option.score.Check(b)
		}
		ai.OnWeigh(b, l.weigh)
		return l
	}
	return br
}

type best[A any] struct {
	*node[A]
	options        []Option[A]
	every, inertia Amount
	scores         ai.Memory[float64] // the latest, or out or waiting
	scoring        ai.Memory[scoring]
}

type scoring struct {
	at   float64
	done bool
}

// The scores of a child that has failed.
const (
	out     = -1
	waiting = -2 // for a cooldown in it
)

func (b *best[A]) start(c *ai.Context) {
	b.cursor.moveTo(c, Done)
	clear(b.scores.All(c))
	*b.scoring.Of(c) = scoring{}
}

func (b *best[A]) tick(agent A, c *ai.Context, budget int) (ai.Status, int) {
	scores, at := b.scores.All(c), b.cursor.at(c)
	if last := b.scoring.Of(c); !last.done || c.Passed(b.every.of(c), last.at) {
		at = b.reconsider(agent, c, at)
	}
	for ; at != Done; at = b.reconsider(agent, c, Done) {
		b.cursor.moveTo(c, at)
		var status ai.Status
		status, budget = b.children[at].tick(agent, c, budget)
		if status != ai.Failure {
			return status, budget
		}
		scores[at] = out
	}
	return c.Progress().Because(ai.Failure, "each child has failed or scores 0"), budget
}

// reconsider scores the children, and returns the one to run.
func (b *best[A]) reconsider(agent A, c *ai.Context, running int) int {
	scores := b.scores.All(c)
	*b.scoring.Of(c) = scoring{c.Now(), true}
	for i, child := range b.children {
		switch {
		case scores[i] < 0 && child.isCooling(c):
			scores[i] = waiting
		case scores[i] == out:
		case child.switchedOff(c):
			scores[i] = 0
		default:
			scores[i] = b.options[i].score.Of(agent, c)
		}
	}
	rival := highest(scores, running)
	if running != Done && scores[running] > 0 && (rival == Done || !(scores[rival] > scores[running]+max(b.inertia.of(c), 0))) {
		return running
	}
	b.interruptChildren(agent, c, b.id)
	return rival
}

// highest returns the first of the highest scores above 0, but for one; or Done.
func highest(scores []float64, except int) int {
	winner, top := Done, 0.0
	for i, score := range scores {
		if score > top && i != except {
			winner, top = i, score
		}
	}
	return winner
}

func (b *best[A]) weigh(agent A, c *ai.Context) (all []ai.Weighing) {
	for i, child := range b.children {
		w := b.options[i].score.Weigh(agent, c)
		w.Node = child.id
		switch {
		case child.switchedOff(c):
			w.RuledOut = "is switched off"
		case b.scores.All(c)[i] == out && c.Progress().Status(b.id) == ai.Running:
			w.RuledOut = "has failed"
		case b.scores.All(c)[i] == waiting && child.isCooling(c):
			w.RuledOut = "is cooling down"
		}
		all = append(all, w)
	}
	return all
}

// finish puts the children's scores in the outline.
func (b *best[A]) finish(builder *ai.Builder) {
	outline := builder.Outline()
	for i, child := range b.children {
		if int(child.id) < len(outline) { // a child with a fault may have no place there
			outline[child.id].Score = b.options[i].score.String()
		}
	}
}
