package game

import (
	"github.com/gatherer/gatherer/ai"
	"github.com/gatherer/gatherer/nav"
)

// A blackboard knows a unit by its id, and a source or a stockpile by its place.

// WhereIs returns the position of a unit that is in play.
func (u *Unit) WhereIs(id ai.Unit) (at ai.Point, ok bool) {
	other := u.World().Unit(int(id))
	if !u.Knows(other) {
		return at, false
	}
	return ai.Point(other.Position()), true
}

// SourceAt returns the source with wood that stands nearest to a point and covers it, or nil.
func (u *Unit) SourceAt(p nav.Vec) (source *Source) {
	var room [8]placed
	for _, thing := range u.knownSources(room[:0], p, TreeRadius) {
		if source == nil || thing.at.Dist(p) < source.at.Dist(p) {
			source = u.world.Source(thing.id)
		}
	}
	return source
}

// AppendSources appends where the sources with wood are that lie within a distance, and that keep accepts.
func (u *Unit) AppendSources(places []ai.Point, within float64, keep func(*Source) bool) []ai.Point {
	w, s := u.world, u.scratch
	s.found = u.knownSources(s.found[:0], u.Position(), within)
	for _, thing := range s.found {
		if keep(w.Source(thing.id)) {
			places = append(places, ai.Point(thing.at))
		}
	}
	return places
}

// AppendStockpiles appends where the stockpiles are that lie within a distance: the unit's own, or else the other team's.
func (u *Unit) AppendStockpiles(places []ai.Point, within float64, own bool) []ai.Point {
	w, s := u.world, u.scratch
	s.found = w.stockpiles.grid.within(s.found[:0], u.Position(), within)
	for _, thing := range s.found {
		if own == (u.team == nil || u.team.side == thing.id) {
			places = append(places, ai.Point(thing.at))
		}
	}
	return places
}
