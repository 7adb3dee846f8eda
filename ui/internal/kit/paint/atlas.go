package paint

import (
	"image"

	"github.com/hajimehoshi/ebiten/v2"

	"github.com/gatherer/gatherer/assets/art"
	"github.com/gatherer/gatherer/ui/internal/kit/sprite"
)

const levels = 4 // sizes of the atlas, each half the one before

// atlas is the sprites. The texture has a place for each at every level, so that all sizes stay
// smooth and share a batch. That is filled when it is first drawn, since most never are.
type atlas struct {
	picture *rows
	colours [256]uint64         // with 16 bits a channel, so that 64 of them can be summed at once
	corners [levels]image.Point // of each level, in the texture
	filled  []uint8             // a bit for each level, by the cell at a sprite's corner
}

func newAtlas() (*atlas, error) {
	picture, err := openRows(art.AtlasImage)
	if err != nil {
		return nil, err
	}
	w, h := picture.size.X, picture.size.Y
	a := &atlas{picture: picture, corners: [levels]image.Point{{}, {w, 0}, {w, h / 2}, {w * 5 / 4, h / 2}}}
	a.filled = make([]uint8, w/sprite.Alignment*h/sprite.Alignment)
	for i, colour := range picture.palette {
		r, g, b, alpha := colour.RGBA()
		a.colours[i] = uint64(r>>8) | uint64(g>>8)<<16 | uint64(b>>8)<<32 | uint64(alpha>>8)<<48
	}
	return a, nil
}

// UnpackSprites does in parts, with a pause after each, what the first frame with tall sprites would else do at once.
func (c *Canvas) UnpackSprites(pause func()) {
	const parts = 2
	for part := 1; part <= parts; part++ {
		c.atlas.picture.row(c.atlas.picture.size.Y*part/parts - 1)
		pause()
	}
}

// place returns where a sprite is in the texture, having put it there if need be.
func (a *atlas) place(f *sprite.Frame, level int, texture *ebiten.Image) image.Rectangle {
	box := image.Rect(f.X>>level, f.Y>>level, (f.X+f.W)>>level, (f.Y+f.H)>>level).Add(a.corners[level])
	filled := &a.filled[(f.Y/sprite.Alignment*a.picture.size.X+f.X)/sprite.Alignment]
	if *filled&(1<<level) == 0 {
		*filled |= 1 << level
		texture.SubImage(box).(*ebiten.Image).WritePixels(a.shrunk(f, level))
	}
	return box
}

// shrunk returns a sprite's pixels at a level, each the mean of those that it covers.
func (a *atlas) shrunk(f *sprite.Frame, level int) []byte {
	const eachChannel = 0x0001_0001_0001_0001
	half := uint64(1<<(2*level)/2) * eachChannel
	sums := make([]uint64, f.W>>level)
	pixels := make([]byte, 0, 4*len(sums)*(f.H>>level))
	for top := f.Y; top < f.Y+f.H; top += 1 << level {
		clear(sums)
		for y := top; y < top+1<<level; y++ {
			for x, index := range a.picture.row(y)[f.X:][:f.W] {
				sums[x>>level] += a.colours[index]
			}
		}
		for _, sum := range sums {
			mean := (sum + half) >> (2 * level)
			pixels = append(pixels, byte(mean), byte(mean>>16), byte(mean>>32), byte(mean>>48))
		}
	}
	return pixels
}
