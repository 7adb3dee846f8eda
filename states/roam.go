package states

import (
	"math/bits"

	"github.com/gatherer/gatherer/ai"
	"github.com/gatherer/gatherer/game"
	"github.com/gatherer/gatherer/nav"
)

// waypointWithin is how near a waypoint counts as reached, in metres.
const waypointWithin = 1.0

// Roam walks between random waypoints: those of the unit's route, or anywhere.
type Roam struct{ walkerWith[leg] }

// leg is what a roaming unit remembers: where it is going, and where it has been.
type leg struct {
	to      nav.Vec
	visited uint64 // a bit for each waypoint; on a longer route, waypoints share bits
	planned bool
}

// draw picks a waypoint that has not had its turn, so that chance cannot keep
// the unit from any part of its route for long.
func (l *leg) draw(c *ai.Context, waypoints int) int {
	const width = 64 // of visited
	if bits.OnesCount64(l.visited) >= min(waypoints, width) {
		l.visited = 0
	}
	for {
		i := c.Rand().IntN(waypoints)
		if bit := uint64(1) << (i % width); l.visited&bit == 0 {
			l.visited |= bit
			return i
		}
	}
}

// Tick implements [ai.ActionWith].
func (Roam) Tick(u *game.Unit, c *ai.Context, l *leg) ai.Status {
	if !l.planned {
		var to nav.Vec
		if route, size := u.Route(), u.World().Level().Size; len(route) > 0 {
			to = route[l.draw(c, len(route))]
		} else {
			to = nav.Vec{X: float64(c.Rand().Float64() * size.X), Y: float64(c.Rand().Float64() * size.Y)}
		}
		l.to, l.planned = u.NearestReachable(to), true
	}
	status := walkTo(u, c, l.to, waypointWithin)
	l.planned = !status.Finished()
	if status == ai.Failure {
		u.Halt()
	}
	return c.Continue("")
}

// Patrol walks the unit's route in order, from where it left off.
type Patrol struct{ walker }

// Tick implements [ai.Action].
func (Patrol) Tick(u *game.Unit, c *ai.Context) ai.Status {
	waypoint, ok := u.Waypoint()
	if !ok {
		waypoint = u.Home()
	}
	if !u.CanReach(waypoint) || !u.World().Mesh().Contains(waypoint) {
		waypoint = u.NearestReachable(waypoint)
	}
	status := walkTo(u, c, waypoint, waypointWithin)
	if status == ai.Failure || status == ai.Success && len(u.Route()) < 2 {
		u.Halt()
	}
	if status.Finished() {
		u.PassWaypoint()
	}
	if !ok {
		return c.Continue("it has no route, so it keeps to its starting place")
	}
	return c.Continue("")
}

// Idle stands still.
type Idle struct {
	Turn float64 `yaml:"turn" help:"Degrees that it turns each second, to look around." min:"-720" max:"720"`
}

// Tick implements [ai.Action].
func (i Idle) Tick(u *game.Unit, _ *ai.Context) ai.Status {
	lookAround(u, i.Turn)
	return ai.Running
}

func lookAround(u *game.Unit, degreesPerSecond float64) {
	if degreesPerSecond != 0 {
		u.Face(u.Position().Add(u.Facing().Rotate(float64(degreesPerSecond*game.TickSeconds) * float64(u.ThinkTicks()))))
	}
}
