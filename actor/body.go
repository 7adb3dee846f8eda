package actor

import (
	"github.com/gatherer/gatherer/ai"
	"github.com/gatherer/gatherer/nav"
	"github.com/gatherer/gatherer/nav/sense"
)

// Body is all that the behaviours need of an agent. Its lengths are the crowd's. [Actor] is one.
type Body interface {
	Legs
	Ground
	Wits
}

// Legs are where an agent is, and how he moves.
type Legs interface {
	Position() nav.Vec
	Facing() nav.Vec
	// Face turns him towards a point.
	Face(p nav.Vec)
	// GoTo is called on every tick of a walk, and says how that stands.
	GoTo(goal nav.Vec, within float64) nav.MoveState
	// Halt ends the walk, and the run if it was one.
	Halt()
	SetRunning(running bool)
	// Stalled returns the seconds for which the walk has made no progress.
	Stalled() float64
	// Beat returns his waypoints, the index of the next, and where he stands if there are none.
	Beat() (route []nav.Vec, next int, home nav.Vec)
	PassWaypoint()
	// FallIn takes a place in a leader's formation, if one is free, by the next tick.
	FallIn(leader ai.Unit)
	InRanks() bool
}

// Ground is the map, as it is for an agent.
type Ground interface {
	Mesh() *nav.Mesh
	// Metre returns how many of the crowd's units make one.
	Metre() float64
	CanReach(p nav.Vec) bool
	// CanStand reports whether nothing of the game's own fills a point of the mesh.
	CanStand(p nav.Vec) bool
	NearestReachable(p nav.Vec) nav.Vec
	// CostTo returns the cost of the way to a point, which is infinite if there is none.
	CostTo(p nav.Vec) float64
	// Reach returns how near he must come to a target, a point or a unit, to be there.
	Reach(target ai.Value) float64
}

// Wits are what an agent knows of others. A slice that they return is good until the next call.
type Wits interface {
	// Other returns what he knows of a unit.
	Other(id ai.Unit) (other Other, known bool)
	// Near returns those whom he senses now within a distance of a point, in any order.
	Near(whom Whom, p nav.Vec, within float64) []Other
	// Remembered returns those whom he has sensed in the last so many seconds, in the order of their ids.
	Remembered(whom Whom, seconds float64) []Other
	// Sees reports whether one who is near is in sight, and in a cone of so many degrees.
	Sees(other Other, angle float64) bool
	// Leads reports whether a mate is one to march behind.
	Leads(mate ai.Unit) bool
	// Tell gives a mate all that he knows.
	Tell(mate ai.Unit)
	NameOf(id ai.Unit) string
}

// Other is what an agent knows of another.
type Other struct {
	ID  ai.Unit
	At  nav.Vec
	Age float64 // the seconds since that was so
	By  sense.Way
}

// Whom picks out others: one of these groups, or one of the game's kinds.
type Whom string

// The groups that are not kinds.
const (
	Enemy  Whom = "enemy"
	Mate   Whom = "mate"
	Anyone Whom = "anyone"
)

// Nearest returns the nearest of those whom a body senses within a distance, and that keep accepts. Keep may be nil.
func Nearest(b Body, whom Whom, within float64, keep func(Other) bool) (nearest Other, found bool) {
	at := b.Position()
	for _, other := range b.Near(whom, at, within) {
		distance := other.At.Dist(at)
		nearer := !found || distance < within || distance == within && other.ID < nearest.ID
		if nearer && (keep == nil || keep(other)) {
			nearest, within, found = other, distance, true
		}
	}
	return nearest, found
}

// PlaceOf returns where a target is: a point, a unit as far as he knows, or with neither the agent himself.
func PlaceOf(b Body, target ai.Value) (at nav.Vec, ok bool) {
	switch target.Type() {
	case ai.PointType:
		at = nav.Vec(ai.As[ai.Point](target))
		bounds := b.Mesh().Bounds()
		return at, at.Sub(bounds.Min.Lerp(bounds.Max, 0.5)).Squared() <= bounds.Min.Sub(bounds.Max).Squared()
	case ai.UnitType:
		other, known := b.Other(ai.As[ai.Unit](target))
		return other.At, known
	default:
		return b.Position(), true
	}
}

// metres returns a length of a brain's in the crowd's units.
func metres(b Body, length float64) float64 { return float64(length * b.Metre()) }
