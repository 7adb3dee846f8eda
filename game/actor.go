package game

import (
	"github.com/gatherer/gatherer/actor"
	"github.com/gatherer/gatherer/ai"
	"github.com/gatherer/gatherer/nav"
	"github.com/gatherer/gatherer/nav/sense"
)

// Body returns the unit as the behaviours of package actor know it.
func (u *Unit) Body() actor.Body { return actorBody{u} }

// actorBody adds what a unit lacks of an [actor.Body]. Outside the arena he senses everyone.
type actorBody struct{ *Unit }

func (b actorBody) Beat() ([]nav.Vec, int, nav.Vec) { return b.route, int(b.waypoint), b.home }

func (b actorBody) FallIn(leader ai.Unit) {
	b.within = 0
	b.act(deed{do: fallIn, index: int32(leader)})
}

func fallIn(d deed) {
	w := d.unit.world
	actor.RanksOf(w.crowd, w.Unit(int(d.index)).agent).Join(d.unit.agent)
}

func (b actorBody) InRanks() bool {
	ranks := b.agent.Formation()
	return ranks != nil && ranks.Leader().Active()
}

func (b actorBody) Mesh() *nav.Mesh { return b.world.mesh }

func (actorBody) Metre() float64 { return 1 }

func (b actorBody) CanStand(p nav.Vec) bool { return b.besideStockpiles(p) == p }

// Reach is to the edge of a unit, a stockpile or a source.
func (b actorBody) Reach(target ai.Value) float64 {
	switch w, at := b.World(), nav.Vec(ai.As[ai.Point](target)); {
	case target.Type() == ai.UnitType:
		return w.Unit(int(ai.As[ai.Unit](target))).Radius() + Reach
	case w.StockpileAt(at) != nil:
		return StockpileRadius + Reach
	case b.SourceAt(at) != nil:
		return b.SourceAt(at).Radius() + Reach
	}
	return Reach / 2
}

func present(other *Other) actor.Other {
	return actor.Other{ID: ai.Unit(other.ID()), At: other.Position(), By: sense.Touch}
}

func (b actorBody) Other(id ai.Unit) (actor.Other, bool) {
	if other := b.World().Unit(int(id)); b.Knows(other) {
		return present(other), true
	}
	return actor.Other{}, false
}

// Rival picks out the men of the other team: the enemies without the tiger.
const Rival actor.Whom = "rival"

// Includes reports whether another unit is in a group or of a kind.
func (u *Unit) Includes(whom actor.Whom, other *Other) bool {
	switch whom {
	case actor.Anyone:
		return true
	case actor.Enemy:
		return u.Hostile(other)
	case Rival:
		return u.team != nil && other.unit.team == u.team.Rival()
	case actor.Mate:
		return u.IsMate(other)
	}
	return string(whom) == other.Kind().String()
}

func (b actorBody) Near(whom actor.Whom, p nav.Vec, within float64) []actor.Other {
	s := b.scratch
	s.others = s.others[:0]
	b.EachNear(p, within, func(other *Other) {
		if b.Includes(whom, other) {
			s.others = append(s.others, present(other))
		}
	})
	return s.others
}

// Remembered has only a team's sightings of the other team.
func (b actorBody) Remembered(whom actor.Whom, seconds float64) []actor.Other {
	s := b.scratch
	s.others = s.others[:0]
	for i := 0; b.team != nil && i < len(b.team.Rival().seen); i++ {
		other := b.team.Rival().seen[i]
		seen := b.team.LastSeen(other)
		if ticks := float64(b.world.state.Tick - seen.Tick); seen.Tick > 0 && ticks <= seconds*TicksPerSecond && b.Includes(whom, other) {
			s.others = append(s.others, actor.Other{ID: ai.Unit(other.ID()), At: seen.At, Age: ticks / TicksPerSecond, By: sense.Sight})
		}
	}
	return s.others
}

func (b actorBody) Sees(other actor.Other, angle float64) bool { return b.Unit.Sees(other.At, angle) }

func (b actorBody) Leads(mate ai.Unit) bool { return len(b.world.Unit(int(mate)).route) > 0 }

// Tell has nothing to pass on: a team shares all that it knows.
func (actorBody) Tell(ai.Unit) {}

func (b actorBody) NameOf(id ai.Unit) string { return b.world.Unit(int(id)).Name() }
