package game

import (
	"math"
	"slices"

	"github.com/gatherer/gatherer/nav"
)

// On a map with areas or links, the nearest thing is the one that is cheapest to walk to.

// mostCompared is how many things are compared by cost: the nearest as the crow flies.
const mostCompared = 256

// costScratch is the memory for comparing things by cost.
type costScratch struct {
	things [mostCompared]found
	places []nav.Vec
	nearby []nav.Nearby
}

// cheapest is [grid.nearest] by cost.
func (w *World) cheapest(best []found, g *grid, from nav.Vec, within float64, place func(id int) nav.Vec, keep func(id int) bool) []found {
	s := &w.compared
	things := g.nearest(s.things[:0], from, within, keep)
	s.places = s.places[:0]
	for _, thing := range things {
		s.places = append(s.places, w.snap(place(thing.id)))
	}
	if len(things) == 1 && w.leads(from, s.places[0]) {
		return append(best, things[0])
	}
	s.nearby = w.query.Nearest(s.nearby[:0], w.snap(from), s.places, cap(best))
	for _, n := range s.nearby {
		best = append(best, things[n.Index])
	}
	return best
}

func (w *World) leads(from, to nav.Vec) bool { return w.mesh.Reachable(w.snap(from), w.snap(to)) }

// leadsHome reports whether a stockpile can be reached from a point.
func (w *World) leadsHome(from nav.Vec) bool {
	return slices.ContainsFunc(w.stockpiles, func(pile *Stockpile) bool { return w.leads(from, pile.at) })
}

// CostTo returns how far a point is for a footman, in metres of grass. On a map with areas or links that
// is the cost of the way there, which is infinite if there is none; on any other, the straight distance.
func (b *body) CostTo(p nav.Vec) float64 {
	w := b.unit.world
	if !w.costsVary {
		return b.Position().Dist(p)
	}
	s := &w.compared
	var ok bool
	s.places, ok = w.query.Path(s.places[:0], w.snap(b.Position()), w.snap(p))
	if !ok {
		return math.Inf(1)
	}
	return w.query.Cost()
}
