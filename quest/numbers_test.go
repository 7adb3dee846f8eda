package quest_test

import (
	"encoding/json"
	"fmt"
	"testing"

	"github.com/gatherer/gatherer/internal/testkit/questtest"
	"github.com/gatherer/gatherer/quest"
	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
)

// counting returns a quest with the numbers n and m that starts at a, on line 15, and can end at z.
func counting(nodes ...string) []byte {
	return questtest.WithNumbers(append([]string{"start: {kind: start, next: a}", "z: {kind: end, outcome: Done}"}, nodes...)...)
}

func tryFrom(t *testing.T, file []byte, setup quest.Setup) *quest.Trial {
	setup.From = "a"
	trial, err := parse(t, file).Try(setup, quest.Cast{})
	require.NoError(t, err)
	return trial
}

func TestAChangeSeesThoseBeforeIt(t *testing.T) {
	trial := tryFrom(t, counting("a: {kind: set, next: z, changes: [{type: set, number: n, value: $m}, {type: add, number: n, value: $n},",
		"  {type: subtract, number: m, value: 5}, {type: give, item: wood, count: $n}]}"), quest.Setup{})
	assert.Equal(t, []int{6, -2, 6}, []int{trial.Number("n"), trial.Number("m"), trial.Count("wood")})
}

func TestAnOverflowOrANegativePriceIsRefusedAndPaysNothing(t *testing.T) {
	for want, changes := range map[string]string{
		"n would be 1000000001":  "{type: set, number: n, value: 1000000000}, {type: add, number: n}",
		"n would be -1000000003": "{type: set, number: n, value: -1000000000}, {type: subtract, number: n, value: $m}",
		"$m is -1":               "{type: set, number: m, value: -1}, {type: take, item: wood, count: $m}",
	} {
		file := counting("a: {kind: set, next: z, changes: [{type: take, item: wood}, {type: give, item: key}, " + changes + "]}")
		trial := tryFrom(t, file, quest.Setup{Give: map[string]int{"wood": 5}})
		assert.Contains(t, trial.Scene("").Refused, want)
		assert.Equal(t, []int{5, 0, 0, 3}, []int{trial.Count("wood"), trial.Count("key"), trial.Number("n"), trial.Number("m")})
		assert.Contains(t, check(file, stage).Error(), "15: warning: node a: this node can be refused, since "+want)
	}
	shop := counting("a: {kind: trade, asks: {item: wood, count: $m}, offers: {item: key}, accepted: z, declined: z}")
	trial := tryFrom(t, shop, quest.Setup{Numbers: map[string]int{"m": -4}})
	require.ErrorContains(t, trial.Choose(0), "$m is -4")
	require.NoError(t, trial.Choose(1))
	assert.Zero(t, trial.Count("wood")+trial.Count("key"))
	assert.Contains(t, check(edited(shop, "value: 3", "value: 1e30"), stage).Error(), "value must be a whole number within")
}

func TestTheCheckerReasonsAboutNumbersThatItCannotTry(t *testing.T) {
	const bark = "b: {kind: set, changes: {type: add, number: n}, next: c}"
	const wait = "c: {kind: bonfire, hint: Later, next: a}"
	gate := func(test string) string {
		return "a: {kind: condition, checks: {type: number, number: n, " + test + "}, then: z, else: b}"
	}
	for name, c := range map[string]struct {
		want  string
		nodes []string
	}{
		"a far goal is reached":    {"", []string{gate("at-least: 900000000"), bark, wait}},
		"and hit exactly":          {"", []string{gate("equals: 900000000"), bark, wait}},
		"a goal behind is not":     {"a loop with no way out", []string{gate("at-most: -1"), bark, wait}},
		"unless that is meant":     {"warning: node z: this node cannot be reached", []string{gate("at-most: -1"), bark, "c: {kind: bonfire, hint: Open, endless: true, next: a}"}},
		"a far goal may be missed": {"warning: node c: the checker has given up", []string{gate("equals: 900000001"), "b: {kind: set, changes: {type: add, number: n, value: 2}, next: c}", wait}},
		"savings go up and down": {"", []string{
			"a: {kind: choice, answers: [{id: work, text: Work, next: b}, {id: buy, text: Buy, if: {type: number, number: n, at-least: 7}, next: c},",
			"  {id: retire, text: Retire, if: {type: number, number: n, at-least: 5000000}, next: z}]}",
			"b: {kind: set, changes: {type: add, number: n, value: 3}, next: a}", "c: {kind: set, changes: {type: subtract, number: n, value: 7}, next: a}",
		}},
		"a price rises for ever": {"", []string{
			"a: {kind: bonfire, hint: Open, endless: true, next: b}", "b: {kind: trade, asks: {item: wood, count: $m}, accepted: c, declined: z}",
			"c: {kind: set, changes: {type: add, number: m}, next: a}",
		}},
		"a shop does not let go": {"node b: a loop with no way out", []string{
			"a: {kind: bonfire, hint: Open, endless: true, next: b}", "b: {kind: trade, asks: {item: wood, count: $m}, accepted: z, declined: b}",
		}},
	} {
		if report := check(counting(c.nodes...), stage).Error(); c.want == "" {
			assert.Empty(t, report, name)
		} else {
			assert.Contains(t, report, c.want, name)
		}
	}
}

