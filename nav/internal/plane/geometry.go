package plane

import (
	"math"
	"slices"

	"github.com/gatherer/gatherer/nav/internal/exact"
)

// Snap returns the nearest point of the grid on which side and turn are exact.
func Snap(p Vec) Vec { return Vec(exact.Snap(p.X, p.Y)) }

// Side is 1 if p is left of the line from a to b, -1 if right, 0 if on it.
// Left is the side that [Vec.Perp] points to.
func Side(a, b, p Vec) int { return Turn(b.Sub(a), p.Sub(a)) }

// Turn is 1 if v points left of u, -1 if right, 0 if they are parallel.
func Turn(u, v Vec) int { return exact.Turn(exact.Point(u), exact.Point(v)) }

// Lean has the sign of turn, and is quicker.
func Lean(u, v Vec) float64 { return exact.Lean(exact.Point(u), exact.Point(v)) }

// ClosestOn returns the point of the segment ab that is nearest to p.
func ClosestOn(a, b, p Vec) Vec {
	d := b.Sub(a)
	along, whole := p.Sub(a).Dot(d), d.Dot(d)
	switch {
	case along <= 0:
		return a
	case along >= whole:
		return b
	}
	return a.Add(d.Scale(along / whole))
}

// Meet returns where the line through from, in direction dir, meets the
// segment ab, or the end of the segment that is nearer to that.
func Meet(from, dir, a, b Vec) Vec {
	t := dir.Cross(from.Sub(a)) / dir.Cross(b.Sub(a))
	switch {
	case t >= 1:
		return b
	case t > 0:
		return a.Lerp(b, t)
	}
	return a
}

// Squared returns the square of the length.
func (v Vec) Squared() float64 { return v.Dot(v) }

// Finite reports whether neither number is infinite or NaN.
func (v Vec) Finite() bool {
	return math.Abs(v.X) <= math.MaxFloat64 && math.Abs(v.Y) <= math.MaxFloat64
}

// Limit returns v, shortened to length if it is longer.
func (v Vec) Limit(length float64) Vec {
	if s := v.Squared(); s > length*length {
		return v.Scale(length / math.Sqrt(s))
	}
	return v
}

// Grow returns the box with each side moved out by margin.
func (r Rect) Grow(margin float64) Rect {
	return Rect{r.Min.Sub(Vec{margin, margin}), r.Max.Add(Vec{margin, margin})}
}

// Around returns the square that holds a circle.
func Around(centre Vec, radius float64) Rect { return Rect{centre, centre}.Grow(radius) }

// Overlaps reports whether two boxes share a point.
func (r Rect) Overlaps(s Rect) bool {
	return r.Min.X <= s.Max.X && s.Min.X <= r.Max.X && r.Min.Y <= s.Max.Y && s.Min.Y <= r.Max.Y
}

// Union returns the box round two.
func (r Rect) Union(s Rect) Rect { return Polygon{r.Min, r.Max, s.Min, s.Max}.Bounds() }

// Distance returns how far p is from the box.
func (r Rect) Distance(p Vec) float64 {
	return Vec{max(r.Min.X-p.X, p.X-r.Max.X, 0), max(r.Min.Y-p.Y, p.Y-r.Max.Y, 0)}.Len()
}

// Touches reports whether the box meets a segment, or a convex shape that lies to the left of its sides.
func Touches(r Rect, shape []exact.Point) bool {
	if !r.Overlaps(BoxRound(shape)) {
		return false
	}
	a := Vec(shape[len(shape)-1])
	for _, p := range shape {
		along, leftmost := Vec(p).Sub(a), r.Min
		if along.Y < 0 {
			leftmost.X = r.Max.X
		}
		if along.X > 0 {
			leftmost.Y = r.Max.Y
		}
		if along.Cross(leftmost.Sub(a)) < 0 {
			return false
		}
		a = Vec(p)
	}
	return true
}

// BoxRound returns the box round some points of the grid.
func BoxRound(shape []exact.Point) Rect {
	r := Around(Vec(shape[0]), 0)
	for _, p := range shape {
		r = Rect{Vec{min(r.Min.X, p.X), min(r.Min.Y, p.Y)}, Vec{max(r.Max.X, p.X), max(r.Max.Y, p.Y)}}
	}
	return r
}

// Bounds returns the box round the outline, which must have a point.
func (p Polygon) Bounds() Rect {
	r := Rect{p[0], p[0]}
	for _, v := range p {
		r = Rect{Vec{min(r.Min.X, v.X), min(r.Min.Y, v.Y)}, Vec{max(r.Max.X, v.X), max(r.Max.Y, v.Y)}}
	}
	return r
}

// World holds every point that the package accepts.
var World = Around(Vec{}, MaxCoordinate)

// IntoWorld pulls a finite point in from beyond MaxCoordinate, keeping its
// direction from the origin.
func IntoWorld(p Vec) Vec {
	if far := max(math.Abs(p.X), math.Abs(p.Y)); far > MaxCoordinate {
		return p.Scale((MaxCoordinate - 1) / far)
	}
	return p
}

// OneIf returns 1 for true and 0 for false, without a branch.
func OneIf(b bool) int {
	if b {
		return 1
	}
	return 0
}

// Resize returns a slice with a length, and the same memory if that is enough.
func Resize[T any](s []T, n int) []T { return slices.Grow(s, max(n-len(s), 0))[:n] }

// MaxCoordinate is how far from the origin, along each axis, a map and its
// obstacles may reach.
const MaxCoordinate = 500_000

// Snapped returns an outline on the grid.
func Snapped(p Polygon) []exact.Point {
	points := make([]exact.Point, len(p))
	for i, v := range p {
		points[i] = exact.Snap(v.X, v.Y)
	}
	return points
}

// CornersOf appends the box's outline.
func CornersOf(buf []exact.Point, r Rect) []exact.Point {
	lo, hi := exact.Point(r.Min), exact.Point(r.Max)
	return append(buf, lo, exact.Point{X: hi.X, Y: lo.Y}, hi, exact.Point{X: lo.X, Y: hi.Y})
}

// Within returns the part of the box that lies in another.
func (r Rect) Within(s Rect) Rect {
	return Rect{Vec{max(r.Min.X, s.Min.X), max(r.Min.Y, s.Min.Y)}, Vec{min(r.Max.X, s.Max.X), min(r.Max.Y, s.Max.Y)}}
}
