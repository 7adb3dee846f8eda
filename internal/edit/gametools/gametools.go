// Package gametools tells the editor of this game's behaviours and checkers.
package gametools

import (
	"github.com/gatherer/gatherer/brain"
	"github.com/gatherer/gatherer/internal/edit"
	"github.com/gatherer/gatherer/internal/session"
)

// Tools returns what the editor needs to edit this game's files.
func Tools() edit.Tools {
	return edit.Tools{
		Behaviours: session.Catalogue.Behaviours(),
		CheckBrain: func(path string, text []byte) brain.Problems { return session.OpenBrainText(path, text).Check() },
		CheckQuest: func(string, []byte, func(string, edit.Finding)) {},
	}
}
