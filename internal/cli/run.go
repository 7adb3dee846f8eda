package cli

import (
	"bufio"
	"cmp"
	"context"
	"errors"
	"fmt"
	"io"

	"github.com/gatherer/gatherer/game"
	"github.com/gatherer/gatherer/internal/formats/atomicfile"
	"github.com/gatherer/gatherer/internal/sim/report"
	"github.com/gatherer/gatherer/internal/sim/session"
)

// runFlags say what to tell of a run with no screen.
type runFlags struct {
	JSON  bool      `help:"Report as JSON."`
	Track string    `placeholder:"FILE" help:"Write one JSON line a tick, with every unit that is switched on."`
	Every *int      `placeholder:"N" help:"Track only every Nth tick."`
	Why   *question `placeholder:"ID[@FROM-TO]" help:"Tell what this unit did, and why; with a span such as 3@1:20-1:45, only then."`
}

// Validate is called by the parser.
func (f runFlags) Validate() error {
	if f.Every != nil && (*f.Every < 1 || f.Track == "") {
		return errors.New("--every thins out a track; give it 1 or more, and --track FILE")
	}
	return nil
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
		if err := f.Why.follow(s, func(line string) { story = append(story, line) }); err != nil {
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
			if track != nil && (f.Every == nil || world.Tick()%*f.Every == 0) {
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
