package cli

import (
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"os"
	"path/filepath"
	"strconv"
	"strings"

	"github.com/gatherer/gatherer/internal/formats/atomicfile"
	"github.com/gatherer/gatherer/internal/sim/series"
	"github.com/gatherer/gatherer/internal/sim/session"
	"github.com/gatherer/gatherer/internal/sim/tuning"
	"github.com/gatherer/gatherer/ui"
)

// seedList is a flag such as 1-20, 7 or 1-5,9.
type seedList []uint64

const mostSeeds = 100_000

func (l *seedList) UnmarshalText(text []byte) error {
	*l = nil
	named := map[uint64]bool{} // a seed that is played twice is no more evidence
	for part := range strings.SplitSeq(string(text), ",") {
		from, to, isRange := strings.Cut(part, "-")
		if !isRange {
			to = from
		}
		first, firstErr := strconv.ParseUint(strings.TrimSpace(from), 10, 63)
		last, lastErr := strconv.ParseUint(strings.TrimSpace(to), 10, 63)
		switch {
		case errors.Join(firstErr, lastErr) != nil || last < first:
			return fmt.Errorf("%q is not a seed or a rising range of them; write 7, 1-20 or 1-5,9", part)
		case last-first >= uint64(mostSeeds-len(*l)):
			return fmt.Errorf("that is past the limit of %d seeds; ask for fewer", mostSeeds)
		}
		for seed := first; seed <= last; seed++ {
			if !named[seed] {
				*l, named[seed] = append(*l, seed), true
			}
		}
	}
	return nil
}

type seriesFlags struct {
	Seeds seedList `placeholder:"1-20" default:"1-20" help:"The seeds to play; ${default} unless given."`
	JSON  bool     `help:"Print the result as JSON."`
}

func printJSON[T any](out io.Writer, value T) error {
	encoder := json.NewEncoder(out)
	encoder.SetIndent("", "  ")
	return encoder.Encode(value)
}

// printable keeps a name from the command line on one line of a table.
func printable(name string) string { return strings.Trim(strconv.QuoteToGraphic(name), `"`) }

type matchCommand struct {
	A      string           `arg:"" help:"A built-in team (${teams}), or a team's or a brain's file."`
	B      string           `arg:"" help:"The other."`
	Map    string           `placeholder:"M" help:"An arena; the built-in arena unless given."`
	Set    []tuning.Setting `placeholder:"ENTRY=VALUE" sep:"none" help:"Start an entry of the first team's blackboard at this value. Repeat it for several."`
	Series seriesFlags      `embed:""`
	Record string           `placeholder:"DIR" xor:"watch" help:"Write each match's recording to this folder."`
	Watch  bool             `xor:"watch" help:"Open the first match in the window."`
}

func (c *matchCommand) Run(streams Streams) error {
	pairing := series.Pairing{Map: c.Map, Teams: [2]string{c.A, c.B}, Record: c.Record != ""}
	if err := c.applySettings(&pairing); err != nil {
		return err
	}
	matches := series.Fixtures(c.Series.Seeds)
	first, err := pairing.Start(matches[0])
	if err != nil {
		return err
	}
	warn(streams, first.Warnings())
	if c.Watch {
		return ui.Run(first, ui.Options{})
	}
	if err := makeFolder(c.Record); err != nil {
		return err
	}
	ctx, release := catchSignals()
	defer release()
	bar := newProgress(streams, len(matches), "matches")
	err = pairing.Play(ctx, matches, func(m series.Match, s *session.Session) error {
		bar.step()
		return c.record(m, s)
	})
	bar.finish()
	if err != nil {
		return err
	}
	result := pairing.Tally(matches)
	result.Teams[0] = c.A
	if c.Series.JSON {
		return printJSON(streams.Out, result)
	}
	return c.print(result, [2]string{printable(pairing.Teams[0]), printable(c.B)}, streams.Out)
}

// applySettings gives the first team a name of its own, since the second may be the same file.
func (c *matchCommand) applySettings(pairing *series.Pairing) error {
	if len(c.Set) == 0 {
		return nil
	}
	team, err := session.ReadBrain(c.A, true)
	if err != nil {
		return err
	}
	text, err := tuning.Apply([]byte(team.Text), c.Set)
	if err != nil {
		return wrongCall{fmt.Errorf("--set: %s: %w", c.A, err)}
	}
	name := fmt.Sprint(c.A, " ", c.Set)
	team.Text = string(text)
	pairing.Teams[0], pairing.Texts = name, map[string]session.Text{name: team}
	return nil
}

func (c *matchCommand) record(m series.Match, s *session.Session) error {
	if c.Record == "" {
		return nil
	}
	return writeRecording(filepath.Join(c.Record, recordingName(m)), s)
}

func recordingName(m series.Match) string {
	return fmt.Sprintf("seed-%d-first-%d.recording", m.Seed, m.First)
}

// makeFolder makes the one that --record names, if any.
func makeFolder(path string) error {
	if path == "" {
		return nil
	}
	return os.MkdirAll(path, 0o755)
}

func writeRecording(path string, s *session.Session) error {
	recording, err := s.Recording()
	if err != nil {
		return err
	}
	return atomicfile.Write(path, recording)
}