// barks returns the lines that are said at so many visits, with the run saved and loaded before each.
func barks(t *testing.T, dialog string, seed uint64, visits int) (said []string, saved []byte) {
	q := parse(t, counting("a: {kind: dialog, speaker: who, next: b, "+dialog+"}",
		"b: {kind: set, changes: {type: add, number: n}, next: c}", "c: {kind: bonfire, bonfire: camp, hint: Open, endless: true, next: a}"))
	run := q.Begin(nil, quest.Cast{}, seed)
	for range visits {
		var state quest.State
		saved, _ = json.Marshal(run.State())
		require.NoError(t, json.Unmarshal(saved, &state))
		run = q.Resume(nil, quest.Cast{}, state)
		require.True(t, run.Visit("camp"))
		for run.Talking() {
			said = append(said, run.Scene("").Line)
			require.NoError(t, run.Choose(0))
		}
	}
	return said, saved
}

func TestLinesVary(t *testing.T) {
	const lines = "lines: [{id: x, text: X}, {id: y, text: Y, if: {type: number, number: n, at-least: 2}}, {id: w, text: W, once: true}]"
	for vary, want := range map[string]string{"": "[x w x x y x y x y]", "vary: turn, ": "[x w x y x]", "vary: once, ": "[x w y]"} {
		said, _ := barks(t, vary+lines, 1, 5)
		assert.Equal(t, want, fmt.Sprint(said), vary)
	}
	const weighted = "vary: chance, lines: [{id: x, text: X, weight: 3}, {id: y, text: Y}, {id: w, text: W, weight: 9, if: {type: item, item: wood}}]"
	said, saved := barks(t, weighted, 1, 400)
	counts := map[string]int{}
	for _, line := range said {
		counts[line]++
	}
	assert.InDelta(t, 300, counts["x"], 30)
	assert.Equal(t, 400, counts["x"]+counts["y"])
	assert.Less(t, len(saved), 6000, "an endless quest's state does not grow for ever")
	again, _ := barks(t, weighted, 1, 40)
	other, _ := barks(t, weighted, 2, 40)
	assert.Equal(t, said[:40], again)
	assert.NotEqual(t, again, other)
	assert.Contains(t, check(counting("a: {kind: dialog, speaker: who, vary: once, lines: {id: x, text: X}, next: a}"), stage).Error(), "a loop with no pause")
}

func TestAnAnswerWithAReasonIsGreyedAndTagsReachTheGame(t *testing.T) {
	trial := tryFrom(t, counting("a: {kind: dialog, speaker: who, lines: {id: hi, text: Hi, tags: [smile, 'voice:12']}, next: b}",
		"b: {kind: choice, answers: [{id: hidden, text: Psst, if: {type: item, item: wood}, next: z},",
		`  {id: buy, text: Buy, if: {type: item, item: wood, at-least: $m}, reason: "It costs {m}.", next: z}, {id: bye, text: Bye, tags: wave, next: z}]}`), quest.Setup{})
	scene := trial.Scene("")
	assert.Equal(t, []quest.Option{{ID: "buy", Number: 2, Text: "Buy", Disabled: true, Reason: "It costs 3."}, {ID: "bye", Number: 3, Text: "Bye"}}, scene.Options)
	assert.Equal(t, "hi [smile voice:12] [wave]", fmt.Sprint(scene.Line, " ", scene.Tags, trial.Quest().Tags("bye")))
	require.EqualError(t, trial.Choose(0), "It costs 3.")
	require.NoError(t, trial.Choose(1))
	assert.True(t, trial.Ended())
}

func TestTheGamesOwnChecksAndEffectsAreChecked(t *testing.T) {
	for with, want := range map[string]string{
		"name: Rian":                       `the game has no effect "Rian"`,
		"name: Dry":                        `the game has no effect "Dry"`,
		"name: Rain, with: {hour: 2}":      `Rain has no parameter "hour"; did you mean "hours"?`,
		"name: Rain, with: {hours: 25}":    "Rain: hours cannot be 25; make it a whole number from 1 to 24",
		"name: Rain, with: {hours: 1.5}":   "hours cannot be 1.5; make it a whole number",
		"name: Rain, with: {hours: $wood}": "wood is of the type item",
	} {
		assert.Contains(t, check(counting("a: {kind: set, changes: {type: game, "+with+"}, next: z}"), quest.Stage{Catalogue: weather()}).Error(), want)
	}
}

func TestARewindUndoesNumbersAndRepeatsNoEffect(t *testing.T) {
	file := counting("a: {kind: bonfire, hint: Wait, next: b}",
		"b: {kind: set, changes: [{type: add, number: m, value: 2}, {type: game, name: Rain, with: {hours: $m}}], next: c}",
		"c: {kind: dialog, speaker: who, lines: {id: l1, text: Hi}, next: z}")
	world, cast := &farm{}, quest.Cast{Catalogue: weather()}
	run := parse(t, file).Begin(world, cast, 1)
	run.Visit("here")
	run.Visit("there")
	assert.Equal(t, 5, run.Number("m"))
	run = parse(t, edited(file, "next: c", "next: d", "c: {kind", "d: {kind")).Resume(world, cast, run.State())
	assert.Equal(t, 3, run.Number("m"))
	require.True(t, run.Visit("there"))
	assert.Equal(t, []int{5, 3}, []int{run.Number("m"), world.rain})
}

func TestAnEffectMayTakeWhatACheckHasJustSeen(t *testing.T) {
	problems := check(counting("a: {kind: condition, checks: {type: item, item: wood}, then: b, else: z}",
		"b: {kind: set, changes: {type: game, name: Raid}, next: c}",
		"c: {kind: choice, answers: {id: o, text: Here, if: {type: item, item: wood}, next: z}}"), quest.Stage{})
	assert.Contains(t, problems.Error(), "node c: if an effect of the game's changes an item or the distance, the player can be left with no answer")
	assert.NoError(t, problems.Err(), "it may be an effect that does no such thing")
}
