package cli

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"io"

	"github.com/gatherer/gatherer/internal/formats/atomicfile"
	"github.com/gatherer/gatherer/internal/formats/textfile"
	"github.com/gatherer/gatherer/internal/sim/series"
	"github.com/gatherer/gatherer/internal/sim/session"
	"github.com/gatherer/gatherer/internal/sim/tuning"
)

type tuneCommand struct {
	Brain   string         `arg:"" help:"A team's or a brain's file, or a built-in one."`
	Vary    []tuning.Range `required:"" placeholder:"ENTRY=LOW:HIGH" sep:"none" help:"An entry of its blackboard, and the range to search; add :1 for whole steps. Repeat it for several."`
	Against []string       `placeholder:"TEAM" sep:"none" help:"A rival (${teams}, or a file). Repeat it for several. With none, the aim is the most wood."`
	Map     string         `placeholder:"M" help:"A built-in map (${maps}) or a Tiled file; arena unless given, or with no rival, camp."`
	Matches int            `placeholder:"N" default:"2000" help:"The most games to play in all; ${default} unless given."`
	Ticks   uint32         `placeholder:"N" default:"36000" help:"The length of a game with no rival; ten minutes unless given."`
	Seed    uint32         `placeholder:"N" default:"1" help:"Another seed makes another search, on other games."`
	Output  string         `short:"o" placeholder:"FILE" help:"Write the file with the best numbers here."`
	JSON    bool           `help:"Print the result as JSON."`
}

func (c *tuneCommand) Run(streams Streams) error {
	job, err := c.job(streams)
	if err != nil {
		return err
	}
	tuner, err := tuning.New(job)
	if err != nil {
		return wrongCall{fmt.Errorf("%s: %w", c.Brain, err)}
	}
	ctx, release := catchSignals()
	defer release()
	result, err := c.tune(ctx, tuner, job.Brain, streams)
	if result.Values == nil {
		return err
	}
	if c.JSON {
		return cmp.Or(printJSON(streams.Out, result), err)
	}
	c.print(result, streams.Out)
	return err
}

func (c *tuneCommand) job(streams Streams) (job tuning.Job, err error) {
	job = tuning.Job{Ranges: c.Vary, Games: c.Matches, Seed: c.Seed, Goal: tuning.Goal{Map: c.Map, Ticks: int(c.Ticks)}}
	job.Brain, err = session.ReadBrain(c.Brain, c.Against != nil)
	if err != nil {
		return job, err
	}
	for _, name := range c.Against {
		rival, err := session.ReadBrain(name, true)
		if err != nil {
			return job, err
		}
		job.Goal.Rivals = append(job.Goal.Rivals, rival)
	}
	if c.Against != nil {
		return job, checkArena(c.Map, streams)
	}
	warnings, err := session.CheckMap(c.Map)
	warn(streams, warnings)
	return job, err
}

// checkArena lets a wrong map cost no long run.
func checkArena(name string, streams Streams) error {
	s, err := series.Pairing{Map: name}.Start(series.Match{})
	if err == nil {
		warn(streams, s.Warnings())
	}
	return err
}

// tune returns a result unless it has none to show.
func (c *tuneCommand) tune(ctx context.Context, tuner *tuning.Tuner, brain session.Text, streams Streams) (result tuning.Result, stop error) {
	file := []byte(brain.Text)
	if data, err := textfile.Read(c.Brain); err == nil && !session.IsBuiltInBrain(c.Brain) {
		file = textfile.EncodeLike(data, file)
	}
	run := func(out io.Writer) error {
		bar := newProgress(streams, tuner.Games(), "matches")
		defer bar.finish()
		found, err := tuner.Run(ctx, bar.step)
		if _, ok := errors.AsType[interrupted](err); err != nil && !ok {
			return err
		}
		result, stop = found, err
		tuned, err := tuning.Apply(file, result.Changes)
		if err == nil {
			_, err = out.Write(tuned)
		}
		return err
	}
	if c.Output == "" {
		err := run(io.Discard)
		return result, cmp.Or(err, stop)
	}
	// The file is opened first, so that a wrong path does not cost a long run.
	if err := atomicfile.Stream(c.Output, run); err != nil {
		return result, err
	}
	if len(brain.Uses()) > 0 {
		if _, err := session.ReadBrain(c.Output, false); err != nil {
			warn(streams, []string{err.Error()})
		}
	}
	return result, stop
}

func (c *tuneCommand) print(result tuning.Result, out io.Writer) {
	for _, r := range c.Vary {
		fmt.Fprintf(out, "%s: %v (was %v)\n", printable(r.Entry), result.Values[r.Entry], result.Was[r.Entry])
	}
	test, score := result.Test, "wood"
	if test == nil {
		fmt.Fprintln(out, "These are the best numbers so far. They have not been tested.")
		return
	}
	if c.Against != nil {
		score = "margin"
	}
	fmt.Fprintf(out, "On %d fresh seeds, the mean %s was %.1f before and %.1f after.\n", test.Seeds[1]-test.Seeds[0]+1, score, test.Before, test.After)
	fmt.Fprintf(out, "That is a gain of %.1f (%.1f to %.1f, with 95%% confidence).\n", test.Gain.Mean, test.Gain.Interval[0], test.Gain.Interval[1])
	switch {
	case result.Changes == nil:
		fmt.Fprintln(out, "Nothing beat the file's own numbers, so any gain from others could be luck.")
	case test.Luck:
		fmt.Fprintln(out, "The difference could be luck; more --matches would tell.")
	case test.Gain.Mean < 0:
		fmt.Fprintln(out, "The old numbers are better; keep them.")
	default:
		fmt.Fprintln(out, "The new numbers are better.")
	}
}
