package editor

import (
	"context"
	"crypto/sha256"
	"errors"
	"fmt"
	"os"
	"path/filepath"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/gatherer/gatherer/internal/tools/graphdoc"
	"github.com/gatherer/gatherer/ui/internal/platform/store"
)

func (d *desk) addNumber(name string) {
	d.click("Add an entry", "Number")
	d.write(name)
	d.keys("Enter")
}

func (d *desk) openFromMenu(label string) {
	d.click("Open")
	d.write(label)
	d.keys("Enter")
}

func (d *desk) retitle(old, title string) {
	d.drag(d.texts()[old][0].Centre())
	d.keys("Ctrl+a")
	d.write(title)
	d.keys("Enter")
}

func TestWorkOnANewFileIsOfferedBackAfterACrash(t *testing.T) {
	d := open(t, "")
	d.click("State machine")
	d.addNumber("courage")
	again := d.crash("")
	assert.Regexp(t, `a draft of new-machine.yaml, \d+ \w+ \d{4}, \d\d:\d\d`, again.read())
	again.click("Take it back")
	assert.Contains(t, again.text(), "courage: 0")
	assert.True(t, again.Unsaved())
}

func TestADraftOfAFileOnDiskLeavesItAloneAndGoesWhenItIsSaved(t *testing.T) {
	path := filepath.Join(t.TempDir(), "mine.yaml")
	require.NoError(t, os.WriteFile(path, graphdoc.Blank(graphdoc.Tree), 0o644))
	d := open(t, path)
	d.addNumber("courage")
	again := d.crash(path)
	again.settle()
	again.click("Take it back")
	text, err := os.ReadFile(path)
	require.NoError(t, err)
	assert.Equal(t, graphdoc.Blank(graphdoc.Tree), text)
	again.keys("Ctrl+s")
	assert.False(t, again.Unsaved())
	assert.Empty(t, storedDrafts(again.profile))
}

func TestAnOfferCanBePutOffAndEveryDraftWaitsUnderOpen(t *testing.T) {
	d := open(t, "guard")
	d.addNumber("courage")
	d.openFromMenu("sentry")
	d.click("Keep a draft")
	d.addNumber("patience")

	again := d.crash("guard")
	again.click("Later")
	assert.NotContains(t, again.text(), "courage")
	again.addNumber("appetite") // other work on the same file takes nothing's place
	again = again.crash("pedlar")
	assert.Nil(t, again.dialogs.question)
	again.click("Open")
	assert.Len(t, again.texts()["Draft: guard.yaml"], 2)
	again.click("Draft: sentry.yaml", "Take it back")
	assert.Contains(t, again.text(), "patience")
	again.openFromMenu("Draft: guard")
	again.keys("Esc")
	assert.Len(t, storedDrafts(again.profile), 3)
}

func TestAnotherWindowIsNotOfferedALiveDraftAndCannotDiscardOneThatWasTaken(t *testing.T) {
	d := open(t, "guard")
	d.addNumber("courage")
	d.settle()
	assert.Nil(t, d.second("guard").dialogs.question)
	assert.NotContains(t, d.second("").read(), "Take it back")

	first, second := d.crash("guard"), d.second("guard")
	first.click("Take it back")
	second.click("Discard it")
	assert.Contains(t, second.notice.text, "open in another window")
	assert.Len(t, storedDrafts(second.profile), 1)
}

func TestNewQuestsHaveTheirOwnNamesAndDrafts(t *testing.T) {
	d := open(t, "")
	d.click("Quest")
	d.retitle("A new quest", "The Well")
	d.openFromMenu("New quest")
	d.click("Keep a draft")
	assert.Nil(t, d.dialogs.question)
	assert.Equal(t, "new-quest-2.yaml", d.file.Path())

	require.NoError(t, d.open(origin{Path: "new-quest.yaml", Text: graphdoc.Blank(graphdoc.Quest)}))
	assert.Nil(t, d.dialogs.question, "another quest of that name is not offered its draft")
	assert.Contains(t, d.crash("").read(), "“The Well” (new-quest.yaml)")
}

