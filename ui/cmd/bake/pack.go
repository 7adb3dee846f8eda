package main

import (
	"image"
	"image/draw"
	"slices"

	"github.com/gatherer/gatherer/ui/internal/kit/sprite"
)

const atlasWidth = 2048

// pack lays the pieces out on shelves, lowest first: the game unpacks from the top, and its title needs only small ones.
func pack(pieces []piece) (*image.NRGBA, map[string]sprite.Frame) {
	slices.SortStableFunc(pieces, func(a, b piece) int { return a.pixels.Rect.Dy() - b.pixels.Rect.Dy() })
	frames := make(map[string]sprite.Frame, len(pieces))
	var at image.Point
	bottom := 0
	for _, p := range pieces {
		box := p.pixels.Rect.Inset(-sprite.Margin)
		w, h := aligned(box.Dx()), aligned(box.Dy())
		if at.X+w > atlasWidth {
			at = image.Pt(0, bottom)
		}
		frames[p.name] = sprite.Frame{X: at.X, Y: at.Y, W: w, H: h, OriginX: -box.Min.X, OriginY: -box.Min.Y}
		bottom = max(bottom, at.Y+h)
		at.X += w
	}
	atlas := image.NewNRGBA(image.Rect(0, 0, atlasWidth, bottom))
	for _, p := range pieces {
		f := frames[p.name]
		draw.Draw(atlas, p.pixels.Rect.Add(image.Pt(f.X+f.OriginX, f.Y+f.OriginY)), p.pixels, p.pixels.Rect.Min, draw.Src)
	}
	return atlas, frames
}

// aligned rounds up so that halving the atlas never mixes two sprites in a pixel.
func aligned(size int) int {
	return (size + sprite.Alignment - 1) / sprite.Alignment * sprite.Alignment
}
