// Package gametools tells the editor of this game's behaviours and checkers.
package gametools

import (
	"errors"

	"github.com/gatherer/gatherer/brain"
	"github.com/gatherer/gatherer/internal/edit"
	"github.com/gatherer/gatherer/internal/session"
	"github.com/gatherer/gatherer/quest"
)

// Tools returns what the editor needs to edit this game's files.
func Tools() edit.Tools {
	stage := session.Stage()
	return edit.Tools{
		Behaviours: session.Catalogue.Behaviours(),
		CheckBrain: func(path string, text []byte) brain.Problems { return session.OpenBrainText(path, text).Check() },
		CheckQuest: func(path string, text []byte, report func(string, edit.Finding)) {
			q, err := quest.Parse(path, text)
			problems, _ := errors.AsType[quest.Problems](err)
			if err == nil {
				problems = q.Check(stage)
			}
			for _, f := range problems {
				report(f.Node, edit.Finding{Line: f.Line, Message: f.Message, Warning: f.Warning})
			}
		},
		Pictures: map[string][]string{"character": stage.Faces, "item": stage.Pictures},
	}
}
