package quest_test

import (
	"testing"

	"github.com/gatherer/gatherer/quest"
	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
)

// greetedTwice calls a greeting, which waits for a visit half way, before and after a question.
var greetedTwice = from(
	"a: {kind: call, dialog: hello, next: ask}",
	"ask: {kind: choice, answers: [{id: o, text: Bye, next: b}]}",
	"b: {kind: call, dialog: hello, next: z}",
	"hello: {kind: dialog, speaker: who, lines: [{id: l1, text: Hi}], next: wait}",
	"wait: {kind: bonfire, bonfire: camp, hint: Wait, next: again}",
	"again: {kind: dialog, speaker: who, lines: [{id: l2, text: Well?}], next: back}",
	"back: {kind: return}",
)

func TestACallComesBackToWhereItWasMadeThroughAnySave(t *testing.T) {
	q := parse(t, greetedTwice)
	require.Empty(t, q.Check(quest.Stage{}))
	run := q.Begin(nil, quest.Cast{}, 1)
	assert.Equal(t, "who", run.Host().Name)
	var seen []string
	for !run.Ended() && len(seen) < 10 {
		if !run.Visit("camp") {
			choose(t, run, 0)
		}
		run = q.Resume(nil, quest.Cast{}, saved(t, run))
		seen = append(seen, run.Scene("").Node+" "+run.Scene("").Text)
	}
	assert.Equal(t, []string{"hello Hi", "wait Wait", "ask Well?", "hello Hi", "wait Wait", "again Well?", "z Done"}, seen)
}

func TestASaveInACallThatIsGoneGoesBackToABonfireThatStillFits(t *testing.T) {
	run := parse(t, greetedTwice).Begin(nil, quest.Cast{}, 1)
	for range 2 {
		run.Visit("camp")
		choose(t, run, 0)
	}
	run = parse(t, edited(greetedTwice, "next: b}", "next: c}", " b: {", " c: {")).Resume(nil, quest.Cast{}, saved(t, run))
	assert.True(t, run.Scene("").Rewound)
	run.Visit("camp")
	assert.Equal(t, "ask", run.Scene("").Node)
}

func TestATrialFromACalledDialogReturnsToItsFirstCall(t *testing.T) {
	trial, err := parse(t, greetedTwice).Try(quest.Setup{From: "again"}, quest.Cast{})
	require.NoError(t, err)
	assert.Equal(t, "ask", trial.Scene("").Node)
}

func TestTheCheckerFollowsCalls(t *testing.T) {
	const back = "back: {kind: return}"
	for want, file := range map[string][]byte{
		"node back: play can come to this return with no call":          edited(greetedTwice, "dialog: hello, next: z", "dialog: hello, next: again"),
		"node a: the dialog that is called can lead to this call again": edited(greetedTwice, "next: back", "next: a"),
		"node b: the output next leads nowhere":                         edited(greetedTwice, ", next: z", ""),
		"a loop with no way out":                                        edited(greetedTwice, "next: z", "next: a"),
		"node a: a loop with no pause":                                  from("a: {kind: call, dialog: back, next: a}", back),
		`node c: the player can be left with no answer; add one that has no condition and is not once (the way there: "Hi")`: from(
			"a: {kind: call, dialog: c, next: b}", "b: {kind: call, dialog: c, next: z}",
			"c: {kind: choice, answers: [{id: o, text: Hi, once: true, next: back}]}", back),
	} {
		assert.ErrorContains(t, check(file, quest.Stage{}).Err(), want)
	}
}
