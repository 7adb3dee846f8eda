// Package editor is the screen of the node editor. It draws a [graphdoc.View] and
// turns gestures into edits, and so is the same for trees, machines and quests.
package editor

import (
	"context"
	"io/fs"
	"maps"
	"slices"
	"time"

	"github.com/gatherer/gatherer/ai"
	"github.com/gatherer/gatherer/internal/tools/graphdoc"
	"github.com/gatherer/gatherer/quest"
	"github.com/gatherer/gatherer/quest/sheet"
	"github.com/gatherer/gatherer/ui/internal/kit/clock"
	"github.com/gatherer/gatherer/ui/internal/kit/geom"
	"github.com/gatherer/gatherer/ui/internal/kit/keyboard"
	"github.com/gatherer/gatherer/ui/internal/kit/pointer"
	"github.com/gatherer/gatherer/ui/internal/kit/widget"
	"github.com/gatherer/gatherer/ui/internal/platform/profile"
	"github.com/gatherer/gatherer/ui/internal/platform/store"
	"github.com/gatherer/gatherer/ui/internal/tools/graph"
)

// Host is the game behind the editor. It may leave out all but its tools.
type Host struct {
	Tools graphdoc.Tools
	// BuiltIn has brains and quests to start from, each in a folder.
	BuiltIn fs.FS
	// Cast is whom a quest that is tried may meet.
	Cast quest.Cast
	// WriteSheet and ReadSheet know the formats of dialog sheets. A game with no quests is spared their weight.
	WriteSheet func(path string, table sheet.Table) ([]byte, error)
	ReadSheet  func(data []byte) (sheet.Table, error)
	// Apply gives a brain's text to living units, and says to whom.
	Apply func(path string, text []byte) (string, error)
	// Running returns how the nodes of that text stand in the unit that is watched.
	// It is nil if he has another text.
	Running func(text []byte) map[Spot]ai.Status
	// Readings returns what the measures of his brain give now, by their places in its text.
	Readings func() map[Spot]float64
	// Clock returns how the world's time runs, and its goal.
	Clock func() (time clock.Clock, goal string)
	// News returns what has happened in the game that the player should go back for, or "".
	News func() string
	// Pick opens the system's file dialog: see [store.Pick]. If it is nil, paths are typed.
	Pick func(ctx context.Context, title, suggestion string, toWrite bool) <-chan store.File
	// Leave goes back to the game. The editor keeps its work.
	Leave func()
}

func (h *Host) hasQuests() bool { return h.Tools.Stage.CanDraw != nil }

// Spot is where a node begins in a text.
type Spot struct{ Line, Column int }

// Editor is one open file, and how it is being looked at.
type Editor struct {
	*widget.Layer
	host      Host
	tools     graphdoc.Tools
	catalogue string // the name of another game's, if the tools are of that
	profile   *profile.Profile
	now       time.Time

	work
	notice       *notice
	dialogs      *dialogs
	picker       *picker
	panelToggled bool // it is hidden on a large screen, or shown on a phone
	spaceHeld    bool // and nothing has been dragged with it
	viewport     geom.Rect
}

// work is the state that belongs to one file.
type work struct {
	file   *graphdoc.File
	doc    *document
	sheets *sheets

	board     board
	view      graph.View
	framed    bool
	selection map[graphdoc.ID]bool // nodes and groups
	wire      graphdoc.Wire        // that is selected
	expanded  graphdoc.ID          // the node or entry that shows all its rows
	gesture   gesture
	panel     widget.Scroller

	trial    *trial
	starting map[string]*input // the trial's starting values, by label

	findings  []graphdoc.Finding
	checked   int // the revision that they are of
	changedAt time.Time
	live      map[Spot]ai.Status

	readings   map[Spot]float64
	curveSpots map[graphdoc.Ref]Spot // in the text that runs
	held       heldPoint
	pressedAt  geom.Vec // on a curve
}

const (
	toolbarHeight, statusHeight, panelWidth = 48, 28, 216
	narrow, short                           = 700, 480 // under this width the bars keep only what matters most; under either, it is a phone

	checkAfter = 300 * time.Millisecond // of no edits
)

// New returns an editor with no file. Open one before the first update.
func New(layer *widget.Layer, host Host, drafts *profile.Profile) *Editor {
	e := &Editor{Layer: layer, host: host, tools: host.Tools, profile: drafts}
	e.notice = &notice{}
	e.dialogs = &dialogs{Layer: layer}
	e.picker = &picker{dialogs: e.dialogs, system: host.Pick}
	return e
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
	e.selection, e.starting = map[graphdoc.ID]bool{}, map[string]*input{}
	e.view.Box = e.Screen
}

// closeFile leaves the open file's draft, if it has one, to wait.
func (e *Editor) closeFile() {
	if e.HasFile() {
		e.profile.Release(e.doc.draft.name)
	}
	e.work, e.dialogs.question = work{}, nil
}

