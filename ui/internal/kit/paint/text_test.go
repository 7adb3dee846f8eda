package paint

import (
	"os"
	"path/filepath"
	"strings"
	"testing"

	"github.com/hajimehoshi/ebiten/v2"
	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
	"golang.org/x/image/font/gofont/goregular"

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
			_, has := face.ruler.GlyphAdvance(character)
			assert.True(t, has, "%c", character)
		}
	}
}

func TestAGivenFontDrawsWhatTheEmbeddedOneLacks(t *testing.T) {
	const club = '♣'
	for _, given := range []bool{false, true} {
		c, want := canvas(t), '�'
		c.bold.others.system = func() []string { return nil } // so that this machine's fonts are not searched
		if given {
			require.NoError(t, c.AddFont(goregular.TTF))
			want = club
		}
		_, drawn := c.bold.drawable(club)
		assert.Equal(t, want, drawn)
	}
	assert.Error(t, canvas(t).AddFont([]byte("no font")))
}

func TestASystemFontIsFoundForACharacter(t *testing.T) {
	path := filepath.Join(t.TempDir(), "other.ttf")
	require.NoError(t, os.WriteFile(path, goregular.TTF, 0o644))
	others := canvas(t).regular.others
	others.system = func() []string { return []string{path + ".gone", path} }
	assert.NotNil(t, others.find('♣'))
	assert.Nil(t, others.find('木'))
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
		c.Text("Gatherer", geom.Vec{}, Font{Size: size}, Left, White)
		require.NotEmpty(t, c.texture.glyphs)
		for _, g := range c.texture.glyphs {
			assert.True(t, g.from.In(c.texture.image.Bounds()))
		}
	}
}
