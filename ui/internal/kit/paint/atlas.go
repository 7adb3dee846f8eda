package paint

import (
	"image"

	"github.com/gatherer/gatherer/assets/art"
	"github.com/gatherer/gatherer/ui/internal/kit/sprite"
)

const levels = 4 // sizes of a sprite, each half the one before, so that it is smooth at any zoom

// atlas is all the sprites, at full size.
type atlas struct {
	picture *rows
	colours [256]uint64 // with 16 bits a channel, so that 64 of them can be summed at once
}

// spriteKey is a sprite at a level. It is one number, which a map finds fastest.
type spriteKey uint32

func newAtlas() (*atlas, error) {
	picture, err := openRows(art.AtlasImage)
	if err != nil {
		return nil, err
	}
	a := &atlas{picture: picture}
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
func (c *Canvas) place(f *sprite.Frame, level int) image.Rectangle {
	key := spriteKey((f.Y*c.atlas.picture.size.X+f.X)*levels + level)
	box, placed := c.texture.sprites[key]
	if !placed {
		box = c.shelve(image.Pt(f.W>>level, f.H>>level), c.atlas.shrunk(f, level))
		c.texture.sprites[key] = box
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
