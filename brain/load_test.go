package brain_test

import (
	"fmt"
	"io/fs"
	"os"
	"path/filepath"
	"strings"
	"testing"
	"testing/fstest"

	"github.com/gatherer/gatherer/ai"
	"github.com/gatherer/gatherer/brain"
	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
)

type robot struct{ said []string }

// Say has a parameter of every plain type.
type Say struct {
	Word  string   `yaml:"word" help:"What to say." choices:"hi, bye"`
	Times int      `yaml:"times" help:"How often." min:"1" max:"3"`
	Loud  bool     `yaml:"loud"`
	At    ai.Point `yaml:"at"`
	To    ai.Unit  `yaml:"to"`
}

func (s Say) Enter(r *robot, _ *ai.Context) { r.said = append(r.said, "ahem "+s.Word) }

func (s Say) Tick(r *robot, _ *ai.Context) ai.Status {
	r.said = append(r.said, fmt.Sprint(s))
	return ai.Success
}

type Patrol struct{}

func (Patrol) Tick(*robot, *ai.Context) ai.Status { return ai.Running }

type Near struct {
	Within float64 `yaml:"within" min:"0"`
}

func (n Near) Holds(*robot, *ai.Context) bool { return n.Within > 5 }

func catalogue() *brain.Catalogue[*robot] {
	c := brain.NewCatalogue[*robot]()
	brain.AddAction(c, Say{Word: "hi", Times: 1}, "Says a word.")
	brain.AddAction(c, Patrol{}, "Walks about.")
	brain.AddCondition(c, Near{Within: 1}, "Someone is near.")
	brain.AddMeasure(c, Height{}, "How far up a point is.")
	brain.AddFinder(c, Spots{Count: 3}, "Points above one another.")
	return c
}

type files map[string]string

func (f files) open() *brain.File[*robot] {
	return catalogue().Open("main.yaml", func(path string) ([]byte, error) {
		if text, ok := f[filepath.ToSlash(path)]; ok {
			return []byte(text), nil
		}
		return nil, fs.ErrNotExist
	})
}

func file(text string) *brain.File[*robot] { return files{"main.yaml": "version: 1\n" + text}.open() }

func said(t *testing.T, f *brain.File[*robot]) []string {
	t.Helper()
	compiled, err := f.Brain()
	require.NoError(t, err)
	r := &robot{}
	compiled.NewMind(1).Tick(r, 1)
	return r.said
}

func TestAnyParameterMayComeFromTheBlackboard(t *testing.T) {
	assert.Equal(t, []string{"ahem hi", "{hi 2 true {1 2} 7}", "ahem bye", "{bye 3 true {3 4} 5}"}, said(t, file(`
blackboard: {word: bye, times: 2.0, loud: true, home: [3, 4], friend: {type: unit, default: 5}}
tree:
  sequence:
    - {do: Say, with: {times: 2, loud: yes, at: {x: 1, y: 2}, to: 7}}
    - {do: Set, with: {entry: $times, to: 99}}
    - {if: Compare, with: {entry: times, is: ">", value: 98}}
    - {if: Near, with: {within: $times}}
    - {do: Say, with: {word: $word, times: $times, loud: $loud, at: $home, to: $friend}}
`)), "a number from the blackboard is held to the parameter's range")
}

func TestReadingTheBlackboardInATickAllocatesNothing(t *testing.T) {
	if testing.Short() {
		t.Skip("the race detector makes pools forget")
	}
	compiled, err := file(`
blackboard: {far: 9, name: x}
tree: {abort: self, sequence: [{if: Near, with: {within: $far}}, {do: Set, with: {entry: name, to: $name}}, {do: Wait, with: {seconds: $far}}]}`).Brain()
	require.NoError(t, err)
	mind := compiled.NewMind(1)
	assert.Zero(t, testing.AllocsPerRun(200, func() { mind.Tick(nil, 5) }))
}

