package editor

import (
	"math/rand/v2"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/gatherer/gatherer/assets"
	"github.com/gatherer/gatherer/internal/tools/graphdoc"
	"github.com/gatherer/gatherer/ui/internal/kit/clock"
	"github.com/gatherer/gatherer/ui/internal/kit/geom"
	"github.com/gatherer/gatherer/ui/internal/kit/keyboard"
	"github.com/gatherer/gatherer/ui/internal/kit/widget"
)

func builtInNames() (names []string) {
	for _, from := range builtIns(assets.Content) {
		names = append(names, strings.TrimSuffix(from.Path, ".yaml"))
	}
	return names
}

func TestEveryBuiltInFileOpensTidyAndUnchanged(t *testing.T) {
	for _, name := range builtInNames() {
		d := open(t, name)
		for i, b := range d.board.boxes {
			for _, other := range d.board.boxes[:i] {
				assert.False(t, b.rect().Overlaps(other.rect()), "%s: %s covers %s", name, b.Title, other.Title)
			}
		}
		d.keys("Ctrl+a", "f", "Ctrl+f", "Enter")
		assert.False(t, d.file.CanUndo() || d.Unsaved(), name)
	}
}

func TestMovingOneNodeWritesOnlyItsPlaceAndMovesNoOther(t *testing.T) {
	d := open(t, "guard")
	before, others := d.text(), d.find("React")
	from := d.find("Fight")
	d.drag(from, from.Add(geom.V(-40, 12)))
	assert.InDelta(t, 0, d.find("Fight").Dist(from.Add(geom.V(-40, 12))), 1)
	assert.Equal(t, others, d.find("React"))
	assert.Equal(t, 1, strings.Count(d.text(), "at: ["))
	d.keys("Ctrl+z")
	assert.Equal(t, before, d.text())
	assert.Equal(t, from, d.find("Fight"))
}

func TestAWireThatDoesNotFitIsRefusedWithTheReason(t *testing.T) {
	d := open(t, "gatherer-machine")
	d.drag(d.find("Flow out of Brain"), d.find("State into Flee"))
	assert.Contains(t, d.notice.text, "flow port takes only flow")
	assert.False(t, d.Unsaved())
}

func TestKeysGoToTheFocusedFieldAloneAndTypingIsUndoneByWords(t *testing.T) {
	d := open(t, "guard")
	nodes := len(d.board.boxes)
	d.click("Fight", "Fight")
	d.keys("Ctrl+a", "Delete")
	d.write("Stand firm")
	assert.Len(t, d.board.boxes, nodes)
	assert.Contains(t, d.text(), "name: Stand firm")
	d.keys("Ctrl+z")
	assert.Contains(t, d.text(), `name: "Stand "`)
	d.keys("Ctrl+z")
	assert.False(t, d.Unsaved())
}

func TestAnInputMethodsTextShowsAndIsKeptWhenTheFocusLeaves(t *testing.T) {
	d := open(t, "guard")
	d.click("Fight", "Fight")
	d.update(keyboard.Input{Composing: "たたかう"})
	assert.Contains(t, d.texts(), "たたかう")
	assert.False(t, d.Unsaved())
	d.Blur()
	assert.Contains(t, d.text(), "name: たたかう")
}

func TestBoxSelectionDuplicatesAndGroupsAsOne(t *testing.T) {
	d := open(t, "guard")
	nodes, seek, attack := len(d.board.boxes), d.find("Flow into Seek"), d.find("Flow into Attack")
	d.drag(seek.Add(geom.V(30, -26)), attack.Add(geom.V(20, 0)))
	require.Len(t, d.selection.ids, 2)
	d.keys("Ctrl+g")
	d.write("Blows")
	d.keys("Enter")
	d.click("Patrol")
	d.keys("Ctrl+d")
	assert.Len(t, d.board.boxes, nodes+1)
	d.drag(d.camera.ToScreen(d.board.around(d.selection.sorted()).Min.Add(geom.V(40, 10))), seek.Add(geom.V(30, 16)))
	assert.Len(t, d.board.view.Groups[0].Members, 3, "a node that is dropped in a frame joins it")
	d.keys("Ctrl+z")
	assert.Len(t, d.board.view.Groups[0].Members, 2)

	frame := d.board.frame(d.board.view.Groups[0])
	grip := d.camera.ToScreen(geom.V(frame.Max.X-10, frame.Min.Y+10))
	d.drag(grip, grip.Add(geom.V(30, 0)))
	assert.InDelta(t, seek.X+30, d.find("Flow into Seek").X, 1)
	assert.InDelta(t, attack.X+30, d.find("Flow into Attack").X, 1)
}

func TestARowsLabelDragsAWireOrTheRow(t *testing.T) {
	d := open(t, "gatherer-machine")
	labels := d.texts()["Add transition"]
	d.drag(labels[0].Centre(), d.find("State into HarvestResource"))
	assert.Contains(t, d.text(), "    - {to: Obey, if: HasOrder}\n    - {to: HarvestResource}\n")
	d.drag(d.texts()["Obey"][0].Centre(), d.texts()["Flee"][0].Centre())
	assert.Contains(t, d.text(), "  any:\n    - {to: Obey, if: HasOrder}\n")
}

func TestSpacePausesUnlessItPans(t *testing.T) {
	d, pauses := open(t, "guard"), 0
	d.host.Clock = func() (clock.Clock, string) { return clock.Clock{Pause: widget.Button{Tap: func() { pauses++ }}}, "" }
	for _, path := range [][]geom.Vec{nil, {{X: 600, Y: 300}, {X: 640, Y: 300}}} {
		before := d.find("Fight")
		d.mouse.Middle = true
		d.keys("Space")
		d.drag(path...)
		d.mouse.Middle = false
		d.wait()
		assert.Equal(t, 1, pauses)
		assert.InDelta(t, before.X+20*float64(len(path)), d.find("Fight").X, 0.01)
	}
}

