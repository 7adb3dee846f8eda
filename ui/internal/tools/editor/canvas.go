package editor

import (
	"slices"
	"strconv"

	"github.com/gatherer/gatherer/ai"
	"github.com/gatherer/gatherer/internal/tools/graphdoc"
	"github.com/gatherer/gatherer/ui/internal/kit/geom"
	"github.com/gatherer/gatherer/ui/internal/kit/icon"
	"github.com/gatherer/gatherer/ui/internal/kit/paint"
	"github.com/gatherer/gatherer/ui/internal/kit/theme"
	"github.com/gatherer/gatherer/ui/internal/kit/widget"
	"github.com/gatherer/gatherer/ui/internal/tools/graph"
)

// rowsZoom is the least at which a node shows its rows, and not only its title.
const rowsZoom = 0.5

func (e *Editor) showCanvas() {
	visible := e.view.Visible().Grow(12)
	worst := map[graphdoc.ID]graphdoc.Finding{}
	for _, f := range slices.Backward(e.findings) {
		if old, has := worst[f.Node]; !has || old.Warning || !f.Warning {
			worst[f.Node] = f
		}
	}
	e.view.Show(e.Layer, widget.Element{Tap: e.tapBoard, Menu: e.boardMenu, Drag: e.dragBoard}, func() {
		for _, g := range e.board.view.Groups {
			if frame := e.board.frame(g); len(g.Members) > 0 && frame.Overlaps(visible) {
				e.showGroup(g, frame)
			}
		}
		e.Decor(func(c *paint.Canvas) { e.paintWires(c, visible) })
		for _, front := range []bool{false, true} {
			for _, b := range e.board.boxes {
				if b.rect().Overlaps(visible) && (e.selection[b.ID] || b.ID == e.expanded) == front {
					e.showNode(b, worst[b.ID])
				}
			}
		}
		e.Decor(e.paintGesture)
	})
	room, bounds := e.view.Box, e.board.bounds()
	if allInView := visible.Has(bounds.Min) && visible.Has(bounds.Max); !allInView && e.trial == nil && room.W() > 600 && room.H() > 360 {
		e.view.Minimap(e.Layer, geom.Box(room.Max.X-172, room.Max.Y-120, 162, 110), bounds, func(yield func(geom.Rect, paint.Color) bool) {
			for _, b := range e.board.boxes {
				if !yield(b.rect(), b.color()) {
					return
				}
			}
		})
	}
}

var statusMarks = map[ai.Status]struct {
	icon  *icon.Icon
	color paint.Color
}{ai.Running: {icon.Play, theme.Running}, ai.Success: {icon.Check, theme.Success}, ai.Failure: {icon.Close, theme.Failure}}

func (e *Editor) status(b *box) ai.Status {
	if e.trial != nil && b.Name == e.trial.node {
		return ai.Running
	}
	return e.live[Spot{b.Source.Line, b.Source.Column}]
}

func (e *Editor) paintWires(c *paint.Canvas, visible geom.Rect) {
	zoom := e.view.Zoom()
	inFront := func(w wire) bool { return w.Wire == e.wire || e.selection[w.From.Node] || e.selection[w.To.Node] }
	wires := slices.DeleteFunc(slices.Clone(e.board.wires), inFront) // wires share their ways, so the order matters
	for _, w := range e.board.wires {
		if inFront(w) {
			wires = append(wires, w)
		}
	}
	for _, w := range wires {
		curve, width, color := w.line, 2.0, w.color
		if !curve.Bounds().Overlaps(visible) {
			continue
		}
		switch {
		case w.Wire == e.wire:
			curve.Draw(c, zoom, 8, theme.Chosen)
		case w.Type == graphdoc.FlowPort && e.trial == nil && e.status(w.to) == ai.Running:
			width, color = 3, theme.Running
		case w.Type == graphdoc.StatePort && !inFront(w): // a machine has many, so those of the selected state stand out
			color = color.Mix(theme.Board, 0.25)
		}
		if w.Type == graphdoc.StatePort && inFront(w) {
			width = 3
		}
		curve.Draw(c, zoom, width, color)
	}
}

func (e *Editor) showGroup(g graphdoc.Group, frame geom.Rect) {
	body, detailed := frame, e.view.Zoom() >= rowsZoom
	header := body.CutTop(groupHeader)
	e.Add(widget.Element{
		Box: header, Tap: func() { e.tapNode(g.ID) }, Menu: func() { e.nodeMenu(g.ID) }, Drag: func(d widget.Drag) { e.dragNodes(g.ID, d) },
		Paint: func(c *paint.Canvas, _ widget.Feel) {
			c.RoundRect(frame, 12, theme.Chosen.Fade(0.11))
			c.RoundTop(header, 12, theme.Chosen.Fade(0.3))
			c.RoundFrame(frame, 12, 1.2, theme.Chosen.Fade(0.7))
			if e.selection[g.ID] {
				c.RoundFrame(frame.Grow(1), 13, 2, theme.Text)
			}
			if detailed && header.W() > 220 {
				c.Text(count(len(g.Members), "node"), header.Pad(12, 0).East(), theme.Small, paint.Right, theme.Muted)
			}
		},
	})
	if detailed {
		title := header.Pad(6, 3)
		e.Field(title.CutLeft(geom.Clamp(e.Canvas.Width(g.Title, widget.FieldFont)+30, 70, title.W()*0.6)), widget.Field{
			ID: fieldID(g.ID, "title"), Text: g.Title, Hint: "Title", Bare: true,
			Change: func(text string) { e.notice.try(e.file.SetGroupTitle(g.ID, text)) }, Commit: func(string) { e.file.EndTyping() },
		})
	}
}

