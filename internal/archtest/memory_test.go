package archtest

import (
	"encoding/json"
	"maps"
	"os"
	"slices"
	"testing"

	"github.com/gatherer/gatherer/ai"
	"github.com/gatherer/gatherer/brain"
	"github.com/gatherer/gatherer/game"
	"github.com/gatherer/gatherer/states"
	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
)

// oneOfEach returns a new mind for each thing that a brain file can name and that may remember something.
func oneOfEach(t *testing.T) map[string]*ai.Mind[*game.Unit] {
	catalogue := states.Catalogue()
	given := map[string]string{
		"Set": "entry: word, to: x", "ChooseActivity": "entry: word", "select": "index: 0", "timeout": "seconds: 1", "cooldown": "seconds: 1",
	}
	nodes := map[string]string{"machine": "machine: {states: {A: }}"}
	for _, b := range catalogue.Behaviours() {
		switch b.Role {
		case brain.Action:
			nodes[b.Name] = "do: " + b.Name
		case brain.Flow, brain.Decorator:
			nodes[b.Name] = b.Name + ": [{if: Failed}]"
		}
	}
	minds := map[string]*ai.Mind[*game.Unit]{}
	for name, node := range nodes {
		compiled, err := catalogue.Parse(name, []byte("blackboard: {word: x}\ntree: {"+node+", with: {"+given[name]+"}}"))
		require.NoError(t, err, "if it has a parameter that must be given, add that above")
		minds[name] = compiled.NewMind(1)
	}
	return minds
}

// Players' saves hold each node's memory as it lies in the mind.
func TestWhatEachBuiltInNodeRemembersIsWhatSavesHold(t *testing.T) {
	const samples = "testdata/minds.json"
	data, err := os.ReadFile(samples)
	require.NoError(t, err)
	var saved map[string][]byte
	require.NoError(t, json.Unmarshal(data, &saved))
	minds := oneOfEach(t)
	for _, name := range slices.Sorted(maps.Keys(saved)) {
		if assert.Contains(t, slices.Collect(maps.Keys(minds)), name, "players' brain files name it; put it back") {
			assert.NoError(t, minds[name].UnmarshalBinary(saved[name]), "saves with %s in a brain would no longer load. Put its memory's fields back, "+
				"with their names, types and order; keep what it now needs on the blackboard, or add it as a new behaviour", name)
		}
	}
	for name, mind := range minds {
		if saved[name] == nil {
			assert.True(t, *update, "%s is new; add its sample with: %s", name, updateCommand)
			saved[name], err = mind.MarshalBinary()
			require.NoError(t, err)
		}
	}
	if *update { // which only ever adds: a sample that has been released stays
		data, err = json.MarshalIndent(saved, "", " ")
		require.NoError(t, err)
		require.NoError(t, os.WriteFile(samples, append(data, '\n'), 0o644))
	}
}
