package nav

import "runtime"

// In a large crowd most of a step goes in waiting for memory. These loops read what a batch
// of agents is about to need, and they are so short that the processor's waits overlap.

// manyAgents is how many no longer fit in the processor's nearer caches.
const manyAgents = 500

// fetchCoasts reads what coasting needs.
func fetchCoasts(agents []*Agent) {
	sum := 0.0
	for _, a := range agents {
		sum += a.coastLeft + a.clearance
	}
	runtime.KeepAlive(sum)
}

// fetchAgents reads each of an agent's cache lines but the last, which is for links.
func fetchAgents(agents []*Agent) {
	sum := 0.0
	for _, a := range agents {
		sum += a.coastLeft + a.clearance + a.sinceProgress + a.reach + a.topSpeed + a.plannedGoal.X
	}
	runtime.KeepAlive(sum)
}

// fetchSurroundings reads the paths of agents who must decide, and the posts and agents round them.
func (c *Crowd) fetchSurroundings(agents []*Agent) {
	sum := 0.0
	for _, a := range agents {
		if len(a.path) > 0 {
			sum += a.path[0].X
		}
		if posts := c.posts.near(a.position); len(posts) > 0 {
			sum += posts[0].radius + posts[len(posts)/2].radius + posts[len(posts)-1].radius
		}
	}
	g := &c.nearby
	for _, a := range agents {
		column, row := cellOf(a.position.X, cellWidth), cellOf(a.position.Y, cellHeight)
		for y := row - 1; y <= row+1; y++ {
			sum += g.slots[min(int(g.start[g.cellAt(column, y)]), len(g.slots)-1)].position.X
		}
	}
	runtime.KeepAlive(sum)
}
