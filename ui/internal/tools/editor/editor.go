// Package editor is the screen of the node editor. It draws a [graphdoc.View] and
// turns gestures into edits, and so is the same for trees, machines and quests.
package editor

import (
	"context"
	"io/fs"
	"time"

	"github.com/gatherer/gatherer/ai"
	"github.com/gatherer/gatherer/internal/tools/graphdoc"
	"github.com/gatherer/gatherer/quest"
	"github.com/gatherer/gatherer/quest/sheet"
	"github.com/gatherer/gatherer/ui/internal/kit/clock"
	"github.com/gatherer/gatherer/ui/internal/kit/geom"
	"github.com/gatherer/gatherer/ui/internal/kit/keyboard"
	"github.com/gatherer/gatherer/ui/internal/kit/pointer"
	"github.com/gatherer/gatherer/ui/internal/kit/theme"
	"github.com/gatherer/gatherer/ui/internal/kit/widget"
	"github.com/gatherer/gatherer/ui/internal/platform/profile"
	"github.com/gatherer/gatherer/ui/internal/platform/store"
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
	// Keep follows an Apply. A game that stores the text, which then needs no saving, returns the name that it has there.
	Keep func(path string, text []byte, isEditOf func(other []byte) bool) (name string)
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

// Editor opens one file at a time, and lays out the parts that work on it.
type Editor struct {
	*widget.Layer
	host      Host
	tools     graphdoc.Tools
	catalogue string // the name of another game's, if the tools are of that
	profile   *profile.Profile

	notice  *notice
	dialogs *dialogs
	link    *link
	work

	now          time.Time
	panelToggled bool // it is hidden on a large screen, or shown on a phone
}

const (
	toolbarHeight = 48
	statusHeight  = 28
	panelWidth    = 216
	narrow, short = 700, 480 // under either it is a phone, and under the width the bars keep only what matters most
)

// New returns an editor with no file. Open one before the first update.
func New(layer *widget.Layer, host Host, drafts *profile.Profile) *Editor {
	e := &Editor{Layer: layer, host: host, tools: host.Tools, profile: drafts}
	e.notice = &notice{}
	e.dialogs = &dialogs{Layer: layer, notice: e.notice, system: host.Pick}
	e.link = &link{Layer: layer, host: &e.host}
	return e
}

// HasFile reports whether a file is open.
func (e *Editor) HasFile() bool { return e != nil && e.file != nil }

func (e *Editor) hasQuests() bool { return e.tools.Stage.Catalogue != nil }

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
		e.doc.keepDraft(now)
	}
}

// FlushDraft brings the draft up to date at once.
func (e *Editor) FlushDraft() error {
	if !e.HasFile() {
		return nil
	}
	return e.doc.flushDraft()
}

// Viewport returns the box that the editor leaves open for the running world. It may be empty.
func (e *Editor) Viewport() geom.Rect { return e.link.viewport }

// Update takes the gesture and the keys that no field took, and then fills the
// layer. The gesture goes to what was last drawn, and what is drawn is never out of date.
func (e *Editor) Update(now time.Time, screen geom.Rect, strokes []keyboard.Stroke, g pointer.Gesture) {
	e.now, e.Screen = now, screen
	e.notice.advance(now)
	e.dialogs.poll()
	e.refresh()
	e.Give(g)
	for _, stroke := range strokes {
		e.refresh()
		e.press(stroke)
	}
	e.link.pauseOnSpace(g)
	e.refresh()
	if !e.gestures.drag.moving {
		e.checker.check(now)
	}
	e.link.follow(e.file, e.hasGame())
	e.show(screen)
}

// refresh follows the document's changes.
func (e *Editor) refresh() {
	view := e.file.View()
	if view != e.board.view {
		e.checker.changedAt = e.now
		e.selection.prune()
	}
	focused, _ := e.Typing()
	e.board.portrait = e.Screen.H() > e.Screen.W()
	kind := e.file.Kind()
	e.board.update(view, kind, measurer{e.Layer, kind != graphdoc.Quest, e.selection.expanded, focused})
}

// show fills the layer, from back to front.
func (e *Editor) show(room geom.Rect) {
	e.Clear(room)
	e.Name("editor")
	phone := room.W() < narrow || room.H() < short
	toolbar, status := room.CutTop(toolbarHeight), room.CutBottom(statusHeight)
	var side geom.Rect
	if phone == e.panelToggled {
		side = room.CutLeft(panelWidth)
	}
	e.camera.Box = room
	e.camera.keepFramed(e.file.CanUndo())
	e.canvas.show(e.checker.worst())
	if e.player.trial != nil {
		e.player.show()
	} else {
		e.camera.showMinimap()
	}
	if side.W() > 0 {
		e.Fill(side.CutRight(1), theme.Border)
		e.link.showViewport(&side)
		e.panel.show(side)
	}
	e.showToolbar(toolbar)
	e.showStatus(status)
	e.panel.showCarried()
	e.link.showNews(room)
	e.notice.show(e.Layer, room)
	if q := e.dialogs.question; q != nil {
		e.dialogs.show(q)
	}
	e.Finish()
}
