package wasm

import (
	"fmt"
	"strings"

	"golang.org/x/image/font"
	"golang.org/x/image/font/sfnt"
	"golang.org/x/image/math/fixed"
)

// unitsPerEm is the size of an outline, which index.html scales.
const unitsPerEm = 1000

var pathCommands = map[sfnt.SegmentOp]struct {
	letter string
	points int
}{sfnt.SegmentOpMoveTo: {"M", 1}, sfnt.SegmentOpLineTo: {"L", 1}, sfnt.SegmentOpQuadTo: {"Q", 2}, sfnt.SegmentOpCubeTo: {"C", 3}}

// lettering returns a line as an SVG path, so that the page shows it in the game's own font with nothing more to fetch.
func lettering(line string, fontFile []byte) (string, error) {
	face, err := sfnt.Parse(fontFile)
	if err != nil {
		return "", err
	}
	var path strings.Builder
	var pen fixed.Int26_6
	for _, character := range line {
		glyph, _ := face.GlyphIndex(nil, character) // what is wrong with it is told below
		outline, err := face.LoadGlyph(nil, glyph, fixed.I(unitsPerEm), nil)
		if err != nil {
			return "", err
		}
		for _, segment := range outline {
			command := pathCommands[segment.Op]
			path.WriteString(command.letter)
			for _, point := range segment.Args[:command.points] {
				fmt.Fprintf(&path, "%d %d ", (pen + point.X).Round(), point.Y.Round())
			}
		}
		advance, err := face.GlyphAdvance(nil, glyph, fixed.I(unitsPerEm), font.HintingNone)
		if err != nil {
			return "", err
		}
		pen += advance
	}
	return path.String(), nil
}
