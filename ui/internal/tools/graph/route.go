package graph

import (
	"cmp"
	"iter"
	"slices"

	"github.com/gatherer/gatherer/ui/internal/kit/geom"
)

// Wires are routed on a grid of lanes, one after another, each by A*. A step costs its length, and
// more if it bends, crosses a wire, or runs along one. Wires to one port share their way instead.

const (
	lanePitch     = 10
	clearance     = 14  // between a lane and a node
	longestDetour = 380 // beyond the box between a wire's ends: a little over the widest node
	outskirts     = 60  // of lanes round all nodes

	bendCost, crossingCost = 28, 90
	// What a step's length is multiplied by: along a wire to the same port, along another, and under a node.
	sharedRate, overlapRate, hiddenRate = 0.4, 14, 60

	// haste makes a search head for its goal, at the price of a way that is a little longer.
	haste = 1.3

	// Past these, wires are plain curves.
	mostLanePoints, mostSteps = 300_000, 600_000
)

// End is a place at which a wire may meet a node, with the way that faces out of it: [East] or [West].
type End struct{ At, Out geom.Vec }

// Link is a wire to be routed, from any of some ends to any of others.
type Link struct {
	From, To []End
	Curved   bool // it is a plain curve wherever no node is in its way
}

// Curve returns the wire between the first ends, whatever lies between.
func (l Link) Curve() Wire { return Connect(l.From[0].At, l.From[0].Out, l.To[0].At, l.To[0].Out) }

// Route returns wires that go round some nodes, and seldom cross.
func Route(nodes []geom.Rect, links []Link) []Wire {
	wires := make([]Wire, len(links))
	for i, link := range links {
		wires[i] = link.Curve()
	}
	if len(nodes) == 0 || area(nodes).W()*area(nodes).H() > mostLanePoints*lanePitch*lanePitch {
		return wires
	}
	var routed, curved []int
	for i, link := range links {
		if link.Curved && link.To[0].At.X > link.From[0].At.X && !wires[i].Hits(nodes) {
			curved = append(curved, i)
		} else {
			routed = append(routed, i)
		}
	}
	if len(routed) == 0 {
		return wires
	}
	r := newRouter(nodes, links, routed)
	for _, i := range curved {
		r.avoid(wires[i])
	}
	// Short wires have the least choice, so they go first. The second round lets each see all others.
	span := func(i int) float64 { return links[i].From[0].At.Dist(links[i].To[0].At) }
	slices.SortStableFunc(routed, func(a, b int) int { return cmp.Compare(span(a), span(b)) })
	paths := make([][]step, len(links))
	for round := range 2 {
		for _, i := range routed {
			if round > 0 && links[i].Curved { // a quest's few detours seldom meet
				continue
			}
			net := slices.IndexFunc(links, func(l Link) bool { return l.To[0] == links[i].To[0] })
			r.occupy(paths[i], net, -1)
			if path := r.search(links[i], net); path != nil {
				paths[i], wires[i] = path, r.wire(links[i], path)
			}
			r.occupy(paths[i], net, 1)
		}
	}
	return wires
}

// Hits reports whether the wire passes under one of some nodes.
func (w Wire) Hits(nodes []geom.Rect) bool {
	const graze = 2
	bounds := w.Bounds()
	return slices.ContainsFunc(nodes, func(node geom.Rect) bool {
		if node.Overlaps(bounds) {
			for p := range w.every(2 * graze) {
				if node.Grow(-graze).Has(p) {
					return true
				}
			}
		}
		return false
	})
}

// every yields points of the wire that are no more than some distance apart.
func (w Wire) every(distance float64) iter.Seq[geom.Vec] {
	return func(yield func(geom.Vec) bool) {
		for i := range w[1:] {
			for along, length := 0.0, w[i].Dist(w[i+1]); along < length; along += distance {
				if !yield(w[i].Lerp(w[i+1], along/length)) {
					return
				}
			}
		}
	}
}
