package nav

import "slices"

// route is a path and the links on it.
type route struct {
	points  []Vec
	hops    []hop
	cost    float64
	isRough bool // there may be a cheaper one
	pinned  int  // how many of the points stay, whatever comes after
}

// hop is a leg of a route that goes by a link.
type hop struct {
	Point   int32 // the leg leads from this point to the next
	Passage passage
}

func (r *route) clear() { r.points, r.hops, r.pinned = r.points[:0], r.hops[:0], 0 }

// bend appends a point. The one before it goes if the route goes straight on there.
func (r *route) bend(p Vec) {
	last := len(r.points) - 1
	if last >= r.pinned && closestOn(r.points[last-1], p, r.points[last]).Dist(r.points[last]) < onWall {
		r.points = r.points[:last]
	}
	r.points = append(r.points, p)
}

// pin appends a point that stays.
func (r *route) pin(p Vec) {
	r.bend(p)
	r.pinned = len(r.points)
}

func (r *route) hop(from, to Vec, p passage) {
	r.pin(from)
	r.hops = append(r.hops, hop{int32(len(r.points) - 1), p})
	r.pin(to)
}

func (r *route) reverse() {
	slices.Reverse(r.points)
	slices.Reverse(r.hops)
	for i, h := range r.hops {
		r.hops[i] = hop{int32(len(r.points)) - 2 - h.Point, h.Passage.back()}
	}
}

// straighten takes out the slight kinks that images leave where the cheapest way is straight.
func (r *route) straighten(m *priced) {
	const slight = 0.002 // as a share of the way
	if m.isEven() {
		return
	}
	hops, count := r.hops, len(r.points)
	for first := 0; first < len(r.points)-2; first++ {
		end := len(r.points) - 1
		if len(hops) > 0 {
			end = int(hops[0].Point)
		}
		if first == end {
			hops = hops[1:]
			continue
		}
		last := first + 1
		for last < end && strays(r.points[first:last+2]) < slight {
			last++
		}
		if last == first+1 {
			continue
		}
		straight := [...]Vec{r.points[first], r.points[last]}
		if m.pathCost(straight[:]) < m.pathCost(r.points[first:last+1]) {
			r.points = slices.Delete(r.points, first+1, last)
			for i := range hops {
				hops[i].Point -= int32(last - first - 1)
			}
		}
	}
	if len(r.points) < count {
		r.cost = min(r.sum(m), r.cost*longer)
	}
}

// sum adds up what the route costs.
func (r *route) sum(m *priced) (cost float64) {
	first := int32(0)
	for _, h := range r.hops {
		cost += m.pathCost(r.points[first:h.Point+1]) + m.linkCost(h.Passage)
		first = h.Point + 1
	}
	return cost + m.pathCost(r.points[first:])
}

// strays returns how far some points lie from the line between the first and the last, as a share of its length.
func strays(points []Vec) (most float64) {
	a, b := points[0], points[len(points)-1]
	for _, p := range points[1 : len(points)-1] {
		most = max(most, closestOn(a, b, p).Dist(p))
	}
	return most / a.Dist(b)
}
