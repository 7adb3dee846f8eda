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
	// triggerSlack is how far a footman may stray from his circle before it is
	// moved. Moving a shape is resolv's dearest step; queries are widened to match.
	triggerSlack = 4.0
	// Each circle is checked, and each enemy asks resolv, once in so many ticks.
	triggerTurns = 12
	turnSeconds  = triggerTurns * TickSeconds
)

// triggers notices enemies in the footmen's trigger volumes. resolv finds the
// suspects, asked from the few enemies. Our own arithmetic then decides, at every
// tick, because resolv's circles meet only at their outlines.
type triggers struct {
	space    *resolv.Space
	volumes  []volume  // by footman
	suspects [][]int32 // by enemy: the volumes that it could enter before its next turn
	jumped   bool      // someone has moved without walking, so nobody may wait for his turn
	contacts []contact // sorted
	previous []contact
}

type volume struct {
	circle *resolv.Circle
	centre nav.Vec
	agent  *nav.Agent // the footman, to find where he is without touching the rest of him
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
			circle := resolv.NewCircle(at.X, at.Y, DetectionRadius)
			circle.SetData(len(t.volumes))
			t.space.Add(circle)
			t.volumes = append(t.volumes, volume{circle, at, u.agent})
		}
	}
	t.suspects, t.jumped = make([][]int32, len(w.enemies)), true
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
	t.findSuspects(w)
	for e, enemy := range w.enemies {
		if !enemy.Active() {
			continue
		}
		for _, i := range t.suspects[e] {
			if t.volumes[i].agent.Position().Dist(enemy.Position()) <= DetectionRadius && w.units[i].Active() {
				t.contacts = append(t.contacts, contact{i + 1, int32(enemy.id)})
			}
		}
	}
	slices.SortFunc(t.contacts, compareContacts)
}

// findSuspects does this tick's share of the work with resolv.
func (t *triggers) findSuspects(w *World) {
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
	footmanRuns := float64(traits[Footman].run * turnSeconds)
	closing := footmanRuns + float64(traits[Beast].run*turnSeconds)
	margin := triggerSlack + footmanRuns + closing
	for e := first; e < len(w.enemies); e += every {
		at, suspects := w.enemies[e].Position(), t.suspects[e][:0]
		t.space.FilterCells(resolv.Bounds{
			Min: resolv.NewVector(at.X-margin, at.Y-margin),
			Max: resolv.NewVector(at.X+margin, at.Y+margin),
		}).ForEach(func(circle resolv.IShape) bool {
			if i := circle.Data().(int); t.volumes[i].agent.Position().Dist(at) <= DetectionRadius+closing {
				suspects = append(suspects, int32(i))
			}
			return true
		})
		t.suspects[e] = suspects
	}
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
