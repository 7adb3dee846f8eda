package nav_test

import (
	"math"
	"slices"

	"github.com/gatherer/gatherer/nav"
)

// oracle finds shortest paths by brute force, sharing no code with the mesh.
// It grows every obstacle by a hair, which closes the places where they touch,
// and searches the full visibility graph of the points just off their corners.
type oracle struct {
	bounds    nav.Rect
	obstacles []nav.Polygon
	points    []nav.Vec
	sees      [][]bool
}

const hair = 1e-8

func newOracle(bounds nav.Rect, obstacles []nav.Polygon) *oracle {
	o := &oracle{bounds: bounds, obstacles: obstacles}
	for _, outline := range obstacles {
		for i, p := range outline {
			a := p.Sub(outline[(i+len(outline)-1)%len(outline)]).Unit()
			b := p.Sub(outline[(i+1)%len(outline)]).Unit()
			out := a.Add(b).Unit().Scale(hair)
			tips := []nav.Vec{p.Add(out)}
			if a.Dot(b) > 0.5 { // a sharp tip needs a point on each side
				tips = []nav.Vec{p.Add(out).Add(out.Perp()), p.Add(out).Sub(out.Perp())}
			}
			o.points = append(o.points, slices.DeleteFunc(tips, func(q nav.Vec) bool { return !o.free(q) })...)
		}
	}
	for _, p := range o.points {
		o.sees = append(o.sees, o.seenFrom(p))
	}
	return o
}

func (o *oracle) seenFrom(p nav.Vec) []bool {
	seen := make([]bool, len(o.points))
	for i, q := range o.points {
		seen[i] = o.clear(p, q)
	}
	return seen
}

func (o *oracle) free(p nav.Vec) bool {
	return o.bounds.Contains(p) && o.clearance(p) > hair/10 &&
		!slices.ContainsFunc(o.obstacles, func(outline nav.Polygon) bool { return inside(outline, p) })
}

// clearance is the distance from p to the nearest side of an obstacle.
func (o *oracle) clearance(p nav.Vec) float64 {
	least := math.Inf(1)
	for _, outline := range o.obstacles {
		for i, a := range outline {
			least = min(least, distanceTo(a, outline[(i+1)%len(outline)], p))
		}
	}
	return least
}

func (o *oracle) clear(p, q nav.Vec) bool {
	for _, outline := range o.obstacles {
		for i, a := range outline {
			if crosses(p, q, a, outline[(i+1)%len(outline)], 0) || distanceTo(p, q, a) < hair/10 {
				return false
			}
		}
	}
	return true
}

// length runs Dijkstra's algorithm. It is infinite where there is no path.
func (o *oracle) length(from, to nav.Vec) float64 {
	if o.clear(from, to) {
		return from.Dist(to)
	}
	lengths, done := make([]float64, len(o.points)), make([]bool, len(o.points))
	for i, seen := range o.seenFrom(from) {
		lengths[i] = math.Inf(1)
		if seen {
			lengths[i] = from.Dist(o.points[i])
		}
	}
	best, last := math.Inf(1), o.seenFrom(to)
	for {
		i, least := -1, math.Inf(1)
		for j, length := range lengths {
			if !done[j] && length < least {
				i, least = j, length
			}
		}
		if i < 0 {
			return best
		}
		done[i] = true
		if last[i] {
			best = min(best, least+o.points[i].Dist(to))
		}
		for j, seen := range o.sees[i] {
			if seen {
				lengths[j] = min(lengths[j], least+o.points[i].Dist(o.points[j]))
			}
		}
	}
}

// crosses reports whether each segment has its ends on both sides of the
// other, by more than a margin.
func crosses(p, q, a, b nav.Vec, margin float64) bool {
	straddles := func(p, q, a, b nav.Vec) bool {
		along := q.Sub(p).Unit()
		s, t := along.Cross(a.Sub(p)), along.Cross(b.Sub(p))
		return min(s, t) < -margin && max(s, t) > margin
	}
	return straddles(p, q, a, b) && straddles(a, b, p, q)
}

func distanceTo(a, b, p nav.Vec) float64 {
	if a == b {
		return a.Dist(p)
	}
	d := b.Sub(a)
	return a.Lerp(b, min(max(p.Sub(a).Dot(d)/d.Dot(d), 0), 1)).Dist(p)
}

// inside reports whether an outline winds round p.
func inside(outline nav.Polygon, p nav.Vec) bool {
	winding := 0
	for i, a := range outline {
		b := outline[(i+1)%len(outline)]
		switch side := b.Sub(a).Cross(p.Sub(a)); {
		case a.Y <= p.Y && b.Y > p.Y && side > 0:
			winding++
		case a.Y > p.Y && b.Y <= p.Y && side < 0:
			winding--
		}
	}
	return winding != 0
}
