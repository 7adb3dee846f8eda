package yamldoc_test

import (
	"fmt"
	"strings"
	"testing"

	"github.com/gatherer/gatherer/internal/formats/yamldoc"
	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
)

func TestScalarsStayAsTheyWereWritten(t *testing.T) {
	file, err := yamldoc.Parse("f", []byte("\ufeff---\r\nbase: &b {code: 007, word: no}\r\nmore:\r\n  word: 'yes'\r\n  <<: *b\r\nnone:\r\n"))
	require.Nil(t, err)
	root := file.Root
	more := root.Get("more")
	assert.Equal(t, "007", more.Get("code").Text)
	assert.Equal(t, "yes", more.Get("word").Text, "a map's own keys win over merged ones")
	assert.True(t, more.Get("word").Quoted)
	assert.Equal(t, 4, more.Get("word").Line)
	assert.True(t, root.Get("none").Empty())
}

func TestBrokenYAMLSaysWhereAndHowToMendIt(t *testing.T) {
	bomb := "a0: &a0 [x, x, x, x]\n"
	for i := 1; i < 30; i++ {
		bomb += fmt.Sprintf("a%d: &a%[1]d [*a%d, *a%[2]d, *a%[2]d]\n", i, i-1)
	}
	for text, want := range map[string]string{
		"a:\n\tb: 1\n":             "f:2: this line is indented with a tab",
		"a: 1\nb: \"open\nc: 2\n":  "f:2: the quote that opens here",
		"a: 1\nb: [1, 2\nc: 3\n":   "f:2: broken YAML",
		"a: 1\nb: 2\na: 3\n":       `f:3: "a" is given twice, first on line 1`,
		"a: &x [*x]\n":             "inside its own anchor",
		"a: 1\n---\nb: 2\n":        "f:3: a second document",
		"a: 1\nb: \x01\n":          "f:2: this is not a text file",
		strings.Repeat("[", 50000): "limit of 200 levels",
		bomb:                       "limit of 20,000 nodes",
	} {
		_, err := yamldoc.Parse("f", []byte(text))
		require.NotNil(t, err, want)
		assert.Contains(t, err.Error(), want)
	}
}

func FuzzParse(f *testing.F) {
	f.Add("a: &x {b: [1, 'two']}\nc:\n  <<: *x\n  d: |\n    text\n")
	f.Fuzz(func(t *testing.T, text string) {
		file, err := yamldoc.Parse("f", []byte(text))
		require.True(t, file.Root != nil && err == nil || file.Root == nil && err.Line > 0)
	})
}
