package nav

import "math"

// guide is what the pruned search knows in advance of a mesh as it was built.
type guide struct {
	pockets
	landmarks   []distances // by corner; nil where they would not pay
	island      int32       // the one that they are on
	shortSearch int         // polygons: a search that ends within these is not worth a look round the goal
}

// distances are the lengths of the ways to a point from each of some landmarks: corners at the far ends of the map.
type distances [12]float64

// apart returns the least that the way between two points can be, by the triangle inequality (Goldberg and Harrelson, 2005).
func (d *distances) apart(e *distances) float64 {
	var most uint64 // numbers that are not negative are in the order of their bits, which compare without a branch
	for i := range d {
		most = max(most, math.Float64bits(d[i]-e[i])<<1>>1)
	}
	return math.Float64frombits(most)
}

// guide returns what a survey of the mesh found, which is made only once, or nil if the mesh has been changed since it was built.
func (m *Mesh) guide(survey func(*Mesh) *guide) *guide {
	if m.built != m {
		return nil
	}
	m.memo.guideOnce.Do(func() { m.memo.guide = survey(m) })
	return m.memo.guide
}