func TestSavingNeverLosesWork(t *testing.T) {
	folder := t.TempDir()
	path := filepath.Join(folder, "mine.yaml")
	require.NoError(t, os.WriteFile(path, graphdoc.Blank(graphdoc.Tree), 0o644))
	d := open(t, path)
	d.click("Add node")
	d.write("patrol")
	d.keys("Enter")
	assert.Contains(t, d.texts(), "Show", "the checker points at the loose node")

	require.NoError(t, os.WriteFile(path, []byte("# theirs\n"), 0o644))
	d.keys("Ctrl+s")
	assert.Contains(t, d.texts(), "The file has changed on disk")
	d.click("Save as")
	d.write(filepath.Join(folder, "no such folder", "mine.yaml"))
	d.keys("Enter")
	assert.Contains(t, d.texts(), "The file was not saved")
	d.click("Cancel")

	closed := false
	d.Guard(func() { closed = true })
	d.wait()
	d.click("Save them")
	assert.False(t, closed)
	d.click("Overwrite it")
	assert.True(t, closed)
	saved, err := os.ReadFile(path)
	require.NoError(t, err)
	assert.Contains(t, string(saved), "do: Patrol")
}

func TestANewFileLeavesNoDraftUntilItIsChanged(t *testing.T) {
	d := open(t, filepath.Join(t.TempDir(), "new.yaml"))
	d.click("Quest")
	assert.Nil(t, d.dialogs.question)
	assert.Equal(t, graphdoc.Quest, d.file.Kind())
	assert.False(t, d.Unsaved())
}

func TestAFileThatDoesNotLoadSaysWhereAndLeavesTheOpenOne(t *testing.T) {
	path := filepath.Join(t.TempDir(), "broken.yaml")
	require.NoError(t, os.WriteFile(path, []byte("version: 1\ntree: [unfinished\n"), 0o644))
	d := open(t, "guard")
	d.click("Open", "A file…")
	d.write(path)
	d.keys("Enter")
	assert.Regexp(t, `broken.yaml:\d+: `, d.dialogs.question.text)
	assert.Equal(t, "guard.yaml", d.file.Path())
}

// A monkey clicks, drags and types anywhere on the canvas and the blackboard.
func TestAnyGesturesCanBeUndoneToTheFirstBytes(t *testing.T) {
	keys := []string{"Delete", "Ctrl+d", "Ctrl+g", "Ctrl+Shift+g", "Tab", "Enter", "Enter", "Down", "Esc", "Ctrl+z", "Ctrl+y", "f"}
	rounds := 60
	if testing.Short() {
		rounds = 25
	} else if os.Getenv("GATHERER_LONG") != "" {
		rounds = 3000
	}
	for seed, name := range builtInNames() {
		d, random := open(t, name), rand.New(rand.NewPCG(uint64(seed), 7))
		first := d.text()
		place := func() geom.Vec {
			at := geom.V(random.Float64()*1280, toolbarHeight+random.Float64()*440)
			if boxes := d.board.boxes; len(boxes) > 0 && random.IntN(5) > 0 {
				r := boxes[random.IntN(len(boxes))].rect().Grow(6)
				at = d.camera.ToScreen(r.Min.Add(geom.V(r.W()*random.Float64(), r.H()*random.Float64())))
			}
			return geom.Box(0, toolbarHeight+1, 1279, 640).Nearest(at)
		}
		for range rounds {
			switch random.IntN(6) {
			case 0:
				d.keys(keys[random.IntN(len(keys))])
			case 1:
				d.write("a ")
			case 2:
				d.drag(place(), place())
			case 3: // a key in the middle of a drag
				d.mouse.Cursor, d.mouse.Held = place(), true
				d.wait()
				d.mouse.Cursor = place()
				d.keys(keys[random.IntN(len(keys))])
				d.drag()
			default:
				d.drag(place())
			}
			if random.IntN(10) == 0 {
				d.draw()
			}
		}
		for d.Blur(); d.file.CanUndo(); {
			d.file.Undo()
		}
		assert.Equal(t, first, d.text(), name)
	}
}

func TestAClickMovesNoNode(t *testing.T) {
	for _, name := range builtInNames() {
		d := open(t, name)
		before := map[graphdoc.ID]geom.Vec{}
		for _, b := range d.board.boxes {
			before[b.ID] = b.at
		}
		for _, opened := range d.board.boxes {
			d.gestures.tapNode(opened.ID)
			d.refresh()
			for _, b := range d.board.boxes {
				require.InDelta(t, 0, b.at.Dist(before[b.ID]), 1e-6, "%s: a click on %s moves %s", name, opened.Title, b.Title)
			}
		}
		assert.False(t, d.Unsaved())
	}
}

func TestADropDownOpensOnItsPresentValue(t *testing.T) {
	d := open(t, "gatherer-tree")
	d.click("both")
	d.keys("Up", "Enter")
	assert.NotContains(t, d.text(), "abort: both")
	assert.Equal(t, 2, strings.Count(d.text(), "abort: lower-priority"))
}

func TestTheToolbarTellsATeamFromATree(t *testing.T) {
	assert.Contains(t, open(t, "foxes").texts(), "team")
	tree := open(t, "gatherer-tree").texts()
	assert.Contains(t, tree, "tree")
	assert.NotContains(t, tree, "team")
}