// HasFile reports whether a file is open.
func (e *Editor) HasFile() bool { return e != nil && e.file != nil }

// Unsaved reports whether there is work that closing would lose.
func (e *Editor) Unsaved() bool { return e.HasFile() && e.doc.unsaved() }

// Guard goes on once no work would be lost, and asks if some would. A file must be open.
func (e *Editor) Guard(then func()) {
	e.Blur()
	e.doc.guard(then)
}

// KeepDraft guards unsaved work against a crash. Call it on every update, also while the editor is hidden.
func (e *Editor) KeepDraft(now time.Time) {
	if e.HasFile() {
		e.doc.draft.keep(e.doc, now)
	}
}

// FlushDraft brings the draft up to date at once.
func (e *Editor) FlushDraft() error {
	if !e.HasFile() {
		return nil
	}
	return e.doc.draft.flush(e.doc)
}

// Viewport returns the box that the editor leaves open for the running world. It may be empty.
func (e *Editor) Viewport() geom.Rect { return e.viewport }

// Update takes the gesture and the keys that no field took, and then fills the
// layer. The gesture goes to what was last drawn, and what is drawn is never out of date.
func (e *Editor) Update(now time.Time, screen geom.Rect, strokes []keyboard.Stroke, g pointer.Gesture) {
	e.now, e.Screen = now, screen
	e.notice.advance(now)
	e.picker.poll()
	e.refresh()
	e.Give(g)
	for _, stroke := range strokes {
		e.refresh()
		e.press(stroke)
	}
	// Space pans while it is held, so it is only on its release that it can mean a pause.
	if e.spaceHeld && !g.Pan && e.viewport.W() > 0 {
		world, _ := e.host.Clock()
		world.Pause.Tap()
	}
	e.spaceHeld = e.spaceHeld && g.Pan && !g.Down
	e.Clear(screen)
	e.Name("editor")
	room := screen
	toolbar, status := room.CutTop(toolbarHeight), room.CutBottom(statusHeight)
	var panel geom.Rect
	if phone := screen.W() < narrow || screen.H() < short; phone == e.panelToggled {
		panel = room.CutLeft(panelWidth)
	}
	e.view.Box = room
	e.refresh()
	e.review()
	e.showCanvas()
	if e.trial != nil {
		e.showTrial()
	}
	e.showPanel(panel)
	e.showToolbar(toolbar)
	e.showStatus(status)
	e.showOverlays()
	if e.dialogs.question != nil {
		e.dialogs.show(e.dialogs.question)
	}
	e.Finish()
}

// refresh follows the document's changes.
func (e *Editor) refresh() {
	view := e.file.View()
	if view != e.board.view {
		e.changedAt = e.now
		maps.DeleteFunc(e.selection, func(id graphdoc.ID, _ bool) bool {
			return view.Node(id) == nil && !slices.ContainsFunc(view.Groups, func(g graphdoc.Group) bool { return g.ID == id })
		})
	}
	focused, _ := e.Typing()
	e.board.portrait = e.Screen.H() > e.Screen.W()
	e.board.update(view, e.file.Kind(), measurer{e.Layer, e.file.Kind() != graphdoc.Quest, e.expanded, focused})
}

// review brings up to date what the screen says about the document.
func (e *Editor) review() {
	if !e.framed || !e.view.Moved && e.board.room != e.view.Box && !e.file.CanUndo() {
		e.framed, e.board.room = true, e.view.Box
		e.frameOpening()
	}
	if e.checked != e.file.Revision() && (e.checked == 0 || e.now.Sub(e.changedAt) >= checkAfter) && !e.gesture.moving {
		e.findings, e.checked = e.file.Findings(), e.file.Revision()
	}
	e.live = nil
	if e.file.Kind() != graphdoc.Quest && e.hasGame() {
		e.live, e.readings = e.host.Running(e.file.Bytes()), e.host.Readings()
	}
}

// frameOpening shows all of a file, or of a large one its beginning. A small one gets room to grow.
func (e *Editor) frameOpening() {
	readable := 0.7
	if e.board.portrait { // two columns of states, with their wires
		readable = 0.63
	}
	bounds := e.board.bounds()
	bounds.Max.X = max(bounds.Max.X, bounds.Min.X+e.view.Box.W()-60)
	first := bounds.Min
	if len(e.board.boxes) > 0 {
		first = e.board.boxes[0].at
	}
	if i := slices.IndexFunc(e.board.boxes, func(b *box) bool { return b.Kind == "role" }); i >= 0 { // a team's captain, if it has one
		first, readable = e.board.boxes[i].rect().Centre(), 1
	}
	e.view.FrameNear(bounds.Grow(20), first, readable)
}

func point(v geom.Vec) graphdoc.Point { return graphdoc.Point{X: v.X, Y: v.Y} }
