//go:build !js

package wasm

import (
	"net/http"
	"net/http/httptest"
	"os"
	"path/filepath"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
)

// The real page is built and played in internal/testkit/e2e.

var small = Site{"index.html": []byte("<p>hello"), "loader.js": []byte("start()")}

func TestServerGivesTheSitesFilesAndNoOthers(t *testing.T) {
	get := func(path string) *httptest.ResponseRecorder {
		answer := httptest.NewRecorder()
		small.ServeHTTP(answer, httptest.NewRequest(http.MethodGet, path, nil))
		return answer
	}
	assert.Equal(t, "<p>hello", get("/?seed=1").Body.String())
	assert.Contains(t, get("/loader.js").Header().Get("Content-Type"), "javascript")
	assert.Equal(t, http.StatusNotFound, get("/build.go").Code)
}

func TestWritingASiteKeepsWhatElseIsInItsFolder(t *testing.T) {
	folder := filepath.Join(t.TempDir(), "new", "site")
	require.NoError(t, Site{"CNAME": []byte("mine")}.Write(folder))
	require.NoError(t, small.Write(folder))
	files, err := os.ReadDir(folder)
	require.NoError(t, err)
	assert.Len(t, files, 3)
}

func TestBuildingAwayFromTheSourceSaysWhereToGo(t *testing.T) {
	t.Chdir(t.TempDir())
	t.Setenv("GOPROXY", "off")
	_, err := Build(t.Context())
	assert.ErrorContains(t, err, "git clone")
}
