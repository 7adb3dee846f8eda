package cli

import (
	"cmp"
	"errors"
	"fmt"
	"maps"
	"slices"
	"text/tabwriter"

	"github.com/gatherer/gatherer/game"
	"github.com/gatherer/gatherer/internal/sim/series"
	"github.com/gatherer/gatherer/internal/sim/session"
)

type leagueCommand struct {
	Teams  []string    `arg:"" name:"team" help:"Built-in teams (${teams}), or files."`
	Map    string      `placeholder:"M" help:"An arena; the built-in arena unless given."`
	Series seriesFlags `embed:""`
}

func (c *leagueCommand) Validate() error {
	if len(c.Teams) < 2 {
		return errors.New("a league needs at least two teams")
	}
	return nil
}

// standings is a league's result.
type standings struct {
	Teams  []string        `json:"teams"`
	Shares []float64       `json:"shares"` // each team's, over all its matches
	Pairs  []series.Result `json:"pairs"`
}

func (c *leagueCommand) Run(streams Streams) error {
	for _, team := range c.Teams { // so that a broken one costs no long run
		if _, err := (series.Pairing{Map: c.Map, Teams: [2]string{team, team}}).Start(series.Match{}); err != nil {
			return err
		}
	}
	ctx, release := catchSignals()
	defer release()
	count := len(c.Teams)
	bar := newProgress(streams, count*(count-1)*len(c.Series.Seeds), "matches")
	defer bar.finish()
	league, cells := standings{Teams: c.Teams, Shares: make([]float64, count)}, map[[2]int]string{}
	for i := range count {
		for j := i + 1; j < count; j++ {
			pairing, matches := series.Pairing{Map: c.Map, Teams: [2]string{c.Teams[i], c.Teams[j]}}, series.Fixtures(c.Series.Seeds)
			if err := pairing.Play(ctx, matches, func(series.Match, *session.Session) error { bar.step(); return nil }); err != nil {
				return err
			}
			r, doubt := pairing.Tally(matches), ""
			if r.Interval[0] <= 0.5 && r.Interval[1] >= 0.5 {
				doubt = "?"
			}
			league.Pairs = append(league.Pairs, r)
			league.Shares[i], league.Shares[j] = league.Shares[i]+r.Share/float64(count-1), league.Shares[j]+(1-r.Share)/float64(count-1)
			cells[[2]int{i, j}], cells[[2]int{j, i}] = fmt.Sprintf("%.0f%%%s", 100*r.Share, doubt), fmt.Sprintf("%.0f%%%s", 100*(1-r.Share), doubt)
		}
	}
	bar.finish()
	if c.Series.JSON {
		return printJSON(streams.Out, league)
	}
	table := tabwriter.NewWriter(streams.Out, 0, 0, 2, ' ', 0)
	for _, team := range c.Teams {
		fmt.Fprint(table, "\t", printable(team))
	}
	fmt.Fprintln(table, "\tin all")
	for i, team := range c.Teams {
		fmt.Fprint(table, printable(team))
		for j := range count {
			fmt.Fprint(table, "\t", cmp.Or(cells[[2]int{i, j}], "-"))
		}
		fmt.Fprintf(table, "\t%.0f%%\n", 100*league.Shares[i])
	}
	fmt.Fprintf(table, "\nEach figure is the row's share of %d matches against the column. One with ? could be luck.\n", 2*len(c.Series.Seeds))
	return table.Flush()
}

type compareCommand struct {
	Brains []string    `arg:"" name:"brain" help:"Built-in brains (${brains}), or files."`
	Map    string      `placeholder:"M" help:"A built-in map (${maps}) or a Tiled file; camp unless given."`
	Ticks  uint32      `placeholder:"N" default:"36000" help:"The length of each game; ten minutes unless given."`
	Series seriesFlags `embed:""`
}

func (c *compareCommand) Run(streams Streams) error {
	options := func(brain string) session.Options {
		return session.Options{Map: c.Map, Brain: brain, Footmen: game.SquadSize}
	}
	for _, brain := range c.Brains {
		if _, err := session.New(options(brain)); err != nil {
			return err
		}
	}
	ctx, release := catchSignals()
	defer release()
	bar := newProgress(streams, len(c.Brains)*len(c.Series.Seeds), "games")
	defer bar.finish()
	var trials []series.Trial
	for _, brain := range c.Brains {
		trial, err := series.Try(ctx, options(brain), c.Series.Seeds, int(c.Ticks), bar.step)
		if err != nil {
			return err
		}
		trials = append(trials, trial)
	}
	bar.finish()
	if c.Series.JSON {
		return printJSON(streams.Out, map[string][]series.Trial{"brains": trials})
	}
	return c.print(trials, streams)
}

func (c *compareCommand) print(trials []series.Trial, streams Streams) error {
	table, actions := tabwriter.NewWriter(streams.Out, 0, 0, 2, ' ', 0), map[string]series.Estimate{}
	for _, trial := range trials {
		fmt.Fprint(table, "\t", printable(trial.Brain))
		maps.Copy(actions, trial.Actions)
	}
	row := func(label string, scale float64, of func(series.Trial) series.Estimate) {
		fmt.Fprint(table, "\n", label)
		for _, trial := range trials {
			fmt.Fprintf(table, "\t%.1f ± %.1f", scale*of(trial).Mean, scale*(of(trial).Interval[1]-of(trial).Mean))
		}
	}
	row("wood", 1, func(t series.Trial) series.Estimate { return t.Wood })
	row("knock-outs", 1, func(t series.Trial) series.Estimate { return t.Knockouts })
	for _, action := range slices.Sorted(maps.Keys(actions)) {
		row("% in "+action, 100, func(t series.Trial) series.Estimate { return t.Actions[action] })
	}
	fmt.Fprintf(table, "\n\nMeans over %d seeds, with 95%% intervals.\n", len(c.Series.Seeds))
	slices.SortStableFunc(trials, func(a, b series.Trial) int { return cmp.Compare(b.Wood.Mean, a.Wood.Mean) })
	if len(trials) > 1 && (len(c.Series.Seeds) == 1 || trials[0].Wood.Overlaps(trials[1].Wood)) {
		fmt.Fprintf(table, "The difference in wood between %s and %s could be luck; more seeds would tell.\n", printable(trials[0].Brain), printable(trials[1].Brain))
	} else if len(trials) > 1 {
		fmt.Fprintf(table, "%s brings the most wood.\n", printable(trials[0].Brain))
	}
	return table.Flush()
}
