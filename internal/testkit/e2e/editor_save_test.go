//go:build linux

package e2e

import (
	"os"
	"path/filepath"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
)

func TestEditorSavesOnlyTheChangeAndAsksBeforeOverwriting(t *testing.T) {
	file, original := filepath.Join(t.TempDir(), "mine.yaml"), read(t, "../../../assets/brains/gatherer-tree.yaml")
	require.NoError(t, os.WriteFile(file, []byte(original), 0o644))
	w := OpenWindow(t, desktop, program(t), "edit", file)
	Choose(t, w, "both", "self", "Save")
	Expect(t, w, "Saved mine.yaml")
	assert.Equal(t, strings.Replace(original, "abort: both", "abort: self", 1), read(t, file))

	const theirs = "# written by another program\n"
	require.NoError(t, os.WriteFile(file, []byte(theirs), 0o644))
	press(t, w, "ctrl+z", "ctrl+s")
	Expect(t, w, "The file has changed on disk")
	assert.Equal(t, theirs, read(t, file))
	Choose(t, w, "Overwrite it")
	Until(t, w, "the file as it first was", func(Words) bool { return read(t, file) == original })
}
