package game

import (
	"math"

	"github.com/gatherer/gatherer/nav"
)

// body is where a unit is and how it moves.
type body struct {
	unit     *Unit
	agent    *nav.Agent
	facing   nav.Vec `save:"facing"`
	goal     nav.Vec `save:"goal"` // of the last walk
	within   float64 // of that goal, while the agent has no other order
	walked   float64 `save:"walked"`
	stall    stall   `save:"stall"`
	located  located
	waypoint int32 `save:"waypoint"`
	running  bool  `save:"running"`
	fleeing  bool  `save:"fleeing"`
	cornered bool  `save:"cornered"`
}

// moved takes note of the last step that the crowd made.
func (b *body) moved(speed float64) {
	const turnAbove = 0.3 // m/s; a nudge from a neighbour does not turn him round
	if speed > turnAbove && b.agent.State() == nav.Moving {
		b.facing = b.Velocity().Scale(1 / speed)
	}
	b.walked += float64(speed * b.unit.thinkSeconds())
	b.stall.measure(b)
}

// Position returns where the unit stands.
func (b *body) Position() nav.Vec { return b.agent.Position() }

// Velocity returns how the unit moved in the last tick, in metres a second.
func (b *body) Velocity() nav.Vec { return b.agent.Velocity() }

// Facing returns the direction that the unit looks in, with length 1.
func (b *body) Facing() nav.Vec { return b.facing }

// Path returns the corners that the unit has yet to pass.
func (b *body) Path() []nav.Vec { return b.agent.Path() }

// Walked returns how far the unit has gone in all.
func (b *body) Walked() float64 {
	if ticks := b.unit.sinceTurn(); ticks > 0 {
		return b.walked + float64(b.Velocity().Len()*float64(float64(ticks)*TickSeconds))
	}
	return b.walked
}

// Waypoint returns the waypoint that the unit is to visit next, if it has a route.
func (b *body) Waypoint() (nav.Vec, bool) {
	u := b.unit
	if len(u.route) == 0 {
		return nav.Vec{}, false
	}
	return u.route[int(b.waypoint)%len(u.route)], true
}

// PassWaypoint moves on to the next waypoint, and from the last to the first.
func (b *body) PassWaypoint() {
	b.waypoint = (b.waypoint + 1) % int32(max(1, len(b.unit.route)))
}

// GoTo walks the unit until it is within some distance of a goal, and says how
// that stands. Call it on every tick of the walk.
func (b *body) GoTo(goal nav.Vec, within float64) nav.MoveState {
	if b.unit.IsCaptain() {
		return nav.Unreachable
	}
	if b.Position().Dist(goal) <= within {
		return nav.Arrived
	}
	if b.agent.State() == nav.Moving && goal == b.goal && within == b.within && within > 0 { // he need not be told again
		b.unit.swing.abandon()
		return nav.Moving
	}
	// The crowd plans between two calls, and asking again would wipe its answer.
	if b.agent.State() == nav.Unreachable && goal.Dist(b.goal) < Reach {
		b.agent.Stop()
		return nav.Unreachable
	}
	b.unit.swing.abandon()
	b.goal, b.within = goal, within
	b.agent.MoveTo(goal, within)
	return b.agent.State()
}

// Halt ends the walk, and the run if it was one.
func (b *body) Halt() {
	b.agent.Stop()
	b.SetRunning(false)
}

// SetRunning switches between the unit's running and walking speeds.
func (b *body) SetRunning(running bool) {
	b.running = running
	b.agent.SetSpeed(b.unit.world.rules.speed(b.unit, running))
}

// Face turns the unit towards a point.
func (b *body) Face(p nav.Vec) {
	const rounding = 1e-9
	offset := p.Sub(b.Position())
	if math.Abs(offset.Cross(b.facing)) < float64(rounding*offset.Dot(b.facing)) { // as he mostly does already
		return
	}
	if towards := offset.Unit(); towards != (nav.Vec{}) {
		b.facing = towards
	}
}

