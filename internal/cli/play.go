package cli

import "github.com/gatherer/gatherer/ui"

type playCommand struct {
	World worldFlags `embed:""`
	Debug bool       `help:"Start with the debug overlay on."`
}

func (c *playCommand) Run(streams Streams) error {
	s, err := c.World.start(streams)
	if err != nil {
		return err
	}
	return ui.Run(s, ui.Options{Debug: c.Debug})
}
