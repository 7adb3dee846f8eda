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

// gestures turns taps and drags on the canvas into selections and edits.
type gestures struct {
	menus
	drag drag
}

// drag is one that is under way. The document changes only when it ends.
type drag struct {
	moving  bool         // the selected nodes
	marquee geom.Rect    // the box that selects
	wire    graphdoc.Ref // the port that a wire is drawn from
	at      geom.Vec     // and its loose end
	slot    geom.Rect    // where a row would go
}

func (g *gestures) tapNode(id graphdoc.ID) {
	if g.Gesture().Shift {
		g.selection.toggle(id)
	} else {
		g.selection.expand(id)
	}
}

func (g *gestures) tapBoard() {
	g.selection.clear()
	g.selection.wire = g.camera.wireAt(g.camera.pointed())
	if g.Gesture().Double && g.selection.wire == (graphdoc.Wire{}) {
		g.openPalette(g.camera.pointed(), graphdoc.Ref{})
	}
}

// dragBoard selects by box with a mouse's left button, and otherwise pans.
func (g *gestures) dragBoard(d widget.Drag) {
	if mouse := g.Gesture(); d.Began && mouse.Hovering && !mouse.Pan {
		g.drag.marquee = geom.Around(d.From, 1, 1)
		if !mouse.Shift {
			g.selection.clear()
		}
	}
	if g.drag.marquee == (geom.Rect{}) {
		g.camera.Pan(d.By)
		return
	}
	g.drag.marquee = geom.Bounds(d.From, d.At).Grow(0.5)
	if d.Ended {
		for _, b := range g.board.boxes {
			if b.rect().Overlaps(g.drag.marquee) {
				g.selection.ids[b.ID] = true
			}
		}
		g.drag = drag{}
	}
}

func (g *gestures) dragNodes(held graphdoc.ID, d widget.Drag) {
	if d.Began && !g.selection.ids[held] {
		g.selection.only(held)
	}
	ids := g.selection.nodes()
	g.board.drag(ids, d.By)
	g.drag.moving = !d.Ended
	if !d.Ended {
		return
	}
	places := g.board.places()
	maps.DeleteFunc(places, func(id graphdoc.ID, _ graphdoc.Point) bool {
		return !g.selection.ids[id] && !g.selection.ids[g.board.byID[id].Group]
	})
	defer func() { g.board.view = nil }() // its wires are routed again, even if it has come back to where it was
	if b := g.board.byID[held]; b != nil && len(ids) == 1 {
		if socket := g.board.socketAt(b.Node, d.At); socket != (graphdoc.Ref{}) { // it is wired, and goes back
			g.notice.try(g.file.Connect(graphdoc.Ref{Node: held, Key: "out"}, socket))
			return
		}
	}
	g.notice.try(g.file.Together(func() error {
		if err := g.file.Move(places); err != nil {
			return err
		}
		// Nodes that are dropped in another group's frame join it.
		for _, group := range g.board.view.Groups {
			moved := slices.ContainsFunc(group.Members, func(id graphdoc.ID) bool { _, ok := places[id]; return ok })
			if g.board.byID[held] != nil && !moved && len(group.Members) > 0 && g.board.frame(group).Has(d.At) {
				return g.file.AddToGroup(group.ID, ids...)
			}
		}
		return nil
	}))
}

func (g *gestures) dragWire(from graphdoc.Ref, d widget.Drag) {
	g.drag = drag{wire: from, at: d.At}
	if !d.Ended {
		return
	}
	g.drag = drag{}
	switch to, found := g.portAt(from, d.At); {
	case to == from:
	case found:
		g.notice.try(g.file.Connect(from, to))
	case g.camera.Visible().Has(d.At):
		g.openPalette(d.At, from)
	}
}

// portAt returns the port that a wire is dropped on, or on a node's body the nearest that would fit.
func (g *gestures) portAt(from graphdoc.Ref, at geom.Vec) (to graphdoc.Ref, found bool) {
	const misfit = 1e6
	best := math.Inf(1)
	for _, b := range g.board.under(at) {
		for _, p := range b.ports {
			ref, distance := graphdoc.Ref{Node: b.ID, Key: p.Key}, b.at.Add(p.at).Dist(at)
			if distance > portReach && g.file.Fits(from, ref) != nil {
				distance += misfit
			}
			if distance < best {
				to, best = ref, distance
			}
		}
	}
	return to, !math.IsInf(best, 1)
}

func (g *gestures) dragRow(ref graphdoc.Ref, d widget.Drag) {
	b, held := g.board.byID[ref.Node], g.board.view.Row(ref)
	if b == nil {
		return
	}
	to, nearest := held.Index, math.Inf(1)
	for _, row := range b.rows {
		box := row.box.Move(b.at)
		if distance := math.Abs(box.Centre().Y - d.At.Y); row.List == held.List && distance < nearest {
			to, nearest = row.Index, distance
			g.drag.slot = box
		}
	}
	if d.Ended {
		g.drag = drag{}
		g.notice.try(g.file.MoveRow(ref, to))
	}
}

func (g *gestures) paintGesture(c *paint.Canvas) {
	d, zoom := g.drag, g.camera.Zoom()
	if d.marquee != (geom.Rect{}) {
		c.Rect(d.marquee, theme.Link.Fade(0.12))
		c.Outline(d.marquee.Corners(), 1/zoom, theme.Link)
	}
	if d.slot != (geom.Rect{}) {
		c.RoundFrame(d.slot.Pad(-5, 0), 6, 2, theme.Link)
	}
	if port, out := g.board.view.Port(d.wire); port != nil {
		b := g.board.byID[d.wire.Node]
		from, to := b.at.Add(b.port(port.Key, out)), d.at
		if !out {
			from, to = to, from
		}
		graph.Connect(from, graph.East, to, graph.West).Draw(c, zoom, 2.5, portColor(port))
	}
}
