package game

import (
	"github.com/gatherer/gatherer/internal/cores"
	"github.com/gatherer/gatherer/nav"
)

// All units think about the world as the tick began, side by side if there are many. Each changes
// only himself. What he does to anything that they share is noted as a deed, and carried out
// when all have thought. So the number of cores changes nothing.

const (
	batchSize     = 128 // units
	smallestShare = 256 // thoughts that are worth a core
)

// thinking is the state of that work.
type thinking struct {
	pool     cores.Pool
	job      func(worker, batch int) // ready made, so that a tick allocates nothing
	batches  []batch
	scratch  []*scratch // for each core. The world itself uses the first
	blows    []deed
	underWay bool
}

// batch is a run of units, and their deeds.
type batch struct {
	first, next, end int // places in World.units
	deeds            []deed
	searches         int // by cost, in this tick
}

func (t *thinking) init(w *World) {
	t.job = func(worker, batch int) { t.batches[batch].think(w, t.scratch[worker], false) }
	for first := 0; first < len(w.units); first += batchSize {
		t.batches = append(t.batches, batch{first: first, next: first, end: min(first+batchSize, len(w.units))})
	}
}

// hire makes scratch ready for so many cores.
func (t *thinking) hire(workers int) {
	for len(t.scratch) < workers {
		t.scratch = append(t.scratch, &scratch{})
	}
}

func (t *thinking) think(w *World) {
	t.underWay = true
	w.beasts.sort(w)
	if workers := cores.Workers(len(w.units) * w.Think() / TicksPerSecond / smallestShare); workers > 1 {
		t.hire(workers)
		t.scratch[0].agentsNear(w, nav.Vec{}, 0) // the first to ask may have to sort the crowd
		t.pool.Run(workers, len(t.batches), t.job)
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

// think gives the rest of the batch their turns. Minds that use a board take theirs in order of id, and an
// observer expects the game's own goroutine. So any other stops at such a mind, and leaves the rest to that one.
func (b *batch) think(w *World, s *scratch, isOwnGoroutine bool) {
	units := w.turns.due(s, w.units, b.next, b.end)
	b.next, s.deeds, s.searches = b.end, b.deeds, b.searches
	for _, u := range units {
		if w.turns.holdsBack(w, u) {
			u.Wake() // which, unlike a turn that has been missed, is saved
			continue
		}
		if !isOwnGoroutine && (u.mind.Brain().UsesBoard() || u.mind.Observed()) {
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
