package game

import (
	"math"
	"slices"

	"github.com/gatherer/gatherer/nav"
)

// On a map with areas or links, the nearest thing is the one that is cheapest to walk to.

// mostCompared is how many things are compared by cost: the nearest as the crow flies.
const mostCompared = 256

// searchRation is how many searches by cost a batch of units may make in a tick before the rest should wait.
const searchRation = 8

// MaySearch reports whether there is time in this tick to search by cost. An action that
// all may start at once should wait until there is, or a large crowd's tick would take long.
func (b *body) MaySearch() bool { return b.unit.scratch.searches < searchRation }

// cheapest is [grid.nearest] by cost. It compares a few more things than it needs, and then more if those could be cheaper.
func (u *Unit) cheapest(best []found, g *grid, from nav.Vec, within float64, place func(id int) nav.Vec, keep func(id int) bool) []found {
	const spare, growth = 3, 4
	w, s := u.world, u.scratch
	var things []found
	for count := min(spare*(cap(best)+1), mostCompared); ; count = min(growth*count, mostCompared) {
		things = g.nearest(s.compared[:0:count], from, within, keep)
		s.places = s.places[:0]
		for _, thing := range things {
			s.places = append(s.places, w.snap(place(thing.id)))
		}
		if len(things) == 1 && w.leads(from, s.places[0]) {
			return append(best, things[0])
		}
		s.searches++
		s.nearby = s.queryOn(w.mesh).Nearest(s.nearby[:0], w.snap(from), s.places, cap(best))
		if len(things) < count || count == mostCompared {
			break
		}
		if len(s.nearby) == cap(best) && s.nearby[cap(best)-1].Cost <= things[count-1].distance*w.quickest {
			break
		}
	}
	for _, n := range s.nearby {
		best = append(best, things[n.Index])
	}
	return best
}

// leadsHome reports whether a stockpile can be reached from a point.
func (s *Surroundings) leadsHome(from nav.Vec) bool {
	return slices.ContainsFunc(s.stockpiles.all, func(pile *Stockpile) bool { return s.leads(from, pile.at) })
}

// CostTo returns how far a point is for a footman, in metres of grass. On a map with areas or links that
// is the cost of the way there, which is infinite if there is none; on any other, the straight distance.
func (b *body) CostTo(p nav.Vec) float64 {
	w := b.unit.world
	if !w.costsVary {
		return b.Position().Dist(p)
	}
	s := b.unit.scratch
	var ok bool
	s.places, ok = s.queryOn(w.mesh).Path(s.places[:0], w.snap(b.Position()), w.snap(p))
	if !ok {
		return math.Inf(1)
	}
	return s.query.Cost()
}
