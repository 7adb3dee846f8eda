package cli_test

import (
	"regexp"
	"strings"
	"testing"

	"github.com/gatherer/gatherer/internal/sim/series"
	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
)

const stander = "version: 1\nteam:\n  name: Same\n  roles: {stand: {do: Wait, with: {seconds: 60}}}\n"

func TestMatchSaysWhyItWasLostAndWhereToLook(t *testing.T) {
	among(t, map[string]string{"still.yaml": stander})
	result := decoded[series.Result](t, output(t, "match still.yaml gatherer-tree --seeds 1 --json"))
	assert.InDelta(t, -float64(result.Matches[0].Wood[1]+result.Matches[1].Wood[1])/2, result.Margin.Mean, 1e-9)
	for _, m := range result.Matches {
		assert.Zero(t, m.Stats[0].Chopped)
		assert.GreaterOrEqual(t, m.Stats[1].Chopped, m.Wood[1])
		assert.Equal(t, m.Wood[1], m.Stats[1].Score[30])
		assert.Positive(t, m.Stats[0].Actions["Wait"])
	}

	words := output(t, "match gatherer-tree still.yaml --seeds 1 --record games")
	assert.Regexp(t, `wood chopped +[1-9][\d.]+ +0.0\n(?s:.*)score at 5:00 +[1-9](?s:.*)% in Wait +0.0 +\d`, words)
	advice := regexp.MustCompile(`gatherer (replay .*)`).FindStringSubmatch(words)
	require.NotNil(t, advice, words)
	assert.Contains(t, output(t, advice[1]), "hash:")
}

func TestTrackSaysTeamAndRoleAndCanBeThinned(t *testing.T) {
	among(t, map[string]string{"still.yaml": stander})
	output(t, "sim --map arena --brain still.yaml --ticks 100 --track track.jsonl --every 30")
	lines := strings.Split(strings.TrimSpace(contents(t, "track.jsonl")), "\n")
	require.Len(t, lines, 3)
	assert.Regexp(t, `^\{"tick":90,.*"id":6,[^}]*"team":1,"role":"stand"\},\{"id":7,[^}]*"team":2,"role":"stand"\}`, lines[2])
}

func TestWhyTellsOnlyOfItsSpan(t *testing.T) {
	why := func(question string) []string {
		return decoded[struct{ Why []string }](t, output(t, "sim --ticks 4500 --json --why "+question)).Why
	}
	before, within, after := why("1@-20.001"), why("1@20.002-1:00.001"), why("1@60.002-")
	require.NotEmpty(t, before)
	require.NotEmpty(t, within)
	require.NotEmpty(t, after)
	assert.Equal(t, why("1"), append(append(before, within...), after...))

	for line, cause := range map[string]string{
		"sim --why 1@9-3": "rising span", "sim --why one": "3@1:20-1:45", "sim --every 3": "--track FILE", "sim --track - --every 0": "1 or more",
	} {
		code, _, complaint := gatherer(line)
		assert.Equal(t, 2, code, line)
		assert.Contains(t, complaint, cause)
	}
}
