package brain_test

import (
	"encoding/json"
	"fmt"
	"testing"
	"time"

	"github.com/gatherer/gatherer/ai"
	"github.com/gatherer/gatherer/brain"
	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
)

type Height struct {
	Of ai.Value `yaml:"of" choices:"point,unit" required:"false"`
}

func (h Height) Measure(*robot, *ai.Context) float64 { return ai.As[ai.Point](h.Of).Y }

type Spots struct {
	Count uint8 `yaml:"count"`
}

func (s Spots) Find(_ *robot, _ *ai.Context, found []ai.Point) []ai.Point {
	for i := range s.Count {
		found = append(found, ai.Point{Y: float64(i + 1)})
	}
	return found
}

func TestCheckNamesTheLineAndTheCureForScores(t *testing.T) {
	const pick = "blackboard: {at: [0, 0], n: 1}\ntree:\n  pick: Spots\n"
	for text, want := range map[string]string{
		"tree:\n  best:\n    - {do: Patrol, score: 1}\n    - do: Patrol":                                                       "main.yaml:5: this child of best has no score; add one",
		"tree:\n  best:\n    - do: Patrol\n      score: {of: Height, curve: [[2, 0], [2, 1]]}":                                 "main.yaml:5: the curve's x must rise, and 2 comes after 2; put its points",
		"tree:\n  best:\n    - {do: Patrol, score: [1, 0]}\n    - {do: Patrol, score: {of: Height, curve: [[0, 0], [1, -1]]}}": "main.yaml:3: warning: no child of this best can score above 0, so it always fails; raise",
		"tree: {best: [{do: Patrol, score: Height}]}":                                                                          "write a number, a $entry, or {of: Height}",
		"tree: {best: [{do: Patrol, score: {of: Near}}]}":                                                                      "Near is a condition, not a measure; write if: Near",
		"tree: {best: [{do: Patrol, score: {of: Heighty}}]}":                                                                   `unknown measure "Heighty"; did you mean`,
		"tree: {sequence: [{do: Patrol, score: 1}]}":                                                                           "warning: nothing reads this score",
		"tree: {do: Patrol, into: x}":                                                                                          "do takes no into; put it on a pick",
		"tree: {do: ResetCooldown, with: {named: Nap}}":                                                                        `warning: no cooldown is named "Nap"`,
		"tree: {if: Compare, with: {value: 1}}":                                                                                `needs its parameter "entry", or else "of"`,
		pick:                                                                                                                   "main.yaml:4: this pick has nowhere to put its choice; add into:",
		pick + "  into: n":                                                                                                     "main.yaml:5: Spots finds points, and n is a number; declare it as {type: point}",
		pick + "  into: at\n  among: 0":                                                                                        "main.yaml:6: among cannot be",
		pick + "  into: at\n  score: {of: Height, with: {of: $n}}":                                                             "main.yaml:6: of needs a point or unit, and $n is a number",
		"shared: {alarm: false}\ntree: {use: other}":                                                                           "other.yaml:2: the shared entry alarm is a number that starts at 0 here, and a bool that starts at false in main.yaml:2; declare it alike",
		"shared: {a: 1}\nblackboard: {a: 1}\ntree: {do: Patrol}":                                                               "main.yaml:2: a is both shared and on the blackboard",
	} {
		problems := files{"main.yaml": "version: 1\n" + text, "other.yaml": "version: 1\nshared: {alarm: 0}\ntree: {do: Patrol}"}.open().Check()
		require.Len(t, problems, 1, text)
		assert.Contains(t, problems[0].String(), want)
	}
}

func compiled(t testing.TB, text string) *ai.Brain[*robot] {
	b, err := files{"main.yaml": "version: 1\n" + text, "count.yaml": "version: 1\nshared: {n: 0}\ntree: {do: Add, with: {entry: n, amount: 10}}"}.open().Brain()
	require.NoError(t, err)
	return b
}

func valueOf(m *ai.Mind[*robot], name string) string {
	entry, _ := m.Brain().Entry(name)
	return entry.Get(m.Context()).String()
}

const picking = `
blackboard: {at: [0, 0]}
tree:
  pick: Spots
  into: at
  score: {of: Height, with: {of: $at}}
`

