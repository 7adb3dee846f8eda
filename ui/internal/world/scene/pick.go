package scene

import (
	"math"
	"slices"

	"github.com/gatherer/gatherer/game"
	"github.com/gatherer/gatherer/ui/internal/kit/geom"
	"github.com/gatherer/gatherer/ui/internal/world/dressing"
)

const fingerRadius = 20 // points

// UnitAt returns the unit that is drawn at a point of the screen, or nil.
func (s *Scene) UnitAt(point geom.Vec) (found *game.Unit) {
	at, nearest := s.camera.ToWorld(point), math.Inf(1)
	for _, u := range s.seen {
		reach := max(3*u.Radius(), fingerRadius/s.camera.Zoom())
		if d := s.Where(u).Sub(geom.V(0, chestHeight)).Dist(at); d < min(reach, nearest) {
			found, nearest = u, d
		}
	}
	return found
}

// PlaceAt returns the place that a point of the screen stands for: the foot of
// the tree or the bonfire that is drawn there, or else the ground.
func (s *Scene) PlaceAt(point geom.Vec) geom.Vec {
	at := s.camera.ToWorld(point)
	place, nearest := at, 1.0
	try := func(foot geom.Vec, height float64) {
		if d := geom.SegmentDistance(at, foot.Sub(geom.V(0, 0.5)), foot.Sub(geom.V(0, height))); d < nearest {
			place, nearest = foot, d
		}
	}
	for _, source := range s.world.Sources() {
		if source.Tree() != nil && !source.Depleted() {
			try(source.Position(), 2.2)
		}
	}
	for _, fire := range s.world.Bonfires() {
		try(fire.At, 0.9)
	}
	return place
}

// FenceAt returns the index of the player's fence that is drawn at a point of the screen.
func (s *Scene) FenceAt(point geom.Vec) (index int, found bool) {
	at, nearest := s.camera.ToWorld(point).Add(geom.V(0, 0.25)), max(0.5, 0.7*fingerRadius/s.camera.Zoom())
	for i, fence := range s.world.Fences() {
		if d := geom.SegmentDistance(at, fence.From, fence.To); d < nearest {
			index, found, nearest = i, true, d
		}
	}
	return index, found
}

// InWoods reports whether a place is off the map or in a forest, where a fence would be neither seen nor of use.
func (s *Scene) InWoods(at geom.Vec) bool {
	const edge = 0.3 // a fence may reach this far in, to close a gap
	return !s.dressing.Map.Grow(edge).Has(at) || slices.ContainsFunc(s.dressing.Features.In(geom.Around(at, 1, 1)), func(f *dressing.Feature) bool {
		return f.Kind == dressing.Forest && geom.Depth(f.Outline, at) > edge
	})
}
