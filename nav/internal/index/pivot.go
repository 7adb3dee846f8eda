package index

import (
	"cmp"
	"math"
	"slices"

	"github.com/gatherer/gatherer/nav/internal/exact"
	"github.com/gatherer/gatherer/nav/internal/mesh"
)

// pivot is a corner that juts, and so one at which a shortest path may bend.
type pivot struct {
	at   Vec
	out  Vec     // the direction midway between its walls, away from the obstacle
	taut float32 // the least by which the bearings of two legs differ if a path is taut here
	edge int32   // the wall that starts here
}

const (
	halfTurn = 2 // as a difference of bearings
	// tautSlack keeps the paths that rounding cannot tell from the shortest.
	tautSlack = 1.0 / 256
)

func newPivot(m *mesh.Mesh, e int32) pivot {
	c := m.Corner(m.Edge(e).Corner)
	back, on := c.Back.Unit(), c.On.Unit()
	out := on.Perp().Sub(back.Perp()).Sub(on).Sub(back).Unit() // one half vanishes at a flat corner, and the other at a sharp one
	p := pivot{at: m.Edge(e).From, out: out, taut: halfTurn - tautSlack, edge: e}
	if back.Dist(on) < 4*tautSlack { // a leg along a thin wall may be on either side of it
		p.taut = -2 * halfTurn
	}
	return p
}

// bearing grows with the angle from out to a direction, from -2 to 2.
func (p *pivot) bearing(dir Vec) float32 {
	ahead, aside := p.out.Dot(dir), p.out.Cross(dir)
	return float32(math.Copysign(1-ahead/(math.Abs(ahead)+math.Abs(aside)), aside))
}

// isTaut reports whether a path whose legs have two bearings wraps round the obstacle.
func (p *pivot) isTaut(a, b float32) bool { return a-b >= p.taut || b-a >= p.taut }

// spread is the least and the greatest bearing of some legs.
type spread struct{ least, most float32 }

func (s *spread) add(bearing float32) { s.least, s.most = min(s.least, bearing), max(s.most, bearing) }

// goesOn reports whether a path that has a leg at a bearing may be taut with one of some others.
func (p *pivot) goesOn(bearing float32, s spread) bool {
	return p.isTaut(bearing, s.least) || p.isTaut(bearing, s.most)
}

// byBearing orders two legs, given what decides a tie.
func byBearing(a, b float32, tie int32) int {
	switch {
	case a < b:
		return -1
	case a > b:
		return 1
	}
	return int(tie)
}

// pivotsOf returns the pivots in order of position, which does not depend on how the mesh is cut up.
// They go strip by strip, so that those near each other are near in memory.
func pivotsOf(m *mesh.Mesh) (pivots []pivot) {
	for e, edge := range m.AllEdges() {
		if edge.Twin == none && edge.Corner != none {
			pivots = append(pivots, newPivot(m, e))
		}
	}
	const strips = 32
	strip := func(p pivot) int {
		return int(strips * (p.at.Y - m.Bounds().Min.Y) / (m.Bounds().Max.Y - m.Bounds().Min.Y))
	}
	slices.SortFunc(pivots, func(a, b pivot) int {
		return cmp.Or(strip(a)-strip(b), exact.Compare(exact.Point(a.at), exact.Point(b.at)))
	})
	return pivots
}
