package dressing

import (
	"math"
	"slices"

	"github.com/gatherer/gatherer/game/level"
	"github.com/gatherer/gatherer/ui/internal/kit/geom"
)

// A painted lake or wall comes in pieces, and must look like one. So a piece shows only those of
// its edges that no other piece lies against, and depth is measured from those.

// pieces returns the painted features of a kind in or near a region.
func (d *Dressing) pieces(kind Kind, region geom.Rect) []*Feature {
	return slices.DeleteFunc(d.Features.In(region), func(f *Feature) bool {
		return f.Kind != kind || !f.Painted() || !f.Bounds.Overlaps(region)
	})
}

func covered(pieces []*Feature, at geom.Vec) bool {
	return slices.ContainsFunc(pieces, func(f *Feature) bool { return f.Bounds.Grow(hair).Has(at) && geom.Depth(f.Outline, at) >= 0 })
}

// hair is how near, in metres, two pieces must be to count as touching.
const hair = 0.01

// findBorder walks round a piece, and keeps the stretches that have open ground beside them.
func (f *Feature) findBorder() {
	const stepsPerMetre = 4
	f.border = [][2]geom.Vec{}
	for a, b := range geom.Edges(f.Outline) {
		outwards := b.Sub(a).Unit().Perp().Scale(-math.Copysign(hair, geom.Area(f.Outline)))
		others := f.paintedIn.pieces(f.Kind, geom.Bounds(a, b).Grow(hair))
		others = slices.DeleteFunc(others, func(other *Feature) bool { return other == f })
		steps, open := math.Ceil(a.Dist(b)*stepsPerMetre), false
		for i := 0.0; i < steps; i++ {
			from, to := a.Lerp(b, i/steps), a.Lerp(b, (i+1)/steps)
			wasOpen := open
			open = !covered(others, from.Lerp(to, 0.5).Add(outwards))
			if open && wasOpen {
				f.border[len(f.border)-1][1] = to
			} else if open {
				f.border = append(f.border, [2]geom.Vec{from, to})
			}
		}
	}
}

// paintedDepth returns how far a point is inside what some pieces make together, up to a limit either way.
func paintedDepth(pieces []*Feature, at geom.Vec, limit float64) float64 {
	distance := limit
	for _, f := range pieces {
		if !f.Bounds.Grow(distance).Has(at) {
			continue
		}
		for a, b := range f.Border() {
			distance = min(distance, geom.SegmentDistance(at, a, b))
		}
	}
	if covered(pieces, at) {
		return distance
	}
	return -distance
}

// findBoulders lets a small painted obstacle that touches no other look as an object of its shape would.
func (d *Dressing) findBoulders() {
	for _, f := range d.pieces(Crag, d.Map) {
		if kindOf(level.Area{Outline: f.Outline}) == Boulder && len(d.pieces(Crag, f.Bounds.Grow(hair))) == 1 {
			f.Kind, f.paintedIn = Boulder, nil
		}
	}
}
