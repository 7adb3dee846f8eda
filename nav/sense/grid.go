package sense

import (
	"iter"
	"math"

	"github.com/gatherer/gatherer/nav"
)

// grid sorts the active agents by where they are. The cells of a row lie side by side.
type grid struct {
	bounds         nav.Rect
	perUnit        float64 // cells
	columns, lines int
	starts         []int32 // of each cell in sorted, and then its end
	sorted         []entry
	cells          []int32 // of each member
}

// entry has all that others sense of an agent.
type entry struct {
	at, velocity nav.Vec
	side, index  int
	*Eyes
}

func (g *grid) fill(members []*Eyes) {
	active := g.measure(members)
	g.starts = append(g.starts[:0], make([]int32, g.columns*g.lines+2)...)
	g.cells = g.cells[:0]
	for _, e := range members {
		column, line := g.cellOf(e.at)
		g.cells = append(g.cells, int32(line*g.columns+column))
		if e.active {
			g.starts[line*g.columns+column+2]++
		}
	}
	for i := 2; i < len(g.starts); i++ {
		g.starts[i] += g.starts[i-1]
	}
	g.sorted = append(g.sorted[:0], make([]entry, active)...)
	for i, e := range members {
		if next := &g.starts[g.cells[i]+1]; e.active {
			g.sorted[*next] = entry{e.at, e.velocity, e.config.Side, e.index, e}
			*next++
		}
	}
}

// measure makes about as many cells as there are agents. A few share one.
func (g *grid) measure(members []*Eyes) (active int) {
	const few = 16
	g.bounds = nav.Rect{}
	for _, e := range members {
		if !e.active {
			continue
		}
		if active == 0 {
			g.bounds = nav.Rect{Min: e.at, Max: e.at}
		}
		g.bounds = g.bounds.Union(nav.Rect{Min: e.at, Max: e.at})
		active++
	}
	size := g.bounds.Max.Sub(g.bounds.Min)
	g.perUnit = 0
	if count := float64(active); active > few && size != (nav.Vec{}) {
		g.perUnit = 1 / max(math.Sqrt(size.X*size.Y/count), max(size.X, size.Y)/count)
	}
	g.columns, g.lines = int(size.X*g.perUnit)+1, int(size.Y*g.perUnit)+1
	return active
}

func (g *grid) cellOf(p nav.Vec) (column, line int) {
	p = p.Sub(g.bounds.Min).Scale(g.perUnit)
	return min(max(int(p.X), 0), g.columns-1), min(max(int(p.Y), 0), g.lines-1)
}

// rows yields at least all who are in a box.
func (g *grid) rows(box nav.Rect) iter.Seq[[]entry] {
	return func(yield func([]entry) bool) {
		const margin = 1e-6 // for rounding
		box = box.Grow(margin)
		left, top := g.cellOf(box.Min)
		right, bottom := g.cellOf(box.Max)
		for line := top; line <= bottom; line++ {
			if !yield(g.sorted[g.starts[line*g.columns+left]:g.starts[line*g.columns+right+1]]) {
				return
			}
		}
	}
}
