package goap_test

import (
	"math"
	"math/rand/v2"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/gatherer/gatherer/internal/goap"
)

func someFacts(random *rand.Rand, of, count int) (f goap.Facts) {
	for _, fact := range random.Perm(of)[:min(count, of)] {
		if random.IntN(3) == 0 {
			f.False |= 1 << fact
		} else {
			f.True |= 1 << fact
		}
	}
	return f
}

func holds(f goap.Facts, s goap.State) bool { return s&f.True == f.True && s&f.False == 0 }

func after(step goap.Step, s goap.State) goap.State { return s&^step.Gives.False | step.Gives.True }

// costsToGoal tries every step in every state, until nothing gets cheaper.
func costsToGoal(facts int, goal goap.Facts, steps []goap.Step, tenths []int) []int {
	costs := make([]int, 1<<facts)
	for s := range costs {
		if !holds(goal, goap.State(s)) {
			costs[s] = math.MaxInt32
		}
	}
	for changed := true; changed; {
		changed = false
		for s := range costs {
			for i, step := range steps {
				if via := tenths[i] + costs[after(step, goap.State(s))]; tenths[i] > 0 && holds(step.Needs, goap.State(s)) && via < costs[s] {
					costs[s], changed = via, true
				}
			}
		}
	}
	return costs
}

func TestASearchFindsTheCheapestSeriesAndBreaksTiesAsPromised(t *testing.T) {
	results := map[goap.Result]int{}
	for seed := range uint64(1500) {
		random := rand.New(rand.NewPCG(seed, 7))
		facts := 2 + random.IntN(8)
		steps, tenths := make([]goap.Step, 1+random.IntN([]int{8, 25, 90}[seed%3])), []int{}
		for i := range steps {
			steps[i] = goap.Step{Needs: someFacts(random, facts, random.IntN(4)), Gives: someFacts(random, facts, 1+random.IntN(2))}
			tenths = append(tenths, random.IntN(5))
		}
		goal := someFacts(random, facts, 1+random.IntN(4))
		want, search := costsToGoal(facts, goal, steps, tenths), goap.NewDomain(goal, steps).NewSearch()
		for i := range steps {
			search.SetCost(i, float64(tenths[i])/10)
		}
		for range 8 {
			start, preferred := goap.State(random.IntN(1<<facts)), random.IntN(len(steps)+1)-1
			first := -1
			for i, step := range steps {
				if tenths[i] > 0 && holds(step.Needs, start) && tenths[i]+want[after(step, start)] == want[start] && (first < 0 || i == preferred) {
					first = i
				}
			}
			result := search.Run(start, preferred)
			results[result]++
			require.Equal(t, want[start] == 0, result == goap.Reached, "seed %d", seed)
			require.Equal(t, first >= 0, result == goap.Found, "seed %d", seed)
			if first < 0 {
				continue
			}
			require.Equal(t, first, search.First(), "seed %d", seed)
			state, cost := start, 0
			for _, i := range search.Series() {
				require.True(t, holds(steps[i].Needs, state), "seed %d", seed)
				state, cost = after(steps[i], state), cost+tenths[i]
			}
			require.True(t, holds(goal, state) && cost == want[start], "seed %d", seed)
		}
		search.Close()
	}
	assert.Greater(t, min(results[goap.Found], results[goap.Unreachable], results[goap.Reached]), 1000)
}

func TestManyThingsToDoInAnyOrderArePlannedAndACounterIsPastTheBound(t *testing.T) {
	var chores, counter []goap.Step
	for fact := range goap.MostFacts {
		bit := goap.State(1) << fact
		chores = append(chores, goap.Step{Gives: goap.Facts{True: bit}})
		counter = append(counter, goap.Step{Needs: goap.Facts{True: bit - 1, False: bit}, Gives: goap.Facts{True: bit, False: bit - 1}})
	}
	for want, steps := range map[goap.Result][]goap.Step{goap.Found: chores, goap.Spent: counter} {
		search := goap.NewDomain(goap.Facts{True: math.MaxUint64}, steps).NewSearch()
		for i := range steps {
			search.SetCost(i, 1)
		}
		assert.Equal(t, want, search.Run(0, -1))
	}
}
