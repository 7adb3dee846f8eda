// Package grid is plain A* on an eight-way grid, as a yardstick: octile
// estimate, binary heap, no corner cutting, and no allocation or clearing
// between searches.
package grid

import (
	"math"

	"github.com/gatherer/gatherer/internal/formats/movingai"
	"github.com/gatherer/gatherer/nav"
)

// Search finds paths on one map.
type Search struct {
	width  int // with a blocked border all round
	open   []bool
	cells  []cell
	heap   []entry
	search uint32
}

type cell struct {
	length float64
	search uint32
	done   bool
}

type entry struct {
	cost float64
	cell int
}

// New prepares a search.
func New(m *movingai.Map) *Search {
	s := &Search{width: m.Width + 2}
	s.open, s.cells = make([]bool, s.width*(m.Height+2)), make([]cell, s.width*(m.Height+2))
	for i := range s.open {
		s.open[i] = m.Open(i%s.width-1, i/s.width-1)
	}
	return s
}

// Length returns the length of the shortest path between two cells' centres.
func (s *Search) Length(from, to nav.Vec) (length float64, ok bool) {
	goalX, goalY := int(to.X)+1, int(to.Y)+1
	start := (int(from.Y)+1)*s.width + int(from.X) + 1
	s.search++
	s.cells[start], s.heap = cell{search: s.search}, append(s.heap[:0], entry{0, start})
	for len(s.heap) > 0 {
		at := s.pop()
		here, x, y := &s.cells[at], at%s.width, at/s.width
		if x == goalX && y == goalY {
			return here.length, true
		}
		if here.done {
			continue
		}
		here.done = true
		for _, step := range [...]struct{ x, y int }{{1, 0}, {-1, 0}, {0, 1}, {0, -1}, {1, 1}, {1, -1}, {-1, 1}, {-1, -1}} {
			next := at + step.y*s.width + step.x
			if !s.open[next] || !s.open[at+step.x] || !s.open[at+step.y*s.width] {
				continue
			}
			length := here.length + octile(step.x, step.y)
			if c := &s.cells[next]; c.search != s.search || !c.done && length < c.length {
				*c = cell{length: length, search: s.search}
				// The tiny weight breaks ties towards the goal.
				s.push(entry{length + octile(goalX-x-step.x, goalY-y-step.y)*(1+1e-9), next})
			}
		}
	}
	return 0, false
}

func octile(x, y int) float64 {
	x, y = max(x, -x), max(y, -y)
	return float64(max(x, y)) + (math.Sqrt2-1)*float64(min(x, y))
}

func (s *Search) push(e entry) {
	s.heap = append(s.heap, e)
	i := len(s.heap) - 1
	for ; i > 0 && e.cost < s.heap[(i-1)/2].cost; i = (i - 1) / 2 {
		s.heap[i] = s.heap[(i-1)/2]
	}
	s.heap[i] = e
}

func (s *Search) pop() int {
	h := s.heap
	top, n := h[0].cell, len(h)-1
	i := 0
	for child := 1; child < n; i, child = child, 2*child+1 {
		if child+1 < n && h[child+1].cost < h[child].cost {
			child++
		}
		if h[n].cost <= h[child].cost {
			break
		}
		h[i] = h[child]
	}
	h[i], s.heap = h[n], h[:n]
	return top
}
