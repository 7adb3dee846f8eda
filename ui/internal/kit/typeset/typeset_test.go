//go:build !js

package typeset

import (
	"image"
	"io"
	"log"
	"os"
	"strconv"
	"strings"
	"testing"
	"unicode"

	"github.com/go-text/typesetting/font"
	"github.com/go-text/typesetting/fontscan"
	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
	"golang.org/x/image/font/gofont/goregular"
)

// even is a font in which every rune is 1 wide.
type even struct{}

func (even) Has(r rune) bool        { return r < 0x300 || r == '…' }
func (even) Step(_, _ rune) float64 { return 1 }

func (even) Advances(word Word) (advances []float64) {
	for range word.Text {
		advances = append(advances, 1)
	}
	return advances
}

func evenSetter() *Setter { return &Setter{Embedded: even{}, Shaper: even{}} }

func isUnseen(r rune) bool { return unicode.IsSpace(r) || unicode.Is(unicode.Cf, r) }

func TestWordsStandInTheOrderOfTheirDirections(t *testing.T) {
	for text, leftToRight := range map[string][]string{
		"عند Old Mira 25 حطب":                  {"حطب", "Old", "Mira", "25", "عند"},
		"لدي 12 34":                            {"34", "12", "لدي"},
		"Mira تنتظرك هنا":                      {"هنا", "تنتظرك", "Mira"},
		"Gave حطب جاف 25 to you":               {"Gave", "25", "جاف", "حطب", "to", "you"},
		"\u2068Tom\u2069 שדד \u2068Mira\u2069": {"Mira", "שדד", "Tom"},
		"\u2068שרה\u2069 is tired":             {"שרה", "is", "tired"},
		LeftToRight("اذهب failed"):             {"اذهب", "failed"},
		"حطب\nجاف":                             {"جاف", "حطب"},
	} {
		var words []string
		for _, piece := range evenSetter().Line(text).Pieces {
			words = append(words, strings.FieldsFunc(piece.Text, isUnseen)...)
		}
		assert.Equal(t, leftToRight, words, text)
	}
}

func TestEachScriptWrapsByItsOwnRules(t *testing.T) {
	for text, want := range map[string][]string{
		"森へ行きます。火だ":    {"森へ行きま", "す。火だ"}, // no line starts with a full stop
		"नमस्तेस्त्री": {"नमस्ते", "स्त्री"},
		"a well-kept":  {"a", "well-k", "ept"},
		"قالت Mira!":   {"قالت", rightToLeftMark + "Mira!"},
		"Gives حطب.":   {"Gives", leftToRightMark + "حطب."},
	} {
		var rows []string
		for _, row := range evenSetter().Wrap(text, 6) {
			rows = append(rows, row.Text)
		}
		assert.Equal(t, want, rows)
	}
	assert.Equal(t, "नम…", evenSetter().Shorten("नमस्ते", 5))
}

func TestOnlyRecentLinesAreKept(t *testing.T) {
	s := evenSetter()
	always := s.Line("木")
	for i := range 30_000 {
		s.Line("木" + strconv.Itoa(i))
		require.Same(t, always, s.Line("木"))
	}
	assert.Less(t, len(s.lines.young)+len(s.lines.old), 10_000)
}

func glyphs(s *System, word Word) (ids []font.GID) {
	for _, run := range s.shape(word) {
		for _, g := range run.Glyphs {
			ids = append(ids, g.GlyphID)
		}
	}
	return ids
}

func TestTheSystemsFontsJoinAndReorderLetters(t *testing.T) {
	s := &System{}
	for _, r := range "بक木" {
		if s.shape(Word{Text: string(r)})[0].Face == s.faces.embedded && os.Getenv("CI") != "true" {
			t.Skipf("this system has no font for %c", r)
		}
	}
	alone := glyphs(s, Word{Text: "ع", RightToLeft: true})
	joined := glyphs(s, Word{Text: "ععع", RightToLeft: true})
	forms := map[font.GID]bool{alone[0]: true, joined[0]: true, joined[1]: true, joined[2]: true}
	assert.Len(t, forms, 4, "alone, last, middle and first")
	assert.Equal(t, glyphs(s, Word{Text: "क"})[0], glyphs(s, Word{Text: "कि"})[1], "the vowel is written first")
	assert.Len(t, glyphs(s, Word{Text: "क्ष"}), 1, "a conjunct")
	assert.InDelta(t, 1, s.Advances(Word{Text: "木"})[0], 0.01)

	ligature := (&Setter{Embedded: even{}, Shaper: s}).Line("لا")
	assert.InDelta(t, ligature.Width/2, ligature.Caret(len("ل")), 0.1)
}

func TestWithNoSystemFontsAGivenOneDrawsAndElseAStandIn(t *testing.T) {
	s := &System{faces: faces{system: fontscan.NewFontMap(log.New(io.Discard, "", 0))}}
	picture := func(text string) image.Image { return s.Picture(Word{Text: text}, 20, image.Rect(-20, -40, 40, 20)) }
	standIn := picture("\uFFFD")
	require.False(t, standIn.Bounds().Empty())
	assert.Equal(t, standIn, picture("♣"))
	assert.Equal(t, []float64{0}, s.Advances(Word{Text: rightToLeftMark}))

	assert.Error(t, s.AddFont([]byte("no font")))
	require.NoError(t, s.AddFont(goregular.TTF))
	assert.NotEqual(t, picture("\uFFFD"), picture("♣"))
}

func TestTheMarksRoundANameTakeNoRoom(t *testing.T) {
	assert.Equal(t, []float64{0, 0}, new(System).Advances(Word{Text: "\u2068\u2069"}))
}
