package brain_test

import (
	"path/filepath"
	"testing"

	"github.com/gatherer/gatherer/brain"
	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
)

func TestSharedCasesPass(t *testing.T) {
	var paths []string
	for _, folder := range []string{"brains", "scores", "plans"} {
		found, err := filepath.Glob("../../shared/cases/" + folder + "/*.yaml")
		require.NoError(t, err)
		paths = append(paths, found...)
	}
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
