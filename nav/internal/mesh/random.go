package mesh

import (
	"math/rand/v2"
	"slices"

	"github.com/gatherer/gatherer/nav/internal/exact"
	"github.com/gatherer/gatherer/nav/internal/plane"
)

// RandomNear is described in nav.
func (m *Mesh) RandomNear(chance *rand.Rand, from Vec, distance float64) (Vec, bool) {
	return m.Priced(nil).RandomNear(chance, from, distance)
}

// RandomNear is for a mesh from which what is barred has been taken.
func (m *Priced) RandomNear(chance *rand.Rand, from Vec, distance float64) (Vec, bool) {
	const tries = 64
	start, ok := m.Nearest(from)
	if !ok || !(start.Dist(from) <= distance) {
		return Vec{}, false
	}
	island := m.IslandAt(start)
	serves := func(p Vec) bool {
		at, ok := m.Locate(p)
		return ok && p.Dist(from) <= distance && m.IsReached(island, at.Polygon)
	}
	box := plane.Around(from, min(distance, 4*plane.MaxCoordinate)).Within(m.bounds)
	for range tries {
		if p := randomIn(box, chance); serves(p) {
			return p, true
		}
	}
	// Little of the box can be reached, so pick among the polygons that can.
	polygons := slices.Sorted(m.polygonIndex.InBox(exact.Point(box.Min), exact.Point(box.Max)))
	polygons = slices.DeleteFunc(slices.Compact(polygons), func(p int32) bool { return !m.IsReached(island, p) })
	boxes, sums, sum := make([]Rect, len(polygons)), make([]float64, len(polygons)), 0.0
	for i, p := range polygons {
		boxes[i] = plane.BoxRound(m.outline(nil, p)).Within(box)
		size := boxes[i].Max.Sub(boxes[i].Min)
		sum += float64(max(size.X, 0) * max(size.Y, 0))
		sums[i] = sum
	}
	for try := 0; try < tries*tries && sum > 0; try++ {
		i, _ := slices.BinarySearch(sums, chance.Float64()*sum)
		if p := plane.Snap(randomIn(boxes[i], chance)); m.holds(polygons[i], p) && serves(p) {
			return p, true
		}
	}
	return start, true
}

func randomIn(r Rect, chance *rand.Rand) Vec {
	size := r.Max.Sub(r.Min)
	return r.Min.Add(Vec{X: float64(size.X * chance.Float64()), Y: float64(size.Y * chance.Float64())})
}
