package editor

import (
	"slices"
	"strings"

	"github.com/gatherer/gatherer/internal/tools/graphdoc"
	"github.com/gatherer/gatherer/ui/internal/kit/geom"
	"github.com/gatherer/gatherer/ui/internal/kit/widget"
)

// menus are the lists that open over the canvas: the palette, the search, and those of a right click.
type menus struct{ edits }

func (m menus) search() {
	var items []widget.Item
	for _, b := range m.board.boxes {
		var texts []string
		for _, row := range b.Rows {
			for _, f := range row.Fields {
				if f.Type != graphdoc.Toggle && f.Value != "" {
					texts = append(texts, f.Value)
				}
			}
			if row.Out != nil && hasPicture(b.Node) {
				texts = append(texts, row.Out.Label)
			}
		}
		items = append(items, widget.Item{
			Label: b.Title, Note: b.Subtitle, Help: strings.Join(texts, " · "), Color: b.color(),
			Pick: func() { m.reveal(b.ID) },
		})
	}
	m.Search(geom.Box(m.Screen.Max.X-480, 0, 320, toolbarHeight), "Search nodes and their text", items)
}

// openPalette offers the nodes that can be added at a place, and with a port only those that fit it.
func (m menus) openPalette(at geom.Vec, from graphdoc.Ref) {
	corner := at
	if port, out := m.file.View().Port(from); port != nil {
		corner.Y -= headerHeight / 2
		if !out {
			corner.X -= leastWidth + pictureSize
		}
	}
	var items []widget.Item
	for _, item := range m.file.Palette(from) {
		note := item.Kind
		if m.file.Kind() == graphdoc.Quest && item.Entry == 0 {
			note = ""
		}
		items = append(items, widget.Item{
			Label: item.Title, Note: note, Help: item.Help, Color: kindColor(item.Kind, item.Title),
			Pick: func() { m.add(item.Name, corner, from) },
		})
	}
	m.Search(geom.Around(m.camera.ToScreen(at), 0, 0), "Add a node", items)
}

func (m menus) menuHere(items ...widget.Item) { m.Open(geom.Around(m.Gesture().At, 0, 0), items) }

func (m menus) boardMenu() {
	at := m.camera.pointed()
	if wire := m.camera.wireAt(at); wire != (graphdoc.Wire{}) {
		m.selection.clear()
		m.selection.wire = wire
		m.menuHere(widget.Item{Label: "Remove the wire", Note: "Delete", Pick: m.delete})
		return
	}
	m.menuHere(
		widget.Item{Label: "Add a node here", Note: "Tab", Pick: func() { m.openPalette(at, graphdoc.Ref{}) }},
		widget.Item{Label: "Paste", Note: "Ctrl+V", Pick: func() { m.paste(at) }},
		widget.Item{Label: "Select all", Note: "Ctrl+A", Pick: m.selectAll})
}

func (m menus) portMenu(ref graphdoc.Ref) {
	elsewhere := func(w graphdoc.Wire) bool { return w.From != ref && w.To != ref }
	wires := slices.DeleteFunc(slices.Clone(m.file.View().Wires), elsewhere)
	if len(wires) > 1 {
		wires = slices.DeleteFunc(wires, graphdoc.Wire.IsStart)
	}
	if len(wires) > 0 {
		remove := func() { m.disconnect(wires...) }
		m.menuHere(widget.Item{Label: "Remove " + count(len(wires), "wire"), Pick: remove})
	}
}

func (m menus) nodeMenu(id graphdoc.ID) {
	if !m.selection.ids[id] {
		m.selection.only(id)
	}
	items := []widget.Item{
		{Label: "Cut", Note: "Ctrl+X", Pick: m.cut}, {Label: "Copy", Note: "Ctrl+C", Pick: m.copy},
		{Label: "Duplicate", Note: "Ctrl+D", Pick: m.duplicate},
		{Label: "Delete", Note: "Delete", Pick: m.delete},
		{Label: "Put in a new group", Note: "Ctrl+G", Pick: m.group},
	}
	if m.selection.grouped() {
		items = append(items, widget.Item{Label: "Take out of the group", Note: "Ctrl+Shift+G", Pick: m.ungroup})
	}
	if n := m.file.View().Node(id); n != nil {
		for _, g := range m.file.View().Groups {
			if g.ID != n.Group {
				add := func() { m.addToGroup(g.ID) }
				items = append(items, widget.Item{Label: "Add to " + g.Title, Pick: add})
			}
		}
	}
	m.menuHere(items...)
}
