package game

import (
	"cmp"
	"slices"

	"github.com/gatherer/gatherer/ai"
	"github.com/gatherer/gatherer/nav"
)

// A blackboard knows a unit by its id, and a source or a stockpile by its place.

// Board returns what the brains of all units of a kind share, outside the arena.
func (w *World) Board(kind Kind) *ai.Board { return &w.boards[kind] }

// WhereIs returns the position of a unit that is in play.
func (u *Unit) WhereIs(id ai.Unit) (at ai.Point, ok bool) {
	other := u.world.Unit(int(id))
	if !u.Knows(other) {
		return at, false
	}
	return other.Where(), true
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

// StockpileAt returns the stockpile that covers a point, or nil.
func (w *World) StockpileAt(p nav.Vec) *Stockpile {
	var room [1]found
	for _, f := range w.homes.nearest(room[:0], p, StockpileRadius, func(int) bool { return true }) {
		return w.stockpiles[f.id]
	}
	return nil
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
	s.found = w.homes.within(s.found[:0], u.Position(), within)
	for _, thing := range s.found {
		if own == (u.team == nil || u.team.side == thing.id) {
			places = append(places, ai.Point(thing.at))
		}
	}
	return places
}

// within appends all things within a distance, in order of id.
func (g *grid) within(things []placed, from nav.Vec, distance float64) []placed {
	left, top := g.locate(from.Sub(nav.Vec{X: distance, Y: distance}))
	right, bottom := g.locate(from.Add(nav.Vec{X: distance, Y: distance}))
	for y := top; y <= bottom; y++ {
		for _, cell := range g.cells[y*g.columns+left : y*g.columns+right+1] {
			for _, thing := range cell {
				if thing.at.Dist(from) <= distance {
					things = append(things, thing)
				}
			}
		}
	}
	slices.SortFunc(things, func(a, b placed) int { return cmp.Compare(a.id, b.id) })
	return things
}

// EachNear calls visit for each other active unit within a distance of a point,
// in no order. Visit may not ask the world who is near.
func (s *senses) EachNear(p nav.Vec, within float64, visit func(other *Unit)) {
	w := s.unit.world
	for _, agent := range s.unit.scratch.agentsNear(w, p, within) {
		if other := w.units[agent.Index()]; other != s.unit && s.unit.Knows(other) && other.Position().Dist(p) <= within {
			visit(other)
		}
	}
}
