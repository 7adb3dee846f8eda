package ai_test

import (
	"encoding/base64"
	"encoding/json"
	"testing"

	"github.com/gatherer/gatherer/ai"
	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
)

// count succeeds on its third tick. Its memory has padding on purpose.
type count struct{ total ai.Key[float64] }

type counter struct {
	started bool
	ticks   int64
}

func (k count) Tick(_ *puppet, c *ai.Context, m *counter) ai.Status {
	*m = counter{true, m.ticks + 1}
	k.total.Set(c, k.total.Get(c)+c.Rand().Float64())
	if m.ticks == 3 {
		return ai.Success
	}
	return ai.Running
}

func countingBrain(t testing.TB) *ai.Brain[*puppet] {
	var board ai.Blackboard
	ai.Declare(&board, "name", "Rex")
	m := machineOf("Rest")
	m.AddState("Count", ai.DoWith(count{ai.Declare(&board, "total", 0.0)}))
	m.AddTransition("Rest", "Count")
	m.AddTransition("Count", "Rest", ai.On[*puppet]("stop"))
	brain, err := ai.NewBrain(m, &board)
	require.NoError(t, err)
	return brain
}

func saved(t testing.TB, mind *ai.Mind[*puppet]) []byte {
	data, err := mind.MarshalBinary()
	require.NoError(t, err)
	return data
}

func TestMemoryIsZeroedOnEntry(t *testing.T) {
	var board ai.Blackboard
	mind, p := mindOf(t, ai.DoWith(count{ai.Declare(&board, "total", 0.0)}), &board), newPuppet()
	mind.Tick(p, tick)
	mind.Stop(p)
	var statuses []ai.Status
	for range 4 {
		statuses = append(statuses, mind.Tick(p, tick))
	}
	assert.Equal(t, []ai.Status{ai.Running, ai.Running, ai.Success, ai.Running}, statuses)
}

type hoard struct{}

func (hoard) Tick(*puppet, *ai.Context, *struct{ names [2]string }) ai.Status { return ai.Success }

func TestMemoryThatIsNotPlainIsRefused(t *testing.T) {
	_, err := ai.NewBrain(ai.DoWith(hoard{}), nil)
	assert.ErrorContains(t, err, "hoard cannot remember")
}

func TestARestoredMindGoesOnAsIfItHadNeverStopped(t *testing.T) {
	brain, p := countingBrain(t), newPuppet()
	original, restored := brain.NewMind(7), brain.NewMind(99)
	original.Tick(p, tick)
	original.Raise("stop")
	require.NoError(t, restored.UnmarshalBinary(saved(t, original)))
	for range 10 {
		assert.Equal(t, step(original, newPuppet()), step(restored, newPuppet()))
		assert.Equal(t, saved(t, original), saved(t, restored))
	}
}

func TestADamagedOrForeignMindIsRefusedAndChangesNothing(t *testing.T) {
	mind := countingBrain(t).NewMind(1)
	mind.Tick(newPuppet(), tick)
	whole := saved(t, mind)
	for length := range len(whole) {
		require.Error(t, mind.UnmarshalBinary(whole[:length]), "cut to %d bytes", length)
	}
	assert.ErrorIs(t, mind.UnmarshalBinary(saved(t, mindOf(t, machineOf("A"), nil))), ai.ErrOtherBrain)
	assert.Equal(t, whole, saved(t, mind))
}

func TestAMindIsPartOfAJSONSave(t *testing.T) {
	type save struct{ Mind *ai.Mind[*puppet] }
	brain := countingBrain(t)
	before, after := save{brain.NewMind(7)}, save{brain.NewMind(0)}
	before.Mind.Tick(newPuppet(), tick)
	data, err := json.Marshal(before)
	require.NoError(t, err)
	require.NoError(t, json.Unmarshal(data, &after))
	assert.Equal(t, saved(t, before.Mind), saved(t, after.Mind))
	assert.ErrorContains(t, json.Unmarshal(data, &save{}), "Brain.NewMind")
	assert.ErrorContains(t, json.Unmarshal([]byte(`{"Mind": "?"}`), &after), "damaged")
}

