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
	start := c.view.pixel(at.Add(geom.V(-c.Width(line, font)*float64(align), font.Size*capitalHeight/2)))
	if c.OnText != nil {
		width := c.Width(line, font)
		c.Tell(line, geom.Box(at.X-width*float64(align), at.Y-font.Size/2, width, font.Size))
	}
	pen, last := math.Round(start.X), rune(0)
	for _, character := range line {
		pen += face.step(last, character) * pixels
		last = character
		g := c.glyph(glyphKey{face, character, min(math.Round(pixels*4)/4, maxPixels), int((pen - math.Floor(pen)) * phases)})
		from := geom.Box(float64(g.from.Min.X), float64(g.from.Min.Y), float64(g.from.Dx()), float64(g.from.Dy()))
		shift := geom.V(math.Floor(pen)+float64(g.offset.X), math.Round(start.Y)+float64(g.offset.Y)).Sub(from.Min)
		first := c.start()
		for _, corner := range [4]geom.Vec(from.Corners()) {
			c.vertex(corner.Add(shift), corner, color)
		}
		c.quad(first, first+1, first+2, first+3)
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
	face, width, last := c.typeface(font), 0.0, rune(0)
	for _, character := range line {
		width += face.step(last, character)
		last = character
	}
	return (width + face.step(last, 0)) * font.Size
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
	head, _ := c.split(line, font, width-c.Width("…", font))
	return strings.TrimSpace(head) + "…"
}

// Wrap breaks a text into lines that fit a width: between words where it can.
func (c *Canvas) Wrap(paragraphs string, font Font, width float64) []string {
	var lines []string
	for rest := range strings.SplitSeq(paragraphs, "\n") {
		for rest != "" {
			head, tail := c.split(rest, font, width)
			if space := strings.LastIndexByte(head, ' '); tail != "" && tail[0] != ' ' && space > 0 {
				head, tail = rest[:space], rest[space:]
			}
			lines, rest = append(lines, head), strings.TrimLeft(tail, " ")
		}
	}
	return lines
}

// split returns the longest start of a line that fits, of one character at least, and the rest.
func (c *Canvas) split(line string, font Font, width float64) (head, tail string) {
	if c.Width(line, font) <= width {
		return line, ""
	}
	used := 0.0
	for i, character := range line {
		used += c.Width(string(character), font)
		if used > width && i > 0 {
			return line[:i], line[i:]
		}
	}
	return line, ""
}
