package game

import "github.com/gatherer/gatherer/nav"

// workSlack lets a unit go on working when a neighbour nudges him a little out of reach.
const workSlack = 0.5

// MostSources is the most that [Unit.NearestSources] finds at once.
const MostSources = 16

// Carried returns the logs on the unit's back.
func (u *Unit) Carried() int { return int(u.state.Carried) }

// Full reports whether the unit can carry no more.
func (u *Unit) Full() bool { return u.state.Carried >= Capacity }

// NearestSources fills buf, up to its capacity, with the nearest sources within
// a distance that have wood, can be reached, and that keep accepts.
func (u *Unit) NearestSources(buf []*Source, within float64, keep func(*Source) bool) []*Source {
	sources, region := &u.world.sources, u.region()
	if buf = buf[:0]; sources.stocked[region] == 0 {
		return buf
	}
	var room [MostSources]found
	for _, f := range sources.grid.nearest(room[:0:min(cap(buf), MostSources)], u.Position(), within, func(id int) bool {
		source := sources.all[id-1]
		return source.region == region && keep(source)
	}) {
		buf = append(buf, sources.all[f.id-1])
	}
	return buf
}

// Target returns the source that the unit is after, or nil.
func (u *Unit) Target() *Source { return u.target }

// SetTarget makes the unit claim as much of a source as he has room for, and
// give up his last claim. The source may be nil.
func (u *Unit) SetTarget(source *Source) {
	if old := u.Target(); old != nil {
		old.claimed -= u.state.Claim
		old.claimants--
		u.world.sources.noteFree(old)
	}
	u.target, u.state.Target, u.state.Claim = source, 0, 0
	if source != nil {
		u.state.Target, u.state.Claim = source.id, Capacity-u.state.Carried
		source.claimed += u.state.Claim
		source.claimants++
	}
}

// InReach reports whether the edge of a round thing is in the unit's reach.
func (u *Unit) InReach(centre nav.Vec, radius float64) bool {
	return u.Position().Dist(centre) <= radius+Reach
}

// Gather takes a log from the target, or all that fits if it is a bundle. It
// reports false if there is none to take, no room, or he is too far away.
func (u *Unit) Gather() bool {
	source, w := u.Target(), u.world
	if source == nil || source.Depleted() || u.Full() || !u.InReach(source.state.At, source.Radius()+workSlack) {
		return false
	}
	logs, kind := int64(1), Chopped
	if source.tree == nil {
		logs, kind = min(source.state.Wood, int64(Capacity-u.state.Carried)), PickedUp
	}
	w.sources.setWood(source, source.state.Wood-logs)
	w.emit(Event{Kind: kind, Unit: u.id, Source: source.ID(), At: source.state.At, Amount: int(logs)})
	u.carry(int32(logs))
	u.SetTarget(source) // the claim shrinks with his room
	if source.tree != nil && source.Depleted() {
		w.fell(source, u)
	}
	return true
}

// DropWood leaves what the unit carries on the spot, as a bundle.
func (u *Unit) DropWood() {
	logs, w := u.state.Carried, u.world
	if logs == 0 {
		return
	}
	bundle := w.sources.freeBundle()
	bundle.state.At, bundle.region = u.Position(), u.region()
	w.sources.setWood(bundle, int64(logs))
	w.emit(Event{Kind: Dropped, Unit: u.id, Source: bundle.ID(), At: bundle.state.At, Amount: int(logs)})
	u.carry(-logs)
}

func (u *Unit) carry(more int32) {
	u.state.Carried += more
	u.world.emit(Event{Kind: CarriedChanged, Unit: u.id, At: u.Position(), Amount: u.Carried()})
}
