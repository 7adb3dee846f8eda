package nav

import (
	"math"
	"slices"

	"github.com/gatherer/gatherer/nav/internal/planar"
)

// merge joins triangles into strictly convex polygons, dissolving the longest
// edges first, and stores them in the mesh.
func (m *Mesh) merge(t *planar.Triangles) {
	at := func(e int32) Vec { return Vec(t.Points[t.From[e]]) }
	next, prev := make([]int32, len(t.From)), make([]int32, len(t.From))
	var inner []uint64 // an edge's squared length, then its number
	for e := range int32(len(t.From)) {
		next[e], prev[e] = planar.Next(e), planar.Prev(e)
		if f := t.Twin[e]; f > e {
			inner = append(inner, uint64(math.Float32bits(float32(at(e).Sub(at(f)).squared())))<<32|uint64(e))
		}
	}
	slices.Sort(inner)
	for _, key := range slices.Backward(inner) {
		e := int32(uint32(key))
		f := t.Twin[e]
		if side(at(prev[e]), at(e), at(next[next[f]])) > 0 && side(at(prev[f]), at(f), at(next[next[e]])) > 0 {
			next[prev[e]], prev[next[f]] = next[f], prev[e]
			next[prev[f]], prev[next[e]] = next[e], prev[f]
			next[e], next[f] = none, none
		}
	}

	placed := slices.Repeat([]int32{none}, len(t.From))
	m.edges = make([]edge, 0, 2*len(inner))
	for start := range int32(len(t.From)) {
		if !t.Free[start/3] || next[start] == none || placed[start] != none {
			continue
		}
		p := polygon{first: int32(len(m.edges))}
		for e := start; placed[e] == none; e = next[e] {
			placed[e] = int32(len(m.edges))
			m.edges = append(m.edges, edge{from: at(e), next: placed[e] + 1, twin: t.Twin[e], polygon: int32(len(m.polygons)), corner: none})
			if t.Twin[e] != none {
				p.portals++
			}
		}
		p.end = int32(len(m.edges))
		m.edges[p.end-1].next = p.first
		m.polygons = append(m.polygons, p)
	}
	for i := range m.edges {
		if e := &m.edges[i]; e.twin != none {
			e.twin = placed[e.twin]
		} else {
			m.walls = append(m.walls, wall{e.from, m.edges[e.next].from, e.polygon})
		}
	}
	m.findCorners()
}

// findCorners marks the points that jut into the free space. It goes round
// each from wall to wall, so where two obstacles touch, each side of the touch
// is judged alone and neither leads to the other.
func (m *Mesh) findCorners() {
	var fan []int32
	for _, arriving := range m.edges {
		if arriving.twin != none {
			continue
		}
		e := arriving.next
		for fan = append(fan[:0], e); m.edges[e].twin != none; fan = append(fan, e) {
			e = m.edges[m.edges[e].twin].next
		}
		at := m.edges[e].from
		c := corner{arriving.from.Sub(at), m.to(e).Sub(at)}
		if bend := turn(c.back, c.on); bend > 0 || bend == 0 && c.back.Dot(c.on) > 0 {
			for _, e := range fan {
				m.edges[e].corner = int32(len(m.corners))
			}
			m.corners = append(m.corners, c)
		}
	}
}

// numberRegions gives the same number to polygons that can reach each other.
func (m *Mesh) numberRegions() {
	seen := make([]bool, len(m.polygons))
	var stack []int32
	region := int32(0)
	for start := range m.polygons {
		if seen[start] {
			continue
		}
		seen[start] = true
		stack = append(stack, int32(start))
		for len(stack) > 0 {
			p := stack[len(stack)-1]
			stack = stack[:len(stack)-1]
			m.polygons[p].region = region
			for _, e := range m.edgesOf(p) {
				if e.twin != none && !seen[m.edges[e.twin].polygon] {
					seen[m.edges[e.twin].polygon] = true
					stack = append(stack, m.edges[e.twin].polygon)
				}
			}
		}
		region++
	}
}
