package game

import "github.com/gatherer/gatherer/internal/cores"

// settling is the end of a tick. No job of it writes what another reads, so
// they may run at once, and the number of cores changes nothing.
type settling struct {
	pool          cores.Pool
	do            func(worker, job int) // ready made, so that a tick allocates nothing
	longestStalls []int64               // by batch
}

// batch is how many units are fetched from memory together, and how many a core takes at a time.
const batch = 64

func batches(units []*Unit) int { return (len(units) + batch - 1) / batch }

func (w *World) settleAll() {
	const smallestShare = 1000 // units
	s, due := &w.settling, w.turns.due
	if s.do == nil {
		s.do, s.longestStalls = w.settle, make([]int64, batches(w.units))
	}
	s.pool.Run(cores.Workers(len(due)/smallestShare), 1+batches(due), s.do)
	for _, ticks := range s.longestStalls[:batches(due)] {
		w.state.LongestStall = max(w.state.LongestStall, ticks)
	}
}

func (w *World) settle(_, job int) {
	if job == 0 { // first, since it is the longest
		w.triggers.lookAhead(w)
		return
	}
	units, longest := w.turns.due[(job-1)*batch:], int64(0)
	units = units[:min(batch, len(units))]
	fetchBodies(units)
	for _, u := range units {
		if u.on {
			u.settle()
			longest = max(longest, u.stall.Ticks)
		}
	}
	w.settling.longestStalls[job-1] = longest
}
