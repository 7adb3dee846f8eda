package states_test

import (
	"fmt"
	"math/rand/v2"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/gatherer/gatherer/ai"
	"github.com/gatherer/gatherer/game"
	"github.com/gatherer/gatherer/internal/sim/session"
	"github.com/gatherer/gatherer/internal/testkit/gametest"
	"github.com/gatherer/gatherer/tree"
)

func TestThePlannerGathersAsMuchAsTheTree(t *testing.T) {
	if testing.Short() {
		t.Skip("whole games take a while")
	}
	var byTree, byPlan tally
	for seed := range gametest.Seeds(3, 50) {
		byTree.play(t, session.Options{Brain: "gatherer-tree", Seed: seed + 1, Footmen: game.SquadSize})
		byPlan.play(t, session.Options{Brain: "gatherer-planner", Seed: seed + 1, Footmen: game.SquadSize})
	}
	assert.InEpsilon(t, byTree.wood, byPlan.wood, 0.05)
}

// A puzzle has 24 facts and 30 steps, and its agent is the facts that hold.
type puzzle struct {
	goal  []string
	steps []tree.PlanStep[*uint32]
}

func (p *puzzle) add(cost int, needs, gives []string) {
	run := ai.DoFunc("Step", func(*uint32, *ai.Context) ai.Status { return ai.Running })
	p.steps = append(p.steps, tree.PlanStep[*uint32]{Do: run, Needs: needs, Gives: gives, Cost: ai.Score[*uint32]{ai.Fixed[*uint32](float64(cost))}})
}

func (p *puzzle) mind(b *testing.B) *ai.Mind[*uint32] {
	var facts []tree.Fact[*uint32]
	for i := range 24 {
		facts = append(facts, tree.Fact[*uint32]{Name: fmt.Sprint(i), If: ai.IfFunc("Is", func(world *uint32, _ *ai.Context) bool { return *world>>i&1 == 1 })})
	}
	brain, err := ai.NewBrain(tree.Plan(0, facts, p.goal, p.steps...), nil)
	require.NoError(b, err)
	return brain.NewMind(1)
}

// chains has 8 steps in so many chains. Of the others, 8 are dearer ways, and 14 lead elsewhere.
func chains(count int) (p puzzle) {
	for i := range 30 {
		fact, before := fmt.Sprint(i%8), []string{fmt.Sprint(i%8 - 1)}
		if i%(8/count) == 0 {
			before = nil
		}
		if i >= 16 {
			fact = fmt.Sprint(i - 8)
		}
		p.add(1+i/8, before, []string{fact})
		if i < 8 && (i+1)%(8/count) == 0 {
			p.goal = append(p.goal, fact)
		}
	}
	return p
}

// tangle is the first random puzzle from a seed whose plan has 8 steps. Its steps undo one another's work.
func tangle(b *testing.B, seed uint64) puzzle {
	random := rand.New(rand.NewPCG(seed, 0))
	some := func(count int) (facts []string) {
		for _, fact := range random.Perm(24)[:count] {
			facts = append(facts, []string{"", "", "", "not "}[random.IntN(4)]+fmt.Sprint(fact))
		}
		return facts
	}
	for {
		p := puzzle{goal: some(3)}
		for range 30 {
			p.add(1+random.IntN(4), some(random.IntN(3)), some(1+random.IntN(2)))
		}
		mind := p.mind(b)
		mind.Tick(new(uint32), 1)
		if all := mind.Weigh(new(uint32), 1); all[7].RuledOut == "" && all[8].RuledOut != "" {
			return p
		}
	}
}

// BenchmarkPlanning times a tick in which a fact has changed, and one in which none has. BenchmarkWeighing has the tree's.
func BenchmarkPlanning(b *testing.B) {
	tick := func(name string, change uint32, puzzles ...puzzle) {
		b.Run(name, func(b *testing.B) {
			var minds []*ai.Mind[*uint32]
			for _, p := range puzzles {
				minds = append(minds, p.mind(b))
			}
			worlds := make([]uint32, len(minds))
			b.ReportAllocs()
			for i := 0; b.Loop(); i = (i + 1) % len(minds) {
				worlds[i] ^= change
				minds[i].Tick(&worlds[i], 1)
			}
		})
	}
	const idleFact = 1 << 23
	for _, count := range []int{1, 2, 4, 8} {
		tick(fmt.Sprint(count, " chains"), idleFact, chains(count))
	}
	var tangles []puzzle
	for seed := range uint64(20) {
		tangles = append(tangles, tangle(b, seed))
	}
	tick("20 tangles", idleFact, tangles...)
	tick("no change", 0, chains(1))
}
