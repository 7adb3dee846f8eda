package cli

import (
	"github.com/gatherer/gatherer/internal/formats/atomicfile"
	"github.com/gatherer/gatherer/ui"
)

type playCommand struct {
	World  worldFlags `embed:""`
	Debug  bool       `help:"Start with the debug overlay on."`
	Lang   language   `placeholder:"TAG" help:"The language of quests, such as de."`
	Record string     `placeholder:"FILE" help:"Write a recording, for gatherer replay."`
}

func (c *playCommand) Run(streams Streams) error {
	s, err := c.World.start(streams)
	if err != nil {
		return err
	}
	options := ui.Options{Title: c.World.Map == "" && c.World.Brain == "", Debug: c.Debug, Language: c.Lang.tag()}
	if c.Record != "" {
		options.Record = func(recording []byte) error { return atomicfile.Write(c.Record, recording) }
	}
	return ui.Run(s, options)
}
