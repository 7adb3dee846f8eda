package graphdoc_test

import (
	"slices"
	"strings"
	"testing"

	"github.com/gatherer/gatherer/ai"
	"github.com/gatherer/gatherer/brain"
	"github.com/gatherer/gatherer/game"
	"github.com/gatherer/gatherer/internal/formats/problem"
	"github.com/gatherer/gatherer/internal/sim/session"
	"github.com/gatherer/gatherer/internal/tools/graphdoc"
	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
)

// editor is a document with shorthand for tests.
type editor struct {
	*graphdoc.Document
	t testing.TB
}

func open(t testing.TB, text string) editor {
	t.Helper()
	d, err := graphdoc.Open("test.yaml", []byte(text), gameTools())
	require.NoError(t, err)
	return editor{d, t}
}

func (e editor) text() string { return string(e.Bytes()) }

func (e editor) must(err error) {
	e.t.Helper()
	require.NoError(e.t, err)
}

// id returns the first node or entry with a title.
func (e editor) id(title string) graphdoc.ID {
	e.t.Helper()
	all := slices.Concat(e.View().Nodes, e.View().Entries)
	i := slices.IndexFunc(all, func(n *graphdoc.Node) bool { return n.Title == title })
	require.GreaterOrEqual(e.t, i, 0, title)
	return all[i].ID
}

func (e editor) ref(title, key string) graphdoc.Ref { return ref(e.id(title), key) }

func ref(id graphdoc.ID, key string) graphdoc.Ref { return graphdoc.Ref{Node: id, Key: key} }

func (e editor) add(item string, from graphdoc.Ref) graphdoc.ID {
	e.t.Helper()
	id, err := e.Add(item, graphdoc.Point{X: 10, Y: 20}, from)
	e.must(err)
	return id
}

func TestBuiltInBrainsOpenUnchangedAndAMoveChangesOneLine(t *testing.T) {
	for _, name := range session.Brains() {
		text := session.BuiltInBrainText(name)
		for i := range open(t, text).View().Nodes {
			e := open(t, text)
			require.Equal(t, text, e.text())
			assert.Empty(t, e.Findings())
			e.must(e.Move(map[graphdoc.ID]graphdoc.Point{e.View().Nodes[i].ID: {X: 40.4, Y: -0.2}}))
			assert.Equal(t, graphdoc.Point{X: 40}, e.View().Nodes[i].At)
			undone := slices.DeleteFunc(strings.SplitAfter(e.text(), "\n"), func(line string) bool { return strings.TrimSpace(line) == "at: [40, 0]" })
			assert.Equal(t, text, strings.Replace(strings.Join(undone, ""), ", at: [40, 0]", "", 1))
			assert.Empty(t, e.Findings())
		}
	}
}

func TestRemovingAnAbortKeepsCommentsAndTests(t *testing.T) {
	text := session.BuiltInBrainText("gatherer-tree")
	e := open(t, text)
	e.must(e.SetField(e.ref("Stay alive", "abort"), "none"))
	assert.Equal(t, strings.Replace(text, "      abort: both\n", "", 1), e.text())
	e.Undo()
	assert.Equal(t, text, e.text())
}

func TestATreeIsBuiltFromNothing(t *testing.T) {
	e := open(t, string(graphdoc.Blank(graphdoc.Tree)))
	hunt := e.add("sequence", e.ref("Selector", "child"))
	e.add("Patrol", e.ref("Selector", "child"))
	seek := e.add("Seek", ref(hunt, "child"))
	see := e.add("CanSee", graphdoc.Ref{})
	assert.Equal(t, []graphdoc.Finding{{Node: see, Problem: problem.Problem{Line: 11, Message: "this is connected to nothing, so it does not run; wire it to a parent", Warning: true}}}, e.Findings())
	e.must(e.Connect(ref(see, "in"), ref(hunt, "child")))
	e.must(e.MoveRow(ref(hunt, "child.1"), 0))
	e.must(e.SetField(ref(hunt, "abort"), "both"))
	sight, err := e.AddEntry("number")
	e.must(err)
	e.must(e.SetField(ref(see, "with.within"), "$number"))
	e.must(e.SetField(ref(sight, "name"), "sight"))
	e.must(e.SetField(ref(sight, "value"), "6.5"))
	assert.Equal(t, `version: 1
blackboard:
  sight: 6.5
tree:
  selector:
    - sequence:
        - if: CanSee
          at: [10, 20]
          with: {within: $sight}
        - do: Seek
          at: [10, 20]
      at: [10, 20]
      abort: both
    - do: Patrol
      at: [10, 20]
`, e.text())
	assert.Empty(t, e.Findings())

	e.must(e.SetField(ref(seek, "with.within"), "far"))
	require.Len(t, e.Findings(), 1)
	assert.Equal(t, seek, e.Findings()[0].Node)
}

func TestAWireThatDoesNotFitIsRefusedWithTheReason(t *testing.T) {
	e := open(t, "version: 1\ntree: {selector: [{sequence: []}, {machine: {states: {A: }}}, {machine: {states: {B: }}}]}\n")
	before := e.text()
	assert.ErrorContains(t, e.Connect(e.ref("Sequence", "child"), e.ref("Selector", "in")), "no loops")
	assert.ErrorContains(t, e.Connect(e.ref("Sequence", "child"), e.ref("A", "in")), "a flow port takes only flow, and this is a state port")
	assert.ErrorContains(t, e.Connect(e.ref("A", "add-transition"), e.ref("B", "in")), "another machine")
	assert.ErrorContains(t, e.Connect(e.ref("A", "in"), e.ref("B", "in")), "from a port on the right")
	assert.Equal(t, before, e.text())
	assert.False(t, e.CanUndo())
	assert.Len(t, e.Palette(e.ref("A", "add-transition")), 1)
}

