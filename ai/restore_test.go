package ai_test

import (
	"bytes"
	"encoding/base64"
	"math"
	"reflect"
	"slices"
	"testing"

	"github.com/gatherer/gatherer/ai"
	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
)

// recall has one name whatever it remembers, and trades its memory with a test.
type recall[M any] struct{ give, got *M }

func (r recall[M]) Tick(_ *puppet, _ *ai.Context, memory *M) ai.Status {
	if r.give != nil {
		*memory = *r.give
	} else {
		*r.got = *memory
	}
	return ai.Running
}

func remembering[M any](t *testing.T, memory M) []byte {
	mind := mindOf(t, ai.DoWith(recall[M]{give: &memory}), nil)
	mind.Tick(nil, tick)
	return saved(t, mind)
}

func recalled[M any](t *testing.T, data []byte) (memory M, notes []string) {
	mind := mindOf(t, ai.DoWith(recall[M]{got: &memory}), nil)
	notes, err := mind.Restore(nil, data)
	require.NoError(t, err)
	mind.Tick(nil, tick)
	return memory, notes
}

func TestMemoryIsRestoredByItsFieldsNames(t *testing.T) {
	type before struct {
		goal       ai.Point
		tries, big int64
		gone       bool
		steps      [3]uint8
	}
	type after struct {
		added float64 //nolint:unused // only saves see it
		steps [2]uint8
		big   int8 //nolint:unused // only saves see it
		tries float32
		goal  ai.Point
	}
	memory, notes := recalled[after](t, remembering(t, before{ai.Point{X: 0.1, Y: -2}, 3, 1000, true, [3]uint8{1, 2, 3}}))
	assert.Equal(t, after{steps: [2]uint8{1, 2}, tries: 3, goal: ai.Point{X: 0.1, Y: -2}}, memory)
	assert.Equal(t, []string{"recall has forgotten its big", "recall has forgotten its gone", "recall has forgotten its steps[2]"}, notes)
}

func TestEveryPlainValueIsSavedExactly(t *testing.T) {
	type extremes struct {
		most         uint64
		least        int64
		far, nothing float64
		tiny         float32
		turn         complex128
		grid         [2][2]struct{ on bool }
	}
	want := extremes{math.MaxUint64, math.MinInt64, math.Inf(-1), math.Copysign(0, -1), math.SmallestNonzeroFloat32, 1 / 3.0i, [2][2]struct{ on bool }{1: {{true}}}}
	got, notes := recalled[extremes](t, remembering(t, want))
	assert.Empty(t, notes)
	assert.Equal(t, want, got)
	assert.True(t, math.Signbit(got.nothing))

	var board ai.Blackboard
	far, word := ai.Declare(&board, "far", ai.Point{}), ai.Declare(&board, "word", "")
	mind := mindOf(t, machineOf("A"), &board)
	far.Set(mind.Context(), ai.Point{X: math.Inf(1), Y: 1.0 / 3})
	word.Set(mind.Context(), "\xff \"<\n")
	again := mind.Brain().NewMind(2)
	require.NoError(t, again.UnmarshalBinary(saved(t, mind)))
	assert.Equal(t, mind.AppendSnapshot(nil), again.AppendSnapshot(nil))
}

func TestEntriesAreRestoredByNameAndType(t *testing.T) {
	var before, after ai.Blackboard
	ai.Declare(&before, "mood", 1.0)
	ai.Declare(&before, "gold", 5.0)
	oldFriend := ai.Declare(&before, "friend", ai.Unit(0))
	added, friend, mood := ai.Declare(&after, "added", true), ai.Declare(&after, "friend", ai.Unit(0)), ai.Declare(&after, "mood", "calm")
	old, mind := mindOf(t, machineOf("A"), &before), mindOf(t, machineOf("A"), &after)
	oldFriend.Set(old.Context(), 4)
	data := saved(t, old)
	require.ErrorIs(t, mind.UnmarshalBinary(data), ai.ErrOtherBrain)
	notes, err := mind.Restore(nil, data)
	require.NoError(t, err)
	assert.Equal(t, []string{"the entry gold is gone", "the entry mood is a text now, and has its default"}, notes)
	c := mind.Context()
	assert.True(t, added.Get(c))
	assert.Equal(t, ai.Unit(4), friend.Get(c))
	assert.Equal(t, "calm", mood.Get(c))
}

func TestAMachineStaysInItsStateOrElseStartsAgain(t *testing.T) {
	mind, p := mindOf(t, machineOf("A", "B", "C"), nil), newPuppet()
	require.NoError(t, mind.SetState(p, "C"))
	step(mind, p)

	fewer := mindOf(t, machineOf("C", "A"), nil)
	notes, err := fewer.Restore(p, saved(t, mind))
	require.NoError(t, err)
	assert.Empty(t, notes)
	assert.Equal(t, "tick C", step(fewer, p))

	without := mindOf(t, machineOf("A", "B", "D"), nil)
	notes, err = without.Restore(p, saved(t, mind))
	require.NoError(t, err)
	assert.Contains(t, notes, "machine starts afresh")
	assert.Equal(t, "enter A, tick A", step(without, p))
}

