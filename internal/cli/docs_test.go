package cli_test

import (
	"os"
	"path/filepath"
	"regexp"
	"runtime"
	"strings"
	"testing"

	"github.com/santhosh-tekuri/jsonschema/v6"
	"github.com/gatherer/gatherer/internal/sim/session"
	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
	"go.yaml.in/yaml/v4"
)

func manual(t *testing.T, name string) string {
	data, err := os.ReadFile("../../docs/" + name)
	require.NoError(t, err)
	return string(data)
}

func TestTheGeneratedPagesAreCurrent(t *testing.T) {
	for command, page := range map[string]string{"reference": "behaviours.md", "schema": "brain.schema.json"} {
		assert.True(t, output(t, command) == manual(t, page), "run: go run . %s > docs/%s", command, page)
	}
}

func TestEveryWholeBrainInTheManualIsCleanAndPassesItsTests(t *testing.T) {
	blocks := regexp.MustCompile("(?s)```yaml\n(version: .*?)```").FindAllStringSubmatch(manual(t, "first-brain.md")+manual(t, "brains.md")+manual(t, "scores.md")+manual(t, "choosing.md")+manual(t, "arena.md"), -1)
	require.GreaterOrEqual(t, len(blocks), 4)
	for _, block := range blocks {
		among(t, map[string]string{"b.yaml": block[1]})
		code, _, complaint := gatherer("check b.yaml")
		assert.Zero(t, code)
		assert.Empty(t, complaint)
		output(t, "test b.yaml")
		output(t, "sim --ticks 60 --brain b.yaml")
	}
}

func TestTheGathererGathersInEachWayThatTheManualWritesHim(t *testing.T) {
	blocks := regexp.MustCompile("(?s)```yaml\n(version: .*?)```").FindAllStringSubmatch(manual(t, "choosing.md"), -1)
	require.Len(t, blocks, 4)
	for _, block := range blocks {
		among(t, map[string]string{"b.yaml": block[1]})
		assert.Regexp(t, `"stockpiled": ?[3-9]\d\d`, output(t, "sim --ticks 3600 --json --brain b.yaml"))
	}
}

func TestTheSchemaAcceptsTheBuiltInBrainsAndCatchesSlips(t *testing.T) {
	document, err := jsonschema.UnmarshalJSON(strings.NewReader(output(t, "schema")))
	require.NoError(t, err)
	compiler := jsonschema.NewCompiler()
	require.NoError(t, compiler.AddResource("brain.json", document))
	schema, err := compiler.Compile("brain.json")
	require.NoError(t, err)
	validate := func(text string) error {
		var brain any // the validator takes nothing narrower
		require.NoError(t, yaml.Unmarshal([]byte(text), &brain))
		return schema.Validate(brain)
	}
	for _, name := range session.Brains() {
		assert.NoError(t, validate(output(t, "show "+name)), name)
	}
	for _, slip := range []string{
		"tree: {do: Fleee}", "tree: {do: Flee, with: {distanse: 3}}", "tree: {do: Flee, with: {distance: 0}}", "tree: {timeout: {do: Flee}}",
		"tree: {do: Flee, if: Full}", "tree: {sequence: [], abort: all}", "machine: {states: {A: {next: [{to: A, if: Flee}]}}}",
	} {
		assert.Error(t, validate(slip), slip)
	}
}

func TestTheTutorialsShowCodeThatIsCompiledAndRun(t *testing.T) {
	for page, source := range map[string]string{
		"your-own-game.md": manual(t, "../examples/cheese/main.go"),
		"heist.md":         manual(t, "../examples/heist/main.go") + manual(t, "../examples/heist/night.go"),
		"new-behaviour.md": manual(t, "../states/example_test.go"),
	} {
		blocks := regexp.MustCompile("(?s)```go\n(.*?)```").FindAllStringSubmatch(manual(t, page), -1)
		require.NotEmpty(t, blocks)
		for _, block := range blocks {
			assert.True(t, strings.Contains(source, block[1]), "%s shows what its program does not have:\n%s", page, block[1])
		}
	}
	assert.Contains(t, manual(t, "your-own-game.md"), manual(t, "../examples/cheese/cat.yaml"))
	assert.Contains(t, manual(t, "heist.md"), manual(t, "../examples/heist/files/guard.yaml"))
}

func TestEveryLinkInTheManualLeadsSomewhere(t *testing.T) {
	pages, err := filepath.Glob("../../docs/*.md")
	require.NoError(t, err)
	for _, page := range append(pages, "../../README.md") {
		text, err := os.ReadFile(page)
		require.NoError(t, err)
		for _, link := range regexp.MustCompile(`\]\(([^):#"]+)(#[^)]*)?\)`).FindAllStringSubmatch(string(text), -1) {
			_, err := os.Stat(filepath.Join(filepath.Dir(page), link[1]))
			assert.NoError(t, err, page)
		}
	}
}

// TestTheCommandsThatTheManualShowsWork runs each page's shell lines in order, among
// the files that they speak of. One that opens a window must get as far as asking
// for a display. The end-to-end tests run web, and .ci/run the go tool's own.
func TestTheCommandsThatTheManualShowsWork(t *testing.T) {
	if runtime.GOOS != "linux" || testing.Short() {
		t.Skip("it takes a while, and only on Linux can a window be kept from opening")
	}
	pages, err := filepath.Glob("../../docs/*.md")
	require.NoError(t, err)
	var scripts []string
	for _, page := range append(pages, "../../README.md") {
		text, err := os.ReadFile(page)
		require.NoError(t, err)
		scripts = append(scripts, strings.Join(regexp.MustCompile("(?s)```sh\n.*?```").FindAllString(string(text), -1), "\n"))
	}
	files := map[string]string{
		"mine.yaml": output(t, "show gatherer-tree"), "other.yaml": output(t, "show soup"), "yard.tmx": manual(t, "../assets/maps/camp.tmx"),
		"arena.map": "type octile\nheight 1\nwidth 2\nmap\n..\n", "arena.map.scen": "version 1\n0 arena.map 2 1 0 0 1 0 1\n",
	}
	t.Setenv("DISPLAY", "")
	ran := 0
	for _, script := range scripts {
		among(t, files)
		output(t, "sim --ticks 60 --record bug.recording")
		for _, line := range regexp.MustCompile(`(?m)^(?:gatherer|go run \.)( [^#>|\n]*)?(?:$|> (\S+)|[#|])`).FindAllStringSubmatch(script, -1) {
			if !strings.HasPrefix(line[1], " web") {
				code, out, complaint := answering("give wood=999\nwalk 9999\n"+strings.Repeat("1\n", 200), line[1])
				if line[2] != "" {
					require.NoError(t, os.WriteFile(line[2], []byte(out), 0o644))
				}
				assert.True(t, code == 0 || strings.Contains(complaint, "there is no display"), "%s: %s", line[0], complaint)
				ran++
			}
		}
	}
	assert.Greater(t, ran, 10)
}

func TestTheTutorialsFootmenNeverStandSearchingWithHalfALoad(t *testing.T) {
	blocks := regexp.MustCompile("(?s)```yaml\n(version: .*?)```").FindAllStringSubmatch(manual(t, "first-brain.md"), -1)
	among(t, map[string]string{"mine.yaml": blocks[len(blocks)-1][1]})
	track := output(t, "sim --brain mine.yaml --ticks 2400 --track -")
	assert.Contains(t, track, `"doing":"PlaceResourcesInStockpile"`)
	assert.Zero(t, strings.Count(track, `"doing":"SearchForResource"`), "a search that succeeds passes on within its tick")
}
