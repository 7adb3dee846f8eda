package workbench

import (
	"bytes"
	"errors"
	"path/filepath"

	"github.com/gatherer/gatherer/ai"
	"github.com/gatherer/gatherer/inspect"
	"github.com/gatherer/gatherer/internal/formats/textfile"
	"github.com/gatherer/gatherer/internal/tools/graphdoc"
	"github.com/gatherer/gatherer/ui/internal/platform/profile"
	"github.com/gatherer/gatherer/ui/internal/platform/store"
	"github.com/gatherer/gatherer/ui/internal/tools/editor"
)

// runningBrain is the selected agent's brain, for the editor to light up.
type runningBrain struct {
	id      int
	outline ai.Outline
	text    inspect.Text
}

func (w *Workbench) openEditor(host editor.Host) {
	if w.editor == nil {
		if store.CanPick() {
			host.Pick = store.Pick
		}
		if w.link != nil {
			host.Apply, host.Running, host.News = w.apply, w.runningNodes, w.news
			host.Readings = func() map[editor.Spot]float64 { return editor.ReadingsOf(w.game.Agent, w.running.text.Path) }
			host.Leave = func() { w.editing = false }
		}
		w.editor = editor.New(&w.layer, host, profile.Open(w.store))
	}
	w.editor.SetTools(host.Tools)
	w.editing = true
}

// EditFile opens the editor by itself, on a file of the game that a host knows.
func (w *Workbench) EditFile(path string, host editor.Host) error {
	w.openEditor(host)
	return w.editor.OpenStart(path)
}

func (w *Workbench) fetchBrain() error {
	reply, err := w.link.Ask(nil, inspect.Query{Agent: w.selected, Text: true})
	switch {
	case err != nil:
		return err
	case reply.Agent == nil:
		return errors.New("pick an agent first")
	case reply.Agent.Text == nil:
		return errors.New("the game does not say what this agent can do; call inspect.Offer with its catalogue")
	}
	w.running = runningBrain{reply.Agent.Brain, reply.Agent.Outline, *reply.Agent.Text}
	return nil
}

func (w *Workbench) editBrain() {
	err := w.fetchBrain()
	var catalogue graphdoc.Catalogue
	if err == nil {
		catalogue, err = graphdoc.ParseCatalogue("the game's catalogue", w.running.text.Catalogue)
	}
	if err != nil {
		w.say(err.Error())
		return
	}
	path, files := w.running.text.Path, w.running.text.Files
	w.openEditor(editor.Host{Tools: catalogue.Tools(files)})
	if path != "" {
		onDisk, err := textfile.Read(path) // a file of that name here may be quite another one
		w.editor.OpenBrain(path, []byte(files[path]), err == nil && bytes.Equal(textfile.Decode(onDisk), []byte(files[path])))
	} else if !w.editor.HasFile() {
		_ = w.editor.OpenStart("") // with no name it cannot fail
	}
}

// lookBehindEditor keeps up with the game while the debugger is hidden.
func (w *Workbench) lookBehindEditor() {
	if w.link == nil {
		return
	}
	agent := w.look(inspect.Query{Agent: w.selected, Brain: w.running.id, Scores: true}).Agent
	if agent != nil && agent.Brain > w.running.id && w.fetchBrain() != nil {
		w.running = runningBrain{id: agent.Brain}
	}
}

func (w *Workbench) runningNodes(text []byte) map[editor.Spot]ai.Status {
	agent, running := w.game.Agent, w.running
	if agent == nil || agent.Brain != running.id || running.text.Files[running.text.Path] != string(textfile.Decode(text)) {
		return nil
	}
	status := func(id ai.NodeID) ai.Status { return agent.Nodes[id].Status }
	return editor.StatusesOf(running.outline, running.text.Path, status)
}

func (w *Workbench) apply(path string, text []byte) (string, error) {
	command := inspect.Command{Do: inspect.Apply, Agent: w.selected, All: true, Path: filepath.Base(path), Text: string(textfile.Decode(text))}
	reply, err := w.link.Ask(&command, inspect.Query{})
	return reply.Said, err
}

func (w *Workbench) news() string {
	switch {
	case w.link.Err() != nil:
		return "The game has gone. Your work can still be saved"
	case w.game.Hit != nil:
		return "The game waits at a breakpoint · Back to the debugger"
	}
	return ""
}

// AskToQuit calls quit: at once, or when the user has dealt with an edit that is not saved.
func (w *Workbench) AskToQuit(quit func()) {
	if !w.editor.Unsaved() {
		quit()
		return
	}
	w.editing = true
	w.editor.Guard(quit)
}

// Keep stores the editor's draft at once. Call it when the program is about to end.
func (w *Workbench) Keep() error {
	if w.editor == nil {
		return nil
	}
	return w.editor.FlushDraft()
}