func TestAnyDamageToASaveIsAnErrorThatChangesNothing(t *testing.T) {
	brain := countingBrain(t)
	mind, target := brain.NewMind(1), brain.NewMind(2)
	mind.Tick(newPuppet(), tick)
	whole, before := saved(t, mind), saved(t, target)
	for i := range whole {
		flipped := slices.Clone(whole)
		flipped[i] ^= 1 << (i % 8)
		for _, data := range [][]byte{flipped, whole[:i]} {
			_, err := target.Restore(nil, data)
			require.Error(t, err, "at byte %d", i)
		}
	}
	_, err := target.Restore(nil, bytes.Replace(whole, []byte(`"version":3`), []byte(`"version":4`), 1))
	assert.ErrorContains(t, err, "update the program")
	assert.Equal(t, before, saved(t, target))
}

func TestMindsAreSavedTogetherAndRestoredAllOrNone(t *testing.T) {
	first, second := countingBrain(t), mindOf(t, machineOf("A"), nil).Brain()
	minds := []*ai.Mind[*puppet]{first.NewMind(1), second.NewMind(2), first.NewMind(3)}
	for _, mind := range minds {
		mind.Tick(newPuppet(), tick)
	}
	data, err := ai.SaveMinds(minds)
	require.NoError(t, err)
	assert.Equal(t, 1, bytes.Count(data, []byte(`"name":"count"`)), "a brain is described once")

	again := []*ai.Mind[*puppet]{first.NewMind(0), second.NewMind(0), {}}
	_, err = ai.RestoreMinds(again, make([]*puppet, 3), data)
	require.Error(t, err)
	assert.Empty(t, again[0].State())
	again[2] = first.NewMind(0)
	_, err = ai.RestoreMinds(again, nil, data)
	require.ErrorContains(t, err, "an agent for each")
	notes, err := ai.RestoreMinds(again, make([]*puppet, 3), data)
	require.NoError(t, err)
	assert.Empty(t, notes)
	for i, mind := range minds {
		assert.Equal(t, mind.AppendSnapshot(nil), again[i].AppendSnapshot(nil))
	}
}

// grownCounter is what counter might become.
type grownCounter struct {
	ticks  int64
	missed float64 //nolint:unused // only saves see it
}

func (grownCounter) Version1() reflect.Type { return reflect.TypeFor[counter]() }

const version1Counter = "AQTSJIS/4atyAQAAAAAAAAABAAAAAAAAAAAAAAAAAPA/cGNnOgAAAAAAAAAB//////////4BAQAAAAAAAAACAAAAAAAAAAEA"

func TestAMemoryTypeThatHasGrownStillTakesASaveOfVersion1(t *testing.T) {
	data, err := base64.StdEncoding.DecodeString(version1Counter)
	require.NoError(t, err)
	same, notes := recalled[counter](t, data)
	assert.Equal(t, counter{true, 2}, same)
	assert.Empty(t, notes)
	grown, notes := recalled[grownCounter](t, data)
	assert.Equal(t, grownCounter{ticks: 2}, grown)
	assert.Equal(t, []string{"recall has forgotten its started"}, notes)
}

func FuzzSnapshot(f *testing.F) {
	brain := countingBrain(f)
	f.Add(brain.NewMind(1).AppendSnapshot(nil))
	f.Fuzz(func(t *testing.T, data []byte) {
		if mind := brain.NewMind(1); mind.RestoreSnapshot(data) == nil {
			require.Equal(t, ai.Running, mind.Tick(newPuppet(), tick))
		}
	})
}

// bounce sends the mind on to another state as it is entered.
type bounce struct {
	mind    **ai.Mind[*puppet]
	to      string
	entries *int
}

func (b bounce) Enter(p *puppet, _ *ai.Context) {
	*b.entries++
	_ = (*b.mind).SetState(p, b.to)
}

func (bounce) Tick(*puppet, *ai.Context) ai.Status { return ai.Running }

func TestStatesThatSendTheMindToOneAnotherDoNotHangATick(t *testing.T) {
	var mind *ai.Mind[*puppet]
	entries := 0
	m := ai.NewMachine[*puppet]()
	m.AddState("Ping", ai.Do(bounce{&mind, "Pong", &entries}))
	m.AddState("Pong", ai.Do(bounce{&mind, "Ping", &entries}))
	mind = mindOf(t, m, nil)
	assert.Equal(t, ai.Running, mind.Tick(nil, tick))
	assert.Equal(t, 102, entries, "the start, what it asked for, and 100 more")
	mind.Tick(nil, tick)
	assert.Equal(t, 102, entries)
}
