package brain_test

import (
	"testing"

	"github.com/gatherer/gatherer/ai"
	"github.com/gatherer/gatherer/brain"
	"github.com/gatherer/gatherer/tree"
	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
)

// Wait has the name of a stock leaf.
type Wait struct {
	Word string `yaml:"word"`
}

func (w Wait) Tick(r *robot, _ *ai.Context) ai.Status {
	r.said = append(r.said, w.Word)
	return ai.Success
}

// saidIn returns what a robot says in one tick of a tree, which the catalogue's description must take too.
func saidIn(t *testing.T, c *brain.Catalogue[*robot], text string) []string {
	t.Helper()
	described, err := brain.ParseCatalogue("c.json", c.Describe())
	require.NoError(t, err)
	_, err = described.Parse("own.yaml", []byte(text))
	require.NoError(t, err)

	compiled, err := c.Parse("own.yaml", []byte(text))
	require.NoError(t, err)
	r := &robot{}
	compiled.NewMind(1).Tick(r, 1)
	return r.said
}

func secondChild(_ *robot, _ *ai.Context, _ *struct{}, step tree.Step) int {
	if step.Child < 0 {
		return 1
	}
	return tree.Done
}

func TestANameMeansWhatWasAddedUnderItLast(t *testing.T) {
	c := catalogue()
	brain.AddAction(c, Wait{Word: "mine"}, "The game's own.")
	assert.Equal(t, []string{"mine"}, saidIn(t, c, "tree: {do: Wait, with: {word: mine}}"))

	brain.AddAction(c, Wait{Word: "later"}, "The game's own, again.")
	assert.Equal(t, []string{"later"}, saidIn(t, c, "tree: {do: Wait}"))
}

func TestAGamesOwnFlowTakesThePlaceOfABuiltInKind(t *testing.T) {
	names := []string{"sequence", "selector", "invert", "best", "pick", "unless", "where", "score", "abort"}
	for _, name := range names {
		c := catalogue()
		brain.AddAction(c, Wait{}, "The game's own.")
		brain.AddAgentFlow(c, name, secondChild, "Runs its second child.")
		text := "tree: {" + name + ": [{do: Wait, with: {word: one}}, {do: Wait, with: {word: two}}]}"
		assert.Equal(t, []string{"two"}, saidIn(t, c, text), name)
	}
}

func TestAFlowCannotBeNamedAsAKeyOfEveryNode(t *testing.T) {
	assert.PanicsWithValue(t, `brain: "with" is a key of every node; give the flow another name`,
		func() { brain.AddAgentFlow(catalogue(), "with", secondChild, "") })
}
