package nav

import "github.com/gatherer/gatherer/internal/cores"

// manyAgents is how many no longer fit in the processor's nearer caches.
const manyAgents = 500

// fetchCoast fetches what an agent needs to coast.
func fetchCoast(a *Agent) {
	cores.PrefetchStart(a, 128)
}

// fetchDecision is called in each round of a loop over agents who decide. Each stage
// fetches what the last one's result points to, so that all is at hand in an agent's turn.
func (c *Crowd) fetchDecision(agents []*Agent, round int) {
	g := &c.nearby
	if i := round + 3; i < len(agents) {
		cores.Prefetch(agents[i])
	}
	if i := round + 2; i >= 0 && i < len(agents) {
		a := agents[i]
		cores.PrefetchAll(a.path)
		cores.Prefetch(c.posts.cell(a.position))
		cores.Prefetch(&g.manners[a.index])
		for _, cell := range g.column(a.position) {
			cores.Prefetch(&g.start[cell])
		}
	}
	if i := round + 1; i >= 0 && i < len(agents) {
		a := agents[i]
		cores.PrefetchAll(c.posts.near(a.position))
		for _, cell := range g.column(a.position) {
			cores.Prefetch(&g.slots[min(int(g.start[cell]), len(g.slots)-1)])
		}
	}
}

// column returns the cell of a point, and those above and below it.
func (g *agentGrid) column(p Vec) [3]int {
	x, y := cellOf(p.X, cellWidth), cellOf(p.Y, cellHeight)
	return [...]int{g.cellAt(x, y-1), g.cellAt(x, y), g.cellAt(x, y+1)}
}
