package game

import (
	"cmp"
	"slices"

	"github.com/gatherer/gatherer/nav"
)

// triggerTurns is the ticks in which each circle is checked, and each asker looks for candidates, once.
const triggerTurns = 12

// triggers notices enemies in the units' trigger volumes.
//
// All volumes have one radius, so two enemies enter each other's at once, and only
// one of them need look: the one with the higher id, which spares the many
// footmen. resolv finds him candidates. Our own arithmetic then decides, at every
// tick, because resolv's circles meet only at their outlines.
type triggers struct {
	// volumes is nil among many units, where keeping so many circles would take a tenth of
	// the tick. The crowd has sorted everyone anyway, and gives the same candidates.
	volumes    *volumes
	askers     []asker
	runInATurn float64   // metres, on the quickest ground
	contacts   []contact // sorted
	previous   []contact
	near       []*nav.Agent // scratch
}

type asker struct {
	*Unit
	candidates []candidate // the enemies that could come near before its next turn
}

type candidate struct {
	*Unit
	agent   *nav.Agent // to find where he is without touching the rest of him
	soonest int64      // the tick before which he cannot be inside
}

// contact is an enemy inside a unit's volume, by their ids.
type contact struct {
	Unit  int32 `json:"unit"`
	Enemy int32 `json:"enemy"`
}

func compareContacts(a, b contact) int {
	return cmp.Or(cmp.Compare(a.Unit, b.Unit), cmp.Compare(a.Enemy, b.Enemy))
}

func (t *triggers) init(w *World) {
	cheapest := 1.0
	for _, area := range w.mesh.Terrain().Areas {
		cheapest = min(cheapest, area.Cost)
	}
	t.runInATurn = min(fastestRun*triggerTurns*TickSeconds/cheapest, w.level.Size.Len())
	w.jumped = true
	for _, u := range w.units {
		if slices.Contains(w.hostile[u.kind][:u.kind+1], true) {
			t.askers = append(t.askers, asker{Unit: u})
		}
	}
	if len(w.units) <= mostVolumes && len(t.askers) > 0 {
		t.volumes = newVolumes(w)
	}
}

func (t *triggers) update(w *World) {
	t.previous, t.contacts = t.contacts, t.previous[:0]
	if w.jumped { // so nobody may wait for his turn
		w.jumped = len(w.level.Links) > 0 // which may be quicker than any run
		t.findCandidates(w, w.units, t.askers)
	} else {
		turn := int(w.state.Tick % triggerTurns)
		t.findCandidates(w, shareOf(w.units, turn, triggerTurns), shareOf(t.askers, turn, triggerTurns))
	}
	for _, a := range t.askers {
		for i := range a.candidates {
			c := &a.candidates[i]
			if w.state.Tick < c.soonest {
				continue
			}
			distance := c.agent.Position().Dist(a.Position())
			c.soonest = w.state.Tick + t.ticksToClose(distance)
			if distance <= DetectionRadius && a.Active() && c.Active() {
				one, other := int32(a.id), int32(c.id)
				t.contacts = append(t.contacts, contact{one, other}, contact{other, one})
			}
		}
	}
	slices.SortFunc(t.contacts, compareContacts)
	announce(w, t.previous, t.contacts, EnemyExited)
	announce(w, t.contacts, t.previous, EnemyEntered)
	for _, c := range t.contacts {
		w.Unit(int(c.Unit)).alarm(w.Unit(int(c.Enemy)))
	}
}

// ticksToClose returns the ticks that two units so far apart need at least, to enter each other's volumes.
func (t *triggers) ticksToClose(distance float64) int64 {
	return int64((distance - DetectionRadius) * triggerTurns / (2 * t.runInATurn))
}

func shareOf[T any](all []T, share, shares int) []T {
	return all[len(all)*share/shares : len(all)*(share+1)/shares]
}

func (t *triggers) findCandidates(w *World, units []*Unit, askers []asker) {
	if t.volumes != nil {
		t.volumes.follow(units)
	}
	closing := 2 * t.runInATurn
	for i := range askers {
		a := &askers[i]
		at := a.Position()
		if t.volumes != nil {
			t.near = t.volumes.touching(t.near[:0], at, closing+t.runInATurn) // a circle may be a turn behind
		} else {
			t.near = w.crowd.Near(t.near[:0], at, DetectionRadius+closing)
		}
		a.candidates = a.candidates[:0]
		for _, agent := range t.near {
			other, distance := w.units[agent.Index()], agent.Position().Dist(at)
			if distance <= DetectionRadius+closing && other.id < a.id && w.Hostile(a.kind, other.kind) {
				a.candidates = append(a.candidates, candidate{other, agent, w.state.Tick + t.ticksToClose(distance)})
			}
		}
	}
}

// announce emits an event for each of these contacts that is not among the others.
func announce(w *World, these, others []contact, kind EventKind) {
	for _, c := range these {
		for len(others) > 0 && compareContacts(others[0], c) < 0 {
			others = others[1:]
		}
		if len(others) > 0 && others[0] == c {
			continue
		}
		u, enemy := w.Unit(int(c.Unit)), w.Unit(int(c.Enemy))
		u.Wake()
		if meetsPrey := u.kind == Beast && enemy.kind != Beast; !meetsPrey { // which is the prey's event
			w.emit(Event{Kind: kind, Unit: u.id, Other: enemy.id, At: enemy.Position()})
		}
	}
}
