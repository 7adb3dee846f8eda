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
	triggerCell = 8 // metres
	// triggerSlack is how far a footman may stray from his circle before it is
	// moved. Moving a shape is resolv's dearest step; queries are widened to match.
	triggerSlack = 2.0
)

// triggers notices enemies in the footmen's trigger volumes. resolv finds the
// candidates, asked from the few enemies. Our own arithmetic then decides,
// because resolv's circles meet only at their outlines.
type triggers struct {
	space    *resolv.Space
	volumes  []*resolv.Circle // by footman
	agents   []*nav.Agent     // the footmen, to find where they are without touching the rest of them
	centres  []nav.Vec        // of the volumes
	contacts []contact        // sorted
	previous []contact
}

// contact is an enemy inside a footman's volume, by their ids.
type contact struct{ Footman, Enemy int32 }

func compareContacts(a, b contact) int {
	return cmp.Or(cmp.Compare(a.Footman, b.Footman), cmp.Compare(a.Enemy, b.Enemy))
}

func (t *triggers) init(w *World) {
	resolvLock.Lock()
	defer resolvLock.Unlock()
	size := w.setup.Level.Size
	t.space = resolv.NewSpace(int(math.Ceil(size.X))+1, int(math.Ceil(size.Y))+1, triggerCell, triggerCell)
	for _, u := range w.units {
		if u.kind == Footman {
			at := u.Position()
			volume := resolv.NewCircle(at.X, at.Y, DetectionRadius)
			volume.SetData(len(t.volumes))
			t.agents = append(t.agents, u.agent)
			t.space.Add(volume)
			t.volumes, t.centres = append(t.volumes, volume), append(t.centres, at)
		}
	}
}

func (t *triggers) update(w *World) {
	t.previous, t.contacts = t.contacts, t.previous[:0]
	if len(w.enemies) > 0 {
		t.findContacts(w)
	}
	t.announce(w, t.previous, t.contacts, EnemyExited)
	t.announce(w, t.contacts, t.previous, EnemyEntered)
	for i, c := range t.contacts {
		footman := w.Unit(int(c.Footman))
		if i == 0 || t.contacts[i-1].Footman != c.Footman {
			footman.threats = footman.threats[:0]
		}
		footman.threats = append(footman.threats, w.Unit(int(c.Enemy)).Position())
		footman.state.AlarmedUntil = w.state.Tick + 1 + ticksIn(AlarmSeconds)
	}
}

func (t *triggers) findContacts(w *World) {
	resolvLock.Lock()
	defer resolvLock.Unlock()
	for i, centre := range t.centres {
		at := t.agents[i].Position()
		if drift := at.Sub(centre); drift.Dot(drift) > triggerSlack*triggerSlack {
			t.centres[i] = at
			t.volumes[i].SetPosition(at.X, at.Y)
		}
	}
	for _, enemy := range w.enemies {
		if !enemy.Active() {
			continue
		}
		at := enemy.Position()
		t.space.FilterCells(resolv.Bounds{
			Min: resolv.NewVector(at.X-triggerSlack, at.Y-triggerSlack),
			Max: resolv.NewVector(at.X+triggerSlack, at.Y+triggerSlack),
		}).ForEach(func(volume resolv.IShape) bool {
			if i := volume.Data().(int); t.agents[i].Position().Dist(at) <= DetectionRadius && w.units[i].Active() {
				t.contacts = append(t.contacts, contact{int32(w.units[i].id), int32(enemy.id)})
			}
			return true
		})
	}
	slices.SortFunc(t.contacts, compareContacts)
}

// announce emits an event for each of these contacts that is not among the others.
func (t *triggers) announce(w *World, these, others []contact, kind EventKind) {
	for _, c := range these {
		if _, both := slices.BinarySearchFunc(others, c, compareContacts); !both {
			w.emit(Event{Kind: kind, Unit: int(c.Footman), Other: int(c.Enemy), At: w.Unit(int(c.Enemy)).Position()})
		}
	}
}

// Alarmed reports whether an enemy is in the footman's trigger volume, or was
// within the last [AlarmSeconds].
func (u *Unit) Alarmed() bool { return u.world.state.Tick < u.state.AlarmedUntil }

// EnemyInside reports whether an enemy is in the footman's trigger volume now.
func (u *Unit) EnemyInside() bool {
	return u.state.AlarmedUntil > u.world.state.Tick+ticksIn(AlarmSeconds)
}

// Threats returns where the enemies that alarm the footman are, or were last.
func (u *Unit) Threats() []nav.Vec {
	if !u.Alarmed() {
		return nil
	}
	return u.threats
}
