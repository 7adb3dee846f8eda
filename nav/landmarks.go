package nav

import (
	"math"
	"slices"
)

var unmeasured = distances(slices.Repeat([]float64{math.Inf(1)}, len(distances{})))

// guideFor surveys a mesh when it is first asked to. One that has been changed has no guide.
func guideFor(m *Mesh) *guide { return m.guide(newGuide) }

func newGuide(m *Mesh) *guide {
	const fewCorners = 1000 // among which every search is short
	g := &guide{pockets: findPockets(m), shortSearch: 24}
	if m.corners.Len() > fewCorners {
		if s := newSurvey(m); s.winds() {
			g.island, g.landmarks = s.island, s.measure()
		}
	}
	return g
}

// survey places the landmarks on the island with the most corners.
type survey struct {
	*polyanya
	island int32
	edges  []int32 // for each corner, an edge that starts there
	first  int32   // the corner at the island's top left
}

func newSurvey(m *Mesh) *survey {
	s := &survey{polyanya: &polyanya{mesh: m}, edges: make([]int32, m.corners.Len())}
	counts := make([]int, len(m.islands))
	for e, edge := range m.allEdges() {
		if edge.corner != none {
			s.edges[edge.corner] = e
			counts[m.islandOf(edge.polygon)]++
		}
	}
	s.island = int32(slices.Index(counts, slices.Max(counts)))
	least := math.Inf(1)
	for corner, e := range s.edges {
		if edge := m.edges.At(e); m.islandOf(edge.polygon) == s.island && edge.from.X+edge.from.Y < least {
			s.first, least = int32(corner), edge.from.X+edge.from.Y
		}
	}
	return s
}

func (s *survey) placeOf(corner int32) Vec { return s.mesh.edges.At(s.edges[corner]).from }

// winds reports whether ways are much longer than straight lines. If not, those are as good a guide as landmarks.
func (s *survey) winds() bool {
	const (
		glance  = 2000 // polygons
		winding = 1.05
	)
	s.flood(s.edges[s.first], glance)
	var ways, lines float64
	for _, corner := range s.sighted {
		if length := s.sightings[corner].length; length < math.Inf(1) {
			ways, lines = ways+length, lines+s.placeOf(s.first).Dist(s.placeOf(corner))
		}
	}
	return ways > winding*lines
}

// measure puts each landmark as far as it can from those before it, and from the
// middle of the map, where one would tell little. It returns nil if that takes too long.
func (s *survey) measure() []distances {
	const workPerPolygon = 16
	all, next := slices.Repeat([]distances{unmeasured}, len(s.edges)), s.first
	middle := s.mesh.bounds.Min.Lerp(s.mesh.bounds.Max, 0.5)
	for i := range unmeasured {
		if !s.flood(s.edges[next], workPerPolygon*int(s.mesh.polygons.Len())) {
			return nil
		}
		furthest := 0.0
		for _, corner := range s.sighted {
			all[corner][i] = s.sightings[corner].length
			if far := slices.Min(all[corner][:]) * s.placeOf(corner).Sub(middle).squared(); far > furthest {
				next, furthest = corner, far
			}
		}
	}
	return all
}
