package game

import (
	"github.com/gatherer/gatherer/internal/cores"
	"github.com/gatherer/gatherer/nav"
)

// In a parallel world footmen think side by side. Meanwhile nothing changes that they
// share: what each does to it is noted as a deed, and carried out when all have thought,
// in order of id. So the number of cores changes nothing.

// batch is how many units a core takes at a time.
const batch = 128

// thinking is the state of that work.
type thinking struct {
	pool      cores.Pool
	job       func(worker, job int) // ready made, so that a tick allocates nothing
	batches   []batchResult
	deferring bool // footmen are thinking now
}

type batchResult struct {
	deeds, laterDeeds []deed
	// left are the units from the first whose mind is observed. Observers expect the game's own goroutine.
	left int
}

// deed is a unit's change to what others can see.
type deed struct {
	do     func(deed)
	unit   *Unit
	at     nav.Vec // where he stands
	victim *Unit
	source *Source
	index  int32 // of a stockpile, an item or a bonfire
	count  int32
	damage float64
}

// act carries out a deed, at once unless footmen are thinking side by side.
func (u *Unit) act(d deed) {
	d.unit = u
	if u.world.thinking.deferring {
		u.scratch.deeds = append(u.scratch.deeds, d)
		return
	}
	d.do(d)
}

func (w *World) thinkInParallel() {
	const smallestShare = 200 // thoughts
	t := &w.thinking
	if t.job == nil {
		t.job, t.batches = w.work, make([]batchResult, (len(w.units)+batch-1)/batch)
	}
	workers := cores.Workers(len(w.units) * w.Think() / TicksPerSecond / smallestShare)
	w.hire(workers)
	w.crowd.Near(nil, w.units[0].Position(), -1) // sorts the crowd, if that is due, before several ask at once

	t.deferring = true
	t.pool.Run(workers, 1+len(t.batches), t.job)
	for i := range t.batches {
		if b := &t.batches[i]; b.left > 0 {
			b.laterDeeds, _ = w.scratch[0].think(w.due(w.scratch[0], b.left-1, min((i+1)*batch, len(w.units))), true)
		}
	}
	t.deferring = false

	for i, b := range t.batches {
		if i+1 < len(t.batches) {
			fetchDeeds(t.batches[i+1].deeds)
		}
		for _, deeds := range [...][]deed{b.deeds, b.laterDeeds} {
			for _, d := range deeds {
				d.do(d)
			}
		}
	}
	for _, s := range w.scratch {
		s.deeds = s.deeds[:0]
	}
}

func (w *World) work(worker, job int) {
	if job == 0 { // first, since it is the longest
		w.triggers.lookAhead(w)
		return
	}
	s, end := w.scratch[worker], min(job*batch, len(w.units))
	deeds, stoppedAt := s.think(w.due(s, (job-1)*batch, end), false)
	result := batchResult{deeds: deeds}
	if stoppedAt != nil {
		result.left = stoppedAt.id
	}
	w.thinking.batches[job-1] = result
}

// think gives some units their turns. Each settles at once, on the step before, which saves fetching him twice.
func (s *scratch) think(units []*Unit, observedToo bool) (deeds []deed, stoppedAt *Unit) {
	first := len(s.deeds)
	for i := -2 * fetchAhead; i < 0; i++ {
		fetchUnits(units, i)
	}
	for i, u := range units {
		fetchUnits(units, i)
		switch u.scratch = s; {
		case !u.on:
		case u.kind != Footman || u.Dazed() || u.mind.Brain().UsesBoard():
			u.act(deed{do: thinkAlone})
		case u.mind.Observed() && !observedToo:
			return s.deeds[first:], u
		default:
			u.think()
			u.settle()
		}
	}
	return s.deeds[first:], nil
}

func thinkAlone(d deed) {
	d.unit.think()
	d.unit.settle()
}
