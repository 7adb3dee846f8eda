package columns_test

import (
	"encoding/json"
	"testing"

	"github.com/gatherer/gatherer/internal/formats/columns"
	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
)

type point struct{ X, Y float64 }

type legs struct {
	path []point `save:"path"`
}

type walker struct {
	legs
	at      point    `save:"at"`
	awake   bool     `save:"awake"`
	friends [2]int32 `save:"friends"`
	scratch int
}

func walkers() []*walker {
	return []*walker{{legs: legs{path: []point{{1, 2}}}, at: point{0.1, -3}, awake: true, friends: [2]int32{4, 5}}, {at: point{X: 7}}}
}

func TestASaveHasAColumnForEachTaggedField(t *testing.T) {
	saved, err := columns.Of(walkers()).Save()
	require.NoError(t, err)
	text, err := json.Marshal(saved)
	require.NoError(t, err)
	assert.JSONEq(t, `{"at.X": [0.1, 7], "at.Y": [-3, 0], "awake": [true, false], "friends": [[4, 5], [0, 0]], "path": [[{"X": 1, "Y": 2}], null]}`, string(text))
}

func TestATypeMayGainAndLoseFields(t *testing.T) {
	type later struct {
		speed float64 `save:"speed"`
		place point   `save:"at"`
	}
	saved, err := columns.Of(walkers()).Save()
	require.NoError(t, err)
	rows := []*later{{speed: 3}, {speed: 3}}
	require.NoError(t, columns.Of(rows).Load(saved))
	assert.Equal(t, []*later{{speed: 3, place: point{0.1, -3}}, {speed: 3, place: point{X: 7}}}, rows)

	assert.ErrorContains(t, columns.Of(rows[:1]).Load(saved), "at.X")
	assert.ErrorContains(t, columns.Of(rows).Load(columns.Saved{"speed": []byte("[1e300, 0]")}), "speed")
}

func TestASnapshotComesBackWholeOrIsRefused(t *testing.T) {
	snapshot, rows := columns.Of(walkers()).AppendSnapshot(nil), []*walker{{}, {}}
	for length := range len(snapshot) {
		_, err := columns.Of(rows).RestoreSnapshot(snapshot[:length])
		require.Error(t, err)
	}
	rows[0].scratch = 5
	rest, err := columns.Of(rows).RestoreSnapshot(append(snapshot, 9))
	require.NoError(t, err)
	assert.Equal(t, []byte{9}, rest)
	want := walkers()
	want[0].scratch = 5 // which has no tag
	assert.Equal(t, want, rows)
}
