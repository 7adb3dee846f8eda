package nav

import (
	"math/rand/v2"
	"slices"

	"github.com/gatherer/gatherer/nav/internal/exact"
)

// RandomNear returns a place within a distance of a point, as the crow flies, that can be reached from
// there without entering ground whose cost is infinite. All such places are equally likely. A point that is
// off the mesh counts as the nearest one on it, and if that is too far off there is no such place.
func (m *Mesh) RandomNear(chance *rand.Rand, from Vec, distance float64) (Vec, bool) {
	return m.priced(nil).randomNear(chance, from, distance)
}

func (m *Mesh) randomNear(chance *rand.Rand, from Vec, distance float64) (Vec, bool) {
	const tries = 64
	start, ok := m.Nearest(from)
	if !ok || !(start.Dist(from) <= distance) {
		return Vec{}, false
	}
	island := m.islandAt(start)
	serves := func(p Vec) bool {
		at, ok := m.locate(p)
		return ok && p.Dist(from) <= distance && m.isReached(island, at.polygon)
	}
	box := around(from, min(distance, 4*MaxCoordinate)).within(m.bounds)
	for range tries {
		if p := randomIn(box, chance); serves(p) {
			return p, true
		}
	}
	// Little of the box can be reached, so pick among the polygons that can.
	polygons := slices.Sorted(m.polygonIndex.InBox(exact.Point(box.Min), exact.Point(box.Max)))
	polygons = slices.DeleteFunc(slices.Compact(polygons), func(p int32) bool { return !m.isReached(island, p) })
	boxes, sums, sum := make([]Rect, len(polygons)), make([]float64, len(polygons)), 0.0
	for i, p := range polygons {
		boxes[i] = boxRound(m.outline(nil, p)).within(box)
		size := boxes[i].Max.Sub(boxes[i].Min)
		sum += float64(max(size.X, 0) * max(size.Y, 0))
		sums[i] = sum
	}
	for try := 0; try < tries*tries && sum > 0; try++ {
		i, _ := slices.BinarySearch(sums, chance.Float64()*sum)
		if p := snap(randomIn(boxes[i], chance)); m.holds(polygons[i], p) && serves(p) {
			return p, true
		}
	}
	return start, true
}

func randomIn(r Rect, chance *rand.Rand) Vec {
	size := r.Max.Sub(r.Min)
	return r.Min.Add(Vec{float64(size.X * chance.Float64()), float64(size.Y * chance.Float64())})
}
