package editor

import (
	"maps"
	"math"
	"slices"
	"strings"

	"github.com/gatherer/gatherer/internal/edit"
	"github.com/gatherer/gatherer/ui/internal/dialog"
	"github.com/gatherer/gatherer/ui/internal/geom"
	"github.com/gatherer/gatherer/ui/internal/keyboard"
	"github.com/gatherer/gatherer/ui/internal/widget"
)

// press does what a key means while no field has the keyboard.
func (e *Editor) press(s keyboard.Stroke) {
	if e.question != nil {
		if s.Key == "Esc" && !e.question.insistent {
			e.question = nil
		}
		return
	}
	if e.trial != nil && !s.Ctrl {
		if option, ok := dialog.Key(e.trial.Run, s.Key); ok {
			e.choose(option)
		} else if s.Key == "Esc" {
			e.trial = nil
		}
	}
	name := s.Key
	if s.Shift && s.Ctrl {
		name = "Shift+" + name
	}
	if s.Ctrl {
		name = "Ctrl+" + name
	}
	pan := func(x, y float64) func() { return func() { e.view.Pan(geom.V(x, y).Scale(-48 / e.view.Zoom())) } }
	if command := map[string]func(){
		"Ctrl+s": e.save, "Ctrl+Shift+s": func() { e.saveAs(nil) }, "Ctrl+o": e.openMenu, "Ctrl+Enter": e.run,
		"Ctrl+z": e.file.Undo, "Ctrl+Shift+z": e.file.Redo, "Ctrl+y": e.file.Redo,
		"Ctrl+a": e.selectAll, "Ctrl+c": e.copy, "Ctrl+x": e.cut, "Ctrl+v": func() { e.paste(e.pointed()) }, "Ctrl+d": e.duplicate,
		"Ctrl+f": e.search, "Ctrl+g": e.group, "Ctrl+Shift+g": e.ungroup,
		"Delete": e.delete, "Backspace": e.delete, "Esc": func() { e.selectOnly() },
		"Tab": func() { e.openPalette(e.pointed(), edit.Ref{}) }, "Space": func() { e.spaceHeld = true }, "f": e.frameAll, "e": e.host.Leave,
		"Left": pan(-1, 0), "Right": pan(1, 0), "Up": pan(0, -1), "Down": pan(0, 1),
	}[name]; command != nil && !e.gesture.moving {
		command()
	}
}

func (e *Editor) selectAll() { e.selectOnly(slices.Collect(maps.Keys(e.board.byID))...) }

func (e *Editor) frameAll() {
	e.view.Frame(e.board.bounds().Grow(12))
	e.view.Moved = true
}

func (e *Editor) delete() {
	if wire := e.wire; wire != (edit.Wire{}) {
		e.wire = edit.Wire{}
		e.try(e.file.Disconnect(wire))
	} else if len(e.selection) > 0 {
		e.try(e.file.Delete(e.selected()...))
	}
}

func (e *Editor) copy() {
	if ids := e.selectedNodes(); len(ids) > 0 {
		keyboard.Copy(e.file.Copy(e.board.places(), ids...))
		e.say("Copied " + count(len(ids), "node"))
	}
}

func (e *Editor) cut() {
	if ids := e.selectedNodes(); len(ids) > 0 {
		if text, err := e.file.Cut(e.board.places(), ids...); e.try(err) {
			keyboard.Copy(text)
		}
	}
}

func (e *Editor) paste(at geom.Vec) {
	if ids, err := e.file.Paste(keyboard.Paste(), point(at)); e.try(err) {
		e.selectOnly(ids...)
	}
}

func (e *Editor) duplicate() {
	if ids := e.selectedNodes(); len(ids) > 0 {
		if copies, err := e.file.Duplicate(e.board.places(), point(e.board.around(ids).Min.Add(geom.V(36, 36))), ids...); e.try(err) {
			e.selectOnly(copies...)
		}
	}
}

func (e *Editor) group() {
	const title = "Group"
	if id, err := e.file.Group(title, e.selectedNodes()...); e.try(err) {
		e.selectOnly()
		e.Focus(fieldID(id, "title"), title)
	}
}

func (e *Editor) ungroup() { e.try(e.file.Ungroup(e.selectedNodes()...)) }

// grouped reports whether something is selected, and all of it is in groups.
func (e *Editor) grouped() bool {
	ids := e.selectedNodes()
	return len(ids) > 0 && !slices.ContainsFunc(ids, func(id edit.ID) bool { return e.file.View().Node(id).Group == 0 })
}

