package search

import (
	"math"
	"slices"

	"github.com/gatherer/gatherer/nav/internal/mesh"
)

var unmeasured = mesh.Distances(slices.Repeat([]float64{math.Inf(1)}, len(mesh.Distances{})))

// GuideFor surveys a mesh when it is first asked to. One that has been changed has no guide.
func GuideFor(m *mesh.Mesh) *mesh.Guide {
	return m.Guide(func(m *mesh.Mesh) *mesh.Guide { return NewGuide(m, false) })
}

// NewGuide surveys a mesh. It places landmarks only where they pay, unless it is told to anyway.
func NewGuide(m *mesh.Mesh, anyway bool) *mesh.Guide {
	const fewCorners = 1000 // among which every search is short
	g := &mesh.Guide{Pockets: mesh.FindPockets(m)}
	if !anyway {
		g.ShortSearch = 24
	}
	if m.CornerCount() > fewCorners || anyway && m.CornerCount() > 0 {
		if s := newSurvey(m); anyway || s.winds() {
			g.Island, g.Landmarks = s.island, s.measure()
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

func newSurvey(m *mesh.Mesh) *survey {
	s := &survey{polyanya: &polyanya{mesh: m}, edges: make([]int32, m.CornerCount())}
	counts := make([]int, m.IslandCount())
	for e, edge := range m.AllEdges() {
		if edge.Corner != none {
			s.edges[edge.Corner] = e
			counts[m.IslandOf(edge.Polygon)]++
		}
	}
	s.island = int32(slices.Index(counts, slices.Max(counts)))
	least := math.Inf(1)
	for corner, e := range s.edges {
		if edge := m.Edge(e); m.IslandOf(edge.Polygon) == s.island && edge.From.X+edge.From.Y < least {
			s.first, least = int32(corner), edge.From.X+edge.From.Y
		}
	}
	return s
}

func (s *survey) placeOf(corner int32) Vec { return s.mesh.Edge(s.edges[corner]).From }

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
func (s *survey) measure() []mesh.Distances {
	const workPerPolygon = 16
	all, next := slices.Repeat([]mesh.Distances{unmeasured}, len(s.edges)), s.first
	middle := s.mesh.Bounds().Min.Lerp(s.mesh.Bounds().Max, 0.5)
	for i := range unmeasured {
		if !s.flood(s.edges[next], workPerPolygon*int(s.mesh.PolygonCount())) {
			return nil
		}
		furthest := 0.0
		for _, corner := range s.sighted {
			all[corner][i] = s.sightings[corner].length
			if far := slices.Min(all[corner][:]) * s.placeOf(corner).Sub(middle).Squared(); far > furthest {
				next, furthest = corner, far
			}
		}
	}
	return all
}
