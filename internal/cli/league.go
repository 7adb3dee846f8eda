package cli

import (
	"cmp"
	"fmt"
	"io"
	"os"
	"path/filepath"
	"regexp"
	"slices"
	"strings"
	"text/tabwriter"
	"unicode/utf8"

	"golang.org/x/term"

	"github.com/gatherer/gatherer/internal/sim/series"
	"github.com/gatherer/gatherer/internal/sim/session"
)

type leagueCommand struct {
	Teams  []string    `arg:"" name:"team" help:"Built-in teams (${teams}), files, or folders of them."`
	Map    []string    `placeholder:"M" sep:"none" help:"An arena; the built-in arena unless given. Repeat it for several."`
	Series seriesFlags `embed:""`
	Record string      `placeholder:"DIR" help:"Write each match's recording to this folder."`
}

func (c *leagueCommand) Run(streams Streams) error {
	league, err := c.league(streams)
	if err != nil {
		return err
	}
	ctx, release := catchSignals()
	defer release()
	count := len(league.Teams)
	bar := newProgress(streams, count*(count-1)/2*league.MatchesAPair(), "matches")
	teams, arenas := fileNames(league.Teams), fileNames(league.Maps)
	standings, err := league.Play(ctx, func(p series.Pairing, m series.Match, s *session.Session) error {
		bar.step()
		if c.Record == "" {
			return nil
		}
		name := fmt.Sprintf("%s+%s+%s+%s", teams[p.Teams[0]], teams[p.Teams[1]], arenas[m.Map], recordingName(m))
		return writeRecording(filepath.Join(c.Record, name), s)
	})
	bar.finish()
	switch {
	case err != nil:
		return err
	case c.Series.JSON:
		return printJSON(streams.Out, standings)
	}
	return printStandings(standings, league.MatchesAPair(), streams)
}

// league checks all that it can, so that a slip costs no long run.
func (c *leagueCommand) league(streams Streams) (series.League, error) {
	league := series.League{Entrants: series.Enter(c.Teams), Seeds: c.Series.Seeds, Record: c.Record != ""}
	if c.Map == nil {
		c.Map = []string{series.DefaultMap}
	}
	for _, arena := range c.Map {
		if err := checkArena(arena, streams); err != nil {
			return league, err
		}
		if !slices.Contains(league.Maps, arena) {
			league.Maps = append(league.Maps, arena)
		}
	}
	for _, path := range league.Helpers {
		fmt.Fprintf(streams.Err, "%s is left out: another file in its folder uses it. Name it to have it play too.\n", printable(path))
	}
	for _, path := range league.Strays {
		fmt.Fprintf(streams.Err, "%s is left out: a team's file ends in .yaml or .yml.\n", printable(path))
	}
	if len(league.Teams) < 2 {
		printForfeits(league.Forfeits, streams.Err)
		err := fmt.Errorf("a league needs at least two teams that load, and has %d; name more, or a folder of them", len(league.Teams))
		if league.Forfeits == nil {
			err = wrongCall{err}
		}
		return league, err
	}
	return league, makeFolder(c.Record)
}

var notInFileNames = regexp.MustCompile(`[^\pL\pN_-]+`)

// fileNames gives each of some paths a short name that any system takes, and that no other has.
func fileNames(paths []string) map[string]string {
	const longest = 60 // bytes, so that three fit in one name
	names, taken := map[string]string{}, map[string]bool{}
	for _, path := range paths {
		stem := notInFileNames.ReplaceAllString(strings.TrimSuffix(path, filepath.Ext(path)), "-")
		stem = cmp.Or(strings.Trim(strings.ToValidUTF8(stem[max(len(stem)-longest, 0):], ""), "-"), "team")
		name := stem
		for n := 2; taken[strings.ToLower(name)]; n++ {
			name = fmt.Sprint(stem, "-", n)
		}
		names[path], taken[strings.ToLower(name)] = name, true
	}
	return names
}

func printStandings(s series.Standings, matchesAPair int, streams Streams) error {
	table := tabwriter.NewWriter(streams.Out, 0, 0, 2, ' ', 0)
	fmt.Fprintln(table, "\tteam\tshare\t95% interval\twon\tdrawn\tlost")
	for _, r := range s.Ranking {
		fmt.Fprintf(table, "%d\t%s\t%.0f%%\t%.0f%% to %.0f%%\t%d\t%d\t%d\n",
			r.Place, printable(r.Team), 100*r.Share, 100*r.Interval[0], 100*r.Interval[1], r.Wins, r.Draws, r.Losses)
	}
	if first, second := s.Ranking[0], s.Ranking[1]; first.Interval[0] > second.Interval[1] {
		fmt.Fprintf(table, "\n%s is the best team.\n", printable(first.Team))
	} else {
		fmt.Fprintln(table, "\nThe order of the first two could be luck; more seeds would tell.")
	}
	if pairs := tableOfPairs(s); widthOf(pairs) <= columnsOf(streams) {
		fmt.Fprintf(table, "\n%s\nEach figure is the row's share of %d matches against the column. One with ? could be luck.\n", pairs, matchesAPair)
	} else {
		fmt.Fprintln(table, "The table of pairs is too wide to show; --json has every pair.")
	}
	printForfeits(s.Forfeits, table)
	return table.Flush()
}

func tableOfPairs(s series.Standings) string {
	cells := map[[2]string]string{}
	for _, r := range s.Pairs {
		doubt := ""
		if r.Interval[0] <= 0.5 && r.Interval[1] >= 0.5 {
			doubt = "?"
		}
		cells[r.Teams] = fmt.Sprintf("%.0f%%%s", 100*r.Share, doubt)
		cells[[2]string{r.Teams[1], r.Teams[0]}] = fmt.Sprintf("%.0f%%%s", 100*(1-r.Share), doubt)
	}
	var text strings.Builder
	table := tabwriter.NewWriter(&text, 0, 0, 2, ' ', 0)
	fmt.Fprint(table, "\tagainst")
	for i := range s.Ranking {
		fmt.Fprint(table, "\t", i+1)
	}
	for i, row := range s.Ranking {
		fmt.Fprintf(table, "\n%d\t%s", i+1, printable(row.Team))
		for _, column := range s.Ranking {
			fmt.Fprint(table, "\t", cmp.Or(cells[[2]string{row.Team, column.Team}], "-"))
		}
	}
	_ = table.Flush() // a builder takes all
	return text.String() + "\n"
}

func widthOf(text string) (widest int) {
	for line := range strings.SplitSeq(text, "\n") {
		widest = max(widest, utf8.RuneCountInString(line))
	}
	return widest
}

func columnsOf(streams Streams) int {
	const ofAFile = 120
	if file, ok := streams.Out.(*output).Writer.(*os.File); ok {
		if width, _, err := term.GetSize(int(file.Fd())); err == nil && width > 0 {
			return width
		}
	}
	return ofAFile
}

func printForfeits(forfeits []series.Forfeit, out io.Writer) {
	for _, f := range forfeits {
		fmt.Fprintf(out, "\n%s forfeits:\n  %s\n", printable(f.Team), strings.ReplaceAll(f.Error, "\n", "\n  "))
	}
}
