package editor

import (
	"github.com/gatherer/gatherer/internal/tools/graphdoc"
	"github.com/gatherer/gatherer/ui/internal/tools/graph"
)

// work is the parts that belong to one file. Each is given only parts that were made before it.
type work struct {
	file      *graphdoc.File
	doc       *document
	sheets    *sheets
	checker   *checker
	board     *board
	camera    *camera
	selection *selection
	player    *player
	edits     *edits
	menus     *menus
	gestures  *gestures
	panel     *panel
	canvas    *canvas
}

// begin shows a file in place of the open one.
func (e *Editor) begin(file *graphdoc.File, onDisk bool, draftName string) {
	e.closeFile()
	_ = e.profile.Hold(draftName) // now, since a page that closes cannot wait for it; nobody else has it
	e.file = file
	e.doc = &document{
		file: file, untouched: file.Bytes(), onDisk: onDisk,
		draft:  drafter{profile: e.profile, notice: e.notice, name: draftName},
		notice: e.notice, dialogs: e.dialogs, picker: e.picker,
	}
	e.sheets = &sheets{file: file, host: &e.host, notice: e.notice, dialogs: e.dialogs, picker: e.picker}
	e.checker = &checker{file: file}
	e.board = &board{}
	e.camera = &camera{View: graph.View{Box: e.Screen}, layer: e.Layer, board: e.board}
	e.selection = &selection{file: file, ids: map[graphdoc.ID]bool{}}
	e.player = &player{
		file: file, cast: e.host.Cast, selection: e.selection,
		dialogs: e.dialogs, notice: e.notice, starting: map[string]*input{},
	}
	e.edits = &edits{layer: e.Layer, file: file, board: e.board, selection: e.selection, notice: e.notice}
	e.menus = &menus{
		Layer: e.Layer, file: file, board: e.board, camera: e.camera, selection: e.selection, edits: e.edits,
	}
	e.gestures = &gestures{
		Layer: e.Layer, file: file, board: e.board, camera: e.camera, selection: e.selection,
		notice: e.notice, palette: e.menus.openPalette,
	}
	curves := &curves{Layer: e.Layer, file: file, link: e.link, notice: e.notice, spots: map[graphdoc.Ref]Spot{}}
	fields := &fields{Layer: e.Layer, file: file, tools: &e.tools, notice: e.notice, curves: curves}
	e.panel = &panel{
		Layer: e.Layer, file: file, camera: e.camera, selection: e.selection, edits: e.edits, fields: fields,
	}
	e.canvas = &canvas{
		Layer: e.Layer, board: e.board, camera: e.camera, selection: e.selection,
		gestures: e.gestures, menus: e.menus, fields: fields, link: e.link, player: e.player,
	}
}

// closeFile leaves the open file's draft, if it has one, to wait.
func (e *Editor) closeFile() {
	if e.HasFile() {
		e.profile.Release(e.doc.draft.name)
	}
	e.work, e.dialogs.question = work{}, nil
}
