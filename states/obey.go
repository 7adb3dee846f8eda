package states

import (
	"github.com/gatherer/gatherer/ai"
	"github.com/gatherer/gatherer/game"
)

// Obey goes where the player sent the unit.
type Obey struct{ walker }

// Enter frees the target for others.
func (Obey) Enter(u *game.Unit, _ *ai.Context) { u.SetTarget(nil) }

// Tick implements [ai.Action].
func (Obey) Tick(u *game.Unit, c *ai.Context) ai.Status {
	order, ok := u.Order()
	if !ok {
		return c.Fail("there is no order")
	}
	status := walkTo(u, c, order.At, order.Within)
	if status.Finished() {
		u.EndOrder(status == ai.Success)
	}
	return status
}

// HasOrder holds while the player has sent the unit somewhere.
type HasOrder struct{}

// Holds implements [ai.Condition].
func (HasOrder) Holds(u *game.Unit, _ *ai.Context) bool {
	_, ok := u.Order()
	return ok
}