func count(n int, noun string) string {
	if n != 1 {
		noun += "s"
	}
	return strconv.Itoa(n) + " " + noun
}

func (e *Editor) showNode(b *box, finding graphdoc.Finding) {
	r, zoom := b.rect(), e.view.Zoom()
	e.Add(widget.Element{
		Box: r, Tap: func() { e.tapNode(b.ID) }, Menu: func() { e.nodeMenu(b.ID) }, Drag: func(d widget.Drag) { e.dragNodes(b.ID, d) },
		Paint: func(c *paint.Canvas, _ widget.Feel) { e.paintNode(c, b, r, finding) },
	})
	if zoom < rowsZoom {
		return
	}
	visible := e.view.Visible().Grow(fieldRow)
	for _, row := range b.rows {
		if box := row.box.Move(b.at); box.Overlaps(visible) {
			e.showRow(b.Node, row.Row, box)
		}
	}
	for _, p := range b.ports {
		if visible.Has(b.at.Add(p.at)) {
			e.showPort(b, p)
		}
	}
	if finding.Message == "" {
		return
	}
	badge, text := geom.V(r.Max.X-2, r.Min.Y), widget.Capital(finding.Message)
	e.Add(widget.Element{Box: geom.Around(badge, 20, 20), Tip: text, Tap: func() { e.tapNode(b.ID) }, Paint: func(c *paint.Canvas, _ widget.Feel) {
		icon.Alert.Badge(c, badge, 10, findingColor(finding))
	}})
	if b.ID == e.expanded {
		e.Banner(new(geom.Box(r.Min.X, r.Max.Y+9, max(r.W(), 220), 0)), text, theme.SmallBold, findingColor(finding))
	}
}

func (e *Editor) paintNode(c *paint.Canvas, b *box, r geom.Rect, finding graphdoc.Finding) {
	var outline paint.Color
	switch status := e.status(b); {
	case e.selection[b.ID]:
		outline = theme.Text
	case status == ai.Running:
		outline = theme.Running
	case finding.Message != "":
		outline = findingColor(finding)
	}
	zoom := e.view.Zoom()
	if zoom < rowsZoom {
		if outline.A > 0 {
			c.Rect(r.Grow(1.5/zoom), outline)
		}
		c.Rect(r, b.color())
		if zoom >= graph.DetailZoom {
			font := paint.Font{Size: 20, Bold: true}
			c.Text(c.Shorten(b.Title, font, r.W()-8), r.Min.Add(geom.V(5, headerHeight/2)), font, paint.Left, theme.Text)
		}
		return
	}
	graph.Card(c, r, headerHeight, b.color())
	if outline.A > 0 {
		graph.Glow(c, r, outline)
	}
	if mark, ok := statusMarks[e.status(b)]; ok {
		mark.icon.Badge(c, r.Min.Add(geom.V(14, -3)), 7, mark.color)
	}
	header, ink := r.CutTop(headerHeight).Pad(nodePad, 0), theme.Text
	if b.Disabled {
		ink = theme.Muted
	}
	title := c.Shorten(b.Title, titleFont, header.W())
	c.Text(title, header.CutLeft(c.Width(title, titleFont)+cellGap).West(), titleFont, paint.Left, ink)
	if b.Subtitle != "" && header.W() > 20 {
		c.Text(c.Shorten(b.Subtitle, theme.Small, header.W()), header.East(), theme.Small, paint.Right, ink.Fade(0.75))
	}
	if hasPicture(b.Node) && len(b.rows) > 0 {
		paintPicture(c, b.Node, geom.Around(b.rows[0].box.Move(b.at).West().Add(geom.V(pictureSize/2-4, 0)), pictureSize, pictureSize))
	}
}

func (e *Editor) showPort(b *box, p placedPort) {
	ref, at, size := graphdoc.Ref{Node: b.ID, Key: p.Key}, b.at.Add(p.at), 1.0
	if from := e.gesture.wire; from != (graphdoc.Ref{}) && from != ref {
		if port, out := e.board.view.Port(from); port == nil || port.Type != p.Type || out == p.out {
			size = 0.6
		}
	}
	e.Add(widget.Element{
		Box: geom.Around(at, 22, 22), Tip: portTip(b, p), Drag: func(d widget.Drag) { e.dragWire(ref, d) }, Menu: func() { e.portMenu(ref) },
		Paint: func(c *paint.Canvas, feel widget.Feel) {
			if feel.Hovered {
				size = 1.3
			}
			paintPort(c, p.Port, at, size, e.board.colorAt(ref, p.Port))
		},
	})
}

func portTip(b *box, p placedPort) string {
	way := "into "
	if p.out {
		way = "out of "
	}
	return widget.Capital(string(p.Type)) + " " + way + b.Title
}
