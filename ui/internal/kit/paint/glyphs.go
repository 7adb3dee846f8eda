package paint

import (
	"image"
	"math"
	"unicode"

	"golang.org/x/image/font"
	"golang.org/x/image/font/opentype"
	"golang.org/x/image/math/fixed"
)

// Glyphs are made by x/image and kept in the canvas's own texture. Ebitengine's
// text package would break the batch at every label, and its shaper, which
// Latin, Greek and Cyrillic do not need, adds over a megabyte to the page.

const (
	phases    = 3    // places within a pixel at which a glyph can start
	em        = 1024 // the size at which text is measured
	maxPixels = 320  // of a font's size
)

// typeface is one weight of the font.
type typeface struct {
	font   *opentype.Font
	ruler  font.Face
	steps  map[[2]rune]float64
	others *fallbacks
}

func newTypeface(parsed *opentype.Font, others *fallbacks) *typeface {
	t := &typeface{font: parsed, steps: map[[2]rune]float64{}, others: others}
	t.ruler = t.face(em)
	return t
}

func (t *typeface) face(pixels float64) font.Face {
	face, _ := opentype.NewFace(t.font, &opentype.FaceOptions{Size: pixels, DPI: 72}) // it returns no errors
	return face
}

func (t *typeface) has(character rune) bool {
	_, ok := t.ruler.GlyphAdvance(character)
	return ok
}

// drawable returns a character and the font that has it, or what stands for it if none does.
func (t *typeface) drawable(character rune) (*typeface, rune) {
	switch {
	case unicode.IsSpace(character):
		return t, ' '
	case t.has(character):
		return t, character
	case t.others.find(character) != nil:
		return t.others.find(character), character
	}
	return t, unicode.ReplacementChar
}

// step returns how far the pen moves from one character to the next, as a share of the font's size.
func (t *typeface) step(from, to rune) float64 {
	step, known := t.steps[[2]rune{from, to}]
	if !known && from != 0 {
		owner, drawn := t.drawable(from)
		advance, _ := owner.ruler.GlyphAdvance(drawn)
		step = float64(advance+t.ruler.Kern(from, to)) / 64 / em
		t.steps[[2]rune{from, to}] = step
	}
	return step
}

type glyphKey struct {
	typeface  *typeface
	character rune
	pixels    float64
	phase     int
}

// glyph is a picture in the texture, and the step from the pen to its corner.
type glyph struct {
	from   image.Rectangle
	offset image.Point
}

func (c *Canvas) glyph(key glyphKey) glyph {
	g, made := c.texture.glyphs[key]
	if made {
		return g
	}
	owner, drawn := key.typeface.drawable(key.character)
	box, mask, corner, _, _ := owner.face(key.pixels).Glyph(fixed.Point26_6{X: fixed.Int26_6(key.phase * 64 / phases)}, drawn)
	if !box.Empty() {
		padded := image.NewRGBA(box.Inset(-1))
		for y := range box.Dy() {
			for x := range box.Dx() {
				_, _, _, cover := mask.At(corner.X+x, corner.Y+y).RGBA()
				ink := uint8(255 * math.Pow(float64(cover)/0xffff, 0.8)) // light text on dark looks thin without this
				copy(padded.Pix[padded.PixOffset(box.Min.X+x, box.Min.Y+y):], []uint8{ink, ink, ink, ink})
			}
		}
		g = glyph{from: c.shelve(padded.Rect.Size(), padded.Pix), offset: padded.Rect.Min}
	}
	c.texture.glyphs[key] = g
	return g
}
