package index

import (
	"slices"

	"github.com/gatherer/gatherer/nav/internal/plane"
)

// visibility knows which pivots can be seen from where.
type visibility struct {
	pivots []pivot
	points []Vec      // the pivots, and then the other points that bound views
	views  []view     // polygon by polygon
	lists  []viewList // by polygon
}

// view is a part of a polygon that a pivot sees, and to which a path can go on from a bend there:
// all between the rays through two points.
type view struct{ pivot, right, left int32 }

// viewList is a polygon's views. In those from blind on, no label leads on from the pivot.
type viewList struct{ first, blind, end int32 }

// inSight appends the pivots of those views that hold a point of their polygon. One at the point itself is left out.
func (v *visibility) inSight(pivots []int32, views []view, from Vec) []int32 {
	points, count := v.points, len(pivots)
	pivots = slices.Grow(pivots, len(views))[:count+len(views)]
	for _, w := range views {
		at := points[w.pivot]
		dir, right, left := from.Sub(at), points[w.right].Sub(at), points[w.left].Sub(at)
		inRight, inLeft := right.Cross(dir), dir.Cross(left)
		if inRight*inLeft == 0 && (dir == Vec{} || !isBetween(right, dir, left)) { // rounding leaves only a zero in doubt
			continue
		}
		pivots[count] = w.pivot
		count += plane.OneIf(inRight >= 0) & plane.OneIf(inLeft >= 0) // without a branch, which the processor could not foretell
	}
	return pivots[:count]
}

func isBetween(right, dir, left Vec) bool {
	return plane.Turn(right, dir) >= 0 && plane.Turn(left, dir) <= 0
}
