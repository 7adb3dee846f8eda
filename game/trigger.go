package game

import (
	"cmp"
	"math"
	"slices"
	"sync"

	"github.com/gatherer/gatherer/nav"
	"github.com/solarlune/resolv"
)

// resolvLock guards resolv, whose queries and shape ids use package variables
// and so race even between different worlds.
var resolvLock sync.Mutex

const (
	triggerCell = 12 // metres
	// triggerSlack is how far a unit may stray from its circle before that is
	// moved. Moving a shape is resolv's dearest step; queries are widened to match.
	triggerSlack = 4.0
	// Each circle is checked, and each asker asks resolv, once in so many ticks.
	triggerTurns = 12
)

// triggers notices enemies in the units' trigger volumes.
//
// All volumes have one radius, so two enemies enter each other's at once, and only
// one of them need look: the one with the higher id, which spares the many
// footmen. resolv finds him candidates. Our own arithmetic then decides, at every
// tick, because resolv's circles meet only at their outlines.
type triggers struct {
	space    *resolv.Space
	volumes  []volume // by unit
	askers   []asker
	jumped   bool      // someone has moved without walking, so nobody may wait for his turn
	contacts []contact // sorted
	previous []contact
}

type volume struct {
	circle *resolv.Circle
	centre nav.Vec
	agent  *nav.Agent // to find where the unit is without touching the rest of it
}

type asker struct {
	*Unit
	candidates []*Unit // the enemies that could come near before its next turn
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
	resolvLock.Lock()
	defer resolvLock.Unlock()
	size := w.setup.Level.Size
	t.space, t.jumped = resolv.NewSpace(int(math.Ceil(size.X))+1, int(math.Ceil(size.Y))+1, triggerCell, triggerCell), true
	for i, u := range w.units {
		at := u.Position()
		circle := resolv.NewCircle(at.X, at.Y, DetectionRadius)
		circle.SetData(i)
		t.space.Add(circle)
		t.volumes = append(t.volumes, volume{circle, at, u.agent})
		if slices.Contains(w.hostile[u.kind][:u.kind+1], true) {
			t.askers = append(t.askers, asker{Unit: u})
		}
	}
}

func (t *triggers) update(w *World) {
	t.previous, t.contacts = t.contacts, t.previous[:0]
	t.findCandidates(w)
	for _, a := range t.askers {
		for _, other := range a.candidates {
			if other.Position().Dist(a.Position()) <= DetectionRadius && a.Active() && other.Active() {
				t.touch(a.Unit, other)
				t.touch(other, a.Unit)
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

func (t *triggers) touch(u, enemy *Unit) {
	if u.kind == Footman || !u.world.state.OnlyFootmenSense {
		t.contacts = append(t.contacts, contact{int32(u.id), int32(enemy.id)})
	}
}

// findCandidates does this tick's share of the work with resolv.
func (t *triggers) findCandidates(w *World) {
	resolvLock.Lock()
	defer resolvLock.Unlock()
	first, every := int(w.state.Tick%triggerTurns), triggerTurns
	if t.jumped {
		first, every, t.jumped = 0, 1, false
	}
	for i := first; i < len(t.volumes); i += every {
		v := &t.volumes[i]
		if at := v.agent.Position(); at.Dist(v.centre) > triggerSlack {
			v.centre = at
			v.circle.SetPosition(at.X, at.Y)
		}
	}
	const runInATurn = fastestRun * triggerTurns * TickSeconds
	const closing = 2 * runInATurn
	const margin = triggerSlack + runInATurn + closing
	for i := first; i < len(t.askers); i += every {
		a := &t.askers[i]
		at := a.Position()
		a.candidates = a.candidates[:0]
		t.space.FilterCells(resolv.Bounds{
			Min: resolv.NewVector(at.X-margin, at.Y-margin),
			Max: resolv.NewVector(at.X+margin, at.Y+margin),
		}).ForEach(func(circle resolv.IShape) bool {
			index := circle.Data().(int)
			if t.volumes[index].agent.Position().Dist(at) > DetectionRadius+closing {
				return true
			}
			if other := w.units[index]; other.id < a.id && w.Hostile(a.kind, other.kind) {
				a.candidates = append(a.candidates, other)
			}
			return true
		})
	}
}

// announce emits an event for each of these contacts that is not among the others.
func announce(w *World, these, others []contact, kind EventKind) {
	for _, c := range these {
		u, enemy := w.Unit(int(c.Unit)), w.Unit(int(c.Enemy))
		_, both := slices.BinarySearchFunc(others, c, compareContacts)
		meetsPrey := u.kind == Beast && enemy.kind != Beast // which is the prey's event
		if !both && !meetsPrey {
			w.emit(Event{Kind: kind, Unit: u.id, Other: enemy.id, At: enemy.Position()})
		}
	}
}