func TestEachUseHasItsOwnBlackboardWhichWithSetsOrBinds(t *testing.T) {
	f := files{
		"main.yaml": `{version: 1, blackboard: {mine: hi}, tree: {sequence: [
			{use: parts/greet.yaml}, {use: parts/greet, with: {times: 2}}, {use: parts/greet, with: {word: $mine}}, {do: Say, with: {word: $mine}}]}}`,
		"parts/greet.yaml": `{version: 1, blackboard: {word: hi, times: 1}, tree: {sequence: [
			{do: Say, with: {word: $word, times: $times}}, {do: Set, with: {entry: word, to: bye}}]}}`,
	}.open()
	lines := strings.Join(said(t, f), "")
	assert.Equal(t, "ahem hi{hi 1 false {0 0} 0}ahem hi{hi 2 false {0 0} 0}ahem hi{hi 1 false {0 0} 0}ahem bye{bye 1 false {0 0} 0}", lines)
}

func TestEveryKindOfNodeRunsFromAFile(t *testing.T) {
	results, err := catalogue().Open("testdata/version-1.yaml", nil).Test()
	require.NoError(t, err)
	require.NotEmpty(t, results)
	for _, result := range results {
		assert.True(t, result.Passed(), "%+v", result)
	}
}

func TestLoadReadsFromDiskAndParseFromNowhereElse(t *testing.T) {
	t.Chdir(t.TempDir())
	const main = "tree: {use: 'parts\\greet'}"
	require.NoError(t, os.CopyFS(".", fstest.MapFS{"main.yaml": {Data: []byte(main)}, "parts/greet.yaml": {Data: []byte("tree: {do: Say}")}}))
	compiled, err := catalogue().Load("main.yaml")
	require.NoError(t, err)
	assert.Equal(t, ai.Success, compiled.NewMind(1).Tick(&robot{}, 1))
	_, err = catalogue().Load("other.yaml")
	assert.ErrorIs(t, err, fs.ErrNotExist)
	_, err = catalogue().Parse("main.yaml", []byte(main))
	assert.ErrorContains(t, err, "there is no file parts/greet.yaml")
}

func TestAFileAsWindowsSavesItOrWithStraySpacesIsTheSameBrain(t *testing.T) {
	const clean = "version: 1\ntree:\n  sequence:\n    - {do: Say, with: {times: 2}}\n"
	for _, text := range []string{"\ufeff" + strings.ReplaceAll(clean, "\n", "\r\n"), strings.NewReplacer("\n", "  \n \n", ": ", " :   ", "Say", `" Say "`).Replace(clean)} {
		assert.Equal(t, said(t, files{"main.yaml": clean}.open()), said(t, files{"main.yaml": text}.open()))
	}
}

func TestAFaultyFileNamesTheLineAndTheCure(t *testing.T) {
	for text, want := range map[string]string{
		"tree:\n  do: Patroll":                         `main.yaml:3: unknown action "Patroll"; did you mean "Patrol"?`,
		"tree: {if: Patrol}":                           "main.yaml:2: Patrol is an action, not a condition; write do: Patrol",
		"tree: {sequense: []}":                         `unknown key "sequense" in a node; did you mean "sequence"?`,
		"tree: {do: Patrol, if: Near}":                 "this node is both do and if",
		"tree: {sequence: [Patrol]}":                   "write do: Patrol for an action",
		"tree: {do: Say, with: {wrod: hi}}":            `Say has no parameter "wrod"; did you mean "word"?`,
		"tree: {do: Say, with: {times: 4}}":            "times cannot be 4; make it a whole number from 1 to 3",
		"tree: {do: Say, with: {times: '1,5'}}":        `"1,5" is not a number; write a number such as 2.5`,
		"tree: {do: Say, with: {word: ho}}":            `word cannot be "ho"; did you mean "hi"?`,
		"tree: {do: Say, with: {times: $n}}":           "$n is not on the blackboard; add it",
		"tree: {timeout: {do: Patrol}}":                `timeout needs its parameter "seconds"`,
		"tree: {parallel: [], abort: self}":            "parallel takes no abort",
		"tree: {sequence: [], abort: lower}":           `unknown abort "lower"`,
		"tree: {all: [{do: Patrol}]}":                  "only conditions fit here",
		"tree: {invert: [{if: Near}, {if: Near}]}":     "invert takes exactly one child",
		"tree: {use: nowhere}":                         "there is no file nowhere.yaml",
		"tree: {use: main.yaml}":                       "cycle: main.yaml uses main.yaml",
		"tree: {do: Patrol}\nbudget: 0":                "main.yaml:3: budget cannot be",
		"machine: {start: B, states: {A: }}":           `unknown state "B"`,
		"machine: {states: {A: {next: [{if: Near}]}}}": "this transition leads nowhere",
		"machine: {states: {A: }}\nbudget: 2":          "budget belongs to a tree",
		"tree:\n  selector:":                           "main.yaml:3: this selector is empty; give it children",
		"tree: {any: []}":                              "this any is empty",
		"about: nothing":                               "the file has no brain in it",

		"blackboard: {n: text}\ntree: {do: Say, with: {times: $n}}":                  "times needs a number, and $n is a text",
		"blackboard: {n: 1}\ntree: {do: Set, with: {entry: n, to: many}}":            `"many" is not a number`,
		"blackboard: {n: a}\ntree: {if: Compare, with: {entry: n, is: <, value: b}}": "only numbers have an order",
		"tree: {random: [{do: Patrol}], with: {weights: [1, 2]}}":                    "2 weights for 1 children",
	} {
		_, err := file(text).Brain()
		assert.ErrorContains(t, err, want)
	}
	_, err := files{"main.yaml": "version: 2\nnovelty: 1"}.open().Brain()
	assert.EqualError(t, err, "main.yaml:1: the file has version 2, and this program reads version 1; get a newer one")
}

