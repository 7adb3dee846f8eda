package editor

import (
	"os"
	"path/filepath"
	"runtime"
	"syscall"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/gatherer/gatherer/internal/tools/graphdoc"
)

// obeyPermissions makes the test's own thread use files as an ordinary user, since root may write anywhere.
func obeyPermissions(t *testing.T) {
	const nobody = 65534
	if os.Geteuid() == 0 {
		runtime.LockOSThread()
		require.NoError(t, syscall.Setfsuid(nobody))
		t.Cleanup(func() {
			require.NoError(t, syscall.Setfsuid(0))
			runtime.UnlockOSThread()
		})
	}
}

func TestAReadOnlyFolderGivesAMessageAndKeepsTheWork(t *testing.T) {
	obeyPermissions(t)
	folder, elsewhere := t.TempDir(), filepath.Join(t.TempDir(), "copy.yaml")
	path := filepath.Join(folder, "mine.yaml")
	require.NoError(t, os.WriteFile(path, graphdoc.Blank(graphdoc.Tree), 0o644))
	require.NoError(t, os.Chmod(folder, 0o555))
	defer func() { require.NoError(t, os.Chmod(folder, 0o755)) }()

	d := open(t, path)
	d.click("Add an entry", "Number")
	d.write("courage")
	d.keys("Ctrl+s")
	assert.Contains(t, d.texts(), "The file was not saved")
	assert.Contains(t, d.dialogs.question.text, "permission denied")
	assert.True(t, d.Unsaved())

	d.name("Save as", elsewhere)
	assert.False(t, d.Unsaved())
	saved, err := os.ReadFile(elsewhere)
	require.NoError(t, err)
	assert.Contains(t, string(saved), "courage: 0")
	kept, err := os.ReadFile(path)
	require.NoError(t, err)
	assert.Equal(t, graphdoc.Blank(graphdoc.Tree), kept)
}
