package level

import (
	"math"

	"github.com/gatherer/gatherer/internal/formats/problem"
	"github.com/gatherer/gatherer/nav"
)

// measure gives an infinite map its edges: those of the size that Tiled shows for it, widened
// to hold all its tiles and objects. A level begins at 0,0, so all may have to shift.
func (l *loader) measure() error {
	if !l.file.Infinite {
		return nil
	}
	cell := l.tileSize()
	box := nav.Rect{Max: l.level.Size}
	for _, o := range l.objects {
		if o.counts() {
			box = extend(box, o.corners()...)
		}
	}
	for _, in := range l.tileLayers {
		err := l.eachTile(in, func(_ uint32, corner nav.Vec) error {
			corner = corner.Add(in.offset)
			box = extend(box, inMetres(corner, cell), inMetres(corner.Add(cell), cell))
			return nil
		})
		if err != nil {
			return l.layerError(in, err)
		}
	}
	l.budget.cells = 0 // they are read once more, to paint

	origin := nav.Vec{X: math.Floor(box.Min.X), Y: math.Floor(box.Min.Y)}
	l.level.Size = nav.Vec{X: math.Ceil(box.Max.X), Y: math.Ceil(box.Max.Y)}.Sub(origin)
	if err := checkSize(l.level.Size); err != nil {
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
