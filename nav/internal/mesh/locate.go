package mesh

import (
	"maps"
	"math"
	"slices"

	"github.com/gatherer/gatherer/nav/internal/exact"
	"github.com/gatherer/gatherer/nav/internal/plane"
)

// OnWall is how far off the mesh a point may be and still count as on its
// boundary: more than snapping moves a wall.
const OnWall = 8 * exact.Step

// Location is a grid point together with a polygon that holds it exactly.
type Location struct {
	At      Vec
	Polygon int32
}

// Contains is described in nav.
func (m *Mesh) Contains(p Vec) bool {
	_, ok := m.Locate(p)
	return ok
}

// Region is described in nav.
func (m *Mesh) Region(p Vec) int {
	island := m.IslandAt(p)
	if island == none {
		return none
	}
	return int(m.network.regionOf(island))
}

// SameRegions is described in nav.
func (m *Mesh) SameRegions(before *Mesh) bool {
	return m.built == before.built && slices.Equal(m.islands, before.islands) && maps.Equal(m.network.joined, before.network.joined)
}

// Reachable is described in nav.
func (m *Mesh) Reachable(from, to Vec) bool {
	start, goal := m.IslandAt(from), m.IslandAt(to)
	return start != none && goal != none && m.Leads(start, goal)
}

// IslandAt returns the island that holds a point, or none.
func (m *Mesh) IslandAt(p Vec) int32 {
	s, ok := m.Locate(p)
	if !ok {
		return none
	}
	return m.IslandOf(s.Polygon)
}

// Nearest is described in nav.
func (m *Mesh) Nearest(p Vec) (Vec, bool) { return m.NearestIn(none, p) }

// NearestReachable is described in nav.
func (m *Mesh) NearestReachable(from, to Vec) (Vec, bool) {
	from, ok := m.Nearest(from)
	if !ok {
		return Vec{}, false
	}
	return m.NearestIn(m.IslandAt(from), to)
}

// NearestIn is Nearest among the places that can be reached from an island, or all if that is none.
func (m *Mesh) NearestIn(island int32, p Vec) (Vec, bool) {
	if !p.Finite() {
		return Vec{}, false
	}
	if s, ok := m.Locate(p); ok && m.IsReached(island, s.Polygon) {
		return p, true
	}
	p = plane.IntoWorld(p)
	// Starting from the edge of the map saves searching the void beyond it.
	edge := Vec{X: min(max(p.X, m.bounds.Min.X), m.bounds.Max.X), Y: min(max(p.Y, m.bounds.Min.Y), m.bounds.Max.Y)}
	for reach := p.Dist(edge) + m.wallIndex.Size; reach < 16*plane.MaxCoordinate && m.walls > 0; reach *= 2 {
		if s, ok := m.NearestWall(island, p, reach); ok {
			return s.At, true
		}
	}
	return Vec{}, false
}

// IsReached reports whether a way leads to a polygon from an island. From none, one leads to all.
func (m *Mesh) IsReached(island, polygon int32) bool {
	return island == none || m.Leads(island, m.IslandOf(polygon))
}

// Locate finds a point on the mesh, or so near that rounding may be the cause.
func (m *Mesh) Locate(p Vec) (Location, bool) {
	if !m.bounds.Grow(OnWall).Contains(p) {
		return Location{}, false
	}
	p = plane.Snap(p)
	for _, polygon := range m.polygonIndex.At(exact.Point(p)) {
		if m.holds(polygon, p) {
			return Location{p, polygon}, true
		}
	}
	return m.NearestWall(none, p, OnWall)
}

func (m *Mesh) holds(polygon int32, p Vec) bool {
	edges := m.polygons.At(polygon)
	a := m.edges.At(edges.end - 1).From.Sub(p)
	for e := edges.first; e < edges.end; e++ {
		b := m.edges.At(e).From.Sub(p)
		if plane.Turn(a, b) < 0 {
			return false
		}
		a = b
	}
	return true
}

// NearestWall returns the nearest spot on a wall within reach of p, as nearestIn does.
func (m *Mesh) NearestWall(island int32, p Vec, reach float64) (Location, bool) {
	best, least := Location{Polygon: none}, reach*reach
	for i := range m.WallsIn(plane.Around(p, reach)) {
		w := m.Wall(i)
		q := plane.ClosestOn(w.A, w.B, p)
		if d := q.Sub(p).Squared(); d < least && m.IsReached(island, w.Polygon) {
			best, least = Location{q, w.Polygon}, d
		}
	}
	if best.Polygon == none {
		return Location{}, false
	}
	return m.settle(best.Polygon, best.At), true
}

// settle returns a spot close to p, which is on a polygon's
// boundary but may have been rounded to the wrong side.
func (m *Mesh) settle(polygon int32, p Vec) Location {
	p = plane.Snap(p)
	const s = exact.Step
	nudges := [...]Vec{{}, {X: s}, {X: -s}, {Y: s}, {Y: -s}, {X: s, Y: s}, {X: -s, Y: s}, {X: s, Y: -s}, {X: -s, Y: -s}}
	for _, nudge := range nudges {
		if q := p.Add(nudge); m.holds(polygon, q) {
			return Location{q, polygon}
		}
	}
	// The polygon is thinner than the grid here: take a neighbour, or else its nearest corner.
	for _, other := range m.polygonIndex.At(exact.Point(p)) {
		for _, nudge := range nudges {
			if q := p.Add(nudge.Scale(2)); m.IslandOf(other) == m.IslandOf(polygon) && m.holds(other, q) {
				return Location{q, other}
			}
		}
	}
	var tip Vec
	least := math.Inf(1)
	for _, e := range m.EdgesOf(polygon) {
		if d := e.From.Dist(p); d < least {
			tip, least = e.From, d
		}
	}
	return Location{tip, polygon}
}

// Holding appends every polygon that holds a grid point: several if it is on an edge.
func (m *Mesh) Holding(polygons []int32, p Vec) []int32 {
	for _, polygon := range m.polygonIndex.At(exact.Point(p)) {
		if m.holds(polygon, p) {
			polygons = append(polygons, polygon)
		}
	}
	return polygons
}
