package cli

import (
	"bufio"
	"errors"
	"fmt"
	"io"

	"github.com/gatherer/gatherer/game"
	"github.com/gatherer/gatherer/internal/atomicfile"
	"github.com/gatherer/gatherer/internal/history"
	"github.com/gatherer/gatherer/internal/report"
	"github.com/gatherer/gatherer/internal/session"
)

type simCommand struct {
	World  worldFlags `embed:""`
	Ticks  int        `placeholder:"N" default:"36000" help:"How many ticks to run, at 60 a second; ten minutes unless given."`
	Output runFlags   `embed:""`
	Record string     `placeholder:"FILE" help:"Write a recording, for gatherer replay."`
}

// runFlags say what to tell of a run with no screen.
type runFlags struct {
	JSON  bool   `help:"Report as JSON."`
	Track string `placeholder:"FILE" help:"Write one JSON line a tick, with every unit that is switched on."`
	Why   *int   `placeholder:"ID" help:"Tell what this unit did, and why."`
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
	if c.Record == "" {
		return c.Output.run(s, c.Ticks, streams)
	}
	s.KeepHashes()
	// The file is opened first, so that a wrong path does not cost a long run.
	return atomicfile.Stream(c.Record, func(file io.Writer) error {
		if err := c.Output.run(s, c.Ticks, streams); err != nil {
			return err
		}
		recording, err := s.Recording()
		if err == nil {
			_, err = file.Write(recording)
		}
		return err
	})
}

func (f runFlags) run(s *session.Session, ticks int, streams Streams) error {
	out := bufio.NewWriter(streams.Out)
	var story []string
	if f.Why != nil {
		if err := follow(s, *f.Why, func(line string) { story = append(story, line) }); err != nil {
			return err
		}
	}
	var result report.Report
	run := func(track io.Writer) (err error) {
		bar := newProgress(streams, ticks, "ticks")
		defer bar.finish()
		result, err = report.Run(s, ticks, func(world *game.World) error {
			if bar.step(); track == nil {
				return nil
			}
			return report.Track(track, world)
		})
		return err
	}
	var err error
	switch f.Track {
	case "":
		err = run(nil)
	case "-":
		err = run(out)
	default:
		err = atomicfile.Stream(f.Track, run)
	}
	if err != nil {
		return err
	}
	result.Why = story
	return errors.Join(result.Write(out, f.JSON), out.Flush())
}

func follow(s *session.Session, id int, tell func(string)) error {
	unit := s.World().Unit(id)
	if unit == nil {
		return wrongCall{fmt.Errorf("--why: there is no unit %d; the ids are 1 to %d", id, len(s.World().Units()))}
	}
	s.Remember()
	s.History().Follow(unit)
	s.History().OnLine = func(unit int, line history.Line) {
		if unit == id {
			tell(line.String())
		}
	}
	return nil
}
