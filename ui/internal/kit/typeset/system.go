//go:build !js

package typeset

import (
	"bytes"
	"errors"
	"image"
	"slices"
	"unicode"
	"unicode/utf8"

	"github.com/go-text/typesetting/di"
	"github.com/go-text/typesetting/font"
	"github.com/go-text/typesetting/font/opentype"
	"github.com/go-text/typesetting/harfbuzz"
	"github.com/go-text/typesetting/language"
	"github.com/go-text/typesetting/shaping"
	"golang.org/x/image/math/fixed"
	"golang.org/x/image/vector"
)

const em = 1024 // the size at which words are shaped

// System shapes and draws words with the system's fonts, which it looks for at the first word. The zero value is ready.
type System struct {
	faces     faces
	segmenter shaping.Segmenter
	shaper    shaping.HarfbuzzShaper
}

// AddFont gives a font that is preferred to the system's.
func (s *System) AddFont(file []byte) error {
	collection, err := font.ParseTTC(bytes.NewReader(file))
	if err != nil || len(collection) == 0 {
		return errors.New("this is not a TrueType or OpenType font")
	}
	s.faces.given = append(s.faces.given, collection[0])
	return nil
}

// shape returns a word's glyphs from left to right, in a run for each font.
func (s *System) shape(word Word) (runs []shaping.Output) {
	text := []rune(word.Text)
	whole := shaping.Input{Text: text, RunEnd: len(text), Size: fixed.I(em), Language: language.NewLanguage(word.Language)}
	if word.RightToLeft {
		whole.Direction = di.DirectionRTL
	}
	s.faces.prepare(word)
	for _, part := range s.segmenter.Split(whole, &s.faces) {
		for i := part.RunStart; i < part.RunEnd; i++ {
			if part.Face == s.faces.embedded && !draws(part.Face, text[i]) && !harfbuzz.IsDefaultIgnorable(text[i]) {
				text[i] = unicode.ReplacementChar
			}
		}
		runs = append(runs, s.shaper.Shape(part))
	}
	if word.RightToLeft {
		slices.Reverse(runs)
	}
	return runs
}

// Advances implements [Shaper].
func (s *System) Advances(word Word) []float64 {
	advances := make([]float64, utf8.RuneCountInString(word.Text))
	for _, run := range s.shape(word) {
		for _, g := range run.Glyphs {
			advances[g.TextIndex()] += float64(g.Advance) / 64 / em
		}
	}
	return advances
}

// Picture draws a word in white, at a size in pixels and within a box. The left end of its baseline is at 0, 0.
func (s *System) Picture(word Word, pixels float64, within image.Rectangle) image.Image {
	var outline []opentype.Segment
	var box image.Rectangle
	var pen fixed.Int26_6
	unit := float32(pixels) / 64 / em
	for _, run := range s.shape(word) {
		scale := float32(pixels) / float32(run.Face.Upem())
		for _, g := range run.Glyphs {
			glyph, _ := run.Face.GlyphDataOutline(g.GlyphID) // one that has none is left blank
			for _, segment := range glyph.Segments {
				for i, p := range segment.ArgsSlice() {
					x := float32(pen+g.XOffset)*unit + p.X*scale
					y := -float32(g.YOffset)*unit - p.Y*scale
					segment.Args[i] = opentype.SegmentPoint{X: x, Y: y}
					box = box.Union(image.Rect(int(x)-1, int(y)-1, int(x)+1, int(y)+1))
				}
				outline = append(outline, segment)
			}
			pen += g.Advance
		}
	}
	return fill(outline, box.Intersect(within))
}

func fill(outline []opentype.Segment, box image.Rectangle) *image.Alpha {
	mask := image.NewAlpha(box)
	if box.Empty() {
		return mask
	}
	path := vector.NewRasterizer(box.Dx(), box.Dy())
	for _, segment := range outline {
		p := segment.Args
		for i := range p {
			p[i].Move(-float32(box.Min.X), -float32(box.Min.Y))
		}
		switch segment.Op {
		case opentype.SegmentOpMoveTo:
			path.ClosePath()
			path.MoveTo(p[0].X, p[0].Y)
		case opentype.SegmentOpLineTo:
			path.LineTo(p[0].X, p[0].Y)
		case opentype.SegmentOpQuadTo:
			path.QuadTo(p[0].X, p[0].Y, p[1].X, p[1].Y)
		case opentype.SegmentOpCubeTo:
			path.CubeTo(p[0].X, p[0].Y, p[1].X, p[1].Y, p[2].X, p[2].Y)
		}
	}
	path.ClosePath()
	path.Draw(mask, box, image.Opaque, image.Point{})
	return mask
}
