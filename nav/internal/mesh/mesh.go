package mesh

import (
	"iter"
	"sync"

	"github.com/gatherer/gatherer/nav/internal/exact"
	"github.com/gatherer/gatherer/nav/internal/paged"
	"github.com/gatherer/gatherer/nav/internal/spatial"
)

// Mesh is described in nav.
type Mesh struct {
	bounds       Rect
	radius       float64
	polygons     paged.Array[polygon]
	edges        paged.Array[Edge]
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
	guide     *Guide

	distancesOnce sync.Once
	distances     distanceField

	barred sync.Map // of meshes, by what is barred on them
}

// polygon is a strictly convex area that lies to the left of its edges.
type polygon struct {
	first, end int32 // its range of Mesh.edges
	label      int32 // see Mesh.islands; none if the polygon is unused
	surface    int32
}

// Edge is one side of a polygon.
type Edge struct {
	From    Vec
	Next    int32 // the following edge of the same polygon
	Twin    int32 // the same edge in the polygon beyond; none at a wall
	Polygon int32
	Corner  int32 // the corner at from; none if no path bends there
	Through bool  // the polygon beyond has another way out
}

// corner is a point at which a path may bend: one that juts into the free
// space, with the directions of its two walls, or one on an area's border.
type corner struct {
	Back, On       Vec
	Juts, OnBorder bool
}

// Wall is a piece of the mesh's boundary, with the free space to its left.
type Wall struct {
	A, B    Vec
	Polygon int32
}

// Bounds is described in nav.
func (m *Mesh) Bounds() Rect { return m.bounds }

// Radius is described in nav.
func (m *Mesh) Radius() float64 { return m.radius }

// Polygons is described in nav.
func (m *Mesh) Polygons() iter.Seq[Polygon] {
	return func(yield func(Polygon) bool) {
		points := make(Polygon, 0, m.edges.Len())
		for p := range m.polygons.Len() {
			if m.polygons.At(p).label == none {
				continue
			}
			first := len(points)
			for _, e := range m.EdgesOf(p) {
				points = append(points, e.From)
			}
			if !yield(points[first:len(points):len(points)]) {
				return
			}
		}
	}
}

// Edge returns an edge by its number, for reading.
func (m *Mesh) Edge(number int32) *Edge { return m.edges.At(number) }

// EdgeTable is for a loop that reads many.
func (m *Mesh) EdgeTable() *paged.Array[Edge] { return &m.edges }

// Corner returns a corner by its number, for reading.
func (m *Mesh) Corner(number int32) *corner { return m.corners.At(number) }

// EdgeCount returns a number above those of all edges.
func (m *Mesh) EdgeCount() int32 { return m.edges.Len() }

// CornerCount returns a number above those of all corners.
func (m *Mesh) CornerCount() int32 { return m.corners.Len() }

// PolygonCount returns a number above those of all polygons.
func (m *Mesh) PolygonCount() int32 { return m.polygons.Len() }

// IslandCount returns a number above those of all islands.
func (m *Mesh) IslandCount() int { return len(m.islands) }

// IsEmpty reports whether there is no room anywhere.
func (m *Mesh) IsEmpty() bool { return m.walls == 0 }

// EdgesOf yields a polygon's edges and their numbers.
func (m *Mesh) EdgesOf(polygon int32) iter.Seq2[int32, *Edge] {
	return func(yield func(int32, *Edge) bool) {
		p := m.polygons.At(polygon)
		for e := p.first; e < p.end; e++ {
			if !yield(e, m.edges.At(e)) {
				return
			}
		}
	}
}

// AllEdges yields the edges that are in use, and their numbers.
func (m *Mesh) AllEdges() iter.Seq2[int32, *Edge] {
	return func(yield func(int32, *Edge) bool) {
		for e := range m.edges.Len() {
			if edge := m.edges.At(e); m.polygons.At(edge.Polygon).label != none && !yield(e, edge) {
				return
			}
		}
	}
}

// To returns the point at which edge e ends.
func (m *Mesh) To(e int32) Vec { return m.edges.At(m.edges.At(e).Next).From }

// Previous returns the edge before e in its polygon.
func (m *Mesh) Previous(e int32) int32 {
	if p := m.polygons.At(m.edges.At(e).Polygon); e == p.first {
		return p.end - 1
	}
	return e - 1
}

// Fan yields the edges that start where e does, from wall to wall, or all the
// way round. Where two obstacles touch, each side of the touch is a fan of its own.
func (m *Mesh) Fan(e int32) iter.Seq[int32] {
	return func(yield func(int32) bool) {
		first := e
		for twin := m.edges.At(first).Twin; twin != none; twin = m.edges.At(first).Twin {
			first = m.edges.At(twin).Next
			if first == e {
				break
			}
		}
		for next := first; next != none && yield(next); {
			next = m.edges.At(m.Previous(next)).Twin
			if next == first {
				return
			}
		}
	}
}

// Wall returns an edge that leads nowhere as a wall.
func (m *Mesh) Wall(e int32) Wall {
	edge := m.edges.At(e)
	return Wall{edge.From, m.edges.At(edge.Next).From, edge.Polygon}
}

// outline appends the corners of a polygon.
func (m *Mesh) outline(buf []exact.Point, polygon int32) []exact.Point {
	for _, e := range m.EdgesOf(polygon) {
		buf = append(buf, exact.Point(e.From))
	}
	return buf
}

// ends appends the ends of an edge.
func (m *Mesh) ends(buf []exact.Point, e int32) []exact.Point {
	return append(buf, exact.Point(m.edges.At(e).From), exact.Point(m.To(e)))
}

const minCells = 64

func (m *Mesh) index() {
	grid := spatial.NewGrid(exact.Point(m.bounds.Min), exact.Point(m.bounds.Max), m.walls+minCells)
	m.polygonIndex = spatial.NewIndex(grid, int(m.polygons.Len()), func(buf []exact.Point, i int) []exact.Point {
		return m.outline(buf, int32(i))
	}).Rows()
	m.wallIndex = spatial.NewIndex(grid, int(m.edges.Len()), func(buf []exact.Point, i int) []exact.Point {
		if m.edges.At(int32(i)).Twin != none {
			return buf
		}
		return m.ends(buf, int32(i))
	}).Rows()
}

// WallsIn yields the edge of every wall in a box, and of some near it. A
// long wall may come several times.
func (m *Mesh) WallsIn(box Rect) iter.Seq[int32] {
	return m.wallIndex.InBox(exact.Point(box.Min), exact.Point(box.Max))
}
