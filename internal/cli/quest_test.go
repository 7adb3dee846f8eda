package cli_test

import (
	"os"
	"regexp"
	"strings"
	"testing"

	"github.com/gatherer/gatherer/internal/cli"
	"github.com/gatherer/gatherer/internal/testkit/questtest"
	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
)

func contents(t *testing.T, name string) string {
	data, err := os.ReadFile(name)
	require.NoError(t, err)
	return string(data)
}

func TestAQuestIsPlayedInTheTerminal(t *testing.T) {
	assert.Contains(t, output(t, "quest play soup --give wood=10 --choose 1,1 --lang DE"), "The end: Alle sind satt")
	assert.Contains(t, output(t, "quest play lantern --from nhave --give lantern=1 --flag kind"), "sleeps by a good fire")
	assert.Contains(t, output(t, "quest play lantern --walked 1200 --choose 1,3"), "I talk free.")

	var out, prompts strings.Builder
	typed := strings.NewReader("9\n1\ngive wood=20\n1\n2\n")
	require.Zero(t, cli.Run(strings.Fields("quest play lantern --choose 1"), cli.Streams{In: typed, Out: &out, Err: &prompts}), prompts.String())
	assert.Contains(t, prompts.String(), `does not offer "9"`)
	assert.Contains(t, prompts.String(), "asks for more than you have")
	assert.Contains(t, out.String(), "the grove is dark")
}

func TestQuestCommandsSayWhatIsWrong(t *testing.T) {
	among(t, map[string]string{
		"empty.yaml": "# to do\n", "broken.yaml": string(questtest.With("start: {kind: stary}")),
		"loose.yaml": string(questtest.With("start: {kind: start}")) + "tests: [{name: ends, expect: {outcome: Done}}]",
		"waits.yaml": string(questtest.With("start: {kind: start, next: a}", "a: {kind: condition, checks: {type: item, item: wood}, then: z, else: b}", "b: {kind: bonfire, next: a}", "z: {kind: end}")),
	})
	for line, want := range map[string]struct {
		code int
		says string
	}{
		"check empty.yaml":                 {1, "empty.yaml:1: the file is empty; start a brain from gatherer show gatherer-tree, or a quest from gatherer show soup"},
		"test empty.yaml":                  {1, "or a quest from"},
		"graph empty.yaml":                 {1, "or a quest from"},
		"quest play empty.yaml":            {1, "empty.yaml:1: the file is empty; begin with version: 2, and then quest:"},
		"sim --quest empty.yaml":           {1, "and then quest:"},
		"graph broken.yaml":                {1, `broken.yaml:11: node start: unknown kind "stary"`},
		"quest export soup soup -o -":      {1, "has the id qsoup, as soup has"},
		"check loose.yaml":                 {1, "loose.yaml:11: node start: the output next leads nowhere"},
		"test loose.yaml":                  {1, "FAIL loose.yaml:12: ends: the quest is stuck"},
		"sim --ticks 1 --quest loose.yaml": {1, "leads nowhere"},
		"quest play loose.yaml":            {1, "stuck at node start"},
		"quest play waits.yaml":            {1, "waits at node b for something to change"},
		"quest play soup":                  {1, "add it to --choose"},
		"quest play soup --choose 3,1":     {1, "with 1 still to choose"},
		"quest play soupe":                 {1, `did you mean "soup"?`},
		"quest play soup --give wod=1":     {2, `did you mean "wood"?`},
		"quest play soup --lang German":    {2, "no language tag"},
		"quest export soup -o loose.yaml":  {2, ".csv or .xlsx"},
		"quest import waits.yaml soup":     {1, "not a dialog sheet"},
	} {
		code, out, complaint := gatherer(line)
		assert.Equal(t, want.code, code, line)
		assert.Contains(t, out+complaint, want.says, line)
	}
}

