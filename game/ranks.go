package game

import "github.com/gatherer/gatherer/nav"

// Those who march behind a leader do so in so many files and rows.
const (
	rankFiles, rankRows = 3, 4
	rankSpacing         = 1.4 // metres
)

// HasRoute reports whether the unit has waypoints of its own.
func (o *Other) HasRoute() bool { return len(o.unit.route) > 0 }

// FallIn has the unit take a place in the ranks behind a leader, if one is free, until it halts or goes elsewhere.
func (b *body) FallIn(leader *Other) {
	b.within = 0
	b.unit.act(deed{do: fallIn, index: int32(leader.ID())})
}

func fallIn(d deed) {
	w := d.unit.world
	leader := w.Unit(int(d.index)).agent
	for ranks := range w.crowd.Formations() {
		if ranks.Leader() == leader {
			ranks.Join(d.unit.agent)
			return
		}
	}
	var slots []nav.Vec
	for i := range rankFiles * rankRows {
		row, file := 1+i/rankFiles, i%rankFiles-rankFiles/2
		slots = append(slots, nav.Vec{X: float64(-row), Y: float64(file)}.Scale(rankSpacing))
	}
	w.crowd.NewFormation(leader, slots).Join(d.unit.agent)
}

// InRanks reports whether the unit has a place behind a leader who is on his feet.
func (b *body) InRanks() bool {
	ranks := b.agent.Formation()
	return ranks != nil && ranks.Leader().Active()
}