func TestAStateIsAddedToTheGatherersMachine(t *testing.T) {
	e := open(t, session.BuiltInBrainText("gatherer-machine"))
	place := e.id("PlaceResourcesInStockpile")
	rest := e.add("State", ref(place, "add-transition"))
	e.must(e.SetField(ref(rest, "name"), "Rest"))
	e.must(e.SetField(ref(rest, "do"), "Wait"))
	e.must(e.Press(ref(place, "next.2.add")))
	e.must(e.MoveRow(ref(place, "next.2"), 0))
	e.must(e.Connect(ref(rest, "add-transition"), e.ref("SearchForResource", "in")))
	e.must(e.Press(ref(rest, "next.0.add")))
	e.must(e.SetField(ref(rest, "next.0.guard.0.if"), "After"))
	e.must(e.SetField(ref(rest, "next.0.guard.0.with.seconds"), "2"))
	e.must(e.Press(ref(rest, "next.0.add")))
	e.must(e.SetField(ref(rest, "next.0.guard.1.sense"), "unless"))
	assert.Contains(t, e.text(), "      next:\n        - {to: Rest, if: Succeeded}\n        - {to: SearchForResource, unless: Carrying}\n")
	assert.Contains(t, e.text(), "- {to: SearchForResource, if: [{if: After, with: {seconds: 2}}], unless: Succeeded}\n")
	assert.Empty(t, e.Findings())

	assert.ErrorContains(t, e.SetField(ref(rest, "name"), "Flee"), "is taken")
	e.must(e.Delete(rest))
	assert.Equal(t, session.BuiltInBrainText("gatherer-machine"), e.text(), "the transition to it goes with it")
}

func TestDeletingAFlowLeavesItsChildrenLooseAndWeightsFollowTheirChildren(t *testing.T) {
	e := open(t, "version: 1\ntree:\n  random:\n    - do: Roam # mine\n    - invert: {if: Full}\n    - do: Idle\n  with: {weights: [1, 2, 3]}\n")
	e.must(e.MoveRow(e.ref("Random", "child.0"), 2))
	e.must(e.Delete(e.id("Invert")))
	assert.Equal(t, "version: 1\ntree:\n  random:\n    - do: Idle\n    - do: Roam # mine\n  with: {weights: [3, 1]}\nloose:\n  - {if: Full}\n", e.text())
}

type Whistle struct {
	Tune string `yaml:"tune" help:"Which tune." choices:"reel,jig"`
}

func (Whistle) Tick(*game.Unit, *ai.Context) ai.Status { return ai.Success }

func TestAUsersOwnBehaviourAppearsWithItsParameters(t *testing.T) {
	catalogue := brain.NewCatalogue[*game.Unit]()
	brain.AddAction(catalogue, Whistle{Tune: "reel"}, "Makes music.")
	d, err := graphdoc.Open("test.yaml", graphdoc.Blank(graphdoc.Tree), graphdoc.Tools{Grammar: catalogue.Grammar()})
	require.NoError(t, err)
	found := slices.DeleteFunc(d.Palette(graphdoc.Ref{}), func(item graphdoc.Item) bool {
		return item.Help != "Makes music."
	})
	require.Len(t, found, 1)
	id := editor{d, t}.add(found[0].Name, graphdoc.Ref{})
	tune := d.View().Field(ref(id, "with.tune"))
	assert.Equal(t, []string{"reel", "jig"}, tune.Choices)
	assert.Equal(t, "Which tune.", tune.Help)
}

func TestTypingIsOneStepUntilItEnds(t *testing.T) {
	e := open(t, "version: 1\ntree:\n  do: Idle\n")
	name := e.ref("Idle", "name")
	e.must(e.SetField(name, ""))
	assert.False(t, e.CanUndo(), "opening a field is not an edit")
	for _, typed := range []string{"N", "Nap", "Nap ", "", "Nap time"} {
		if typed == "" {
			e.EndTyping()
		} else {
			e.must(e.SetField(name, typed))
		}
	}
	e.Undo()
	assert.Equal(t, "Nap ", e.View().Field(name).Value)
	e.Undo()
	assert.False(t, e.CanUndo())
}

func TestAFileThatDoesNotOpenSaysWhereAndWhy(t *testing.T) {
	for text, want := range map[string]string{
		"version: 1\ntree:\n\tdo: Idle": "test.yaml:3: this line is indented with a tab",
		"\nversion: 7":                  "test.yaml:2: the file has version 7",
		"- a list":                      "test.yaml:1: this is not a brain or a quest",
	} {
		_, err := graphdoc.Open("test.yaml", []byte(text), gameTools())
		assert.ErrorContains(t, err, want)
	}
}

func gameTools() graphdoc.Tools {
	return graphdoc.Tools{Grammar: session.Catalogue().Grammar(), CheckBrain: session.CheckBrainText, Stage: session.Stage()}
}
