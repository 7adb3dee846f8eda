package mesh

import "math"

// Guide is what the pruned search knows in advance of a mesh as it was built.
type Guide struct {
	Pockets
	Landmarks   []Distances // by corner; nil where they would not pay
	Island      int32       // the one that they are on
	ShortSearch int         // polygons: a search that ends within these is not worth a look round the goal
}

// Distances are the lengths of the ways to a point from each of some landmarks: corners at the far ends of the map.
type Distances [12]float64

// Apart returns the least that the way between two points can be, by the triangle inequality (Goldberg and Harrelson, 2005).
func (d *Distances) Apart(e *Distances) float64 {
	var most uint64 // numbers that are not negative are in the order of their bits, which compare without a branch
	for i := range d {
		most = max(most, math.Float64bits(d[i]-e[i])<<1>>1)
	}
	return math.Float64frombits(most)
}

// Guide returns what a survey of the mesh found, which is made only once, or nil if the mesh has been changed since it was built.
func (m *Mesh) Guide(survey func(*Mesh) *Guide) *Guide {
	if m.built != m {
		return nil
	}
	m.memo.guideOnce.Do(func() { m.memo.guide = survey(m) })
	return m.memo.guide
}
