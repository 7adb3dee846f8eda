package quest_test

import (
	"bytes"
	"encoding/gob"
	"encoding/json"
	"os"
	"regexp"
	"testing"

	"github.com/gatherer/gatherer/quest"
	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
)

// The sample is what players have in their saves: it must always be taken up whole.
func TestTheSampleOfASavedStateOfVersion1GoesOn(t *testing.T) {
	sample, err := os.ReadFile("testdata/state-version-1.json")
	require.NoError(t, err)
	var state quest.State
	require.NoError(t, json.Unmarshal(sample, &state))
	run := parse(t, from(hello)).Resume(nil, quest.Cast{}, state)
	assert.Equal(t, quest.Figure{Name: "Ann", Picture: "old"}, run.Scene("").Speaker)
	assert.Equal(t, []int{2, 3, 0}, []int{run.Count("key"), run.Count("wood"), run.Count("who")})
	assert.True(t, run.Flag("met"))
	assert.Equal(t, "camp", run.LastVisit())
	again, err := json.Marshal(run.State())
	require.NoError(t, err)
	assert.JSONEq(t, string(edited(sample, `"version":1`, `"version":3`)), string(again))

	var packed bytes.Buffer
	var unpacked quest.State
	require.NoError(t, gob.NewEncoder(&packed).Encode(state))
	require.NoError(t, gob.NewDecoder(&packed).Decode(&unpacked))
	assert.Equal(t, state, unpacked)
}

func TestAStateThatCannotBeReadIsRefused(t *testing.T) {
	var state quest.State
	for data, want := range map[string]string{
		`{"version":4,"node":[]}`: "update the program",
		`{"version":1,"node":[]}`: "damaged",
		`{"gold":3}`:              "not the saved state",
	} {
		assert.ErrorContains(t, json.Unmarshal([]byte(data), &state), want)
	}
}

func TestTheSampleOfASavedStateOfVersion2GoesOn(t *testing.T) {
	const saved = `{"version":2,"seed":"1","node":"c","bonfire":"camp","numbers":{"em":0},"turns":{"a":1}}`
	var state quest.State
	require.NoError(t, json.Unmarshal([]byte(saved), &state))
	run := parse(t, counting(`a: {kind: dialog, speaker: who, vary: turn, lines: [{id: x, text: X}, {id: y, text: "Y {m}"}], next: c}`,
		"c: {kind: bonfire, hint: Open, endless: true, next: a}")).Resume(nil, quest.Cast{}, state)
	require.True(t, run.Visit("pond"))
	assert.Equal(t, "Y 0", run.Scene("").Text)
}

func TestATurnOutlivesAnEditOfItsLines(t *testing.T) {
	inTurn := func(ids string) *quest.Quest {
		lines := regexp.MustCompile(`\w`).ReplaceAllString(ids, "{id: $0, text: $0},")
		return parse(t, counting("a: {kind: dialog, speaker: who, vary: turn, lines: ["+lines+"], next: c}",
			"c: {kind: bonfire, bonfire: camp, hint: Open, endless: true, next: a}"))
	}
	played := inTurn("ABCD").Begin(nil, quest.Cast{}, 1)
	for range 2 {
		played.Visit("camp")
		choose(t, played, 0)
	}
	var old quest.State
	require.NoError(t, json.Unmarshal([]byte(`{"version":2,"seed":"1","node":"c","turns":{"a":2}}`), &old))
	for _, run := range []*quest.Run{played, inTurn("ABCD").Resume(nil, quest.Cast{}, old)} {
		for edit, want := range map[string]string{"BCD": "C", "ACD": "C", "ABD": "D", "NABCD": "C", "ABNCD": "N", "BACD": "C", "AB": "A"} {
			resumed := inTurn(edit).Resume(nil, quest.Cast{}, saved(t, run))
			resumed.Visit("camp")
			assert.Equal(t, want, resumed.Scene("").Text, edit)
		}
	}
}
