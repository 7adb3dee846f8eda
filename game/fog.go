package game

import (
	"cmp"
	"slices"

	"github.com/gatherer/gatherer/nav"
)

// In the arena a team knows what its members see, and what they last saw. All that a
// behaviour learns of other units and of wood goes through the methods in this file.

type knowledge struct {
	Units       []Sighting `json:"units"` // by id, from 1
	Trees       []int32    `json:"trees"` // their wood
	TheirWood   int64      `json:"their_wood"`
	RaidedUntil int64      `json:"raided_until"`
}

// Sighting is where a team last saw a unit.
type Sighting struct {
	At   nav.Vec `json:"at"`
	Tick int64   `json:"tick"` // 0 for never
}

// Sees reports whether a point is in sight of a member.
func (t *Team) Sees(p nav.Vec) bool {
	for _, u := range t.members {
		if away := u.Position().Sub(p); away.Dot(away) <= SightRadius*SightRadius && u.Active() {
			return true
		}
	}
	return false
}

// beginKnowing gives a team the map as it is at the start.
func (t *Team) beginKnowing() {
	t.known.Units = make([]Sighting, len(t.world.units))
	for _, tree := range t.world.sources.all {
		t.known.Trees = append(t.known.Trees, int32(tree.wood))
	}
}

// look notes what the members see at the start of a tick, and alarms those with an enemy near.
func (t *Team) look() {
	const treesEvery = TicksPerSecond / 4
	w := t.world
	var room [TeamSize]placed
	eyes := room[:0]
	for _, u := range t.members {
		if u.Active() {
			eyes = append(eyes, placed{u.Position(), u.id})
		}
	}
	for _, other := range w.units {
		if other.team != t && other.Active() {
			t.spot(other, eyes)
		}
	}
	t.listInView()
	if theirs := t.Rival().pile; t.Sees(theirs.at) {
		t.known.TheirWood = theirs.wood
	}
	for i := 0; i < len(t.known.Trees) && w.state.Tick%treesEvery == 0; i++ {
		if tree := w.sources.all[i]; int32(tree.wood) != t.known.Trees[i] && t.Sees(tree.at) {
			t.known.Trees[i] = int32(tree.wood)
		}
	}
}

// spot notes another unit if one of some members sees him, and alarms those whom he is near.
func (t *Team) spot(other *Unit, eyes []placed) {
	w, at := t.world, other.Position()
	for _, eye := range eyes {
		squared := eye.at.Sub(at).Squared()
		if squared > SightRadius*SightRadius {
			continue
		}
		t.known.Units[other.id-1] = Sighting{at, w.state.Tick}
		if u := w.Unit(eye.id); squared <= DetectionRadius*DetectionRadius && u.Hostile(other.AsOther()) {
			u.alarm(other)
		}
	}
}

func (t *Team) listInView() {
	t.inView = t.inView[:0]
	for _, other := range t.world.units {
		if t.captain.Knows(other.AsOther()) {
			t.inView = append(t.inView, placed{other.Position(), other.id})
		}
	}
}

// eachNear is [Unit.EachNear] for a member.
func (t *Team) eachNear(u *Unit, p nav.Vec, within float64, visit func(*Other)) {
	for _, seen := range t.inView {
		if seen.id != u.id && seen.at.Sub(p).Squared() <= within*within {
			visit(t.world.others[seen.id-1])
		}
	}
}

// LastSeen returns where the team last saw a unit that is not its own.
func (t *Team) LastSeen(other *Other) Sighting { return t.known.Units[other.ID()-1] }

// RivalsWood returns the logs on the other stockpile when it was last seen.
func (t *Team) RivalsWood() int { return int(t.known.TheirWood) }

// Knows reports whether another unit is in play, and not hidden by the arena's fog.
func (u *Unit) Knows(other *Other) bool {
	if other == nil || !other.Active() {
		return false
	}
	return u.team == nil || other.unit.team == u.team || u.team.LastSeen(other).Tick == u.world.state.Tick
}

// WoodIn returns the logs that the unit believes a source to hold. In the arena's
// fog a tree is as it was last seen, and a bundle is forgotten.
func (u *Unit) WoodIn(source *Source) int {
	switch {
	case source == nil:
		return 0
	case u.team == nil || u.team.Sees(source.at):
		return source.Wood()
	case source.tree != nil:
		return int(u.team.known.Trees[source.id-1])
	}
	return 0
}

// knownSources appends the sources with wood within a distance of a point: trees in order of id, and then bundles.
func (u *Unit) knownSources(things []placed, p nav.Vec, within float64) []placed {
	sources := &u.world.sources
	if u.team == nil {
		return sources.grid.within(things, p, within)
	}
	trees := 0
	for _, source := range sources.all {
		if away := source.at.Sub(p); away.Dot(away) <= within*within && u.WoodIn(source) > 0 {
			things = append(things, placed{source.at, source.ID()})
			if source.tree != nil {
				trees = len(things)
			}
		}
	}
	// A bundle's id depends on what was dropped out of sight.
	slices.SortFunc(things[trees:], func(a, b placed) int { return cmp.Or(cmp.Compare(a.at.X, b.at.X), cmp.Compare(a.at.Y, b.at.Y)) })
	return things
}

// nearestKnown is [grid.nearest] for a team's sources.
func (u *Unit) nearestKnown(best []found, within float64, keep func(id int) bool) []found {
	var room [4 * MostSources]placed
	for _, thing := range u.knownSources(room[:0], u.Position(), within) {
		if keep(thing.id) {
			best = insertFound(best, found{thing.id, thing.at.Dist(u.Position())})
		}
	}
	return best
}
