package nav

import (
	"iter"
	"math"
	"slices"
)

const agentCell = 2.0 // metres

// agentGrid holds the active agents sorted by cell. The grid wraps round at
// its sides, so its size follows the number of agents and not the map's area.
type agentGrid struct {
	side   int     // cells along each side: a power of two
	start  []int32 // for each cell, its first slot
	slots  []slot
	homes  []slot // the slots in the order of the agents
	bodies []body // each agent as the step began
	next   []body // and as it ends
	stale  bool
}

type slot struct {
	position    Vec
	agent, cell int32
}

// body is what others can see of an agent during a step.
type body struct {
	position                  Vec
	radius                    float64
	velocity, desiredVelocity Vec
	priority                  priority
	fastest, sinceProgress    float64
	walking, pushing          bool
	arrived                   bool
}

func cellOf(x float64) int { return int(math.Floor(x * (1 / agentCell))) }

// resize makes room for so many agents. All of them must be shown again, but for those that stay in their places.
func (g *agentGrid) resize(agents int) {
	g.bodies, g.next, g.homes, g.stale = fit(g.bodies, agents), fit(g.next, agents), fit(g.homes, agents), true
}

// refresh sorts the agents again if any was moved between steps.
func (g *agentGrid) refresh(agents []*Agent) {
	if !g.stale && g.side > 0 {
		return
	}
	const fewAgents = 16 // share one cell
	g.side = 1
	for g.side*g.side < 2*len(agents) && len(agents) > fewAgents {
		g.side *= 2
	}
	for _, a := range agents {
		g.note(a)
	}
	g.sort()
}

// note records where an agent is.
func (g *agentGrid) note(a *Agent) {
	cell := g.side * g.side // past the last: nobody looks there
	if a.active && a.stage != crossing {
		cell = cellOf(a.position.Y)&(g.side-1)*g.side + cellOf(a.position.X)&(g.side-1)
	}
	g.homes[a.index] = slot{a.position, a.index, int32(cell)}
}

// sort is a counting sort of the noted agents by cell.
func (g *agentGrid) sort() {
	g.start = fit(g.start, g.side*g.side+1)
	clear(g.start)
	for i := range g.homes {
		g.start[g.homes[i].cell]++
	}
	sum := int32(0)
	for cell, count := range g.start {
		sum += count
		g.start[cell] = sum
	}
	g.slots = fit(g.slots, len(g.homes))
	for _, s := range slices.Backward(g.homes) {
		g.start[s.cell]--
		g.slots[g.start[s.cell]] = s
	}
	g.stale = false
}

// publish records how an agent ends the step.
func (g *agentGrid) publish(a *Agent) {
	a.show(&g.next[a.index])
	g.note(a)
}

// show writes how the agent looks to others.
func (a *Agent) show(b *body) {
	b.position, b.velocity, b.desiredVelocity, b.priority = a.position, a.velocity, a.desiredVelocity, a.priority
	b.radius, b.fastest, b.sinceProgress = a.radius, a.fastest(), a.sinceProgress
	b.walking, b.pushing, b.arrived = a.state == Moving, a.pushing > 0, a.state == Arrived
}

// gather appends a key for each other agent within radius of one. Keys sort by
// distance, and their low half is the agent's index.
func (g *agentGrid) gather(keys []uint64, a *Agent, radius float64) []uint64 {
	p, self := a.position, a.index
	for run := range g.around(p, radius) {
		count := len(keys)
		keys = slices.Grow(keys, len(run))[:count+len(run)]
		for i := range run {
			squared := run[i].position.Sub(p).squared()
			keys[count] = math.Float64bits(squared)&^math.MaxUint32 | uint64(run[i].agent)
			// Writing every key and keeping some spares the processor a branch that it cannot foretell.
			count += oneIf(squared <= radius*radius) & oneIf(run[i].agent != self)
		}
		keys = keys[:count]
	}
	return keys
}

func oneIf(b bool) int {
	if b {
		return 1
	}
	return 0
}

// around yields the slots of the cells that are within radius of p, a run at a time.
func (g *agentGrid) around(p Vec, radius float64) iter.Seq[[]slot] {
	return func(yield func([]slot) bool) {
		column, columns := g.span(p.X, radius)
		row, rows := g.span(p.Y, radius)
		for y := row; y < row+rows; y++ {
			cells := g.start[y&(g.side-1)*g.side:]
			for first, count := column, columns; count > 0; first = 0 {
				run := min(count, g.side-first)
				if !yield(g.slots[cells[first]:cells[first+run]]) {
					return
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

func resize[T any](s []T, n int) []T { return slices.Grow(s, max(n-len(s), 0))[:n] }
