package inspect

import "slices"

// A hub's histories are bounded, whatever the number of agents.
const (
	// MostFollowed is how many agents have a history at once. For a new one, the
	// one that was looked at longest ago loses his.
	MostFollowed = 24
	// MostHistoryBytes is the most that all their lines and bands take.
	MostHistoryBytes = MostFollowed * mostLines * lineAndBandsSize

	mostLines        = 3000 // for each agent
	mostBands        = 2 * mostLines
	longestLine      = 200 // bytes
	lineAndBandsSize = 64 + longestLine + 2*32
)

// followIfFew keeps every history of a small game, and none of a large one until it is asked for.
func (h *Hub) followIfFew(a *agent) {
	if len(h.agents.byName) <= MostFollowed {
		if len(h.followed) == MostFollowed { // then some have left
			gone := slices.DeleteFunc(slices.Clone(h.followed), func(d *diary) bool { return !d.gone })
			h.unfollow(slices.MinFunc(gone, func(a, b *diary) int { return a.last.tick - b.last.tick }))
		}
		h.open(a)
		return
	}
	for _, d := range slices.Backward(h.followed) {
		if d.lookedAt == 0 {
			h.unfollow(d)
		}
	}
}

// follow returns the diary of an agent that is looked at, and starts one if there is none.
func (h *Hub) follow(a *agent) *diary {
	if a.diary == nil || a.diary.sentinel {
		if len(h.followed) == MostFollowed {
			h.unfollow(slices.MinFunc(h.followed, func(a, b *diary) int { return a.lookedAt - b.lookedAt }))
		}
		h.open(a)
	}
	h.looks++
	a.diary.lookedAt = h.looks
	return a.diary
}

func (h *Hub) open(a *agent) {
	if a.diary == nil {
		a.diary = &diary{hub: h, agent: a}
	}
	a.diary.beginHistory()
	h.followed = append(h.followed, a.diary)
}

func (h *Hub) unfollow(d *diary) {
	h.followed = slices.DeleteFunc(h.followed, func(other *diary) bool { return other == d })
	d.close()
}

// settle writes down what has happened since it was last called.
func (h *Hub) settle() {
	for _, d := range h.followed {
		d.write()
	}
}

// Follows reports whether an agent has a history, so that a game can spare itself the words for [Hub.Tell].
func (h *Hub) Follows(agent string) bool {
	a := h.agents.byName[agent]
	return a != nil && a.diary != nil && !a.diary.sentinel
}

// Tell adds a line to an agent's story, after what its mind has done in this tick: "dropped 3 logs".
func (h *Hub) Tell(agent, text string) {
	if h.Follows(agent) {
		d := h.agents.byName[agent].diary
		d.effects = append(d.effects, note(text))
	}
}

// TellCause is [Hub.Tell] for what led to the mind's decisions, and so comes before them: "noticed the tiger".
func (h *Hub) TellCause(agent, text string) {
	if h.Follows(agent) {
		d := h.agents.byName[agent].diary
		d.causes = append(d.causes, note(text))
	}
}
