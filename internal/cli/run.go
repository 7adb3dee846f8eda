package cli

import (
	"bufio"
	"cmp"
	"context"
	"fmt"
	"io"

	"github.com/gatherer/gatherer/game"
	"github.com/gatherer/gatherer/inspect"
	"github.com/gatherer/gatherer/internal/formats/atomicfile"
	"github.com/gatherer/gatherer/internal/sim/report"
	"github.com/gatherer/gatherer/internal/sim/session"
)

// runFlags say what to tell of a run with no screen.
type runFlags struct {
	JSON  bool   `help:"Report as JSON."`
	Track string `placeholder:"FILE" help:"Write one JSON line a tick, with every unit that is switched on."`
	Why   *int   `placeholder:"ID" help:"Tell what this unit did, and why."`
}

// stoppedEarly is the error of a run that was cut short, and has been reported as far as it got.
type stoppedEarly struct {
	tick  int
	cause error
}

func (s stoppedEarly) Error() string { return fmt.Sprintf("stopped at tick %d: %v", s.tick, s.cause) }
func (s stoppedEarly) Unwrap() error { return s.cause }

// run steps a session, and reports. It stops early if the context ends or the track cannot be written.
func (f runFlags) run(ctx context.Context, s *session.Session, ticks int, streams Streams) error {
	var story []string
	if f.Why != nil {
		if err := follow(s, *f.Why, func(line string) { story = append(story, line) }); err != nil {
			return err
		}
	}
	var result *report.Report
	var stop error
	err := f.withTrack(streams, func(track io.Writer) (trackErr error) {
		bar := newProgress(streams, ticks, "ticks")
		defer bar.finish()
		result = new(report.Report)
		*result, stop = report.Run(s, ticks, func(world *game.World) error {
			bar.step()
			if track != nil {
				trackErr = report.Track(track, world)
			}
			return cmp.Or(trackErr, context.Cause(ctx))
		})
		return trackErr
	})
	if result == nil {
		return err
	}
	result.Why = story
	writeErr := result.Write(streams.Out, f.JSON)
	if writeErr != nil {
		_ = result.Write(streams.Err, f.JSON) // better there than nowhere
	}
	if cause := cmp.Or(err, stop, writeErr); cause != nil {
		return stoppedEarly{result.Ticks, cause}
	}
	return nil
}

// withTrack calls run with where the track goes, which is nil if none is wanted.
func (f runFlags) withTrack(streams Streams, run func(track io.Writer) error) error {
	switch f.Track {
	case "":
		return run(nil)
	case "-":
		out := bufio.NewWriter(streams.Out)
		return cmp.Or(run(out), out.Flush())
	default:
		return atomicfile.Stream(f.Track, run)
	}
}

func follow(s *session.Session, id int, tell func(string)) error {
	if s.World().Unit(id) == nil {
		return wrongCall{fmt.Errorf("--why: there is no unit %d; the ids are 1 to %d", id, len(s.World().Units()))}
	}
	s.Remember()
	name := s.Hub().Look(inspect.Query{Agent: id}).Agent.Name
	s.Hub().OnLine = func(agent string, line inspect.Line) {
		if agent == name {
			tell(line.String())
		}
	}
	return nil
}
