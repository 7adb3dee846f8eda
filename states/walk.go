package states

import (
	"github.com/gatherer/gatherer/actor"
	"github.com/gatherer/gatherer/ai"
	"github.com/gatherer/gatherer/game"
	"github.com/gatherer/gatherer/nav"
)

// walkTo is one tick of a walk: it succeeds on arrival, and fails with a reason
// if there is no way or no progress.
func walkTo(u *game.Unit, c *ai.Context, goal nav.Vec, within float64) ai.Status {
	return actor.WalkTo(u.Body(), c, goal, within)
}

// walker gives an action that walks the Exit which ends the walk.
type walker struct{}

// Exit stops the unit.
func (walker) Exit(u *game.Unit, _ *ai.Context) { u.Halt() }

// walkerWith is walker for an action that has memory.
type walkerWith[M any] struct{}

// Exit stops the unit.
func (walkerWith[M]) Exit(u *game.Unit, _ *ai.Context, _ *M) { u.Halt() }
