package nav

import "github.com/gatherer/gatherer/internal/cores"

// These are called in each round of a loop over agents, and fetch from memory what later rounds will need.

// manyAgents is how many no longer fit in the processor's nearer caches.
const manyAgents = 500

func fetchCoast(agents []*Agent, round int) {
	const ahead, twoLines = 8, 128
	if i := round + ahead; i < len(agents) {
		cores.PrefetchStart(agents[i], twoLines)
	}
}

func fetchAgent(agents []*Agent, round int) {
	if i := round + decisionStages; i < len(agents) {
		cores.Prefetch(agents[i])
	}
}

// decisionStages is how many rounds ahead fetchDecision begins. Each stage fetches what the last one's result points to.
const decisionStages = 3

func (c *Crowd) fetchDecision(agents []*Agent, round int) {
	fetchAgent(agents, round)
	if i := round + 2; i >= 0 && i < len(agents) {
		cores.PrefetchAll(agents[i].path)
		cores.Prefetch(c.posts.cell(agents[i].position))
	}
	if i := round + 1; i >= 0 && i < len(agents) {
		cores.PrefetchAll(c.posts.near(agents[i].position))
	}
}
