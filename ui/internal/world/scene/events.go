package scene

import (
	"github.com/gatherer/gatherer/game"
	"github.com/gatherer/gatherer/ui/internal/kit/geom"
)

// AfterStep follows one tick of the world.
func (s *Scene) AfterStep(events []game.Event) {
	s.particles.Advance(s.world.Seconds())
	if s.detailed() {
		for _, u := range s.seen {
			s.animate(u)
		}
	}
	s.AfterCommand(events)
}

// AfterCommand follows the events of the world's last change.
func (s *Scene) AfterCommand(events []game.Event) {
	region := s.region()
	for _, e := range events {
		s.remember(e)
		if s.detailed() && region.Has(e.At) {
			s.emit(e)
		}
	}
}

// remember notes what an event changes in the looks of things.
func (s *Scene) remember(e game.Event) {
	now, u := s.world.Seconds(), s.world.Unit(e.Unit)
	switch e.Kind {
	case game.CarriedChanged:
		s.actor(u).carried, s.actor(u).countedAt = e.Amount, now
	case game.Chopped, game.Felled:
		look := s.lookOf(e.Source)
		look.hitAt, look.away = now, side(e.At.X-u.Position().X)
	case game.Regrew, game.Dropped:
		s.lookOf(e.Source).cameAt = now
	case game.Fled:
		s.actor(u).fledAt = now
	case game.Appeared:
		*s.actor(u) = newActor(u)
	case game.Ordered:
		s.order = mark{at: e.At, time: now, color: Color(u)}
	case game.FencesChanged:
		s.buildFences()
	}
}

// emit starts an event's particles.
func (s *Scene) emit(e game.Event) {
	up := func(from geom.Vec, metres float64) geom.Vec { return from.Sub(geom.V(0, metres)) }
	switch e.Kind {
	case game.Chopped:
		towards := -s.lookOf(e.Source).away
		s.particles.Chips(up(e.At, 0.4).Add(geom.V(0.2*towards, 0)), towards)
		s.particles.Leaves(up(e.At, 1.6), 1)
	case game.Felled:
		s.particles.Leaves(up(e.At, 1.2), 9)
	case game.Stockpiled:
		if s.world.Tick()%3 < e.Amount {
			s.particles.Log(up(s.world.Unit(e.Unit).Position(), 0.8), up(e.At, 0.5))
		}
	case game.Stole:
		s.particles.Log(up(e.At, 0.5), up(s.world.Unit(e.Unit).Position(), 0.8))
	case game.Hurt:
		s.particles.Spark(up(e.At, 0.9))
	case game.Appeared, game.Vanished, game.KnockedOut, game.Regrew, game.Collected:
		s.particles.Puff(e.At)
	}
}

// side is -1 for left and 1 for right.
func side(x float64) float64 {
	if x < 0 {
		return -1
	}
	return 1
}
