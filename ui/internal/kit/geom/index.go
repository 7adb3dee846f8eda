package geom

import (
	"iter"
	"math"
	"slices"
)

const (
	cellSize = 16.0
	maxCells = 64 // a box over more cells than this is not filed by cell
)

// Cell is a square of the plane, by column and row.
type Cell struct{ X, Y int }

// Box returns the ground that the cell covers.
func (c Cell) Box() Rect {
	return Box(float64(c.X)*cellSize, float64(c.Y)*cellSize, cellSize, cellSize)
}

// Cells yields the cells that a region touches, row by row.
func Cells(region Rect) iter.Seq[Cell] {
	return func(yield func(Cell) bool) {
		for y := math.Floor(region.Min.Y / cellSize); y*cellSize <= region.Max.Y; y++ {
			for x := math.Floor(region.Min.X / cellSize); x*cellSize <= region.Max.X; x++ {
				if !yield(Cell{int(x), int(y)}) {
					return
				}
			}
		}
	}
}

// Index finds the things whose boxes overlap a region. The zero value is empty.
type Index[T any] struct {
	things []T
	boxes  []Rect
	cells  map[Cell][]int
	large  []int
}

// Add files a thing under its box.
func (x *Index[T]) Add(thing T, box Rect) {
	id := len(x.things)
	x.things, x.boxes = append(x.things, thing), append(x.boxes, box)
	if (box.W()/cellSize+1)*(box.H()/cellSize+1) > maxCells {
		x.large = append(x.large, id)
		return
	}
	if x.cells == nil {
		x.cells = map[Cell][]int{}
	}
	for cell := range Cells(box) {
		x.cells[cell] = append(x.cells[cell], id)
	}
}

// In returns the things in a region, in the order in which they were added.
func (x *Index[T]) In(region Rect) []T {
	ids := slices.Clone(x.large)
	for cell := range Cells(region) {
		ids = append(ids, x.cells[cell]...)
	}
	slices.Sort(ids)
	var found []T
	for _, id := range slices.Compact(ids) {
		if x.boxes[id].Overlaps(region) {
			found = append(found, x.things[id])
		}
	}
	return found
}
