package nav

import (
	"slices"

	"github.com/gatherer/gatherer/nav/internal/exact"
)

// Query finds shortest paths on a mesh. It owns the memory that a search
// needs, so after the first few it allocates nothing. Give each goroutine its own.
type Query struct {
	mesh   *Mesh
	goal   Vec
	starts []int32 // the polygons that touch the start
	goals  []int32 // and those that touch the goal
	roots  []root
	cones  []cone
	open   queue
	best   []visit // for each corner of the mesh
	search uint32  // tells this search's visits from older ones
	work   int     // polygons crossed, for a caller with a budget
}

// NewQuery returns a query for a mesh. Another mesh needs another query.
func NewQuery(m *Mesh) *Query {
	return &Query{mesh: m, best: make([]visit, len(m.corners))}
}

// Path appends the shortest path between two points to buf, both included,
// and returns the result. If either is off the mesh, or they are in different
// regions, it returns buf and false at once; see [Mesh.NearestReachable].
func (q *Query) Path(buf []Vec, from, to Vec) ([]Vec, bool) {
	m := q.mesh
	start, ok := m.locate(from)
	if !ok {
		return buf, false
	}
	goal, ok := m.locate(to)
	if !ok {
		return buf, false
	}
	if _, hit := m.cast(start, goal.at); !hit {
		return append(buf, from, to), true
	}
	q.starts, q.goals = m.holding(q.starts[:0], start.at), m.holding(q.goals[:0], goal.at)
	if !q.connected() {
		return buf, false
	}
	last := q.find(start.at, goal.at)
	if last == none {
		return buf, false
	}
	begin := len(buf)
	buf = append(buf, to)
	for r, after := q.roots[last], goal.at; r.parent != none; r = q.roots[r.parent] {
		if side(q.roots[r.parent].at, r.at, after) != 0 {
			buf, after = append(buf, r.at), r.at
		}
	}
	buf = append(buf, from)
	slices.Reverse(buf[begin:])
	return buf, true
}

// holding appends every polygon that holds a grid point: several if it is on an edge.
func (m *Mesh) holding(polygons []int32, p Vec) []int32 {
	for _, polygon := range m.polygonIndex.In(m.polygonIndex.Cell(exact.Point(p))) {
		if m.holds(polygon, p) {
			polygons = append(polygons, polygon)
		}
	}
	return polygons
}

// connected reports whether a polygon of the start shares a region with one of
// the goal. A point on a thin wall, or where obstacles touch, is on both sides.
func (q *Query) connected() bool {
	for _, s := range q.starts {
		for _, g := range q.goals {
			if q.mesh.polygons[s].region == q.mesh.polygons[g].region {
				return true
			}
		}
	}
	return false
}
