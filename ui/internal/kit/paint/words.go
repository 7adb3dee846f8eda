package paint

import (
	"image"
	"math"

	"github.com/gatherer/gatherer/ui/internal/kit/geom"
	"github.com/gatherer/gatherer/ui/internal/kit/typeset"
)

// widestWord is the most pixels that a word's picture may take of the texture. A wider word is stretched.
const widestWord = 2000

type wordKey struct {
	word   typeset.Word
	pixels float64
}

// AddFont gives the canvas a TrueType or OpenType font for other scripts, which it prefers to the system's.
func (c *Canvas) AddFont(file []byte) error { return c.system.AddFont(file) }

// Setter returns what sets text in a font's weight.
func (c *Canvas) Setter(font Font) *typeset.Setter { return &c.typeface(font).setter }

// word draws a shaped word as one picture, from the left end of its baseline.
func (c *Canvas) word(piece typeset.Piece, pen geom.Vec, pixels float64, color Color) {
	const side, above, below = 1, 2, 1 // how far ink may reach, in sizes of the font
	most := math.Floor(min(maxPixels, widestWord/(piece.Width+2*side)))
	key := wordKey{piece.Word, min(math.Round(pixels*4)/4, most)}
	g, made := c.texture.words[key]
	if !made {
		reach := func(sizes float64) int { return int(math.Ceil(sizes * key.pixels)) }
		within := image.Rect(-reach(side), -reach(above), reach(piece.Width+side), reach(below))
		picture := c.system.Picture(piece.Word, key.pixels, within)
		g = c.ink(picture.Bounds(), picture, picture.Bounds().Min) // a blank one takes room too, which bounds the map
		c.texture.words[key] = g
	}
	c.stamp(g, geom.V(math.Round(pen.X), pen.Y), max(1, pixels/most), color)
}