// tidy lays everything out afresh. Only nodes that the file places are written.
func (e *Editor) tidy() {
	places, moved := e.board.arrange(e.file.Kind()), map[edit.ID]edit.Point{}
	for _, b := range e.board.boxes {
		if b.Placed {
			moved[b.ID] = point(places[b.ID])
		} else {
			e.board.automatic[b.ID] = places[b.ID]
		}
	}
	e.try(e.file.Move(moved))
	e.expanded, e.board.view = 0, nil
	e.refresh()
	e.frameAll()
}

// reveal selects a node, and brings it into view at a size that can be read.
func (e *Editor) reveal(id edit.ID) {
	e.selectOnly(id)
	if e.expanded = id; e.board.byID[id] != nil {
		e.view.ZoomAt(e.view.Box.Centre(), max(1, 0.9/e.view.Zoom()))
		e.view.LookAt(e.board.byID[id].rect().Centre())
	}
}

func (e *Editor) search() {
	var items []widget.Item
	for _, b := range e.board.boxes {
		var texts []string
		for _, row := range b.Rows {
			for _, f := range row.Fields {
				if f.Type != edit.Toggle && f.Value != "" {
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
func (e *Editor) openPalette(at geom.Vec, from edit.Ref) {
	palette, corner := e.file.Palette(""), at
	if port, out := e.file.View().Port(from); port != nil {
		if palette, corner.Y = e.file.PaletteFor(from, ""), at.Y-headerHeight/2; !out {
			corner.X -= leastWidth + pictureSize
		}
	}
	var items []widget.Item
	for _, item := range palette {
		note := item.Kind
		if e.file.Kind() == edit.Quest && item.Entry == 0 {
			note = ""
		}
		items = append(items, widget.Item{Label: item.Title, Note: note, Help: item.Help, Color: kindColor(item.Kind, item.Title), Pick: func() {
			if id, err := e.file.AddWired(item.Name, point(corner), from); e.try(err) {
				e.selectOnly(id)
			}
		}})
	}
	e.Search(geom.Around(e.view.ToScreen(at), 0, 0), "Add a node", items)
}

// freePlace returns a place near the middle of the view where a new node covers no other, if there is one.
func (e *Editor) freePlace() geom.Vec {
	visible, size := e.view.Visible(), geom.V(260, 130)
	best, nearest := visible.Centre(), math.Inf(1)
	for i := range 144 {
		at := visible.Min.Add(geom.V((visible.W()-size.X)*float64(i%12)/11, (visible.H()-size.Y)*float64(i/12)/11))
		room := geom.Rect{Min: at, Max: at.Add(size)}
		if distance := room.Centre().Dist(visible.Centre()); distance < nearest && !slices.ContainsFunc(e.board.boxes, func(b *box) bool { return b.rect().Overlaps(room) }) {
			best, nearest = at.Add(geom.V(16, 12)), distance
		}
	}
	return best
}

func (e *Editor) addEntryNode(entry *edit.Node, at geom.Vec) {
	for _, item := range e.file.Palette("") {
		if item.Entry == entry.ID {
			if id, err := e.file.Add(item.Name, point(at)); e.try(err) {
				e.selectOnly(id)
			}
		}
	}
}

func (e *Editor) menuHere(items ...widget.Item) { e.Open(geom.Around(e.Gesture().At, 0, 0), items) }

func (e *Editor) boardMenu() {
	at := e.pointed()
	if wire := e.wireAt(at); wire != (edit.Wire{}) {
		e.selectOnly()
		e.wire = wire
		e.menuHere(widget.Item{Label: "Remove the wire", Note: "Delete", Pick: e.delete})
		return
	}
	e.menuHere(
		widget.Item{Label: "Add a node here", Note: "Tab", Pick: func() { e.openPalette(at, edit.Ref{}) }},
		widget.Item{Label: "Paste", Note: "Ctrl+V", Pick: func() { e.paste(at) }},
		widget.Item{Label: "Select all", Note: "Ctrl+A", Pick: e.selectAll})
}

func (e *Editor) portMenu(ref edit.Ref) {
	wires := slices.DeleteFunc(slices.Clone(e.file.View().Wires), func(w edit.Wire) bool { return w.From != ref && w.To != ref })
	if len(wires) > 0 {
		e.menuHere(widget.Item{Label: "Remove " + count(len(wires), "wire"), Pick: func() { e.try(e.file.Disconnect(wires...)) }})
	}
}

func (e *Editor) nodeMenu(id edit.ID) {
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
				items = append(items, widget.Item{Label: "Add to " + g.Title, Pick: func() { e.try(e.file.AddToGroup(g.ID, e.selectedNodes()...)) }})
			}
		}
	}
	e.menuHere(items...)
}

// run tries the file at once.
func (e *Editor) run() {
	if e.file.Kind() == edit.Quest {
		e.askToPlay()
	} else if whom, err := e.host.Apply(e.file.Path(), e.file.Bytes()); e.try(err) {
		e.say("Applied to " + whom)
	}
}
