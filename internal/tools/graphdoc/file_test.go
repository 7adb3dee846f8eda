package graphdoc_test

import (
	"io/fs"
	"os"
	"path/filepath"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/gatherer/gatherer/internal/tools/graphdoc"
)

const onDisk = "version: 1\ntree:\n  do: Idle\n"

// edited opens a file, and changes it.
func edited(t *testing.T) (*graphdoc.File, string) {
	path := filepath.Join(t.TempDir(), "mine.yaml")
	require.NoError(t, os.WriteFile(path, []byte(onDisk), 0o644))
	f := reopen(t, path)
	assert.False(t, f.Unsaved())
	require.NoError(t, f.SetField(ref(f.View().Nodes[1].ID, "do"), "Roam"))
	return f, path
}

func reopen(t *testing.T, path string) *graphdoc.File {
	data, _ := os.ReadFile(path) // it may not exist
	f, err := graphdoc.NewFile(path, data, graphdoc.Quest, gameTools())
	require.NoError(t, err)
	return f
}

func contents(t *testing.T, path string) string {
	data, err := os.ReadFile(path)
	require.NoError(t, err)
	return string(data)
}

func TestResumedWorkLeavesTheFileAloneAndNoticesWhatBecameOfIt(t *testing.T) {
	crashed, path := edited(t)
	f, err := graphdoc.ResumeFile(path, crashed.Saved(), crashed.Bytes(), gameTools())
	require.NoError(t, err)
	assert.Equal(t, crashed.Bytes(), f.Bytes())
	assert.True(t, f.Unsaved())
	assert.Equal(t, onDisk, contents(t, path))
	require.NoError(t, os.WriteFile(path, []byte(onDisk+"# theirs\n"), 0o644))
	assert.ErrorIs(t, f.Save(), graphdoc.ErrChangedOnDisk)
	f.Undo()
	assert.False(t, f.Unsaved())
}

func TestAFileThatChangedOnDiskIsNotOverwrittenUnasked(t *testing.T) {
	f, path := edited(t)
	require.NoError(t, os.WriteFile(path, []byte(onDisk+"# theirs\n"), 0o644))
	assert.ErrorIs(t, f.Save(), graphdoc.ErrChangedOnDisk)
	assert.ErrorIs(t, f.SaveAs(path, false), fs.ErrExist)
	assert.Contains(t, contents(t, path), "theirs")
	require.NoError(t, f.Overwrite())
	assert.Contains(t, contents(t, path), "Roam")
	assert.False(t, f.Unsaved())
}

func TestASaveThatFailsSaysSoAndKeepsTheWork(t *testing.T) {
	f, path := edited(t)
	require.NoError(t, os.Chmod(path, 0o444))
	assert.ErrorContains(t, f.Save(), "is read-only; your work is kept")
	assert.ErrorContains(t, f.SaveAs(filepath.Join(path+".folder", "mine.yaml"), false), "your work is kept")
	assert.True(t, f.Unsaved())
	assert.Equal(t, path, f.Path())
}

func TestAnEmptyOrMissingFileStartsANewOne(t *testing.T) {
	empty := filepath.Join(t.TempDir(), "empty.yaml")
	require.NoError(t, os.WriteFile(empty, []byte("\r\n"), 0o644))
	for _, path := range []string{empty, empty + ".new"} {
		f := reopen(t, path)
		assert.Equal(t, graphdoc.Quest, f.Kind())
		require.NoError(t, f.Save())
		assert.Contains(t, contents(t, path), "kind: start")
	}
}