func FuzzUnmarshalMind(f *testing.F) {
	brain := countingBrain(f)
	f.Add(saved(f, brain.NewMind(1)))
	old, err := base64.StdEncoding.DecodeString(version1Counter)
	require.NoError(f, err)
	f.Add(old)
	f.Fuzz(func(t *testing.T, data []byte) {
		for _, mind := range []*ai.Mind[*puppet]{brain.NewMind(1), mindOf(t, ai.DoWith(recall[counter]{got: &counter{}}), nil)} {
			if mind.UnmarshalBinary(data) == nil {
				require.Equal(t, ai.Running, mind.Tick(newPuppet(), tick))
			}
		}
	})
}

func TestASwapKeepsEntriesOfTheSameNameAndType(t *testing.T) {
	var before, after ai.Blackboard
	ai.Declare(&before, "mood", 1.0)
	ai.Declare(&before, "home", ai.Point{X: 1, Y: 2})
	ai.Declare(&before, "friend", ai.Unit(4))
	friend, mood, home := ai.Declare(&after, "friend", ai.Unit(0)), ai.Declare(&after, "mood", "calm"), ai.Declare(&after, "home", ai.Point{})
	next, err := ai.NewBrain(machineOf("B"), &after)
	require.NoError(t, err)

	mind := mindOf(t, machineOf("A"), &before)
	mind.Swap(newPuppet(), next)
	assert.Equal(t, ai.Unit(4), friend.Get(mind.Context()))
	assert.Equal(t, ai.Point{X: 1, Y: 2}, home.Get(mind.Context()))
	assert.Equal(t, "calm", mood.Get(mind.Context()))
	assert.Equal(t, ai.Unit(0), friend.Get(next.NewMind(1).Context()), "agents share no blackboard")
}

func TestValuesSurviveBeingWrittenAsText(t *testing.T) {
	for _, v := range []ai.Value{ai.ValueOf(true), ai.ValueOf(1.0 / 3), ai.ValueOf(" a, b "), ai.ValueOf(ai.Point{X: 0.1, Y: -2e30}), ai.ValueOf(ai.Unit(1234567))} {
		text, err := v.MarshalText()
		require.NoError(t, err)
		var back ai.Value
		require.NoError(t, back.UnmarshalText(text))
		assert.Equal(t, v, back)
	}
	_, err := ai.NumberType.Parse("NaN")
	assert.ErrorContains(t, err, "write a number such as")
}

func FuzzValueText(f *testing.F) {
	f.Add("point 1,2")
	f.Fuzz(func(t *testing.T, text string) {
		var first, second ai.Value
		if first.UnmarshalText([]byte(text)) == nil {
			again, err := first.MarshalText()
			require.NoError(t, err)
			require.NoError(t, second.UnmarshalText(again))
			require.Equal(t, first, second)
		}
	})
}

func TestObservingAndAskingChangeNothing(t *testing.T) {
	brain := countingBrain(t)
	watched, alone := brain.NewMind(3), brain.NewMind(3)
	var trace ai.Trace
	watched.SetObserver(&trace)
	for range 5 {
		watched.Tick(newPuppet(), tick)
		alone.Tick(newPuppet(), tick)
		for id := range brain.Outline() {
			watched.Ask(newPuppet(), ai.NodeID(id))
		}
	}
	assert.Equal(t, saved(t, alone), saved(t, watched))
	assert.Equal(t, []bool{true, false}, []bool{watched.Observed(), alone.Observed()})
	const rest, leaveRest, counting = 2, 3, 5
	assert.Equal(t, 5, trace.Node(counting).Evaluations)
	assert.True(t, trace.Node(rest).Interrupted)
	assert.Equal(t, ai.NodeID(leaveRest), trace.Node(rest).Cause)
}

