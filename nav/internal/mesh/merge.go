package mesh

import (
	"math"
	"slices"

	"github.com/gatherer/gatherer/nav/internal/planar"
	"github.com/gatherer/gatherer/nav/internal/plane"
)

// merge joins triangles into strictly convex polygons, dissolving the longest
// edges first, stores them in the mesh, and returns their numbers.
func (m *Mesh) merge(t *planar.Triangles) (polygons []int32) {
	at := func(e int32) Vec { return Vec(t.Points[t.From[e]]) }
	next, prev := make([]int32, len(t.From)), make([]int32, len(t.From))
	var inner []uint64 // an edge's squared length, then its number
	for e := range int32(len(t.From)) {
		next[e], prev[e] = planar.Next(e), planar.Prev(e)
		if f := t.Twin[e]; f > e && t.Label[e/3] == t.Label[f/3] {
			inner = append(inner, uint64(math.Float32bits(float32(at(e).Sub(at(f)).Squared())))<<32|uint64(e))
		}
	}
	slices.Sort(inner)
	for _, key := range slices.Backward(inner) {
		e := int32(uint32(key))
		f := t.Twin[e]
		if plane.Side(at(prev[e]), at(e), at(next[next[f]])) > 0 && plane.Side(at(prev[f]), at(f), at(next[next[e]])) > 0 {
			next[prev[e]], prev[next[f]] = next[f], prev[e]
			next[prev[f]], prev[next[e]] = next[e], prev[f]
			next[e], next[f] = none, none
		}
	}

	placed := slices.Repeat([]int32{none}, len(t.From))
	for start := range int32(len(t.From)) {
		if !t.Free[start/3] || next[start] == none || placed[start] != none {
			continue
		}
		sides := int32(1)
		for e := next[start]; e != start; e = next[e] {
			sides++
		}
		number := m.newPolygon(sides)
		p := m.polygons.Edit(number)
		p.label, p.surface = none, t.Label[start/3]
		for i, e := int32(0), start; i < sides; i, e = i+1, next[e] {
			placed[e] = p.first + i
			*m.edges.Edit(placed[e]) = Edge{From: at(e), Next: p.first + (i+1)%sides, Twin: none, Polygon: number, Corner: none}
		}
		polygons = append(polygons, number)
	}
	for e, twin := range t.Twin {
		if placed[e] != none && twin != none {
			m.edges.Edit(placed[e]).Twin = placed[twin]
		}
	}
	return polygons
}

// newPolygon finds room for a polygon and its edges.
func (m *Mesh) newPolygon(sides int32) int32 {
	for i, spare := range slices.Backward(m.sparePolygons) {
		if p := m.polygons.At(spare); p.end-p.first == sides {
			m.sparePolygons = slices.Delete(m.sparePolygons, i, i+1)
			return spare
		}
	}
	number, first := m.polygons.Grow(1), m.edges.Grow(sides)
	*m.polygons.Edit(number) = polygon{first: first, end: first + sides}
	return number
}

// markThrough notes on the edges that lead into a polygon whether it leads anywhere, and returns how many of its own are walls.
func (m *Mesh) markThrough(polygon int32) (walls int) {
	portals := 0
	for _, e := range m.EdgesOf(polygon) {
		portals += plane.OneIf(e.Twin != none)
		walls += plane.OneIf(e.Twin == none)
	}
	for _, e := range m.EdgesOf(polygon) {
		if through := portals > 1; e.Twin != none && m.edges.At(e.Twin).Through != through {
			m.edges.Edit(e.Twin).Through = through
		}
	}
	return walls
}

// markCorner judges the point at which edge e starts, unless it is a corner already.
func (m *Mesh) markCorner(e int32) {
	if m.edges.At(e).Corner != none {
		return
	}
	var c corner
	at, surface, last := m.edges.At(e).From, m.surfaceOf(e), e
	for last = range m.Fan(e) {
		c.OnBorder = c.OnBorder || m.surfaceOf(last) != surface
		if m.edges.At(last).Twin == none {
			c.On = m.To(last).Sub(at)
		}
	}
	if arriving := m.edges.At(m.Previous(last)); arriving.Twin == none {
		c.Back = arriving.From.Sub(at)
		bend := plane.Turn(c.Back, c.On)
		c.Juts = bend > 0 || bend == 0 && c.Back.Dot(c.On) > 0
	}
	if !c.Juts && !c.OnBorder {
		return
	}
	var number int32
	if spares := len(m.spareCorners); spares > 0 {
		number, m.spareCorners = m.spareCorners[spares-1], m.spareCorners[:spares-1]
	} else {
		number = m.corners.Grow(1)
	}
	*m.corners.Edit(number) = c
	for e := range m.Fan(e) {
		m.edges.Edit(e).Corner = number
	}
}

// surfaceOf returns the surface of an edge's polygon.
func (m *Mesh) surfaceOf(e int32) int32 { return m.polygons.At(m.edges.At(e).Polygon).surface }

// isBorder reports whether an edge lies between two surfaces.
func (m *Mesh) isBorder(e int32) bool {
	twin := m.edges.At(e).Twin
	return twin != none && m.surfaceOf(twin) != m.surfaceOf(e)
}
