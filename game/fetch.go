package game

import (
	"runtime"
	"unsafe"

	"github.com/gatherer/gatherer/internal/cores"
)

// fetchStages is how many rounds ahead fetchUnits begins.
const fetchStages = 6

// fetchUnits is called in each round of a loop over units. It fetches a unit from
// memory, later what he points to, and last his mind's memory, so that all is at hand in his turn.
func fetchUnits(units []*Unit, round int) {
	if i := round + fetchStages; i < len(units) {
		cores.Prefetch(units[i])
	}
	if i := round + fetchStages/2; i >= 0 && i < len(units) {
		cores.Prefetch(units[i].mind)
		cores.Prefetch(units[i].target)
		cores.PrefetchStart(units[i].agent, 1)
	}
	if i := round + 1; i >= 0 && i < len(units) {
		runtime.KeepAlive(units[i].mind.Status(0))
	}
}

func fetchDeeds(deeds []deed) {
	for i := range deeds {
		cores.PrefetchStart(deeds[i].unit, unsafe.Offsetof(Unit{}.body))
		cores.Prefetch(deeds[i].source)
	}
}
