package mesh

import (
	"cmp"
	"fmt"
	"iter"
	"math"
	"slices"

	"github.com/gatherer/gatherer/nav/internal/exact"
	"github.com/gatherer/gatherer/nav/internal/plane"
)

// Priced is a mesh as it is for someone with costs of his own. What he cannot enter is no part of it.
type Priced struct {
	*Mesh
	Costs Costs
	Rates []float64 // the cost of a metre, by surface

	Cheapest, Dearest float64 // of those
	Quickest          float64 // the least cost of a metre, by ground or by link
}

// Priced keeps the costs, which must not change afterwards.
func (m *Mesh) Priced(costs Costs) *Priced {
	p := &Priced{Mesh: m, Costs: costs, Rates: make([]float64, len(m.surfaces)), Cheapest: math.Inf(1)}
	var barred barred
	for i, s := range m.surfaces {
		rate := cmp.Or(costs[s.kind], s.cost)
		p.Rates[i] = rate
		if math.IsInf(rate, 1) {
			barred.surfaces = append(barred.surfaces, int32(i))
		} else {
			p.Cheapest, p.Dearest = min(p.Cheapest, rate), max(p.Dearest, rate)
		}
	}
	p.Quickest = p.Cheapest
	for _, kind := range m.network.kinds {
		factor := cmp.Or(costs[kind.kind], 1)
		p.Quickest = min(p.Quickest, kind.cost*factor)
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
	known, _ := m.memo.barred.LoadOrStore(key, c.finish(nil, c.remove(polygons), plane.World))
	return known.(*Mesh)
}

// IsEven reports whether a metre of ground costs the same everywhere.
func (m *Priced) IsEven() bool { return m.areas.count() == 0 || m.Cheapest == m.Dearest }

// IsPlain reports whether the mesh has only obstacles.
func (m *Mesh) IsPlain() bool { return m.areas.count() == 0 && m.LinkCount() == 0 }

// OpenRate returns the cost of a metre of open ground, or of the dearest ground if that is barred.
func (m *Priced) OpenRate() float64 { return min(m.Rates[0], m.Dearest) }

// RateIn returns the cost of a metre in a polygon.
func (m *Priced) RateIn(polygon int32) float64 { return m.Rates[m.polygons.At(polygon).surface] }

// RateAt returns the cost of a metre at a point. Off the mesh it is that of open ground.
func (m *Priced) RateAt(p Vec) float64 {
	if m.mayMeetAreas([]Vec{p}) {
		if at, ok := m.Locate(p); ok {
			return m.RateIn(at.Polygon)
		}
	}
	return m.OpenRate()
}

// LinkCost returns what a passage costs.
func (m *Priced) LinkCost(p Passage) float64 {
	l := m.Link(p.Link())
	if len(m.Costs) == 0 {
		return l.Cost
	}
	return float64(l.Cost * cmp.Or(m.Costs[l.Kind], 1))
}

// quickArea is an area that is cheaper than open ground.
type quickArea struct {
	Box  Rect
	Rate float64
}

// QuickAreasIn yields those that reach into a box, each once.
func (m *Priced) QuickAreasIn(box Rect) iter.Seq[quickArea] {
	return func(yield func(quickArea) bool) {
		if m.Cheapest >= m.OpenRate() {
			return
		}
		if math.IsInf(m.Rates[0], 1) {
			yield(quickArea{m.bounds, m.Cheapest})
			return
		}
		grid := &m.areas.index
		for cell, slot := range grid.CellsInBox(exact.Point(box.Min), exact.Point(box.Max)) {
			a := m.areas.at(slot)
			first := exact.Point{X: max(a.box.Min.X, box.Min.X), Y: max(a.box.Min.Y, box.Min.Y)}
			if rate := m.Rates[a.surface]; rate < m.Rates[0] && grid.Cell(first) == cell && !yield(quickArea{a.box, rate}) {
				return
			}
		}
	}
}

// costAlong returns the cost of a straight walk, which is infinite through a wall.
func (m *Priced) costAlong(start Location, to Vec) (cost float64) {
	from, polygon := start.At, start.Polygon
	dir := to.Sub(from)
	for at := from; at != to; {
		e, atPoint := m.exit(polygon, from, dir)
		exit, end := m.edges.At(e), m.To(e)
		leaves, beyond := exit.From, int32(none)
		switch {
		case atPoint && to.Sub(exit.From).Dot(dir) <= 0, !atPoint && plane.Side(exit.From, end, to) >= 0:
			leaves, beyond = to, polygon
		case atPoint:
			beyond = m.polygonFacing(e, dir)
		case exit.Twin != none:
			leaves, beyond = plane.Meet(from, dir, exit.From, end), m.edges.At(exit.Twin).Polygon
		}
		if beyond == none {
			return math.Inf(1)
		}
		cost += float64(at.Dist(leaves) * m.rateBetween(polygon, at, leaves))
		at, polygon = leaves, beyond
	}
	return cost
}

// rateBetween returns the cost of a metre between two points of a polygon. Along a border it is that of the cheaper side.
func (m *Priced) rateBetween(polygon int32, a, b Vec) float64 {
	rate := m.RateIn(polygon)
	if rate == m.Cheapest {
		return rate
	}
	for i, e := range m.EdgesOf(polygon) {
		if e.Twin == none {
			continue
		}
		if other := m.RateIn(m.edges.At(e.Twin).Polygon); other < rate {
			along := m.To(i).Sub(e.From).Unit()
			if max(along.Cross(a.Sub(e.From)), along.Cross(b.Sub(e.From))) < OnWall {
				return other
			}
		}
	}
	return rate
}

// PathCost returns the cost of a path over the ground, or infinity if it is empty.
func (m *Priced) PathCost(path []Vec) (sum float64) {
	switch {
	case len(path) == 0:
		return math.Inf(1)
	case m.IsEven() || !m.mayMeetAreas(path):
		return float64(plane.PathLength(path) * m.OpenRate())
	}
	var room [8]int32
	for i, to := range path[1:] {
		least := math.Inf(1)
		for _, polygon := range m.Holding(room[:0], path[i]) { // a point on a thin wall is on both sides
			if math.IsInf(least, 1) {
				least = m.costAlong(Location{path[i], polygon}, to)
			}
		}
		if math.IsInf(least, 1) { // rounding may have put it a hair off the mesh
			if start, ok := m.Locate(path[i]); ok {
				least = m.costAlong(start, to)
			}
		}
		sum += least
	}
	return sum
}

// mayMeetAreas is a quick test, which looks only at boxes.
func (m *Mesh) mayMeetAreas(path []Vec) bool {
	box := Polygon(path).Bounds()
	for slot := range m.areas.near(box) {
		if m.areas.at(slot).box.Overlaps(box) {
			return true
		}
	}
	return false
}
