package editor

import (
	"github.com/gatherer/gatherer/internal/tools/graphdoc"
	"github.com/gatherer/gatherer/ui/internal/kit/geom"
	"github.com/gatherer/gatherer/ui/internal/kit/icon"
	"github.com/gatherer/gatherer/ui/internal/kit/paint"
	"github.com/gatherer/gatherer/ui/internal/kit/theme"
	"github.com/gatherer/gatherer/ui/internal/kit/widget"
)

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
