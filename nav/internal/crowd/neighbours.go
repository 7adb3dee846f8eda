package crowd

import (
	"iter"
	"math"
	"slices"

	"github.com/gatherer/gatherer/internal/cores"
	"github.com/gatherer/gatherer/nav/internal/plane"
)

// A row of cells lies in one piece of memory, so tall rows make a search wait for few pieces.
const cellWidth, cellHeight = 2.0, 4.0 // metres

// agentGrid holds the active agents sorted by cell. The grid wraps round at
// its sides, so its size follows the number of agents and not the map's area.
type agentGrid struct {
	side    int     // cells along each side: a power of two
	start   []int32 // for each cell, its first slot
	slots   []int32 // the agents' indexes
	cells   []int32 // by agent
	manners []manner
	motions []motion // each agent's as the step began
	next    []motion // and as it ends
	stale   bool

	pool    cores.Pool
	bands   []int                  // the first cell of each, and the end of the last
	sortJob func(worker, band int) // ready made, so that a step allocates nothing
}

// motion and manner are what others can see of an agent during a step. The first
// changes at every step, and the second only when he decides.
type (
	motion struct {
		position, velocity Vec
		strideEnd          float64
	}
	manner struct {
		desiredVelocity, goal     Vec
		radius                    float64
		priority                  priority
		speed, sinceProgress      float32 // so that it fills one line of the cache
		walking, pushing, arrived bool
		inFormation, leads        bool
	}
)

// newManner is what an agent has decided on.
type newManner struct {
	agent int32
	manner
}

func cellOf(x, size float64) int { return int(math.Floor(x / size)) }

func (g *agentGrid) cellAt(column, row int) int { return row&(g.side-1)*g.side + column&(g.side-1) }

// resize makes room for so many agents. All of them must be shown again, but for those that stay in their places.
func (g *agentGrid) resize(agents int) {
	g.manners, g.motions, g.next = fit(g.manners, agents), fit(g.motions, agents), fit(g.next, agents)
	g.cells, g.stale = fit(g.cells, agents), true
}

// refresh sorts the agents again if any was moved between steps. All those are marked as changed.
func (g *agentGrid) refresh(agents []*Agent, changed marks) {
	if !g.stale && g.side > 0 {
		return
	}
	const fewAgents = 16 // share one cell
	before := g.side
	g.side = 1
	for g.side*g.side < 2*len(agents) && len(agents) > fewAgents {
		g.side *= 2
	}
	for i, a := range agents {
		if changed[i] != 0 || g.side != before {
			g.motions[i].position, g.cells[i] = a.position, g.cellFor(a)
		}
	}
	g.sort()
}

func (g *agentGrid) cellFor(a *Agent) int32 {
	if !a.active || a.stage == crossing {
		return int32(g.side * g.side) // past the last: nobody looks there
	}
	return g.cellOf(a.position)
}

func (g *agentGrid) cellOf(p Vec) int32 {
	return int32(g.cellAt(cellOf(p.X, cellWidth), cellOf(p.Y, cellHeight)))
}

// sort is a counting sort of the agents by cell. In a large crowd each core takes a band of the cells.
func (g *agentGrid) sort() {
	const smallestBand = 4000 // agents
	if g.sortJob == nil {
		g.sortJob = g.sortBand
	}
	g.start, g.slots = fit(g.start, g.side*g.side+1), fit(g.slots, len(g.cells))
	bands := cores.Workers(len(g.cells) / smallestBand)
	g.bands, g.stale = append(g.bands[:0], 0), false
	for band := 1; band < bands; band++ { // equally full, to judge by the last sort
		first, _ := slices.BinarySearch(g.start, int32(len(g.cells)*band/bands))
		g.bands = append(g.bands, max(first, g.bands[band-1]))
	}
	g.bands = append(g.bands, len(g.start))
	g.pool.Run(bands, bands, g.sortJob)
}

func (g *agentGrid) sortBand(_, band int) {
	first := g.bands[band]
	start := g.start[first:g.bands[band+1]]
	clear(start)
	sum := int32(0)
	for _, cell := range g.cells {
		if i := int(cell) - first; uint(i) < uint(len(start)) {
			start[i]++
		} else if i < 0 {
			sum++
		}
	}
	for i, count := range start {
		sum += count
		start[i] = sum
	}
	slots := g.slots
	for agent, cell := range slices.Backward(g.cells) {
		if i := int(cell) - first; uint(i) < uint(len(start)) {
			start[i]--
			slots[start[i]] = int32(agent)
		}
	}
}

// publish records how an agent ends the step.
func (g *agentGrid) publish(a *Agent) {
	g.next[a.index], g.cells[a.index] = a.motion(), g.cellFor(a)
}

// take lets everyone see what some have decided.
func (g *agentGrid) take(changes []newManner) {
	for i := range changes {
		g.manners[changes[i].agent] = changes[i].manner
	}
}

// turnOver ends a step.
func (g *agentGrid) turnOver() {
	g.motions, g.next = g.next, g.motions
	if g.side > 1 { // nobody walks out of the only cell
		g.sort()
	}
}

// show lets others see at once how an agent is.
func (g *agentGrid) show(a *Agent) {
	g.motions[a.index], g.manners[a.index] = a.motion(), a.manner()
}

func (a *Agent) motion() motion { return motion{a.position, a.velocity, a.strideEnd} }

func (a *Agent) manner() manner {
	return manner{
		desiredVelocity: a.desiredVelocity, goal: a.aimedGoal,
		radius: a.radius, speed: float32(a.speed), sinceProgress: float32(a.sinceProgress), priority: a.priority,
		walking: a.state == Moving && (a.kind != drive || a.velocity.Squared() > restSpeed*restSpeed),
		pushing: a.pushing > 0, arrived: a.state == Arrived, inFormation: a.kind == keepSlot, leads: a.leads,
	}
}

// gather appends a key for each other agent within radius of one. Keys sort by
// distance, and their low half is the agent's index.
func (g *agentGrid) gather(keys []uint64, a *Agent, radius float64) []uint64 {
	p, self, motions := a.position, a.index, g.motions
	for run := range g.around(p, radius) {
		count := len(keys)
		keys = slices.Grow(keys, len(run))[:count+len(run)]
		for _, other := range run {
			squared := motions[other].position.Sub(p).Squared()
			keys[count] = math.Float64bits(squared)&^math.MaxUint32 | uint64(other)
			// Writing every key and keeping some spares the processor a branch that it cannot foretell.
			count += plane.OneIf(squared <= radius*radius) & plane.OneIf(other != self)
		}
		keys = keys[:count]
	}
	return keys
}

// around yields the slots of the cells that are within radius of p, a run at a time.
func (g *agentGrid) around(p Vec, radius float64) iter.Seq[[]int32] {
	return func(yield func([]int32) bool) {
		column, columns := g.span(p.X, radius, 1/cellWidth)
		row, rows := g.span(p.Y, radius, 1/cellHeight)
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
func (g *agentGrid) span(x, radius, perMetre float64) (first, count int) {
	if math.Abs(x)+radius > 2*plane.MaxCoordinate {
		return 0, g.side
	}
	first = int(math.Floor((x - radius) * perMetre))
	return first & (g.side - 1), min(int(math.Floor((x+radius)*perMetre))-first+1, g.side)
}
