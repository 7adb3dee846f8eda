package nav

import (
	"maps"
	"math"
	"slices"

	"github.com/gatherer/gatherer/nav/internal/exact"
)

// onWall is how far off the mesh a point may be and still count as on its
// boundary: more than snapping moves a wall.
const onWall = 8 * exact.Step

// location is a grid point together with a polygon that holds it exactly.
type location struct {
	at      Vec
	polygon int32
}

// Contains reports whether p is on the mesh.
func (m *Mesh) Contains(p Vec) bool {
	_, ok := m.locate(p)
	return ok
}

// Region returns the number of the part of the mesh that holds p, or -1 if p
// is off the mesh. Two points in one region have a path there and back.
func (m *Mesh) Region(p Vec) int {
	island := m.islandAt(p)
	if island == none {
		return none
	}
	return int(m.network.regionOf(island))
}

// SameRegions reports whether each point that is on both the mesh and the one that it was changed
// from is sure to have the same [Mesh.Region] on both, so that a game need not ask again.
func (m *Mesh) SameRegions(before *Mesh) bool {
	return m.built == before.built && slices.Equal(m.islands, before.islands) && maps.Equal(m.network.joined, before.network.joined)
}

// Reachable reports whether there is a path from one point to another. A link
// that goes one way may give one between regions.
func (m *Mesh) Reachable(from, to Vec) bool {
	start, goal := m.islandAt(from), m.islandAt(to)
	return start != none && goal != none && m.leads(start, goal)
}

func (m *Mesh) islandAt(p Vec) int32 {
	s, ok := m.locate(p)
	if !ok {
		return none
	}
	return m.islandOf(s.polygon)
}

// Nearest returns the point of the mesh that is nearest to p, which is p
// itself if it is on the mesh. It fails if the mesh is empty or p is not finite.
func (m *Mesh) Nearest(p Vec) (Vec, bool) { return m.nearestIn(none, p) }

// NearestReachable returns the point nearest to to that can be reached from
// from. A start that is off the mesh counts as the nearest point on it.
func (m *Mesh) NearestReachable(from, to Vec) (Vec, bool) {
	from, ok := m.Nearest(from)
	if !ok {
		return Vec{}, false
	}
	return m.nearestIn(m.islandAt(from), to)
}

// nearestIn is Nearest among the places that can be reached from an island, or all if that is none.
func (m *Mesh) nearestIn(island int32, p Vec) (Vec, bool) {
	if !p.finite() {
		return Vec{}, false
	}
	if s, ok := m.locate(p); ok && m.isReached(island, s.polygon) {
		return p, true
	}
	p = intoWorld(p)
	// Starting from the edge of the map saves searching the void beyond it.
	edge := Vec{min(max(p.X, m.bounds.Min.X), m.bounds.Max.X), min(max(p.Y, m.bounds.Min.Y), m.bounds.Max.Y)}
	for reach := p.Dist(edge) + m.wallIndex.Size; reach < 16*MaxCoordinate && m.walls > 0; reach *= 2 {
		if s, ok := m.nearestWall(island, p, reach); ok {
			return s.at, true
		}
	}
	return Vec{}, false
}

func (m *Mesh) isReached(island, polygon int32) bool {
	return island == none || m.leads(island, m.islandOf(polygon))
}

func (m *Mesh) locate(p Vec) (location, bool) {
	if !m.bounds.grow(onWall).Contains(p) {
		return location{}, false
	}
	p = snap(p)
	for _, polygon := range m.polygonIndex.At(exact.Point(p)) {
		if m.holds(polygon, p) {
			return location{p, polygon}, true
		}
	}
	return m.nearestWall(none, p, onWall)
}

func (m *Mesh) holds(polygon int32, p Vec) bool {
	edges := m.polygons.At(polygon)
	a := m.edges.At(edges.end - 1).from.Sub(p)
	for e := edges.first; e < edges.end; e++ {
		b := m.edges.At(e).from.Sub(p)
		if turn(a, b) < 0 {
			return false
		}
		a = b
	}
	return true
}

// nearestWall returns the nearest spot on a wall within reach of p, as nearestIn does.
func (m *Mesh) nearestWall(island int32, p Vec, reach float64) (location, bool) {
	best, least := location{polygon: none}, reach*reach
	for i := range m.wallsIn(around(p, reach)) {
		w := m.wall(i)
		q := closestOn(w.a, w.b, p)
		if d := q.Sub(p).squared(); d < least && m.isReached(island, w.polygon) {
			best, least = location{q, w.polygon}, d
		}
	}
	if best.polygon == none {
		return location{}, false
	}
	return m.settle(best.polygon, best.at), true
}

// settle returns a spot close to p, which is on a polygon's
// boundary but may have been rounded to the wrong side.
func (m *Mesh) settle(polygon int32, p Vec) location {
	p = snap(p)
	const s = exact.Step
	nudges := [...]Vec{{}, {s, 0}, {-s, 0}, {0, s}, {0, -s}, {s, s}, {-s, s}, {s, -s}, {-s, -s}}
	for _, nudge := range nudges {
		if q := p.Add(nudge); m.holds(polygon, q) {
			return location{q, polygon}
		}
	}
	// The polygon is thinner than the grid here: take a neighbour, or else its nearest corner.
	for _, other := range m.polygonIndex.At(exact.Point(p)) {
		for _, nudge := range nudges {
			if q := p.Add(nudge.Scale(2)); m.islandOf(other) == m.islandOf(polygon) && m.holds(other, q) {
				return location{q, other}
			}
		}
	}
	var tip Vec
	least := math.Inf(1)
	for _, e := range m.edgesOf(polygon) {
		if d := e.from.Dist(p); d < least {
			tip, least = e.from, d
		}
	}
	return location{tip, polygon}
}

// holding appends every polygon that holds a grid point: several if it is on an edge.
func (m *Mesh) holding(polygons []int32, p Vec) []int32 {
	for _, polygon := range m.polygonIndex.At(exact.Point(p)) {
		if m.holds(polygon, p) {
			polygons = append(polygons, polygon)
		}
	}
	return polygons
}
