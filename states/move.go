package states

import (
	"github.com/gatherer/gatherer/ai"
	"github.com/gatherer/gatherer/game"
)

// MoveToSelectedResource walks to the target.
type MoveToSelectedResource struct{ walker }

// Tick implements [ai.Action].
func (MoveToSelectedResource) Tick(u *game.Unit, c *ai.Context) ai.Status {
	target := u.Target()
	if target == nil || target.Depleted() {
		return c.Fail("the target is gone")
	}
	status := walkTo(u, c, target.Position(), target.Radius()+game.Reach)
	if status == ai.Failure {
		u.SetTarget(nil)
	}
	return status
}

// AtTarget holds when the unit's target is within reach.
type AtTarget struct{}

// Holds implements [ai.Condition].
func (AtTarget) Holds(u *game.Unit, _ *ai.Context) bool {
	target := u.Target()
	return target != nil && u.InReach(target.Position(), target.Radius())
}
