package columns_test

import (
	"maps"
	"math"
	"slices"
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

func save[T any](t *testing.T, rows []*T) columns.Saved {
	text, err := columns.Of(rows).Save()
	require.NoError(t, err)
	saved, err := columns.Open(text)
	require.NoError(t, err)
	return saved
}

func blanks[T any](count int) (rows []*T) {
	for range count {
		rows = append(rows, new(T))
	}
	return rows
}

// throng is long enough to be packed.
func throng() (rows []*walker) {
	for i := range int32(700) {
		rows = append(rows, walkers()...)
		rows[i].friends[1], rows[i].at.Y = -i*i, float64(i)/3
	}
	return rows
}

func TestALongTableIsPackedAndComesBackWhole(t *testing.T) {
	want := throng()
	saved, rows := save(t, want), blanks[walker](len(want))
	assert.Equal(t, []string{"at.X", "at.Y", "awake", "friends/0", "friends/1", "path", "path/X", "path/Y"}, slices.Sorted(maps.Keys(saved)))
	rows[1].path = []point{{9, 9}}
	require.NoError(t, columns.Of(rows).Load(saved))
	assert.Equal(t, want, rows)
	assert.Error(t, columns.Of(rows[1:]).Load(saved))
	assert.Error(t, columns.Of(blanks[walker](len(want)+1)).Load(saved))

	for name, column := range saved {
		for _, damaged := range []string{string(column[:len(column)-5]) + `"`, `"`, `"uint:/w=="`, `"bool:AQI="`} {
			broken := maps.Clone(saved)
			broken[name] = []byte(damaged)
			assert.Error(t, columns.Of(rows).Load(broken), name)
		}
	}
	want[70].path[0].X = math.NaN()
	_, err := columns.Of(want).Save()
	assert.ErrorContains(t, err, "path/X", "what could not be loaded is not saved")
}

func TestAPackedTypeMayChangeItsFieldsIfTheValuesFit(t *testing.T) {
	type stop struct{ Wait, X int8 }
	type later struct {
		speed   float64    `save:"speed"`
		path    []stop     `save:"path"`
		friends [3]float32 `save:"friends"`
	}
	saved := save(t, throng())
	rows := blanks[later](len(throng()))
	rows[2].speed = 3
	require.NoError(t, columns.Of(rows).Load(saved))
	assert.Equal(t, later{3, []stop{{X: 1}}, [3]float32{4, -4}}, *rows[2])

	type narrow struct {
		friends [2]int8 `save:"friends"`
	}
	type whole struct {
		at struct{ X int64 } `save:"at"`
	}
	narrows, wholes := blanks[narrow](len(rows)), blanks[whole](len(rows))
	narrows[0].friends[0], wholes[0].at.X = 1, 1
	assert.ErrorContains(t, columns.Of(narrows).Load(saved), "friends/1")
	assert.ErrorContains(t, columns.Of(wholes).Load(saved), "at.X")
}

func FuzzLoad(f *testing.F) {
	text, err := columns.Of(throng()[:70]).Save()
	require.NoError(f, err)
	f.Add([]byte(text))
	f.Fuzz(func(t *testing.T, text []byte) {
		rows, again := blanks[walker](70), blanks[walker](70)
		if saved, err := columns.Open(text); err == nil && columns.Of(rows).Load(saved) == nil {
			require.NoError(t, columns.Of(again).Load(save(t, rows)))
			require.Equal(t, columns.Of(rows).AppendSnapshot(nil), columns.Of(again).AppendSnapshot(nil))
		}
	})
}

func TestASaveHasAColumnForEachTaggedField(t *testing.T) {
	text, err := columns.Of(walkers()).Save()
	require.NoError(t, err)
	assert.JSONEq(t, `{"at.X": [0.1, 7], "at.Y": [-3, 0], "awake": [true, false], "friends": [[4, 5], [0, 0]], "path": [[{"X": 1, "Y": 2}], null]}`, string(text))
}

func TestATypeMayGainAndLoseFields(t *testing.T) {
	type later struct {
		speed float64 `save:"speed"`
		place point   `save:"at"`
	}
	saved := save(t, walkers())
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
