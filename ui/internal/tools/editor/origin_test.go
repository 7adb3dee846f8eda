package editor

import (
	"os"
	"path/filepath"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/gatherer/gatherer/internal/tools/graphdoc"
)

const patrolling = "version: 1\ntree:\n  do: Patrol\n"

func (d *desk) editBrain(path, text string) {
	d.OpenBrain(path, []byte(text), false)
	d.wait()
}

func TestAUnitsTextIsShownThoughAFileOfItsNameIsOpen(t *testing.T) {
	d := open(t, "gatherer-utility")
	edited := d.text() + "# edited\n"
	d.editBrain("gatherer-utility.yaml", edited)
	assert.Equal(t, edited, d.text())
}

func TestEditsOfAUnitsTextStayAndOtherWorkIsAskedAbout(t *testing.T) {
	d := open(t, "guard")
	stock := d.text()
	d.addNumber("courage")
	d.editBrain("guard.yaml", stock)
	d.keys("Ctrl+Enter")
	applied := d.text()
	require.Contains(t, applied, "courage")
	d.addNumber("patience")
	d.editBrain("guard.yaml", applied)
	require.Nil(t, d.dialogs.question)
	assert.Contains(t, d.text(), "patience")

	d.editBrain("guard.yaml", stock)
	d.click("Keep a draft")
	assert.Equal(t, stock, d.text())
	assert.Nil(t, d.dialogs.question)
	d.editBrain("guard.yaml", applied)
	d.click("Take it back")
	assert.Contains(t, d.text(), "patience")
}

func TestAChangedFileIsShownOnlyIfTheUnitCanTakeItUp(t *testing.T) {
	d, path := open(t, "guard"), filepath.Join(t.TempDir(), "his.yaml")
	newer := strings.Replace(patrolling, "Patrol", "Nonsense", 1)
	require.NoError(t, os.WriteFile(path, []byte(newer), 0o644))
	d.OpenBrain(path, []byte(patrolling), true)
	d.wait()
	assert.Equal(t, patrolling, d.text())
	assert.False(t, d.doc.onDisk)
	d.click("Open the file")
	assert.Equal(t, newer, d.text())

	newer = strings.Replace(patrolling, "Patrol", "Roam", 1)
	require.NoError(t, os.WriteFile(path, []byte(newer), 0o644))
	d.OpenBrain(path, []byte(patrolling), true)
	assert.Equal(t, newer, d.text())
	assert.True(t, d.doc.onDisk)
}

func TestADraftIsNotOfferedOverAnUnrelatedUploadOfItsName(t *testing.T) {
	d := open(t, "")
	d.click("Behavior tree")
	d.addNumber("courage")
	again := d.crash("guard")
	again.openOrTell(origin{Path: "new-tree.yaml", Text: []byte(patrolling)})
	assert.Nil(t, again.dialogs.question)
	again.openOrTell(origin{Path: "new-tree.yaml", Text: graphdoc.Blank(graphdoc.Tree)})
	assert.NotNil(t, again.dialogs.question)
}

func TestATextThatTheGameKeepsIsNotUnsaved(t *testing.T) {
	path := filepath.Join(t.TempDir(), "mine.yaml")
	require.NoError(t, os.WriteFile(path, []byte(patrolling), 0o644))
	for _, c := range []struct {
		name, keptAs string
		unsaved      bool
	}{{"foxes", "foxes", false}, {"foxes", "", true}, {path, "mine", true}} {
		d := open(t, c.name)
		d.host.Keep = func(string, []byte, func([]byte) bool) string { return c.keptAs }
		d.addNumber("courage")
		d.settle()
		d.keys("Ctrl+Enter")
		assert.Equal(t, c.unsaved, d.Unsaved(), c)
		assert.Equal(t, c.unsaved, strings.Contains(d.read(), "unsaved"), c)
		assert.Equal(t, c.unsaved, len(storedDrafts(d.profile)) > 0, c)
	}
}
