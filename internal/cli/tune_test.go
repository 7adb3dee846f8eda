package cli_test

import (
	"encoding/json"
	"fmt"
	"os"
	"regexp"
	"strings"
	"testing"

	"github.com/gatherer/gatherer/internal/sim/series"
	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
)

// dawdler is the built-in tree's gatherer, with three bad numbers and one that nothing reads.
const dawdler = `version: 1
blackboard:
  load: 2    # logs, after which he goes home
  detour: 0
  rest: 6
  spare: 4
tree:
  selector:
    - {abort: both, sequence: [{if: EnemyDetected}, {do: Flee}]}
    - sequence:
        - {unless: Carrying, with: {logs: $load}}
        - {do: SearchForResource, with: {detour: $detour}}
        - succeed:
            sequence:
              - do: MoveToSelectedResource
              - {abort: self, sequence: [{unless: Carrying, with: {logs: $load}}, {do: HarvestResource}]}
    - sequence: [{if: Carrying}, {do: ReturnToStockpile}, {do: PlaceResourcesInStockpile}, {do: Wait, with: {seconds: $rest}}]
`

// sleeper is a team that rests for a while, and then works as the file beside it says.
var sleeper = map[string]string{
	"teams/sleeper.yaml": "version: 1\nblackboard: {nap: 400}\nteam:\n  roles:\n    man: {tree: {sequence: [{do: Wait, with: {seconds: $nap}}, {repeat: {succeed: {use: work}}}]}}\n",
	"teams/work.yaml":    "version: 1\ntree: {use: gatherer-tree}\n",
}

func decoded[T any](t *testing.T, text string) (value T) {
	t.Helper()
	require.NoError(t, json.Unmarshal([]byte(text), &value), text)
	return value
}

// quietCamp is the camp without its quests, which take longer to read than a short game does to play.
func quietCamp(t *testing.T) string {
	return regexp.MustCompile(`<property name="quests".*`).ReplaceAllString(manual(t, "../assets/maps/camp.tmx"), "")
}

type tuned struct {
	Values        map[string]float64
	Before, After float64
	Luck          bool `json:"could_be_luck"`
}

func TestTuneBringsThreeBadNumbersToTheBuiltInBrainsWood(t *testing.T) {
	windows := strings.ReplaceAll(dawdler, "\n", "\r\n")
	among(t, map[string]string{"mine.yaml": windows, "camp.tmx": quietCamp(t)})
	result := decoded[tuned](t, output(t, "tune mine.yaml --vary load=1:20 --vary detour=0:10 --vary rest=0:8 --map camp.tmx --ticks 3600 --matches 300 -o better.yaml --json"))
	assert.False(t, result.Luck)
	assert.Greater(t, result.After, 2*result.Before)

	trials := decoded[struct{ Brains []series.Trial }](t, output(t, "compare better.yaml gatherer-tree --map camp.tmx --ticks 3600 --seeds 1-30 --json")).Brains
	assert.Greater(t, trials[0].Wood.Mean, 0.98*trials[1].Wood.Mean)

	want := windows
	for entry, was := range map[string]int{"load": 2, "detour": 0, "rest": 6} {
		want = strings.Replace(want, fmt.Sprint(entry, ": ", was), fmt.Sprint(entry, ": ", result.Values[entry]), 1)
	}
	assert.Equal(t, want, contents(t, "better.yaml"))
	assert.Equal(t, windows, contents(t, "mine.yaml"))
}

func TestTuneSaysThatANumberWhichDoesNotMatterCouldBeLuck(t *testing.T) {
	among(t, map[string]string{"mine.yaml": dawdler})
	out := output(t, "tune mine.yaml --vary spare=0:10 --ticks 600 --matches 28")
	assert.Contains(t, out, "spare: 4 (was 4)")
	assert.Contains(t, out, "could be luck")
	files, err := os.ReadDir(".")
	require.NoError(t, err)
	assert.Len(t, files, 1, "with no -o it writes nothing")
}

func TestTuneFindsTheSameTwice(t *testing.T) {
	among(t, map[string]string{"mine.yaml": dawdler})
	const line = "tune mine.yaml --map arena --vary load=1:20:1 --ticks 900 --matches 50"
	out := output(t, line)
	assert.Regexp(t, `^load: \d+ \(was 2\)`, out)
	assert.Equal(t, out, output(t, line))
}

func TestSetChangesOnlyTheFirstTeam(t *testing.T) {
	among(t, sleeper)
	result := decoded[series.Result](t, output(t, "match teams/sleeper.yaml teams/sleeper.yaml --set nap=0 --seeds 1 --json --record games"))
	assert.Equal(t, [2]string{"teams/sleeper.yaml", "teams/sleeper.yaml"}, result.Teams)
	assert.Equal(t, [2]int{2, 0}, result.Wins)
	assert.Zero(t, result.Matches[1].Wood[1])
	assert.Contains(t, output(t, "replay games/seed-1-first-1.recording --json"), result.Matches[1].Hash)
}

func TestTuneWidensTheMarginOverARival(t *testing.T) {
	among(t, sleeper)
	code, out, complaint := gatherer("tune teams/sleeper.yaml --against teams/sleeper.yaml --vary nap=200:400 --matches 56 --json -o better.yaml")
	require.Zero(t, code, complaint)
	result := decoded[tuned](t, out)
	assert.Zero(t, result.Before)
	assert.Positive(t, result.After)
	assert.Contains(t, complaint, "there is no file work.yaml", "the copy is away from the file that it uses")
}

func TestTuneAndSetRefuseAtOnceWhatCannotWork(t *testing.T) {
	among(t, map[string]string{"mine.yaml": dawdler})
	for line, cause := range map[string]string{
		"tune mine.yaml": "--vary", "tune mine.yaml --vary load=9:1": "rising range", "tune mine.yaml --vary load=0:NaN": "rising range",
		"tune mine.yaml --vary lod=1:2": `did you mean "load"`, "tune mine.yaml --vary load=1:2 --vary load=3:4": "twice",
		"tune mine.yaml --vary load=1:2 --matches 5": "ask for 28 to", "tune gatherer-utility --vary tree=1:2": "only numbers",
		"tune mine.yaml --vary load=1:2 --against foxes --map camp": "camp is no arena", "tune mine.yaml --vary load=1:2 -o no/such.yaml": "such.yaml",
		"tune foxes --vary wod=1:2": "add it under blackboard:", "match mine.yaml foxes --set load": "load=16", "match gatherer-tree foxes --set load=3": "add it under blackboard:",
	} {
		code, _, complaint := gatherer(line)
		assert.NotZero(t, code, line)
		assert.Contains(t, complaint, cause)
	}
}
