package states

import (
	"github.com/gatherer/gatherer/actor"
	"github.com/gatherer/gatherer/ai"
	"github.com/gatherer/gatherer/game"
)

// MoveToSelectedResource walks to the target.
type MoveToSelectedResource struct{ walker }

// Tick implements [ai.Action].
func (MoveToSelectedResource) Tick(u *game.Unit, c *ai.Context) ai.Status {
	if u.Forestalled() && chooseAgain(u, c) {
		return c.Continue("others chose his tree at the same moment, so he takes another")
	}
	return walkToTarget(u, c)
}

// chooseAgain reports whether there was wood that nobody has claimed. If not, he shares.
func chooseAgain(u *game.Unit, c *ai.Context) bool {
	var room [game.MostSources]*game.Source
	choices, sensible := usualSearch.choices(u, room[:0:usualSearch.Among])
	if !sensible || (AtTarget{}).Holds(u, c) {
		u.SetTarget(u.Target())
		return false
	}
	u.SetTarget(choices[c.Rand().IntN(len(choices))])
	return true
}

func walkToTarget(u *game.Unit, c *ai.Context) ai.Status {
	if !u.HasTarget() {
		return c.Fail("the target is gone")
	}
	if tree := treeInTheJam(u); tree != nil {
		u.SetTarget(tree)
		return c.Continue("he is held up among trees, so he takes the nearest")
	}
	centre, radius := u.TargetSpot()
	status := walkTo(u, c, centre, radius+game.Reach)
	if status != ai.Failure {
		return status
	}
	if tree := treeInTheWay(u); tree != nil {
		u.Halt()
		u.SetTarget(tree)
		return c.Continue("trees bar the way, so he takes the nearest")
	}
	u.SetTarget(nil)
	return status
}

// treeInTheJam returns the tree beside a footman whom a crowd holds up, unless that is his
// target. The trees that make a jam are claimed by men at its back, and would else stand for ever.
func treeInTheJam(u *game.Unit) *game.Source {
	const patience, beside, lookEvery = 0.5, 3, 15 // seconds, metres, ticks
	if (u.World().Tick()+u.ID())%lookEvery >= u.ThinkTicks() || u.HeldUp() < patience {
		return nil
	}
	var room [1]*game.Source
	u.NearestSources(room[:0], beside, func(s *game.Source) bool { return s.Tree() != nil })
	if room[0] == u.Target() {
		return nil
	}
	return room[0]
}

// treeInTheWay returns the tree beside a footman who found no path, unless that
// is his target. In a thick wood he would else choose the inner trees for ever.
func treeInTheWay(u *game.Unit) *game.Source {
	const beside = 4 // metres
	var room [1]*game.Source
	for _, tree := range u.NearestSources(room[:0], beside, func(s *game.Source) bool { return s.Tree() != nil }) {
		if tree != u.Target() && u.Stalled() <= actor.StuckAfter {
			return tree
		}
	}
	return nil
}

// AtTarget holds when the unit's target is within reach.
type AtTarget struct{}

// Holds implements [ai.Condition].
func (AtTarget) Holds(u *game.Unit, _ *ai.Context) bool {
	return u.Target() != nil && u.InReach(u.TargetSpot())
}
