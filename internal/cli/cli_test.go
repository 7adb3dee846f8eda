package cli_test

import (
	"encoding/json"
	"errors"
	"fmt"
	"maps"
	"os"
	"path/filepath"
	"runtime"
	"slices"
	"strings"
	"testing"

	"github.com/gatherer/gatherer/internal/cli"
	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
)

// gatherer runs a command line.
func gatherer(line string) (code int, out, complaint string) { return answering("", line) }

// answering runs a command line with some standard input.
func answering(input, line string) (code int, out, complaint string) {
	var stdout, stderr strings.Builder
	code = cli.Run(strings.Fields(line), cli.Streams{In: strings.NewReader(input), Out: &stdout, Err: &stderr})
	return code, stdout.String(), stderr.String()
}

func output(t *testing.T, line string) string {
	t.Helper()
	code, out, complaint := gatherer(line)
	require.Zero(t, code, "%s: %s%s", line, out, complaint)
	return out
}

// among moves the test to a new folder that holds some files.
func among(t *testing.T, files map[string]string) {
	t.Chdir(t.TempDir())
	for name, text := range files {
		require.NoError(t, os.MkdirAll(filepath.Dir(name), 0o755))
		require.NoError(t, os.WriteFile(name, []byte(text), 0o644))
	}
}

func fieldsOf(t *testing.T, text string) map[string]json.RawMessage {
	var fields map[string]json.RawMessage
	require.NoError(t, json.Unmarshal([]byte(text), &fields))
	return fields
}

func keysOf(t *testing.T, text string) []string { return slices.Collect(maps.Keys(fieldsOf(t, text))) }

func TestSimReportsThePromisedKeysAndTheSameHashTwice(t *testing.T) {
	out := output(t, "sim --ticks 600 --json")
	report := fieldsOf(t, out)
	assert.ElementsMatch(t, strings.Fields("seed ticks footmen wood flees longest_stall_s hash tick_ms allocs_per_tick"), keysOf(t, out))
	assert.ElementsMatch(t, strings.Fields("start grown standing carried dropped stockpiled spent"), keysOf(t, string(report["wood"])))
	assert.ElementsMatch(t, strings.Fields("mean p99"), keysOf(t, string(report["tick_ms"])))
	assert.Equal(t, "1 600 8", string(report["seed"])+" "+string(report["ticks"])+" "+string(report["footmen"]))
	assert.Regexp(t, `^"[0-9a-f]{16}"$`, string(report["hash"]))
	assert.Equal(t, report["hash"], fieldsOf(t, output(t, "sim --ticks 600 --json --seed 1"))["hash"])
	assert.NotEqual(t, report["hash"], fieldsOf(t, output(t, "sim --ticks 600 --json --seed 2"))["hash"])
}

func TestTrackHasALineATickWithTheUnitsThatAreOn(t *testing.T) {
	among(t, nil)
	output(t, "sim --ticks 5 --footmen 2 --brain gatherer-tree --track track.jsonl")
	data, err := os.ReadFile("track.jsonl")
	require.NoError(t, err)
	lines := strings.Split(strings.TrimSpace(string(data)), "\n")
	require.Len(t, lines, 5)
	assert.Regexp(t, `^\{"tick":5,"units":\[\{"id":1,"kind":"footman","x":[\d.]+,"y":[\d.]+,"doing":"MoveToSelectedResource","animation":"walk","carried":0.*"id":2,.*"id":9,"kind":"beast"`, lines[4])
	assert.Equal(t, 3, strings.Count(lines[4], `"id"`))
}

func TestAReplayReportsAsItsSimDid(t *testing.T) {
	among(t, nil)
	sim := fieldsOf(t, output(t, "sim --map guard-post --seed 5 --ticks 700 --json --record game.rec"))
	replay := fieldsOf(t, output(t, "replay game.rec --json"))
	for _, key := range strings.Fields("seed ticks footmen wood flees hash") {
		assert.Equal(t, sim[key], replay[key], key)
	}
}