func TestABrainPastALimitIsRefused(t *testing.T) {
	doubling := files{"main.yaml": "{version: 1, tree: {use: f0}}", "f40.yaml": "{version: 1, tree: {do: Patrol}}"}
	for i := range 40 {
		doubling[fmt.Sprintf("f%d.yaml", i)] = fmt.Sprintf("{version: 1, tree: {sequence: [{use: f%d}, {use: f%[1]d}]}}", i+1)
	}
	_, err := doubling.open().Brain()
	assert.ErrorContains(t, err, "limit of 20000 nodes")

	nested := func(levels int) *brain.File[*robot] {
		return file("tree: " + strings.Repeat("{invert: ", levels-1) + "{do: Patrol}" + strings.Repeat("}", levels-1))
	}
	assert.Empty(t, nested(200).Check())
	assert.ErrorContains(t, nested(201).Check().Err(), "limit of 200 levels")
}

func TestCheckWarnsOfWhatCannotBeMeant(t *testing.T) {
	for text, want := range map[string]string{
		"tree: {abort: self, sequence: [{do: Say}, {do: Patrol}]}":            "abort: self has no condition to watch",
		"tree: {abort: lower-priority, sequence: [{if: Near}, {do: Patrol}]}": "a branch to the right",
		"tree: {do: Patrol}\non-interrupt: [{of: Patrl, run: {do: Say}}]":     `no node has that name; did you mean "Patrol"?`,
		"tree: {do: Patrol}\nblackboard:\n  berth: number #4":                 `the # begins a comment, so the text is only "number"`,
		"tree: {do: Patrol}\nblackboard: {$far: 1}":                           `no parameter can refer to an entry named "$far"`,
		"machine: {states: {A: , B: }}":                                       "the state B can never be reached",
		"machine: {states: {A: {next: [{to: A}, {to: A, if: Near}]}}}":        "never asked",
		"tree: {do: Fly}\ntests: [{script: {Fly: [running]}, expect: [x]}]":   "exists only in the tests' scripts",
	} {
		problems := file(text).Check()
		require.Len(t, problems, 1, text)
		assert.True(t, problems[0].Warning)
		assert.Contains(t, problems[0].Message, want)
	}
}

func TestAFailingTestShowsTheFirstTickThatDiffers(t *testing.T) {
	results, err := file(`tree: {sequence: [{if: Near}, {do: Patrol}]}
tests:
  - name: wrong
    script: {Near: [failure, success], Patrol: running}
    expect:
      - Near  failure,finish failure
      - Near success
  - {script: {Near: success}, expect: [""]}
`).Test()
	require.NoError(t, err)
	assert.Equal(t, brain.TestResult{Name: "wrong", Line: 8, Tick: 2, Expected: "Near success", Actual: "Near success, enter Patrol, Patrol running"}, results[0])
	assert.Equal(t, "Patrol runs in this test but has no results; add it under script:", results[1].Fault)
}

