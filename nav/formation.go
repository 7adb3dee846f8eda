package nav

import (
	"iter"

	"github.com/gatherer/gatherer/nav/internal/crowd"
)

// Formation keeps some agents in slots round a leader. They hold those on open ground, fall into
// file where walls leave no room, and form up again beyond. Give orders to the leader alone.
type Formation crowd.Formation

func (f *Formation) inner() *crowd.Formation { return (*crowd.Formation)(f) }

// NewFormation returns a formation with no members yet. A slot's X is how far it lies ahead of the leader,
// as he is facing, and its Y how far to the side that [Vec.Perp] turns to. It takes the first 1,000 slots that
// are finite. The formation ends when its leader is removed, and at once if he is not of this crowd.
func (c *Crowd) NewFormation(leader *Agent, slots []Vec) *Formation {
	return (*Formation)(c.inner().NewFormation(leader.inner(), slots))
}

// Join makes an agent a member until he gets another order. Members share out the slots so that each has the
// least way to go. It reports false if no slot is free, or he is the leader or not of this crowd.
func (f *Formation) Join(a *Agent) bool { return f.inner().Join(a.inner()) }

// Leader returns the leader, or nil once the formation has ended.
func (f *Formation) Leader() *Agent { return (*Agent)(f.inner().Leader()) }

// Members yields the members from front to back, each with the place of his slot.
func (f *Formation) Members() iter.Seq2[*Agent, Vec] {
	return func(yield func(*Agent, Vec) bool) {
		for a, slot := range f.inner().Members() {
			if !yield((*Agent)(a), slot) {
				return
			}
		}
	}
}

// Remove ends the formation. Its members stop.
func (f *Formation) Remove() { f.inner().Remove() }

// Index returns how many formations the crowd made before this one. It never changes, and saves keep it.
func (f *Formation) Index() int { return f.inner().Index() }

// Formation returns the formation with a [Formation.Index], or nil.
func (c *Crowd) Formation(index int) *Formation { return (*Formation)(c.inner().Formation(index)) }

// Formations yields the formations, in the order of making. Some may be made or removed on the way.
func (c *Crowd) Formations() iter.Seq[*Formation] {
	return each(c.inner().Formations(), func(x *crowd.Formation) *Formation { return (*Formation)(x) })
}

// Formation returns the formation that the agent is a member of, or nil.
func (a *Agent) Formation() *Formation { return (*Formation)(a.inner().Formation()) }

// Leads returns the formation that the agent leads, the oldest if there are several, or nil.
func (a *Agent) Leads() *Formation { return (*Formation)(a.inner().Leads()) }
