package nav

import (
	"iter"
	"sync"

	"github.com/gatherer/gatherer/nav/internal/exact"
	"github.com/gatherer/gatherer/nav/internal/paged"
	"github.com/gatherer/gatherer/nav/internal/spatial"
)

// none stands for a missing edge, polygon, corner or region.
const none = -1

// Mesh is the walkable part of a map, cut into convex polygons. It holds the
// places where a unit's centre may be, its own boundary included.
//
// A Mesh never changes, so any number of goroutines may use it at once.
// Make one with [Build] or [Terrain.Build], and a changed one with [Mesh.With].
type Mesh struct {
	bounds       Rect
	radius       float64
	polygons     paged.Array[polygon]
	edges        paged.Array[edge]
	corners      paged.Array[corner]
	walls        int // how many edges are walls
	polygonIndex spatial.Rows
	wallIndex    spatial.Rows // of edges

	sparePolygons, spareCorners []int32 // that changes have left unused

	islands []int32 // for each label that polygons bear, its island: ground that hangs together without links

	obstacles, areas shapeSet
	surfaces         []surface // the first is open ground
	network          network

	built   *Mesh    // the mesh that this one was changed from, as it was built
	history *history // and the changes since
	memo    *memo

	hasLent bool  // a crowd may have added to it
	under   *Mesh // the mesh that it added to, if nothing else has changed since
}

// memo is what is worked out from a mesh when it is first needed.
type memo struct {
	hashOnce             sync.Once
	fingerprint, terrain uint64

	guideOnce sync.Once
	guide     *guide

	barred sync.Map // of meshes, by what is barred on them
}

// polygon is a strictly convex area that lies to the left of its edges.
type polygon struct {
	first, end int32 // its range of Mesh.edges
	label      int32 // see Mesh.islands; none if the polygon is unused
	surface    int32
}

type edge struct {
	from    Vec
	next    int32 // the following edge of the same polygon
	twin    int32 // the same edge in the polygon beyond; none at a wall
	polygon int32
	corner  int32 // the corner at from; none if no path bends there
	through bool  // the polygon beyond has another way out
}

// corner is a point at which a path may bend: one that juts into the free
// space, with the directions of its two walls, or one on an area's border.
type corner struct {
	back, on       Vec
	juts, onBorder bool
}

// wall is a piece of the mesh's boundary, with the free space to its left.
type wall struct {
	a, b    Vec
	polygon int32
}

// Bounds returns the bounds that the mesh was built with.
func (m *Mesh) Bounds() Rect { return m.bounds }

// Radius returns the radius that the mesh was built for.
func (m *Mesh) Radius() float64 { return m.radius }

// Polygons yields the mesh's convex polygons, for drawing. Each is a copy, and lies in one area or in none.
func (m *Mesh) Polygons() iter.Seq[Polygon] {
	return func(yield func(Polygon) bool) {
		points := make(Polygon, 0, m.edges.Len())
		for p := range m.polygons.Len() {
			if m.polygons.At(p).label == none {
				continue
			}
			first := len(points)
			for _, e := range m.edgesOf(p) {
				points = append(points, e.from)
			}
			if !yield(points[first:len(points):len(points)]) {
				return
			}
		}
	}
}

// edgesOf yields a polygon's edges and their numbers.
func (m *Mesh) edgesOf(polygon int32) iter.Seq2[int32, *edge] {
	return func(yield func(int32, *edge) bool) {
		p := m.polygons.At(polygon)
		for e := p.first; e < p.end; e++ {
			if !yield(e, m.edges.At(e)) {
				return
			}
		}
	}
}

// allEdges yields the edges that are in use, and their numbers.
func (m *Mesh) allEdges() iter.Seq2[int32, *edge] {
	return func(yield func(int32, *edge) bool) {
		for e := range m.edges.Len() {
			if edge := m.edges.At(e); m.polygons.At(edge.polygon).label != none && !yield(e, edge) {
				return
			}
		}
	}
}

// to returns the point at which edge e ends.
func (m *Mesh) to(e int32) Vec { return m.edges.At(m.edges.At(e).next).from }

// previous returns the edge before e in its polygon.
func (m *Mesh) previous(e int32) int32 {
	if p := m.polygons.At(m.edges.At(e).polygon); e == p.first {
		return p.end - 1
	}
	return e - 1
}

// fan yields the edges that start where e does, from wall to wall, or all the
// way round. Where two obstacles touch, each side of the touch is a fan of its own.
func (m *Mesh) fan(e int32) iter.Seq[int32] {
	return func(yield func(int32) bool) {
		first := e
		for twin := m.edges.At(first).twin; twin != none; twin = m.edges.At(first).twin {
			first = m.edges.At(twin).next
			if first == e {
				break
			}
		}
		for next := first; next != none && yield(next); {
			next = m.edges.At(m.previous(next)).twin
			if next == first {
				return
			}
		}
	}
}

func (m *Mesh) wall(e int32) wall {
	edge := m.edges.At(e)
	return wall{edge.from, m.edges.At(edge.next).from, edge.polygon}
}

// outline appends the corners of a polygon.
func (m *Mesh) outline(buf []exact.Point, polygon int32) []exact.Point {
	for _, e := range m.edgesOf(polygon) {
		buf = append(buf, exact.Point(e.from))
	}
	return buf
}

// ends appends the ends of an edge.
func (m *Mesh) ends(buf []exact.Point, e int32) []exact.Point {
	return append(buf, exact.Point(m.edges.At(e).from), exact.Point(m.to(e)))
}

const minCells = 64

func (m *Mesh) index() {
	grid := spatial.NewGrid(exact.Point(m.bounds.Min), exact.Point(m.bounds.Max), m.walls+minCells)
	m.polygonIndex = spatial.NewIndex(grid, int(m.polygons.Len()), func(buf []exact.Point, i int) []exact.Point {
		return m.outline(buf, int32(i))
	}).Rows()
	m.wallIndex = spatial.NewIndex(grid, int(m.edges.Len()), func(buf []exact.Point, i int) []exact.Point {
		if m.edges.At(int32(i)).twin != none {
			return buf
		}
		return m.ends(buf, int32(i))
	}).Rows()
}

// wallsIn yields the edge of every wall in a box, and of some near it. A
// long wall may come several times.
func (m *Mesh) wallsIn(box Rect) iter.Seq[int32] {
	return m.wallIndex.InBox(exact.Point(box.Min), exact.Point(box.Max))
}
