package game

import (
	"slices"
	"sync"
	"sync/atomic"

	"github.com/gatherer/gatherer/internal/cores"
	"github.com/gatherer/gatherer/nav"
)

// All units think about the world as the tick began, side by side if there are many. Each changes
// only himself. What he does to anything that they share is noted as a deed, and carried out
// when all have thought. So the number of cores changes nothing.

const (
	batchSize     = 128 // units
	smallestShare = 256 // thoughts that are worth a core
	workersEach   = 3   // for a core, so that it has work while some wait for a board
)

// thinking is the state of that work.
type thinking struct {
	pool     cores.Pool
	job      func(worker, batch int) // ready made, so that a tick allocates nothing
	batches  []batch
	scratch  []*scratch // for each core. The world itself uses the first
	blows    []deed
	underWay bool

	inTurns bool         // minds with claims think side by side too, and wait for their turn at the board
	ended   atomic.Int64 // batches, at least
}

// batch is a run of units, and their deeds.
type batch struct {
	first, next, end int // places in World.units
	deeds            []deed
	searches         int // by cost, in this tick
	running          sync.WaitGroup
}

func (t *thinking) init(w *World) {
	t.job = func(worker, batch int) {
		t.scratch[worker].batch = batch
		t.batches[batch].think(w, t.scratch[worker], false)
		t.batches[batch].running.Done()
	}
	for first := 0; first < len(w.units); first += batchSize {
		t.batches = append(t.batches, batch{first: first, next: first, end: min(first+batchSize, len(w.units))})
	}
}

// hire makes scratch ready for so many cores.
func (t *thinking) hire(workers int) {
	for len(t.scratch) < workers {
		s := &scratch{}
		s.await = func() { t.await(s.batch) }
		t.scratch = append(t.scratch, s)
	}
}

// await blocks until the batches before one have ended.
func (t *thinking) await(batch int) {
	for i := t.ended.Load(); i < int64(batch); i++ {
		t.batches[i].running.Wait()
		t.ended.CompareAndSwap(i, i+1)
	}
}

func (t *thinking) think(w *World) {
	t.underWay = true
	w.beasts.sort(w)
	if workers := cores.Workers(len(w.units) * w.Think() / TicksPerSecond / smallestShare); workers > 1 {
		t.share(w, workers)
	}
	for i := range t.batches {
		t.batches[i].think(w, t.scratch[0], true)
	}
	t.underWay = false
	for _, s := range t.scratch {
		w.state.LongestStall = max(w.state.LongestStall, s.longestStall)
		s.longestStall = 0
	}
}

// share has the batches think side by side.
func (t *thinking) share(w *World, workers int) {
	isObserved := func(u *Unit) bool { return u.mind.Observed() }
	t.inTurns = w.boardUse.onlyClaims() && !slices.ContainsFunc(w.turns.due(t.scratch[0], w.units, 0, len(w.units)), isObserved)
	if t.inTurns {
		workers *= workersEach
	}
	t.hire(workers)
	t.scratch[0].agentsNear(w, nav.Vec{}, 0) // the first to ask may have to sort the crowd
	t.ended.Store(0)
	for i := range t.batches {
		t.batches[i].running.Add(1)
	}
	t.pool.Run(workers, len(t.batches), t.job)
}

// think gives the rest of the batch their turns. An observer expects the game's own goroutine, and so do minds
// that use a board, unless they think in turns. Any other stops at such a mind, and leaves the rest to that one.
func (b *batch) think(w *World, s *scratch, isOwnGoroutine bool) {
	units := w.turns.due(s, w.units, b.next, b.end)
	b.next, s.deeds, s.searches = b.end, b.deeds, b.searches
	for _, u := range units {
		if w.turns.holdsBack(w, u) {
			u.Wake() // which, unlike a turn that has been missed, is saved
			continue
		}
		if !isOwnGoroutine && !w.thinking.inTurns && (u.mind.Brain().UsesBoard() || u.mind.Observed()) {
			b.next = u.id - 1
			break
		}
		u.scratch = s
		u.takeTurn()
	}
	b.deeds, b.searches = s.deeds, s.searches
}

// carryOut does the deeds. Blows land last, so one who is knocked out has still done all that he decided on.
func (t *thinking) carryOut(w *World) {
	for i := range t.batches {
		b := &t.batches[i]
		w.rules.order(w, b.deeds)
		for _, d := range b.deeds {
			if d.victim != nil {
				t.blows = append(t.blows, d)
			} else {
				d.do(d)
			}
		}
		b.next, b.deeds, b.searches = b.first, b.deeds[:0], 0
	}
	for _, d := range t.blows {
		d.do(d)
	}
	t.blows = t.blows[:0]
}
