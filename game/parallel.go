package game

import (
	"github.com/gatherer/gatherer/internal/cores"
	"github.com/gatherer/gatherer/nav"
)

// In a parallel world footmen think side by side. Meanwhile nothing changes that they
// share: what each does to it is noted as a deed, and carried out when all have thought,
// in order of id. So the number of cores changes nothing.

const (
	batchSize     = 128 // units
	smallestShare = 256 // thoughts that are worth a core
)

// thinking is the state of that work.
type thinking struct {
	pool     cores.Pool
	job      func(worker, job int) // ready made, so that a tick allocates nothing
	batches  []batch
	underWay bool
}

// batch is a run of units. Observers expect the game's own goroutine, so a core
// stops at a mind that is observed, and leaves the rest of the batch to that.
type batch struct {
	first, stop, end  int // places in World.units
	deeds, restsDeeds []deed
}

func (t *thinking) init(w *World) {
	t.job = w.thinkingJob
	for first := 0; first < len(w.units); first += batchSize {
		t.batches = append(t.batches, batch{first: first, end: min(first+batchSize, len(w.units))})
	}
}

func (w *World) thinkInParallel() {
	t := &w.thinking
	workers := cores.Workers(len(w.units) * w.Think() / TicksPerSecond / smallestShare)
	w.hire(workers)
	own := w.scratch[0]
	own.agentsNear(w, nav.Vec{}, 0) // the first to ask may have to sort the crowd

	t.underWay = true
	t.pool.Run(workers, 1+len(t.batches), t.job)
	for i := range t.batches {
		if b := &t.batches[i]; b.stop < b.end {
			b.restsDeeds, _ = own.think(w.due(own, b.stop, b.end), true)
		}
	}
	t.underWay = false

	for i, b := range t.batches {
		if i+1 < len(t.batches) {
			fetchDeeds(t.batches[i+1].deeds)
		}
		carryOut(b.deeds)
		carryOut(b.restsDeeds)
	}
	for _, s := range w.scratch {
		s.deeds = s.deeds[:0]
	}
}

func carryOut(deeds []deed) {
	for _, d := range deeds {
		d.do(d)
	}
}

func (w *World) thinkingJob(worker, job int) {
	if job == 0 {
		w.triggers.lookAhead(w)
		return
	}
	s, b := w.scratch[worker], &w.thinking.batches[job-1]
	deeds, observed := s.think(w.due(s, b.first, b.end), false)
	b.deeds, b.restsDeeds, b.stop = deeds, nil, b.end
	if observed != nil {
		b.stop = observed.id - 1
	}
}

// think gives some units their turns. Each settles at once, on the step before, which saves fetching him twice.
func (s *scratch) think(units []*Unit, observedToo bool) (deeds []deed, stoppedAt *Unit) {
	first := len(s.deeds)
	for i := -fetchStages; i < 0; i++ {
		fetchUnits(units, i)
	}
	for i, u := range units {
		fetchUnits(units, i)
		u.scratch = s
		switch {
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
