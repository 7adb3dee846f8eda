package editor

import (
	"maps"
	"math"
	"slices"

	"github.com/gatherer/gatherer/internal/tools/graphdoc"
	"github.com/gatherer/gatherer/ui/internal/kit/dialog"
	"github.com/gatherer/gatherer/ui/internal/kit/geom"
	"github.com/gatherer/gatherer/ui/internal/kit/keyboard"
)

// press does what a key means while no field has the keyboard.
func (e *Editor) press(s keyboard.Stroke) {
	if e.dialogs.question != nil {
		e.dialogs.press(s)
		return
	}
	if e.trial != nil && !s.Ctrl {
		if option, ok := dialog.PageOf(e.trial.Run, "").Key(s.Key); ok {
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
		"Ctrl+s": e.doc.save, "Ctrl+Shift+s": e.doc.saveAs, "Ctrl+o": e.openMenu, "Ctrl+Enter": e.run,
		"Ctrl+z": e.file.Undo, "Ctrl+Shift+z": e.file.Redo, "Ctrl+y": e.file.Redo,
		"Ctrl+a": e.selectAll, "Ctrl+c": e.copy, "Ctrl+x": e.cut, "Ctrl+v": func() { e.paste(e.pointed()) }, "Ctrl+d": e.duplicate,
		"Ctrl+f": e.search, "Ctrl+g": e.group, "Ctrl+Shift+g": e.ungroup,
		"Delete": e.delete, "Backspace": e.delete, "Esc": func() { e.selectOnly() },
		"Tab": func() { e.openPalette(e.pointed(), graphdoc.Ref{}) }, "Space": func() { e.spaceHeld = true }, "f": e.frameAll, "e": e.host.Leave,
		"Left": pan(-1, 0), "Right": pan(1, 0), "Up": pan(0, -1), "Down": pan(0, 1),
	}[name]; command != nil && !e.gesture.moving {
		command()
	}
}

func (e *Editor) selectAll() { e.selectOnly(slices.Collect(maps.Keys(e.board.byID))...) }

func (e *Editor) frameAll() { e.view.Frame(e.board.bounds().Grow(12)) }

func (e *Editor) delete() {
	if wire := e.wire; wire != (graphdoc.Wire{}) {
		e.wire = graphdoc.Wire{}
		e.notice.try(e.file.Disconnect(wire))
	} else if len(e.selection) > 0 {
		e.notice.try(e.file.Delete(e.selected()...))
	}
}

func (e *Editor) copy() {
	if ids := e.selectedNodes(); len(ids) > 0 {
		keyboard.Copy(e.file.Copy(e.board.places(), ids...))
		e.notice.say("Copied " + count(len(ids), "node"))
	}
}

func (e *Editor) cut() {
	if ids := e.selectedNodes(); len(ids) > 0 {
		text, err := e.file.Cut(e.board.places(), ids...)
		if e.notice.try(err) {
			keyboard.Copy(text)
		}
	}
}

// selectNew selects the nodes that an edit has added, or shows why it was refused.
func (e *Editor) selectNew(err error, ids ...graphdoc.ID) {
	if e.notice.try(err) {
		e.selectOnly(ids...)
	}
}

func (e *Editor) paste(at geom.Vec) {
	ids, err := e.file.Paste(keyboard.Paste(), point(at))
	e.selectNew(err, ids...)
}

func (e *Editor) duplicate() {
	const offset = 36
	if ids := e.selectedNodes(); len(ids) > 0 {
		copies, err := e.file.Duplicate(e.board.places(), point(e.board.around(ids).Min.Add(geom.V(offset, offset))), ids...)
		e.selectNew(err, copies...)
	}
}

func (e *Editor) group() {
	const title = "Group"
	id, err := e.file.Group(title, e.selectedNodes()...)
	if e.notice.try(err) {
		e.selectOnly()
		e.Focus(fieldID(id, "title"), title)
	}
}

func (e *Editor) ungroup() { e.notice.try(e.file.Ungroup(e.selectedNodes()...)) }

// grouped reports whether something is selected, and all of it is in groups.
func (e *Editor) grouped() bool {
	ids := e.selectedNodes()
	return len(ids) > 0 && !slices.ContainsFunc(ids, func(id graphdoc.ID) bool { return e.file.View().Node(id).Group == 0 })
}

// tidy lays everything out afresh. Only nodes that the file places are written.
func (e *Editor) tidy() {
	places, moved := e.board.arrange(e.file.Kind()), map[graphdoc.ID]graphdoc.Point{}
	for _, b := range e.board.boxes {
		if b.Placed {
			moved[b.ID] = point(places[b.ID])
		} else {
			e.board.automatic[b.ID] = places[b.ID]
		}
	}
	e.notice.try(e.file.Move(moved))
	e.expanded, e.board.view = 0, nil
	e.refresh()
	e.frameAll()
}

// reveal selects a node, and brings it into view at a size that can be read.
func (e *Editor) reveal(id graphdoc.ID) {
	e.selectOnly(id)
	e.expanded = id
	if e.board.byID[id] != nil {
		e.view.ZoomAt(e.view.Box.Centre(), max(1, 0.9/e.view.Zoom()))
		e.view.LookAt(e.board.byID[id].rect().Centre())
	}
}

// freePlace returns a place near the middle of the view where a new node covers no other, if there is one.
func (e *Editor) freePlace() geom.Vec {
	visible, size := e.view.Visible(), geom.V(260, 130)
	best, nearest := visible.Centre(), math.Inf(1)
	const tries = 12 // across, and down
	for i := range tries * tries {
		at := visible.Min.Add(geom.V((visible.W()-size.X)*float64(i%tries)/(tries-1), (visible.H()-size.Y)*float64(i/tries)/(tries-1)))
		room := geom.Rect{Min: at, Max: at.Add(size)}
		if distance := room.Centre().Dist(visible.Centre()); distance < nearest && !slices.ContainsFunc(e.board.boxes, func(b *box) bool { return b.rect().Overlaps(room) }) {
			best, nearest = at.Add(geom.V(16, 12)), distance
		}
	}
	return best
}

func (e *Editor) addEntryNode(entry *graphdoc.Node, at geom.Vec) {
	for _, item := range e.file.Palette("") {
		if item.Entry == entry.ID {
			id, err := e.file.Add(item.Name, point(at))
			e.selectNew(err, id)
		}
	}
}

// run tries the file at once.
func (e *Editor) run() {
	if e.file.Kind() == graphdoc.Quest {
		e.askToPlay()
		return
	}
	if !e.hasGame() {
		e.notice.say("Only its own game can run this brain: save it, and use gatherer attach")
		return
	}
	whom, err := e.host.Apply(e.file.Path(), e.file.Bytes())
	if e.viewport.W() == 0 && e.host.Clock != nil {
		whom += ". Close the editor to see it run"
	}
	if e.notice.try(err) {
		e.notice.say("Applied to " + whom)
	}
}
