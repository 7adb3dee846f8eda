package archtest

import (
	"encoding/json"
	"os"
	"testing"

	"github.com/gatherer/gatherer/ai"
	"github.com/gatherer/gatherer/game"
	"github.com/gatherer/gatherer/internal/grammar"
	"github.com/gatherer/gatherer/states"
	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
)

// oneOfEach returns a new mind for each of the samples' names that a brain file can still use.
func oneOfEach(t *testing.T, samples map[string][]byte) map[string]*ai.Mind[*game.Unit] {
	catalogue := states.Catalogue()
	given := map[string]string{
		"Set": "entry: word, to: x", "ChooseActivity": "entry: word", "select": "index: 0", "timeout": "seconds: 1", "cooldown": "seconds: 1",
	}
	nodes := map[string]string{"machine": "machine: {states: {A: }}"}
	for _, b := range catalogue.Grammar().Behaviours {
		switch b.Role {
		case grammar.Action:
			nodes[b.Name] = "do: " + b.Name
		case grammar.Flow, grammar.Decorator:
			nodes[b.Name] = b.Name + ": [{if: Failed}]"
		}
	}
	minds := map[string]*ai.Mind[*game.Unit]{}
	for name, node := range nodes {
		if samples[name] == nil {
			continue
		}
		compiled, err := catalogue.Parse(name, []byte("blackboard: {word: x}\ntree: {"+node+", with: {"+given[name]+"}}"))
		require.NoError(t, err, "if it has a parameter that must be given, add that above")
		minds[name] = compiled.NewMind(1)
	}
	return minds
}

// The samples are of version 1, which holds each node's memory as it lay.
func TestWhatEachBuiltInNodeRemembersCanBeRestoredFromVersion1(t *testing.T) {
	data, err := os.ReadFile("testdata/minds.json")
	require.NoError(t, err)
	var saved map[string][]byte
	require.NoError(t, json.Unmarshal(data, &saved))
	minds := oneOfEach(t, saved)
	for name, sample := range saved {
		require.Contains(t, minds, name, "players' brain files name it; put it back")
		notes, err := minds[name].Restore(nil, sample)
		assert.NoError(t, err, "if %s remembers another type now, give that a Version1 method, as states/v1.go does", name)
		assert.Empty(t, notes, name)
	}
}
