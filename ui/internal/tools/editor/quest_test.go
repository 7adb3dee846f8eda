//go:build !js

package editor

import (
	"encoding/json"
	"errors"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
	"github.com/xuri/excelize/v2"

	"github.com/gatherer/gatherer/internal/testkit/questtest"
	"github.com/gatherer/gatherer/quest"
	"github.com/gatherer/gatherer/ui/internal/kit/geom"
	"github.com/gatherer/gatherer/ui/internal/platform/store"
)

func TestASheetComesBackAfterAQuestionIfTheQuestHasChanged(t *testing.T) {
	d, path := open(t, "lantern"), filepath.Join(t.TempDir(), "lines.csv")
	d.name("Export sheet", path)
	csv, err := os.ReadFile(path)
	require.NoError(t, err)
	require.NoError(t, os.WriteFile(path, []byte(strings.Replace(string(csv), "We'll find it.", "Leave it to us.", 1)), 0o644))

	d.click("Lanterns don't walk.")
	d.keys("Ctrl+a")
	d.write("Nonsense.")
	d.keys("Enter")
	d.name("Import", path)
	assert.Contains(t, d.texts(), "The sheet is older than the quest. Import it?")
	assert.NotContains(t, d.text(), "Leave it to us.")
	assert.Regexp(t, `\nChoice.*\n +was: We'll find it.\n +now: Leave it to us.$`, d.dialogs.question.text)
	d.click("Take 1 change")
	assert.Contains(t, d.texts(), "Leave it to us.")
	assert.Contains(t, d.texts(), "Nonsense.")

	d.keys("Ctrl+z")
	d.click("We'll find it.")
	d.write("!")
	d.name("Import", path)
	assert.Contains(t, d.texts(), "Both have changed the same text")
	assert.Regexp(t, `^Row 9, said by player: Choice\n +quest: We'll .*\n +sheet: Leave it to us.$`, d.dialogs.question.text)
	d.click("Take the sheet's", "Take 1 change")
	assert.Contains(t, d.texts(), "Leave it to us.")
}

func TestAQuestPlaysFromTheSelectedNodeWithStartingValues(t *testing.T) {
	for metres, line := range map[string]string{"1000": "Look at those boots", "": "Clean boots"} {
		d := open(t, "lantern")
		d.keys("Ctrl+f")
		d.write("worn boots")
		d.keys("Enter", "Ctrl+Enter")
		d.write(metres)
		d.keys("Enter")
		require.NotNil(t, d.player.trial)
		assert.Contains(t, d.player.trial.Scene("").Text, line)
	}
}

func TestAnEntryIsDraggedOntoTheCanvasAndCutThenPastedWithItsID(t *testing.T) {
	d := open(t, "")
	d.click("Quest")
	d.drag(d.find("Narrator"), geom.V(700, 200))
	require.Len(t, d.selection.ids, 1)
	id := d.board.byID[d.selection.sorted()[0]].Name
	d.keys("Ctrl+x")
	assert.NotContains(t, d.text(), id)
	d.keys("Ctrl+v", "Ctrl+v")
	assert.Equal(t, 1, strings.Count(d.text(), id))
	assert.Len(t, d.texts()["Property"], 2)
}

func TestAWorkbookIsExportedAndComesBackChanged(t *testing.T) {
	d, path := open(t, "lantern"), filepath.Join(t.TempDir(), "lines.XLSX")
	d.name("Export sheet", path+".txt")
	assert.Contains(t, d.dialogs.question.text, "end its name in .csv or .xlsx")
	d.click("Close")
	d.name("Export sheet", path)
	book, err := excelize.OpenFile(path)
	require.NoError(t, err)
	cells, err := book.SearchSheet(book.GetSheetName(0), "We'll find it.")
	require.NoError(t, err)
	require.Len(t, cells, 1)
	require.NoError(t, book.SetCellStr(book.GetSheetName(0), cells[0], "Leave it to us."))
	require.NoError(t, errors.Join(book.Save(), book.Close()))

	d.name("Import", path)
	d.click("Take 1 change")
	assert.Contains(t, d.texts(), "Leave it to us.")
}

func TestADigitAnswersInATrial(t *testing.T) {
	d := open(t, "pedlar")
	d.keys("Ctrl+Enter", "Enter", "Enter", "2")
	assert.Contains(t, d.player.trial.Scene("").Text, "Thinkers get a special price")
}

func TestACharacterThatIsDroppedOnASpeakerPortIsWired(t *testing.T) {
	d := open(t, "")
	d.click("Quest")
	d.drag(d.find("Flow out of Start"), geom.V(800, 200))
	d.write("dialog")
	d.keys("Enter")
	port := d.find("Character into Dialog")
	d.drag(d.find("Narrator"), port)
	assert.Contains(t, d.text(), "speaker: ")
	assert.Equal(t, port, d.find("Character into Dialog"))

	wires := d.file.View().Wires
	require.NoError(t, d.file.Disconnect(wires[len(wires)-1]))
	d.wait()
	require.NotContains(t, d.text(), "speaker: ")
	node := d.find("Property")
	d.drag(node, port)
	assert.Contains(t, d.text(), "speaker: ", "its node is dropped there")
	assert.Equal(t, node, d.find("Property"))
}

