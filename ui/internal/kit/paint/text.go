package paint

import (
	"math"
	"strings"

	"github.com/gatherer/gatherer/ui/internal/kit/geom"
)

// Font is a size, in the view's units, and a weight.
type Font struct {
	Size float64
	Bold bool
}

// Align says which part of a text stands at the given x.
type Align float64

// The alignments.
const (
	Left   Align = 0
	Centre Align = 0.5
	Right  Align = 1
)

const capitalHeight = 0.714 // of the font's size

func (c *Canvas) typeface(font Font) *typeface {
	if font.Bold {
		return c.bold
	}
	return c.regular
}

// Text draws one line, with the middle of its capitals at the height of at.
// Glyphs are made at the size of the target's pixels, so they are always sharp.
func (c *Canvas) Text(line string, at geom.Vec, font Font, align Align, color Color) {
	face, pixels := c.typeface(font), font.Size*c.view.Scale
	width, plain := face.width(line)
	if !plain {
		width = face.setter.Line(line).Width
	}
	width *= font.Size
	left := at.X - width*float64(align)
	c.Tell(line, geom.Box(left, at.Y-font.Size/2, width, font.Size))
	start := c.view.pixel(geom.V(left, at.Y+font.Size*capitalHeight/2))
	start = geom.V(math.Round(start.X), math.Round(start.Y))
	if plain {
		c.letters(line, face, start, pixels, color)
		return
	}
	for _, piece := range face.setter.Line(line).Pieces {
		pen := start.Add(geom.V(piece.Left*pixels, 0))
		if piece.Shaped {
			c.word(piece, pen, pixels, color)
		} else {
			c.letters(piece.Text, face, pen, pixels, color)
		}
	}
}

// letters draws text that the embedded font has, from the left end of its baseline.
func (c *Canvas) letters(text string, face *typeface, pen geom.Vec, pixels float64, color Color) {
	size, last := min(math.Round(pixels*4)/4, maxPixels), rune(0)
	for i, character := range text {
		if i > 0 {
			pen.X += face.Step(last, character) * pixels
		}
		last = character
		whole := math.Floor(pen.X)
		g := c.glyph(glyphKey{face, character, size, int((pen.X - whole) * phases)})
		c.stamp(g, geom.V(whole, pen.Y), 1, color)
	}
}

// TextLeft draws one line at the left of a box, shortened to fit it.
func (c *Canvas) TextLeft(box geom.Rect, line string, font Font, color Color) {
	c.Text(c.Shorten(line, font, box.W()), box.West(), font, Left, color)
}

// TextRight is [Canvas.TextLeft] at the right of the box.
func (c *Canvas) TextRight(box geom.Rect, line string, font Font, color Color) {
	c.Text(c.Shorten(line, font, box.W()), box.East(), font, Right, color)
}

// Width returns how wide a line is, in the units of its font.
func (c *Canvas) Width(line string, font Font) float64 {
	width, plain := c.typeface(font).width(line)
	if !plain {
		width = c.Setter(font).Line(line).Width
	}
	return width * font.Size
}

// Widest returns the width of the longest of some lines.
func (c *Canvas) Widest(lines []string, font Font) (width float64) {
	for _, line := range lines {
		width = max(width, c.Width(line, font))
	}
	return width
}

// Shorten cuts a line, with an ellipsis, until it fits a width.
func (c *Canvas) Shorten(line string, font Font, width float64) string {
	if c.Width(line, font) <= width {
		return line
	}
	return c.Setter(font).Shorten(line, width/font.Size)
}

// Wrap breaks a text into lines that fit a width: between words where it can. It leaves out empty ones.
func (c *Canvas) Wrap(paragraphs string, font Font, width float64) []string {
	var lines []string
	for _, row := range c.Setter(font).Wrap(paragraphs, width/font.Size) {
		if row.Start > 0 && paragraphs[row.Start-1] == ' ' { // it broke among several spaces
			row.Text = strings.TrimLeft(row.Text, " ")
		}
		if row.Text != "" {
			lines = append(lines, row.Text)
		}
	}
	return lines
}
