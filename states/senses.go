package states

import (
	"fmt"

	"github.com/gatherer/gatherer/ai"
	"github.com/gatherer/gatherer/game"
)

const fullCircle = 360 // degrees

// Whom picks out other units: a kind's name, [Enemy] or [Anyone].
type Whom string

// The groups that are not kinds.
const (
	Enemy  Whom = "enemy" // whoever the level makes hostile
	Mate   Whom = "mate"  // of the same kind and team
	Anyone Whom = "anyone"
)

func (w Whom) includes(self *game.Unit, other *game.Other) bool {
	return w == Anyone || w == Enemy && self.Hostile(other) || w == Mate && self.IsMate(other) || string(w) == other.Kind().String()
}

func (w Whom) nearest(u *game.Unit, within float64) *game.Other {
	return u.Nearest(within, func(other *game.Other) bool { return w.includes(u, other) })
}

func (w Whom) nearestSeen(u *game.Unit, within, angle float64) *game.Other {
	return u.Nearest(within, func(other *game.Other) bool { return w.includes(u, other) && u.Sees(other.Position(), angle) })
}

// noticed reports whether there is another unit, and explains who and where.
func noticed(u *game.Unit, other *game.Other, c *ai.Context) bool {
	if other != nil {
		c.Explain(func() string { return fmt.Sprintf("%s at %.1f m", other.Name(), other.Position().Dist(u.Position())) })
	}
	return other != nil
}

// EnemyDetected holds while the unit's trigger volume is alarmed.
type EnemyDetected struct{}

// Holds implements [ai.Condition].
func (EnemyDetected) Holds(u *game.Unit, c *ai.Context) bool {
	c.Explain(func() string {
		switch foe := enemyNoun(u); {
		case u.EnemyInside():
			return fmt.Sprintf("%s at %.1f m", foe, clearance(u.Position(), u.Threats()))
		case u.Alarmed():
			return "the " + foe + " has only just left"
		default:
			return "no " + foe + " near"
		}
	})
	return u.Alarmed()
}

func enemyNoun(u *game.Unit) string {
	if w := u.World(); u.Team() != nil || w.Hostile(u.Kind(), game.Footman) || w.Hostile(u.Kind(), game.Guard) {
		return "enemy"
	}
	return game.Beast.Noun()
}

// CanSee holds when another unit is in range, in front, and not behind an obstacle.
type CanSee struct {
	Kind   Whom    `yaml:"kind" help:"Whom to look for." choices:"enemy,footman,beast,guard,anyone"`
	Within float64 `yaml:"within" help:"How far it sees." min:"0" max:"100"`
	Angle  float64 `yaml:"angle" help:"How wide it sees, in degrees." min:"0" max:"360"`
}

// Holds implements [ai.Condition].
func (s CanSee) Holds(u *game.Unit, c *ai.Context) bool {
	return noticed(u, s.Kind.nearestSeen(u, s.Within, s.Angle), c)
}

// IsNear holds when another unit is near, whether or not it can be seen.
type IsNear struct {
	Kind   Whom    `yaml:"kind" help:"Whom to listen for." choices:"enemy,footman,beast,guard,anyone"`
	Within float64 `yaml:"within" help:"How near." min:"0" max:"100"`
}

// Holds implements [ai.Condition].
func (n IsNear) Holds(u *game.Unit, c *ai.Context) bool {
	return noticed(u, n.Kind.nearest(u, n.Within), c)
}
