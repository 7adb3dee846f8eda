package nav

import (
	"math"
	"slices"

	"github.com/gatherer/gatherer/nav/internal/exact"
)

// Sight looks in a straight line and returns how far it sees: to to, or to the
// first obstacle, and then blocked is true. Unlike [Mesh.Raycast] it takes the
// obstacles as they were given, so it sees through a slit that no unit fits
// through, and from places where none can stand. Pits and the map's edge hide
// nothing, nor does an obstacle that the line only grazes.
//
// From inside an obstacle, or with a point that is not finite, it is blocked at once.
func (m *Mesh) Sight(from, to Vec) (end Vec, blocked bool) {
	if !from.finite() || !to.finite() {
		return from, true
	}
	a, b := snap(intoWorld(from)), snap(intoWorld(to))
	line := sightLine{a, b.Sub(a), [2]float64{1, 1}}
	tried := [...]int32{none, none, none, none, none, none, none, none} // the last few, since a large one is in many cells
	count := 0
	piece := max(m.obstacles.index.Size/a.Dist(b), minPiece) // as a share of the line
	for share := 0.0; share < line.seen(); share += piece {
		ends := [...]Vec{a.Lerp(b, share), a.Lerp(b, min(share+piece, 1))}
		box := Polygon(ends[:]).bounds()
		for slot := range m.obstacles.index.InBox(exact.Point(box.Min), exact.Point(box.Max)) {
			if o := m.obstacles.at(slot); !o.pit && o.box.overlaps(box) && !slices.Contains(tried[:], slot) {
				tried[count%len(tried)] = slot
				count++
				line.meet(o.outline)
			}
		}
	}
	if line.seen() == 1 {
		return to, false
	}
	return a.Lerp(b, line.seen()), true
}

const minPiece = 1.0 / 1024

// sightLine is two lines, moved a hair to the left and to the right, so that
// neither passes through a corner. One sees as far as the further of them.
type sightLine struct {
	from, dir Vec
	free      [2]float64 // the share of each that no obstacle has cut off
}

func (l *sightLine) seen() float64 { return max(l.free[0], l.free[1]) }

func (l *sightLine) meet(outline Polygon) {
	var winding [2]int // round the point just after the start
	a := snap(outline[len(outline)-1]).Sub(l.from)
	for _, p := range outline {
		b := snap(p).Sub(l.from)
		sideA, sideB := turn(l.dir, a), turn(l.dir, b)
		for i, hair := range [2]int{0, 1} {
			leftA, leftB := sideA+hair > 0, sideB+hair > 0
			if leftA == leftB {
				continue
			}
			way := 2*oneIf(leftB) - 1
			if turn(a, b) != way { // at the start or behind it
				winding[i] += way
			} else if turn(a.Sub(l.dir), b.Sub(l.dir)) == -way { // before the end
				l.free[i] = min(l.free[i], math.Abs(a.Cross(b)/l.dir.Cross(b.Sub(a))))
			}
		}
		a = b
	}
	for i := range winding {
		if winding[i] != 0 {
			l.free[i] = 0
		}
	}
}
