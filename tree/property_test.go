package tree_test

import (
	"fmt"
	"maps"
	"math/rand/v2"
	"os"
	"slices"
	"strings"
	"testing"

	"github.com/gatherer/gatherer/ai"
	"github.com/gatherer/gatherer/tree"
	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
)

// grower makes random brains of every kind of node, with a name for each leaf.
type grower struct {
	*rand.Rand
	leaves, actions []string
	nodes           int
	cut             int // the number of a node that an edit has replaced by an action, or 0
}

var events = []string{"hit", "noise"}

// quiet is a question that may be asked twice in a tick.
func (g *grower) quiet() ai.Question[*puppet] {
	name := g.name()
	return ai.IfFunc(name, func(p *puppet, _ *ai.Context) bool { return p.results[name] == ai.Success })
}

func (g *grower) event() ai.Question[*puppet] {
	event := ai.On[*puppet](events[g.IntN(len(events))])
	return []ai.Question[*puppet]{event, event, ai.Not(event), ai.Any(g.quiet(), event), ai.All(event, g.quiet())}[g.IntN(5)]
}

// note is an action that only writes to the log.
func note(text string) node {
	return ai.DoFunc(text, func(p *puppet, _ *ai.Context) ai.Status {
		p.log = append(p.log, text)
		return ai.Success
	})
}

func (g *grower) best(children []node) node {
	var options []tree.Option[*puppet]
	for _, child := range children {
		name := g.name()
		options = append(options, tree.Scored(child, ai.OfFunc(name, func(p *puppet, _ *ai.Context) float64 { return float64(p.results[name]) })))
	}
	return tree.Best(g.IntN(3), g.IntN(2), options...)
}

func (g *grower) plan(children []node) node {
	facts := []tree.Fact[*puppet]{{Name: "a", If: g.quiet()}, {Name: "b", If: g.quiet()}, {Name: "c", If: g.event()}}
	some := func() []string { return []string{[]string{"a", "a", "b", "not b", "not c"}[g.IntN(5)]} }
	var steps []tree.PlanStep[*puppet]
	for _, child := range children {
		cost := ai.Score[*puppet]{ai.Fixed[*puppet](float64(g.IntN(4)))}
		steps = append(steps, tree.PlanStep[*puppet]{Do: child, Needs: some()[:g.IntN(2)], Gives: some(), Cost: cost})
	}
	return tree.Plan(g.IntN(3), facts, []string{"a"}, steps...)
}

func (g *grower) name() string {
	g.leaves = append(g.leaves, fmt.Sprint("L", len(g.leaves)))
	return g.leaves[len(g.leaves)-1]
}

func (g *grower) question() ai.Question[*puppet] {
	switch g.IntN(8) {
	case 0:
		return ai.All(is(g.name()), ai.Not(is(g.name())))
	case 1:
		return ai.Any(is(g.name()), is(g.name()))
	case 2:
		return g.event()
	default:
		return is(g.name())
	}
}

func (g *grower) node(depth int) node {
	g.nodes++
	number, actions := g.nodes, len(g.actions)
	grown := g.grow(depth)
	if number != g.cut {
		return grown
	}
	for i := actions; i < len(g.actions); i++ {
		g.actions[i] = "Lcut"
	}
	return do("Lcut")
}

func (g *grower) grow(depth int) node {
	if depth == 0 || g.IntN(6) == 0 {
		if g.IntN(2) == 0 {
			return g.question()
		}
		g.actions = append(g.actions, g.name())
		return do(g.actions[len(g.actions)-1])
	}
	child := func() node { return g.node(depth - 1) }
	children := func() (all []node) {
		for range 1 + g.IntN(3) {
			all = append(all, child())
		}
		return all
	}
	wander := func(c *ai.Context, _ *int, step tree.Step) int { return c.Rand().IntN(step.Children+1) - 1 }
	sequence := func() node { return tree.Sequence(children()...).Abort(tree.AbortType(g.IntN(4))) }
	selector := func() node { return tree.Selector(children()...).Abort(tree.AbortType(g.IntN(4))) }
	kinds := []func() node{
		sequence, sequence, sequence, sequence, selector, selector, selector, selector,
		func() node { return tree.Parallel(children()...) },
		func() node { return tree.Race(children()...) },
		func() node { return tree.Select(g.IntN(3), children()...) },
		func() node { return tree.Random(nil, children()...) },
		func() node { return tree.Flow("wander", wander, children()...) },
		func() node { return g.best(children()) },
		func() node { return g.plan(append(children(), child())) },
		func() node { return tree.Invert(child()) },
		func() node { return tree.Succeed(child()) },
		func() node { return tree.Repeat(g.IntN(3), child()) },
		func() node { return tree.Retry(g.IntN(3), child()) },
		func() node { return tree.Timeout(g.IntN(5), child()) },
		func() node { return tree.Cooldown(g.IntN(5), child()) },
		func() node { return g.tree(depth) },
		func() node { return g.machine(depth) },
	}
	return kinds[g.IntN(len(kinds))]()
}

