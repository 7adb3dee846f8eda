package game

import "github.com/gatherer/gatherer/nav"

// Position returns where the unit stands.
func (u *Unit) Position() nav.Vec { return u.agent.Position() }

// Velocity returns how the unit moved in the last tick, in metres a second.
func (u *Unit) Velocity() nav.Vec { return u.agent.Velocity() }

// Facing returns the direction that the unit looks in, with length 1.
func (u *Unit) Facing() nav.Vec { return u.state.Facing }

// Path returns the corners that the unit has yet to pass.
func (u *Unit) Path() []nav.Vec { return u.agent.Path() }

// Walked returns how far the unit has gone in all.
func (u *Unit) Walked() float64 { return u.state.Walked }

// Route returns the waypoints that the map gave the unit.
func (u *Unit) Route() []nav.Vec { return u.route }

// Waypoint returns the waypoint that the unit is to visit next, if it has a route.
func (u *Unit) Waypoint() (nav.Vec, bool) {
	if len(u.route) == 0 {
		return nav.Vec{}, false
	}
	return u.route[int(u.state.Waypoint)%len(u.route)], true
}

// PassWaypoint moves on to the next waypoint, and from the last to the first.
func (u *Unit) PassWaypoint() {
	u.state.Waypoint = (u.state.Waypoint + 1) % int32(max(1, len(u.route)))
}

// GoTo walks the unit until it is within some distance of a goal, and says how
// that stands. Call it on every tick of the walk.
func (u *Unit) GoTo(goal nav.Vec, within float64) nav.MoveState {
	if u.Position().Dist(goal) <= within {
		return nav.Arrived
	}
	// The crowd plans between two calls, and asking again would wipe its answer.
	if u.agent.State() == nav.Unreachable && goal.Dist(u.state.Goal) < Reach {
		u.agent.Stop()
		return nav.Unreachable
	}
	u.state.Swing.abandon()
	u.state.Goal = goal
	u.agent.MoveTo(goal, within)
	return u.agent.State()
}

// Halt ends the walk, and the run if it was one.
func (u *Unit) Halt() {
	u.agent.Stop()
	u.SetRunning(false)
}

// SetRunning switches between the unit's running and walking speeds.
func (u *Unit) SetRunning(running bool) {
	speed := traits[u.kind].walk
	if running {
		speed = traits[u.kind].run
	}
	u.agent.SetSpeed(speed)
}

// Face turns the unit towards a point.
func (u *Unit) Face(p nav.Vec) {
	if towards := p.Sub(u.Position()).Unit(); towards != (nav.Vec{}) {
		u.state.Facing = towards
	}
}

// CanReach reports whether a path leads to p, or to the mesh nearest to it.
func (u *Unit) CanReach(p nav.Vec) bool { return u.world.regionAt(p) == u.region() }

// NearestReachable returns the nearest point to p that the unit can walk to and stand on.
func (u *Unit) NearestReachable(p nav.Vec) nav.Vec {
	at, _ := u.world.mesh.NearestReachable(u.Position(), u.world.besideStockpiles(p, u))
	return at
}

func (u *Unit) region() int32 { return u.world.regionAt(u.Position()) }

// Stalled returns the seconds for which the present walk has made no progress.
// Waiting his turn in a queue does not count.
func (u *Unit) Stalled() float64 { return u.agent.Stalled() }

// Fleeing reports whether the unit is running for its life.
func (u *Unit) Fleeing() bool { return u.state.Fleeing }

// SetFleeing starts or ends the look and the speed of flight.
func (u *Unit) SetFleeing(fleeing bool) {
	if fleeing == u.state.Fleeing {
		return
	}
	u.state.Fleeing, u.state.Cornered = fleeing, false
	u.SetRunning(fleeing)
	kind := Calmed
	if fleeing {
		kind = Fled
		if u.kind == Footman {
			u.world.state.Flees++
		}
	}
	u.world.emit(Event{Kind: kind, Unit: u.id, At: u.Position()})
}

// SetCornered says whether a fleeing unit has nowhere left to run.
func (u *Unit) SetCornered(cornered bool) { u.state.Cornered = cornered }

// stall measures how long a unit fails to get anywhere. Unlike the crowd's own
// measure it goes on across walks, so a brain that gives up and tries again,
// over and over, cannot hide a deadlock.
type stall struct {
	Spot    nav.Vec
	Ticks   int64
	Resting int64   // ticks since he last had somewhere to go
	Seen    float64 // the crowd's measure on the last tick
}

func (s *stall) measure(u *Unit) {
	const spotRadius, longestPause = 0.5, TicksPerSecond / 4
	at, stalled := u.Position(), u.agent.Stalled()
	if s.Resting++; u.agent.State() == nav.Moving {
		s.Resting = 0
	}
	switch {
	case at.Dist(s.Spot) > spotRadius || s.Resting > longestPause || u.state.Cornered:
		s.Spot, s.Ticks = at, 0
	case stalled > s.Seen:
		s.Ticks += ticksIn(stalled - s.Seen)
	}
	s.Seen = stalled
}
