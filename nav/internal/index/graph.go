package index

import (
	"slices"

	"github.com/gatherer/gatherer/nav/internal/mesh"
	"github.com/gatherer/gatherer/nav/internal/plane"
)

// graphArc is a straight leg from one pivot to another, and a tangent to both.
type graphArc struct {
	length          float64
	to              int32
	leaves, arrives float32 // its bearing from each end
	leadsOn         bool    // a taut path can go on from where it arrives
}

// cornerGraph is the visibility graph.
type cornerGraph struct {
	pivots []pivot
	arcs   [][]graphArc // from each pivot, in order of bearing
}

// graph fails if there are too many arcs.
func (v *visibility) graph(m *mesh.Mesh, most int) (g cornerGraph, ok bool) {
	g = cornerGraph{v.pivots, make([][]graphArc, len(v.pivots))}
	var arcs []graphArc
	var seen []int32
	for i := range v.pivots {
		p := &v.pivots[i]
		arcs, seen = arcs[:0], seen[:0]
		for e := range m.Fan(p.edge) {
			list := v.lists[m.Edge(e).Polygon]
			seen = v.inSight(seen, v.views[list.first:list.end], p.at)
		}
		c := m.Corner(m.Edge(p.edge).Corner)
		for _, to := range seen {
			if leg := v.points[to].Sub(p.at); plane.Turn(leg, c.Back)*plane.Turn(leg, c.On) >= 0 {
				arcs = append(arcs, graphArc{length: leg.Len(), to: to, leaves: p.bearing(leg), arrives: v.pivots[to].bearing(leg.Scale(-1))})
			}
		}
		slices.SortFunc(arcs, func(a, b graphArc) int { return byBearing(a.leaves, b.leaves, a.to-b.to) })
		g.arcs[i] = slices.Clone(slices.Compact(arcs))
		if most -= len(g.arcs[i]); most < 0 {
			return g, false
		}
	}
	g.markDeadEnds()
	return g, true
}

func (g cornerGraph) markDeadEnds() {
	spreads := make([]spread, len(g.arcs))
	for p, arcs := range g.arcs {
		for _, a := range arcs {
			spreads[p].add(a.leaves)
		}
	}
	for _, arcs := range g.arcs {
		for i, a := range arcs {
			arcs[i].leadsOn = g.pivots[a.to].goesOn(a.arrives, spreads[a.to])
		}
	}
}
