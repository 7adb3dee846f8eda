package editor

import (
	"path/filepath"

	"github.com/gatherer/gatherer/internal/tools/graphdoc"
	"github.com/gatherer/gatherer/ui/internal/kit/widget"
	"github.com/gatherer/gatherer/ui/internal/platform/store"
)

// SetTools changes what the editor knows of its host's game.
func (e *Editor) SetTools(tools graphdoc.Tools) {
	e.host.Tools = tools
	e.useTools(tools, "")
}

// useTools checks the open file anew. The catalogue's name is empty for the host's own.
func (e *Editor) useTools(tools graphdoc.Tools, catalogue string) {
	e.tools, e.catalogue = tools, catalogue
	if e.file != nil {
		e.file.SetTools(tools)
	}
}

// hasGame reports whether there is a game behind the editor that could run the open brain.
func (e *Editor) hasGame() bool { return e.host.Apply != nil && e.catalogue == "" }

// catalogueItem is the menu's way to the behaviours of another game, and back.
func (e *Editor) catalogueItem() widget.Item {
	if e.catalogue != "" {
		return widget.Item{Label: "Stop using " + e.catalogue, Pick: func() { e.useTools(e.host.Tools, "") }}
	}
	return widget.Item{
		Label: "Another game's catalogue…",
		Help:  "Edit brains and quests with what its catalogue.json describes.",
		Pick:  func() { e.dialogs.fetch("Open a catalogue", "catalogue.json", e.useCatalogue) },
	}
}

func (e *Editor) useCatalogue(file store.File) {
	catalogue, err := graphdoc.ParseCatalogue(file.Name, file.Data)
	if err != nil {
		e.dialogs.tell("The catalogue cannot be used", err)
		return
	}
	tools := catalogue.Tools(nil)
	if catalogue.Quests == nil {
		tools.Stage = e.host.Tools.Stage
	}
	e.useTools(tools, filepath.Base(file.Name))
	e.notice.say("The palette now has the behaviours of " + e.catalogue)
}
