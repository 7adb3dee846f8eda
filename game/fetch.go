package game

import "runtime"

// fetchUnits reads what some units are about to need. In a large crowd most of a tick goes in
// waiting for memory, and these loops are so short that the processor's waits overlap.
func fetchUnits(units []*Unit) {
	sum := 0.0
	for _, u := range units {
		sum += u.agent.Stalled() + u.health + float64(u.swing.Age+u.carried) + float64(u.alarmedUntil)
	}
	for _, u := range units {
		sum += float64(int(u.mind.Status(0)) + int(u.mind.Doing()))
	}
	for _, u := range units {
		if u.target != nil {
			sum += float64(u.target.wood)
		}
	}
	runtime.KeepAlive(sum)
}

func fetchDeeds(deeds []deed) {
	sum := 0.0
	for i := range deeds {
		d := &deeds[i]
		sum += float64(d.unit.id) + float64(d.unit.carried) + d.unit.health + d.unit.agent.Stalled()
		if d.source != nil {
			sum += float64(d.source.wood + int64(d.source.claimed))
		}
	}
	runtime.KeepAlive(sum)
}
