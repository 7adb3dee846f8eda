package cli

import (
	"cmp"
	"fmt"
	"io"
	"maps"
	"path/filepath"
	"slices"
	"text/tabwriter"

	"github.com/gatherer/gatherer/game"
	"github.com/gatherer/gatherer/internal/sim/series"
	"github.com/gatherer/gatherer/internal/sim/session"
)

// print says who won, what each team did, and where to look for why.
func (c *matchCommand) print(r series.Result, names [2]string, out io.Writer) error {
	table := tabwriter.NewWriter(out, 0, 0, 2, ' ', 0)
	fmt.Fprintf(table, "%s won %d, %s won %d, and %d were drawn.\n", names[0], r.Wins[0], names[1], r.Wins[1], r.Draws)
	fmt.Fprintf(table, "%s has a share of %.0f%% (%.0f%% to %.0f%%, with 95%% confidence),\n", names[0], 100*r.Share, 100*r.Interval[0], 100*r.Interval[1])
	fmt.Fprintf(table, "and a margin of %.1f logs (%.1f to %.1f).\n", r.Margin.Mean, r.Margin.Interval[0], r.Margin.Interval[1])
	fmt.Fprintf(table, "%s\n\nin the mean match\t%s\t%s\n", r.Verdict(names[0], names[1]), names[0], names[1])
	printStats(r.Matches, table)

	// The first team is the one that its author wants to mend.
	m := slices.MinFunc(r.Matches, func(a, b series.Match) int { return cmp.Compare(a.Wood[0]-a.Wood[1], b.Wood[0]-b.Wood[1]) })
	fmt.Fprintf(table, "\nThe worst match for %s was seed %d on side %d, %d to %d. ", names[0], m.Seed, m.First+1, m.Wood[0], m.Wood[1])
	from, to := session.Clock(m.TurningPoint), session.Clock(m.TurningPoint+session.TurnSeconds*game.TicksPerSecond)
	fmt.Fprintf(table, "Its turning point is at %s.\n", from)
	if c.Record == "" {
		fmt.Fprintln(table, "Add --record DIR to replay it.")
	} else {
		path := filepath.Join(c.Record, recordingName(m))
		fmt.Fprintf(table, "Ask its first man why: gatherer replay %s --why %d@%s-%s\n", path, 1+m.First*game.TeamSize, from, to)
	}
	return table.Flush()
}

func printStats(matches []series.Match, table io.Writer) {
	row := func(label string, scale float64, of func(series.Stats) int) {
		var sums [2]float64
		for _, m := range matches {
			for team, stats := range m.Stats {
				sums[team] += float64(of(stats))
			}
		}
		scale /= float64(len(matches))
		fmt.Fprintf(table, "%s\t%.1f\t%.1f\n", label, scale*sums[0], scale*sums[1])
	}
	row("wood chopped", 1, func(s series.Stats) int { return s.Chopped })
	row("wood stolen", 1, func(s series.Stats) int { return s.Stolen })
	row("wood picked up", 1, func(s series.Stats) int { return s.PickedUp })
	row("wood lost", 1, func(s series.Stats) int { return s.Lost })
	row("knock-outs suffered", 1, func(s series.Stats) int { return s.Knockouts })

	const rows = 5
	steps := len(matches[0].Stats[0].Score) - 1
	for i := 1; i <= rows; i++ {
		step := i * steps / rows
		row("score at "+session.Clock(step*game.MatchSeconds*game.TicksPerSecond/steps), 1, func(s series.Stats) int { return s.Score[step] })
	}

	actions := map[string]int{}
	for _, m := range matches {
		maps.Copy(actions, m.Stats[0].Actions)
		maps.Copy(actions, m.Stats[1].Actions)
	}
	const perCent = 100.0 / (game.TeamSize * game.MatchSeconds * game.TicksPerSecond)
	for _, action := range slices.Sorted(maps.Keys(actions)) {
		row("% in "+action, perCent, func(s series.Stats) int { return s.Actions[action] })
	}
}
