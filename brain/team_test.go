package brain_test

import (
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/gatherer/gatherer/ai"
	"github.com/gatherer/gatherer/brain"
)

type deal struct {
	Roles brain.Shares `yaml:"roles" max:"6"`
}

func (d deal) Tick(dealt *[]string, _ *ai.Context) ai.Status {
	for _, share := range d.Roles {
		*dealt = append(*dealt, share.Role)
	}
	return ai.Success
}

func TestRolesAreDealtInTheTeamsOrderAndTooManyAreWarnedOf(t *testing.T) {
	catalogue := brain.NewCatalogue[*[]string]()
	brain.AddAction(catalogue, deal{}, "Deals.")
	team := func(with string) *brain.File[*[]string] {
		return catalogue.Open("team.yaml", func(string) ([]byte, error) {
			return []byte("version: 1\nteam: {roles: {chop: {do: Deal, with: " + with + "}, rest: }}"), nil
		})
	}
	assert.Empty(t, team("{rest: 4, chop: 2}").Check())

	greedy := team("{rest: 7, chop: 6}")
	require.Len(t, greedy.Check(), 1)
	assert.Contains(t, greedy.Check()[0].Message, "asks for 13 of 6 men")
	compiled, err := greedy.Brain()
	require.NoError(t, err)
	var dealt []string
	compiled.NewMind(1).Tick(&dealt, 1)
	assert.Equal(t, []string{"chop", "rest"}, dealt)
}
