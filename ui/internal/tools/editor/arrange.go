package editor

import (
	"cmp"
	"math"
	"slices"

	"github.com/gatherer/gatherer/internal/tools/graphdoc"
	"github.com/gatherer/gatherer/ui/internal/kit/geom"
	"github.com/gatherer/gatherer/ui/internal/tools/graph/layout"
)

// folded returns the size that a node has when it is not the expanded one.
func (b *board) folded(x *box) geom.Vec {
	if x.ID != b.measuring.expanded {
		return x.size
	}
	plain := b.measuring
	plain.expanded, plain.focused = 0, ""
	return plain.shape(x.Node).size
}

// clearance is the room that is made beside a node that has grown: enough for a wire.
const clearance = 40

// makeWay moves nodes aside, on the screen and not in the file, until none covers another.
// The expanded node counts as folded: it lies over its neighbours, so that a click moves nothing.
func (b *board) makeWay() {
	if open := b.byID[b.measuring.expanded]; open != nil {
		defer func(grown geom.Vec) { open.size = grown }(open.size)
		open.size = b.folded(open)
	}
	for _, x := range b.boxes {
		x.at, x.aside = x.at.Sub(x.aside), geom.Vec{}
	}
	const mostPasses = 100
	for pass, moved := 0, true; moved && pass < mostPasses; pass++ {
		moved = b.separate()
	}
}

// separate pushes one of each pair of overlapping nodes down or to the right, whichever is shorter. It reports whether there was any.
func (b *board) separate() (moved bool) {
	boxes := slices.SortedStableFunc(slices.Values(b.boxes), func(p, q *box) int { return cmp.Compare(p.at.Y, q.at.Y) })
	for i, upper := range boxes {
		for _, lower := range boxes[i+1:] {
			if lower.at.Y >= upper.rect().Max.Y {
				break
			}
			if !upper.rect().Overlaps(lower.rect()) {
				continue
			}
			left, right := upper, lower
			if right.at.X < left.at.X {
				left, right = right, left
			}
			pushed, by := lower, geom.V(0, upper.rect().Max.Y-lower.at.Y+clearance)
			if across := left.rect().Max.X - right.at.X + clearance; across < by.Y {
				pushed, by = right, geom.V(across, 0)
			}
			pushed.at, pushed.aside, moved = pushed.at.Add(by), pushed.aside.Add(by), true
		}
	}
	return moved
}

// placeNew gives nodes their places in a layout, or lower where another node is there already.
func (b *board) placeNew(unplaced []*box, places map[graphdoc.ID]geom.Vec) {
	if b.automatic == nil {
		b.automatic = map[graphdoc.ID]geom.Vec{}
	}
	var taken []geom.Rect
	for _, x := range b.boxes {
		if _, known := b.automatic[x.ID]; known || x.Placed {
			taken = append(taken, x.rect())
		}
	}
	slices.SortFunc(taken, func(r, s geom.Rect) int { return cmp.Compare(r.Min.Y, s.Min.Y) })
	for _, x := range unplaced {
		x.at = places[x.ID]
		for _, r := range taken {
			if r.Overlaps(x.rect()) {
				x.at.Y = r.Max.Y + 14
			}
		}
		b.automatic[x.ID] = x.at
		if x.at != places[x.ID] {
			i, _ := slices.BinarySearchFunc(taken, x.at.Y, func(r geom.Rect, y float64) int { return cmp.Compare(r.Min.Y, y) })
			taken = slices.Insert(taken, i, x.rect())
		}
	}
}

// arrange lays out all nodes.
func (b *board) arrange(kind graphdoc.Kind) map[graphdoc.ID]geom.Vec {
	index, sizes, edges := map[graphdoc.ID]int{}, make([]geom.Vec, len(b.boxes)), make([]layout.Edge, len(b.wires))
	for i, x := range b.boxes {
		index[x.ID], sizes[i] = i, b.folded(x)
	}
	for i, w := range b.wires {
		edges[i] = layout.Edge{From: index[w.From.Node], To: index[w.To.Node]}
		if kind == graphdoc.Machine && w.Type == graphdoc.FlowPort { // what a node runs belongs beside it, whatever else pulls
			const weight = 8
			edges = append(edges, slices.Repeat(edges[i:i+1], weight)...)
		}
	}
	var at []geom.Vec
	switch kind {
	case graphdoc.Machine:
		aspect, gap := 1.9, geom.V(104, 60)
		if b.portrait {
			aspect, gap = 0.5, geom.V(76, 60)
		}
		at = layout.Machine(sizes, edges, aspect, gap, true)
	case graphdoc.Quest:
		groups := make([]int, len(b.boxes))
		for i, x := range b.boxes {
			groups[i] = int(x.Group)
		}
		at = layout.Bands(sizes, edges, groups, 3*groupPad+groupHeader, func(sizes []geom.Vec, edges []layout.Edge) []geom.Vec {
			return layout.Flow(sizes, edges, max(1150, 300*math.Sqrt(float64(len(sizes)))), geom.V(60, 28))
		})
	default:
		at = transposed(layout.Tree(transposed(sizes), edges, len(sizes), geom.V(14, 52)))
	}
	places := map[graphdoc.ID]geom.Vec{}
	for i, x := range b.boxes {
		places[x.ID] = geom.V(math.Round(at[i].X), math.Round(at[i].Y))
	}
	return places
}

// transposed swaps x and y, which turns a tree that grows down into one that grows to the right.
func transposed(points []geom.Vec) []geom.Vec {
	for i, p := range points {
		points[i] = geom.V(p.Y, p.X)
	}
	return points
}