func TestAPickLeavesTheHighestInItsEntry(t *testing.T) {
	var trace ai.Trace
	for more, want := range map[string]string{
		"": "(0, 3) success: chose (0.0, 3.0), which scores 3.00, of 3",
		"  where: [{if: Compare, with: {of: {of: Height, with: {of: $at}}, is: <, value: 3}}]": "(0, 2) success: chose (0.0, 2.0), which scores 2.00, of 3",
		"  where: [Near]":    "(0, 0) failure: found 3, Near ruled out 3",
		"  with: {count: 0}": "(0, 0) failure: found 0",
	} {
		m := compiled(t, picking+more).NewMind(1)
		m.SetObserver(&trace)
		status := m.Tick(&robot{}, 1)
		assert.Equal(t, want, fmt.Sprint(valueOf(m, "at"), " ", status, ": ", trace.Node(1).Reason))
	}
}

func TestAmongDrawsFromTheBestFew(t *testing.T) {
	m, drawn := compiled(t, picking+"  among: 2\n  with: {count: 9}").NewMind(1), map[string]int{}
	for range 200 {
		m.Tick(nil, 1)
		drawn[valueOf(m, "at")]++
	}
	assert.Len(t, drawn, 2)
	assert.InDelta(t, drawn["(0, 9)"], drawn["(0, 8)"], 50)
}

func TestMatesShareEntriesAndKeepOffClaims(t *testing.T) {
	var board ai.Board
	counter, claimer := compiled(t, "shared: {n: 0}\ntree: {sequence: [{do: Add, with: {entry: n}}, {use: count}]}"), compiled(t, picking+"  claim: true")
	minds := []*ai.Mind[*robot]{counter.NewMind(1), counter.NewMind(2), claimer.NewMind(3), claimer.NewMind(4)}
	for range 2 {
		for _, m := range minds {
			m.Share(&board)
			m.Tick(nil, 1)
		}
	}
	assert.Equal(t, []string{"44", "44", "(0, 3)", "(0, 2)"}, []string{valueOf(minds[0], "n"), valueOf(minds[1], "n"), valueOf(minds[2], "at"), valueOf(minds[3], "at")})
	minds[2].Share(nil)
	minds[3].Tick(nil, 1)
	assert.Equal(t, "(0, 3)", valueOf(minds[3], "at"))

	const version1 = `{"version":1,"values":{"number":{"n":"number 44"}}}`
	saved, err := json.Marshal(board)
	require.NoError(t, err)
	var loaded ai.Board
	require.NoError(t, json.Unmarshal([]byte(version1), &loaded))
	again, err := loaded.MarshalBinary()
	require.NoError(t, err)
	assert.Equal(t, string(saved), string(again))
	late := counter.NewMind(5)
	late.Share(&loaded)
	assert.Equal(t, "44", valueOf(late, "n"))
}

func TestAMindAwaitsItsTurnOnceAndOnlyBeforeItTouchesTheBoard(t *testing.T) {
	for text, want := range map[string]int{
		"shared: {n: 0}\ntree: {sequence: [{do: Add, with: {entry: n}}, {do: Add, with: {entry: n}}]}": 1,
		"shared: {n: 0}\nblackboard: {own: 0}\ntree: {do: Add, with: {entry: own}}":                    0,
		picking + "  claim: true": 1,
		picking:                   0,
	} {
		var board ai.Board
		mind, waits := compiled(t, text).NewMind(1), 0
		mind.Share(&board)
		untouched := fmt.Sprint(board)
		mind.TickInTurn(nil, 1, func() {
			waits++
			assert.Equal(t, untouched, fmt.Sprint(board), text)
		})
		mind.Tick(nil, 1)
		assert.Equal(t, want, waits, text)
	}
}

func FuzzBoard(f *testing.F) {
	f.Add(`{"version":1,"values":{"number":{"n":"number 44"},"text":{"a":"text \"b\""},"point":{"p":"point 1 NaN"}}}`)
	f.Fuzz(func(t *testing.T, text string) {
		var board, again ai.Board
		if board.UnmarshalJSON([]byte(text)) == nil {
			saved, err := board.MarshalJSON()
			require.NoError(t, err)
			require.NoError(t, again.UnmarshalJSON(saved))
		}
	})
}

