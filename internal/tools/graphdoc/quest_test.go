package graphdoc_test

import (
	"fmt"
	"path/filepath"
	"regexp"
	"strings"
	"testing"

	"github.com/gatherer/gatherer/internal/tools/graphdoc"
	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
)

const smallQuest = `version: 1
quest: {id: q1, title: Test}
blackboard:
  emira: {name: mira, type: character, called: Mira}
  ewood: {name: wood, type: item, builtin: wood}
nodes:
  nstart: {kind: start, next: nhello}
  nmira: {kind: property, entry: emira}
  nwood: {kind: property, entry: ewood}
  # She speaks first.
  nhello:
    kind: dialog
    speaker: nmira
    lines:
      - id: l1
        text: I am {mira}.
        x-note: Ich bin {mira}.
    next: ncheck
  ncheck:
    kind: condition
    checks:
      - {id: c1, type: item, item: nwood, at-least: 20}
    then: nhello
`

func TestAConditionsDropDownSwapsItsPorts(t *testing.T) {
	e := open(t, smallQuest)
	line := e.ref("Condition", "checks.0")
	port, _ := e.View().Port(line)
	assert.Equal(t, "Wood", port.Label)
	assert.ErrorContains(t, e.Connect(line, e.ref("Property", "out")), "an item port takes only items, and this is a character port")

	e.must(e.SetField(e.ref("Condition", "checks.0.type"), "Distance travelled"))
	port, _ = e.View().Port(line)
	assert.Nil(t, port)
	assert.Contains(t, e.text(), "- {id: c1, type: distance, at-least: 20}\n")
}

func TestRenamingAnEntryRewritesEveryText(t *testing.T) {
	e := open(t, smallQuest)
	e.must(e.SetField(e.ref("Mira", "name"), "witch"))
	assert.Equal(t, strings.NewReplacer("{mira}", "{witch}", "name: mira", "name: witch").Replace(smallQuest), e.text())
}

func TestRenamingAnItemKeepsTheTestsThatCountIt(t *testing.T) {
	const tests = "tests: [{give: {wood: 2}, expect: {has: {wood: 2}}}]\n"
	e := open(t, smallQuest+tests)
	e.must(e.SetField(e.ref("Wood", "name"), "logs"))
	assert.Contains(t, e.text(), strings.ReplaceAll(tests, "wood", "logs"))
}

func TestAQuestIsShownAsTheGameReadsItHoweverItIsSpelt(t *testing.T) {
	e := open(t, strings.NewReplacer("emira: {name: mira, ", "mira: {", "emira", "mira", "type: item", "type: Item", "kind: dialog", "kind: Dialog").Replace(smallQuest))
	assert.Len(t, e.View().Wires, len(open(t, smallQuest).View().Wires))
	e.must(e.SetField(e.ref("Mira", "name"), "witch"))
	assert.Contains(t, e.text(), "I am {witch}.")
}

func TestRetypingOrUnsettingAnEntryShowsOnItsNodes(t *testing.T) {
	e := open(t, smallQuest)
	mira, node := e.id("Mira"), e.id("Property")
	e.must(e.SetField(ref(mira, "called"), ""))
	assert.True(t, e.View().Node(node).Unset)
	e.must(e.SetField(ref(mira, "type"), "item"))
	assert.Equal(t, "item", e.View().Node(node).Kind)
	assert.NotContains(t, e.text(), "speaker")
}

func TestCutThenPasteKeepsIDsAndACopyGetsNewOnes(t *testing.T) {
	e := open(t, smallQuest)
	clip, err := e.Cut(nil, e.id("Dialog"))
	e.must(err)
	assert.NotContains(t, e.text(), "nhello")
	for range 2 {
		_, err = e.Paste(clip, graphdoc.Point{})
		e.must(err)
	}
	for text, count := range map[string]int{"kind: dialog": 2, "# She speaks first.": 2, "nhello:": 1, "id: l1": 1, "speaker: nmira": 1} {
		assert.Equal(t, count, strings.Count(e.text(), text), text)
	}
	_, err = open(t, string(graphdoc.Blank(graphdoc.Tree))).Paste(clip, graphdoc.Point{})
	assert.ErrorContains(t, err, "cannot be mixed")
}

func TestAGroupGoesWithItsLastNode(t *testing.T) {
	e := open(t, smallQuest)
	dialog, start := e.id("Dialog"), e.id("Start")
	group, err := e.Group("Meeting", dialog, start)
	e.must(err)
	e.must(e.Ungroup(start))
	require.Len(t, e.View().Groups, 1)
	assert.Equal(t, []graphdoc.ID{dialog}, e.View().Groups[0].Members)
	assert.Equal(t, group, e.View().Node(dialog).Group)
	e.must(e.Ungroup(dialog))
	assert.Equal(t, smallQuest, e.text())
}

// BenchmarkMove is the cost of letting go of a node in a quest of 2,000.
func BenchmarkMove(b *testing.B) {
	var text strings.Builder
	text.WriteString(smallQuest)
	for i := range 2000 {
		fmt.Fprintf(&text, "  n%d:\n    kind: dialog\n    lines:\n      - {id: m%[1]d, text: Hello.}\n    next: n%d\n", i, i+1)
	}
	e := open(b, text.String())
	for i := 0.0; b.Loop(); i++ {
		e.must(e.Move(map[graphdoc.ID]graphdoc.Point{e.View().Nodes[900].ID: {X: i}}))
	}
}

func TestBuiltInQuestsOpenUnchangedAndAMoveChangesOnlyThatNodesPlace(t *testing.T) {
	paths, err := filepath.Glob("../../../assets/quests/*.yaml")
	require.NoError(t, err)
	require.NotEmpty(t, paths)
	for _, path := range paths {
		text := contents(t, path)
		e := open(t, text)
		require.Equal(t, text, e.text(), path)
		for _, n := range e.View().Nodes {
			e.must(e.Move(map[graphdoc.ID]graphdoc.Point{n.ID: {X: 4321}}))
			rest := regexp.MustCompile(`(?m)^ +at: \[4321, 0\]\n|, at: \[4321, 0\]`).ReplaceAllString(e.text(), "")
			assert.Equal(t, text, rest, "%s: %s", path, n.Name)
			e.Undo()
		}
	}
}
