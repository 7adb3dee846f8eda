package cli

import (
	"bufio"
	"fmt"
	"io"

	"github.com/gatherer/gatherer/game"
	"github.com/gatherer/gatherer/internal/atomicfile"
	"github.com/gatherer/gatherer/internal/report"
)

type simCommand struct {
	World worldFlags `embed:""`
	Ticks int        `placeholder:"N" default:"36000" help:"How many ticks to run, at 60 a second; ten minutes unless given."`
	JSON  bool       `help:"Report as JSON."`
	Track string     `placeholder:"FILE" help:"Write one JSON line a tick, with every unit that is switched on."`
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
	var result report.Report
	run := func(track io.Writer) error {
		bar := newProgress(streams, c.Ticks, "ticks")
		defer bar.finish()
		result, err = report.Run(s, c.Ticks, func(world *game.World) error {
			bar.step()
			if track == nil {
				return nil
			}
			return report.Track(track, world)
		})
		return err
	}
	switch c.Track {
	case "":
		err = run(nil)
	case "-":
		out := bufio.NewWriter(streams.Out)
		if err = run(out); err == nil {
			err = out.Flush()
		}
	default:
		err = atomicfile.Stream(c.Track, run)
	}
	if err != nil {
		return err
	}
	return result.Write(streams.Out, c.JSON)
}
