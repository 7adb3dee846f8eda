package nav

import (
	"iter"

	"github.com/gatherer/gatherer/nav/internal/exact"
	"github.com/gatherer/gatherer/nav/internal/spatial"
)

// none stands for a missing edge, polygon, corner or region.
const none = -1

// Mesh is the walkable part of a map, cut into convex polygons. It holds the
// places where a unit's centre may be, its own boundary included.
//
// A Mesh never changes, so any number of goroutines may use it at once.
// Make one with [Build].
type Mesh struct {
	bounds       Rect
	polygons     []polygon
	edges        []edge
	corners      []corner
	walls        []wall
	polygonIndex spatial.Index
	wallIndex    spatial.Index
}

// polygon is a strictly convex area that lies to the left of its edges.
type polygon struct {
	first, end int32 // its range of Mesh.edges
	region     int32
	portals    int32 // how many of its edges are not walls
}

type edge struct {
	from    Vec
	next    int32 // the following edge of the same polygon
	twin    int32 // the same edge in the polygon beyond; none at a wall
	polygon int32
	corner  int32 // the corner at from; none if no path bends there
}

// corner is a point that juts into the free space, given by the directions of
// its two walls. Shortest paths bend only at corners.
type corner struct{ back, on Vec }

// wall is a piece of the mesh's boundary, with the free space to its left.
type wall struct {
	a, b    Vec
	polygon int32
}

// Bounds returns the bounds that the mesh was built with.
func (m *Mesh) Bounds() Rect { return m.bounds }

// Polygons yields the mesh's convex polygons, for drawing. Each is a copy.
func (m *Mesh) Polygons() iter.Seq[Polygon] {
	return func(yield func(Polygon) bool) {
		points := make(Polygon, len(m.edges))
		for i, e := range m.edges {
			points[i] = e.from
		}
		for _, p := range m.polygons {
			if !yield(points[p.first:p.end:p.end]) {
				return
			}
		}
	}
}

func (m *Mesh) edgesOf(p int32) []edge { return m.edges[m.polygons[p].first:m.polygons[p].end] }

// to returns the point at which edge e ends.
func (m *Mesh) to(e int32) Vec { return m.edges[m.edges[e].next].from }

func (m *Mesh) index() {
	const minCells = 64
	grid := spatial.NewGrid(exact.Point(m.bounds.Min), exact.Point(m.bounds.Max), len(m.walls)+minCells)
	m.polygonIndex = spatial.NewIndex(grid, len(m.polygons), func(buf []exact.Point, i int) []exact.Point {
		for _, e := range m.edgesOf(int32(i)) {
			buf = append(buf, exact.Point(e.from))
		}
		return buf
	})
	m.wallIndex = spatial.NewIndex(grid, len(m.walls), func(buf []exact.Point, i int) []exact.Point {
		return append(buf, exact.Point(m.walls[i].a), exact.Point(m.walls[i].b))
	})
}

// wallsIn yields the number of every wall in a box, and of some near it. A
// long wall may come several times.
func (m *Mesh) wallsIn(box Rect) iter.Seq[int32] {
	return func(yield func(int32) bool) {
		x := &m.wallIndex
		first, last := x.Column(box.Min.X), x.Column(box.Max.X)
		for row, end := x.Row(box.Min.Y), x.Row(box.Max.Y); row <= end; row++ {
			for _, w := range x.InRow(row, first, last) {
				if !yield(w) {
					return
				}
			}
		}
	}
}
