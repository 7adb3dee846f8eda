package game

import (
	"slices"

	"github.com/gatherer/gatherer/ai"
	"github.com/gatherer/gatherer/nav"
)

// senses are how a unit of any kind knows of others. Its trigger volume alarms
// it without being asked, and its brain may ask who is near or in sight.
type senses struct {
	unit         *Unit
	alarmedUntil int64     `save:"alarmed_until"` // a tick
	threats      []nav.Vec `save:"threats"`
}

// Hostile reports whether two kinds are enemies in this world. The level says so, or else [Kind.Fights].
func (w *World) Hostile(a, b Kind) bool { return w.hostile[a][b] }

func (w *World) readHostility() {
	pairs := w.setup.Level.Enemies
	for a := range kinds {
		for b := range kinds {
			listed := slices.Contains(pairs, [2]string{a.String(), b.String()}) || slices.Contains(pairs, [2]string{b.String(), a.String()})
			w.hostile[a][b] = listed || pairs == nil && a.Fights(b)
		}
	}
}

// Alarmed reports whether an enemy is in the unit's trigger volume, or was
// within the last [AlarmSeconds].
func (s *senses) Alarmed() bool { return s.unit.world.state.Tick < s.alarmedUntil }

// EnemyInside reports whether an enemy is in the unit's trigger volume now.
func (s *senses) EnemyInside() bool {
	return s.alarmedUntil > s.unit.world.state.Tick+ticksIn(AlarmSeconds)
}

// Threats returns where the enemies that alarm the unit are, or were last.
func (s *senses) Threats() []nav.Vec {
	if !s.Alarmed() {
		return nil
	}
	return s.threats
}

// alarm is called on every tick for each enemy in the unit's trigger volume.
func (s *senses) alarm(enemy *Unit) {
	if until := s.unit.world.state.Tick + 1 + ticksIn(AlarmSeconds); until != s.alarmedUntil {
		s.alarmedUntil, s.threats = until, s.threats[:0]
	}
	s.threats = append(s.threats, enemy.Position())
}

// Nearest returns the nearest other active unit within a distance that keep
// accepts, or nil.
func (s *senses) Nearest(within float64, keep func(*Unit) bool) *Unit {
	w, at := s.unit.world, s.unit.Position()
	var best *Unit
	for _, agent := range s.unit.scratch.agentsNear(w, at, within) {
		other, distance := w.units[agent.Index()], agent.Position().Dist(at)
		nearer := distance < within || distance == within && (best == nil || other.id < best.id)
		if nearer && other != s.unit && s.unit.Knows(other) && keep(other) {
			best, within = other, distance
		}
	}
	return best
}

// EnemyNear reports whether an active enemy of the unit is within a distance of a point.
func (s *senses) EnemyNear(p nav.Vec, within float64) bool {
	w, own := s.unit.world, s.unit.kind
	if w.arena != nil {
		return slices.ContainsFunc(w.units, func(other *Unit) bool {
			return s.unit.Hostile(other) && s.unit.Knows(other) && other.Position().Dist(p) <= within
		})
	}
	if w.state.OnlyFootmenSense {
		return w.BeastNear(p, within)
	}
	for kind := range kinds {
		if w.Hostile(own, kind) && w.anyNear(s.unit.scratch, w.byKind[kind], s.unit, p, within) {
			return true
		}
	}
	return false
}

// BeastNear reports whether an active beast is within a distance of a point.
func (w *World) BeastNear(p nav.Vec, within float64) bool {
	if w.thinking.underWay { // nothing tells which core is asking
		return slices.ContainsFunc(w.byKind[Beast], func(u *Unit) bool { return u.Active() && u.Position().Dist(p) <= within })
	}
	return w.anyNear(w.scratch[0], w.byKind[Beast], nil, p, within)
}

// anyNear looks among the units of one kind, and passes over one of them.
func (w *World) anyNear(s *scratch, units []*Unit, except *Unit, p nav.Vec, within float64) bool {
	const few = 8 // up to this, asking each is quicker than the index
	isNear := func(u *Unit) bool { return u != except && u.Active() && u.Position().Dist(p) <= within }
	if len(units) <= few {
		return slices.ContainsFunc(units, isNear)
	}
	return slices.ContainsFunc(s.agentsNear(w, p, within), func(agent *nav.Agent) bool {
		i := agent.Index() + 1 - units[0].id // their ids follow one another
		return i >= 0 && i < len(units) && isNear(units[i])
	})
}

// Sees reports whether a point lies within an angle, in degrees, around where
// the unit faces, with no obstacle in between. Water hides nothing.
func (s *senses) Sees(p nav.Vec, angle float64) bool {
	const fullCircle = 360
	at := s.unit.Position()
	if angle < fullCircle && p != at && p.Sub(at).Unit().Dot(s.unit.facing) < (nav.Vec{X: 1}).Rotate(angle/2).X {
		return false
	}
	_, blocked := s.unit.world.SightLine(at, p)
	return !blocked
}

// SightLine returns how far one can see from one point towards another.
func (w *World) SightLine(from, to nav.Vec) (end nav.Vec, blocked bool) {
	if !w.state.FirstCrowd {
		return w.mesh.Sight(from, to)
	}
	if w.sightMesh == nil {
		terrain := w.mesh.Terrain()
		var err error
		w.sightMesh, err = nav.Build(terrain.Bounds, terrain.Obstacles, 0)
		if err != nil {
			w.sightMesh = w.mesh // the same shapes, grown a little
		}
	}
	return w.sightMesh.Raycast(from, to)
}

// SightCone returns the range and angle that the unit's blackboard holds as
// "sight" and "sight-angle", for drawing. A brain with no "sight" has no cone.
func (s *senses) SightCone() (within, angle float64, ok bool) {
	mind := s.unit.mind
	number := func(name string, fallback float64) float64 {
		if entry, ok := mind.Brain().Entry(name); ok && entry.Type() == ai.NumberType {
			return ai.As[float64](entry.Get(mind.Context()))
		}
		return fallback
	}
	within = number("sight", 0)
	return within, number("sight-angle", SightAngle), within > 0
}
