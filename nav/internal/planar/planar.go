// Package planar cuts the free space between outlines into triangles.
//
// The outlines may cross, touch and overlap in any way. They are first cut
// into segments that meet only at their ends (snap.go). Those become edges of
// a Delaunay triangulation (delaunay.go, constrain.go), whose triangles are
// then sorted into free and covered (this file). patch.go does the same for a
// part of the plan.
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
	Label  []int32 // and the label of the last area that holds it, or 0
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

// Plan is what there is to cut up: all that is inside the frame and outside the holes.
type Plan struct {
	Frame []exact.Point
	Holes [][]exact.Point // each side is a wall, even if it encloses nothing
	Areas []Area          // where they overlap, the later one counts
}

// Area is an outline that gives a label, above 0, to the triangles inside it.
type Area struct {
	Outline []exact.Point
	Label   int32
}

// Triangulate cuts up the whole plan.
func (p Plan) Triangulate() (*Triangles, error) {
	t, err := p.fill(p.Frame)
	if err != nil {
		return nil, err
	}
	return t.simplified(len(p.Areas) > 0, nil), nil
}

// fill triangulates the plan as it is. Most of its sides lie in the box round focus.
func (p Plan) fill(focus []exact.Point) (*Triangles, error) {
	var segments []segment
	outlines, labels := append([][]exact.Point{p.Frame}, p.Holes...), []int32(nil)
	for _, area := range p.Areas {
		outlines, labels = append(outlines, area.Outline), append(labels, area.Label)
	}
	for i, outline := range outlines {
		for j, a := range outline {
			if b := outline[(j+1)%len(outline)]; a != b {
				segments = append(segments, segment{a, b, int32(i)})
			}
		}
	}
	segments, err := untangle(segments, focus)
	if err != nil {
		return nil, err
	}
	return fill(segments, int32(1+len(p.Holes)), labels), nil
}

// fill triangulates segments that do not cross, and marks the triangles. The
// outlines are the frame, the holes, and from firstArea on one for each label.
func fill(segments []segment, firstArea int32, labels []int32) *Triangles {
	points, links := number(segments)
	d := triangulate(points)
	isWall := make([]bool, len(links)) // for the first of those that join the same points
	for i, first := 0, 0; i < len(links); i++ {
		l := links[i]
		if i == 0 || l.low != links[first].low || l.high != links[first].high {
			first = i
			d.constrain(l.low, l.high, int32(i))
		}
		isWall[first] = isWall[first] || l.outline < firstArea
	}
	t := &Triangles{Points: d.points, From: d.from, Twin: d.twin}
	t.Free, t.Label = d.mark(links, firstArea, labels)
	for e := range t.Twin {
		if d.link[e] != None && isWall[d.link[e]] || !t.Free[e/3] {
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
	a, b := 0, 0
	for i, s := range segments {
		if a = b; a == len(points) || points[a] != s.a { // most begin where the last one ended
			a, _ = slices.BinarySearchFunc(points, s.a, exact.Compare)
		}
		b, _ = slices.BinarySearchFunc(points, s.b, exact.Compare)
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

// mark walks over all triangles from the outside in, counting how
// often each outline winds round the one it stands in.
func (d *delaunay) mark(links []link, firstArea int32, labels []int32) (free []bool, label []int32) {
	winding, covers := make([]int32, int(firstArea)+len(labels)), 0
	var areas []int32 // that it stands in, in order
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
			case l.outline >= firstArea && before == 0:
				at, _ := slices.BinarySearch(areas, l.outline)
				areas = slices.Insert(areas, at, l.outline)
			case l.outline >= firstArea && winding[l.outline] == 0:
				at, _ := slices.BinarySearch(areas, l.outline)
				areas = slices.Delete(areas, at, at+1)
			case l.outline >= firstArea:
			case before == 0:
				covers++
			case winding[l.outline] == 0:
				covers--
			}
		}
	}
	type visit struct{ entry, tried int32 }
	free, label = make([]bool, len(d.from)/3), make([]int32, len(d.from)/3)
	seen := make([]bool, len(free))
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
			if len(areas) > 0 {
				label[e/3] = labels[areas[len(areas)-1]-firstArea]
			}
			stack = append(stack, visit{e, 0})
		}
	}
	return free, label
}
