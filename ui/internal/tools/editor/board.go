package editor

import (
	"cmp"
	"math"
	"slices"

	"github.com/gatherer/gatherer/internal/tools/graphdoc"
	"github.com/gatherer/gatherer/ui/internal/kit/geom"
	"github.com/gatherer/gatherer/ui/internal/kit/paint"
	"github.com/gatherer/gatherer/ui/internal/tools/graph"
)

const groupPad, groupHeader = 18, 30

// board is a view with places: what is where on the canvas.
type board struct {
	view      *graphdoc.View
	measuring measurer
	portrait  bool // the screen is taller than it is wide
	boxes     []*box
	byID      map[graphdoc.ID]*box
	wires     []wire
	hues      map[graphdoc.Ref]paint.Color
	routed    routing
	// automatic holds the places of nodes that the file does not place. They are
	// kept through edits, so that nothing jumps.
	automatic map[graphdoc.ID]geom.Vec
}

// box is a node on the canvas.
type box struct {
	*graphdoc.Node
	shape
	at    geom.Vec
	aside geom.Vec // how much of at is only to make way for a node that has grown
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
	graphdoc.Wire
	from, to *box
	color    paint.Color
	line     graph.Wire
}

func (w wire) link() graph.Link {
	return graph.Link{
		From:   []graph.End{{At: w.from.at.Add(w.from.port(w.From.Key, true)), Out: graph.East}},
		To:     []graph.End{{At: w.to.at.Add(w.to.port(w.To.Key, false)), Out: graph.West}},
		Curved: w.Type != graphdoc.StatePort,
	}
}

// routing is wires with the nodes and links that they were routed for. Most edits move nothing.
type routing struct {
	nodes []geom.Rect
	links []graph.Link
	wires []graph.Wire
}

// colorAt tells a machine's wires apart: each, with its ports, has the colour of the state that it leads to.
func (b *board) colorAt(ref graphdoc.Ref, port *graphdoc.Port) paint.Color {
	return cmp.Or(b.hues[ref], portColor(port))
}

func (b *board) route() {
	var now routing
	for _, x := range b.boxes {
		now.nodes = append(now.nodes, x.rect())
	}
	for _, w := range b.wires {
		now.links = append(now.links, w.link())
	}
	sameEnds := func(a, b graph.Link) bool { return a.From[0] == b.From[0] && a.To[0] == b.To[0] }
	if !slices.Equal(now.nodes, b.routed.nodes) || !slices.EqualFunc(now.links, b.routed.links, sameEnds) {
		now.wires = graph.Route(now.nodes, now.links)
		b.routed = now
	}
	for i := range b.wires {
		b.wires[i].line = b.routed.wires[i]
	}
}

// drag moves some nodes. Until they are dropped, their wires follow them as plain curves.
func (b *board) drag(ids []graphdoc.ID, by geom.Vec) {
	moved := map[*box]bool{}
	for _, id := range ids {
		if x := b.byID[id]; x != nil {
			x.at, x.aside = x.at.Add(by), geom.Vec{}
			moved[x] = true
		}
	}
	for i, w := range b.wires {
		switch {
		case moved[w.from] && moved[w.to]:
			b.wires[i].line = w.line.Move(by)
		case moved[w.from] || moved[w.to]:
			b.wires[i].line = w.link().Curve()
		}
	}
}

func (b *board) update(view *graphdoc.View, kind graphdoc.Kind, m measurer) {
	if view == b.view {
		if m != b.measuring {
			for _, x := range b.boxes {
				x.shape = m.shape(x.Node)
			}
			b.measuring = m
			b.makeWay()
			b.route()
		}
		return
	}
	b.view, b.measuring = view, m
	b.boxes, b.wires = nil, nil
	b.byID = map[graphdoc.ID]*box{}
	var unplaced []*box
	for _, n := range view.Nodes {
		x := &box{Node: n, shape: m.shape(n), at: geom.V(n.At.X, n.At.Y)}
		if at, known := b.automatic[n.ID]; known && !n.Placed {
			x.at = at
		} else if !n.Placed {
			unplaced = append(unplaced, x)
		}
		b.boxes, b.byID[n.ID] = append(b.boxes, x), x
	}
	b.hues = map[graphdoc.Ref]paint.Color{}
	for _, w := range view.Wires {
		if w.Type == graphdoc.StatePort {
			hue := stateHues[slices.Index(b.boxes, b.byID[w.To.Node])%len(stateHues)]
			b.hues[w.From], b.hues[w.To] = hue, hue
		}
		port, _ := view.Port(w.From)
		from, to := b.byID[w.From.Node], b.byID[w.To.Node]
		b.wires = append(b.wires, wire{Wire: w, from: from, to: to, color: b.colorAt(w.From, port)})
	}
	if len(unplaced) > 0 {
		b.placeNew(unplaced, b.arrange(kind))
	}
	b.makeWay()
	b.route()
}

// around returns the box round those of some ids that are nodes.
func (b *board) around(ids []graphdoc.ID) (r geom.Rect) {
	for _, id := range ids {
		if x := b.byID[id]; x != nil {
			r = x.rect().Union(cmp.Or(r, x.rect()))
		}
	}
	return r
}

func (b *board) frame(g graphdoc.Group) geom.Rect {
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

func (b *board) places() map[graphdoc.ID]graphdoc.Point {
	places := map[graphdoc.ID]graphdoc.Point{}
	for _, x := range b.boxes {
		places[x.ID] = point(x.at.Sub(x.aside))
	}
	return places
}

// find returns the first node that fits, or nil.
func (b *board) find(fits func(*box) bool) *box {
	if i := slices.IndexFunc(b.boxes, fits); i >= 0 {
		return b.boxes[i]
	}
	return nil
}

const portReach = 14

// under returns the nodes within reach of a place. The expanded one hides those that it covers.
func (b *board) under(at geom.Vec) []*box {
	if open := b.byID[b.measuring.expanded]; open != nil && open.rect().Has(at) && !hasPicture(open.Node) {
		return []*box{open}
	}
	return slices.DeleteFunc(slices.Clone(b.boxes), func(x *box) bool { return !x.rect().Grow(portReach).Has(at) })
}

// socketAt returns the nearest port that takes a character or an item which is dropped on a node, or the zero Ref.
func (b *board) socketAt(dropped *graphdoc.Node, at geom.Vec) (socket graphdoc.Ref) {
	nearest := math.Inf(1)
	for _, x := range b.under(at) {
		for _, p := range x.ports {
			distance := x.at.Add(p.at).Dist(at)
			if hasPicture(dropped) && !p.out && string(p.Type) == dropped.Kind && distance < nearest {
				socket, nearest = graphdoc.Ref{Node: x.ID, Key: p.Key}, distance
			}
		}
	}
	return socket
}

func point(v geom.Vec) graphdoc.Point { return graphdoc.Point{X: v.X, Y: v.Y} }