func TestWhyTellsAUnitsStory(t *testing.T) {
	assert.Regexp(t, `(?m)^\d+\.\d s: left HarvestResource, because Full became true \(20 of 20 logs\)$`, output(t, "sim --ticks 900 --why 3"))
	assert.Contains(t, keysOf(t, output(t, "sim --ticks 9 --why 9 --json")), "why")
}

func TestGraphKeepsADesignersTextAsText(t *testing.T) {
	among(t, map[string]string{"odd.yaml": `{version: 1, machine: {any: [{to: 'a"]<b>\', unless: Full}], states: {'a"]<b>\': {tree: {do: Idle}}}}}`})
	assert.Equal(t, `flowchart TD
  n0(("start"))
  n1(("any state"))
  n2("a#quot;]#lt;b#gt;#92;")
  n3["Idle"]
  n2 -.->|"runs"| n3
  n0 --> n2
  n1 -->|"not Full"| n2
`, output(t, "graph odd.yaml"))
	assert.Contains(t, output(t, "graph odd.yaml --format dot"), `n2 [label="a\"]<b>\\", shape=box, style=rounded];`)
}

func TestAMapFindsItsBrainsBesideIt(t *testing.T) {
	among(t, map[string]string{
		"maps/yard.tmx": `<map width="9" height="9" tilewidth="1" tileheight="1"><objectgroup><object type="stockpile" x="2" y="2"/><object id="4" type="tre"/>
			<object type="beast" x="7" y="7"><properties><property name="brain" value="lazy.yaml"/></properties></object></objectgroup></map>`,
		"maps/lazy.yaml": "version: 1\ntree: {do: Idle}",
	})
	code, out, complaint := gatherer("check maps/*")
	assert.Zero(t, code)
	assert.Equal(t, 2, strings.Count(out, ": ok\n"))
	assert.Contains(t, complaint, `did you mean "tree"?`)
}

func TestAFailingEmbeddedTestShowsExpectedBesideActual(t *testing.T) {
	among(t, map[string]string{"b.yaml": "version: 1\ntree: {do: Go}\ntests:\n- {name: goes, script: {Go: running}, expect: [Go running]}"})
	code, out, _ := gatherer("test b.yaml")
	assert.Equal(t, 1, code)
	assert.Equal(t, "FAIL b.yaml:4: goes: at tick 1\n       expected: Go running\n       actual:   enter Go, Go running\n0 passed, 1 failed\n", out)
}

func TestAMistakeGetsOneLineAndItsExitCode(t *testing.T) {
	among(t, map[string]string{"empty.tmx": "", "cut.tmx": "<map><objectgr", "bad.yaml": "version: 1\ntree: {do: Fleee}", "huge.tmx": "", "odd.rec": "\x1f\x8b"})
	require.NoError(t, os.Truncate("huge.tmx", 65<<20))
	t.Setenv("DISPLAY", "")
	type mistake struct {
		code int
		want string
	}
	mistakes := map[string]mistake{
		"sim --map empty.tmx":        {1, "empty.tmx:1: the file is empty"},
		"sim --map cut.tmx":          {1, "cut.tmx:1: broken XML"},
		"sim --map huge.tmx":         {1, "limit of 64 MiB"},
		"sim --footmen 100000":       {1, "use the map crowd"},
		"sim --map cmap":             {1, `did you mean "camp"?`},
		"sim --brain bad.yaml":       {1, `bad.yaml:2: unknown action "Fleee"; did you mean "Flee"?`},
		"sim --brain gard":           {1, `did you mean "guard"?`},
		"sim --track no/such/t":      {1, "cannot write no/such/t"},
		"check gone.tmj":             {1, "gone.tmj: no such file"},
		"check .":                    {1, "this is a folder"},
		"replay odd.rec --json":      {1, "odd.rec: the file is cut short"},
		"--mapp camp":                {2, "unknown flag --mapp"},
		"sim --think 0":              {2, "ask for 1 to 60"},
		"sim --map arena --think 15": {1, "leave that option out"},
		"sim --footmen 100001":       {2, "past the limit"},
		"sim --ticks=-1":             {2, "--ticks cannot be -1"},
		"sim --seed many":            {2, "--seed"},
		"sim --why 99":               {2, "there is no unit 99"},
		"check":                      {2, "file"},
	}
	if runtime.GOOS == "linux" {
		mistakes[""] = mistake{1, "there is no display"}
	}
	for line, m := range mistakes {
		code, out, complaint := gatherer(line)
		assert.Equal(t, m.code, code, line)
		assert.Contains(t, complaint, m.want, line)
		assert.Equal(t, 1, strings.Count(complaint, "\n"), "%s: %s", line, complaint)
		assert.Empty(t, out, line)
	}
}

