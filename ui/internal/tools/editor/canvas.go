package editor

import (
	"slices"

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

// canvas draws a board, and hands what is done to it to the gestures, menus and fields. It changes nothing itself.
type canvas struct {
	workspace
	gestures *gestures
	fields   *fields
	link     *link
	player   *player
}

func (v *canvas) show(worst map[graphdoc.ID]graphdoc.Finding) {
	visible := v.camera.Visible().Grow(12)
	ground := widget.Element{Tap: v.gestures.tapBoard, Menu: v.gestures.boardMenu, Drag: v.gestures.dragBoard}
	v.camera.Show(v.Layer, ground, func() {
		for _, g := range v.board.view.Groups {
			if frame := v.board.frame(g); len(g.Members) > 0 && frame.Overlaps(visible) {
				v.showGroup(g, frame)
			}
		}
		v.Decor(func(c *paint.Canvas) { v.paintWires(c, visible) })
		for _, front := range []bool{false, true} {
			for _, b := range v.board.boxes {
				if b.rect().Overlaps(visible) && (v.selection.ids[b.ID] || b.ID == v.selection.expanded) == front {
					v.showNode(b, worst[b.ID])
				}
			}
		}
		v.Decor(v.gestures.paintGesture)
	})
}

var statusMarks = map[ai.Status]struct {
	icon  *icon.Icon
	color paint.Color
}{
	ai.Running: {icon.Play, theme.Running},
	ai.Success: {icon.Check, theme.Success},
	ai.Failure: {icon.Close, theme.Failure},
}

func (v *canvas) status(b *box) ai.Status {
	if v.player.trial != nil && b.Name == v.player.trial.node {
		return ai.Running
	}
	return v.link.statuses[spotOf(b.Source)]
}

func (v *canvas) paintWires(c *paint.Canvas, visible geom.Rect) {
	zoom := v.camera.Zoom()
	inFront := func(w wire) bool {
		return w.Wire == v.selection.wire || v.selection.ids[w.From.Node] || v.selection.ids[w.To.Node]
	}
	wires := slices.DeleteFunc(slices.Clone(v.board.wires), inFront) // wires share their ways, so the order matters
	for _, w := range v.board.wires {
		if inFront(w) {
			wires = append(wires, w)
		}
	}
	for _, w := range wires {
		width, color := 2.0, w.color
		if !w.line.Bounds().Overlaps(visible) {
			continue
		}
		switch {
		case w.Wire == v.selection.wire:
			w.line.Draw(c, zoom, 8, theme.Chosen)
		case w.Type == graphdoc.FlowPort && v.player.trial == nil && v.status(w.to) == ai.Running:
			width, color = 3, theme.Running
		case w.Type == graphdoc.StatePort && !inFront(w): // so that those of the selected state stand out
			color = color.Mix(theme.Board, 0.25)
		}
		if w.Type == graphdoc.StatePort && inFront(w) {
			width = 3
		}
		w.line.Draw(c, zoom, width, color)
	}
}

func (v *canvas) showGroup(g graphdoc.Group, frame geom.Rect) {
	body, detailed := frame, v.camera.Zoom() >= rowsZoom
	header := body.CutTop(groupHeader)
	v.Add(v.handle(g.ID, header, func(c *paint.Canvas) {
		c.RoundRect(frame, 12, theme.Chosen.Fade(0.11))
		c.RoundTop(header, 12, theme.Chosen.Fade(0.3))
		c.RoundFrame(frame, 12, 1.2, theme.Chosen.Fade(0.7))
		if v.selection.ids[g.ID] {
			c.RoundFrame(frame.Grow(1), 13, 2, theme.Text)
		}
		if detailed && header.W() > 220 {
			c.Text(count(len(g.Members), "node"), header.Pad(12, 0).East(), theme.Small, paint.Right, theme.Muted)
		}
	}))
	if detailed {
		title := header.Pad(6, 3)
		width := geom.Clamp(v.Canvas.Width(g.Title, widget.FieldFont)+30, 70, title.W()*0.6)
		v.fields.showGroupTitle(g, title.CutLeft(width))
	}
}

func (v *canvas) showNode(b *box, finding graphdoc.Finding) {
	r, zoom := b.rect(), v.camera.Zoom()
	v.Add(v.handle(b.ID, r, func(c *paint.Canvas) { v.paintNode(c, b, r, finding) }))
	if zoom < rowsZoom {
		return
	}
	visible := v.camera.Visible().Grow(fieldRow)
	for _, row := range b.rows {
		if box := row.box.Move(b.at); box.Overlaps(visible) {
			v.showRow(b.Node, row.Row, box)
		}
	}
	for _, p := range b.ports {
		if visible.Has(b.at.Add(p.at)) {
			v.showPort(b, p)
		}
	}
	if finding.Message == "" {
		return
	}
	badge, text := geom.V(r.Max.X-2, r.Min.Y), widget.Capital(finding.Message)
	v.Add(widget.Element{
		Box: geom.Around(badge, 20, 20), Tip: text, Tap: func() { v.gestures.tapNode(b.ID) },
		Paint: func(c *paint.Canvas, _ widget.Feel) { icon.Alert.Badge(c, badge, 10, findingColor(finding)) },
	})
	if b.ID == v.selection.expanded {
		v.Banner(new(geom.Box(r.Min.X, r.Max.Y+9, max(r.W(), 220), 0)), text, theme.SmallBold, findingColor(finding))
	}
}

func (v *canvas) paintNode(c *paint.Canvas, b *box, r geom.Rect, finding graphdoc.Finding) {
	var outline paint.Color
	switch status := v.status(b); {
	case v.selection.ids[b.ID]:
		outline = theme.Text
	case status == ai.Running:
		outline = theme.Running
	case finding.Message != "":
		outline = findingColor(finding)
	}
	zoom := v.camera.Zoom()
	if zoom < rowsZoom {
		if outline.A > 0 {
			c.Rect(r.Grow(1.5/zoom), outline)
		}
		c.Rect(r, b.color())
		if zoom >= graph.DetailZoom {
			font := paint.Font{Size: 20, Bold: true}
			title := c.Shorten(b.Title, font, r.W()-8)
			c.Text(title, r.Min.Add(geom.V(5, headerHeight/2)), font, paint.Left, theme.Text)
		}
		return
	}
	graph.Card(c, r, headerHeight, b.color())
	if outline.A > 0 {
		graph.Glow(c, r, outline)
	}
	if mark, ok := statusMarks[v.status(b)]; ok {
		mark.icon.Badge(c, r.Min.Add(geom.V(14, -3)), 7, mark.color)
	}
	header, ink := r.CutTop(headerHeight).Pad(nodePad, 0), theme.Text
	if b.Disabled {
		ink = theme.Muted
	}
	title := c.Shorten(b.Title, titleFont, header.W())
	c.Text(title, header.CutLeft(c.Width(title, titleFont)+cellGap).West(), titleFont, paint.Left, ink)
	if b.Subtitle != "" && header.W() > 20 {
		c.TextRight(header, b.Subtitle, theme.Small, ink.Fade(0.75))
	}
	if hasPicture(b.Node) && len(b.rows) > 0 {
		middle := b.rows[0].box.Move(b.at).West().Add(geom.V(pictureSize/2-4, 0))
		paintPicture(c, b.Node, geom.Around(middle, pictureSize, pictureSize))
	}
}

func (v *canvas) showPort(b *box, p placedPort) {
	ref, at := graphdoc.Ref{Node: b.ID, Key: p.Key}, b.at.Add(p.at)
	size := 1.0
	if from := v.gestures.drag.wire; from != (graphdoc.Ref{}) && from != ref {
		if port, out := v.board.view.Port(from); port == nil || port.Type != p.Type || out == p.out {
			size = 0.6
		}
	}
	v.Add(widget.Element{
		Box: geom.Around(at, 22, 22), Tip: portTip(b, p),
		Drag: func(d widget.Drag) { v.gestures.dragWire(ref, d) },
		Menu: func() { v.gestures.portMenu(ref) },
		Paint: func(c *paint.Canvas, feel widget.Feel) {
			if feel.Hovered {
				size = 1.3
			}
			paintPort(c, p.Port, at, size, v.board.colorAt(ref, p.Port))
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

// handle returns the element by which a node or a group is selected and moved.
func (v *canvas) handle(id graphdoc.ID, box geom.Rect, draw func(*paint.Canvas)) widget.Element {
	return widget.Element{
		Box:   box,
		Tap:   func() { v.gestures.tapNode(id) },
		Menu:  func() { v.gestures.nodeMenu(id) },
		Drag:  func(d widget.Drag) { v.gestures.dragNodes(id, d) },
		Paint: func(c *paint.Canvas, _ widget.Feel) { draw(c) },
	}
}

// showRow adds one row of a node.
func (v *canvas) showRow(n *graphdoc.Node, row graphdoc.Row, room geom.Rect) {
	m, ref := v.board.measuring, graphdoc.Ref{Node: n.ID, Key: row.Key}
	cells := m.cells(row, room.W())
	label := func(text string, color paint.Color) {
		if text != "" {
			v.Line(room.CutLeft(min(room.W(), m.labelWidth(text))), text, labelFont, color)
		}
	}
	// A row with nothing to type in is all handle: for its place in a list, or for a new wire.
	handle := widget.Element{Box: room, Tap: func() { v.gestures.tapNode(n.ID) }}
	if row.List != "" {
		handle.Drag = func(d widget.Drag) { v.gestures.dragRow(ref, d) }
	} else if row.Out != nil && !row.Out.Wired && row.In == nil && !hasPicture(n) {
		handle.Drag = func(d widget.Drag) { v.gestures.dragWire(graphdoc.Ref{Node: n.ID, Key: row.Out.Key}, d) }
	}
	if handle.Drag != nil && len(row.Fields) == 0 {
		v.Add(handle)
	}
	room.CutLeft(float64(row.Indent) * indentWidth)
	if row.List != "" {
		grip := room.CutLeft(gripWidth)
		draw := func(c *paint.Canvas, feel widget.Feel) {
			icon.Grip.Scaled(c, grip.Centre().Sub(geom.V(2, 0)), 0.9, feel.Shade(theme.Muted.Fade(0.7)))
		}
		v.Add(widget.Element{Box: grip, Tip: "Drag to reorder", Drag: handle.Drag, Paint: draw})
	}
	if row.Removable() {
		middle := room.CutRight(removeWidth + 4).East().Sub(geom.V(removeWidth/2, 0))
		v.fields.showRemove(ref, geom.Around(middle, removeWidth, removeWidth-1))
	}
	if p := row.Out; p != nil && p.Label != "" {
		place := room.CutRight(min(room.W(), m.labelWidth(p.Label)))
		color := v.board.colorAt(graphdoc.Ref{Node: n.ID, Key: p.Key}, p).Mix(theme.Text, 0.3)
		if !p.Wired && p.Tone == "" && !hasPicture(n) {
			color = theme.Muted
		}
		v.Line(place.Move(geom.V(cellGap-2, 0)), p.Label, labelFont, color)
	}
	if row.IsButton() {
		plus := room.CutLeft(gripWidth).West().Add(geom.V(4, 0))
		v.Decor(func(c *paint.Canvas) { icon.Plus.Scaled(c, plus, 0.8, theme.Link) })
		v.Link(room.CutLeft(m.labelWidth(row.Label)), row.Label, func() { v.fields.pressRow(ref) })
	} else {
		label(row.Label, theme.Muted)
	}
	if p := row.In; p != nil {
		label(p.Label, portColor(p).Mix(theme.Text, 0.3))
	}
	for i, f := range row.Fields {
		if f.Type == graphdoc.Toggle {
			v.fields.show(n.ID, f, room.CutLeft(m.labelWidth(f.Label)+m.fieldWidth(f)))
		} else {
			label(f.Label, theme.Muted)
			v.fields.show(n.ID, f, room.CutLeft(cells[i]).Pad(0, 2))
		}
		room.CutLeft(cellGap)
	}
}
