package editor

import (
	"maps"
	"slices"

	"github.com/gatherer/gatherer/internal/tools/graphdoc"
	"github.com/gatherer/gatherer/quest"
	"github.com/gatherer/gatherer/ui/internal/kit/widget"
	"github.com/gatherer/gatherer/ui/internal/tools/graph"
)

// workspace is what the parts share: the open file, where its nodes are, what is in view and what is selected.
type workspace struct {
	*widget.Layer
	file      *graphdoc.File
	board     *board
	camera    *camera
	selection *selection
	notice    *notice
}

// reveal selects a node, and brings it into view.
func (w workspace) reveal(id graphdoc.ID) {
	w.selection.expand(id)
	w.camera.reveal(id)
}

// work is the parts that belong to one file. Each is given only parts that were made before it.
type work struct {
	workspace
	doc      *document
	checker  *checker
	player   *player
	edits    edits
	menus    menus
	gestures *gestures
	panel    *panel
	canvas   *canvas
}

// begin shows a file in place of the open one.
func (e *Editor) begin(file *graphdoc.File, onDisk bool, draftName string) {
	e.closeFile()
	e.notice.forgetNews()
	_ = e.profile.Hold(draftName) // now, since a page that closes cannot wait for it; nobody else has it
	e.doc = &document{
		dialogs: e.dialogs, host: &e.host, profile: e.profile,
		file: file, untouched: file.Bytes(), onDisk: onDisk, draftName: draftName,
		bases: []string{fingerprint(file.Saved())},
	}
	w := workspace{Layer: e.Layer, file: file, board: &board{}, notice: e.notice}
	w.camera = &camera{View: graph.View{Box: e.Screen}, layer: e.Layer, board: w.board}
	w.selection = &selection{file: file, ids: map[graphdoc.ID]bool{}}
	e.workspace = w
	e.checker = &checker{workspace: w}
	e.player = &player{workspace: w, cast: e.cast, dialogs: e.dialogs, checker: e.checker, starting: map[string]*input{}}
	e.edits = edits{w}
	e.menus = menus{e.edits}
	e.gestures = &gestures{menus: e.menus}
	fields := &fields{workspace: w, tools: &e.tools, checker: e.checker, link: e.link, spots: map[graphdoc.Ref]Spot{}}
	e.panel = &panel{edits: e.edits, fields: fields}
	e.canvas = &canvas{workspace: w, gestures: e.gestures, fields: fields, link: e.link, player: e.player}
}

// cast is the host's, with the checks and effects of the game whose catalogue is in use.
func (e *Editor) cast() quest.Cast {
	cast := e.host.Cast
	cast.Catalogue = e.tools.Stage.Catalogue
	return cast
}

// closeFile leaves the open file's draft, if it has one, to wait.
func (e *Editor) closeFile() {
	if e.HasFile() {
		e.profile.Release(e.doc.draftName)
	}
	e.work, e.dialogs.question = work{}, nil
}

// selection is what the user has picked in a file: nodes and groups, or a wire.
type selection struct {
	file     *graphdoc.File
	ids      map[graphdoc.ID]bool
	wire     graphdoc.Wire
	expanded graphdoc.ID // the node or entry that shows all its rows
}

func (s *selection) only(ids ...graphdoc.ID) {
	*s = selection{file: s.file, ids: map[graphdoc.ID]bool{}}
	for _, id := range ids {
		s.ids[id] = true
	}
}

func (s *selection) clear() { s.only() }

// expand selects one node, and shows all its rows.
func (s *selection) expand(id graphdoc.ID) {
	s.only(id)
	s.expanded = id
}

func (s *selection) toggle(id graphdoc.ID) {
	if s.ids[id] {
		delete(s.ids, id)
	} else {
		s.ids[id], s.expanded = true, 0
	}
}

// prune forgets what the file no longer has.
func (s *selection) prune() {
	view := s.file.View()
	maps.DeleteFunc(s.ids, func(id graphdoc.ID, _ bool) bool {
		isGroup := slices.ContainsFunc(view.Groups, func(g graphdoc.Group) bool { return g.ID == id })
		return view.Node(id) == nil && !isGroup
	})
}

func (s *selection) sorted() []graphdoc.ID { return slices.Sorted(maps.Keys(s.ids)) }

// nodes returns the selected nodes, with those of selected groups.
func (s *selection) nodes() (ids []graphdoc.ID) {
	for _, n := range s.file.View().Nodes {
		if s.ids[n.ID] || s.ids[n.Group] {
			ids = append(ids, n.ID)
		}
	}
	return ids
}

// grouped reports whether something is selected, and all of it is in groups.
func (s *selection) grouped() bool {
	ids := s.nodes()
	loose := func(id graphdoc.ID) bool { return s.file.View().Node(id).Group == 0 }
	return len(ids) > 0 && !slices.ContainsFunc(ids, loose)
}
