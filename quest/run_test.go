package quest_test

import (
	"encoding/json"
	"math/rand/v2"
	"slices"
	"testing"

	"github.com/gatherer/gatherer/internal/testkit/questtest"
	"github.com/gatherer/gatherer/internal/testkit/sweep"
	"github.com/gatherer/gatherer/quest"
	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
)

func parse(t testing.TB, file []byte) *quest.Quest {
	t.Helper()
	q, err := quest.Parse("q.yaml", file)
	require.NoError(t, err)
	return q
}

// saved returns a run's state as it comes out of a save.
func saved(t *testing.T, run *quest.Run) (state quest.State) {
	data, err := json.Marshal(run.State())
	require.NoError(t, err)
	require.NoError(t, json.Unmarshal(data, &state))
	return state
}

func choose(t *testing.T, run *quest.Run, options ...int) {
	t.Helper()
	for _, option := range options {
		require.NoError(t, run.Choose(option))
	}
}

func TestATradeIsAllOrNothing(t *testing.T) {
	q := parse(t, from("a: {kind: trade, asks: [{item: wood, count: 3}, {item: wood, count: 3}], offers: {item: key}, accepted: z, declined: z}"))
	world := purse{"wood": 5}
	run := q.Begin(world, quest.Cast{}, 1)
	run.Visit("camp")
	assert.True(t, run.Scene("").Options[0].Disabled)
	assert.Error(t, run.Choose(0))
	assert.Error(t, run.Choose(2))
	assert.Equal(t, 5, world["wood"])

	world["wood"] = 6
	choose(t, run, 0)
	assert.Zero(t, world["wood"])
	assert.Equal(t, []quest.Goods{{Figure: quest.Figure{Name: "Key"}, Count: 1, Have: 1}}, run.Holdings(""))
}

func TestABonfireWaitsForAnyOtherOrForANamedOne(t *testing.T) {
	run := parse(t, from("a: {kind: bonfire, next: b}", "b: {kind: bonfire, bonfire: pond, next: z}")).Begin(purse{}, quest.Cast{}, 1)
	var moved []bool
	for _, fire := range []string{"camp", "camp", "pond", "camp", "pond", "pond"} {
		moved = append(moved, run.Visit(fire))
	}
	assert.Equal(t, []bool{true, false, true, false, true, false}, moved)
}

func TestAnUnsetEntryIsGeneratedFromTheSeedAndStays(t *testing.T) {
	q, cast := parse(t, from(hello)), quest.Cast{Names: []string{"Key", "Ann", "Bo", "Cy"}, Faces: []string{"old", "young"}}
	names := map[string]bool{}
	for seed := range uint64(40) {
		run := q.Begin(purse{}, cast, seed)
		run.Visit("camp")
		speaker := run.Scene("").Speaker
		names[speaker.Name] = true
		assert.Equal(t, speaker, q.Begin(purse{}, cast, seed).Figure("who", ""))
		assert.Equal(t, speaker, q.Resume(purse{}, quest.Cast{Names: []string{"Zed"}}, saved(t, run)).Scene("").Speaker)
	}
	assert.Equal(t, map[string]bool{"Ann": true, "Bo": true, "Cy": true}, names, "Key is taken")
}

func TestThingsWithNoPicturesAreGeneratedLikeOthers(t *testing.T) {
	q := parse(t, edited(from(hello), ", called: Key", "", ", builtin: wood", ""))
	cast := quest.Cast{Things: []quest.Thing{{Called: quest.Text{Source: "cup"}}, {Called: quest.Text{Source: "hat"}}}}
	pairs := map[string]bool{}
	for seed := range uint64(20) {
		run := q.Begin(nil, cast, seed)
		pairs[run.Figure("wood", "").Name+" "+run.Figure("key", "").Name] = true
	}
	assert.Equal(t, map[string]bool{"cup hat": true, "hat cup": true}, pairs)
}

func TestASaveWhoseNodeIsGoneResumesAtItsBonfireAndPaysNothingTwice(t *testing.T) {
	file := from(
		"a: {kind: bonfire, hint: First, next: b}",
		"b: {kind: trade, asks: {item: wood, count: 10}, offers: {item: key}, accepted: c, declined: a}",
		"c: {kind: set, changes: {type: give, item: wood, count: 3}, next: gone}",
		"gone: {kind: bonfire, hint: Second, next: talk}",
		"talk: {kind: dialog, speaker: who, lines: {id: l1, text: Hi}, next: z}",
	)
	world := purse{"wood": 10}
	run := parse(t, file).Begin(world, quest.Cast{}, 1)
	run.Visit("camp")
	run.Visit("pond")
	choose(t, run, 0)
	run.Visit("camp")
	require.Equal(t, 3, world["wood"])

	for _, names := range [][]string{{"gone", "new", "talk", "chat"}, {"gone", "newer", "talk", "word"}} {
		run = parse(t, edited(file, names...)).Resume(world, quest.Cast{}, saved(t, run))
		assert.Equal(t, quest.Scene{Kind: quest.Bonfire, Node: "a", Text: "First", Except: "camp", Rewound: true}, run.Scene(""))
		run.Visit("pond")
		choose(t, run, 0)
		run.Visit("camp")
		assert.Equal(t, 3, world["wood"])
		assert.Equal(t, 1, run.Holdings("")[0].Count)
	}
	choose(t, run, 0)
	assert.Equal(t, "Done", run.Scene("").Text)
}

