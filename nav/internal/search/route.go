package search

import (
	"slices"

	"github.com/gatherer/gatherer/nav/internal/mesh"
	"github.com/gatherer/gatherer/nav/internal/plane"
)

// route is a path and the links on it.
type route struct {
	Points  []Vec
	Hops    []Hop
	Cost    float64
	IsRough bool // there may be a cheaper one
	pinned  int  // how many of the points stay, whatever comes after
}

// Hop is a leg of a route that goes by a link.
type Hop struct {
	Point   int32 // the leg leads from this point to the next
	Passage mesh.Passage
}

func (r *route) Clear() { r.Points, r.Hops, r.pinned = r.Points[:0], r.Hops[:0], 0 }

// bend appends a point. The one before it goes if the route goes straight on there.
func (r *route) bend(p Vec) {
	last := len(r.Points) - 1
	if last >= r.pinned && plane.ClosestOn(r.Points[last-1], p, r.Points[last]).Dist(r.Points[last]) < mesh.OnWall {
		r.Points = r.Points[:last]
	}
	r.Points = append(r.Points, p)
}

// pin appends a point that stays.
func (r *route) pin(p Vec) {
	r.bend(p)
	r.pinned = len(r.Points)
}

func (r *route) hop(from, to Vec, p mesh.Passage) {
	r.pin(from)
	r.Hops = append(r.Hops, Hop{int32(len(r.Points) - 1), p})
	r.pin(to)
}

func (r *route) reverse() {
	slices.Reverse(r.Points)
	slices.Reverse(r.Hops)
	for i, h := range r.Hops {
		r.Hops[i] = Hop{int32(len(r.Points)) - 2 - h.Point, h.Passage.Back()}
	}
}

// straighten takes out the slight kinks that images leave where the cheapest way is straight.
func (r *route) straighten(m *mesh.Priced) {
	const slight = 0.002 // as a share of the way
	if m.IsEven() {
		return
	}
	hops, count := r.Hops, len(r.Points)
	for first := 0; first < len(r.Points)-2; first++ {
		end := len(r.Points) - 1
		if len(hops) > 0 {
			end = int(hops[0].Point)
		}
		if first == end {
			hops = hops[1:]
			continue
		}
		last := first + 1
		for last < end && strays(r.Points[first:last+2]) < slight {
			last++
		}
		if last == first+1 {
			continue
		}
		straight := [...]Vec{r.Points[first], r.Points[last]}
		if _, hit := m.Raycast(straight[0], straight[1]); !hit && m.PathCost(straight[:]) < m.PathCost(r.Points[first:last+1]) {
			r.Points = slices.Delete(r.Points, first+1, last)
			for i := range hops {
				hops[i].Point -= int32(last - first - 1)
			}
		}
	}
	if len(r.Points) < count {
		r.Cost = min(r.sum(m), r.Cost*longer)
	}
}

// sum adds up what the route costs.
func (r *route) sum(m *mesh.Priced) (cost float64) {
	first := int32(0)
	for _, h := range r.Hops {
		cost += m.PathCost(r.Points[first:h.Point+1]) + m.LinkCost(h.Passage)
		first = h.Point + 1
	}
	return cost + m.PathCost(r.Points[first:])
}

// strays returns how far some points lie from the line between the first and the last, as a share of its length.
func strays(points []Vec) (most float64) {
	a, b := points[0], points[len(points)-1]
	for _, p := range points[1 : len(points)-1] {
		most = max(most, plane.ClosestOn(a, b, p).Dist(p))
	}
	return most / a.Dist(b)
}
