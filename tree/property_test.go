package tree_test

import (
	"fmt"
	"math/rand/v2"
	"os"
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
	default:
		return is(g.name())
	}
}

func (g *grower) node(depth int) node {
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
	t := tree.New(g.node(depth - 1))
	if g.IntN(2) == 0 {
		t = t.Budget(1 + g.IntN(3))
	}
	for range min(g.IntN(4), len(g.actions)) {
		t = t.OnInterrupt(g.actions[g.IntN(len(g.actions))], g.node(min(depth-1, 1)))
	}
	return t
}

func (g *grower) machine(depth int) node {
	m, states := ai.NewMachine[*puppet](), 1+g.IntN(3)
	some := func() string { return fmt.Sprint(g.IntN(states)) }
	for i := range states {
		if state := m.AddState(fmt.Sprint(i), g.node(depth-1)); i > 0 && g.IntN(3) == 0 {
			state.End(ai.StatusOf(g.IntN(2) == 0))
		}
		m.AddTransition(fmt.Sprint(i), some(), g.question())
	}
	if g.IntN(2) == 0 {
		m.AddAnyTransition(some(), g.question(), g.question()).Restart()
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

func forRandomBrains(t *testing.T, check func(g *grower, root node, seed uint64)) {
	for seed := range seeds(1500) {
		g := &grower{Rand: rand.New(rand.NewPCG(seed, 0))}
		check(g, []func(int) node{g.tree, g.tree, g.machine}[seed%3](5), seed)
		if t.Failed() {
			t.Fatalf("with seed %d", seed)
		}
	}
}

func TestEveryEnterHasOneExitAndNoLeafRunsTwiceInATick(t *testing.T) {
	forRandomBrains(t, func(g *grower, root node, _ uint64) {
		p, entered := newPuppet(t, root, nil), map[string]bool{}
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
			switch g.IntN(30) {
			case 0:
				p.mind.Swap(p, p.mind.Brain())
			case 1:
				require.NoError(t, p.mind.Force(ai.NodeID(g.IntN(len(p.mind.Brain().Outline()))), ai.SwitchedOff))
			}
			audit()
		}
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
