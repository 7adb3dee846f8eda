package game

import "github.com/gatherer/gatherer/internal/cores"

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
	deeds    []deed
	observed bool // so it was left, since observers expect the game's own goroutine
}

// deed is a unit's change to what others can see.
type deed struct {
	do     func(deed)
	unit   *Unit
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
		if t.batches[i].observed {
			t.batches[i] = w.scratch[0].think(w.dueIn(w.scratch[0], i))
		}
	}
	t.deferring = false

	for _, b := range t.batches {
		fetchDeeds(b.deeds)
		for _, d := range b.deeds {
			d.do(d)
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
	s, result := w.scratch[worker], &w.thinking.batches[job-1]
	units := w.dueIn(s, job-1)
	fetchUnits(units)
	for _, u := range units {
		if u.mind.Observed() {
			*result = batchResult{observed: true}
			return
		}
	}
	*result = s.think(units)
}

func (w *World) dueIn(s *scratch, number int) []*Unit {
	return w.turns.due(s, w.units[number*batch:min((number+1)*batch, len(w.units))])
}

// think gives some units their turns. Each settles at once, on the step before, which saves fetching him twice.
func (s *scratch) think(units []*Unit) batchResult {
	first := len(s.deeds)
	for _, u := range units {
		switch u.scratch = s; {
		case !u.on:
		case u.kind != Footman || u.Dazed() || u.mind.Brain().UsesBoard():
			u.act(deed{do: thinkAlone})
		default:
			u.think()
			u.settle()
		}
	}
	return batchResult{deeds: s.deeds[first:]}
}

func thinkAlone(d deed) {
	d.unit.think()
	d.unit.settle()
}
