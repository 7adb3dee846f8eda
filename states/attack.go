package states

import (
	"github.com/gatherer/gatherer/actor"
	"github.com/gatherer/gatherer/ai"
	"github.com/gatherer/gatherer/game"
)

// Attack strikes the nearest unit within reach until it is down.
type Attack struct {
	Kind      actor.Whom `yaml:"kind" help:"Whom to strike." choices:"enemy,rival,footman,beast,guard,anyone"`
	Target    ai.Value   `yaml:"target" help:"The one to strike, if not the nearest of that kind." choices:"unit" required:"false"`
	Damage    float64    `yaml:"damage" help:"Health that each blow takes, of 100." min:"0" max:"100"`
	PerSecond float64    `yaml:"per-second" help:"Blows each second." min:"0.1" max:"60"`
}

// Tick implements [ai.Action].
func (a Attack) Tick(u *game.Unit, c *ai.Context) ai.Status {
	if u.FelledFoe() {
		return c.Succeed("its foe is down")
	}
	const allRound = 360
	victim := u.Nearest(u.Lunge(), func(other *game.Other) bool {
		isMeant := u.Includes(a.Kind, other)
		if a.Target.Type() == ai.UnitType {
			isMeant = other == unitOf(u, a.Target)
		}
		return isMeant && u.Sees(other.Position(), allRound)
	})
	if victim == nil {
		return c.Fail("nobody is within reach")
	}
	u.Face(victim.Position())
	strikes := u.Swing(a.PerSecond)
	if strikes {
		u.Hit(victim, a.Damage)
	}
	return ai.Running
}

// FaceAttacker turns to where the last blow came from.
type FaceAttacker struct {
	Seconds float64 `yaml:"seconds" help:"How long it is taken aback." min:"0"`
}

// Enter turns the unit.
func (FaceAttacker) Enter(u *game.Unit, c *ai.Context, since *float64) {
	u.Face(u.HurtFrom())
	*since = c.Now()
}

// Tick implements [ai.ActionWith].
func (f FaceAttacker) Tick(_ *game.Unit, c *ai.Context, since *float64) ai.Status {
	if c.Passed(f.Seconds, *since) {
		return ai.Success
	}
	return ai.Running
}
