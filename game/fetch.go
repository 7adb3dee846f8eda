package game

import (
	"runtime"
	"unsafe"

	"github.com/gatherer/gatherer/internal/cores"
)

// fetchAhead is how many rounds of a loop it takes to fetch something from memory.
const fetchAhead = 3

// fetchUnits is called in each round of a loop over some units. It fetches a
// unit, and some rounds later what he points to, so that all is at hand in his turn.
func fetchUnits(units []*Unit, round int) {
	if i := round + 2*fetchAhead; i < len(units) {
		cores.Prefetch(units[i])
	}
	if i := round + fetchAhead; i >= 0 && i < len(units) {
		u := units[i]
		cores.Prefetch(u.mind)
		cores.PrefetchStart(u.agent, 1)
		cores.Prefetch(u.target)
	}
	if i := round + 1; i >= 0 && i < len(units) {
		runtime.KeepAlive(units[i].mind.Status(0))
	}
}

func fetchDeeds(deeds []deed) {
	for i := range deeds {
		if d := &deeds[i]; i == 0 || d.unit != deeds[i-1].unit {
			cores.PrefetchStart(d.unit, unsafe.Offsetof(d.unit.body))
			cores.Prefetch(d.source)
		}
	}
}