func TestAFinderAndItsCandidatesCanBeScripted(t *testing.T) {
	results, err := files{"main.yaml": `
version: 1
blackboard: {foe: {type: unit}}
tree:
  sequence:
    - {pick: Foes, into: foe, where: Seen, score: {of: Threat}}
    - {unless: Compare, with: {entry: foe, value: 7}}
tests:
  - script: {Foes: [[5, 6, 7], [5, 6, 7], []], Seen: [success, [true, true, false]], Threat: [[1, 2, 3]]}
    expect:
      - Foes success, Compare success, finish failure
      - Foes success, Compare failure, finish success
      - Foes failure, finish failure
`}.open().Test()
	require.NoError(t, err)
	assert.True(t, results[0].Passed(), "%+v", results[0])
}

func TestWhatIsNotANumberScoresNothingAndEndsTheAsking(t *testing.T) {
	results, err := files{"main.yaml": `
version: 1
tree:
  best:
    - {do: Patrol, score: 0.1}
    - {do: Say, score: [{of: Height, curve: [[0, 1], [1, 2]]}, {of: Unscripted}]}
tests:
  - {script: {Height: [.nan], Patrol: [running], Say: [running]}, expect: ["enter Patrol, Patrol running"]}
  - {script: {Height: [-.inf], Unscripted: [.inf], Say: [running]}, expect: ["enter Say, Say running"]}
`}.open().Test()
	require.NoError(t, err)
	assert.True(t, results[0].Passed() && results[1].Passed(), "%+v", results)
}

func TestACooldownCanBeReset(t *testing.T) {
	m := compiled(t, `
blackboard: {n: 0}
tree:
  sequence:
    - succeed: {sequence: [{if: Event, with: {name: rested}}, {do: ResetCooldown, with: {named: Nap}}]}
    - {name: Nap, with: {seconds: 99}, cooldown: {do: Add, with: {entry: n}}}
`).NewMind(1)
	for tick := range 6 {
		if tick == 3 {
			m.Raise("rested")
		}
		m.Tick(nil, 1)
	}
	assert.Equal(t, "2", valueOf(m, "n"))
}

// Juggle has the less common types of parameter.
type Juggle struct {
	Balls  []string      `yaml:"balls"`
	Spots  []ai.Point    `yaml:"spots"`
	Height float32       `yaml:"height"`
	Throws uint8         `yaml:"throws"`
	Seed   int64         `yaml:"seed"`
	For    time.Duration `yaml:"for"`
}

func (j Juggle) Tick(r *robot, _ *ai.Context) ai.Status {
	r.said = append(r.said, fmt.Sprint(j))
	return ai.Success
}

func TestParametersMayBeListsDurationsAndAnyNumber(t *testing.T) {
	c := catalogue()
	brain.AddAction(c, Juggle{Balls: []string{"red"}, Height: 0.1, For: time.Minute}, "")
	described, err := brain.ParseCatalogue("c.json", c.Describe())
	require.NoError(t, err)
	for with, want := range map[string]string{
		"": "{[red] [] 0.1 0 0 1m0s}",
		"balls: [a, b], spots: [[1, 2]], height: 2.5, throws: 255, seed: -5000000000, for: 1.5": "{[a b] [{1 2}] 2.5 255 -5000000000 1.5s}",
		"balls: a, throws: $big, for: 1m30s":                                                    "{[a] [] 0.1 255 0 1m30s}",
		"throws: 256":                                                                           "make it a whole number from 0 to 255",
		"balls: [$word]":                                                                        "cannot read the blackboard",
		"for: soon":                                                                             "is not a number",
	} {
		text := []byte("blackboard: {big: 1000, word: x}\ntree: {do: Juggle, with: {" + with + "}}")
		b, err := c.Parse("j.yaml", text)
		_, describedErr := described.Parse("j.yaml", text)
		assert.Equal(t, err, describedErr)
		r := &robot{}
		if err == nil {
			b.NewMind(1).Tick(r, 1)
		}
		assert.Contains(t, fmt.Sprint(r.said, err), want)
	}
}
