package nav

import (
	"math"
	"runtime"
	"sync"
	"sync/atomic"
)

const (
	maxStep      = 1.0 / 20 // seconds; a longer step is taken in parts
	maxParts     = 1200     // so that no step, however long, hangs the caller
	batch        = 256      // agents that a goroutine takes at a time
	pathCapacity = 8        // points
	maxRadius    = 1000

	minBlock, maxBlock = 8, 1024 // agents that are allocated at a time
	marginGrowth       = 1.25    // so that ever wider agents seldom make the posts be indexed again
)

// Crowd moves round agents over a mesh: along shortest paths, round posts and
// past one another. It is tuned for metres, seconds, roughly human sizes, and
// speeds up to about 8; much faster agents see each other too late, and can overlap.
// Make one with [NewCrowd].
//
// The same calls give the same bits on every platform and any number of cores.
// Between steps, goroutines may read the crowd and give orders (MoveTo, Stop,
// SetSpeed) to different agents at once. All other changes need it alone.
type Crowd struct {
	mesh           *Mesh
	query          *Query
	agents         []*Agent
	changed        []bool  // for each agent, whether it got an order or waits for a path
	spare          []Agent // the next agents come from here, to lie side by side in memory
	paths          []Vec   // and room for their paths
	posts          postGrid
	nearby         agentGrid
	maxAgentRadius float64 // the greatest radius of an agent

	steps  uint32
	debt   uint32 // work that a long detour has borrowed from the next steps
	served int    // the agent whose path request comes first in the next step

	woken    []*Agent // scratch
	detour   detour
	steerers []*steerer
	taken    atomic.Int64 // agents handed to steerers in this step
	running  sync.WaitGroup
}

// NewCrowd returns an empty crowd on a mesh.
func NewCrowd(m *Mesh) *Crowd {
	c := &Crowd{mesh: m, query: NewQuery(m)}
	c.posts.index(m.bounds, postMargin)
	return c
}

// Mesh returns the mesh that the crowd walks on.
func (c *Crowd) Mesh() *Mesh { return c.mesh }

// SetMesh swaps the mesh, after obstacles have changed. Agents that are off it
// move to its nearest point. Those with somewhere to go plan again over the
// next steps, and meanwhile keep to their old paths as far as walls allow.
func (c *Crowd) SetMesh(m *Mesh) {
	c.mesh, c.query = m, NewQuery(m)
	for _, a := range c.agents {
		a.clearance = 0
		a.wake()
		if p, ok := m.Nearest(a.position); ok && p != a.position {
			a.position, a.path = c.freePlace(p, a), a.path[:0]
			c.nearby.stale = true
		}
		if a.state == Moving || a.state == Unreachable {
			a.state, a.request = Moving, requestPath
		}
	}
}

// Add puts a new agent at the nearest place that is on the mesh and outside
// every post. Speed is in metres a second. A radius greater than the mesh's
// keeps other agents further off, but not walls. A radius or speed that is
// negative or NaN counts as 0.
//
// An agent stays for the life of the crowd. When its unit is gone, switch it off
// with [Agent.SetActive], and use it again for another with [Agent.Place].
func (c *Crowd) Add(at Vec, radius, speed float64) *Agent {
	if len(c.spare) == 0 {
		c.spare = make([]Agent, min(len(c.agents)+minBlock, maxBlock))
		c.paths = make([]Vec, len(c.spare)*pathCapacity)
	}
	a := &c.spare[0]
	c.spare = c.spare[1:]
	*a = Agent{crowd: c, index: int32(len(c.agents)), radius: bounded(radius, maxRadius), active: true, priority: lowestPriority}
	a.path, c.paths = c.paths[:0:pathCapacity], c.paths[pathCapacity:]
	c.agents, c.changed = append(c.agents, a), append(c.changed, true)
	c.nearby.add()
	c.maxAgentRadius = max(c.maxAgentRadius, a.radius)
	if margin := c.maxAgentRadius + lookAhead; margin > c.posts.margin {
		c.posts.index(c.mesh.bounds, marginGrowth*margin)
	}
	a.position, _ = c.mesh.Nearest(c.mesh.bounds.Min)
	a.SetSpeed(speed)
	a.Place(at)
	return a
}

// bounded returns x within 0 and most, and 0 for NaN.
func bounded(x, most float64) float64 {
	if x > 0 {
		return min(x, most)
	}
	return 0
}

// Near appends the active agents whose centres are within radius of p. Their
// order depends only on where the agents are.
func (c *Crowd) Near(buf []*Agent, p Vec, radius float64) []*Agent {
	c.nearby.refresh(c.agents)
	if !(radius >= 0) || !p.finite() {
		return buf
	}
	for run := range c.nearby.around(p, radius) {
		for _, s := range run {
			if s.position.Sub(p).squared() <= radius*radius {
				buf = append(buf, c.agents[s.agent])
			}
		}
	}
	return buf
}

// wakeNear makes the agents near a change decide afresh.
func (c *Crowd) wakeNear(p Vec, radius float64) {
	if c.steps == 0 { // nobody has decided anything yet
		return
	}
	c.woken = c.Near(c.woken[:0], p, radius)
	for _, a := range c.woken {
		a.wake()
	}
}

// Step moves the crowd on by so many seconds, at most a minute.
func (c *Crowd) Step(seconds float64) {
	seconds = bounded(seconds, maxParts*maxStep)
	if seconds < timeSlack {
		return
	}
	c.posts.pack()
	parts := math.Ceil(seconds / maxStep)
	for range int(parts) {
		c.steps++
		c.nearby.refresh(c.agents)
		c.servePaths()
		c.steerAll(seconds / parts)
		c.nearby.bodies, c.nearby.next = c.nearby.next, c.nearby.bodies
		c.nearby.sort()
	}
}

// steerAll moves every agent. Each sees the others as they were when the step
// began and changes only itself, so the work can be shared out in any way.
func (c *Crowd) steerAll(dt float64) {
	workers := 1
	if n := len(c.nearby.slots); n >= 2*batch {
		workers = min(runtime.GOMAXPROCS(0), n/batch)
	}
	for len(c.steerers) < workers {
		s := &steerer{crowd: c}
		s.help = func() { s.work(); c.running.Done() }
		c.steerers = append(c.steerers, s)
	}
	c.taken.Store(0)
	c.running.Add(workers - 1)
	for i, s := range c.steerers[:workers] {
		s.dt = dt
		if i > 0 {
			go s.help()
		}
	}
	c.steerers[0].work()
	c.running.Wait()
}
