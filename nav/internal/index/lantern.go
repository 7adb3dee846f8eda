package index

import (
	"slices"

	"github.com/gatherer/gatherer/nav/internal/mesh"
	"github.com/gatherer/gatherer/nav/internal/plane"
)

// lantern finds views by shining light from the pivots.
type lantern struct {
	*visibility
	mesh    *mesh.Mesh
	pointOf []int32 // for each edge, the point at which it starts
	sources []view  // two for each pivot: along a wall, and up to the line of the other wall
	beams   []lit
}

// lit is a view of the polygon that an edge belongs to.
type lit struct {
	view
	entry int32
}

func newLantern(m *mesh.Mesh) *lantern {
	v := &visibility{pivots: pivotsOf(m), lists: make([]viewList, m.PolygonCount())}
	l := &lantern{visibility: v, mesh: m, pointOf: slices.Repeat([]int32{none}, int(m.EdgeCount()))}
	add := func(p Vec) int32 {
		v.points = append(v.points, p)
		return int32(len(v.points) - 1)
	}
	addStart := func(e int32) {
		point := add(m.Edge(e).From)
		for e := range m.Fan(e) {
			l.pointOf[e] = point
		}
	}
	for _, p := range v.pivots {
		addStart(p.edge)
	}
	for e := range m.AllEdges() {
		if l.pointOf[e] == none {
			addStart(e)
		}
	}
	for i, p := range v.pivots {
		c := m.Corner(m.Edge(p.edge).Corner)
		l.sources = append(l.sources,
			view{int32(i), add(p.at.Add(c.On)), add(p.at.Sub(c.Back))},
			view{int32(i), add(p.at.Sub(c.On)), add(p.at.Add(c.Back))})
	}
	return l
}

// findViews fails if there are too many. It counts them first, so it then has taken no memory.
func (l *lantern) findViews(most int64) bool {
	var count int64
	for polygon := range l.shine {
		l.lists[polygon].end++
		if count++; count > most {
			return false
		}
	}
	l.views = make([]view, count)
	var first int32
	for i, list := range l.lists {
		l.lists[i], first = viewList{first, first, first}, first+list.end
	}
	for polygon, w := range l.shine {
		l.views[l.lists[polygon].end] = w
		l.lists[polygon].end++
	}
	return true
}

// shine yields every view and its polygon.
func (l *lantern) shine(yield func(int32, view) bool) {
	edges := l.mesh.EdgeTable()
	for _, source := range l.sources {
		for e := range l.mesh.Fan(l.pivots[source.pivot].edge) {
			l.beams = append(l.beams, lit{source, e})
		}
		for len(l.beams) > 0 {
			b := l.beams[len(l.beams)-1]
			l.beams = l.beams[:len(l.beams)-1]
			entry := edges.At(b.entry)
			if !yield(entry.Polygon, b.view) {
				return
			}
			for e := entry.Next; e != b.entry; e = edges.At(e).Next {
				l.passOn(b.view, e)
			}
		}
	}
}

// passOn adds the part of a view that leaves by an edge. A single ray, which grazes
// a pivot on each side, is dropped: a path along it can stop at the first of them.
func (l *lantern) passOn(w view, e int32) {
	exit := l.mesh.Edge(e)
	if exit.Twin == none {
		return
	}
	at := l.points[w.pivot]
	towards := func(point int32) Vec { return l.points[point].Sub(at) }
	part := view{w.pivot, l.pointOf[e], l.pointOf[exit.Next]}
	right, left, mostRight, mostLeft := towards(part.right), towards(part.left), towards(w.right), towards(w.left)
	if plane.Turn(right, left) <= 0 {
		return
	}
	if !isBetween(mostRight, right, mostLeft) {
		if !isBetween(right, mostRight, left) {
			return
		}
		part.right, right = w.right, mostRight
	}
	if !isBetween(mostRight, left, mostLeft) {
		part.left, left = w.left, mostLeft
	}
	if plane.Turn(right, left) > 0 {
		l.beams = append(l.beams, lit{part, exit.Twin})
	}
}
