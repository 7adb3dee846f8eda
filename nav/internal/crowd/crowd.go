package crowd

import (
	"math"
	"sync/atomic"

	"github.com/gatherer/gatherer/internal/cores"
	"github.com/gatherer/gatherer/nav/internal/mesh"
)

const (
	maxStep   = 1.0 / 20 // seconds; a longer step is taken in parts
	maxParts  = 1200     // so that no step, however long, hangs the caller
	batch     = 256      // agents that a goroutine takes at a time
	maxRadius = 1000

	marginGrowth = 1.25 // so that ever wider agents seldom make the posts be indexed again
)

// Crowd is described in nav.
type Crowd struct {
	layers       []*layer  // the first is the crowd's own mesh
	grounds      []*ground // and so is the first of these
	groundsByKey map[groundKey]*ground
	features     register[*Feature]
	works        works

	formations     register[*Formation]
	ledBy          map[int64][]*Formation // by the leader's id
	agents         []*Agent               // in the order of adding
	changed        marks                  // for each agent, whether it got an order or waits for a path
	added          int64                  // agents, ever
	spare          []Agent                // the next agents come from here
	removed        int                    // agents that are still in the list
	posts          postGrid
	nearby         agentGrid
	maxAgentRadius float64 // the greatest radius of an agent
	units          float64 // in a metre
	unitsErr       error
	thinkRate      int // 0 for every step

	clock    float64 // seconds
	steps    uint32
	work     int          // of planning, in this step
	debt     uint32       // work that detours have borrowed from the next steps
	lanes    [2]lane      // for short trips and long ones
	refining *sharedField // see [Crowd.refine]
	fields   []*sharedField

	fastest   float64     // see findFastest
	mayBeFast atomic.Bool // without it, nobody is faster than brisk
	tended    []*Agent    // see tend.go
	crossers  []*Agent    // those on a link. Near reads this, since an order may be changing an agent's stage

	wanted                 map[place]int // scratch
	claims                 []claim       // scratch
	marching               []*Agent
	woken, waiting         []*Agent
	displaced              []*Agent // moved since the grid was sorted
	round                  []errand
	renumbered             []int32
	detour                 detour
	workers                []*worker
	pool                   cores.Pool
	steerBatch, planErrand func(worker, job int) // ready made, so that a step allocates nothing
}

// NewCrowd is described in nav.
func NewCrowd(m *mesh.Mesh) *Crowd {
	c := &Crowd{units: 1, groundsByKey: map[groundKey]*ground{}}
	c.steerBatch = func(worker, batch int) { c.workers[worker].work(batch) }
	c.planErrand = func(worker, i int) { c.workers[worker].planner.plan(&c.round[i]) }
	c.groundFor(c.addLayer(&layer{given: m, base: m, mesh: m}), nil)
	c.posts.index(m.Bounds(), postMargin)
	return c
}

// bounds returns those of the crowd's own mesh, in metres.
func (c *Crowd) bounds() Rect { return c.grounds[0].boxInMetres(c.Mesh().Bounds()) }

// refresh brings the list and the grid of agents up to date.
func (c *Crowd) refresh() {
	c.tidy()
	if c.nearby.stale {
		c.findCrossers()
	}
	c.nearby.refresh(c.agents, c.changed)
}

// bounded returns x within 0 and most, and 0 for NaN.
func bounded(x, most float64) float64 {
	if x > 0 {
		return min(x, most)
	}
	return 0
}

// AppendNear is nav's Crowd.Near, with a handle for each agent.
func AppendNear[T any](buf []T, c *Crowd, p Vec, radius float64, handle func(*Agent) T) []T {
	c.refresh()
	if !(radius >= 0) || !p.Finite() {
		return buf
	}
	p, radius = c.grounds[0].inMetres(p), radius/c.units
	for _, a := range c.crossers {
		if a.position.Sub(p).Squared() <= radius*radius {
			buf = append(buf, handle(a))
		}
	}
	return appendOnGround(buf, c, p, radius, handle)
}

// near appends those on the ground within some metres of a point, as the grid last saw them.
func (c *Crowd) near(buf []*Agent, p Vec, radius float64) []*Agent {
	return appendOnGround(buf, c, p, radius, func(a *Agent) *Agent { return a })
}

func appendOnGround[T any](buf []T, c *Crowd, p Vec, radius float64, handle func(*Agent) T) []T {
	for run := range c.nearby.around(p, radius) {
		for _, i := range run {
			if c.nearby.motions[i].position.Sub(p).Squared() <= radius*radius {
				buf = append(buf, handle(c.agents[i]))
			}
		}
	}
	return buf
}

// wakeNear makes the agents near a change decide afresh.
func (c *Crowd) wakeNear(p Vec, radius float64) {
	if c.steps == 0 || !p.Finite() { // nobody has decided anything yet
		return
	}
	c.refresh()
	c.woken = c.near(c.woken[:0], p, radius)
	for _, a := range c.woken {
		a.wake()
	}
}

// Step is described in nav.
func (c *Crowd) Step(seconds float64) {
	seconds = bounded(seconds, maxParts*maxStep)
	if seconds < timeSlack {
		return
	}
	c.refresh()
	c.posts.pack()
	c.findFastest()
	parts := math.Ceil(seconds / maxStep)
	if c.fastest > briskSpeed {
		parts = math.Ceil(seconds * c.fastest / maxStride)
	}
	for range int(parts) {
		c.steps++
		c.tend(seconds / parts)
		c.servePaths(seconds / parts)
		c.steerAll(seconds / parts)
	}
}

// steerAll moves every agent. Each sees the others as they were when the step
// began and changes only itself, so the work can be shared out in any way.
func (c *Crowd) steerAll(dt float64) {
	workers := c.hire(len(c.agents) / batch)
	for _, w := range c.workers {
		w.tempo = c.tempo(dt)
	}
	c.pool.Run(workers, (len(c.agents)+batch-1)/batch, c.steerBatch)
	for _, w := range c.workers {
		c.nearby.take(w.changes)
		w.changes = w.changes[:0]
	}
	c.nearby.turnOver()
	c.clock += dt
}

// worker is the memory of one core.
type worker struct {
	steerer
	planner planner

	_ [64]byte // keeps two workers off one cache line
}

// hire returns how many workers share so many jobs, and makes them ready.
func (c *Crowd) hire(jobs int) (workers int) {
	workers = cores.Workers(jobs)
	for len(c.workers) < workers {
		c.workers = append(c.workers, &worker{steerer: steerer{crowd: c}, planner: planner{crowd: c}})
	}
	return workers
}
