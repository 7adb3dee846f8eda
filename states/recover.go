package states

import (
	"fmt"

	"github.com/gatherer/gatherer/ai"
	"github.com/gatherer/gatherer/game"
)

// Recover rests until the unit's health is full.
type Recover struct {
	PerSecond  float64 `yaml:"per-second" help:"Health that comes back each second, of 100." min:"0.1"`
	SafeBeyond float64 `yaml:"safe-beyond" help:"It cannot rest with an enemy nearer than this." min:"0" max:"100"`
}

// Tick implements [ai.Action].
func (r Recover) Tick(u *game.Unit, c *ai.Context) ai.Status {
	if u.EnemyNear(u.Position(), r.SafeBeyond) {
		return c.Fail("an enemy is too near")
	}
	if u.Health() == game.FullHealth {
		return c.Succeed("whole again")
	}
	u.Heal(float64(float64(r.PerSecond*game.TickSeconds) * float64(u.ThinkTicks())))
	return ai.Running
}

// HealthBelow holds when the unit is badly hurt.
type HealthBelow struct {
	Health float64 `yaml:"health" help:"The health, of 100, below which it holds." min:"0" max:"100"`
}

// Holds implements [ai.Condition].
func (h HealthBelow) Holds(u *game.Unit, c *ai.Context) bool {
	c.Explain(func() string { return fmt.Sprintf("health is %.0f", u.Health()) })
	return u.Health() < h.Health
}