func TestAQuestIsDrawnAsAGraph(t *testing.T) {
	assert.Contains(t, output(t, "graph lantern"), `-->|"Lanterns don't walk.<br>once"|`)
	assert.Contains(t, output(t, "graph pedlar --dot"), `asks $price wood`)
}

func TestAShopIsPlayedInTheTerminalUntilTheChoicesRunOut(t *testing.T) {
	played := output(t, "quest play pedlar --give wood=11 --set price=10 --holds HasTigers --lang de --choose abuy,accept,alater,aprove")
	for _, want := range []string{"#boast", "für 10 Scheite", "geht nicht unter 10.)", "(-10 Holz)", "(the game: CallTiger)"} {
		assert.Contains(t, played, want)
	}
	code, _, complaint := gatherer("quest play pedlar --choose aprove")
	assert.Equal(t, 1, code)
	assert.Contains(t, complaint, "There is no tiger in these woods.")
}

func TestAnImportWritesAllOfItOrNothing(t *testing.T) {
	soup, pedlar := output(t, "show soup"), output(t, "show pedlar")
	among(t, map[string]string{"soup.yaml": soup, "pedlar.yaml": pedlar})
	untouched := func() bool { return contents(t, "soup.yaml") == soup && contents(t, "pedlar.yaml") == pedlar }
	output(t, "quest export soup.yaml pedlar.yaml -o lines.xlsx")
	assert.Equal(t, "no changes\n", output(t, "quest import lines.xlsx *.yaml"))

	good := strings.NewReplacer("Stone Soup", "Pebble Soup", "our legs", "our feet").Replace(output(t, "quest export *.yaml -o -"))
	for sheet, want := range map[string]string{
		strings.Replace(good, "qpedlar,nproof", "qpedlar,nprof", 1): `row \d+: the quest qpedlar has no node "nprof"`,
		strings.Replace(good, ",lran,", ",lproof,", 1):              `row \d+: nproof lproof is in row \d+ too`,
		strings.Replace(good, ",text,", ",words,", 1):               `row 1: the column "text" is missing`,
		strings.ReplaceAll(good, "qpedlar,", "qother,"):             `row 2: this row is from another quest`,
	} {
		require.NoError(t, os.WriteFile("lines.csv", []byte(sheet), 0o644))
		code, _, complaint := gatherer("quest import lines.csv *.yaml")
		assert.Equal(t, 1, code)
		assert.Regexp(t, "lines.csv: "+want, complaint)
		assert.True(t, untouched())
	}

	require.NoError(t, os.WriteFile("lines.csv", []byte(good), 0o644))
	assert.Contains(t, output(t, "quest import lines.csv *.yaml --dry-run"), "2 changes; nothing was written")
	assert.True(t, untouched())
	pedlar = strings.Replace(pedlar, "our legs", "our boots", 1)
	require.NoError(t, os.WriteFile("pedlar.yaml", []byte(pedlar), 0o644))
	_, _, complaint := gatherer("quest import lines.csv *.yaml")
	assert.Regexp(t, `(?s)row \d+: .*our boots.*our feet.*--force`, complaint)
	assert.True(t, untouched())
	output(t, "quest import lines.csv *.yaml --force")
	assert.Contains(t, contents(t, "soup.yaml")+contents(t, "pedlar.yaml"), "Pebble Soup")
	assert.Contains(t, contents(t, "pedlar.yaml"), "our feet")
}

func TestTheQuestsInTheManualAreCleanAndPassTheirTests(t *testing.T) {
	blocks := regexp.MustCompile("(?s)```yaml\n(version: .*?)```").FindAllStringSubmatch(manual(t, "quests.md"), -1)
	require.Len(t, blocks, 2)
	for _, block := range blocks {
		among(t, map[string]string{"q.yaml": block[1]})
		code, _, complaint := gatherer("check q.yaml")
		assert.Zero(t, code)
		assert.Empty(t, complaint)
		assert.Contains(t, output(t, "test q.yaml"), "1 passed")
		output(t, "sim --ticks 1 --quest q.yaml")
	}
}
