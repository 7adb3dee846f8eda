package quest_test

import (
	"errors"
	"fmt"
	"os"
	"slices"
	"strings"
	"testing"

	"github.com/gatherer/gatherer/internal/testkit/questtest"
	"github.com/gatherer/gatherer/quest"
	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
)

// from returns a quest that starts at a, on line 13, and can end at z.
func from(nodes ...string) []byte {
	return questtest.With(append([]string{"start: {kind: start, next: a}", "z: {kind: end, outcome: Done}"}, nodes...)...)
}

func edited(file []byte, pairs ...string) []byte {
	return []byte(strings.NewReplacer(pairs...).Replace(string(file)))
}

const hello = "a: {kind: dialog, speaker: who, lines: [{id: l1, text: Hi}], next: z}"

var stage = quest.Stage{
	CanDraw: func(r rune) bool { return r < 0x500 }, Bonfires: []string{"camp"},
	Pictures: []string{"ring"}, Items: []string{"wood"},
}

// check returns why a file does not load, or else what the checker finds.
func check(file []byte, stage quest.Stage) quest.Problems {
	q, err := quest.Parse("q.yaml", file)
	if problems, ok := errors.AsType[quest.Problems](err); ok {
		return problems
	}
	return q.Check(stage)
}

func TestEachFindingHasAFailingExample(t *testing.T) {
	sound := from(hello)
	require.Empty(t, check(sound, stage))
	for want, file := range map[string][]byte{
		"13: node a: the output next leads nowhere":                                           edited(sound, ", next: z", ""),
		`13: node a: the answer "Hi" leads nowhere`:                                           from("a: {kind: choice, answers: [{id: l1, text: Hi}]}"),
		"14: warning: node b: this node cannot be reached from":                               from(hello, "b: {kind: end, outcome: Lost}"),
		"15: warning: node c: this node cannot be reached: the checks":                        from("a: {kind: set, changes: {type: flag, flag: f}, next: b}", "b: {kind: condition, checks: {type: flag, flag: f}, then: z, else: c}", "c: {kind: end, outcome: Never}"),
		"13: node a: the dialog has no speaker":                                               edited(sound, "speaker: who,", ""),
		"13: node a: the dialog has no lines":                                                 edited(sound, "{id: l1, text: Hi}", ""),
		"13: node a: the condition has no checks":                                             from("a: {kind: condition, then: z, else: z}"),
		"13: node a: this line asks for nothing":                                              from("a: {kind: condition, checks: {type: item}, then: z, else: z}"),
		"13: node a: this line changes nothing":                                               from("a: {kind: set, changes: {type: give}, next: z}"),
		"13: node a: a loop with no way out":                                                  edited(sound, "next: z", "next: a"),
		"13: node a: a loop with no pause":                                                    from("a: {kind: condition, checks: {type: item, item: wood}, then: z, else: a}"),
		`13: node a: the flag "met" is asked for and never set`:                               from("a: {kind: condition, checks: {type: flag, flag: met}, then: z, else: z}"),
		`13: node a: the item "key" is asked for and never given`:                             from("a: {kind: trade, asks: {item: key}, accepted: z, declined: z}"),
		"13: node a: the player can be left with no answer":                                   from("a: {kind: choice, answers: {id: l1, text: Hi, if: {type: item, item: wood}, next: z}}"),
		`13: node a: the text names {whom}, which is not on the black`:                        edited(sound, "Hi", `"Hi {whom}"`),
		`13: warning: node a: the de translation of "Hi" is missing`:                          edited(sound, "title: Test", "title: Test, translations: {de: Probe}"),
		"13: warning: node a: the de translation is older":                                    edited(sound, "text: Hi", "text: Hi, translations: {de: {text: Tag, of: other}}"),
		"13: warning: node a: the font cannot draw '旅'":                                       edited(sound, "Hi", "旅"),
		"13: warning: node a: this text is empty":                                             edited(sound, "Hi", `""`),
		"12: warning: node z: the end has no outcome":                                         edited(sound, ", outcome: Done", ""),
		"13: warning: node a: the bonfire has no hint":                                        from("a: {kind: bonfire, next: z}"),
		`13: node a: the map has no bonfire "kamp"; did you mean "camp`:                       from("a: {kind: bonfire, bonfire: kamp, next: z}"),
		`6: warning: there is no item picture "rign"`:                                         edited(sound, "called: Key", "picture: rign"),
		`5: warning: the game knows no builtin item "wod"`:                                    edited(sound, "builtin: wood", "builtin: wod"),
		"13: warning: node a: cz is no language, but the code of a country; did you mean cs?": edited(sound, "text: Hi", "text: Hi, translations: {cz: Ahoj}"),
		"2: warning: xx is no language":                                                       edited(sound, "title: Test", "title: Test, language: xx"),
		"13: warning: node a: the text has a select of who, who has no gender":                edited(sound, "type: character", "type: character, called: Al", "Hi", `"{who, select, other {Hi you}}"`),
		"1: the quest has no start":                                                           questtest.With("z: {kind: end, outcome: Done}"),

		`13: node a: next: no node has the id "zz"; did you mean "z"?`: edited(sound, "next: z", "next: zz"),
		"13: node a: next: who is a property node":                     edited(sound, "next: z", "next: who"),
		"13: node a: speaker takes only a property node of the type":   edited(sound, "speaker: who", "speaker: key"),
		`13: node a: unknown kind "dialgo"; did you mean "dialog"?`:    edited(sound, "dialog", "dialgo"),
		`13: node a: unknown key "you" in a line; if this is the rest`: edited(sound, "Hi", "Hi, you"),
		"13: node a: text must be text, not a map":                     edited(sound, "Hi", "{who}"),
		`13: node a: the id "l1" is used on line 13 too`:               edited(sound, "Hi}", "Hi}, {id: l1, text: Ho}"),
		"13: node a: this needs an id":                                 edited(sound, "id: l1, ", ""),
		"13: node a: count must be a whole number":                     from("a: {kind: trade, asks: {item: key, count: 1.5}}"),
		"13: node a: a quest has one start":                            from("a: {kind: start}"),
		`6: the entry on line 5 is named "wood" too`:                   edited(sound, "name: key", "name: wood"),
		"1: this quest is of version 3":                                edited(sound, "version: 1", "version: 3"),
		"1: the file is empty; begin with version: 2":                  []byte("# to do\n"),
		"1: this is not a quest file":                                  []byte("tree: {}"),
	} {
		assert.Contains(t, check(file, stage).Error(), "q.yaml:"+want)
	}
}

