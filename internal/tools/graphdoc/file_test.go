package graphdoc_test

import (
	"io/fs"
	"os"
	"path/filepath"
	"testing"
	"time"

	"github.com/gatherer/gatherer/internal/tools/graphdoc"
	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
)

type shelf map[string][]byte

func (s shelf) Read(name string) ([]byte, error)     { return s[name], nil }
func (s shelf) Write(name string, data []byte) error { s[name] = data; return nil }
func (s shelf) Remove(name string) error             { delete(s, name); return nil }

const onDisk = "version: 1\ntree:\n  do: Idle\n"

// edited opens a file, and changes it.
func edited(t *testing.T, drafts shelf) (*graphdoc.File, string) {
	path := filepath.Join(t.TempDir(), "mine.yaml")
	require.NoError(t, os.WriteFile(path, []byte(onDisk), 0o644))
	f := reopen(t, path, drafts)
	assert.False(t, f.Unsaved())
	require.NoError(t, f.SetField(ref(f.View().Nodes[1].ID, "do"), "Roam"))
	return f, path
}

func reopen(t *testing.T, path string, drafts shelf) *graphdoc.File {
	f, err := graphdoc.OpenFile(path, graphdoc.Quest, gameTools(), drafts)
	require.NoError(t, err)
	return f
}

func contents(t *testing.T, path string) string {
	data, err := os.ReadFile(path)
	require.NoError(t, err)
	return string(data)
}

func TestWorkIsOfferedBackAfterACrashAndTheFileIsUntouched(t *testing.T) {
	drafts, now := shelf{}, time.Now()
	crashed, path := edited(t, drafts)
	require.NoError(t, crashed.KeepDraft(now))
	require.NoError(t, crashed.SetField(ref(crashed.View().Nodes[1].ID, "name"), "Stroll"))
	require.NoError(t, crashed.KeepDraft(now.Add(2*time.Second)))

	f := reopen(t, path, drafts)
	require.True(t, f.HasDraft())
	require.NoError(t, f.KeepDraft(now.Add(time.Hour)), "the draft is safe until the user has answered")
	require.NoError(t, f.RestoreDraft())
	assert.Equal(t, crashed.Bytes(), f.Bytes())
	assert.True(t, f.Unsaved())
	assert.Equal(t, onDisk, contents(t, path))
	require.NoError(t, f.Save())
	assert.Empty(t, drafts)
}

func TestADraftOfTheFirstVersionIsOffered(t *testing.T) {
	drafts := shelf{}
	f, path := edited(t, drafts)
	require.NoError(t, f.KeepDraft(time.Now()))
	for name := range drafts {
		drafts[name] = []byte(contents(t, "testdata/draft-version-1.json"))
	}
	f = reopen(t, path, drafts)
	require.NoError(t, f.RestoreDraft())
	assert.Equal(t, "version: 1\ntree:\n  do: Patrol\n", string(f.Bytes()))
}

func TestAFileThatChangedOnDiskIsNotOverwrittenUnasked(t *testing.T) {
	f, path := edited(t, shelf{})
	require.NoError(t, os.WriteFile(path, []byte(onDisk+"# theirs\n"), 0o644))
	assert.ErrorIs(t, f.Save(), graphdoc.ErrChangedOnDisk)
	assert.ErrorIs(t, f.SaveAs(path, false), fs.ErrExist)
	assert.Contains(t, contents(t, path), "theirs")
	require.NoError(t, f.Overwrite())
	assert.Contains(t, contents(t, path), "Roam")
	assert.False(t, f.Unsaved())
}

func TestASaveThatFailsSaysSoAndKeepsTheWork(t *testing.T) {
	f, path := edited(t, shelf{})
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
		f := reopen(t, path, shelf{})
		assert.Equal(t, graphdoc.Quest, f.Kind())
		require.NoError(t, f.Save())
		assert.Contains(t, contents(t, path), "kind: start")
	}
}