func TestEachTestScriptsItsOwnLeavesAndTheOtherStockOnesReallyRun(t *testing.T) {
	results, err := file(`tree: {sequence: [{if: Chance, with: {probability: 1}, name: Lucky}, {do: Wait}, {do: Patrol, name: Walk}]}
tests:
  - {script: {Lucky: failure}, expect: ["Lucky failure, finish failure"]}
  - {expect: ["Chance success, enter Wait, Wait running"]}
  - {script: {Wait: success, Walk: running}, expect: ["Chance success, enter Wait, Wait success, exit Wait, enter Walk, Walk running"]}
  - {script: {Wait: success, Patrol: running}, expect: ["Chance success, enter Wait, Wait success, exit Wait, enter Patrol, Patrol running"]}
`).Test()
	require.NoError(t, err)
	require.Len(t, results, 4)
	for _, result := range results {
		assert.True(t, result.Passed(), "%+v", result)
	}
}

func TestManyTestsCostLittleMoreThanOneHoweverLargeTheBrain(t *testing.T) {
	allocations := func(tests int) float64 {
		var text strings.Builder
		text.WriteString("tree:\n  selector:\n")
		for i := range 2000 {
			fmt.Fprintf(&text, "    - {do: Wait, name: w%d}\n", i)
		}
		text.WriteString("tests:\n")
		for i := range tests {
			fmt.Fprintf(&text, "  - {script: {w%d: running}, expect: ['enter Wait, Wait running']}\n", i+1)
		}
		f := file(text.String())
		return testing.AllocsPerRun(1, func() {
			results, err := f.Test()
			require.NoError(t, err)
			require.True(t, results[tests-1].Passed())
		})
	}
	assert.Less(t, allocations(200), 2*allocations(1))
}

type Stumble struct{ Patrol }

func (Stumble) Exit(*robot) {}

func TestAnActionThatCouldNotRunIsRefusedWhenItIsAdded(t *testing.T) {
	assert.PanicsWithValue(t, "brain: Stumble has an Exit method that would never be called; give it the receiver of Tick, the arguments (agent, *ai.Context) and no result",
		func() { brain.AddAction(catalogue(), Stumble{}, "") })
}

type Whisper struct {
	Say
	Twice bool `yaml:"twice" required:"false"`
}

type Shout struct{ *Say }

type Mumble struct {
	Patrol
	Word string `help:"What to say."`
}

func TestNoTaggedFieldIsPassedOverInSilence(t *testing.T) {
	c := catalogue()
	brain.AddAction(c, Whisper{}, "")
	compiled, err := c.Parse("w.yaml", []byte("blackboard: {n: 2}\ntree: {do: Whisper, with: {word: bye, times: $n}}"))
	require.NoError(t, err)
	r := &robot{}
	compiled.NewMind(1).Tick(r, 1)
	assert.Equal(t, []string{"ahem bye", "{bye 2 false {0 0} 0}"}, r.said)
	assert.PanicsWithValue(t, "brain: brain_test.Mumble.Word has help and no name; add a yaml tag", func() { brain.AddAction(c, Mumble{}, "") })
	assert.Panics(t, func() { brain.AddAction(c, Shout{&Say{}}, "") })
}

func FuzzFile(f *testing.F) {
	f.Add("blackboard: {n: 1}\ntree: {select: [{do: Say, with: {times: $n}}, {use: main}], with: {index: $n}}")
	f.Add("machine: {any: [{to: A, unless: [Near]}], states: {A: {tree: {retry: {if: Chance}}, end: success}}}\ntests: [{script: {Near: [true]}, expect: [a]}]")
	f.Add("shared: {p: [0, 0]}\ntree: {best: [{sequence: [{pick: Spots, into: p, among: 2, claim: true, where: Near}], score: [2, {of: Height, with: {of: $p}, curve: [[0, 1]]}]}]}\ntests: [{script: {Spots: [[[1, 2]]], Height: [1]}, expect: [a]}]")
	f.Fuzz(func(t *testing.T, text string) {
		f := file(text)
		problems := f.Check()
		_, _ = f.Test()
		if compiled, err := f.Brain(); err == nil {
			mind := compiled.NewMind(1)
			for range 3 {
				mind.Tick(&robot{}, 1)
			}
		} else {
			require.NotEmpty(t, problems)
		}
	})
}
