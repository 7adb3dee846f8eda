package actor

import (
	"math/bits"

	"github.com/gatherer/gatherer/ai"
	"github.com/gatherer/gatherer/nav"
)

const (
	waypointWithin = 1.0 // metres
	fullCircle     = 360 // degrees
)

// Roam walks between random waypoints: those of the unit's route, or anywhere.
type Roam[A any] struct{ Way[A] }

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
func (r Roam[A]) Tick(agent A, c *ai.Context, l *leg) ai.Status {
	b := r.Body(agent)
	if !l.planned {
		var to nav.Vec
		if route, _, _ := b.Beat(); len(route) > 0 {
			to = route[l.draw(c, len(route))]
		} else {
			bounds := b.Mesh().Bounds()
			size := bounds.Max.Sub(bounds.Min)
			to = bounds.Min.Add(nav.Vec{X: float64(c.Rand().Float64() * size.X), Y: float64(c.Rand().Float64() * size.Y)})
		}
		l.to, l.planned = b.NearestReachable(to), true
	}
	status := WalkTo(b, c, l.to, metres(b, waypointWithin))
	l.planned = !status.Finished()
	if status == ai.Failure {
		b.Halt()
	}
	return c.Continue("")
}

// Exit ends the walk.
func (r Roam[A]) Exit(agent A, _ *ai.Context, _ *leg) { r.Body(agent).Halt() }

// Patrol walks the unit's route in order, from where it left off.
type Patrol[A any] struct{ Way[A] }

// Tick implements [ai.Action].
func (p Patrol[A]) Tick(agent A, c *ai.Context) ai.Status {
	b := p.Body(agent)
	route, next, waypoint := b.Beat()
	if len(route) > 0 {
		waypoint = route[max(next, 0)%len(route)]
	}
	if !b.CanReach(waypoint) || !b.Mesh().Contains(waypoint) {
		waypoint = b.NearestReachable(waypoint)
	}
	status := WalkTo(b, c, waypoint, metres(b, waypointWithin))
	if status == ai.Failure || status == ai.Success && len(route) < 2 {
		b.Halt()
	}
	if status.Finished() {
		b.PassWaypoint()
	}
	if len(route) == 0 {
		return c.Continue("it has no route, so it keeps to its starting place")
	}
	return c.Continue("")
}

// Exit ends the walk.
func (p Patrol[A]) Exit(agent A, _ *ai.Context) { p.Body(agent).Halt() }

// Idle stands still.
type Idle[A any] struct {
	Way[A]
	Turn float64 `yaml:"turn" help:"Degrees that it turns each second, to look around." min:"-720" max:"720"`
}

// Tick implements [ai.ActionWith].
func (i Idle[A]) Tick(agent A, c *ai.Context, t *turning) ai.Status {
	if i.Turn != 0 {
		t.turn(i.Body(agent), c, i.Turn)
	}
	return ai.Running
}

// turning is what a unit who looks around remembers.
type turning struct{ turnedAt float64 }

func (t *turning) turn(b Legs, c *ai.Context, degreesPerSecond float64) {
	if t.turnedAt > 0 {
		b.Face(b.Position().Add(b.Facing().Rotate(float64(degreesPerSecond * (c.Now() - t.turnedAt)))))
	}
	t.turnedAt = c.Now()
}
