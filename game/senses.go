package game

import (
	"slices"

	"github.com/gatherer/gatherer/ai"
	"github.com/gatherer/gatherer/nav"
	"github.com/gatherer/gatherer/nav/sense"
)

// senses are how a unit of any kind knows of others. Its trigger volume alarms
// it without being asked, and its brain may ask who is near or in sight.
type senses struct {
	unit         *Unit
	alarmedUntil int64     `save:"alarmed_until"` // a tick
	threats      []nav.Vec `save:"threats"`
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

// EachNear calls visit for each other active unit within a distance of a point,
// in no order. Visit may not ask the world who is near.
func (s *senses) EachNear(p nav.Vec, within float64, visit func(*Other)) {
	u := s.unit
	if u.team != nil {
		u.team.eachNear(u, p, within, visit)
		return
	}
	for _, agent := range u.scratch.agentsNear(u.world, p, within) {
		other := u.world.others[agent.Index()]
		if other != u.AsOther() && u.Knows(other) && other.Position().Dist(p) <= within {
			visit(other)
		}
	}
}

// Nearest returns the nearest other active unit within a distance that keep accepts, or nil.
func (s *senses) Nearest(within float64, keep func(*Other) bool) (best *Other) {
	at := s.unit.Position()
	s.EachNear(at, within, func(other *Other) {
		distance := other.Position().Dist(at)
		nearer := distance < within || distance == within && (best == nil || other.ID() < best.ID())
		if nearer && keep(other) {
			best, within = other, distance
		}
	})
	return best
}

// EnemyNear reports whether an active enemy of the unit is within a distance of a point.
func (s *senses) EnemyNear(p nav.Vec, within float64) bool {
	u, w := s.unit, s.unit.world
	if u.team != nil && s.anyNear(u.team.Rival().members, p, within) {
		return true
	}
	for kind := range kinds {
		if w.Hostile(u.kind, kind) && s.anyNear(w.byKind[kind], p, within) {
			return true
		}
	}
	return false
}

// anyNear looks for an enemy among some units whose ids follow one another.
func (s *senses) anyNear(units []*Unit, p nav.Vec, within float64) bool {
	u := s.unit
	isNear := func(other *Unit) bool {
		return other.Position().Dist(p) <= within && other != u && u.Knows(other.AsOther()) && u.Hostile(other.AsOther())
	}
	if len(units) <= fewUnits {
		return slices.ContainsFunc(units, isNear)
	}
	if w := u.world; units[0].kind == Beast {
		return w.beasts.anyNear(p, within, func(id int) bool { return isNear(w.Unit(id)) })
	}
	return slices.ContainsFunc(u.scratch.agentsNear(u.world, p, within), func(agent *nav.Agent) bool {
		i := agent.Index() + 1 - units[0].id
		return i >= 0 && i < len(units) && isNear(units[i])
	})
}

// Sees reports whether a point lies within an angle, in degrees, around where
// the unit faces, with no obstacle in between. Water hides nothing.
func (s *senses) Sees(p nav.Vec, angle float64) bool {
	return angle > 0 && sense.InView(s.unit.world.mesh, s.unit.Position(), s.unit.facing, angle, p)
}

// SightCone returns the range and angle that the unit's blackboard holds as
// "sight" and "sight-angle", for drawing. A brain with no "sight" has no cone.
func (s *senses) SightCone() (within, angle float64, ok bool) {
	mind := &s.unit.mind
	number := func(name string, fallback float64) float64 {
		if entry, ok := mind.Brain().Entry(name); ok && entry.Type() == ai.NumberType {
			return ai.As[float64](entry.Get(mind.Context()))
		}
		return fallback
	}
	within = number("sight", 0)
	return within, number("sight-angle", SightAngle), within > 0
}
