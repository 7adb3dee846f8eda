package ai_test

import (
	"bytes"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/gatherer/gatherer/ai"
)

const packedCrowd = 64

// crowdOf returns minds that all differ: in what they remember, have written, have heard and are forced to.
func crowdOf[M any](t testing.TB, memory func(i int) M, mood float64, entries ...string) (minds []*ai.Mind[*puppet]) {
	var board ai.Blackboard
	ai.Declare(&board, "mood", mood)
	var keys []ai.Key[string]
	for _, name := range entries {
		keys = append(keys, ai.Declare(&board, name, ""))
	}
	var give M
	machine := ai.NewMachine[*puppet]()
	machine.AddState("Work", ai.DoWith(recall[M]{give: &give}))
	machine.AddState("Rest", nil)
	machine.AddTransition("Work", "Rest", fact("tired"))
	brain := mindOf(t, machine, &board).Brain()
	for i := range packedCrowd {
		mind := brain.NewMind(uint64(i))
		if minds = append(minds, mind); memory == nil {
			continue
		}
		give = memory(i)
		mind.Tick(newPuppet(), float64(i))
		keys[i%len(keys)].Set(mind.Context(), "caf\xe9")
		if i%3 == 0 {
			mind.Raise("noise", ai.Datum{Name: "loud", Value: ai.ValueOf(float64(i))})
			require.NoError(t, mind.Force(ai.NodeID(len(brain.Outline())-1), ai.SwitchedOff))
		}
	}
	return minds
}

type errand struct {
	goal  ai.Point
	tries int16
	done  bool
}

func anErrand(i int) errand { return errand{ai.Point{X: float64(i) / 7}, int16(-i), i%2 == 0} }

func TestPackedMindsAreRestoredAsEachWouldBeAloneWhateverHasChanged(t *testing.T) {
	type later struct {
		fresh uint8
		tries int64
		goal  ai.Point
	}
	aLaterErrand := func(i int) later { return later{fresh: uint8(i), tries: 1, goal: ai.Point{Y: 1}} } // which the save must replace
	minds := crowdOf(t, anErrand, 1, "word", "name")
	data, err := ai.SaveMinds(minds)
	require.NoError(t, err)
	require.Contains(t, string(data), `"packed":"`)
	for name, c := range map[string]struct {
		crowd func() []*ai.Mind[*puppet]
		notes int
	}{
		"nothing":   {func() []*ai.Mind[*puppet] { return crowdOf[errand](t, nil, 1, "word", "name") }, 0},
		"a default": {func() []*ai.Mind[*puppet] { return crowdOf[errand](t, nil, 2, "word", "name") }, 0},
		"entries":   {func() []*ai.Mind[*puppet] { return crowdOf[errand](t, nil, 1, "name", "other") }, 1},
		"memory":    {func() []*ai.Mind[*puppet] { return crowdOf(t, aLaterErrand, 1, "word", "name") }, 1},
	} {
		together, alone := c.crowd(), c.crowd()
		notes, err := ai.RestoreMinds(together, make([]*puppet, packedCrowd), bytes.ReplaceAll(data, []byte("/"), []byte(`\/`)))
		require.NoError(t, err, name)
		assert.Len(t, notes, c.notes, name)
		for i, mind := range alone {
			_, err := mind.Restore(nil, saved(t, minds[i]))
			require.NoError(t, err)
			require.Equal(t, string(saved(t, mind)), string(saved(t, together[i])), name)
		}
	}
	_, err = minds[0].Restore(nil, data)
	assert.ErrorContains(t, err, "holds 64 minds, not 1")
}

func FuzzRestorePackedMinds(f *testing.F) {
	data, err := ai.SaveMinds(crowdOf(f, anErrand, 1, "word"))
	require.NoError(f, err)
	f.Add(data)
	for _, change := range [][2]string{{`"offset":0`, `"offset":900`}, {`"int16"`, `"string"`}, {`"packed":"`, `"packed":"AQEB`}, {`"size":`, `"size":1`}} {
		damaged := bytes.Replace(data, []byte(change[0]), []byte(change[1]), 1)
		_, err := ai.RestoreMinds(crowdOf[errand](f, nil, 1, "word"), make([]*puppet, packedCrowd), damaged)
		require.ErrorContains(f, err, "damaged", change)
		f.Add(damaged)
	}
	f.Fuzz(func(t *testing.T, data []byte) {
		minds := crowdOf[errand](t, nil, 1, "word")
		before := minds[0].AppendSnapshot(nil)
		if _, err := ai.RestoreMinds(minds, make([]*puppet, packedCrowd), data); err != nil {
			require.Equal(t, before, minds[0].AppendSnapshot(nil))
		}
		for _, mind := range minds {
			mind.Tick(newPuppet(), tick)
		}
	})
}
