package paint

import (
	"maps"
	"slices"
	"strings"
	"testing"

	"github.com/hajimehoshi/ebiten/v2"
	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/gatherer/gatherer/ui/internal/kit/geom"
)

func canvas(t *testing.T) *Canvas {
	c, err := NewCanvas()
	require.NoError(t, err)
	return c
}

func TestBothWeightsHaveLatinGreekAndCyrillic(t *testing.T) {
	c := canvas(t)
	for _, face := range []*typeface{c.regular, c.bold} {
		for _, character := range "AzßéŁžșΑωάЖяёЇґ…×›·−–“”�" {
			assert.True(t, face.Has(character), "%c", character)
		}
		assert.False(t, face.Has('\u200f'), "or a line that this mark turns round would pass for plain")
	}
}

func TestWrappedAndShortenedTextFitsItsWidth(t *testing.T) {
	c, font := canvas(t), Font{Size: 12}
	const text = "/a/very/long/path/with/no/space/guard.yaml:12: unknown action \"Патруль\";\ndid you mean \"Patrol\"?"
	for width := 20.0; width < 600; width += 7 {
		lines := c.Wrap(text, font, width)
		assert.Equal(t, strings.Join(strings.Fields(text), ""), strings.ReplaceAll(strings.Join(lines, ""), " ", ""))
		for _, line := range append(lines, c.Shorten(text, font, width)) {
			assert.LessOrEqual(t, c.Width(line, font), width+0.5, line)
		}
	}
}

func TestGlyphsOfManySizesStayInTheirRoom(t *testing.T) {
	c := canvas(t)
	c.Begin(ebiten.NewImage(64, 64), View{Scale: 1})
	for size := 100.0; size < 400; size += 20 {
		c.Text(strings.Repeat("ش", 100), geom.Vec{}, Font{Size: size}, Left, White)
		c.Text("Gatherer", geom.Vec{}, Font{Size: size}, Left, White)
		require.NotEmpty(t, c.texture.glyphs)
		for _, g := range slices.AppendSeq(slices.Collect(maps.Values(c.texture.glyphs)), maps.Values(c.texture.words)) {
			assert.True(t, g.from.In(c.texture.image.Bounds()))
		}
	}
}
