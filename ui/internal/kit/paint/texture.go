package paint

import (
	"bytes"
	"image"

	"github.com/hajimehoshi/ebiten/v2"

	"github.com/gatherer/gatherer/ui/internal/kit/geom"
)

// The texture starts with room for the title, since making a large one would hold up the first frame.
var textureSizes = []image.Point{{512, 512}, {2048, 2048}, {4096, 2048}}

const whiteSide = 8 // of the patch in the texture's corner, which shapes are drawn from

var white = geom.V(whiteSide/2, whiteSide/2)

// texture holds the sprites and the glyphs that have been drawn, on shelves, so that all share a batch.
type texture struct {
	image   *ebiten.Image
	size    int                 // of textureSizes
	shelves map[int]image.Point // the next free place, by a shelf's height
	bottom  int
	glyphs  map[glyphKey]glyph
	words   map[wordKey]glyph
	sprites map[spriteKey]image.Rectangle
}

func newTexture(size int) texture {
	t := texture{size: size, shelves: map[int]image.Point{}, glyphs: map[glyphKey]glyph{}, sprites: map[spriteKey]image.Rectangle{}}
	t.words = map[wordKey]glyph{}
	t.image = ebiten.NewImageWithOptions(image.Rectangle{Max: textureSizes[size]}, &ebiten.NewImageOptions{Unmanaged: true})
	t.add(image.Pt(whiteSide, whiteSide), bytes.Repeat([]byte{0xff}, 4*whiteSide*whiteSide))
	return t
}

// shelfFor returns the height of a picture's shelf. Tall ones are of few heights, so that few stand half empty.
func shelfFor(height int) int {
	const low, tall = 16, 64
	if height < tall {
		return (height/low + 1) * low
	}
	return (height/tall + 1) * tall
}

// add puts a picture on a shelf, with a clear pixel between it and the next, if there is room.
func (t *texture) add(size image.Point, pixels []byte) (box image.Rectangle, fits bool) {
	height := shelfFor(size.Y)
	at, open := t.shelves[height]
	if !open || at.X+size.X > t.image.Bounds().Dx() {
		at = image.Pt(0, t.bottom)
		t.bottom += height
	}
	box = image.Rectangle{Max: size}.Add(at)
	if !box.In(t.image.Bounds()) {
		return box, false
	}
	t.shelves[height] = image.Pt(box.Max.X+1, at.Y)
	t.image.SubImage(box).(*ebiten.Image).WritePixels(pixels)
	return box, true
}

// shelve returns where a picture now is. A full texture gives way to an empty one, which is larger if it may be.
func (c *Canvas) shelve(size image.Point, pixels []byte) image.Rectangle {
	box, fits := c.texture.add(size, pixels)
	if !fits {
		c.Flush() // the batch draws from the old one
		c.texture.image.Deallocate()
		c.texture = newTexture(min(c.texture.size+1, len(textureSizes)-1))
		box, _ = c.texture.add(size, pixels)
	}
	return box
}