func TestAnEndedQuestStaysEndedWhenItsEndIsGone(t *testing.T) {
	run := parse(t, from(hello)).Begin(purse{}, quest.Cast{}, 1)
	run.Visit("camp")
	choose(t, run, 0)
	run = parse(t, edited(from(hello), "z", "y")).Resume(purse{}, quest.Cast{}, saved(t, run))
	choose(t, run, 0)
	assert.Equal(t, quest.End, run.Scene("").Kind)
	assert.False(t, run.Visit("camp"))
}

// step does something that a player might, and lets the world change between visits.
func step(t *testing.T, run *quest.Run, world *quest.Sandbox, random *rand.Rand) {
	scene := run.Scene("")
	if !run.Talking() {
		world.Items, world.Distance = map[string]int{"wood": random.IntN(2) * random.IntN(40)}, world.Distance+random.Float64()*30
		run.Visit([]string{"camp", "pond"}[random.IntN(2)])
	} else if option := random.IntN(max(1, len(scene.Options))); len(scene.Options) == 0 || !scene.Options[option].Disabled {
		require.NoError(t, run.Choose(option))
	}
	require.GreaterOrEqual(t, world.Count("wood"), 0)
}

func reachesAnEnd(t *testing.T, run *quest.Run, world *quest.Sandbox, random *rand.Rand) bool {
	for range 20_000 {
		if scene := run.Scene(""); scene.Kind == quest.End || scene.Stuck {
			return !scene.Stuck
		}
		step(t, run, world, random)
	}
	return false
}

func TestAQuestThatTheCheckerPassesAlwaysEndsInRandomPlay(t *testing.T) {
	passed, caught := 0, 0
	for seed := range sweep.Seeds(1000) {
		q, random := parse(t, questtest.Random(seed)), rand.New(rand.NewPCG(seed, 1))
		play := func() bool {
			world := &quest.Sandbox{}
			return reachesAnEnd(t, q.Begin(world, quest.Cast{}, seed), world, random)
		}
		if q.Check(quest.Stage{}).Err() == nil {
			passed++
			for random.IntN(10) > 0 {
				require.True(t, play(), "seed %d:\n%s", seed, questtest.Random(seed))
			}
		} else if seed < 60 && !play() {
			caught++
		}
	}
	assert.Greater(t, passed, int(sweep.Seeds(1000)/10))
	assert.Positive(t, caught, "random play must be able to find a dead end")
}

func TestResumingChangesNothingAndSurvivesAnyEdit(t *testing.T) {
	var last quest.State
	for seed := range sweep.Seeds(1000) / 3 {
		q, random, world := parse(t, questtest.Random(seed)), rand.New(rand.NewPCG(seed, 2)), &quest.Sandbox{}
		if q.Check(quest.Stage{}).Err() != nil {
			continue
		}
		other := q.Resume(world, quest.Cast{}, last) // a save of quite another graph with the same ids
		for range 20 {
			step(t, other, world, random)
		}
		run := q.Begin(world, quest.Cast{}, seed)
		for range random.IntN(12) {
			step(t, run, world, random)
			again := q.Resume(world, quest.Cast{}, saved(t, run))
			require.Equal(t, run.Scene(""), again.Scene(""), seed)
			require.Equal(t, saved(t, run), saved(t, again), seed)
		}
		last = saved(t, run)
	}
}

func TestAnEmbeddedTestFailsForEachThingThatItExpects(t *testing.T) {
	file := from("a: {kind: choice, answers: [{id: l1, text: Hi, next: z}]}")
	for test, want := range map[string]string{
		"choose: 1, expect: {at: a}":                "expected to stop at a, but stopped at z",
		"choose: 1, expect: {outcome: Won}":         `expected the outcome "Won", but got "Done"`,
		"expect: {outcome: Done}":                   "play stopped at the choice node a",
		"choose: l1, expect: {has: {key: 1}}":       "expected 1 of key, but the player has 0",
		"choose: 1, expect: {flags: met}":           "expected the flag met",
		"choose: 2, expect: {at: z}":                `node a does not offer "2"`,
		"choose: [1, 1], expect: {at: z}":           "with 1 still to choose",
		"give: {kee: 1}, expect: {at: a}":           `did you mean "key"?`,
		"from: nowhere, flags: [], expect: {at: a}": `no flow node "nowhere"`,
	} {
		assert.Contains(t, parse(t, slices.Concat(file, []byte("tests: [{"+test+"}]"))).Test()[0].Fault, want)
	}
}
