package mesh

import (
	"math"
	"slices"

	"github.com/gatherer/gatherer/nav/internal/exact"
	"github.com/gatherer/gatherer/nav/internal/plane"
)

// Sight is described in nav.
func (m *Mesh) Sight(from, to Vec) (end Vec, blocked bool) {
	if !from.Finite() || !to.Finite() {
		return from, true
	}
	a, b := plane.Snap(plane.IntoWorld(from)), plane.Snap(plane.IntoWorld(to))
	line := sightLine{a, b.Sub(a), [2]float64{1, 1}}
	tried := [...]int32{none, none, none, none, none, none, none, none} // the last few, since a large one is in many cells
	count := 0
	piece := max(m.obstacles.index.Size/a.Dist(b), minPiece) // as a share of the line
	for share := 0.0; share < line.seen(); share += piece {
		ends := [...]Vec{a.Lerp(b, share), a.Lerp(b, min(share+piece, 1))}
		box := Polygon(ends[:]).Bounds()
		for slot := range m.obstacles.index.InBox(exact.Point(box.Min), exact.Point(box.Max)) {
			if o := m.obstacles.at(slot); !o.pit && o.box.Overlaps(box) && !slices.Contains(tried[:], slot) {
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
	a := plane.Snap(outline[len(outline)-1]).Sub(l.from)
	for _, p := range outline {
		b := plane.Snap(p).Sub(l.from)
		sideA, sideB := plane.Turn(l.dir, a), plane.Turn(l.dir, b)
		for i, hair := range [2]int{0, 1} {
			leftA, leftB := sideA+hair > 0, sideB+hair > 0
			if leftA == leftB {
				continue
			}
			way := 2*plane.OneIf(leftB) - 1
			if plane.Turn(a, b) != way { // at the start or behind it
				winding[i] += way
			} else if plane.Turn(a.Sub(l.dir), b.Sub(l.dir)) == -way { // before the end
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
