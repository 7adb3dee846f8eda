package spatial

import (
	"cmp"
	"iter"
	"slices"

	"github.com/gatherer/gatherer/nav/internal/exact"
)

// Rows is an index that can be changed into a new one, which shares every row of cells that stays the same.
type Rows struct {
	Grid
	rows []row
}

type row struct{ start, items []int32 }

// Rows returns the index in a form that can be changed.
func (x Index) Rows() Rows {
	rows := make([]row, x.Grid.Rows)
	for i := range rows {
		rows[i] = row{x.start[i*x.Columns:][:x.Columns+1], x.items}
	}
	return Rows{x.Grid, rows}
}

// At returns the shapes that touch the cell of a point, in rising order.
func (x *Rows) At(p exact.Point) []int32 {
	column := x.Column(p.X)
	return x.rows[x.Row(p.Y)].in(column, column)
}

func (r *row) in(first, last int) []int32 { return r.items[r.start[first]:r.start[last+1]] }

// InBox yields the shapes in the cells that a box touches, once for each cell.
func (x *Rows) InBox(lo, hi exact.Point) iter.Seq[int32] {
	return func(yield func(int32) bool) {
		first, last := x.Column(lo.X), x.Column(hi.X)
		for row, end := x.Row(lo.Y), x.Row(hi.Y); row <= end; row++ {
			for _, item := range x.rows[row].in(first, last) {
				if !yield(item) {
					return
				}
			}
		}
	}
}

// CellsInBox is InBox with the number of each cell.
func (x *Rows) CellsInBox(lo, hi exact.Point) iter.Seq2[int, int32] {
	return func(yield func(int, int32) bool) {
		for row, end := x.Row(lo.Y), x.Row(hi.Y); row <= end; row++ {
			for column, last := x.Column(lo.X), x.Column(hi.X); column <= last; column++ {
				for _, item := range x.rows[row].in(column, column) {
					if !yield(row*x.Columns+column, item) {
						return
					}
				}
			}
		}
	}
}

// Edit is a list of changes to an index.
type Edit struct {
	index   *Rows
	changes []change
	cells   []int32
}

type change struct {
	cell, item int32
	added      bool
}

// Edit starts a list of changes.
func (x *Rows) Edit() *Edit { return &Edit{index: x} }

// Add lists a shape.
func (e *Edit) Add(item int32, shape []exact.Point) { e.note(item, shape, true) }

// Remove takes out a shape. Its number may be added again afterwards.
func (e *Edit) Remove(item int32, shape []exact.Point) { e.note(item, shape, false) }

func (e *Edit) note(item int32, shape []exact.Point, added bool) {
	e.cells = e.index.Cover(e.cells[:0], shape)
	for _, cell := range e.cells {
		e.changes = append(e.changes, change{cell, item, added})
	}
}

// Done returns the changed index.
func (e *Edit) Done() Rows {
	x := Rows{e.index.Grid, slices.Clone(e.index.rows)}
	slices.SortStableFunc(e.changes, func(a, b change) int { return cmp.Compare(a.cell, b.cell) })
	for changes := e.changes; len(changes) > 0; {
		i, count := int(changes[0].cell)/x.Columns, 1
		for count < len(changes) && int(changes[count].cell)/x.Columns == i {
			count++
		}
		x.rows[i], changes = x.rows[i].with(changes[:count], int32(i*x.Columns)), changes[count:]
	}
	return x
}

// with returns a changed copy of the row, whose first cell has a number.
func (r *row) with(changes []change, firstCell int32) row {
	columns := len(r.start) - 1
	next := row{make([]int32, columns+1), make([]int32, 0, len(r.in(0, columns-1))+len(changes))}
	copied := 0 // columns
	copyUpTo := func(end int) {
		shift := int32(len(next.items)) - r.start[copied]
		next.items = append(next.items, r.in(copied, end-1)...)
		for ; copied < end; copied++ {
			next.start[copied+1] = r.start[copied+1] + shift
		}
	}
	for _, c := range changes {
		column := int(c.cell - firstCell)
		copyUpTo(column + 1)
		first := int(next.start[column])
		at, found := slices.BinarySearch(next.items[first:], c.item)
		switch at += first; {
		case c.added:
			next.items = slices.Insert(next.items, at, c.item)
		case found:
			next.items = slices.Delete(next.items, at, at+1)
		}
		next.start[column+1] = int32(len(next.items))
	}
	copyUpTo(columns)
	return next
}
