package states

import (
	"github.com/gatherer/gatherer/ai"
	"github.com/gatherer/gatherer/game"
)

// March keeps a place in the formation behind the nearest mate who has a route.
type March struct {
	walkerWith[enlistment]
	Within float64 `yaml:"within" help:"How far off the leader may be." min:"0" max:"100"`
}

// enlistment is what a marching unit remembers.
type enlistment struct{ asked bool }

// Tick implements [ai.ActionWith].
func (m March) Tick(u *game.Unit, c *ai.Context, e *enlistment) ai.Status {
	switch {
	case u.InRanks():
		return ai.Running
	case e.asked:
		return c.Fail("the ranks are full, or their leader is down")
	}
	leader := u.Nearest(m.Within, func(other *game.Other) bool { return u.IsMate(other) && other.HasRoute() })
	if !noticed(u, leader, c) {
		return c.Fail("nobody near has a route")
	}
	u.FallIn(leader)
	e.asked = true
	return ai.Running
}
