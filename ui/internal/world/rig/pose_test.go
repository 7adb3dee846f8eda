package rig

import (
	"math"
	"testing"

	"github.com/stretchr/testify/assert"
)

func widestTurn(p, q Pose) (degrees float64) {
	for _, turn := range []float64{p.Lean - q.Lean, p.LegFar - q.LegFar, p.LegNear - q.LegNear, p.ArmFar - q.ArmFar, p.ArmNear - q.ArmNear, p.Tool - q.Tool} {
		degrees = max(degrees, math.Abs(turn))
	}
	return degrees
}

func TestEveryActMovesWithoutAJumpAndDiffersFromTheOthers(t *testing.T) {
	for _, pose := range []func(Motion) Pose{Person, Cat} {
		for act := Idle; act <= Dazed; act++ {
			at := func(act Act, time float64) Pose {
				return pose(Motion{Act: act, Time: time, Stride: time * 3, Swing: time})
			}
			for time := 0.0; time < 2; time += 0.002 {
				assert.Less(t, widestTurn(at(act, time), at(act, time+0.002)), 3.0, "act %d at %.3f", act, time)
			}
			for other := range act {
				assert.Greater(t, widestTurn(at(act, 0.7), at(other, 0.7))+math.Abs(at(act, 0.7).Lift-at(other, 0.7).Lift), 1.0)
			}
		}
	}
}
