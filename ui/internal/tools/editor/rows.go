package editor

import (
	"cmp"
	"strconv"
	"strings"

	"github.com/gatherer/gatherer/internal/tools/graphdoc"
	"github.com/gatherer/gatherer/ui/internal/kit/geom"
	"github.com/gatherer/gatherer/ui/internal/kit/icon"
	"github.com/gatherer/gatherer/ui/internal/kit/paint"
	"github.com/gatherer/gatherer/ui/internal/kit/theme"
	"github.com/gatherer/gatherer/ui/internal/kit/widget"
)

// showRow adds one row of a node or of a blackboard entry.
func (e *Editor) showRow(n *graphdoc.Node, row graphdoc.Row, room geom.Rect) {
	m, ref := e.board.measuring, graphdoc.Ref{Node: n.ID, Key: row.Key}
	cells := m.cells(row, room.W())
	label := func(text string, color paint.Color) {
		if text != "" {
			e.Line(room.CutLeft(min(room.W(), m.labelWidth(text))), text, labelFont, color)
		}
	}
	// A row with nothing to type in is all handle: for its place in a list, or for a new wire.
	handle := widget.Element{Box: room, Tap: func() { e.tapNode(n.ID) }}
	if row.List != "" {
		handle.Drag = func(d widget.Drag) { e.dragRow(ref, d) }
	} else if row.Out != nil && !row.Out.Wired && row.In == nil && !hasPicture(n) {
		handle.Drag = func(d widget.Drag) { e.dragWire(graphdoc.Ref{Node: n.ID, Key: row.Out.Key}, d) }
	}
	if handle.Drag != nil && len(row.Fields) == 0 {
		e.Add(handle)
	}
	room.CutLeft(float64(row.Indent) * indentWidth)
	if row.List != "" {
		grip := room.CutLeft(gripWidth)
		e.Add(widget.Element{Box: grip, Tip: "Drag to reorder", Drag: func(d widget.Drag) { e.dragRow(ref, d) }, Paint: func(c *paint.Canvas, feel widget.Feel) {
			icon.Grip.Scaled(c, grip.Centre().Sub(geom.V(2, 0)), 0.9, feel.Shade(theme.Muted.Fade(0.7)))
		}})
	}
	if row.Removable() {
		cross := geom.Around(room.CutRight(removeWidth+4).East().Sub(geom.V(removeWidth/2, 0)), removeWidth, removeWidth-1)
		e.Add(widget.Element{Box: cross, Tip: "Remove", Tap: func() { e.notice.try(e.file.RemoveRow(ref)) }, Paint: func(c *paint.Canvas, feel widget.Feel) {
			c.RoundRect(cross, 5, feel.Shade(theme.Border))
			icon.Close.Scaled(c, cross.Centre(), 0.8, theme.Failure.Mix(theme.Text, 0.35))
		}})
	}
	if p := row.Out; p != nil && p.Label != "" {
		place, color := room.CutRight(min(room.W(), m.labelWidth(p.Label))), e.board.colorAt(graphdoc.Ref{Node: n.ID, Key: p.Key}, p).Mix(theme.Text, 0.3)
		if !p.Wired && p.Tone == "" && !hasPicture(n) {
			color = theme.Muted
		}
		e.Line(place.Move(geom.V(cellGap-2, 0)), p.Label, labelFont, color)
	}
	if row.IsButton() {
		plus := room.CutLeft(gripWidth).West().Add(geom.V(4, 0))
		e.Decor(func(c *paint.Canvas) { icon.Plus.Scaled(c, plus, 0.8, theme.Link) })
		e.Link(room.CutLeft(m.labelWidth(row.Label)), row.Label, func() { e.pressRow(ref) })
	} else {
		label(row.Label, theme.Muted)
	}
	if p := row.In; p != nil {
		label(p.Label, portColor(p).Mix(theme.Text, 0.3))
	}
	for i, f := range row.Fields {
		if f.Type == graphdoc.Toggle {
			e.showField(n.ID, f, room.CutLeft(m.labelWidth(f.Label)+m.fieldWidth(f)))
		} else {
			label(f.Label, theme.Muted)
			e.showField(n.ID, f, room.CutLeft(cells[i]).Pad(0, 2))
		}
		room.CutLeft(cellGap)
	}
}

func (e *Editor) showField(node graphdoc.ID, f graphdoc.Field, box geom.Rect) {
	set := func(value string) { e.notice.try(e.file.SetField(graphdoc.Ref{Node: node, Key: f.Key}, value)) }
	switch f.Type {
	case graphdoc.Toggle:
		e.Toggle(box, f.Label, f.Value == "true", func() { set(strconv.FormatBool(f.Value != "true")) })
	case graphdoc.Curve:
		e.showCurve(node, f, box)
	case graphdoc.Choice:
		e.Choice(box, f.Value, f.Help, func() (items []widget.Item) {
			help := map[string]string{}
			for _, known := range e.tools.Grammar.Behaviours {
				help[known.Name] = known.Help
			}
			for _, choice := range f.Choices {
				items = append(items, widget.Item{Label: choice, Help: help[choice], Checked: choice == f.Value, Pick: func() { set(choice) }})
			}
			return items
		})
	default:
		field := widget.Field{ID: fieldID(node, f.Key), Text: f.Value, Hint: f.Placeholder, Tip: f.Help, Multiline: f.Type == graphdoc.Paragraph, Commit: set}
		if field.Multiline {
			field.Hint = cmp.Or(field.Hint, "Type here")
		}
		if !f.OnCommit {
			field.Commit = func(string) { e.file.EndTyping() }
			field.Change = func(text string) {
				set(text)
				if strings.HasSuffix(text, " ") { // undo takes back a word at a time
					e.file.EndTyping()
				}
			}
		}
		e.Field(box, field)
	}
}

// pressRow presses a button such as "Add line", and gives the keyboard to the text that it adds.
func (e *Editor) pressRow(ref graphdoc.Ref) {
	before := e.file.View()
	err := e.file.Press(ref)
	if !e.notice.try(err) {
		return
	}
	for _, row := range e.file.View().Node(ref.Node).Rows {
		for _, f := range row.Fields {
			if f.Type == graphdoc.Paragraph && before.Field(graphdoc.Ref{Node: ref.Node, Key: f.Key}) == nil {
				e.Focus(fieldID(ref.Node, f.Key), f.Value)
			}
		}
	}
}
