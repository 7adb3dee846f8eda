package nav

import (
	"iter"
	"math"
	"slices"
)

const agentCell = 3.0 // metres

// agentGrid holds the active agents sorted by cell. The grid wraps round at
// its sides, so its size follows the number of agents and not the map's area.
type agentGrid struct {
	side    int     // cells along each side: a power of two
	start   []int32 // for each cell, its first slot
	slots   []slot
	bodies  []body  // for each agent
	homes   []slot  // scratch: the slots in the order of the agents
	fastest float64 // the greatest speed of an agent
	stale   bool
}

type slot struct {
	position    Vec
	agent, cell int32
}

// body is what others can see of an agent during a step.
type body struct {
	velocity, wish    Vec
	goal              Vec
	rank              rank
	radius, flow      float64
	walking, pressing bool
	arrived           bool
}

func cellOf(x float64) int { return int(math.Floor(x * (1 / agentCell))) }

// refresh sorts the agents again if any has moved.
func (g *agentGrid) refresh(agents []*Agent) {
	if !g.stale && g.side > 0 {
		return
	}
	for g.side = 1; g.side*g.side < len(agents) && len(agents) > 16; {
		g.side *= 2
	}
	g.start = resize(g.start, g.side*g.side+1)
	clear(g.start)
	g.homes = g.homes[:0]
	for _, a := range agents {
		if a.active {
			cell := cellOf(a.position.Y)&(g.side-1)*g.side + cellOf(a.position.X)&(g.side-1)
			g.homes = append(g.homes, slot{a.position, a.index, int32(cell)})
			g.start[cell]++
		}
	}
	sum := int32(0)
	for cell, count := range g.start {
		sum += count
		g.start[cell] = sum
	}
	g.slots = resize(g.slots, len(g.homes))
	for _, s := range slices.Backward(g.homes) {
		g.start[s.cell]--
		g.slots[g.start[s.cell]] = s
	}
	g.stale = false
}

// observe records how every agent looks as the step begins.
func (g *agentGrid) observe(agents []*Agent) {
	g.bodies = resize(g.bodies, len(agents))
	g.fastest = separationSpeed
	for i, a := range agents {
		if a.speed > g.fastest {
			g.fastest = a.speed
		}
		b := &g.bodies[i]
		b.velocity, b.wish, b.goal, b.rank = a.velocity, a.wish, a.goal, a.rank
		b.radius, b.flow = a.radius, a.flow
		b.walking, b.pressing, b.arrived = a.state == Moving, a.pressing > 0, a.state == Arrived
	}
}

// within yields the slots that are within radius of p.
func (g *agentGrid) within(p Vec, radius float64) iter.Seq[int32] {
	return func(yield func(int32) bool) {
		column, columns := g.span(p.X, radius)
		row, rows := g.span(p.Y, radius)
		for y := row; y < row+rows; y++ {
			cells := g.start[y&(g.side-1)*g.side:]
			for first, count := column, columns; count > 0; first = 0 {
				run := min(count, g.side-first)
				for i, end := cells[first], cells[first+run]; i < end; i++ {
					if g.slots[i].position.Sub(p).squared() <= radius*radius && !yield(i) {
						return
					}
				}
				count -= run
			}
		}
	}
}

// span returns the cells along one axis that are within radius of x.
func (g *agentGrid) span(x, radius float64) (first, count int) {
	if math.Abs(x)+radius > 2*MaxCoordinate {
		return 0, g.side
	}
	first = cellOf(x - radius)
	return first & (g.side - 1), min(cellOf(x+radius)-first+1, g.side)
}

func resize[T any](s []T, n int) []T { return slices.Grow(s[:0], n)[:n] }
