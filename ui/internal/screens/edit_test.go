package screens

import (
	"os"
	"path/filepath"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/gatherer/gatherer/internal/sim/session"
)

func TestANewBrainIsAppliedLightsUpAndIsRewound(t *testing.T) {
	a := camp(t)
	a.ticksIn(60)
	a.hit("Tab", "e")
	assert.Contains(t, a.texts(), "Live: he runs this brain")
	a.click(t, "Open", "gatherer-tree")
	assert.Contains(t, a.texts(), "Apply, to see it light up")
	a.click(t, "Apply")
	assert.Contains(t, a.texts(), "Applied to 8 units")
	assert.InDelta(t, 60, a.ticksIn(60), 1, "the world runs on behind the editor")
	assert.NotEmpty(t, a.editor.runningNodes([]byte(session.BuiltInBrainText(treeBrain))))
	a.seek(30)
	assert.Equal(t, machineBrain, a.selected.BrainName())
}

func TestClosingTheWindowAsksAboutWorkInTheHiddenEditor(t *testing.T) {
	a, closed := camp(t), false
	a.hit("e")
	a.click(t, "Add an entry", "Number", "Back to the game (E)")
	require.NotEqual(t, editing, a.state())
	a.AskToQuit(func() { closed = true })
	a.click(t, "Cancel")
	assert.False(t, closed)
	a.AskToQuit(func() { closed = true })
	a.click(t, "Discard them")
	assert.True(t, closed)
}

func TestTheEditorOpensABrainAgainThatWasSavedElsewhere(t *testing.T) {
	path := filepath.Join(t.TempDir(), "mine.yaml")
	require.NoError(t, os.WriteFile(path, []byte("version: 1\ntree: {do: Roam}\n"), 0o644))
	a := start(t, session.Options{Footmen: 1, Brain: path})
	a.hit("Tab", "e")
	a.click(t, "Back to the game (E)")
	require.NoError(t, os.WriteFile(path, []byte("version: 1\ntree: {do: Patrol}\n"), 0o644))
	a.hit("e")
	assert.Contains(t, a.texts(), "Patrol")
}

func TestTheTitlesEditorGoesBackToUnsavedWork(t *testing.T) {
	a := camp(t)
	a.hit("e")
	a.click(t, "Add an entry", "Number", "Back to the game (E)", "New game, and the main menu (M)", "Main menu", "Editor")
	assert.True(t, a.editor.Unsaved())
	assert.Contains(t, a.texts(), "gatherer-machine.yaml")
}
