package cli

import (
	"bufio"
	"errors"
	"fmt"
	"io"

	"github.com/gatherer/gatherer/game"
	"github.com/gatherer/gatherer/internal/formats/atomicfile"
	"github.com/gatherer/gatherer/internal/sim/history"
	"github.com/gatherer/gatherer/internal/sim/report"
	"github.com/gatherer/gatherer/internal/sim/session"
)

// runFlags say what to tell of a run with no screen.
type runFlags struct {
	JSON  bool   `help:"Report as JSON."`
	Track string `placeholder:"FILE" help:"Write one JSON line a tick, with every unit that is switched on."`
	Why   *int   `placeholder:"ID" help:"Tell what this unit did, and why."`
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
			bar.step()
			if track == nil {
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
