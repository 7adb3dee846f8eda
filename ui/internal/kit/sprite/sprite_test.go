package sprite

import (
	"bytes"
	"encoding/json"
	"image"
	"image/png"
	"os"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/gatherer/gatherer/assets/art"
)

func TestAtlasWasBakedFromTodaysSources(t *testing.T) {
	sources, err := Sources(os.DirFS("../../../../assets/art"))
	require.NoError(t, err)
	var index Index
	require.NoError(t, json.Unmarshal(art.AtlasIndex, &index))
	assert.Equal(t, index.Frames, frames)
	assert.Equal(t, sources.Hash, index.Sources, "run go generate ./assets")
	assert.Equal(t, IndexVersion, index.Version)
}

func TestSpritesLieInsideTheAtlasAndApart(t *testing.T) {
	size, err := png.DecodeConfig(bytes.NewReader(art.AtlasImage))
	require.NoError(t, err)
	var seen []image.Rectangle
	for name, f := range frames {
		box := image.Rect(f.X, f.Y, f.X+f.W, f.Y+f.H)
		assert.True(t, box.In(image.Rect(0, 0, size.Width, size.Height)), name)
		for _, other := range seen {
			assert.False(t, box.Overlaps(other), name)
		}
		seen = append(seen, box)
	}
	assert.NotEmpty(t, seen)
}