func TestATallNodeIsRevealedFromItsHeaderOnAPhone(t *testing.T) {
	for _, screen := range []geom.Rect{geom.Box(0, 0, 844, 390), geom.Box(0, 0, 390, 844)} {
		d := open(t, "pedlar")
		d.screen = screen
		d.wait()
		tall := d.board.find(func(b *box) bool { return b.Kind == "choice" })
		d.reveal(tall.ID)
		assert.True(t, d.camera.Visible().Has(tall.at), "found at %v", screen)
		d.keys("Esc", "Ctrl+Enter")
		assert.Contains(t, d.texts(), "Checks that hold")
		d.keys("Enter", "Enter")
		assert.Equal(t, tall.Name, d.player.trial.node)
		assert.True(t, d.camera.Visible().Has(tall.at), "played at %v", screen)
	}
}

func TestAFileInACodePageOpensWholeOnceThatIsChosenAndIsSavedAsUTF8(t *testing.T) {
	d, path := open(t, "lantern"), filepath.Join(t.TempDir(), "old.yaml")
	require.NoError(t, os.WriteFile(path, questtest.With("start: {kind: start, hint: Gr\xfc\xdfe}"), 0o644))
	d = d.second(path)
	assert.Contains(t, d.dialogs.question.text, "old.yaml:11: the text is not UTF-8")
	d.click("Choose its encoding", "Western, Windows-1252")
	d.keys("Ctrl+s")
	saved, err := os.ReadFile(path)
	require.NoError(t, err)
	assert.Equal(t, string(questtest.With("start: {kind: start, hint: Grüße}")), string(saved))
}

func TestADraftThatAnEarlierReleaseKeptInACodePageOpensWhole(t *testing.T) {
	d := open(t, "lantern")
	data, err := json.Marshal(draft{Version: 1, Path: "old.yaml", Data: questtest.With("start: {kind: start, hint: Gr\xfc\xdfe}")})
	require.NoError(t, err)
	require.NoError(t, d.profile.Write(draftPrefix+"old.json", "Old", "old.yaml", data))
	d.resume(storedDrafts(d.profile)[0])
	assert.Contains(t, d.text(), "Grüße")
}

func TestASheetInACodePageImportsOnceThatIsChosen(t *testing.T) {
	d, path := open(t, ""), filepath.Join(t.TempDir(), "lines.csv")
	d.click("Quest")
	d.name("Export sheet", path)
	csv, err := os.ReadFile(path)
	require.NoError(t, err)
	require.NoError(t, os.WriteFile(path, []byte(strings.NewReplacer("\ufeff", "", "A new quest", "Zur\x9fck").Replace(string(csv))), 0o644))
	d.name("Import", path)
	d.click("Choose its encoding", "Western, Macintosh", "Take 1 change")
	assert.Contains(t, d.text(), "Zurück")
}

func TestACallLosesItsWireWithTheDialogThatItCalls(t *testing.T) {
	d := open(t, "lantern")
	file := questtest.With("a: {kind: call, dialog: b, next: z}", "b: {kind: return}", "z: {kind: end}")
	require.NoError(t, d.open(origin{Path: "q.yaml", Text: file}))
	d.wait()
	assert.Contains(t, d.texts(), "Calls")
	d.click("Return")
	d.keys("Delete")
	assert.Contains(t, d.text(), "a: {kind: call, next: z}")
}

type rain struct {
	Hours int `yaml:"hours" help:"How long it lasts." max:"24"`
}

func (rain) Do(*quest.Sandbox) {}

func TestAnotherGamesEffectsAreOfferedAndTried(t *testing.T) {
	weather, path := &quest.Catalogue{}, filepath.Join(t.TempDir(), "witch.yaml")
	quest.AddEffect[*quest.Sandbox](weather, rain{Hours: 1}, "Makes it rain.")
	require.NoError(t, os.WriteFile(path, []byte(`version: 2
quest: {id: witch, title: The Weather Witch}
nodes:
  start: {kind: start, next: spell}
  spell: {kind: set, changes: [{type: game, name: Rain, with: {hours: 6}}], next: end}
  end: {kind: end, outcome: Done}
`), 0o644))
	d := open(t, path)
	assert.NotContains(t, d.texts(), "hours")
	d.useCatalogue(store.File{Name: "catalogue.json", Data: weather.Describe(nil)})
	d.wait()
	assert.Contains(t, d.texts(), "hours")
	d.keys("Ctrl+Enter", "Enter")
	require.NotNil(t, d.player.trial)
	d.player.trial.Travel()
	assert.Equal(t, []string{"Rain"}, d.player.trial.World.Effects)
}