func TestAFileIsRenamedWithItsDraftAndNeverOverAnother(t *testing.T) {
	folder := t.TempDir()
	for _, name := range []string{"mine.yaml", "taken.yaml"} {
		require.NoError(t, os.WriteFile(filepath.Join(folder, name), graphdoc.Blank(graphdoc.Tree), 0o644))
	}
	d := open(t, filepath.Join(folder, "mine.yaml"))
	d.addNumber("courage")
	d.settle()
	d.name("Rename the file", "taken")
	assert.Contains(t, d.read(), "exists; choose another name")
	d.click("Close")
	d.name("Rename the file", "brave")
	assert.NoFileExists(t, filepath.Join(folder, "mine.yaml"))
	again := d.crash(filepath.Join(folder, "brave.yaml"))
	again.click("Take it back")
	assert.Contains(t, again.text(), "courage")
}

func TestTheBrainThatWasAskedForOpensAndOtherDraftsAreMentioned(t *testing.T) {
	d := open(t, "guard")
	d.addNumber("courage")
	d.settle()
	d.profile.Close()
	again := newDesk(t, d.store)
	again.OpenBrain("his.yaml", graphdoc.Blank(graphdoc.Tree), false)
	again.wait()
	assert.Equal(t, "his.yaml", again.file.Path())
	assert.Contains(t, again.read(), "Open has 1 draft")
}

func TestADraftOfTheFirstVersionIsOfferedAndSavesToItsFile(t *testing.T) {
	sample, err := os.ReadFile("testdata/draft-version-1.json")
	require.NoError(t, err)
	t.Chdir(t.TempDir())
	require.NoError(t, os.WriteFile("mine.yaml", graphdoc.Blank(graphdoc.Tree), 0o644))
	sum := sha256.Sum256([]byte(absolute("mine.yaml")))
	for _, name := range []string{"", "mine.yaml"} {
		require.NoError(t, os.WriteFile("mine.yaml", graphdoc.Blank(graphdoc.Tree), 0o644))
		d := newDesk(t, store.Folder(t.TempDir()))
		require.NoError(t, d.store.Write(fmt.Sprintf("draft-%x.json", sum[:8]), sample))
		d = d.second(name)
		d.click("Take it back", "Save")
		text, err := os.ReadFile("mine.yaml")
		require.NoError(t, err)
		assert.Equal(t, "version: 1\ntree:\n  do: Patrol\n", string(text))
	}
}

func TestAnEmptyUploadAsksWhatItWillBe(t *testing.T) {
	d := open(t, "guard")
	d.openOrTell(origin{Path: "empty.yaml", Text: []byte{}})
	d.wait()
	d.click("Quest")
	assert.Equal(t, graphdoc.Quest, d.file.Kind())
	assert.Equal(t, "empty.yaml", d.file.Path())
}

func TestTheSystemsDialogNamesTheFileAndAPathIsTypedIfItFails(t *testing.T) {
	d, path, picked := open(t, "guard"), filepath.Join(t.TempDir(), "mine.yaml"), make(chan store.File, 1)
	d.dialogs.system = func(context.Context, string, string, bool) <-chan store.File { return picked }
	for _, step := range []struct {
		file store.File
		says string
	}{{store.File{}, "Blackboard"}, {store.File{Err: errors.New("no display")}, "A path may start from"}, {store.File{Name: path}, "Saved mine.yaml"}} {
		d.keys("Esc", "Ctrl+s")
		assert.Contains(t, d.read(), "in the window that has opened")
		picked <- step.file
		d.wait()
		assert.NotContains(t, d.read(), "in the window that has opened")
		assert.Contains(t, d.read(), step.says)
	}
	assert.FileExists(t, path)
}

func TestCtrlEnterAppliesFromAField(t *testing.T) {
	d, applied := open(t, "guard"), ""
	d.host.Apply = func(_ string, text []byte) (string, error) {
		applied = string(text)
		return "him", nil
	}
	d.click("Add an entry", "Number")
	d.write("courage")
	d.keys("Ctrl+Enter")
	assert.Contains(t, applied, "courage: 0")
}

func TestStopPlayingIsWhereNoTooltipCanCoverIt(t *testing.T) {
	d := open(t, "pedlar")
	button := d.find("Play from here")
	d.drag(button)
	d.keys("Ctrl+Enter")
	require.NotNil(t, d.player.trial)
	assert.NotContains(t, d.read(), "Play from the selected node")
	d.drag(button)
	assert.Nil(t, d.player.trial)
}
