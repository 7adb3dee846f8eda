package editor

import (
	"github.com/gatherer/gatherer/internal/tools/graphdoc"
	"github.com/gatherer/gatherer/ui/internal/kit/geom"
	"github.com/gatherer/gatherer/ui/internal/kit/keyboard"
	"path/filepath"
)

// press does what a key means while no field has the keyboard.
func (e *Editor) press(s keyboard.Stroke) {
	if e.dialogs.question != nil {
		e.dialogs.press(s)
		return
	}
	if e.player.trial != nil && !s.Ctrl {
		e.player.press(s.Key)
	}
	name := s.Key
	if s.Shift && s.Ctrl {
		name = "Shift+" + name
	}
	if s.Ctrl {
		name = "Ctrl+" + name
	}
	if command := e.shortcuts()[name]; command != nil && !e.gestures.drag.moving {
		command()
	}
}

func (e *Editor) shortcuts() map[string]func() {
	pan := func(x, y float64) func() { return func() { e.camera.Pan(geom.V(x, y).Scale(-48 / e.camera.Zoom())) } }
	return map[string]func(){
		"Ctrl+o": e.openMenu, "Ctrl+s": e.doc.save, "Ctrl+Shift+s": e.doc.saveAs,
		"Ctrl+z": e.file.Undo, "Ctrl+Shift+z": e.file.Redo, "Ctrl+y": e.file.Redo,
		"Ctrl+c": e.edits.copy, "Ctrl+x": e.edits.cut, "Ctrl+d": e.edits.duplicate,
		"Ctrl+g": e.edits.group, "Ctrl+Shift+g": e.edits.ungroup,
		"Ctrl+a": e.edits.selectAll, "Esc": e.selection.clear,
		"Delete": e.edits.delete, "Backspace": e.edits.delete,
		"Ctrl+f": e.menus.search, "f": e.camera.frameAll,
		"Ctrl+Enter": e.run, "e": e.host.Leave,
		"Left": pan(-1, 0), "Right": pan(1, 0), "Up": pan(0, -1), "Down": pan(0, 1),
		"Ctrl+v": func() { e.edits.paste(e.camera.pointed()) },
		"Tab":    func() { e.menus.openPalette(e.camera.pointed(), graphdoc.Ref{}) },
		"Space":  func() { e.link.spaceHeld = true },
	}
}

func (e *Editor) showHelp() {
	const help = `Pan: drag with the middle button, with Space or Alt held, or with a finger; or the arrows. Zoom: wheel or pinch.
Select: click, Shift+click, or drag a box. A node that you click shows all its settings.
Add: Tab, a double click, or a wire dropped on the canvas.
Wire: drag from a port to another port or node. Click a wire and press Delete to remove it.
Text: Enter ends it, Shift+Enter starts a new line, and Esc takes it back.
Right-click, or press long, for a menu.
Ctrl or Cmd with S, O, Z, Shift+Z, A, C, X, V, D, F and G.`
	e.dialogs.ask("Keys and gestures", help)
}

func (e *Editor) tidy() {
	e.edits.tidy()
	e.refresh()
	e.camera.frameAll()
}

// run tries the file at once.
func (e *Editor) run() {
	switch {
	case e.file.Kind() == graphdoc.Quest:
		e.player.askToPlay()
	case e.hasGame():
		e.apply()
	default:
		e.notice.say("Only its own game can run this brain: save it, and use gatherer attach")
	}
}

// apply gives the brain to living units, and says what came of it.
func (e *Editor) apply() {
	whom, err := e.host.Apply(e.file.Path(), e.file.Bytes())
	if err != nil {
		e.notice.try(e.checker.explain(err))
		return
	}
	if name := e.doc.applied(); name != "" {
		whom += ", and kept as " + name
		e.notice.try(e.takeName(name))
	}
	if e.link.viewport.W() == 0 && e.host.Clock != nil {
		whom += ". Close the editor to see it run"
	}
	e.notice.say("Applied to " + whom)
}

// takeName gives the open file, and what the units run, the name that the game keeps it by.
func (e *Editor) takeName(name string) error {
	name += filepath.Ext(e.file.Path())
	if e.doc.onDisk || name == filepath.Base(e.file.Path()) {
		return nil
	}
	e.file.Rename(name)
	_, err := e.host.Apply(name, e.file.Bytes())
	return err
}