func TestHelpWorksEverywhere(t *testing.T) {
	for _, command := range []string{"", "sim", "check", "web", "replay", "path"} {
		assert.Contains(t, output(t, command+" --help"), "Usage: gatherer "+command)
	}
}

func TestARunThatFailsIsNotBlamedOnItsRecording(t *testing.T) {
	among(t, nil)
	code, _, complaint := gatherer("sim --why 99 --record run.recording")
	assert.Equal(t, 2, code)
	assert.Regexp(t, `^--why: there is no unit 99`, complaint)
	assert.NoFileExists(t, "run.recording")
}

func TestABrainOrAQuestMayComeDownAPipe(t *testing.T) {
	if runtime.GOOS != "linux" {
		t.Skip("it names a pipe as Linux does")
	}
	for _, name := range []string{"sentry", "soup"} {
		for _, command := range []string{"check", "test", "graph"} {
			reader, writer, err := os.Pipe()
			require.NoError(t, err)
			_, err = writer.WriteString(output(t, "show "+name))
			require.NoError(t, errors.Join(err, writer.Close()))
			pipe := fmt.Sprint("/dev/fd/", reader.Fd())
			assert.Equal(t, output(t, command+" "+name), strings.ReplaceAll(output(t, command+" "+pipe), pipe, name))
			require.NoError(t, reader.Close())
		}
	}
}

func TestCheckWarnsOfASharedEntryThatTwoBrainsDeclareDifferently(t *testing.T) {
	among(t, map[string]string{"a.yaml": "version: 1\nshared: {alarm: 0}\ntree: {do: Idle}", "b.yaml": "version: 1\n\nshared: {alarm: true}\ntree: {do: Idle}"})
	_, _, complaint := gatherer("check a.yaml b.yaml")
	assert.Regexp(t, `^b.yaml:3: warning: the shared entry alarm is a bool .* in a.yaml:2; declare it alike`, complaint)
}

func TestMatchLeagueAndCompareReportThePromisedKeys(t *testing.T) {
	among(t, nil)
	out := output(t, "match woodcutters idlers --seeds 4 --json --record games")
	assert.ElementsMatch(t, strings.Fields("teams wins draws share interval margin matches"), keysOf(t, out))
	var result struct {
		Wins    [2]int
		Matches []json.RawMessage
	}
	require.NoError(t, json.Unmarshal([]byte(out), &result))
	assert.Equal(t, [2]int{2, 0}, result.Wins)
	assert.ElementsMatch(t, strings.Fields("seed first wood hash turning_point stats"), keysOf(t, string(result.Matches[1])))
	assert.Equal(t, fieldsOf(t, string(result.Matches[1]))["hash"], fieldsOf(t, output(t, "replay games/seed-4-first-1.recording --json"))["hash"])
	assert.Contains(t, output(t, "compare gatherer-tree sentry --ticks 1200 --seeds 1-3"), "gatherer-tree brings the most wood")

	for line, cause := range map[string]string{
		"match foxes foxes --seeds 5-1": "rising range", "match foxes foxes --seeds 0-999999": "limit", "league foxes": "at least two",
		"match foxes foxs": `did you mean "foxes"`, "league foxes raiders --map camp": "camp is no arena",
	} {
		code, _, complaint := gatherer(line)
		assert.NotZero(t, code, line)
		assert.Contains(t, complaint, cause)
	}
}
