//go:build !js

package atomicfile

import (
	"os"
	"path/filepath"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
)

func TestAFolderHasOneHolderAtATimeAndIsLeftEmpty(t *testing.T) {
	folder := t.TempDir()
	for range 2 {
		unlock, ok := tryFolder(folder)
		require.True(t, ok)
		_, ok = tryFolder(folder)
		assert.False(t, ok)
		unlock()
	}
	left, err := os.ReadDir(folder)
	require.NoError(t, err)
	assert.Empty(t, left)
}

func TestWhereNoLockCanBeMadeNobodyIsKeptOut(t *testing.T) {
	unlock, ok := TryLock(filepath.Join(t.TempDir(), "no such folder", "lock"))
	assert.True(t, ok)
	unlock()
}
