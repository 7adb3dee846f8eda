package nav

import "github.com/gatherer/gatherer/nav/internal/plane"

// Vec is a point or a direction in the plane: a struct of X and Y. Its arithmetic gives the same bits on every platform.
//
//	v.Add(w), v.Sub(w), v.Scale(k), v.Lerp(w, t)
//	v.Len(), v.Squared(), v.Dist(w), v.Dot(w), v.Cross(w), v.Finite()
//	v.Unit(), v.Limit(length), v.Perp(), v.Rotate(degrees)
//
// Perp and Rotate turn from the x axis towards the y axis, which is clockwise on a screen.
type Vec = plane.Vec

// Polygon is a closed outline, in either winding: a slice of [Vec]. It may be concave. Its Bounds are the box round it.
type Polygon = plane.Polygon

// Rect is a box whose sides follow the axes: a struct of Min and Max.
//
//	r.Contains(p), r.Distance(p), r.Polygon()
//	r.Overlaps(s), r.Union(s), r.Within(s), r.Grow(margin)
type Rect = plane.Rect

// MaxCoordinate is how far from the origin, along each axis, a map and its obstacles may reach.
const MaxCoordinate = plane.MaxCoordinate

// PathLength returns the length of a path.
func PathLength(path []Vec) float64 { return plane.PathLength(path) }
