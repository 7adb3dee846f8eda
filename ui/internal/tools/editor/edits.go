package editor

import (
	"maps"
	"slices"

	"github.com/gatherer/gatherer/internal/tools/graphdoc"
	"github.com/gatherer/gatherer/ui/internal/kit/geom"
	"github.com/gatherer/gatherer/ui/internal/kit/keyboard"
)

// edits are the commands that keys, menus and buttons share. Most work on the selection.
type edits struct{ workspace }

func (e edits) selectAll() { e.selection.only(slices.Collect(maps.Keys(e.board.byID))...) }

// selectNew selects the nodes that an edit has added, or shows why it was refused.
func (e edits) selectNew(err error, ids ...graphdoc.ID) {
	if e.notice.try(err) {
		e.selection.only(ids...)
	}
}

// add puts a node of the palette at a place, wired to a port if one is given.
func (e edits) add(item string, at geom.Vec, from graphdoc.Ref) {
	id, err := e.file.Add(item, point(at), from)
	e.selectNew(err, id)
}

func (e edits) addEntryNode(entry *graphdoc.Node, at geom.Vec, socket graphdoc.Ref) {
	for _, item := range e.file.Palette(graphdoc.Ref{}) {
		if item.Entry == entry.ID {
			e.add(item.Name, at, socket)
		}
	}
}

func (e edits) addEntry(kind string) {
	id, err := e.file.AddEntry(kind)
	if e.notice.try(err) {
		e.selection.clear()
		e.selection.expanded = id
		e.Focus(fieldID(id, "name"), e.file.View().Field(graphdoc.Ref{Node: id, Key: "name"}).Value)
	}
}

func (e edits) delete() {
	if wire := e.selection.wire; wire != (graphdoc.Wire{}) {
		e.selection.wire = graphdoc.Wire{}
		e.disconnect(wire)
	} else if len(e.selection.ids) > 0 {
		e.remove(e.selection.sorted()...)
	}
}

func (e edits) remove(ids ...graphdoc.ID) { e.notice.try(e.file.Delete(ids...)) }

func (e edits) disconnect(wires ...graphdoc.Wire) { e.notice.try(e.file.Disconnect(wires...)) }

func (e edits) copy() {
	if ids := e.selection.nodes(); len(ids) > 0 {
		keyboard.Copy(e.file.Copy(e.board.places(), ids...))
		e.notice.say("Copied " + count(len(ids), "node"))
	}
}

func (e edits) cut() {
	if ids := e.selection.nodes(); len(ids) > 0 {
		text, err := e.file.Cut(e.board.places(), ids...)
		if e.notice.try(err) {
			keyboard.Copy(text)
		}
	}
}

func (e edits) paste(at geom.Vec) {
	ids, err := e.file.Paste(keyboard.Paste(), point(at))
	e.selectNew(err, ids...)
}

func (e edits) duplicate() {
	const offset = 36
	if ids := e.selection.nodes(); len(ids) > 0 {
		at := e.board.around(ids).Min.Add(geom.V(offset, offset))
		copies, err := e.file.Duplicate(e.board.places(), point(at), ids...)
		e.selectNew(err, copies...)
	}
}

func (e edits) group() {
	const title = "Group"
	id, err := e.file.Group(title, e.selection.nodes()...)
	if e.notice.try(err) {
		e.selection.clear()
		e.Focus(fieldID(id, "title"), title)
	}
}

func (e edits) ungroup() { e.notice.try(e.file.Ungroup(e.selection.nodes()...)) }

func (e edits) addToGroup(id graphdoc.ID) {
	e.notice.try(e.file.AddToGroup(id, e.selection.nodes()...))
}

// tidy lays everything out afresh. Only nodes that the file places are written.
func (e edits) tidy() {
	places, moved := e.board.arrange(e.file.Kind()), map[graphdoc.ID]graphdoc.Point{}
	for _, b := range e.board.boxes {
		if b.Placed {
			moved[b.ID] = point(places[b.ID])
		} else {
			e.board.automatic[b.ID] = places[b.ID]
		}
	}
	e.notice.try(e.file.Move(moved))
	e.selection.expanded, e.board.view = 0, nil
}
