package game

import (
	"github.com/gatherer/gatherer/ai"
	"github.com/gatherer/gatherer/nav"
)

// Active reports whether the unit is switched on and on its feet.
func (u *Unit) Active() bool { return u.state.On && !u.Dazed() }

// Nearest returns the nearest other active unit within a distance that keep
// accepts, or nil.
func (u *Unit) Nearest(within float64, keep func(*Unit) bool) *Unit {
	w, at := u.world, u.Position()
	var best *Unit
	w.near = w.crowd.Near(w.near[:0], at, within)
	for _, agent := range w.near {
		other, distance := w.units[agent.Index()], agent.Position().Dist(at)
		nearer := distance < within || distance == within && (best == nil || other.id < best.id)
		if nearer && other != u && other.Active() && keep(other) {
			best, within = other, distance
		}
	}
	return best
}

// BeastNear reports whether an active beast is within a distance of a point.
func (w *World) BeastNear(p nav.Vec, within float64) bool {
	const few = 8 // below this, asking each beast is quicker than the index
	isNear := func(u *Unit) bool { return u.kind == Beast && u.Active() && u.Position().Dist(p) <= within }
	if len(w.enemies) <= few {
		for _, beast := range w.enemies {
			if isNear(beast) {
				return true
			}
		}
		return false
	}
	w.near = w.crowd.Near(w.near[:0], p, within)
	for _, agent := range w.near {
		// Beasts' ids follow one another, so this needs no look at the unit itself.
		if i := agent.Index() + 1 - w.enemies[0].id; i >= 0 && i < len(w.enemies) && isNear(w.enemies[i]) {
			return true
		}
	}
	return false
}

// Sees reports whether a point lies within an angle, in degrees, around where
// the unit faces, with no obstacle in between. Water hides nothing.
func (u *Unit) Sees(p nav.Vec, angle float64) bool {
	at := u.Position()
	if angle < 360 && p != at && p.Sub(at).Unit().Dot(u.state.Facing) < (nav.Vec{X: 1}).Rotate(angle/2).X {
		return false
	}
	_, blocked := u.world.SightLine(at, p)
	return !blocked
}

// SightLine returns how far one can see from one point towards another.
func (w *World) SightLine(from, to nav.Vec) (end nav.Vec, blocked bool) {
	if w.sightMesh == nil {
		var err error
		if w.sightMesh, err = nav.Build(nav.Rect{Max: w.setup.Level.Size}, outlines(w.fences, w.setup.Level.Obstacles), 0); err != nil {
			w.sightMesh = w.mesh // the same shapes, grown a little
		}
	}
	return w.sightMesh.Raycast(from, to)
}

// SightCone returns the range and angle that the unit's blackboard holds as
// "sight" and "sight-angle", for drawing. A brain with no "sight" has no cone.
func (u *Unit) SightCone() (within, angle float64, ok bool) {
	number := func(name string, fallback float64) float64 {
		if entry, ok := u.mind.Brain().Entry(name); ok && entry.Type() == ai.NumberType {
			return ai.As[float64](entry.Get(u.mind.Context()))
		}
		return fallback
	}
	within = number("sight", 0)
	return within, number("sight-angle", SightAngle), within > 0
}
