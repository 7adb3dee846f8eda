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
	"github.com/gatherer/gatherer/ui/internal/tools/graph"
)

const entryHeight = 46

// panel is the blackboard, beside the canvas.
type panel struct {
	edits
	fields *fields

	scroll  widget.Scroller
	carried *graphdoc.Node // an entry on its way to the canvas
}

func (p *panel) show(room geom.Rect) {
	p.Fill(room, theme.Panel)
	view, quest := p.file.View(), p.file.Kind() == graphdoc.Quest
	if quest && room.H() > short {
		p.showLegend(room.CutBottom(76).Pad(14, 0))
	}
	head := room.CutTop(46).Pad(12, 10)
	add := head.CutRight(30)
	p.Line(head.Pad(2, 0), "Blackboard", theme.Strong, theme.Text)
	p.Button(add, widget.Button{Icon: icon.Plus, Tip: "Add an entry", Tap: func() {
		var items []widget.Item
		for _, kind := range p.file.EntryTypes() {
			items = append(items, widget.Item{Label: widget.Capital(kind), Pick: func() { p.addEntry(kind) }})
		}
		p.Open(add, items)
	}})
	p.Scroll(room, &p.scroll, func(page *geom.Rect) {
		*page = page.Pad(10, 0)
		if quest {
			p.showRows(view.Settings, page)
		}
		if len(view.Entries) == 0 {
			*page = page.Pad(4, 0)
			const hint = "An entry is a value that each unit has for itself. A parameter reads it as $name."
			p.Paragraph(page, hint, theme.Small, theme.Muted)
		}
		for _, kind := range p.file.EntryTypes() {
			other := func(n *graphdoc.Node) bool { return n.Kind != kind }
			entries := slices.DeleteFunc(slices.Clone(view.Entries), other)
			if len(entries) > 0 {
				font := paint.Font{Size: 10.5, Bold: true}
				p.Line(page.CutTop(26).Pad(4, 0), strings.ToUpper(kind)+"S", font, theme.Muted)
			}
			for _, entry := range entries {
				p.showEntry(entry, page)
			}
		}
	})
}

func (p *panel) showRows(n *graphdoc.Node, page *geom.Rect) {
	const labelWidth = 50
	for _, row := range n.Rows {
		for _, f := range row.Fields {
			box := page.CutTop(fieldRow).Pad(4, 2)
			p.Line(box.CutLeft(labelWidth), f.Label, labelFont, theme.Muted)
			p.fields.show(n.ID, f, box)
		}
	}
}

func (p *panel) showEntry(entry *graphdoc.Node, page *geom.Rect) {
	open, head := entry.ID == p.selection.expanded, page.CutTop(entryHeight)
	whole := head
	if open {
		whole.Max.Y += float64(len(entry.Rows)+1)*fieldRow + 4
	}
	card := widget.Element{Box: head, Tap: func() {
		p.selection.clear()
		if !open {
			p.selection.expanded = entry.ID
		}
	}}
	port := &graphdoc.Port{Type: graphdoc.PortType(entry.Kind), Wired: !entry.Unset}
	if hasPicture(entry) {
		card.Drag = func(d widget.Drag) { p.dragEntry(entry, d) }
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
		c.TextLeft(text.CutTop(19), entry.Title, titleFont, theme.Text)
		c.TextLeft(text, entry.Subtitle, paint.Font{Size: 11}, theme.Muted)
	}
	p.Add(card)
	if open {
		rows := geom.Rect{Min: page.Min, Max: whole.Max}.Pad(5, 0)
		p.showRows(entry, &rows)
		buttons := rows.CutTop(fieldRow).Pad(4, 2)
		p.ButtonsRight(&buttons, widget.Button{Label: "Delete", Small: true, Tap: func() { p.remove(entry.ID) }})
		if hasPicture(entry) {
			makeNode := func() { p.addEntryNode(entry, p.camera.freePlace(), graphdoc.Ref{}) }
			p.Buttons(&buttons, widget.Button{Label: "Make a node", Small: true, Tap: makeNode})
		}
	}
	page.Min.Y = whole.Max.Y + 6
}

// dragEntry carries an entry of the blackboard, in points of the screen, to make a node for it. Dropped on a node that takes it, it is wired.
func (p *panel) dragEntry(entry *graphdoc.Node, d widget.Drag) {
	p.carried = entry
	if !d.Ended {
		return
	}
	p.carried = nil
	if !p.camera.Box.Has(d.At) {
		return
	}
	dropped := p.camera.ToGraph(d.At)
	at, socket := dropped.Sub(geom.V(leastWidth/2, headerHeight/2)), p.board.socketAt(entry, dropped)
	if b := p.board.byID[socket.Node]; b != nil {
		at = p.camera.freePlaceNear(geom.V(b.at.X-leastWidth, dropped.Y))
	}
	p.addEntryNode(entry, at, socket)
}

func (p *panel) showCarried() {
	if entry := p.carried; entry != nil {
		box := geom.Around(p.Gesture().At, leastWidth, headerHeight)
		p.Decor(func(c *paint.Canvas) { graph.Card(c, box, headerHeight, kindColor(entry.Kind, "")) })
		p.Line(box.Pad(nodePad, 0), entry.Title, titleFont, theme.Text)
	}
}

func (p *panel) showLegend(room geom.Rect) {
	row := room.CutTop(32)
	p.Decor(func(c *paint.Canvas) {
		at := row.West()
		for _, t := range []graphdoc.PortType{graphdoc.FlowPort, graphdoc.CharacterPort, graphdoc.ItemPort} {
			name := widget.Capital(string(t))
			port := &graphdoc.Port{Type: t, Wired: true}
			paintPort(c, port, at.Add(geom.V(6, 0)), 0.9, portColor(port))
			c.Text(name, at.Add(geom.V(17, 0)), theme.Small, paint.Left, theme.Text)
			at.X += c.Width(name, theme.Small) + 28
		}
	})
	p.Paragraph(&room, "Drag an entry onto the canvas to make a node for it.", theme.Small, theme.Muted)
}
