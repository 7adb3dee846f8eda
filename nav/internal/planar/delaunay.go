package planar

import (
	"math/bits"
	"slices"

	"github.com/gatherer/gatherer/nav/internal/exact"
)

// delaunay is a triangulation being built. It is always valid, because every
// change is checked exactly; it is Delaunay as far as rounding can tell.
type delaunay struct {
	points     []exact.Point
	from, twin []int32
	link       []int32 // for each edge, the first link that it stands for, or None
	leaving    []int32 // for each point, an edge that starts there
	unchecked  []int32 // edges that may need a flip
	chance     uint32
}

// triangulate joins the points, and the corners of a box round them.
func triangulate(points []exact.Point) *delaunay {
	lo, hi := box(points)
	order, n := insertionOrder(points, lo, hi), int32(len(points))
	lo, hi = lo.Sub(exact.Point{X: 1, Y: 1}), hi.Sub(exact.Point{X: -1, Y: -1})
	edges := 6 * (n + 1)
	d := &delaunay{
		points:  append(points, lo, exact.Point{X: hi.X, Y: lo.Y}, hi, exact.Point{X: lo.X, Y: hi.Y}),
		from:    make([]int32, 0, edges),
		twin:    slices.Repeat([]int32{None}, int(edges)),
		link:    slices.Repeat([]int32{None}, int(edges)),
		leaving: make([]int32, n+4),
	}
	d.join(d.add(n+2, n, n+1), d.add(n, n+2, n+3))
	near := int32(0)
	for _, key := range order {
		p := int32(uint32(key))
		d.insert(p, near)
		near = d.leaving[p]
	}
	return d
}

// insertionOrder sorts the points into rounds of growing size, each along a
// Z curve. The rounds keep flips few, and the curve keeps walks short. A key
// holds the round, the place on the curve, and the point's number.
func insertionOrder(points []exact.Point, lo, hi exact.Point) []uint64 {
	const depth, golden = 14, 2654435761 // the second spreads neighbouring numbers over all bits
	scale := (1<<depth - 1) / max(hi.X-lo.X, hi.Y-lo.Y)
	keys := make([]uint64, len(points))
	for i, p := range points {
		x, y := uint64(int32((p.X-lo.X)*scale)), uint64(int32((p.Y-lo.Y)*scale))
		var place uint64
		for bit := range depth {
			place |= (x>>bit&1 | y>>bit&1<<1) << (2 * bit)
		}
		round := uint64(15 - bits.LeadingZeros32(uint32(i+1)*golden)/3)
		keys[i] = round<<60 | place<<32 | uint64(i)
	}
	slices.Sort(keys)
	return keys
}

// add makes a triangle and returns its edge from a to b.
func (d *delaunay) add(a, b, c int32) int32 {
	e := int32(len(d.from))
	d.from = append(d.from, a, b, c)
	d.leaving[a], d.leaving[b], d.leaving[c] = e, e+1, e+2
	return e
}

func (d *delaunay) join(e, f int32) {
	d.twin[e] = f
	if f != None {
		d.twin[f] = e
	}
}

func (d *delaunay) at(e int32) exact.Point { return d.points[d.from[e]] }

// insert splits the triangle that holds point p in three.
func (d *delaunay) insert(p, near int32) {
	ab, onEdge := d.find(d.points[p], near)
	bc, ca := Next(ab), Prev(ab)
	a, b, c := d.from[ab], d.from[bc], d.from[ca]
	second, third := d.add(b, c, p), d.add(c, a, p)
	d.from[ca] = p
	d.join(second, d.twin[bc])
	d.join(third, d.twin[ca])
	d.join(bc, second+2)
	d.join(second+1, third+2)
	d.join(third+1, ca)
	d.unchecked = append(d.unchecked, second, third)
	if onEdge { // the first triangle is flat, and a flip mends it
		ba := d.twin[ab]
		d.flip(ab)
		d.unchecked = append(d.unchecked, ab, Next(ba))
	} else {
		d.unchecked = append(d.unchecked, ab)
	}
	for len(d.unchecked) > 0 {
		if e := d.pop(); d.wantsFlip(e) {
			f := d.twin[e]
			d.flip(e)
			d.unchecked = append(d.unchecked, e, Next(f))
		}
	}
}

func (d *delaunay) pop() int32 {
	e := d.unchecked[len(d.unchecked)-1]
	d.unchecked = d.unchecked[:len(d.unchecked)-1]
	return e
}

// find walks from edge e to the triangle that holds p, and returns one of its
// edges: the one that p lies on, if any. Varying which edge is tried first
// keeps the walk from circling.
func (d *delaunay) find(p exact.Point, e int32) (edge int32, onEdge bool) {
walk:
	for {
		const multiplier, increment = 1664525, 1013904223 // of a linear congruential generator
		d.chance = d.chance*multiplier + increment
		e = e/3*3 + int32(d.chance>>16%3)
		edge, onEdge = e, false
		for range 3 {
			switch exact.Side(d.at(e), d.at(Next(e)), p) {
			case -1:
				e = d.twin[e]
				continue walk
			case 0:
				edge, onEdge = e, true
			}
			e = Next(e)
		}
		return edge, onEdge
	}
}

func (d *delaunay) wantsFlip(e int32) bool {
	f := d.twin[e]
	return f != None && d.link[e] == None &&
		exact.SurelyInCircle(d.at(e), d.at(f), d.at(Prev(e)), d.at(Prev(f)))
}

// flip swaps the diagonal e of two triangles for the other one, which
// becomes Prev(e). The edges e and its former twin become outer sides.
func (d *delaunay) flip(e int32) {
	f := d.twin[e]
	pe, pf := Prev(e), Prev(f)
	d.leaving[d.from[e]], d.leaving[d.from[f]] = Next(f), Next(e)
	d.from[e], d.from[f] = d.from[pf], d.from[pe]
	d.link[e], d.link[f], d.link[pe], d.link[pf] = d.link[pf], d.link[pe], None, None
	beyondE, beyondF := d.twin[pf], d.twin[pe]
	d.join(e, beyondE)
	d.join(f, beyondF)
	d.join(pe, pf)
}
