package tiled

import (
	"math"

	"github.com/gatherer/gatherer/internal/formats/problem"
	"github.com/gatherer/gatherer/nav"
)

// measure gives an infinite map its edges: those of the size that Tiled shows for it, widened
// to hold all its tiles and objects. A map begins at 0,0, so all may have to shift.
func (l *loader) measure() error {
	if !l.file.Infinite {
		return nil
	}
	cell := l.tileSize()
	box := nav.Rect{Max: divided(l.Size, l.TileSize)} // in tiles
	for _, o := range l.objects {
		if !l.counts(o) {
			continue
		}
		for _, corner := range o.corners() {
			box = extend(box, divided(corner, l.TileSize))
		}
	}
	for _, in := range l.tileLayers {
		err := l.eachTile(in, func(_ uint32, corner nav.Vec) error {
			corner = corner.Add(in.offset)
			box = extend(box, divided(corner, cell), divided(corner.Add(cell), cell))
			return nil
		})
		if err != nil {
			return l.layerError(in, err)
		}
	}
	l.budget.cells = 0 // they are read once more, to paint

	origin := nav.Vec{X: math.Floor(box.Min.X), Y: math.Floor(box.Min.Y)}
	tiles := nav.Vec{X: math.Ceil(box.Max.X), Y: math.Ceil(box.Max.Y)}.Sub(origin)
	l.Size = times(tiles, l.TileSize)
	if err := l.checkSize(tiles); err != nil {
		return problem.At(l.path, l.lineOf("infinite"), "with all its tiles and objects, %v", err)
	}
	for _, o := range l.objects {
		o.offset = o.offset.Sub(times(origin, cell))
	}
	for _, in := range l.tileLayers {
		in.offset = in.offset.Sub(times(origin, cell))
	}
	return nil
}
