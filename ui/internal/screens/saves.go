package screens

import (
	"cmp"
	"errors"
	"io/fs"
	"path/filepath"
	"strings"

	"github.com/gatherer/gatherer/internal/sim/session"
	"github.com/gatherer/gatherer/ui/internal/kit/theme"
	"github.com/gatherer/gatherer/ui/internal/kit/widget"
	"github.com/gatherer/gatherer/ui/internal/platform/store"
	"github.com/gatherer/gatherer/ui/internal/screens/hud"
)

const (
	quickSave, autoSave = "quick.save", "auto.save"
	autosaveSeconds     = 60 // of play, by the wall clock
)

// saving is the state of the saves' menu, and of the autosave.
type saving struct {
	Store store.Store

	path          string // that the menu's field holds
	replacing     string // the path that the player has been warned of
	incoming      <-chan store.File
	sinceAutosave float64
	trouble       trouble
}

func (a *App) saveAs(slot string) error {
	data, err := a.session.Save()
	if err != nil {
		return err
	}
	return a.Store.Write(slot, data)
}

func (a *App) quickSave() {
	if a.report("The game was not saved", a.saveAs(quickSave)) {
		a.say("Saved. Load (F9) comes back to here")
	}
}

func (a *App) autosave() {
	if a.sinceAutosave += a.seconds; a.sinceAutosave < autosaveSeconds || a.session.Replaying() {
		return
	}
	a.sinceAutosave = 0
	if err := a.saveAs(autoSave); err != nil {
		a.say("No autosave: " + err.Error())
	}
}

func (a *App) loadSlot(slot string) {
	data, err := a.Store.Read(slot)
	if errors.Is(err, fs.ErrNotExist) {
		a.say("There is no such save yet")
		return
	}
	a.open(store.File{Name: slot, Data: data, Err: err})
}

// open goes on from a save or watches a recording. If the file is refused, the present game goes on.
func (a *App) open(file store.File) {
	var s *session.Session
	if file.Err == nil {
		s, file.Err = a.session.Load(file.Data)
	}
	if name := filepath.Base(file.Name); a.report(name+" was not loaded", file.Err) {
		debugging, view := a.debugger.Open, *a.camera
		sameMap := s.Options().Map == a.session.Options().Map && s.World().Level().Size == a.world.Level().Size
		if a.begin(s); sameMap {
			*a.camera, a.framed = view, true
		}
		a.paused = !s.Replaying() // so that the player can see where he is
		if debugging {
			a.toggleDebugger()
		}
		if a.say("Loaded " + name); a.paused {
			a.notice += ", paused"
		}
		if warnings := s.Warnings(); len(warnings) > 0 {
			a.trouble = trouble{"A quest has changed", widget.Capital(strings.Join(warnings, "\n"))}
		}
	}
}

func (a *App) receiveFile() {
	select {
	case file := <-a.incoming:
		a.open(file)
	default:
	}
}

func (a *App) export(extension string, encode func() ([]byte, error)) {
	path := cmp.Or(strings.TrimSpace(a.path), "game")
	if filepath.Ext(path) == "" {
		path += extension
	}
	if store.Exists(path) && a.replacing != path {
		a.replacing = path
		return
	}
	data, err := encode()
	if err == nil {
		err = store.Export(path, data)
	}
	if a.dismiss(); a.report("The file was not written", err) {
		a.say("Wrote " + path)
	}
}

func (a *App) askForSaves() {
	a.replacing = ""
	a.flow.Raise(askedForSaves)
}

func (a *App) updateSaves() { a.showSheet(a.showSaves, a.dismiss) }

func (a *App) showSaves(l *hud.HUD) {
	const rowHeight, hintHeight, fieldHeight = 44, 30, 32
	height := 4.0*rowHeight + hintHeight
	if !store.InBrowser {
		height += fieldHeight
	}
	room := l.Sheet("Save and load", 360, height, a.dismiss)
	then := func(do func()) func() { return func() { a.dismiss(); do() } }
	row := func(buttons ...widget.Button) { l.Spread(room.CutTop(rowHeight).Pad(0, 3), 6, buttons...) }
	row(widget.Button{Label: "Save (F5)", Tap: then(a.quickSave)}, widget.Button{Label: "Load (F9)", Tap: then(func() { a.loadSlot(quickSave) })})
	row(widget.Button{Label: "Load the autosave", Tap: then(func() { a.loadSlot(autoSave) })})
	hint, color, write, open := "A file to keep, or to attach to a bug report", theme.Muted, "Download ", "Upload a save or a recording"
	if a.replacing != "" {
		hint, color = "That file exists. Press again to replace it", theme.Running
	}
	l.Line(room.CutTop(hintHeight), hint, theme.Small, color)
	if !store.InBrowser {
		write, open = "Write ", "Open this file"
		l.Field(room.CutTop(fieldHeight).Pad(0, 2), widget.Field{ID: "path", Text: a.path, Hint: "Its path, such as game.save", Change: func(text string) { a.path = text }})
	}
	row(widget.Button{Label: write + "save", Tap: func() { a.export(".save", a.session.Save) }},
		widget.Button{Label: write + "recording", Tap: func() { a.export(".recording", a.session.Recording) }})
	row(widget.Button{Label: open, Tap: then(func() { a.incoming = store.Import(cmp.Or(strings.TrimSpace(a.path), "game.save")) })})
}