func TestADeadEndIsToldWithTheChoicesThatLeadThere(t *testing.T) {
	findings := check(from(
		"a: {kind: set, changes: {type: give, item: key}, next: b}",
		"b: {kind: choice, answers: [{id: l1, text: Keep it, next: door}, {id: l2, text: Sell it, next: c}]}",
		"c: {kind: trade, asks: {item: key}, accepted: door, declined: door}",
		"door: {kind: condition, checks: {type: item, item: key}, then: z, else: wait}",
		"wait: {kind: bonfire, hint: Find the key, next: door}",
	), stage)
	require.Len(t, findings, 1)
	assert.Equal(t, "door", findings[0].Node)
	assert.Contains(t, findings[0].Message, `"Sell it" → trade c accepted`)
}

func TestTheCheckerKnowsWhatTheWorldCanAndCannotDo(t *testing.T) {
	gate := func(test, wait string) quest.Problems {
		return check(from("a: {kind: condition, checks: {"+test+"}, then: z, else: b}", "b: {"+wait+", next: a}"), stage)
	}
	const travel, talk = "kind: bonfire, hint: Later", "kind: dialog, speaker: who, lines: {id: l1, text: Hi}"
	assert.Empty(t, gate("type: item, item: wood, at-least: 9", travel), "wood can be gathered between visits")
	assert.Error(t, gate("type: item, item: wood, at-least: 9", talk).Err(), "but not while talking")
	assert.Error(t, check(from("a: {kind: trade, asks: {item: wood}, accepted: z, declined: a}"), stage).Err(), "a player may be too poor")
	assert.Error(t, gate("type: distance, at-least: 9, not: true", travel).Err(), "a distance never shrinks")
	assert.Empty(t, check(from("a: {kind: choice, answers: [",
		"  {id: l1, text: Rich, if: {type: item, item: wood, at-least: 5}, next: z},",
		"  {id: l2, text: Poor, if: {type: item, item: wood, at-least: 5, not: true}, next: z}]}"), stage), "one of the two always holds")
}

