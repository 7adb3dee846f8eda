package brain_test

import (
	"math"
	"slices"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/gatherer/gatherer/ai"
	"github.com/gatherer/gatherer/brain"
)

func mindOf(t *testing.T, f *brain.File[*robot]) *ai.Mind[*robot] {
	compiled, err := f.Brain()
	require.NoError(t, err)
	return compiled.NewMind(1)
}

func valueIn(mind *ai.Mind[*robot], name string) string {
	entry, _ := mind.Brain().Entry(name)
	return entry.Get(mind.Context()).String()
}

func TestAFileOfEventsHooksAndPlansPassesItsOwnTests(t *testing.T) {
	f := catalogue().Open("testdata/decisions.yaml", nil)
	assert.Empty(t, f.Check())
	results, err := f.Test()
	require.NoError(t, err)
	require.Len(t, results, 2)
	for _, result := range results {
		assert.True(t, result.Passed(), "%+v", result)
	}
}

func TestTheCheckerKnowsPlansAndWhatIsSureToLast(t *testing.T) {
	const plan = "tree: {facts: {a: Near, b: Near}, goal: [a], plan: "
	const handler = "tree: {do: Patrol}\non-event: {of: hit, run: "
	for text, want := range map[string]string{
		"blackboard: {x: .nan}\ntree: {do: Patrol}":                               "not a finite number",
		plan + "[{do: Patrol, gives: [a], cost: .inf}]}":                          "not a finite number",
		"blackboard: {w: 1}\ntree: {do: Set, with: {entry: w, to: Hight}}":        `"Height"`,
		plan + "[{do: Patrol, gives: [c]}]}":                                      `the fact "c" is not declared`,
		plan + "[{do: Patrol, gives: [not a]}]}":                                  "no step gives a",
		plan + "[{do: Patrol, gives: [a]}, {do: Patrol, gives: [b]}]}":            "can never help",
		plan + "[{do: Patrol, gives: [a, not a]}]}":                               "both true and false",
		"tree: {sequence: [{do: Patrol, cost: 2}]}":                               "directly under a plan",
		handler + "{do: Wait}}":                                                   "sure to take longer",
		handler + "{succeed: {repeat: {do: Wait}}}}":                              "sure to take longer",
		"machine: {states: {A: {on-exit: {machine: {states: {B: {}}}}}}}":         "sure to take longer",
		"blackboard: {w: a}\ntree: {do: Set, with: {entry: w, to: {of: Height}}}": "a measure gives a number",
	} {
		assert.ErrorContains(t, file(text).Check(), want, text)
	}
	for _, run := range []string{"{do: Patrol}", "{do: Wait, with: {seconds: 0}}", "{sequence: [{if: Near}, {do: Wait}]}"} {
		assert.Empty(t, file(handler+run+"}").Check(), run)
	}
}

func TestNumbersStayFiniteAndAMeasureCanBeStoredAndCompared(t *testing.T) {
	mind := mindOf(t, file(`blackboard: {up: 1e308, down: -1e308, high: 0, at: [0, 7]}
tree:
  sequence:
    - {do: Add, with: {entry: up, amount: $up}}
    - {do: Add, with: {entry: down, amount: $down}}
    - {do: Add, with: {entry: up, amount: $down}}
    - {if: Compare, with: {entry: up, is: <, value: {of: Height, with: {of: $at}}}}
    - {do: Set, with: {entry: high, to: {of: Height, with: {of: $at}}}}`))
	assert.Equal(t, ai.Success, mind.Tick(&robot{}, math.NaN()))
	assert.Equal(t, []string{"0", "7"}, []string{valueIn(mind, "up"), valueIn(mind, "high")})
	assert.Zero(t, mind.Context().Now())
	up, _ := mind.Brain().Entry("up")
	assert.False(t, up.Set(mind.Context(), ai.ValueOf(math.NaN())))
}

func TestAnEditChangesWhatPlayHasNotWrittenAndAUseIsKnownByItsName(t *testing.T) {
	edition := func(uses string) *brain.File[*robot] {
		return files{
			"main.yaml":  "version: 1\ntree: {parallel: [" + uses + "]}",
			"count.yaml": "version: 1\nblackboard: {sum: 0, step: 1}\ntree: {repeat: {do: Add, with: {entry: sum, amount: $step}}}",
		}.open()
	}
	mind := mindOf(t, edition("{use: count, name: left, with: {step: 5}}"))
	mind.Tick(&robot{}, 1)
	edited := mindOf(t, edition("{use: count, name: new}, {use: count, name: left, with: {step: 7, sum: 100}}")).Brain()
	assert.Equal(t, []string{"the entry count#2.sum keeps what play has written, and not its new default"}, mind.Reload(&robot{}, edited))
	mind.Tick(&robot{}, 1)
	assert.Equal(t, []string{"1", "12"}, []string{valueIn(mind, "count.sum"), valueIn(mind, "count#2.sum")})
}

// Hum says when it is left.
type Hum struct {
	Patrol
	Tune string `yaml:"tune" help:"Which."`
}

func (h Hum) Exit(r *robot, _ *ai.Context) { r.said = append(r.said, "end of "+h.Tune) }

func TestARestoreLeavesAnActionThatIsGoneAndKeepsOrTellsOfClaims(t *testing.T) {
	c := catalogue()
	brain.AddAction(c, Hum{}, "Hums.")
	load := func(children string) *ai.Mind[*robot] {
		compiled, err := c.Parse("a.yaml", []byte("version: 1\nblackboard: {at: [0, 0]}\ntree: {sequence: ["+children+"]}"))
		require.NoError(t, err)
		return compiled.NewMind(1)
	}
	const pick = "{pick: Spots, into: at, claim: true}, "
	mind := load(pick + "{do: Hum, with: {tune: reel}}")
	mind.Tick(&robot{}, 1)
	saved, err := mind.MarshalBinary()
	require.NoError(t, err)
	for children, claims := range map[string]int{pick + "{do: Patrol}": 1, "{do: Patrol}": 0} {
		r, mind := &robot{}, load(children)
		notes, err := mind.Restore(r, saved)
		require.NoError(t, err)
		var board ai.Board
		mind.Share(&board)
		assert.Equal(t, []string{"end of reel"}, r.said)
		assert.Equal(t, claims, board.Claims())
		assert.Equal(t, claims == 0, slices.Contains(notes, "the claim in at is given up"))
	}
}

func TestWhatASwapCarriesOverUnwrittenYieldsToAnEdit(t *testing.T) {
	with := func(d string) *ai.Brain[*robot] {
		return mindOf(t, file("blackboard: {d: "+d+"}\ntree: {do: Patrol}")).Brain()
	}
	mind := with("5").NewMind(1)
	mind.Swap(&robot{}, with("7"))
	mind.Reload(&robot{}, with("7"))
	assert.Equal(t, "5", valueIn(mind, "d"))
	assert.Empty(t, mind.Reload(&robot{}, with("9")))
	assert.Equal(t, "9", valueIn(mind, "d"))
}
