package editor

import (
	"maps"
	"math"
	"slices"

	"github.com/gatherer/gatherer/internal/tools/graphdoc"
	"github.com/gatherer/gatherer/ui/internal/kit/geom"
	"github.com/gatherer/gatherer/ui/internal/kit/paint"
	"github.com/gatherer/gatherer/ui/internal/kit/theme"
	"github.com/gatherer/gatherer/ui/internal/kit/widget"
	"github.com/gatherer/gatherer/ui/internal/tools/graph"
)

// gesture is a drag that is under way. The document changes only when it ends.
type gesture struct {
	moving  bool           // the selected nodes
	marquee geom.Rect      // the box that selects
	wire    graphdoc.Ref   // the port that a wire is drawn from
	at      geom.Vec       // and its loose end
	slot    geom.Rect      // where a row would go
	carried *graphdoc.Node // an entry on its way to the canvas
}

func (e *Editor) selectOnly(ids ...graphdoc.ID) {
	e.selection, e.wire, e.expanded = map[graphdoc.ID]bool{}, graphdoc.Wire{}, 0
	for _, id := range ids {
		e.selection[id] = true
	}
}

func (e *Editor) selected() []graphdoc.ID { return slices.Sorted(maps.Keys(e.selection)) }

// selectedNodes returns the selected nodes, with those of selected groups.
func (e *Editor) selectedNodes() (ids []graphdoc.ID) {
	for _, n := range e.file.View().Nodes {
		if e.selection[n.ID] || e.selection[n.Group] {
			ids = append(ids, n.ID)
		}
	}
	return ids
}

// pointed returns the place under the mouse, or else the middle of the view.
func (e *Editor) pointed() geom.Vec {
	if at := e.Gesture().At; e.view.Box.Has(at) {
		return e.view.ToGraph(at)
	}
	return e.view.ToGraph(e.view.Box.Centre())
}

func (e *Editor) tapNode(id graphdoc.ID) {
	switch {
	case !e.Gesture().Shift:
		e.selectOnly(id)
		e.expanded = id
	case e.selection[id]:
		delete(e.selection, id)
	default:
		e.selection[id], e.expanded = true, 0
	}
}

func (e *Editor) wireAt(p geom.Vec) (found graphdoc.Wire) {
	nearest := 8 / e.view.Zoom()
	for _, w := range e.board.wires {
		if curve := w.line; curve.Bounds().Grow(nearest).Has(p) && curve.Distance(p) < nearest {
			found, nearest = w.Wire, curve.Distance(p)
		}
	}
	return found
}

func (e *Editor) tapBoard() {
	e.selectOnly()
	e.wire = e.wireAt(e.pointed())
	if e.Gesture().Double && e.wire == (graphdoc.Wire{}) {
		e.openPalette(e.pointed(), graphdoc.Ref{})
	}
}

// dragBoard selects by box with a mouse's left button, and otherwise pans.
func (e *Editor) dragBoard(d widget.Drag) {
	g := e.Gesture()
	if d.Began && g.Hovering && !g.Pan {
		e.gesture.marquee = geom.Around(d.From, 1, 1)
		if !g.Shift {
			e.selectOnly()
		}
	}
	if e.gesture.marquee == (geom.Rect{}) {
		e.view.Pan(d.By)
		return
	}
	e.gesture.marquee = geom.Bounds([]geom.Vec{d.From, d.At}).Grow(0.5)
	if d.Ended {
		for _, b := range e.board.boxes {
			if b.rect().Overlaps(e.gesture.marquee) {
				e.selection[b.ID] = true
			}
		}
		e.gesture = gesture{}
	}
}

