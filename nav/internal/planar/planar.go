// Package planar cuts the free space between outlines into triangles.
//
// The outlines may cross, touch and overlap in any way. They are first cut
// into segments that meet only at their ends (snap.go). Those become edges of
// a Delaunay triangulation (delaunay.go, constrain.go), whose triangles are
// then sorted into free and covered (this file).
package planar

import (
	"slices"

	"github.com/gatherer/gatherer/nav/internal/exact"
)

// None stands for a missing point, edge or segment.
const None = -1

// Triangles is a triangulated area. Triangle t owns the edges 3t, 3t+1 and
// 3t+2, and lies to their left.
type Triangles struct {
	Points []exact.Point
	From   []int32 // the point at which each edge starts
	Twin   []int32 // the same edge in the next triangle; None at a wall or outside the area
	Free   []bool  // for each triangle, whether it belongs to the area
}

// Next returns the edge that follows e round its triangle.
func Next(e int32) int32 {
	if e%3 == 2 {
		return e - 2
	}
	return e + 1
}

// Prev returns the edge that comes before e round its triangle.
func Prev(e int32) int32 { return Next(Next(e)) }

// Subtract triangulates what is inside the first outline and outside all the
// others. Every side of every outline is a wall, even if it encloses nothing.
func Subtract(outlines [][]exact.Point) (*Triangles, error) {
	var segments []segment
	for i, outline := range outlines {
		for j, a := range outline {
			if b := outline[(j+1)%len(outline)]; a != b {
				segments = append(segments, segment{a, b, int32(i)})
			}
		}
	}
	segments, err := untangle(segments, outlines[0])
	if err != nil {
		return nil, err
	}
	t := fill(segments, len(outlines))
	if walls, shorter := t.straightWalls(); shorter {
		t = fill(walls, 1)
	}
	return t, nil
}

// fill triangulates segments that do not cross, and marks the free triangles.
func fill(segments []segment, outlines int) *Triangles {
	points, links := number(segments)
	d := triangulate(points)
	for i, l := range links {
		if i == 0 || l.low != links[i-1].low || l.high != links[i-1].high {
			d.constrain(l.low, l.high, int32(i))
		}
	}
	t := &Triangles{d.points, d.from, d.twin, d.freeTriangles(links, outlines)}
	for e := range t.Twin {
		if d.link[e] != None || !t.Free[e/3] {
			t.Twin[e] = None
		}
	}
	return t
}

// link is a segment between numbered points.
type link struct {
	low, high, outline int32
	winding            int32 // 1 if the outline runs from low to high, otherwise -1
}

// number returns the distinct ends of the segments and the links between
// them, both sorted, so that the order of the outlines leaves no trace.
func number(segments []segment) ([]exact.Point, []link) {
	points := starts(segments)
	links := make([]link, len(segments))
	for i, s := range segments {
		a, _ := slices.BinarySearchFunc(points, s.a, exact.Compare)
		b, _ := slices.BinarySearchFunc(points, s.b, exact.Compare)
		links[i] = link{int32(a), int32(b), s.outline, 1}
		if a > b {
			links[i] = link{int32(b), int32(a), s.outline, -1}
		}
	}
	slices.SortFunc(links, func(l, m link) int {
		if l.low != m.low {
			return int(l.low - m.low)
		}
		return int(l.high - m.high)
	})
	return points, links
}

// freeTriangles walks over all triangles from the outside in, counting how
// often each outline winds round the one it stands in.
func (d *delaunay) freeTriangles(links []link, outlines int) []bool {
	winding, covers := make([]int32, outlines), 0
	stepInto := func(e int32) {
		for i := d.link[e]; i != None && int(i) < len(links); i++ {
			l, first := links[i], links[d.link[e]]
			if l.low != first.low || l.high != first.high {
				break
			}
			if d.from[e] != l.low {
				l.winding = -l.winding
			}
			before := winding[l.outline]
			winding[l.outline] += l.winding
			switch {
			case l.outline == 0:
			case before == 0:
				covers++
			case winding[l.outline] == 0:
				covers--
			}
		}
	}
	type visit struct{ entry, tried int32 }
	free, seen := make([]bool, len(d.from)/3), make([]bool, len(d.from)/3)
	outside := int32(slices.Index(d.twin, None))
	seen[outside/3] = true
	for stack := []visit{{outside, 0}}; len(stack) > 0; {
		v := &stack[len(stack)-1]
		if v.tried == 3 {
			if back := d.twin[v.entry]; back != None {
				stepInto(back)
			}
			stack = stack[:len(stack)-1]
			continue
		}
		e := d.twin[v.entry/3*3+v.tried]
		v.tried++
		if e != None && !seen[e/3] {
			stepInto(e)
			seen[e/3], free[e/3] = true, winding[0] != 0 && covers == 0
			stack = append(stack, visit{e, 0})
		}
	}
	return free
}

// straightWalls returns the walls with every straight run joined into one,
// and whether there was any such run.
func (t *Triangles) straightWalls() (walls []segment, shorter bool) {
	count, after := make([]int32, len(t.Points)), make([]int32, len(t.Points))
	var edges []int32
	for e := range int32(len(t.From)) {
		if t.Free[e/3] && t.Twin[e] == None {
			edges = append(edges, e)
			count[t.From[e]]++
			after[t.From[e]] = t.From[Next(e)]
		}
	}
	collinear := make([]bool, len(t.Points))
	for _, e := range edges {
		a, b := t.From[e], t.From[Next(e)]
		if count[b] == 1 && after[b] != a && exact.Side(t.Points[a], t.Points[b], t.Points[after[b]]) == 0 {
			collinear[b], shorter = true, true
		}
	}
	if !shorter {
		return nil, false
	}
	for _, e := range edges {
		if a, b := t.From[e], t.From[Next(e)]; !collinear[a] {
			for collinear[b] {
				b = after[b]
			}
			walls = append(walls, segment{a: t.Points[a], b: t.Points[b]})
		}
	}
	return walls, true
}
