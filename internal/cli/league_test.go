package cli_test

import (
	"fmt"
	"path/filepath"
	"strings"
	"testing"

	"github.com/gatherer/gatherer/internal/sim/series"
	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
)

func TestALeagueTakesAClasssFolderAsItIs(t *testing.T) {
	among(t, map[string]string{
		"class/ann/team.yaml":   "version: 1\nteam:\n  name: Same\n  roles: {all: {use: work}}\n",
		"class/ann/work.yaml":   "version: 1\ntree: {use: gatherer-tree}\n",
		"class/bob/team.YML":    stander,
		"class/cy/cy.yaml":      "version: 1\nteam:\n  roles: {all: {use: cy-part}\n",
		"class/cy/cy-part.yaml": "version: 1\ntree: {do: Steal}\n",
		"class/dee.yaml":        "version: 1\ntree: {use: bob/team.YML}\n",
		"class/eve.yaml.txt":    stander,
		"class/._cy.yaml":       "\x00\x05", "class/.git/config.yaml": "", "class/__MACOSX/cy.yaml": "",
	})
	code, out, notes := gatherer("league class ./class/ann/team.yaml --map arena --map arena-road --seeds 1 --json --record games")
	require.Zero(t, code, notes)
	league := decoded[series.Standings](t, out)
	assert.Equal(t, []string{filepath.FromSlash("class/ann/team.yaml"), filepath.FromSlash("class/bob/team.YML")}, league.Teams)
	assert.Equal(t, []float64{1, 0}, league.Shares)
	require.Len(t, league.Forfeits, 2)
	assert.Regexp(t, `cy.yaml:\d`, league.Forfeits[0].Error)
	assert.Contains(t, league.Forfeits[1].Error, "a team cannot be used")
	assert.Regexp(t, `^\S+work.yaml is left out.*\n\S+cy-part.yaml is left out.*\n\S+eve.yaml.txt is left out.*\n$`, notes)

	recordings, err := filepath.Glob("games/*")
	require.NoError(t, err)
	assert.Len(t, recordings, 4)
	last := league.Pairs[0].Matches[3]
	assert.Equal(t, "arena-road", last.Map)
	assert.Contains(t, output(t, "replay games/class-ann-team+class-bob-team+arena-road+seed-1-first-1.recording --json"), last.Hash)
}

func TestNoPupilPutsAnotherOutByUsingHisBrain(t *testing.T) {
	const plain = "version: 1\ntree: {do: Idle}\n"
	among(t, map[string]string{
		"class/ann/copy.yaml": "version: 1\ntree: {use: ../bob/own}\n", "class/bob/own.yaml": plain,
		"class/cy.yaml": "version: 1\ntree: {use: dee\n", "class/dee.yaml": plain,
	})
	assert.Len(t, decoded[series.Standings](t, output(t, "league class --seeds 1,1 --json")).Teams, 3)
	assert.Len(t, decoded[series.Result](t, output(t, "match class/dee.yaml idlers --seeds 1-2,2,1 --json")).Matches, 4, "a seed counts once")
}

func TestALeagueRanksItsTeamsAndShowsTheTableWhereItFits(t *testing.T) {
	long := strings.Repeat("long", 30) + ".yaml"
	among(t, map[string]string{"a.yaml": stander, "b.yaml": stander, long: stander})
	out := output(t, "league a.yaml b.yaml gatherer-tree gone.yaml --seeds 1")
	assert.Regexp(t, `\n1 +gatherer-tree +100% +51% to 100% +4 +0 +0\n2 +a.yaml +25% .*\n2 +b.yaml +25% `, out)
	assert.Regexp(t, `\n2 +a.yaml +0%\? +- +50%\?\n`, out)
	assert.Contains(t, out, "gone.yaml forfeits:")

	out = output(t, fmt.Sprint("league a.yaml ", long, " --seeds 1"))
	assert.Contains(t, out, "too wide")
	assert.NotContains(t, out, "against")

	code, _, complaint := gatherer("league a.yaml gone.yaml")
	assert.Equal(t, 1, code)
	assert.Regexp(t, `gone.yaml forfeits(?s:.*)at least two`, complaint)
}
