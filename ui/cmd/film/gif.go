package main

import (
	"cmp"
	"image"
	"image/color"
	"image/gif"
	"maps"
	"slices"
)

// animation turns shots into a GIF in which each frame holds only what has changed.
func animation(shots []*image.RGBA) *gif.GIF {
	const unnoticed = 20 * 20 // a squared distance between colours
	palette, box := commonColors(shots), shots[0].Rect
	indexes := map[color.RGBA]uint8{}
	shown := image.NewRGBA(box)
	film := &gif.GIF{Config: image.Config{ColorModel: palette, Width: box.Dx(), Height: box.Dy()}}
	for _, shot := range shots {
		frame := image.NewPaletted(box, palette)
		for y := range box.Dy() {
			for x := range box.Dx() {
				c, old := shot.RGBAAt(x, y), shown.RGBAAt(x, y)
				if c == old || old.A != 0 && distance(c, old) < unnoticed && !flat(shot, x, y) {
					continue // index 0 is clear
				}
				index, known := indexes[c]
				if !known {
					index = uint8(1 + palette[1:].Index(c))
					indexes[c] = index
				}
				frame.SetColorIndex(x, y, index)
				shown.SetRGBA(x, y, c)
			}
		}
		film.Image, film.Delay = append(film.Image, frame), append(film.Delay, hundredths)
	}
	return film
}

// flat reports whether a pixel is in an even patch, where a small error would show as a stain.
func flat(shot *image.RGBA, x, y int) bool {
	return shot.RGBAAt(x, y) == shot.RGBAAt(x+1, y) || shot.RGBAAt(x, y) == shot.RGBAAt(x, y+1)
}

// commonColors returns clear, and then the most used colours that are not too alike.
func commonColors(shots []*image.RGBA) color.Palette {
	counts := map[color.RGBA]int{}
	for i := 0; i < len(shots); i += 10 {
		for p := 0; p < len(shots[i].Pix); p += 4 {
			counts[color.RGBA{R: shots[i].Pix[p], G: shots[i].Pix[p+1], B: shots[i].Pix[p+2], A: 0xff}]++
		}
	}
	byUse := slices.SortedFunc(maps.Keys(counts), func(a, b color.RGBA) int {
		return cmp.Or(counts[b]-counts[a], cmp.Compare(a.R, b.R), cmp.Compare(a.G, b.G), cmp.Compare(a.B, b.B))
	})
	palette, chosen := color.Palette{color.RGBA{}}, []color.RGBA{}
	for _, c := range byUse {
		apart := 4 + len(chosen)/9 // the rarer a colour, the more it must differ to earn a place
		if len(palette) < 256 && !slices.ContainsFunc(chosen, func(d color.RGBA) bool { return distance(c, d) < apart*apart }) {
			palette, chosen = append(palette, c), append(chosen, c)
		}
	}
	return palette
}

func distance(a, b color.RGBA) int {
	r, g, blue := int(a.R)-int(b.R), int(a.G)-int(b.G), int(a.B)-int(b.B)
	return r*r + g*g + blue*blue
}