func (g *grower) tree(depth int) node {
	first := len(g.actions)
	t := tree.New(g.node(depth - 1))
	own := slices.Clone(g.actions[first:])
	if g.IntN(2) == 0 {
		t = t.Budget(1 + g.IntN(3))
	}
	for range min(g.IntN(4), len(own)) {
		t = t.OnInterrupt(own[g.IntN(len(own))], g.node(min(depth-1, 1)))
	}
	g.actions = g.actions[:first+len(own)] // no abort reaches a handler's
	return t
}

func (g *grower) machine(depth int) node {
	m, states := ai.NewMachine[*puppet](), 1+g.IntN(3)
	prefix := g.name() + "S"
	some := func() string { return fmt.Sprint(prefix, g.IntN(states)) }
	if g.IntN(2) == 0 {
		m.KeepHistory()
	}
	for i := range states {
		name := fmt.Sprint(prefix, i)
		state := m.AddState(name, g.node(depth-1)).OnEnter(note("+" + name)).OnExit(note("-" + name))
		if i > 0 && g.IntN(3) == 0 {
			state.End(ai.StatusOf(g.IntN(2) == 0))
		}
		m.AddTransition(name, some(), g.question())
		m.AddTransition(name, some(), g.event())
	}
	if g.IntN(2) == 0 {
		m.AddAnyTransition(some(), g.question(), g.quiet()).Restart()
	}
	return m
}

// changes draws what differs before the next tick.
func (g *grower) changes() string {
	var changes []string
	for _, leaf := range g.leaves {
		if g.IntN(4) == 0 {
			changes = append(changes, leaf+"="+[]string{"s", "f", "r"}[g.IntN(3)])
		}
	}
	for range max(g.IntN(6)-2, 0) {
		changes = append(changes, events[g.IntN(len(events))]+"!")
	}
	return strings.Join(changes, " ")
}

// seeds returns how many to try: all with GATHERER_LONG=1, and else a part.
func seeds(all uint64) uint64 {
	switch {
	case os.Getenv("GATHERER_LONG") != "":
		return all
	case testing.Short():
		return all / 15
	}
	return all / 3
}

// randomBrain is the same for a seed, but for the node that is cut.
func randomBrain(seed uint64, cut int) (*grower, node) {
	g := &grower{Rand: rand.New(rand.NewPCG(seed, 0)), cut: cut}
	return g, []func(int) node{g.tree, g.tree, g.machine}[seed%3](5)
}

func forRandomBrains(t *testing.T, check func(g *grower, root node, seed uint64)) {
	for seed := range seeds(1500) {
		g, root := randomBrain(seed, 0)
		check(g, root, seed)
		if t.Failed() {
			t.Fatalf("with seed %d", seed)
		}
	}
}

// edition is a random brain that hears every event, with an entry that play writes and one that it does not.
func edition(t *testing.T, seed uint64, cut int) *ai.Brain[*puppet] {
	_, root := randomBrain(seed, cut)
	var board ai.Blackboard
	ai.Declare(&board, "pace", float64(cut))
	number := ai.Declare(&board, "number", -float64(cut))
	hear := ai.DoFunc("Hear", func(p *puppet, c *ai.Context) ai.Status {
		p.heard = append(p.heard, number.Get(c))
		return ai.Success
	})
	var handlers []ai.Handler[*puppet]
	for _, event := range events {
		handlers = append(handlers, ai.OnEvent[*puppet](event).Into("number", number.Entry).Run(hear))
	}
	brain, err := ai.NewBrain(root, &board, handlers...)
	require.NoError(t, err)
	return brain.WithSpares(func(name, _ string) (ai.Task[*puppet], bool) { return ai.Do(act(name)), true })
}

