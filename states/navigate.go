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
	ToItem     = "item"
	ToWaypoint = "waypoint"
)

// Navigate walks to the nearest item or to the next waypoint.
type Navigate struct {
	walkerWith[Errand]
	To     string  `yaml:"to" help:"Where to go." choices:"item,waypoint"`
	Sample float64 `yaml:"sample" help:"How far from the mesh the place may lie." min:"0"`
	Within float64 `yaml:"within" help:"How near counts as there." min:"0.05"`
}

// Errand is what a navigating unit remembers.
type Errand struct {
	goal    nav.Vec
	item    int // from 1; 0 for a waypoint
	planned bool
}

// Tick implements [ai.ActionWith].
func (n Navigate) Tick(u *game.Unit, c *ai.Context, errand *Errand) ai.Status {
	status := n.advance(u, c, errand)
	if status.Finished() && n.To == ToWaypoint {
		u.PassWaypoint() // one that cannot be reached is passed over too
	}
	return status
}

func (n Navigate) advance(u *game.Unit, c *ai.Context, errand *Errand) ai.Status {
	if !errand.planned {
		place, ok := n.place(u, errand)
		if !ok {
			return c.Fail("there is no target")
		}
		if errand.goal, _ = u.World().Mesh().Nearest(place); errand.goal.Dist(place) > n.Sample {
			return c.Fail("the target is too far off the mesh")
		}
		errand.planned = true
	}
	if items := u.World().Items(); errand.item > 0 && errand.item <= len(items) && items[errand.item-1].Taken() {
		return c.Fail("the target has vanished")
	}
	return walkTo(u, c, errand.goal, n.Within)
}

func (n Navigate) place(u *game.Unit, errand *Errand) (nav.Vec, bool) {
	if n.To != ToItem {
		return u.Waypoint()
	}
	item := cmp.Or(nearestItem(u, math.Inf(1), true), nearestItem(u, math.Inf(1), false))
	if item == nil {
		return nav.Vec{}, false
	}
	errand.item = item.Index() + 1
	return item.Position(), true
}
