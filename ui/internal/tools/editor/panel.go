package editor

import (
	"slices"
	"strings"

	"github.com/gatherer/gatherer/internal/tools/graphdoc"
	"github.com/gatherer/gatherer/ui/internal/kit/geom"
	"github.com/gatherer/gatherer/ui/internal/kit/icon"
	"github.com/gatherer/gatherer/ui/internal/kit/paint"
	"github.com/gatherer/gatherer/ui/internal/kit/theme"
	"github.com/gatherer/gatherer/ui/internal/kit/widget"
)

const entryHeight, viewportHeight = 46, 190

// showPanel adds the blackboard, and under a brain's leaves a hole for the running world.
func (e *Editor) showPanel(room geom.Rect) {
	e.viewport = (geom.Rect{})
	if room.W() == 0 {
		return
	}
	e.Fill(room.CutRight(1), theme.Border)
	quest := e.file.Kind() == graphdoc.Quest
	if !quest && e.hasGame() && e.host.Clock != nil && room.H() > 2*viewportHeight {
		e.viewport = room.CutBottom(viewportHeight)
		e.Add(widget.Element{Box: e.viewport, Tip: "Back to the game (E)", Tap: e.host.Leave})
	}
	e.Fill(room, theme.Panel)
	switch {
	case quest && room.H() > short:
		e.showLegend(room.CutBottom(76).Pad(14, 0))
	case e.viewport.W() > 0:
		e.showClock(room.CutBottom(50).Pad(10, 6))
	}
	head := room.CutTop(46).Pad(12, 10)
	add := head.CutRight(30)
	e.Line(head.Pad(2, 0), "Blackboard", theme.Strong, theme.Text)
	e.Button(add, widget.Button{Icon: icon.Plus, Tip: "Add an entry", Tap: func() {
		var items []widget.Item
		for _, kind := range e.file.EntryTypes() {
			items = append(items, widget.Item{Label: widget.Capital(kind), Pick: func() { e.addEntry(kind) }})
		}
		e.Open(add, items)
	}})
	e.Scroll(room, &e.panel, func(page *geom.Rect) {
		*page = page.Pad(10, 0)
		if quest {
			e.showRows(e.board.view.Settings, page)
		}
		if len(e.board.view.Entries) == 0 {
			*page = page.Pad(4, 0)
			e.Paragraph(page, "An entry is a value that each unit has for itself. A parameter reads it as $name.", theme.Small, theme.Muted)
		}
		for _, kind := range e.file.EntryTypes() {
			entries := slices.DeleteFunc(slices.Clone(e.board.view.Entries), func(n *graphdoc.Node) bool { return n.Kind != kind })
			if len(entries) > 0 {
				e.Line(page.CutTop(26).Pad(4, 0), strings.ToUpper(kind)+"S", paint.Font{Size: 10.5, Bold: true}, theme.Muted)
			}
			for _, entry := range entries {
				e.showEntry(entry, page)
			}
		}
	})
}

// showClock is the caption of the running world.
func (e *Editor) showClock(room geom.Rect) {
	world, goal := e.host.Clock()
	e.Button(room.CutRight(30).Pad(0, 4), world.Pause)
	if e.live != nil {
		e.Line(room.CutTop(19), "Live: he runs this brain", theme.SmallBold, theme.Success)
	} else {
		e.Line(room.CutTop(19), "Apply, to see it light up", theme.Small, theme.Text)
	}
	e.Line(room, goal, paint.Font{Size: 11}, theme.Muted)
}

func (e *Editor) addEntry(kind string) {
	id, err := e.file.AddEntry(kind)
	if e.notice.try(err) {
		e.selectOnly()
		e.expanded = id
		e.Focus(fieldID(id, "name"), e.file.View().Field(graphdoc.Ref{Node: id, Key: "name"}).Value)
	}
}

func (e *Editor) showRows(n *graphdoc.Node, page *geom.Rect) {
	const labelWidth = 50
	for _, row := range n.Rows {
		for _, f := range row.Fields {
			box := page.CutTop(fieldRow).Pad(4, 2)
			e.Line(box.CutLeft(labelWidth), f.Label, labelFont, theme.Muted)
			e.showField(n.ID, f, box)
		}
	}
}

func (e *Editor) showEntry(entry *graphdoc.Node, page *geom.Rect) {
	open, head := entry.ID == e.expanded, page.CutTop(entryHeight)
	whole := head
	if open {
		whole.Max.Y += float64(len(entry.Rows)+1)*fieldRow + 4
	}
	card := widget.Element{Box: head, Tap: func() {
		e.selectOnly()
		if !open {
			e.expanded = entry.ID
		}
	}}
	port := &graphdoc.Port{Type: graphdoc.PortType(entry.Kind), Wired: !entry.Unset}
	if hasPicture(entry) {
		card.Drag = func(d widget.Drag) { e.dragEntry(entry, d) }
	}
	card.Paint = func(c *paint.Canvas, feel widget.Feel) {
		c.RoundRect(whole, 9, feel.Shade(theme.Card))
		if open {
			c.RoundFrame(whole, 9, 1.3, portColor(port))
		} else if entry.Unset {
			c.DashedFrame(whole, 9, 1.2, theme.Muted.Fade(0.6))
		}
		text := head.Pad(7, 6)
		if hasPicture(entry) {
			paintPicture(c, entry, text.CutLeft(text.H()))
			paintPort(c, port, text.CutRight(18).Centre(), 1, portColor(port))
		}
		text.CutLeft(7)
		c.Text(c.Shorten(entry.Title, titleFont, text.W()), text.CutTop(19).West(), titleFont, paint.Left, theme.Text)
		small := paint.Font{Size: 11}
		c.Text(c.Shorten(entry.Subtitle, small, text.W()), text.West(), small, paint.Left, theme.Muted)
	}
	e.Add(card)
	if open {
		rows := geom.Rect{Min: page.Min, Max: whole.Max}.Pad(5, 0)
		e.showRows(entry, &rows)
		buttons := rows.CutTop(fieldRow).Pad(4, 2)
		e.ButtonsRight(&buttons, widget.Button{Label: "Delete", Small: true, Tap: func() { e.notice.try(e.file.Delete(entry.ID)) }})
		if hasPicture(entry) {
			e.Buttons(&buttons, widget.Button{Label: "Make a node", Small: true, Tap: func() { e.addEntryNode(entry, e.freePlace()) }})
		}
	}
	page.Min.Y = whole.Max.Y + 6
}

func (e *Editor) showLegend(room geom.Rect) {
	row := room.CutTop(32)
	e.Decor(func(c *paint.Canvas) {
		at := row.West()
		for _, t := range []graphdoc.PortType{graphdoc.FlowPort, graphdoc.CharacterPort, graphdoc.ItemPort} {
			name := widget.Capital(string(t))
			port := &graphdoc.Port{Type: t, Wired: true}
			paintPort(c, port, at.Add(geom.V(6, 0)), 0.9, portColor(port))
			c.Text(name, at.Add(geom.V(17, 0)), theme.Small, paint.Left, theme.Text)
			at.X += c.Width(name, theme.Small) + 28
		}
	})
	e.Paragraph(&room, "Drag an entry onto the canvas to make a node for it.", theme.Small, theme.Muted)
}
