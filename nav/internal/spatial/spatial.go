// Package spatial finds the shapes near a point, among shapes that do not move.
package spatial

import (
	"math"

	"github.com/gatherer/gatherer/nav/internal/exact"
)

// pad widens every shape, so that rounding never hides one from a cell.
const pad = 1e-6

// Grid divides a box into square cells. Its outer cells reach to infinity.
type Grid struct {
	Origin        exact.Point
	Size          float64 // of a cell
	Columns, Rows int
	perUnit       float64
}

// NewGrid covers the box from lo to hi with about count cells.
func NewGrid(lo, hi exact.Point, count int) Grid {
	w, h, n := hi.X-lo.X, hi.Y-lo.Y, float64(max(count, 1))
	size := max(math.Sqrt(w*h/n), w/n, h/n, 100*pad)
	return Grid{lo, size, int(w/size) + 1, int(h/size) + 1, 1 / size}
}

// Column returns the column that holds x.
func (g *Grid) Column(x float64) int { return clamp((x-g.Origin.X)*g.perUnit, g.Columns) }

// Row returns the row that holds y.
func (g *Grid) Row(y float64) int { return clamp((y-g.Origin.Y)*g.perUnit, g.Rows) }

// Cell returns the number of the cell that holds p.
func (g *Grid) Cell(p exact.Point) int { return g.Row(p.Y)*g.Columns + g.Column(p.X) }

func clamp(x float64, count int) int {
	switch {
	case x >= float64(count):
		return count - 1
	case x > 0:
		return int(x)
	}
	return 0
}

// Cover appends the cells that a convex shape, or a segment, touches.
func (g *Grid) Cover(cells []int32, shape []exact.Point) []int32 {
	top, bottom := shape[0].Y, shape[0].Y
	for _, p := range shape[1:] {
		top, bottom = min(top, p.Y), max(bottom, p.Y)
	}
	first, last := g.Row(top-pad), g.Row(bottom+pad)
	for row := first; row <= last; row++ {
		from, to := top, bottom
		if row > first {
			from = g.Origin.Y + float64(float64(row)*g.Size) - 2*pad
		}
		if row < last {
			to = g.Origin.Y + float64(float64(row+1)*g.Size) + 2*pad
		}
		left, right := span(shape, from, to)
		for column, end := g.Column(left-pad), g.Column(right+pad); column <= end; column++ {
			cells = append(cells, int32(row*g.Columns+column))
		}
	}
	return cells
}

// span returns how far left and right a shape reaches between two heights.
func span(shape []exact.Point, from, to float64) (left, right float64) {
	left, right = math.Inf(1), math.Inf(-1)
	previous := shape[len(shape)-1]
	for _, p := range shape {
		a, b := previous, p
		previous = p
		if a.Y > b.Y {
			a, b = b, a
		}
		if b.Y < from || a.Y > to {
			continue
		}
		x0, x1 := a.X, b.X
		if a.Y < from {
			x0 = a.X + (b.X-a.X)*(from-a.Y)/(b.Y-a.Y)
		}
		if b.Y > to {
			x1 = a.X + (b.X-a.X)*(to-a.Y)/(b.Y-a.Y)
		}
		left, right = min(left, x0, x1), max(right, x0, x1)
	}
	return left, right
}

// Index lists the shapes that touch each cell of a grid.
type Index struct {
	Grid
	start, items []int32
}

// NewIndex indexes count convex shapes. The function appends the i-th to buf, or nothing to leave it out.
func NewIndex(g Grid, count int, shape func(buf []exact.Point, i int) []exact.Point) Index {
	var (
		buf     []exact.Point
		covered = make([]int32, 0, 3*count)
		ends    = make([]int, count+1)
	)
	for i := range count {
		buf = shape(buf[:0], i)
		if len(buf) > 0 {
			covered = g.Cover(covered, buf)
		}
		ends[i+1] = len(covered)
	}
	x := Index{g, make([]int32, g.Columns*g.Rows+1), make([]int32, len(covered))}
	for _, cell := range covered {
		x.start[cell]++
	}
	for cell := 1; cell < len(x.start); cell++ {
		x.start[cell] += x.start[cell-1]
	}
	for i := count - 1; i >= 0; i-- {
		for _, cell := range covered[ends[i]:ends[i+1]] {
			x.start[cell]--
			x.items[x.start[cell]] = int32(i)
		}
	}
	return x
}

// Pairs returns how often two shapes share a cell.
func (x *Index) Pairs() (pairs int64) {
	for cell := range len(x.start) - 1 {
		n := int64(len(x.In(cell)))
		pairs += n * (n - 1) / 2
	}
	return pairs
}

// In returns the shapes that touch a cell, in rising order.
func (x *Index) In(cell int) []int32 { return x.items[x.start[cell]:x.start[cell+1]] }
