package tiled

import (
	"cmp"
	"slices"

	"github.com/gatherer/gatherer/nav"
)

// boxSet merges painted cells into few boxes. Boxes are convex, which makes them the
// cheapest shapes for a navigation mesh, and nothing passes between two that touch.
type boxSet []nav.Rect

// boxOf returns the box that a shape is, if it is one.
func boxOf(s shape) (nav.Rect, bool) {
	const corners = 4
	if s.isLine || len(s.points) != corners {
		return nav.Rect{}, false
	}
	for i, a := range s.points {
		b, c := s.points[(i+1)%corners], s.points[(i+2)%corners]
		if (a.X == b.X) == (a.Y == b.Y) || a.X == c.X || a.Y == c.Y {
			return nav.Rect{}, false
		}
	}
	return extend(nav.Rect{Min: s.points[0], Max: s.points[0]}, s.points[2]), true
}

// add joins a box to the last if it carries that on to the right. It returns by how many the set has grown.
func (set *boxSet) add(box nav.Rect) int {
	if len(*set) > 0 {
		last := &(*set)[len(*set)-1]
		if last.Min.Y == box.Min.Y && last.Max.Y == box.Max.Y && last.Min.X <= box.Min.X && box.Min.X <= last.Max.X {
			last.Max.X = max(last.Max.X, box.Max.X)
			return 0
		}
	}
	*set = append(*set, box)
	return 1
}

// rows joins all boxes that lie side by side. It reuses the set's memory.
func (set boxSet) rows() boxSet {
	slices.SortFunc(set, func(a, b nav.Rect) int {
		return cmp.Or(cmp.Compare(a.Min.Y, b.Min.Y), cmp.Compare(a.Max.Y, b.Max.Y), cmp.Compare(a.Min.X, b.Min.X))
	})
	joined := set[:0]
	for _, box := range set {
		joined.add(box)
	}
	return joined
}

// columns joins all boxes that lie one on another.
func (set boxSet) columns() boxSet { return set.transposed().rows().transposed() }

func (set boxSet) transposed() boxSet {
	for i, box := range set {
		set[i] = nav.Rect{Min: flipped(box.Min, flipDiagonal), Max: flipped(box.Max, flipDiagonal)}
	}
	return set
}

func (set boxSet) merged() boxSet { return set.rows().columns() }