// CanReach reports whether a path leads to p, or to the mesh nearest to it.
func (b *body) CanReach(p nav.Vec) bool {
	if w := b.unit.world; !w.costsVary {
		return w.regionNear(p) == b.region()
	}
	mesh := b.agent.Mesh()
	from, _ := mesh.Nearest(b.Position())
	to, _ := mesh.Nearest(p)
	return mesh.Reachable(from, to)
}

// Crossing reports whether the unit is on one of the level's links, and how far over.
func (b *body) Crossing() (nav.Crossing, bool) { return b.agent.Crossing() }

// isOnLink spares a large crowd on a plain map one more read of its agents.
func (b *body) isOnLink() bool {
	if !b.unit.world.costsVary {
		return false
	}
	_, crossing := b.agent.Crossing()
	return crossing
}

// NearestReachable returns the nearest point to p that the unit can walk to and stand on.
func (b *body) NearestReachable(p nav.Vec) nav.Vec {
	at, _ := b.agent.Mesh().NearestReachable(b.Position(), b.besideStockpiles(p))
	return at
}

// region returns the part of the mesh that the unit is in. No walk takes him out of it, but a link may.
func (b *body) region() int32 {
	w := b.unit.world
	if b.located.edition != w.edition || len(w.level.Links) > 0 {
		b.located = located{w.regionNear(b.Position()), w.edition}
	}
	return b.located.region
}

// located is a region, in one edition of the mesh.
type located struct{ region, edition int32 }

// Stalled returns the seconds for which the present walk has made no progress.
// Waiting his turn in a queue does not count.
func (b *body) Stalled() float64 { return b.agent.Stalled() }

// HeldUp returns the seconds since the present walk last got any further, in a queue or not.
func (b *body) HeldUp() float64 { return b.agent.HeldUp() }

// Fleeing reports whether the unit is running for its life.
func (b *body) Fleeing() bool { return b.fleeing }

// SetFleeing starts or ends the look and the speed of flight.
func (b *body) SetFleeing(fleeing bool) {
	u := b.unit
	if fleeing == b.fleeing {
		return
	}
	b.fleeing, b.cornered = fleeing, false
	b.SetRunning(fleeing)
	if fleeing {
		u.act(deed{do: startFlight})
	} else {
		u.act(deed{do: endFlight})
	}
}

func startFlight(d deed) {
	if d.unit.kind == Footman {
		d.unit.world.state.Flees++
	}
	d.unit.emit(Fled)
}

func endFlight(d deed) { d.unit.emit(Calmed) }

// SetCornered says whether a fleeing unit has nowhere left to run.
func (b *body) SetCornered(cornered bool) { b.cornered = cornered }

// stall measures how long a unit fails to get anywhere. Unlike the crowd's own
// measure it goes on across walks, so a brain that gives up and tries again,
// over and over, cannot hide a deadlock.
type stall struct {
	Spot    nav.Vec
	Ticks   int64
	Resting int64   // ticks since he last had somewhere to go
	Seen    float64 // the crowd's measure on the last tick
}

func (s *stall) measure(b *body) {
	const spotRadius, longestPause = 0.5, TicksPerSecond / 4
	at, stalled := b.Position(), b.agent.Stalled()
	offset := at.Sub(s.Spot)
	s.Resting += int64(b.unit.ticks)
	if b.agent.State() == nav.Moving {
		s.Resting = 0
	}
	switch {
	case offset.Dot(offset) > spotRadius*spotRadius || s.Resting > longestPause || b.cornered:
		s.Spot, s.Ticks = at, 0
	case stalled > s.Seen:
		s.Ticks += ticksIn(stalled - s.Seen)
	}
	s.Seen = stalled
}

// besideStockpiles moves a point that lies in a stockpile to where the unit can stand.
func (b *body) besideStockpiles(p nav.Vec) nav.Vec {
	clearance := StockpileRadius + b.unit.Radius()
	pile := b.unit.world.stockpiles.near(p, clearance)
	if pile == nil {
		return p
	}
	return pile.at.Add(b.Position().Sub(pile.at).Unit().Scale(clearance))
}
