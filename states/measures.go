package states

import (
	"github.com/gatherer/gatherer/actor"
	"github.com/gatherer/gatherer/ai"
	"github.com/gatherer/gatherer/game"
)

// Danger is 1 where an enemy stands, and falls evenly to 0 at some distance from the nearest.
type Danger struct {
	At     ai.Value `yaml:"at" help:"Where, if not at the unit itself." choices:"point,unit" required:"false"`
	Within float64  `yaml:"within" help:"An enemy farther than this is no danger." min:"1" max:"100"`
}

// Measure implements [ai.Measure].
func (d Danger) Measure(u *game.Unit, _ *ai.Context) (danger float64) {
	at, ok := actor.PlaceOf(u.Body(), d.At)
	if !ok || !u.EnemyNear(at, d.Within) { // which is quicker, and most often all there is to say
		return 0
	}
	u.EachNear(at, d.Within, func(other *game.Other) {
		if u.Hostile(other) {
			danger = max(danger, 1-other.Position().Dist(at)/d.Within)
		}
	})
	return danger
}

// Health is a unit's, from 0 to 100.
type Health struct {
	Of ai.Value `yaml:"of" help:"Whose, if not its own." choices:"unit" required:"false"`
}

// Measure implements [ai.Measure].
func (h Health) Measure(u *game.Unit, _ *ai.Context) float64 {
	if h.Of.Type() != ai.UnitType {
		return u.Health()
	}
	if whose := unitOf(u, h.Of); whose != nil {
		return whose.Health()
	}
	return 0
}

// Load is the logs that a unit carries.
type Load struct {
	Of ai.Value `yaml:"of" help:"Whose, if not its own." choices:"unit" required:"false"`
}

// Measure implements [ai.Measure].
func (l Load) Measure(u *game.Unit, _ *ai.Context) float64 {
	if l.Of.Type() != ai.UnitType {
		return float64(u.Carried())
	}
	if whose := unitOf(u, l.Of); whose != nil {
		return float64(whose.Carried())
	}
	return 0
}

// unitOf returns the unit that a target names, if that is in play and not hidden.
func unitOf(u *game.Unit, target ai.Value) *game.Other {
	if other := u.World().Unit(int(ai.As[ai.Unit](target))); u.Knows(other) {
		return other
	}
	return nil
}

// WoodLeft is the logs in the source at a point.
type WoodLeft struct {
	At ai.Point `yaml:"at" help:"Where the source stands." required:""`
}

// Measure implements [ai.Measure].
func (w WoodLeft) Measure(u *game.Unit, _ *ai.Context) float64 {
	if at, ok := actor.PlaceOf(u.Body(), ai.ValueOf(w.At)); ok {
		return float64(u.WoodIn(u.SourceAt(at)))
	}
	return 0
}

// Ordered is 1 while the player has sent the unit somewhere, and else 0.
type Ordered struct{}

// Measure implements [ai.Measure].
func (Ordered) Measure(u *game.Unit, c *ai.Context) float64 {
	if (HasOrder{}).Holds(u, c) {
		return 1
	}
	return 0
}
