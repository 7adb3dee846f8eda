package paint

import (
	"image"
	"image/color"
	"math"
	"unicode"
	"unicode/utf8"

	"golang.org/x/image/font"
	"golang.org/x/image/font/opentype"
	"golang.org/x/image/math/fixed"

	"github.com/gatherer/gatherer/ui/internal/kit/geom"
	"github.com/gatherer/gatherer/ui/internal/kit/typeset"
)

// Glyphs are made by x/image and kept in the canvas's own texture. Ebitengine's
// text package would break the batch at every label, and its shaper, which
// Latin, Greek and Cyrillic do not need, adds over a megabyte to the page.
// Other scripts are drawn a word at a time: see words.go.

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
	setter typeset.Setter
}

func newTypeface(parsed *opentype.Font, bold bool, shaper typeset.Shaper) *typeface {
	t := &typeface{font: parsed, steps: map[[2]rune]float64{}}
	t.setter = typeset.Setter{Embedded: t, Shaper: shaper, Bold: bold}
	t.ruler = t.face(em)
	return t
}

func (t *typeface) face(pixels float64) font.Face {
	face, _ := opentype.NewFace(t.font, &opentype.FaceOptions{Size: pixels, DPI: 72}) // it returns no errors
	return face
}

// Has implements [typeset.Embedded].
func (t *typeface) Has(character rune) bool {
	_, has := t.step(character, 0)
	return has
}

// Step implements [typeset.Embedded].
func (t *typeface) Step(from, to rune) float64 {
	step, _ := t.step(from, to)
	return step
}

// step returns how far the pen moves from one character to the next, as a share of the font's size, if the font has both.
func (t *typeface) step(from, to rune) (step float64, has bool) {
	if step, known := t.steps[[2]rune{from, to}]; known {
		return step, true
	}
	advance, has := t.ruler.GlyphAdvance(drawn(from))
	if _, hasNext := t.ruler.GlyphAdvance(drawn(to)); !has || !hasNext {
		return 0, false
	}
	step = float64(advance+t.ruler.Kern(from, to)) / 64 / em
	t.steps[[2]rune{from, to}] = step
	return step, true
}

// width returns the width of a line, as a share of the font's size, and whether the font has all of it.
// Such a line is not set and remembered, since numbers change in every frame.
func (t *typeface) width(line string) (width float64, plain bool) {
	for next := rune(0); line != ""; {
		character, size := utf8.DecodeLastRuneInString(line)
		step, has := t.step(character, next)
		if !has {
			return 0, false
		}
		width += step
		next = character
		line = line[:len(line)-size]
	}
	return width, true
}

// drawn returns a character, or a space for a tab, a line break or another that has no form.
func drawn(character rune) rune {
	if unicode.IsControl(character) {
		return ' '
	}
	return character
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
	dot := fixed.Point26_6{X: fixed.Int26_6(key.phase * 64 / phases)}
	box, mask, corner, _, _ := key.typeface.face(key.pixels).Glyph(dot, drawn(key.character))
	if !box.Empty() {
		g = c.ink(box, mask, corner)
	}
	c.texture.glyphs[key] = g
	return g
}

// ink puts in the texture the part of a picture that starts at corner, and belongs in box.
func (c *Canvas) ink(box image.Rectangle, picture image.Image, corner image.Point) glyph {
	padded := image.NewRGBA(box.Inset(-1))
	for y := range box.Dy() {
		for x := range box.Dx() {
			r, g, b, cover := picture.At(corner.X+x, corner.Y+y).RGBA()
			if cover == 0 {
				continue
			}
			ink := uint32(255 * math.Pow(float64(cover)/0xffff, 0.8)) // light text on dark looks thin without this
			pixel := color.RGBA{uint8(r * ink / cover), uint8(g * ink / cover), uint8(b * ink / cover), uint8(ink)}
			padded.SetRGBA(box.Min.X+x, box.Min.Y+y, pixel)
		}
	}
	return glyph{from: c.shelve(padded.Rect.Size(), padded.Pix), offset: padded.Rect.Min}
}

// stamp draws a glyph with the pen at a pixel.
func (c *Canvas) stamp(g glyph, pen geom.Vec, stretch float64, color Color) {
	from := geom.Box(float64(g.from.Min.X), float64(g.from.Min.Y), float64(g.from.Dx()), float64(g.from.Dy()))
	shift := geom.V(float64(g.offset.X), float64(g.offset.Y)).Sub(from.Min)
	first := c.start()
	for _, corner := range [4]geom.Vec(from.Corners()) {
		c.vertex(corner.Add(shift).Scale(stretch).Add(pen), corner, color)
	}
	c.quad(first, first+1, first+2, first+3)
}
