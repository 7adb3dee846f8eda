package game

import "runtime"

// In a large crowd most of a tick goes in waiting for memory. These loops read what a batch
// of units is about to need, and they are so short that the processor's waits overlap.

func fetchBodies(units []*Unit) {
	if len(units) < batch { // a few units are in the cache anyway
		return
	}
	sum := 0.0
	for _, u := range units {
		sum += u.agent.Stalled() + u.health + float64(u.swing.Age+u.carried) + float64(u.alarmedUntil)
	}
	runtime.KeepAlive(sum)
}

func fetchMinds(units []*Unit) {
	if len(units) < batch {
		return
	}
	fetchBodies(units)
	sum := 0
	for _, u := range units {
		sum += int(u.mind.Status(0)) + int(u.mind.Doing())
	}
	for _, u := range units {
		if u.target != nil {
			sum += int(u.target.wood)
		}
	}
	runtime.KeepAlive(sum)
}
