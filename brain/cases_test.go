package brain_test

import (
	"path/filepath"
	"testing"

	"github.com/gatherer/gatherer/brain"
	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
)

func TestSharedCasesPass(t *testing.T) {
	paths, err := filepath.Glob("../../shared/cases/brains/*.yaml")
	require.NoError(t, err)
	scores, err := filepath.Glob("../../shared/cases/scores/*.yaml")
	require.NoError(t, err)
	paths = append(paths, scores...)
	if len(paths) == 0 {
		t.Skip("there is no ../shared folder beside the project")
	}
	for _, path := range paths {
		results, err := brain.NewCatalogue[struct{}]().Open(path, nil).Test()
		require.NoError(t, err)
		require.NotEmpty(t, results, path)
		for _, result := range results {
			assert.True(t, result.Passed(), "%s: %+v", path, result)
		}
	}
}