func (e *Editor) dragNodes(held graphdoc.ID, d widget.Drag) {
	if d.Began && !e.selection[held] {
		e.selectOnly(held)
	}
	ids := e.selectedNodes()
	e.board.drag(ids, d.By)
	e.gesture.moving = !d.Ended
	if !d.Ended {
		return
	}
	places := e.board.places()
	maps.DeleteFunc(places, func(id graphdoc.ID, _ graphdoc.Point) bool {
		return !e.selection[id] && !e.selection[e.board.byID[id].Group]
	})
	defer func() { e.board.view = nil }() // its wires are routed again, even if it has come back to where it was
	e.notice.try(e.file.Together(func() error {
		if err := e.file.Move(places); err != nil {
			return err
		}
		// Nodes that are dropped in another group's frame join it.
		for _, g := range e.board.view.Groups {
			moved := slices.ContainsFunc(g.Members, func(id graphdoc.ID) bool { _, ok := places[id]; return ok })
			if e.board.byID[held] != nil && !moved && len(g.Members) > 0 && e.board.frame(g).Has(d.At) {
				return e.file.AddToGroup(g.ID, ids...)
			}
		}
		return nil
	}))
}

func (e *Editor) dragWire(from graphdoc.Ref, d widget.Drag) {
	e.gesture = (gesture{wire: from, at: d.At})
	if !d.Ended {
		return
	}
	e.gesture = gesture{}
	switch to, found := e.portAt(from, d.At); {
	case to == from:
	case found:
		e.notice.try(e.file.Connect(from, to))
	case e.view.Visible().Has(d.At):
		e.openPalette(d.At, from)
	}
}

// portAt returns the port that a wire is dropped on, or on a node's body the nearest that would fit.
func (e *Editor) portAt(from graphdoc.Ref, at geom.Vec) (to graphdoc.Ref, found bool) {
	const reach, misfit = 14, 1e6
	best := math.Inf(1)
	for _, b := range e.board.boxes {
		if !b.rect().Grow(reach).Has(at) {
			continue
		}
		for _, p := range b.ports {
			ref, distance := graphdoc.Ref{Node: b.ID, Key: p.Key}, b.at.Add(p.at).Dist(at)
			if distance > reach && e.file.Fits(from, ref) != nil {
				distance += misfit
			}
			if distance < best {
				to, found, best = ref, true, distance
			}
		}
	}
	return to, found
}

func (e *Editor) dragRow(ref graphdoc.Ref, d widget.Drag) {
	b, held := e.board.byID[ref.Node], e.board.view.Row(ref)
	if b == nil {
		return
	}
	to, nearest := held.Index, math.Inf(1)
	for _, row := range b.rows {
		if box := row.box.Move(b.at); row.List == held.List && math.Abs(box.Centre().Y-d.At.Y) < nearest {
			to, nearest, e.gesture.slot = row.Index, math.Abs(box.Centre().Y-d.At.Y), box
		}
	}
	if d.Ended {
		e.gesture = gesture{}
		e.notice.try(e.file.MoveRow(ref, to))
	}
}

// dragEntry carries an entry of the blackboard, in points of the screen, to make a node for it.
func (e *Editor) dragEntry(entry *graphdoc.Node, d widget.Drag) {
	e.gesture.carried = entry
	if d.Ended {
		e.gesture = (gesture{})
		if e.view.Box.Has(d.At) {
			e.addEntryNode(entry, e.view.ToGraph(d.At).Sub(geom.V(leastWidth/2, headerHeight/2)))
		}
	}
}

func (e *Editor) paintGesture(c *paint.Canvas) {
	g, zoom := e.gesture, e.view.Zoom()
	if g.marquee != (geom.Rect{}) {
		c.Rect(g.marquee, theme.Link.Fade(0.12))
		c.Outline(g.marquee.Corners(), 1/zoom, theme.Link)
	}
	if g.slot != (geom.Rect{}) {
		c.RoundFrame(g.slot.Pad(-5, 0), 6, 2, theme.Link)
	}
	if port, out := e.board.view.Port(g.wire); port != nil {
		b := e.board.byID[g.wire.Node]
		from, to := b.at.Add(b.port(port.Key, out)), g.at
		if !out {
			from, to = to, from
		}
		graph.Connect(from, graph.East, to, graph.West).Draw(c, zoom, 2.5, portColor(port))
	}
}
