package cli

import (
	"cmp"
	"errors"
	"fmt"
	"io"

	"github.com/gatherer/gatherer/internal/formats/atomicfile"
)

type simCommand struct {
	World  worldFlags `embed:""`
	Ticks  int        `placeholder:"N" default:"36000" help:"How many ticks to run, at 60 a second; ten minutes unless given."`
	Output runFlags   `embed:""`
	Record string     `placeholder:"FILE" help:"Write a recording, for gatherer replay."`
}

func (c *simCommand) Validate() error {
	if c.Ticks < 0 {
		return fmt.Errorf("--ticks cannot be %d; ask for 0 or more", c.Ticks)
	}
	return nil
}

func (c *simCommand) Run(streams Streams) error {
	s, err := c.World.start(streams)
	if err != nil {
		return err
	}
	ctx, release := catchSignals()
	defer release()
	if c.Record == "" {
		return c.Output.run(ctx, s, c.Ticks, streams)
	}
	s.Record()
	// The file is opened first, so that a wrong path does not cost a long run.
	var failed error // which is no fault of this file's
	err = atomicfile.Stream(c.Record, func(file io.Writer) error {
		failed = c.Output.run(ctx, s, c.Ticks, streams)
		if _, ran := errors.AsType[stoppedEarly](failed); failed != nil && !ran {
			return failed
		}
		recording, err := s.Recording()
		if err == nil {
			_, err = file.Write(recording)
		}
		return err
	})
	if err != nil && !errors.Is(err, failed) {
		return errors.Join(failed, err)
	}
	return cmp.Or(failed, err)
}
