package index

import (
	"math"
	"slices"

	"github.com/gatherer/gatherer/nav/internal/mesh"
	"github.com/gatherer/gatherer/nav/internal/search"
)

// NewLookUp returns the mesh that the index is for, and the means for one query to use it.
func (x *Index) NewLookUp() (*mesh.Mesh, search.LookUp) {
	s := &hubSearch{Index: x, toHub: slices.Repeat([]float64{math.Inf(1)}, len(x.pivots))}
	return x.mesh, s.appendBends
}

// hubSearch is a query's use of an index.
type hubSearch struct {
	*Index
	toHub       []float64 // by pivot: the shortest way from the start. All are infinite between paths
	start, goal pathEnd
}

// pathEnd is the start or the goal. Its hubs are the pivots in sight, and those of their labels.
type pathEnd struct {
	at   Vec
	seen []int32
	legs []endLeg
}

// endLeg leads from an end to a pivot that has labels by which the path can go on.
type endLeg struct {
	length            float64
	pivot, first, end int32
}

// appendBends appends the pivots of the shortest path between two points, in order, and reports whether there is one.
func (s *hubSearch) appendBends(buf []Vec, start, goal Vec, starts, goals []int32) ([]Vec, bool) {
	for _, polygon := range starts[1:] { // a point on a thin wall looks out on both sides
		if _, hit := s.mesh.Cast(mesh.Location{At: start, Polygon: polygon}, goal); !hit {
			return buf, true
		}
	}
	s.look(&s.start, start, starts)
	s.look(&s.goal, goal, goals)
	s.spread()
	hub, back := s.meet()
	there := s.gather(hub)
	if hub == none {
		return buf, false
	}
	buf = s.appendWay(buf, there)
	middle := len(buf) - 1
	buf = s.appendWay(buf[:middle], back)
	slices.Reverse(buf[middle:])
	return buf, true
}

// look puts an end at a point, which some polygons hold.
func (x *Index) look(e *pathEnd, at Vec, polygons []int32) {
	e.at, e.seen, e.legs = at, e.seen[:0], e.legs[:0]
	for _, polygon := range polygons {
		list, known := x.lists[polygon], len(e.seen)
		e.seen = x.inSight(e.seen, x.views[list.first:list.blind], at)
		for _, i := range e.seen[known:] {
			p := &x.pivots[i]
			leg := at.Sub(p.at)
			if first, end := x.taut(p, &x.runs[i], p.bearing(leg)); first < end {
				e.legs = append(e.legs, endLeg{leg.Len(), i, first, end})
			}
		}
		e.seen = x.inSight(e.seen, x.views[list.blind:list.end], at)
	}
}

// spread notes the shortest way from the start to each of its hubs.
func (s *hubSearch) spread() {
	toHub := s.toHub
	for _, pivot := range s.start.seen {
		toHub[pivot] = s.start.at.Dist(s.points[pivot])
	}
	for _, leg := range s.start.legs {
		for _, l := range s.all[leg.first:leg.end] {
			toHub[l.hub] = min(toHub[l.hub], leg.length+l.length)
		}
	}
}

// meet returns the best of the hubs that the goal shares with the start, or none, and the goal's first step towards it.
func (s *hubSearch) meet() (hub int32, back step) {
	toHub, hub, least := s.toHub, int32(none), math.Inf(1)
	for _, pivot := range s.goal.seen {
		if toHub[pivot] >= least {
			continue
		}
		if length := toHub[pivot] + s.goal.at.Dist(s.points[pivot]); length < least {
			hub, back, least = pivot, step{pivot, none}, length
		}
	}
	for _, leg := range s.goal.legs {
		for i, l := range s.all[leg.first:leg.end] {
			if length := toHub[l.hub] + leg.length + l.length; length < least {
				hub, back, least = l.hub, step{leg.pivot, leg.first + int32(i)}, length
			}
		}
	}
	return hub, back
}

// gather undoes spread, and returns the start's first step towards a hub.
func (s *hubSearch) gather(hub int32) (there step) {
	toHub, least := s.toHub, math.Inf(1)
	for _, pivot := range s.start.seen {
		toHub[pivot] = math.Inf(1)
		if pivot == hub {
			there, least = step{pivot, none}, 0 // no way beats the straight one
		}
	}
	for _, leg := range s.start.legs {
		for i, l := range s.all[leg.first:leg.end] {
			toHub[l.hub] = math.Inf(1)
			if l.hub == hub && leg.length+l.length < least {
				there, least = step{leg.pivot, leg.first + int32(i)}, leg.length+l.length
			}
		}
	}
	return there
}

// appendWay appends the pivots from a step to its hub.
func (x *Index) appendWay(buf []Vec, s step) []Vec {
	for ; s.label != none; s = x.next[s.label] {
		buf = append(buf, x.points[s.pivot])
	}
	return append(buf, x.points[s.pivot])
}
