package ladder_test

import (
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/gatherer/gatherer/internal/sim/ladder"
	"github.com/gatherer/gatherer/internal/sim/session"
)

func linkTo(t testing.TB, team string) string {
	link, err := ladder.Link(team)
	require.NoError(t, err)
	return link
}

func TestATeamTravelsInALinkAndIsCheckedLikeAFile(t *testing.T) {
	foxes := session.BuiltInBrainText("foxes")
	link := linkTo(t, foxes)
	text, err := ladder.TeamIn(link)
	require.NoError(t, err)
	assert.Equal(t, foxes, text)

	for broken, cause := range map[string]string{
		link[:len(link)/2]:                       "cut short",
		linkTo(t, "version: 1\ntree: {do: Fly}"): "challenger.yaml:2",
		linkTo(t, "version: 1\ntree: {use: ../series/testdata/greedy.yaml}"):                                  "there is no file",
		linkTo(t, "version: 1\nteam: {roles: {a: }, captain: {do: Assign, with: {b: 1}}}"):                    `the team has no role "b"`,
		linkTo(t, "version: 1\nteam: {roles: {a: {tree: {race: ["+strings.Repeat("{do: Idle},", 600)+"]}}}}"): "past the limit of 600",
	} {
		_, err := ladder.TeamIn(broken)
		assert.ErrorContains(t, err, cause)
	}
	_, err = ladder.Link(strings.Repeat(" ", 1<<17))
	assert.ErrorContains(t, err, "limit of 64 KiB")
}

func FuzzTeamIn(f *testing.F) {
	f.Add(linkTo(f, session.BuiltInBrainText("idlers")))
	f.Add("#top")
	f.Fuzz(func(t *testing.T, fragment string) {
		text, err := ladder.TeamIn(fragment)
		assert.True(t, err == nil || text == "")
	})
}
