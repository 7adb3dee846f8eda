package paint

import (
	"bytes"
	"encoding/json"
	"image"
	"image/png"
	"slices"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/gatherer/gatherer/assets/art"
	"github.com/gatherer/gatherer/ui/internal/kit/sprite"
)

func decodedAtlas(t *testing.T) (*atlas, *image.Paletted) {
	a, err := newAtlas()
	require.NoError(t, err)
	want, err := png.Decode(bytes.NewReader(art.AtlasImage))
	require.NoError(t, err)
	return a, want.(*image.Paletted)
}

func TestTheAtlasRowByRowIsWhatPackagePNGReads(t *testing.T) {
	a, want := decodedAtlas(t)
	require.Equal(t, want.Rect.Size(), a.picture.size)
	for y := range a.picture.size.Y {
		require.Equal(t, want.Pix[y*want.Stride:][:want.Stride], a.picture.row(y))
	}
}

func TestEachPixelOfAHalvedSpriteIsTheMeanOfThoseItCovers(t *testing.T) {
	a, want := decodedAtlas(t)
	f := sprite.Named("bundle")
	for level := range levels {
		side, width := 1<<level, f.W>>level
		sums := make([]float64, 4*width*(f.H>>level))
		for y := range f.H {
			for x := range f.W {
				r, g, b, alpha := want.At(f.X+x, f.Y+y).RGBA()
				for i, channel := range []uint32{r, g, b, alpha} {
					sums[4*(y/side*width+x/side)+i] += float64(channel>>8) / float64(side*side)
				}
			}
		}
		assert.InDeltaSlice(t, sums, a.shrunk(f, level), 0.5)
	}
	assert.Less(t, len(a.picture.unpacked), a.picture.size.Y/4, "the title's sprite needs only the top")
}

func TestAllSpritesAtAllLevelsFitOneTextureApart(t *testing.T) {
	c, err := NewCanvas()
	require.NoError(t, err)
	var index sprite.Index
	require.NoError(t, json.Unmarshal(art.AtlasIndex, &index))
	for range textureSizes { // each new texture starts empty
		for _, f := range index.Frames {
			for level := range levels {
				c.place(&f, level)
			}
		}
	}
	require.Equal(t, levels*len(index.Frames), len(c.texture.sprites))
	taken := []image.Rectangle{image.Rect(0, 0, whiteSide, whiteSide)}
	for _, box := range c.texture.sprites {
		require.True(t, box.In(c.texture.image.Bounds()))
		require.False(t, slices.ContainsFunc(taken, box.Inset(-1).Overlaps))
		taken = append(taken, box)
	}
}
