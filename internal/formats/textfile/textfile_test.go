package textfile_test

import (
	"io/fs"
	"os"
	"path/filepath"
	"testing"
	"unicode/utf8"

	"github.com/gatherer/gatherer/internal/formats/textfile"
	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
)

// spellings are "aé\n" as programs save it, each with "bé\n" in the same way.
var spellings = map[string]string{
	"aé\n":                              "bé\n",
	"aé\r\n":                            "bé\r\n",
	"\ufeffaé\r\n":                      "\ufeffbé\r\n",
	"\xff\xfea\x00\xe9\x00\r\x00\n\x00": "\xff\xfeb\x00\xe9\x00\r\x00\n\x00",
	"\xfe\xff\x00a\x00\xe9\x00\n":       "\xfe\xff\x00b\x00\xe9\x00\n",
	"aé\r":                              "bé\n",
	"aé\n\x1a":                          "bé\n",
}

func TestEverySpellingReadsTheSameAndIsWrittenBackInItsWay(t *testing.T) {
	for saved, changed := range spellings {
		assert.Equal(t, "aé\n", string(textfile.Decode([]byte(saved))), "%q", saved)
		assert.Equal(t, saved, string(textfile.EncodeLike([]byte(saved), []byte("aé\n"))))
		assert.Equal(t, changed, string(textfile.EncodeLike([]byte(saved), []byte("bé\n"))))
	}
}

func TestAnyOtherEncodingStopsAtItsLine(t *testing.T) {
	for saved, want := range map[string]string{
		"a\r\xe9\r":                     "f:2: the text is not UTF-8: it has the byte 0xE9",
		"\ufeffGrüße \ufffd\n\n\x92":    "f:3: the text is not UTF-8: it has the byte 0x92",
		"a\x00\n\x00":                   "f:1: the text is not UTF-8: it has zero bytes",
		"\xff\xfe\x00\x00a\x00\x00\x00": "f:1: the text is not UTF-8: it has zero bytes",
		"\xff\xfea\x00\n\x00b":          "f:2: the UTF-16 text is broken or cut short",
	} {
		_, fault := textfile.Text("f", []byte(saved))
		require.NotNil(t, fault, "%q", saved)
		assert.ErrorContains(t, fault, want)
		assert.ErrorContains(t, fault, "save the file as UTF-8")
	}
}

func TestAFileThatCannotBeReadIsNamedWithTheCure(t *testing.T) {
	folder := t.TempDir()
	huge := filepath.Join(folder, "huge")
	require.NoError(t, os.WriteFile(huge, nil, 0o644))
	require.NoError(t, os.Truncate(huge, textfile.MaxSize+1))
	for path, want := range map[string]string{folder: ": this is a folder", huge: ": the file is larger than the limit of 64 MiB", huge + "r": ": no such file"} {
		_, err := textfile.Read(path)
		assert.ErrorContains(t, err, path+want)
	}
	_, err := textfile.Read(huge + "r")
	assert.ErrorIs(t, err, fs.ErrNotExist)
}

func FuzzDecode(f *testing.F) {
	for saved := range spellings {
		f.Add([]byte(saved))
	}
	f.Fuzz(func(t *testing.T, data []byte) {
		text, _ := textfile.Text("f", data)
		require.True(t, utf8.Valid(text))
		require.NotContains(t, string(text), "\r")
	})
}
