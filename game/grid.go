package game

import (
	"iter"
	"math"
	"slices"

	"github.com/gatherer/gatherer/nav"
)

// grid finds things that stand still, by place. Its answers do not depend on
// the order in which things were added and removed.
type grid struct {
	cells         [][]placed
	columns, rows int
	side          float64
}

type placed struct {
	at nav.Vec
	id int
}

// found is a thing and how far away it is.
type found struct {
	id       int
	distance float64
}

// newGrid sizes the cells so that a search for the few nearest visits few.
func newGrid(size nav.Vec, things int) grid {
	const perCell, smallestSide = 3, 4
	side := max(smallestSide, math.Sqrt(size.X*size.Y*perCell/float64(things+perCell)))
	g := grid{columns: int(size.X/side) + 1, rows: int(size.Y/side) + 1, side: side}
	g.cells = make([][]placed, g.columns*g.rows)
	const roomEach = 2 * perCell
	room := make([]placed, len(g.cells)*roomEach)
	for i := range g.cells {
		g.cells[i] = room[i*roomEach:][:0:roomEach]
	}
	return g
}

func (g *grid) locate(p nav.Vec) (column, row int) {
	return min(max(int(p.X/g.side), 0), g.columns-1), min(max(int(p.Y/g.side), 0), g.rows-1)
}

func (g *grid) cell(p nav.Vec) *[]placed {
	column, row := g.locate(p)
	return &g.cells[row*g.columns+column]
}

func (g *grid) add(id int, at nav.Vec) {
	cell := g.cell(at)
	*cell = append(*cell, placed{at, id})
}

func (g *grid) remove(id int, at nav.Vec) {
	cell := g.cell(at)
	*cell = slices.DeleteFunc(*cell, func(p placed) bool { return p.id == id })
}

func (g *grid) clear() {
	for i := range g.cells {
		g.cells[i] = g.cells[i][:0]
	}
}

// nearest fills best, up to its capacity, with the nearest things within a
// distance that keep accepts: nearest first, and the lower id first in a tie.
func (g *grid) nearest(best []found, from nav.Vec, within float64, keep func(id int) bool) []found {
	column, row := g.locate(from)
	rings := max(column, row, g.columns-1-column, g.rows-1-row)
	for ring := 0; ring <= rings && float64(ring-1)*g.side <= within; ring++ {
		for y := max(row-ring, 0); y <= min(row+ring, g.rows-1); y++ {
			stride, down := 1, g.gapTo(y, row, from.Y)
			if y != row-ring && y != row+ring {
				stride = 2 * ring // only the two ends of this row are on the ring
			}
			for x := column - ring; x <= column+ring; x += stride {
				if across := g.gapTo(x, column, from.X); x < 0 || x >= g.columns || float64(across*across)+float64(down*down) > within*within {
					continue
				}
				for _, thing := range g.cells[y*g.columns+x] {
					if distance := thing.at.Dist(from); distance <= within && keep(thing.id) {
						best = insertFound(best, found{thing.id, distance})
						if len(best) == cap(best) {
							within = best[len(best)-1].distance
						}
					}
				}
			}
		}
	}
	return best
}

// first returns the one nearest thing.
func (g *grid) first(from nav.Vec, within float64, keep func(id int) bool) (id int, ok bool) {
	var room [1]found
	best := g.nearest(room[:0], from, within, keep)
	return room[0].id, len(best) > 0
}

func anything(int) bool { return true }

// around yields all things within a distance.
func (g *grid) around(from nav.Vec, distance float64) iter.Seq[placed] {
	return func(yield func(placed) bool) {
		left, top := g.locate(from.Sub(nav.Vec{X: distance, Y: distance}))
		right, bottom := g.locate(from.Add(nav.Vec{X: distance, Y: distance}))
		for y := top; y <= bottom; y++ {
			for _, cell := range g.cells[y*g.columns+left : y*g.columns+right+1] {
				for _, thing := range cell {
					if thing.at.Sub(from).Squared() <= distance*distance && !yield(thing) {
						return
					}
				}
			}
		}
	}
}

// within appends them in order of id.
func (g *grid) within(things []placed, from nav.Vec, distance float64) []placed {
	for thing := range g.around(from, distance) {
		things = append(things, thing)
	}
	slices.SortFunc(things, func(a, b placed) int { return a.id - b.id })
	return things
}

// gapTo returns a little less than the distance along one axis from a place, which is in a cell, to another cell.
func (g *grid) gapTo(other, cell int, place float64) float64 {
	const rounding = 1e-6
	switch {
	case other > cell:
		return max(float64(float64(other)*g.side)-place-rounding, 0)
	case other < cell:
		return max(place-float64(float64(other+1)*g.side)-rounding, 0)
	}
	return 0
}

// insertFound keeps best sorted, and drops the farthest when it is full.
func insertFound(best []found, f found) []found {
	at := len(best)
	for at > 0 && (f.distance < best[at-1].distance || f.distance == best[at-1].distance && f.id < best[at-1].id) {
		at--
	}
	if at < cap(best) {
		best = best[:min(len(best)+1, cap(best))]
		copy(best[at+1:], best[at:])
		best[at] = f
	}
	return best
}
