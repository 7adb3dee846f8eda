package cli

import (
	"fmt"

	"github.com/gatherer/gatherer/internal/formats/textfile"
	"github.com/gatherer/gatherer/internal/sim/session"
	"github.com/gatherer/gatherer/ui"
)

type replayCommand struct {
	File   string   `arg:"" help:"A recording, or a save to play on from."`
	Output runFlags `embed:""`
}

func (c *replayCommand) Run(streams Streams) error {
	data, err := textfile.ReadUpTo(c.File, textfile.MaxGame)
	if err != nil {
		return err
	}
	s, err := session.Load(data)
	if err != nil {
		return fmt.Errorf("%s: %w", c.File, err)
	}
	if c.Output == (runFlags{}) {
		return ui.Run(s, ui.Options{})
	}
	ctx, release := catchSignals()
	defer release()
	warn(streams, s.Warnings())
	if notice := s.OtherRules(); notice != "" {
		warn(streams, []string{notice})
	}
	_, end := s.Span()
	err = c.Output.run(ctx, s, end-s.World().Tick(), streams)
	warn(streams, s.Refusals())
	if err != nil {
		return err
	}
	if err := s.Departure(); err != nil {
		return fmt.Errorf("%s: %w", c.File, err)
	}
	return nil
}
