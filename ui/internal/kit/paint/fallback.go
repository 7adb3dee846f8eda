package paint

import (
	"bytes"
	"errors"
	"io"
	"io/fs"
	"os"
	"path/filepath"
	"runtime"
	"slices"
	"strings"

	"golang.org/x/image/font/opentype"
)

// fallbacks are the fonts for characters that the embedded one lacks. They
// serve both weights, and like it they are drawn with no shaping.
type fallbacks struct {
	faces   []*typeface
	missing map[rune]bool   // from all fonts
	system  func() []string // font files
}

// AddFont gives the canvas a TrueType or OpenType font for other scripts.
func (c *Canvas) AddFont(file []byte) error {
	parsed, err := firstFont(bytes.NewReader(file))
	if err != nil {
		return errors.New("this is not a TrueType or OpenType font")
	}
	others := c.regular.others
	others.faces = append(others.faces, newTypeface(parsed, others))
	return nil
}

// find returns the first font that has a character, be it a given one or the system's, or nil.
func (f *fallbacks) find(character rune) *typeface {
	if i := slices.IndexFunc(f.faces, func(t *typeface) bool { return t.has(character) }); i >= 0 {
		return f.faces[i]
	}
	if f.missing[character] {
		return nil
	}
	for _, path := range f.system() {
		if parsed := openFont(path, character); parsed != nil {
			f.faces = append(f.faces, newTypeface(parsed, f))
			return f.faces[len(f.faces)-1]
		}
	}
	f.missing[character] = true
	return nil
}

// openFont returns the font of a file that can draw a character, or nil. It reads only
// as much as it must, so the file of a font that is returned stays open.
func openFont(path string, character rune) *opentype.Font {
	file, err := os.Open(path)
	if err != nil {
		return nil
	}
	if parsed, err := firstFont(file); err == nil {
		index, _ := parsed.GlyphIndex(nil, character)                                  // it is 0 on an error too
		if _, err := parsed.LoadGlyph(nil, index, em, nil); err == nil && index != 0 { // coloured glyphs cannot be drawn
			return parsed
		}
	}
	_ = file.Close() // it was only read
	return nil
}

func firstFont(file io.ReaderAt) (*opentype.Font, error) {
	collection, err := opentype.ParseCollectionReaderAt(file)
	if err != nil {
		return nil, err
	}
	return collection.Font(0)
}

// systemFonts lists the font files in the usual folders, plain sans-serif ones first. A page has none.
func systemFonts() []string {
	if runtime.GOOS == "js" {
		return nil
	}
	folders := []string{"/usr/share/fonts", "/usr/local/share/fonts", "/System/Library/Fonts", "/Library/Fonts"}
	if home, err := os.UserHomeDir(); err == nil {
		folders = append(folders, filepath.Join(home, ".local/share/fonts"), filepath.Join(home, ".fonts"), filepath.Join(home, "Library/Fonts"))
	}
	if windows := os.Getenv("WINDIR"); windows != "" {
		folders = append(folders, filepath.Join(windows, "Fonts"))
	}
	var plain, others []string
	for _, folder := range folders {
		_ = filepath.WalkDir(folder, func(path string, _ fs.DirEntry, _ error) error { // most of the folders do not exist
			switch name := strings.ToLower(filepath.Base(path)); {
			case !slices.Contains([]string{".ttf", ".otf", ".ttc"}, filepath.Ext(name)):
			case slices.ContainsFunc([]string{"bold", "italic", "oblique", "mono", "serif", "lastresort"}, func(style string) bool { return strings.Contains(name, style) }):
				others = append(others, path)
			default:
				plain = append(plain, path)
			}
			return nil
		})
	}
	return append(plain, others...)
}
