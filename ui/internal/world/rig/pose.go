// Package rig animates figures that are made of parts. A pose is a function of
// what the figure does and for how long, so any two can be blended.
package rig

import (
	"math"

	"github.com/gatherer/gatherer/ui/internal/kit/geom"
)

// Act is what a figure is seen to do.
type Act uint8

// The acts.
const (
	Idle Act = iota
	Walk
	Run
	Attack
	Stoop
	Dazed
)

// Motion is a moment of an act.
type Motion struct {
	Act    Act
	Time   float64 // seconds, for what goes on by itself, such as breathing
	Stride float64 // metres walked, so that feet keep pace with the ground
	Swing  float64 // in an attack or a stoop: 0 at its start, 1 at the strike, 2 at its end
}

// Pose is the angles of a figure's joints, in degrees clockwise, and its offsets in SVG units.
// A tiger's arms are its forelegs, and its tool is its tail.
type Pose struct {
	Act              Act
	Lift, Lean, Fall float64
	LegFar, LegNear  float64
	ArmFar, ArmNear  float64
	Head, Hat, Tool  float64
	Swoosh           float64 // opacity of the blade's trail
}

// Blend returns the pose that lies the share t of the way from p to q.
func (p Pose) Blend(q Pose, t float64) Pose {
	mix := func(a, b float64) float64 { return geom.Mix(a, b, t) }
	return Pose{
		Act: q.Act, Lift: mix(p.Lift, q.Lift), Lean: mix(p.Lean, q.Lean), Fall: mix(p.Fall, q.Fall),
		LegFar: mix(p.LegFar, q.LegFar), LegNear: mix(p.LegNear, q.LegNear),
		ArmFar: mix(p.ArmFar, q.ArmFar), ArmNear: mix(p.ArmNear, q.ArmNear),
		Head: mix(p.Head, q.Head), Hat: mix(p.Hat, q.Hat), Tool: mix(p.Tool, q.Tool), Swoosh: mix(p.Swoosh, q.Swoosh),
	}
}

// gait returns how far the legs are apart, from -1 to 1, and how high the body is, from 0 to 1.
func gait(stride, cycleMetres float64) (apart, rise float64) {
	sin, cos := math.Sincos(stride / cycleMetres * 2 * math.Pi)
	return sin, cos * cos
}

// swing winds up slowly, strikes fast, and holds the blow.
func swing(ready, wound, struck Pose, t float64) Pose {
	const woundAt = 0.68
	switch {
	case t < woundAt:
		return ready.Blend(wound, geom.Ease(t/woundAt))
	case t < 1:
		fall := (t - woundAt) / (1 - woundAt)
		return wound.Blend(struck, fall*fall)
	default:
		return struck.Blend(ready, geom.Ease(t-1))
	}
}

// Person returns the pose of a footman or a guard.
func Person(m Motion) Pose {
	switch m.Act {
	case Walk:
		apart, rise := gait(m.Stride, 1.7)
		return Pose{Act: Walk, Lift: 2.2*rise - 0.6, Lean: 4, LegFar: -36 * apart, LegNear: 36 * apart,
			ArmFar: -52 + 12*apart, ArmNear: 6 - 34*apart, Head: 1.5 * apart, Tool: 84}
	case Run:
		apart, rise := gait(m.Stride, 2)
		flail := math.Sin(m.Time * 24)
		return Pose{Act: Run, Lift: 4.5 - 3.5*rise, Lean: 15, LegFar: -66 * apart, LegNear: 62 * apart,
			ArmFar: -138 + 16*flail, ArmNear: 126 + 16*flail, Head: -7, Hat: 0.8 + 0.3*apart}
	case Attack:
		return swing(
			Pose{Act: Attack, Lift: -1, Lean: 10, LegFar: -24, LegNear: 30, ArmFar: -70, ArmNear: -84, Tool: 160},
			Pose{Act: Attack, Lift: -0.5, Lean: -12, LegFar: -26, LegNear: 22, ArmFar: -200, ArmNear: -232, Tool: 200},
			Pose{Act: Attack, Lift: -1.6, Lean: 17, LegFar: -24, LegNear: 38, ArmFar: -78, ArmNear: -82, Tool: 162, Swoosh: 1},
			m.Swing)
	case Stoop:
		upright := Pose{Act: Stoop, LegFar: -4, LegNear: 4, ArmFar: -42, ArmNear: 18, Tool: 68}
		bent := Pose{Act: Stoop, Lift: -2.5, Lean: 48, LegFar: -34, LegNear: 30, ArmFar: -70, ArmNear: -75, Head: -14, Tool: 20}
		return upright.Blend(bent, geom.Ease(1-math.Abs(1-m.Swing)))
	case Dazed:
		return Pose{Act: Dazed, Lift: 5, Fall: -78, LegFar: -30, LegNear: -8, ArmFar: -110, ArmNear: 40,
			Head: 14 + 7*math.Sin(m.Time*5), Hat: 1, Tool: 68}
	default:
		breath := math.Sin(m.Time * 2.6)
		return Pose{Lift: 0.5 * breath, Lean: breath, LegFar: -4, LegNear: 4,
			ArmFar: -42 - 3*breath, ArmNear: 18 + 3*breath, Head: -1.5 * breath, Tool: 68}
	}
}

// Cat returns the pose of a tiger.
func Cat(m Motion) Pose {
	tail := math.Sin(m.Time * 2.4)
	switch m.Act {
	case Walk:
		apart, rise := gait(m.Stride, 2.1)
		return Pose{Act: Walk, Lift: 1.2*rise - 1, Lean: 1, LegFar: 8 + 24*apart, LegNear: -8 - 24*apart,
			ArmFar: -12 - 26*apart, ArmNear: 18 + 26*apart, Head: 2 * apart, Tool: 12 * tail}
	case Run:
		apart, _ := gait(m.Stride, 3)
		return Pose{Act: Run, Lift: 4 + 4*apart, Lean: -3 - 5*apart, LegFar: 22 + 36*apart, LegNear: 4 + 38*apart,
			ArmFar: -40 - 44*apart, ArmNear: -6 - 46*apart, Hat: 7, Tool: -18 + 10*apart}
	case Stoop:
		return Pose{Act: Stoop, Lift: -3, Lean: 7, ArmFar: -30, Hat: -10 * geom.Ease(1-math.Abs(1-m.Swing))}
	case Attack:
		return swing(
			Pose{Act: Attack, ArmNear: 10, Hat: 3},
			Pose{Act: Attack, Lift: 7, Lean: -20, LegFar: 24, LegNear: 14, ArmFar: -80, ArmNear: -100, Hat: 8, Tool: 20},
			Pose{Act: Attack, Lean: 4, LegFar: 20, ArmFar: -30, ArmNear: -20, Hat: 2, Tool: -20},
			m.Swing)
	case Dazed:
		return Pose{Act: Dazed, Lift: -15, LegFar: 80, LegNear: 56, ArmFar: -88, ArmNear: -50, Head: 14 + 5*tail, Hat: -4, Tool: -50}
	default:
		return Pose{Lift: 0.5 * math.Sin(m.Time*2), LegFar: 6, LegNear: -6, ArmFar: -8, ArmNear: 14, Head: 2 * tail, Tool: 16 * tail}
	}
}
