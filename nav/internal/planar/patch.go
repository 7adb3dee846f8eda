package planar

import (
	"errors"
	"slices"

	"github.com/gatherer/gatherer/nav/internal/exact"
)

// Patch is a part of a plan that is to be cut up again, and to fit what is round it.
type Patch struct {
	Lo, Hi exact.Point      // a box round all of it
	Seams  [][2]exact.Point // the edges where it meets the rest; it lies to their left
	// Touches reports whether a triangle touches the change, and so is in the patch if it is free.
	Touches func(triangle [3]exact.Point) bool
}

var errMisfit = errors.New("rounding has moved a seam")

// TriangulatePatch cuts up one patch. The plan needs only the outlines that
// touch it. Each seam comes out as one wall, or else there is an error.
func (p Plan) TriangulatePatch(patch Patch) (*Triangles, error) {
	near := Plan{Frame: p.Frame}
	for _, hole := range p.Holes {
		near.Holes = append(near.Holes, patch.trim(hole))
	}
	for _, area := range p.Areas {
		near.Areas = append(near.Areas, Area{patch.trim(area.Outline), area.Label})
	}
	seams, pinned := map[[2]exact.Point]bool{}, map[exact.Point]bool{}
	for i, seam := range patch.Seams {
		near.Holes = append(near.Holes, patch.Seams[i][:])
		seams[seam], pinned[seam[0]], pinned[seam[1]] = true, true, true
	}
	t, err := near.fill([]exact.Point{patch.Lo, patch.Hi})
	if err != nil {
		return nil, err
	}
	t.keep(func(e int32) bool {
		a, b, c := t.Points[t.From[e]], t.Points[t.From[Next(e)]], t.Points[t.From[Prev(e)]]
		return t.Twin[e] == None && seams[[2]exact.Point{a, b}] || e%3 == 0 && patch.Touches([3]exact.Point{a, b, c})
	})
	met := 0
	for e := range int32(len(t.From)) {
		switch a, b := t.Points[t.From[e]], t.Points[t.From[Next(e)]]; {
		case !t.Free[e/3] || t.Twin[e] != None:
		case seams[[2]exact.Point{b, a}], patch.sidesPassed(a) != 0: // it has leaked out
			return nil, errMisfit
		case seams[[2]exact.Point{a, b}]:
			met++
		}
	}
	if met != len(patch.Seams) {
		return nil, errMisfit
	}
	return t.simplified(len(p.Areas) > 0, pinned), nil
}

// sidesPassed returns a bit for each side of the patch's box that a point is beyond.
func (p Patch) sidesPassed(q exact.Point) (sides int) {
	for i, out := range [...]bool{q.X < p.Lo.X, q.X > p.Hi.X, q.Y < p.Lo.Y, q.Y > p.Hi.Y} {
		if out {
			sides |= 1 << i
		}
	}
	return sides
}

// trim drops the corners of an outline that make no difference inside the
// patch: those beyond one of its sides, together with both their neighbours.
func (p Patch) trim(outline []exact.Point) []exact.Point {
	kept := slices.Clone(outline[:1])
	for i := 1; i < len(outline); i++ {
		if p.sidesPassed(kept[len(kept)-1])&p.sidesPassed(outline[i])&p.sidesPassed(outline[(i+1)%len(outline)]) == 0 {
			kept = append(kept, outline[i])
		}
	}
	return kept
}

// keep leaves free only the triangles that can be reached from an edge that isSeed accepts.
func (t *Triangles) keep(isSeed func(e int32) bool) {
	kept := make([]bool, len(t.Free))
	var stack []int32
	for e := range int32(len(t.From)) {
		if t.Free[e/3] && !kept[e/3] && isSeed(e) {
			kept[e/3], stack = true, append(stack, e/3)
		}
		for len(stack) > 0 {
			triangle := stack[len(stack)-1]
			stack = stack[:len(stack)-1]
			for _, twin := range t.Twin[3*triangle:][:3] {
				if twin != None && !kept[twin/3] {
					kept[twin/3], stack = true, append(stack, twin/3)
				}
			}
		}
	}
	for e := range t.Twin {
		if !kept[e/3] {
			t.Twin[e] = None
		}
	}
	t.Free = kept
}
