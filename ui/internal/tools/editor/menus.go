package editor

import (
	"slices"
	"strings"

	"github.com/gatherer/gatherer/internal/tools/graphdoc"
	"github.com/gatherer/gatherer/ui/internal/kit/geom"
	"github.com/gatherer/gatherer/ui/internal/kit/widget"
)

func (e *Editor) search() {
	var items []widget.Item
	for _, b := range e.board.boxes {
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
		items = append(items, widget.Item{Label: b.Title, Note: b.Subtitle, Help: strings.Join(texts, " · "), Color: b.color(), Pick: func() { e.reveal(b.ID) }})
	}
	e.Search(geom.Box(e.Screen.Max.X-480, 0, 320, toolbarHeight), "Search nodes and their text", items)
}

// openPalette offers the nodes that can be added at a place, and with a port only those that fit it.
func (e *Editor) openPalette(at geom.Vec, from graphdoc.Ref) {
	palette, corner := e.file.Palette(""), at
	if port, out := e.file.View().Port(from); port != nil {
		palette, corner.Y = e.file.PaletteFor(from, ""), at.Y-headerHeight/2
		if !out {
			corner.X -= leastWidth + pictureSize
		}
	}
	var items []widget.Item
	for _, item := range palette {
		note := item.Kind
		if e.file.Kind() == graphdoc.Quest && item.Entry == 0 {
			note = ""
		}
		items = append(items, widget.Item{Label: item.Title, Note: note, Help: item.Help, Color: kindColor(item.Kind, item.Title), Pick: func() {
			id, err := e.file.AddWired(item.Name, point(corner), from)
			e.selectNew(err, id)
		}})
	}
	e.Search(geom.Around(e.view.ToScreen(at), 0, 0), "Add a node", items)
}

func (e *Editor) menuHere(items ...widget.Item) { e.Open(geom.Around(e.Gesture().At, 0, 0), items) }

func (e *Editor) boardMenu() {
	at := e.pointed()
	if wire := e.wireAt(at); wire != (graphdoc.Wire{}) {
		e.selectOnly()
		e.wire = wire
		e.menuHere(widget.Item{Label: "Remove the wire", Note: "Delete", Pick: e.delete})
		return
	}
	e.menuHere(
		widget.Item{Label: "Add a node here", Note: "Tab", Pick: func() { e.openPalette(at, graphdoc.Ref{}) }},
		widget.Item{Label: "Paste", Note: "Ctrl+V", Pick: func() { e.paste(at) }},
		widget.Item{Label: "Select all", Note: "Ctrl+A", Pick: e.selectAll})
}

func (e *Editor) portMenu(ref graphdoc.Ref) {
	wires := slices.DeleteFunc(slices.Clone(e.file.View().Wires), func(w graphdoc.Wire) bool { return w.From != ref && w.To != ref })
	if len(wires) > 1 {
		wires = slices.DeleteFunc(wires, graphdoc.Wire.IsStart)
	}
	if len(wires) > 0 {
		e.menuHere(widget.Item{Label: "Remove " + count(len(wires), "wire"), Pick: func() { e.notice.try(e.file.Disconnect(wires...)) }})
	}
}

func (e *Editor) nodeMenu(id graphdoc.ID) {
	if !e.selection[id] {
		e.selectOnly(id)
	}
	items := []widget.Item{
		{Label: "Cut", Note: "Ctrl+X", Pick: e.cut}, {Label: "Copy", Note: "Ctrl+C", Pick: e.copy},
		{Label: "Duplicate", Note: "Ctrl+D", Pick: e.duplicate}, {Label: "Delete", Note: "Delete", Pick: e.delete},
		{Label: "Put in a new group", Note: "Ctrl+G", Pick: e.group},
	}
	if e.grouped() {
		items = append(items, widget.Item{Label: "Take out of the group", Note: "Ctrl+Shift+G", Pick: e.ungroup})
	}
	if n := e.file.View().Node(id); n != nil {
		for _, g := range e.file.View().Groups {
			if g.ID != n.Group {
				items = append(items, widget.Item{Label: "Add to " + g.Title, Pick: func() { e.notice.try(e.file.AddToGroup(g.ID, e.selectedNodes()...)) }})
			}
		}
	}
	e.menuHere(items...)
}
