package planar

import "github.com/gatherer/gatherer/nav/internal/exact"

// constrain makes the segment from point a to point b an edge, by flipping
// the edges that cross it (Sloan's method). No point may lie inside it.
func (d *delaunay) constrain(a, b, link int32) {
	var made [][2]int32
	e := d.edge(a, b)
	if e == None {
		made = d.clear(a, b)
		e = d.edge(a, b)
	}
	d.link[e], d.link[d.twin[e]] = link, link
	for _, ends := range made {
		d.unchecked = append(d.unchecked, d.edge(ends[0], ends[1]))
	}
	for len(d.unchecked) > 0 {
		if e := d.pop(); d.wantsFlip(e) {
			f := d.twin[e]
			d.flip(e)
			d.unchecked = append(d.unchecked, e, Next(e), f, Next(f))
		}
	}
}

// clear flips until no edge crosses from a to b, and returns the new edges.
func (d *delaunay) clear(a, b int32) (made [][2]int32) {
	pa, pb := d.points[a], d.points[b]
	e := d.leaving[a]
	for exact.Side(pa, pb, d.at(Next(e))) >= 0 || exact.Side(pa, pb, d.at(Prev(e))) <= 0 {
		e = d.twin[Prev(e)]
	}
	var queue [][2]int32
	for e = Next(e); ; {
		queue = append(queue, [2]int32{d.from[e], d.from[Next(e)]})
		e = d.twin[e]
		if d.from[Prev(e)] == b {
			break
		}
		if exact.Side(pa, pb, d.at(Prev(e))) > 0 {
			e = Next(e)
		} else {
			e = Prev(e)
		}
	}
	for ; len(queue) > 0; queue = queue[1:] {
		e := d.edge(queue[0][0], queue[0][1])
		f := d.twin[e]
		p, q := d.at(Prev(e)), d.at(Prev(f))
		if !exact.Cross(d.at(e), d.at(f), p, q) { // not convex yet: other flips come first
			queue = append(queue, queue[0])
			continue
		}
		diagonal := [2]int32{d.from[Prev(e)], d.from[Prev(f)]}
		d.flip(e)
		if exact.Cross(pa, pb, p, q) {
			queue = append(queue, diagonal)
		} else {
			made = append(made, diagonal)
		}
	}
	return made
}

// edge returns an edge between two points, in either direction, or None.
func (d *delaunay) edge(a, b int32) int32 {
	if a > b { // the box's corners come last, and cannot be circled
		a, b = b, a
	}
	first := d.leaving[a]
	for e := first; ; {
		if d.from[Next(e)] == b {
			return e
		}
		e = d.twin[Prev(e)]
		if e == first {
			return None
		}
	}
}
