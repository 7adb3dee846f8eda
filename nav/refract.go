package nav

import (
	"math"
	"slices"
)

// refract collects the way that the search found, lets its samples slide, and returns its cost.
// From here on, a node's cost is that of the one leg that leads to it.
func (s *weightedSearch) refract() (cost float64) {
	s.way = s.way[:0]
	for n := s.nodes[goalNode]; n.kind != startNode; n = s.nodes[n.parent] {
		leg := n
		leg.cost -= s.nodes[n.parent].cost
		s.way = append(s.way, leg)
	}
	s.way = append(s.way, s.nodes[startNode])
	slices.Reverse(s.way)
	const mostRounds, enough = 12, 1e-6
	for range mostRounds {
		gain := 0.0
		for i := range s.way {
			if s.way[i].kind == sampleNode {
				gain += s.slide(&s.way[i-1], &s.way[i], &s.way[i+1])
			}
		}
		if gain < enough*s.bound {
			break
		}
	}
	for _, n := range s.way {
		cost += n.cost
	}
	return cost
}

// slide moves a sample along its border to where its two legs cost least, and returns what that saves.
func (s *weightedSearch) slide(before, n, after *node) (gain float64) {
	m := s.mesh
	a, b := m.edges.At(n.edge).from, m.to(n.edge)
	const halvings = 24
	low, high := 0.0, 1.0
	for range halvings {
		middle := float64((low + high) / 2)
		p := a.Lerp(b, middle)
		pull := p.Sub(before.at).Unit().Scale(n.rate).Add(p.Sub(after.at).Unit().Scale(after.rate))
		if pull.Dot(b.Sub(a)) > 0 {
			high = middle
		} else {
			low = middle
		}
	}
	best := a.Lerp(b, (low+high)/2)
	for _, share := range [...]float64{1, 0.5} { // a corner may be in the way of the whole slide
		at, ok := m.locate(n.at.Lerp(best, share))
		if !ok || at.at.Dist(n.at) < changeMargin*s.spacing {
			return 0
		}
		in, out := s.legCost(at, before), s.legCost(at, after)
		if gain := n.cost + after.cost - in - out; gain > 0 {
			n.at, n.cost, after.cost = at.at, in, out
			return gain
		}
	}
	return 0
}

// legCost returns the cost of the straight walk to a node. At a corner it must end on the right side of a thin wall.
func (s *weightedSearch) legCost(from location, to *node) float64 {
	s.work += workPerTest
	cost, last := s.mesh.costAlong(from, to.at)
	if to.kind != cornerNode || last == none {
		return cost
	}
	for e := range s.mesh.fan(to.edge) {
		if s.mesh.edges.At(e).polygon == last {
			return cost
		}
	}
	return math.Inf(1)
}

// appendWay appends the points of the way at which it bends or takes a link, and notes its hops.
func (s *weightedSearch) appendWay(buf []Vec) []Vec {
	begin := len(buf)
	for i, n := range s.way {
		if n.kind >= cornerNode && closestOn(buf[len(buf)-1], s.way[i+1].at, n.at).Dist(n.at) < onWall {
			continue
		}
		if n.kind == entryNode {
			s.hops = append(s.hops, Hop{Point: len(buf) - begin, Link: n.passage.link()})
			if len(s.hops) == 1 {
				s.firstPassage = n.passage
			}
		}
		buf = append(buf, n.at)
	}
	return buf
}
