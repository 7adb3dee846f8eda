package paint

import (
	"bytes"
	"fmt"
	"math"
	"strings"

	"github.com/hajimehoshi/ebiten/v2/text/v2"

	"github.com/gatherer/gatherer/assets"
	"github.com/gatherer/gatherer/ui/internal/geom"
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

const (
	capitalHeight = 0.714 // of the font's size
	measuringSize = 64
)

type fonts struct{ regular, bold *text.GoTextFaceSource }

func (f *fonts) load() (err error) {
	if f.regular, err = text.NewGoTextFaceSource(bytes.NewReader(assets.RegularFont)); err == nil {
		f.bold, err = text.NewGoTextFaceSource(bytes.NewReader(assets.BoldFont))
	}
	if err != nil {
		return fmt.Errorf("reading the font: %w", err)
	}
	return nil
}

func (f *fonts) face(bold bool, pixels float64) *text.GoTextFace {
	if bold {
		return &text.GoTextFace{Source: f.bold, Size: pixels}
	}
	return &text.GoTextFace{Source: f.regular, Size: pixels}
}

// Text draws one line, with the middle of its capitals at the height of at.
// Glyphs are made at the size of the target's pixels, so they are always sharp.
func (c *Canvas) Text(line string, at geom.Vec, font Font, align Align, color Color) {
	c.Flush()
	face := c.fonts.face(font.Bold, font.Size*c.view.Scale)
	pixel := c.view.pixel(at.Add(geom.V(-c.Width(line, font)*float64(align), font.Size*capitalHeight/2)))
	var options text.DrawOptions
	options.GeoM.Translate(math.Round(pixel.X), math.Round(pixel.Y)-face.Metrics().HAscent)
	options.ColorScale.ScaleWithColor(color)
	text.Draw(c.target, line, face, &options)
}

// Width returns how wide a line is, in the units of its font.
func (c *Canvas) Width(line string, font Font) float64 {
	return text.Advance(line, c.fonts.face(font.Bold, measuringSize)) * font.Size / measuringSize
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
		if used += c.Width(string(character), font); used > width && i > 0 {
			return line[:i], line[i:]
		}
	}
	return line, ""
}
