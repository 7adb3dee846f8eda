package cli

import (
	"github.com/gatherer/gatherer/game"
	"github.com/gatherer/gatherer/internal/sim/session"
	"github.com/gatherer/gatherer/ui"
)

type editCommand struct {
	File          string `arg:"" optional:"" help:"A brain or a quest: a file, which need not exist yet, or a built-in name."`
	catalogueFlag `embed:""`
}

func (c *editCommand) Run(streams Streams) error {
	other, err := c.otherGame(streams)
	if err != nil {
		return err
	}
	if other != nil {
		return ui.EditWith(*other, c.File)
	}
	s, err := session.New(session.Options{Seed: session.DefaultSeed, Footmen: game.SquadSize})
	if err != nil {
		return err
	}
	return ui.Run(s, ui.Options{Edit: true, File: c.File})
}

// otherGame returns the catalogue to edit with, or nil.
func (c *editCommand) otherGame(streams Streams) (otherGame, error) {
	if data, err := session.ReadQuest(c.File); err == nil {
		if file, _ := graphOf(c.File, data); file.quest != nil {
			return c.forQuest(c.File, streams)
		}
	}
	return c.forBrain(c.File, streams)
}
