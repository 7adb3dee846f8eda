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
	space      *resolv.Space
	volumes    []volume // by unit
	askers     []asker
	runInATurn float64   // metres, on the quickest ground
	jumped     bool      // someone has moved without walking, so nobody may wait for his turn
	contacts   []contact // sorted
	previous   []contact
}

type volume struct {
	circle *resolv.Circle
	centre nav.Vec
	agent  *nav.Agent // to find where the unit is without touching the rest of it
}

type asker struct {
	*Unit
	candidates []candidate // the enemies that could come near before its next turn
}

type candidate struct {
	*Unit
	agent *nav.Agent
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
	cheapest := 1.0
	for _, area := range w.mesh.Terrain().Areas {
		cheapest = min(cheapest, area.Cost)
	}
	t.runInATurn = min(fastestRun*triggerTurns*TickSeconds/cheapest, size.Len())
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
	if t.jumped {
		t.jumped = false
		t.findCandidates(w, t.volumes, t.askers)
	}
	for _, a := range t.askers {
		at := a.Position()
		for _, other := range a.candidates {
			if other.agent.Position().Dist(at) <= DetectionRadius && a.Active() && other.Active() {
				t.touch(a.Unit, other.Unit)
				t.touch(other.Unit, a.Unit)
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

// lookAhead does a tick's share of the work with resolv. It reads only where units are, so they may think meanwhile.
func (t *triggers) lookAhead(w *World) {
	turn := int(w.state.Tick % triggerTurns)
	t.findCandidates(w, shareOf(t.volumes, turn, triggerTurns), shareOf(t.askers, turn, triggerTurns))
}

func shareOf[T any](all []T, share, shares int) []T {
	return all[len(all)*share/shares : len(all)*(share+1)/shares]
}

func (t *triggers) findCandidates(w *World, volumes []volume, askers []asker) {
	if len(t.askers) == 0 {
		return
	}
	resolvLock.Lock()
	defer resolvLock.Unlock()
	for i := range volumes {
		v := &volumes[i]
		if at := v.agent.Position(); at.Dist(v.centre) > triggerSlack {
			v.centre = at
			v.circle.SetPosition(at.X, at.Y)
		}
	}
	closing := 2 * t.runInATurn
	margin := triggerSlack + t.runInATurn + closing
	for i := range askers {
		a := &askers[i]
		at := a.Position()
		a.candidates = a.candidates[:0]
		t.space.FilterCells(resolv.Bounds{
			Min: resolv.NewVector(at.X-margin, at.Y-margin),
			Max: resolv.NewVector(at.X+margin, at.Y+margin),
		}).ForEach(func(circle resolv.IShape) bool {
			if centre := circle.Position(); at.Dist(nav.Vec(centre)) > DetectionRadius+margin {
				return true
			}
			index := circle.Data().(int)
			agent := t.volumes[index].agent
			if other := w.units[index]; agent.Position().Dist(at) <= DetectionRadius+closing && other.id < a.id && w.Hostile(a.kind, other.kind) {
				a.candidates = append(a.candidates, candidate{other, agent})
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
		if !both {
			u.Wake()
		}
		if !both && !meetsPrey {
			w.emit(Event{Kind: kind, Unit: u.id, Other: enemy.id, At: enemy.Position()})
		}
	}
}
