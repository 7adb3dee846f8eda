package states

import (
	"github.com/gatherer/gatherer/ai"
	"github.com/gatherer/gatherer/game"
	"github.com/gatherer/gatherer/nav"
)

// stuckAfter is the seconds without progress after which a walk is given up.
const stuckAfter = 1.0

// walkTo is one tick of a walk: it succeeds on arrival, and fails with a reason
// if there is no way or no progress.
func walkTo(u *game.Unit, c *ai.Context, goal nav.Vec, within float64) ai.Status {
	state := u.GoTo(goal, within)
	switch {
	case state == nav.Arrived:
		return c.Succeed("arrived")
	case state == nav.Unreachable:
		return c.Fail("no path leads there")
	case u.Stalled() > stuckAfter:
		return c.Fail("stuck on the way")
	default:
		return ai.Running
	}
}

// walker gives an action that walks the Exit which ends the walk.
type walker struct{}

// Exit stops the unit.
func (walker) Exit(u *game.Unit, _ *ai.Context) { u.Halt() }

// walkerWith is walker for an action that has memory.
type walkerWith[M any] struct{}

// Exit stops the unit.
func (walkerWith[M]) Exit(u *game.Unit, _ *ai.Context, _ *M) { u.Halt() }

// Stuck holds when the unit's walk has made no progress for a while.
type Stuck struct {
	Seconds float64 `yaml:"seconds" help:"How long without progress." min:"0"`
}

// Holds implements [ai.Condition].
func (s Stuck) Holds(u *game.Unit, _ *ai.Context) bool { return u.Stalled() > s.Seconds }
