package cli

import (
	"github.com/gatherer/gatherer/game"
	"github.com/gatherer/gatherer/internal/sim/session"
	"github.com/gatherer/gatherer/ui"
)

type editCommand struct {
	File string `arg:"" optional:"" help:"A brain or a quest: a file, which need not exist yet, or a built-in name."`
}

func (c *editCommand) Run() error {
	s, err := session.New(session.Options{Seed: session.DefaultSeed, Footmen: game.SquadSize})
	if err != nil {
		return err
	}
	return ui.Run(s, ui.Options{Edit: true, File: c.File})
}
