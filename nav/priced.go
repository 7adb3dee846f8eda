package nav

import (
	"cmp"
	"fmt"
	"iter"
	"maps"
	"math"
	"slices"

	"github.com/gatherer/gatherer/nav/internal/exact"
)

// priced is a mesh as it is for someone with costs of his own. What he cannot enter is no part of it.
type priced struct {
	*Mesh
	costs Costs
	rates []float64 // the cost of a metre, by surface

	cheapest, dearest float64 // of those
	quickest          float64 // the least cost of a metre, by ground or by link
}

// priced keeps the costs, which must not change afterwards.
func (m *Mesh) priced(costs Costs) *priced {
	p := &priced{Mesh: m, costs: costs, rates: make([]float64, len(m.surfaces)), cheapest: math.Inf(1)}
	var barred barred
	for i, s := range m.surfaces {
		rate := cmp.Or(costs[s.kind], s.cost)
		p.rates[i] = rate
		if math.IsInf(rate, 1) {
			barred.surfaces = append(barred.surfaces, int32(i))
		} else {
			p.cheapest, p.dearest = min(p.cheapest, rate), max(p.dearest, rate)
		}
	}
	p.quickest = p.cheapest
	for _, kind := range m.network.kinds {
		factor := cmp.Or(costs[kind.kind], 1)
		p.quickest = min(p.quickest, kind.cost*factor)
		if math.IsInf(factor, 1) {
			barred.links = append(barred.links, kind.kind)
		}
	}
	if len(barred.surfaces)+len(barred.links) > 0 {
		p.Mesh = m.without(barred)
	}
	return p
}

// barred is the surfaces and the kinds of link that have an infinite cost.
type barred struct {
	surfaces []int32
	links    []string
}

// without returns the mesh with what is barred taken out. All who ask for the same share one.
func (m *Mesh) without(b barred) *Mesh {
	key := fmt.Sprintf("%d%q", b.surfaces, b.links)
	if known, ok := m.memo.barred.Load(key); ok {
		return known.(*Mesh)
	}
	var polygons []int32
	for i := int32(0); i < m.polygons.Len() && len(b.surfaces) > 0; i++ {
		if p := m.polygons.At(i); p.label != none && slices.Contains(b.surfaces, p.surface) {
			polygons = append(polygons, i)
		}
	}
	c := m.beginChange()
	c.network.barred = b.links
	known, _ := m.memo.barred.LoadOrStore(key, c.finish(nil, c.remove(polygons), world))
	return known.(*Mesh)
}

// is reports whether these are the costs that the mesh was priced with.
func (m *priced) is(costs Costs) bool { return maps.Equal(m.costs, costs) }

// isEven reports whether a metre of ground costs the same everywhere.
func (m *priced) isEven() bool { return m.areas.count() == 0 || m.cheapest == m.dearest }

// isPlain reports whether the mesh has only obstacles.
func (m *Mesh) isPlain() bool { return m.areas.count() == 0 && m.linkCount() == 0 }

// openRate returns the cost of a metre of open ground, or of the dearest ground if that is barred.
func (m *priced) openRate() float64 { return min(m.rates[0], m.dearest) }

// rateIn returns the cost of a metre in a polygon.
func (m *priced) rateIn(polygon int32) float64 { return m.rates[m.polygons.At(polygon).surface] }

func (m *priced) linkCost(p passage) float64 {
	l := m.link(p.link())
	if len(m.costs) == 0 {
		return l.Cost
	}
	return float64(l.Cost * cmp.Or(m.costs[l.Kind], 1))
}

// quickArea is an area that is cheaper than open ground.
type quickArea struct {
	box  Rect
	rate float64
}

// quickAreasIn yields those that reach into a box, each once.
func (m *priced) quickAreasIn(box Rect) iter.Seq[quickArea] {
	return func(yield func(quickArea) bool) {
		if m.cheapest >= m.openRate() {
			return
		}
		if math.IsInf(m.rates[0], 1) {
			yield(quickArea{m.bounds, m.cheapest})
			return
		}
		grid := &m.areas.index
		for cell, slot := range grid.CellsInBox(exact.Point(box.Min), exact.Point(box.Max)) {
			a := m.areas.at(slot)
			first := exact.Point{X: max(a.box.Min.X, box.Min.X), Y: max(a.box.Min.Y, box.Min.Y)}
			if rate := m.rates[a.surface]; rate < m.rates[0] && grid.Cell(first) == cell && !yield(quickArea{a.box, rate}) {
				return
			}
		}
	}
}

// costAlong returns the cost of a straight walk, which is infinite through a wall, and the polygon in which it ends.
func (m *priced) costAlong(start location, to Vec) (cost float64, last int32) {
	from, polygon := start.at, start.polygon
	dir := to.Sub(from)
	for at := from; at != to; {
		e, atPoint := m.exit(polygon, from, dir)
		exit, end := m.edges.At(e), m.to(e)
		leaves, beyond := exit.from, int32(none)
		switch {
		case atPoint && to.Sub(exit.from).Dot(dir) <= 0, !atPoint && side(exit.from, end, to) >= 0:
			leaves, beyond = to, polygon
		case atPoint:
			beyond = m.polygonFacing(e, dir)
		case exit.twin != none:
			leaves, beyond = meet(from, dir, exit.from, end), m.edges.At(exit.twin).polygon
		}
		if beyond == none {
			return math.Inf(1), none
		}
		cost += float64(at.Dist(leaves) * m.rateBetween(polygon, at, leaves))
		at, polygon = leaves, beyond
	}
	return cost, polygon
}

// rateBetween returns the cost of a metre between two points of a polygon. Along a border it is that of the cheaper side.
func (m *priced) rateBetween(polygon int32, a, b Vec) float64 {
	rate := m.rateIn(polygon)
	if rate == m.cheapest {
		return rate
	}
	for i, e := range m.edgesOf(polygon) {
		if e.twin == none {
			continue
		}
		if other := m.rateIn(m.edges.At(e.twin).polygon); other < rate {
			along := m.to(i).Sub(e.from).Unit()
			if max(along.Cross(a.Sub(e.from)), along.Cross(b.Sub(e.from))) < onWall {
				return other
			}
		}
	}
	return rate
}

// pathCost returns the cost of a path over the ground, or infinity if it is empty.
func (m *priced) pathCost(path []Vec) (sum float64) {
	switch {
	case len(path) == 0:
		return math.Inf(1)
	case m.isEven() || !m.mayMeetAreas(path):
		return float64(PathLength(path) * m.openRate())
	}
	var room [8]int32
	for i, to := range path[1:] {
		least := math.Inf(1)
		for _, polygon := range m.holding(room[:0], path[i]) { // a point on a thin wall is on both sides
			if math.IsInf(least, 1) {
				least, _ = m.costAlong(location{path[i], polygon}, to)
			}
		}
		sum += least
	}
	return sum
}

// mayMeetAreas is a quick test where there are few.
func (m *Mesh) mayMeetAreas(path []Vec) bool {
	box := Polygon(path).bounds()
	for slot := range m.areas.near(box) {
		if m.areas.at(slot).box.overlaps(box) {
			return true
		}
	}
	return false
}
