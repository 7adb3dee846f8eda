package paint

import (
	"errors"
	"io/fs"
	"os"
	"path/filepath"
	"runtime"
	"slices"
	"strings"

	"golang.org/x/image/font/opentype"
	"golang.org/x/image/font/sfnt"
)

// fallbacks are the fonts for characters that the embedded one lacks. They
// serve both weights, and like it they are drawn with no shaping.
type fallbacks struct {
	faces  []*typeface
	chosen map[rune]*typeface // nil for a character that no font has
	system []string           // files that have not been loaded
	listed bool
}

// AddFont gives the canvas a TrueType or OpenType font for other scripts.
func (c *Canvas) AddFont(file []byte) error {
	collection, err := opentype.ParseCollection(file)
	if err != nil {
		return errors.New("this is not a TrueType or OpenType font")
	}
	_, err = c.regular.others.add(collection)
	return err
}

func (f *fallbacks) add(collection *opentype.Collection) (*typeface, error) {
	parsed, err := collection.Font(0)
	if err != nil {
		return nil, err
	}
	face, err := newTypeface(parsed, f)
	if err == nil {
		f.faces = append(f.faces, face)
	}
	return face, err
}

func (f *fallbacks) find(character rune) *typeface {
	face, known := f.chosen[character]
	if known {
		return face
	}
	if i := slices.IndexFunc(f.faces, func(t *typeface) bool { return t.has(character) }); i >= 0 {
		face = f.faces[i]
	} else {
		face = f.search(character)
	}
	f.chosen[character] = face
	return face
}

// search loads the first of the system's fonts that has a character.
func (f *fallbacks) search(character rune) *typeface {
	if !f.listed {
		f.system, f.listed = systemFonts(), true
	}
	for _, path := range f.system {
		if !fileHas(path, character) {
			continue
		}
		data, _ := os.ReadFile(path) // what cannot be read does not parse
		if collection, err := opentype.ParseCollection(data); err == nil {
			if face, err := f.add(collection); err == nil {
				return face
			}
		}
	}
	return nil
}

// fileHas reads only as much of a font as it must.
func fileHas(path string, character rune) bool {
	file, err := os.Open(path)
	if err != nil {
		return false
	}
	defer func() { _ = file.Close() }()
	collection, err := opentype.ParseCollectionReaderAt(file)
	if err != nil {
		return false
	}
	parsed, err := collection.Font(0)
	if err != nil {
		return false
	}
	var buffer sfnt.Buffer
	index, err := parsed.GlyphIndex(&buffer, character)
	if err != nil || index == 0 {
		return false
	}
	_, err = parsed.LoadGlyph(&buffer, index, em, nil) // coloured glyphs cannot be drawn
	return err == nil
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
