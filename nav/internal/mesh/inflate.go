package mesh

import (
	"slices"

	"github.com/gatherer/gatherer/nav/internal/exact"
	"github.com/gatherer/gatherer/nav/internal/plane"
)

// minArcCosine is the cosine of the widest turn, a little over 45 degrees, that
// one point of a rounded corner stands for. Such points lie outside the true
// arc, by at most 9% of the radius, so a unit never has too little room.
const minArcCosine = 0.69

// inflate appends shapes that together cover all within radius of an obstacle.
func inflate(shapes []Polygon, obstacle Polygon, radius float64) []Polygon {
	outline := simplify(obstacle)
	switch {
	case radius == 0:
		return append(shapes, outline)
	case len(outline) == 1:
		up := Vec{X: 0, Y: 1}
		return append(shapes, arc(arc(nil, outline[0], up, up.Scale(-1), radius), outline[0], up.Scale(-1), up, radius))
	}
	direction := convexity(outline)
	if direction < 0 {
		slices.Reverse(outline)
	}
	if direction == 0 {
		return inflateConcave(shapes, outline, radius)
	}
	var grown Polygon
	for i, p := range outline {
		before, after := normals(outline, i)
		grown = arc(grown, p, before, after, radius)
	}
	return append(shapes, grown)
}

// inflateConcave covers an outline of any kind with itself, a wedge outside
// each bend and a band along each side. Neighbours share their corners
// exactly, so no crack opens between them.
func inflateConcave(shapes []Polygon, outline Polygon, radius float64) []Polygon {
	type joint struct{ right, left Vec }
	n := len(outline)
	arriving, leaving := make([]joint, n), make([]joint, n)
	for i, p := range outline {
		before, after := normals(outline, i)
		arriving[i] = joint{p.Add(before.Scale(radius)), p.Sub(before.Scale(radius))}
		leaving[i] = joint{p.Add(after.Scale(radius)), p.Sub(after.Scale(radius))}
		var wedge Polygon
		if plane.Side(outline[(i+n-1)%n], p, outline[(i+1)%n]) >= 0 {
			wedge = arc(Polygon{p}, p, before, after, radius)
			arriving[i].right, leaving[i].right = wedge[1], wedge[len(wedge)-1]
		} else {
			wedge = arc(Polygon{p}, p, after.Scale(-1), before.Scale(-1), radius)
			leaving[i].left, arriving[i].left = wedge[1], wedge[len(wedge)-1]
		}
		// Inside a bend the bands overlap. If it is all but straight, snapping could part them instead.
		const weldDistance = 1e-6
		if arriving[i].left.Dist(leaving[i].left) < weldDistance && arriving[i].right.Dist(leaving[i].right) < weldDistance {
			leaving[i] = arriving[i]
		}
		if len(wedge) > 2 {
			shapes = append(shapes, wedge)
		}
	}
	for i, p := range outline {
		j := (i + 1) % n
		shapes = append(shapes, Polygon{p, leaving[i].right, arriving[j].right, outline[j], arriving[j].left, leaving[i].left})
	}
	return append(shapes, outline)
}

// arc appends the points that round a corner, turning left from one unit
// normal to another by at most half a turn.
func arc(points Polygon, centre, from, to Vec, radius float64) Polygon {
	cos := from.Dot(to)
	if cos >= minArcCosine {
		return append(points, centre.Add(from.Add(to).Scale(radius/(1+cos))))
	}
	middle := from.Sub(to).Perp().Unit()
	return arc(arc(points, centre, from, middle, radius), centre, middle, to, radius)
}

// normals returns the right-hand unit normals of the sides that meet at corner i.
func normals(p Polygon, i int) (before, after Vec) {
	n := len(p)
	return p[(i+n-1)%n].Sub(p[i]).Perp().Unit(), p[i].Sub(p[(i+1)%n]).Perp().Unit()
}

// convexity is 1 for a convex outline that turns left, or a thin wall; -1 for
// one that turns right; and 0 for any other.
func convexity(p Polygon) int {
	n := len(p)
	if n == 2 {
		return 1
	}
	direction, reversals := plane.Side(p[0], p[1], p[2]), 0
	for i, a := range p {
		b, c := p[(i+1)%n], p[(i+2)%n]
		if plane.Side(a, b, c) != direction {
			return 0
		}
		if exact.Compare(exact.Point(a), exact.Point(b)) != exact.Compare(exact.Point(b), exact.Point(c)) {
			reversals++
		}
	}
	if reversals != 2 { // a star turns one way too, but goes round twice
		return 0
	}
	return direction
}

// simplify returns a snapped copy of an outline, without repeated points or
// points in the middle of a straight run.
func simplify(outline Polygon) Polygon {
	points := make(Polygon, len(outline))
	for i, p := range outline {
		points[i] = plane.Snap(p)
	}
	points = slices.Compact(points)
	n := len(points)
	if n > 1 && points[0] == points[n-1] {
		n--
	}
	kept := make(Polygon, 0, n)
	for i, p := range points[:n] {
		before, after := p.Sub(points[(i+n-1)%n]), points[(i+1)%n].Sub(p)
		if plane.Turn(before, after) != 0 || before.Dot(after) <= 0 {
			kept = append(kept, p)
		}
	}
	return kept
}
