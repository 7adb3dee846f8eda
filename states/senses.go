package states

import (
	"fmt"

	"github.com/gatherer/gatherer/actor"
	"github.com/gatherer/gatherer/ai"
	"github.com/gatherer/gatherer/game"
)

// EnemyDetected holds while the unit's trigger volume is alarmed.
type EnemyDetected struct{}

// Holds implements [ai.Condition].
func (EnemyDetected) Holds(u *game.Unit, c *ai.Context) bool {
	c.Explain(func() string {
		switch foe := enemyNoun(u); {
		case u.EnemyInside():
			return fmt.Sprintf("%s at %.1f m", foe, actor.Clearance(u.Position(), u.Threats()))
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
