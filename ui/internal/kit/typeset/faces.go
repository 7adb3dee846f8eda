//go:build !js

package typeset

import (
	"bytes"
	"io"
	"log"
	"os"
	"path/filepath"

	"github.com/go-text/typesetting/font"
	"github.com/go-text/typesetting/fontscan"
	"github.com/go-text/typesetting/language"

	"github.com/gatherer/gatherer/assets/fonts"
)

// faces chooses a font for each character: a given one, then one of the system's, and last the embedded one.
type faces struct {
	given    []*font.Face
	system   *fontscan.FontMap
	embedded *font.Face
	language string
}

// prepare comes before each word.
func (f *faces) prepare(word Word) {
	if f.embedded == nil {
		f.embedded, _ = font.ParseTTF(bytes.NewReader(fonts.Regular)) // a test reads it
	}
	if f.system == nil {
		f.system = fontscan.NewFontMap(log.New(io.Discard, "", 0))
		_ = f.system.UseSystemFonts(indexFolder()) // a system may have none
	}
	// Unasked, fontscan takes Noto Looped Thai, whose tone marks come out on top of the vowels.
	query := fontscan.Query{Families: []string{"Noto Sans Thai", fontscan.SansSerif}}
	if word.Bold {
		query.Aspect.Weight = font.WeightBold
	}
	f.system.SetQuery(query)
	f.language = word.Language
}

// indexFolder returns where fontscan may keep its index, without which it gives no fonts.
func indexFolder() string {
	cache, err := os.UserCacheDir()
	folder := filepath.Join(cache, "gatherer")
	if err != nil || os.MkdirAll(folder, 0o755) != nil {
		return os.TempDir()
	}
	return folder
}

// SetScript is called before the characters of each script. Han is taken from the font of the letters round it.
func (f *faces) SetScript(script language.Script) {
	switch {
	case script == language.Han && f.language == "ja":
		script = language.Hiragana
	case script == language.Han && f.language == "ko":
		script = language.Hangul
	}
	f.system.SetScript(script)
}

// ResolveFace returns the font for a character.
func (f *faces) ResolveFace(character rune) *font.Face {
	for _, face := range f.given {
		if draws(face, character) {
			return face
		}
	}
	if face := f.system.ResolveFace(character); face != nil && draws(face, character) {
		return face
	}
	return f.embedded
}

// draws reports whether a font has an outline for a character, which one of coloured pictures has not.
func draws(face *font.Face, character rune) bool {
	id, has := face.NominalGlyph(character)
	_, outlined := face.GlyphDataOutline(id)
	return has && outlined
}
