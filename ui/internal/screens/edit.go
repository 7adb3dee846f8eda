package screens

import (
	"cmp"
	"fmt"
	"path/filepath"
	"slices"

	"github.com/gatherer/gatherer/ai"
	"github.com/gatherer/gatherer/game"
	"github.com/gatherer/gatherer/ui/internal/kit/clock"
	"github.com/gatherer/gatherer/ui/internal/kit/geom"
	"github.com/gatherer/gatherer/ui/internal/tools/editor"
)

func (a *App) needEditor() {
	if a.editor == nil {
		a.editor = editor.New(&a.layer, editor.Host{
			Apply: a.applyBrain, Running: a.runningNodes, Leave: a.dismiss,
			Clock: a.editorClock,
		}, a.Store)
	}
}

// Edit opens the editor on a file or a built-in name. With neither it asks what to make.
func (a *App) Edit(name string) error {
	a.edited = true
	a.needEditor()
	a.flow.Raise(askedForEditor)
	return a.editor.OpenStart(name)
}

// editBrain opens the editor on the selected unit's brain. With nobody selected, it shows what it had in this game.
func (a *App) editBrain() {
	if !a.edited || a.selected != nil {
		a.edited = true
		a.needEditor()
		source := a.session.BrainSource(a.watched().BrainName())
		a.editor.OpenBrain(source.Path, []byte(source.Files[source.Path]), source.OnDisk())
	}
	a.flow.Raise(askedForEditor)
}

// AskToQuit calls quit, at once or when the editor's unsaved work has been dealt with.
func (a *App) AskToQuit(quit func()) {
	if !a.editor.Unsaved() {
		quit()
		return
	}
	a.editor.Guard(quit)
	a.flow.Raise(askedForEditor)
}

func (a *App) updateEditor() {
	a.editor.Update(a.now, a.screen, a.input.Typed.Strokes, a.input.Gesture)
	if a.editor.Peephole().W() == 0 {
		return
	}
	a.runClock()
	a.camera.Follow(a.scene.Where(a.watched()).Sub(geom.V(0, 1)), 3*a.seconds)
}

func (a *App) editorClock() (time clock.Clock, goal string) {
	if time = a.clock(); a.levelOver() {
		time.Paused = true
		return time, "The level is over: go back"
	}
	return time, a.goalText()
}

// brainOf returns the file that a unit runs, as it was when he was given it.
func (p *play) brainOf(u *game.Unit) (path, text string) {
	source := p.session.BrainSource(u.BrainName())
	return source.Path, source.Files[source.Path]
}

// watched returns the unit whose brain the editor lights up.
func (a *App) watched() *game.Unit { return cmp.Or(a.selected, a.world.Unit(1)) }

func (a *App) applyBrain(path string, text []byte) (string, error) {
	name, err := a.session.ApplyBrain(a.watched(), filepath.ToSlash(path), string(text))
	if err != nil {
		return "", err
	}
	a.scene.AfterCommand(a.session.Events())
	units := slices.DeleteFunc(slices.Clone(a.world.Units()), func(u *game.Unit) bool { return u.BrainName() != name || !u.On() })
	if len(units) > 0 && a.watched().BrainName() != name {
		a.choose(units[0])
	}
	if len(units) == 1 {
		return units[0].Name(), nil
	}
	return fmt.Sprintf("%d units", len(units)), nil
}

func (a *App) runningNodes(text []byte) map[editor.Spot]ai.Status {
	path, running := a.brainOf(a.watched())
	if running != string(text) {
		return nil
	}
	mind, statuses := a.watched().Mind(), map[editor.Spot]ai.Status{}
	for id, info := range mind.Brain().Outline() {
		if status := mind.Status(ai.NodeID(id)); status != ai.Idle && filepath.ToSlash(info.Source.File) == path {
			statuses[editor.Spot{Line: info.Source.Line, Column: info.Source.Column}] = status
		}
	}
	return statuses
}