func TestTheCheckerSaysWhenItCannotTryEverything(t *testing.T) {
	var answers []string
	for i := range 30 {
		answers = append(answers, fmt.Sprintf("{id: l%d, text: Hi, once: true, next: a}", i))
	}
	assert.Empty(t, check(from("a: {kind: choice, answers: [{id: bye, text: Bye, next: z}, "+strings.Join(answers, ", ")+"]}"), stage), "he can always leave")
	findings := check(from("a: {kind: choice, answers: [{id: bye, text: Bye, once: true, next: z}, "+strings.Join(answers, ", ")+"]}"), stage)
	assert.Contains(t, findings.Error(), "too many combinations")
	assert.NoError(t, findings.Err())
	assert.Empty(t, check(questtest.Long(3000), stage), "flags that are done with do not multiply")
}

func TestAQuestPastTheLimitIsRefused(t *testing.T) {
	var many strings.Builder
	many.WriteString("quest: {id: q}\nnodes:\n")
	for i := range 20_001 {
		fmt.Fprintf(&many, "  n%d:\n", i)
	}
	_, err := quest.Parse("q.yaml", []byte(many.String()))
	assert.ErrorContains(t, err, "limit of 20,000 nodes")
}

// The sample is what designers have on their disks: it must always open.
func TestTheSampleOfEachVersionPlaysAsItDid(t *testing.T) {
	for _, path := range []string{"testdata/version-1.yaml", "testdata/version-2.yaml"} {
		data, err := os.ReadFile(path)
		require.NoError(t, err)
		q := parse(t, data)
		assert.Empty(t, q.Check(quest.Stage{}))
		require.NotEmpty(t, q.Test())
		for _, result := range q.Test() {
			assert.True(t, result.Passed(), "%+v", result)
		}
	}
}

func FuzzCheck(f *testing.F) {
	for seed := range uint64(8) {
		f.Add(questtest.Random(seed))
		f.Add(questtest.RandomWithNumbers(seed))
	}
	f.Add(slices.Concat(from(hello), []byte("tests: [{choose: [1], expect: {at: z}}]")))
	f.Fuzz(func(t *testing.T, data []byte) {
		findings := check(data, stage)
		q, err := quest.Parse("q.yaml", data)
		if err != nil {
			require.Error(t, findings.Err())
			return
		}
		if trial, err := q.Try(quest.Setup{}, quest.Cast{}); err == nil {
			left := 20
			_, _ = trial.Play("de", func(quest.Scene) {}, func(quest.Scene) (int, bool) { left--; return 0, left > 0 })
			q.Resume(trial.World, quest.Cast{}, trial.State()).Scene("")
		}
	})
}

func TestATextThatAHashHasCutShortGetsAWarning(t *testing.T) {
	findings := func(text string) quest.Problems {
		return check(from("a:\n    kind: dialog\n    speaker: who\n    next: z\n    lines:\n      - id: l1\n        text: "+text), stage)
	}
	for _, text := range []string{"Take berth #4 at dawn", "Take berth # 4", "Press # to call.", "#1 fan", "Hi\n        translations:\n          de: Steg #4"} {
		assert.Contains(t, findings(text).Error(), "warning: node a: the # begins a comment", text)
		assert.NoError(t, findings(text).Err())
	}
	assert.Contains(t, findings("Take berth #4")[0].Message, `the text is only "Take berth"; if "#4" is part of it, put the whole text in quotes`)
	for _, text := range []string{`"Take berth #4" #mine`, "Hello # a greeting", "Hello. # Said twice.", "C#4", "|  #mine\n          Berth #4"} {
		assert.Empty(t, findings(text), text)
	}
}

func TestANameThatATextCouldNotReferToGetsAWarning(t *testing.T) {
	const text = `{quest: {id: q, title: "%s"}, blackboard: {e: {name: "%s", type: item}}, nodes: {s: {kind: start, next: z}, z: {kind: end, outcome: Done}}}`
	for want, file := range map[string]string{
		`the name "old\u00a0key" holds a space`:  fmt.Sprintf(text, "Hi", `old\u00a0key`),
		`the name "key\u200b" holds a space`:     fmt.Sprintf(text, "Hi", `key\u200b`),
		"has {old key}, which is shown as it is": fmt.Sprintf(text, "{old key}", "old-key"),
		"has { key }, which is shown as it is":   fmt.Sprintf(text, "{ key }", "key"),
	} {
		findings := check([]byte(file), stage)
		require.Len(t, findings, 1, want)
		assert.True(t, findings[0].Warning)
		assert.Contains(t, findings[0].Message, want)
	}
}
