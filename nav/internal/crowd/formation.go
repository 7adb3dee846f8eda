package crowd

import (
	"cmp"
	"iter"
	"math"
	"slices"

	"github.com/gatherer/gatherer/nav/internal/plane"
)

// Formation is described in nav.
type Formation struct {
	id      int64
	leader  int64
	slots   []Vec   // in metres, from front to back
	members []int64 // by slot; none where it is free
	heading Vec     // which follows the leader's facing
	trail   []Vec   // where the leader has been, the latest last
	sorted  float64 // when members last changed slots, on the crowd's clock
	crowd   *Crowd  // nil once it is removed
}

const (
	mostSlots    = 1000
	slotRange    = 0.1 // metres from his slot within which a member is in it
	trailSpacing = 0.5
	sortInterval = 0.25 // seconds
)

// NewFormation is described in nav.
func (c *Crowd) NewFormation(leader *Agent, slots []Vec) *Formation {
	f := &Formation{id: c.formations.added, heading: Vec{X: 1, Y: 0}}
	c.formations.added++
	if leader == nil || leader.Removed() || leader.crowd() != c {
		return f
	}
	for _, slot := range slots {
		if slot.Finite() && len(f.slots) < mostSlots {
			f.slots = append(f.slots, leader.ground.inMetres(plane.IntoWorld(slot)))
		}
	}
	slices.SortStableFunc(f.slots, func(a, b Vec) int { return cmp.Compare(b.X, a.X) })
	f.crowd, f.leader, f.heading = c, leader.id, leader.Facing()
	f.members = slices.Repeat([]int64{none}, len(f.slots))
	c.addFormation(f)
	return f
}

func (c *Crowd) addFormation(f *Formation) {
	if c.ledBy == nil {
		c.ledBy = map[int64][]*Formation{}
	}
	c.formations.all, c.ledBy[f.leader] = append(c.formations.all, f), append(c.ledBy[f.leader], f)
}

// Leads is described in nav.
func (a *Agent) Leads() *Formation {
	if a.Removed() || len(a.crowd().ledBy[a.id]) == 0 {
		return nil
	}
	return a.crowd().ledBy[a.id][0]
}

// Join is described in nav.
func (f *Formation) Join(a *Agent) bool {
	if f.crowd == nil || a == nil || a.Removed() || a.crowd() != f.crowd || a.id == f.leader {
		return false
	}
	leader, best, least := f.Leader(), none, math.Inf(1)
	for i := 0; i < len(f.slots) && leader != nil; i++ {
		switch member := f.member(i); {
		case member == a:
			return true
		case member == nil && a.position.Dist(f.slot(leader, i)) < least:
			best, least = i, a.position.Dist(f.slot(leader, i))
		}
	}
	if best == none {
		return false
	}
	a.begin(keepSlot, f.id)
	a.startTrip()
	a.goal, a.within, a.request = f.slot(leader, best), slotRange, requestPath
	f.members[best], f.sorted = a.id, 0
	return true
}

// Leader is described in nav.
func (f *Formation) Leader() *Agent {
	if f.crowd == nil {
		return nil
	}
	return f.crowd.Agent(int(f.leader))
}

// Members is described in nav.
func (f *Formation) Members() iter.Seq2[*Agent, Vec] {
	return func(yield func(*Agent, Vec) bool) {
		for i := range f.slots {
			leader := f.Leader()
			if leader == nil {
				return
			}
			if a := f.member(i); a != nil && !yield(a, leader.inUnits(f.slot(leader, i))) {
				return
			}
		}
	}
}

// Remove is described in nav.
func (f *Formation) Remove() {
	if f.crowd == nil {
		return
	}
	for i := range f.slots {
		if a := f.member(i); a != nil {
			a.Stop()
		}
	}
	if leader := f.Leader(); leader != nil {
		leader.holdBack(0)
		leader.setLeading(false)
	}
	c := f.crowd
	c.formations.remove(f)
	if c.ledBy[f.leader] = slices.DeleteFunc(c.ledBy[f.leader], func(other *Formation) bool { return other == f }); len(c.ledBy[f.leader]) == 0 {
		delete(c.ledBy, f.leader)
	}
	f.crowd = nil
}

// Index is described in nav.
func (f *Formation) Index() int { return int(f.id) }

// Formation is described in nav.
func (c *Crowd) Formation(index int) *Formation { return c.formations.find(index) }

// Formations is described in nav.
func (c *Crowd) Formations() iter.Seq[*Formation] { return c.formations.each() }

// Formation is described in nav.
func (a *Agent) Formation() *Formation {
	if a.kind != keepSlot {
		return nil
	}
	return a.crowd().Formation(int(a.whose))
}

// member returns who has a slot, and frees it if he has had another order.
func (f *Formation) member(slot int) *Agent {
	a := f.crowd.Agent(int(f.members[slot]))
	if a == nil || a.kind != keepSlot || a.whose != f.id {
		f.members[slot] = none
		return nil
	}
	return a
}

func (f *Formation) offset(slot int) Vec {
	return f.heading.Scale(f.slots[slot].X).Add(f.heading.Perp().Scale(f.slots[slot].Y))
}

func (f *Formation) slot(leader *Agent, i int) Vec {
	return plane.IntoWorld(leader.groundPosition().Add(f.offset(i)))
}