func TestChanceIsFairAndTheSameWhenAskedTwiceInATick(t *testing.T) {
	heads := 0
	mind := mindOf(t, ai.DoFunc("Toss", func(_ *puppet, c *ai.Context) ai.Status {
		first, second := c.Chance(0.25), c.Chance(0.25)
		require.Equal(t, first, second)
		return ai.StatusOf(first)
	}), nil)
	for range 20_000 {
		if mind.Tick(nil, tick) == ai.Success {
			heads++
		}
	}
	assert.InDelta(t, 5000, heads, 200)
}

// keeper remembers an M, and has one name whatever that is.
type keeper[M any] struct{}

func (keeper[M]) Tick(*puppet, *ai.Context, *M) ai.Status { return ai.Running }

func keeping[M any](t *testing.T) *ai.Mind[*puppet] { return mindOf(t, ai.DoWith(keeper[M]{}), nil) }

func TestAMindIsRefusedOnceItsMemoryWouldMeanSomethingElse(t *testing.T) {
	type place struct{ X, Y float64 }
	old := saved(t, keeping[place](t))
	assert.NoError(t, keeping[ai.Point](t).UnmarshalBinary(old), "a type may be renamed")
	for change, mind := range map[string]*ai.Mind[*puppet]{
		"swapped":   keeping[struct{ Y, X float64 }](t),
		"retyped":   keeping[struct{ X, Y int64 }](t),
		"grown":     keeping[struct{ X, Y, Z float64 }](t),
		"unnamed":   keeping[[2]float64](t),
		"forgotten": keeping[struct{}](t),
	} {
		err := mind.UnmarshalBinary(old)
		assert.ErrorIs(t, err, ai.ErrOtherBrain, change)
		assert.ErrorContains(t, err, "remembers has changed", change)
	}
}

type hasty struct{ Nap }

func (hasty) Enter(*Dog) {}

type aloof struct{ Nap }

func (*aloof) Enter(*Dog, *ai.Context) {}

type forgetful struct{ Bark }

func (forgetful) Exit(*Dog, *ai.Context) {}

func TestSlipsThatTheCompilerCannotSeeAreRefused(t *testing.T) {
	endless := ai.NewMachine[*Dog]()
	endless.AddState("Sit", nil).End(ai.Running)
	for fault, root := range map[string]ai.Node[*Dog]{
		"hasty has an Enter method that would never be called":    ai.Do(hasty{}),
		"aloof has an Enter method that would never be called":    ai.Do(aloof{}),
		"forgetful has an Exit method that would never be called": ai.DoWith(forgetful{}),
		"nil action":                          ai.Do[*Dog](nil),
		"task has a nil action":               ai.DoFunc[*Dog]("Sit", nil),
		"question has no":                     ai.IfFunc[*Dog]("Sits", nil),
		"not a state":                         (*ai.Machine[*Dog])(nil),
		"cannot end its machine with running": endless,
		"no action":                           ai.Task[*Dog]{},
		"no condition":                        ai.Not(ai.Question[*Dog]{}),
	} {
		_, err := ai.NewBrain(root, nil)
		assert.ErrorContains(t, err, fault)
	}
	_, err := ai.NewBrain(ai.Do(&aloof{}), nil)
	assert.NoError(t, err)
}

func TestAKeyOfAnotherBlackboardNeverReadsTheWrongEntry(t *testing.T) {
	var mine, other ai.Blackboard
	ai.Declare(&mine, "health", 100.0)
	gold := ai.Declare(&other, "gold", 0.0)
	for _, board := range []*ai.Blackboard{&mine, nil} {
		assert.PanicsWithValue(t, `ai: the entry "gold" is not on this brain's blackboard; declare it on the one that NewBrain is given`,
			func() { gold.Get(mindOf(t, machineOf("A"), board).Context()) })
	}
}

func TestAMindThatHasDoneNothingOrHasNoBrainCanBeAsked(t *testing.T) {
	mind := countingBrain(t).NewMind(1)
	assert.Equal(t, ai.Idle, mind.Status(mind.Doing()))
	assert.Equal(t, ai.Unforced, mind.Forced(mind.Doing()))
	assert.ErrorContains(t, new(ai.Mind[*puppet]).UnmarshalBinary(saved(t, mind)), "Brain.NewMind")
}
