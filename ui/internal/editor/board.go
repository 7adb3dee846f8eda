package editor

import (
	"cmp"
	"math"
	"slices"

	"github.com/gatherer/gatherer/internal/edit"
	"github.com/gatherer/gatherer/ui/internal/geom"
	"github.com/gatherer/gatherer/ui/internal/graph"
	"github.com/gatherer/gatherer/ui/internal/graph/layout"
	"github.com/gatherer/gatherer/ui/internal/paint"
)

const groupPad, groupHeader = 18, 30

// board is a view with places: what is where on the canvas.
type board struct {
	view      *edit.View
	measuring measurer
	room      geom.Rect // of the screen, when it was framed
	boxes     []*box
	byID      map[edit.ID]*box
	wires     []wire
	// automatic holds the places of nodes that the file does not place. They are
	// kept through edits, so that nothing jumps.
	automatic map[edit.ID]geom.Vec
}

// box is a node on the canvas.
type box struct {
	*edit.Node
	shape
	at geom.Vec
}

func (b *box) rect() geom.Rect { return geom.Rect{Min: b.at, Max: b.at.Add(b.size)} }

// port returns where a port is, from the top left.
func (b *box) port(key string, out bool) geom.Vec {
	for _, p := range b.ports {
		if p.Key == key && p.out == out {
			return p.at
		}
	}
	return geom.V(0, headerHeight/2)
}

type wire struct {
	edit.Wire
	from, to *box
	color    paint.Color
}

func (w wire) curve() graph.Path {
	return graph.Route(w.from.at.Add(w.from.port(w.From.Key, true)), w.to.at.Add(w.to.port(w.To.Key, false)), w.to.at.Y, int(w.to.ID))
}

func (b *board) update(view *edit.View, kind edit.Kind, m measurer) {
	if view == b.view {
		if m != b.measuring {
			for _, x := range b.boxes {
				x.shape = m.shape(x.Node)
			}
		}
		b.measuring = m
		return
	}
	b.view, b.measuring, b.boxes, b.wires, b.byID = view, m, nil, nil, map[edit.ID]*box{}
	var homeless []*box
	for _, n := range view.Nodes {
		x := &box{Node: n, shape: m.shape(n), at: geom.V(n.At.X, n.At.Y)}
		if at, known := b.automatic[n.ID]; known && !n.Placed {
			x.at = at
		} else if !n.Placed {
			homeless = append(homeless, x)
		}
		b.boxes, b.byID[n.ID] = append(b.boxes, x), x
	}
	for _, w := range view.Wires {
		port, _ := view.Port(w.From)
		b.wires = append(b.wires, wire{w, b.byID[w.From.Node], b.byID[w.To.Node], portColor(port)})
	}
	if len(homeless) > 0 {
		b.house(homeless, b.arrange(kind))
	}
}

// house gives nodes their places in a layout, or lower where another node is there already.
func (b *board) house(homeless []*box, places map[edit.ID]geom.Vec) {
	if b.automatic == nil {
		b.automatic = map[edit.ID]geom.Vec{}
	}
	var taken []geom.Rect
	for _, x := range b.boxes {
		if _, known := b.automatic[x.ID]; known || x.Placed {
			taken = append(taken, x.rect())
		}
	}
	slices.SortFunc(taken, func(r, s geom.Rect) int { return cmp.Compare(r.Min.Y, s.Min.Y) })
	for _, x := range homeless {
		x.at = places[x.ID]
		for _, r := range taken {
			if r.Overlaps(x.rect()) {
				x.at.Y = r.Max.Y + 14
			}
		}
		if b.automatic[x.ID] = x.at; x.at != places[x.ID] {
			i, _ := slices.BinarySearchFunc(taken, x.at.Y, func(r geom.Rect, y float64) int { return cmp.Compare(r.Min.Y, y) })
			taken = slices.Insert(taken, i, x.rect())
		}
	}
}

// arrange lays out all nodes.
func (b *board) arrange(kind edit.Kind) map[edit.ID]geom.Vec {
	index, sizes, edges := map[edit.ID]int{}, make([]geom.Vec, len(b.boxes)), make([]layout.Edge, len(b.wires))
	plain := b.measuring
	plain.expanded = 0
	for i, x := range b.boxes {
		if index[x.ID], sizes[i] = i, x.size; x.ID == b.measuring.expanded {
			sizes[i] = plain.shape(x.Node).size
		}
	}
	for i, w := range b.wires {
		edges[i] = layout.Edge{From: index[w.From.Node], To: index[w.To.Node]}
		if kind == edit.Machine && w.Type == edit.FlowPort { // what a node runs belongs beside it, whatever else pulls
			edges = append(edges, slices.Repeat(edges[i:i+1], 8)...)
		}
	}
	var at []geom.Vec
	switch kind {
	case edit.Machine:
		at = layout.Machine(sizes, edges, 1.9, geom.V(88, 44))
	case edit.Quest:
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
	places := map[edit.ID]geom.Vec{}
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

// around returns the box round those of some ids that are nodes.
func (b *board) around(ids []edit.ID) (r geom.Rect) {
	for _, id := range ids {
		if x := b.byID[id]; x != nil {
			r = x.rect().Union(cmp.Or(r, x.rect()))
		}
	}
	return r
}

func (b *board) frame(g edit.Group) geom.Rect {
	r := b.around(g.Members).Grow(groupPad)
	r.Min.Y -= groupHeader
	return r
}

func (b *board) bounds() (r geom.Rect) {
	for _, x := range b.boxes {
		r = x.rect().Union(cmp.Or(r, x.rect()))
	}
	for _, g := range b.view.Groups {
		if len(g.Members) > 0 {
			r = r.Union(b.frame(g))
		}
	}
	return r
}

func (b *board) places() map[edit.ID]edit.Point {
	places := map[edit.ID]edit.Point{}
	for _, x := range b.boxes {
		places[x.ID] = point(x.at)
	}
	return places
}
