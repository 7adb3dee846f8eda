package main

import (
	"os"
	"regexp"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
)

func read(t *testing.T, path string) string {
	t.Helper()
	data, err := os.ReadFile(path)
	require.NoError(t, err)
	return string(data)
}

func TestThePicturesAreWhatTheProgramDraws(t *testing.T) {
	page := read(t, "../../docs/first-crowd.md")
	for name, p := range lesson() {
		assert.True(t, read(t, "../../docs/img/"+name) == string(p.svg()), "%s differs. Run: go run ./examples/crowd", name)
		assert.Less(t, len(p.svg()), 30_000, name)
		assert.True(t, strings.Contains(page, "](img/"+name+")"), "the lesson does not show %s", name)
	}
}

func TestTheLessonShowsTheProgramsCodeInOrder(t *testing.T) {
	rest := strings.ReplaceAll(read(t, "main.go"), "\t", "")
	blocks := regexp.MustCompile("(?s)```go\n(.*?)```").FindAllStringSubmatch(read(t, "../../docs/first-crowd.md"), -1)
	require.NotEmpty(t, blocks)
	for _, block := range blocks {
		var found bool
		_, rest, found = strings.Cut(rest, strings.ReplaceAll(block[1], "\t", ""))
		require.True(t, found, "the lesson shows what main.go does not have next:\n%s", block[1])
	}
}

func Example() {
	lesson()
	// Output:
	// true false
	// true 28.8 m
	// 29.2 m, cost 33.0
	// Arrived, passed at 0.85 m
	// true Arrived Unreachable
}
