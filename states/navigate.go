package states

import (
	"cmp"
	"math"

	"github.com/gatherer/gatherer/ai"
	"github.com/gatherer/gatherer/game"
	"github.com/gatherer/gatherer/nav"
)

// Where [Navigate] can go.
const (
	toItem     = "item"
	toWaypoint = "waypoint"
)

// Navigate walks to the nearest item or to the next waypoint.
type Navigate struct {
	walkerWith[errand]
	To     string  `yaml:"to" help:"Where to go." choices:"item,waypoint"`
	Sample float64 `yaml:"sample" help:"How far from the mesh the place may lie." min:"0"`
	Within float64 `yaml:"within" help:"How near counts as there." min:"0.05"`
}

// errand is what a navigating unit remembers.
type errand struct {
	goal    nav.Vec
	item    int // from 1; 0 for a waypoint
	planned bool
}

// Tick implements [ai.ActionWith].
func (n Navigate) Tick(u *game.Unit, c *ai.Context, e *errand) ai.Status {
	status := n.advance(u, c, e)
	if status.Finished() && n.To == toWaypoint {
		u.PassWaypoint() // one that cannot be reached is passed over too
	}
	return status
}

func (n Navigate) advance(u *game.Unit, c *ai.Context, e *errand) ai.Status {
	if !e.planned {
		place, ok := n.place(u, e)
		if !ok {
			return c.Fail("there is no target")
		}
		e.goal, _ = u.World().Mesh().Nearest(place)
		if e.goal.Dist(place) > n.Sample {
			return c.Fail("the target is too far off the mesh")
		}
		e.planned = true
	}
	if items := u.World().Items(); e.item > 0 && e.item <= len(items) && items[e.item-1].Taken() {
		return c.Fail("the target has vanished")
	}
	return walkTo(u, c, e.goal, n.Within)
}

func (n Navigate) place(u *game.Unit, e *errand) (nav.Vec, bool) {
	if n.To != toItem {
		return u.Waypoint()
	}
	item := cmp.Or(nearestItem(u, math.Inf(1), true), nearestItem(u, math.Inf(1), false))
	if item == nil {
		return nav.Vec{}, false
	}
	e.item = item.Index() + 1
	return item.Position(), true
}
