package nav_test

import (
	"math/rand/v2"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/gatherer/gatherer/internal/testkit/sweep"
	"github.com/gatherer/gatherer/nav"
)

func TestTwoGroupsWhoThinkSeldomSwapSidesThroughAGateWithoutTouching(t *testing.T) {
	for _, rate := range []int{1, 15, 25} {
		s := gateScene(t, 2)
		s.SetThinkRate(rate)
		for i := range 20 {
			p := v(9+1.2*float64(i%4), 9.5+1.2*float64(i/4))
			s.add(p).MoveTo(v(40-p.X, p.Y), 0.1)
			s.add(v(40-p.X, p.Y)).MoveTo(p, 0.1)
		}
		s.settle(60)
		s.assertOrderly()
		assert.Less(t, s.overlap, 1e-6, "%d a second", rate)
	}
}

// Orders break strides, steps differ in length, and runners cut across walkers.
func TestAMillingCrowdNeverOverlapsAtAnyThinkRate(t *testing.T) {
	for seed := range sweep.Seeds(6) {
		r := rand.New(rand.NewPCG(seed, 60))
		s := newScene(t, 16, 16, box(7, 7, 2, 2))
		s.post(v(4, 8), 0.4)
		for i := range 56 {
			s.add(v(1+float64(i%14), 1+float64(i/14))).SetSpeed(1 + 7*r.Float64())
		}
		for step := range 900 {
			if step%300 == 0 {
				s.SetThinkRate(1 + r.IntN(30))
			}
			s.agents[r.IntN(len(s.agents))].MoveTo(v(16*r.Float64(), 16*r.Float64()), 0.3)
			if seed%2 == 1 {
				s.Step(dt * 2 * r.Float64())
			}
			s.step()
		}
		assert.Less(t, s.overlap, 1e-6, "seed %d", seed)
	}
}

func TestAgentsSteerInEvenTurnsMoveInEveryStepAndHeedAnOrderAtOnce(t *testing.T) {
	const agents, rate = 40, 15
	s := newScene(t, 100, 200)
	s.SetThinkRate(rate)
	require.Equal(t, rate, s.ThinkRate())
	for i := range agents {
		s.add(v(5, 2+4*float64(i))).MoveTo(v(95, 2+4*float64(i)), 0.1)
	}
	s.step()
	for range 8 { // in which they are still speeding up
		var places, velocities []nav.Vec
		for _, a := range s.agents {
			places, velocities = append(places, a.Position()), append(velocities, a.Velocity())
		}
		s.step()
		steered := 0
		for i, a := range s.agents {
			assert.InDelta(t, 0, places[i].Add(a.Velocity().Scale(dt)).Dist(a.Position()), 1e-9)
			assert.Positive(t, a.Velocity().X)
			if a.Velocity() != velocities[i] {
				steered++
			}
		}
		assert.Equal(t, agents*rate/60, steered)
	}
	for _, a := range s.agents {
		a.MoveTo(a.Position().Add(v(0, 2)), 0.1)
	}
	s.step()
	for _, a := range s.agents {
		assert.Positive(t, a.Velocity().Y)
	}
}