func TestEveryEnterHasOneExitEveryEventIsHeardOnceAndNoLeafRunsTwiceInATick(t *testing.T) {
	forRandomBrains(t, func(g *grower, root node, seed uint64) {
		p, entered := newPuppet(t, root, nil), map[string]bool{}
		p.mind = edition(t, seed, 0).NewMind(1)
		var raised []float64
		audit := func() {
			ran := map[string]bool{}
			for _, event := range p.log {
				switch name := event[1:]; event[0] {
				case '+', '-':
					assert.NotEqual(t, event[0] == '+', entered[name], "%s in %v", event, p.log)
					entered[name] = event[0] == '+'
				case '?', 'L':
					assert.False(t, ran[event], "%s twice in %v", event, p.log)
					assert.True(t, event[0] == '?' || entered[event], "%s ticked before it was entered", event)
					ran[event] = true
				}
			}
			p.log = nil
		}
		for range 40 {
			p.tick(g.changes())
			audit()
			if g.IntN(3) == 0 {
				raised = append(raised, g.Float64())
				p.mind.Raise(events[g.IntN(len(events))], ai.With("number", raised[len(raised)-1]))
			}
			switch cut := g.IntN(g.nodes + 1); g.IntN(30) {
			case 2, 3:
				p.mind.Reload(p, edition(t, seed, cut))
				pace, _ := p.mind.Brain().Entry("pace")
				assert.Equal(t, ai.ValueOf(float64(cut)), pace.Get(p.mind.Context()))
			case 4, 5:
				saved, err := p.mind.MarshalBinary()
				require.NoError(t, err)
				p.mind = edition(t, seed, cut).NewMind(2)
				_, err = p.mind.Restore(p, saved)
				require.NoError(t, err)
				audit()
				maps.DeleteFunc(entered, func(name string, _ bool) bool { // the on-exit of a state that is gone is gone too
					return strings.Contains(name, "S") && !slices.ContainsFunc(p.mind.Brain().Outline(), func(i ai.Info) bool { return i.Name == name })
				})
			case 0:
				p.mind.Swap(p, p.mind.Brain())
			case 1:
				outline := p.mind.Brain().Outline()
				if id := ai.NodeID(g.IntN(int(outline[0].End))); !outline[id].IsHook() { // those keep the test's books
					require.NoError(t, p.mind.Force(id, ai.SwitchedOff))
				}
			}
			audit()
		}
		p.tick("")
		assert.Equal(t, raised, slices.DeleteFunc(p.heard, func(number float64) bool { return number <= 0 }), "those with no number aside")
		p.mind.Stop(p)
		audit()
		for name, still := range entered {
			assert.False(t, still, "%s was never left", name)
		}
	})
}

func TestAgentsOnOneBrainNeverAffectEachOther(t *testing.T) {
	forRandomBrains(t, func(g *grower, root node, _ uint64) {
		alone, first := newPuppet(t, root, nil), newPuppet(t, root, nil)
		second := &puppet{results: map[string]ai.Status{}, mind: first.mind.Brain().NewMind(2)}
		for range 30 {
			changes := g.changes()
			second.tick(g.changes())
			assert.Equal(t, alone.tick(changes), first.tick(changes))
		}
	})
}

func TestSavingRestoringAndObservingChangeNothing(t *testing.T) {
	forRandomBrains(t, func(g *grower, root node, seed uint64) {
		steady, restless := newPuppet(t, root, nil), newPuppet(t, root, nil)
		for range 30 {
			data, err := restless.mind.MarshalBinary()
			require.NoError(t, err)
			restless.mind = restless.mind.Brain().NewMind(seed)
			restless.mind.SetObserver(&ai.Trace{})
			require.NoError(t, restless.mind.UnmarshalBinary(data))
			changes := g.changes()
			assert.Equal(t, steady.tick(changes), restless.tick(changes))
			snapshot := steady.mind.AppendSnapshot(nil)
			assert.Equal(t, snapshot, restless.mind.AppendSnapshot(nil))
			require.NoError(t, steady.mind.RestoreSnapshot(snapshot))
		}
	})
}
