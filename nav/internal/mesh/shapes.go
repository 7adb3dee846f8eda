package mesh

import (
	"cmp"
	"iter"
	"maps"
	"slices"

	"github.com/gatherer/gatherer/nav/internal/exact"
	"github.com/gatherer/gatherer/nav/internal/paged"
	"github.com/gatherer/gatherer/nav/internal/plane"
	"github.com/gatherer/gatherer/nav/internal/spatial"
)

// shape is an obstacle, a pit or an area, as it was given.
type shape struct {
	outline Polygon
	box     Rect // round all that it covers of the mesh
	hash    uint64
	pit     bool
	surface int32 // of an area
	order   int64 // where two areas overlap, the greater counts
}

// FirstLent is the least order of a shape that belongs to a crowd, and not to the terrain.
const FirstLent = 1 << 40

func newObstacle(outline Polygon, radius float64, pit bool, order int64) *shape {
	const bulge = 1.1 // of a rounded corner
	return &shape{
		outline: slices.Clone(outline),
		box:     outline.Bounds().Grow(float64(bulge*radius) + ChangeMargin),
		hash:    uint64(Hash(plane.OneIf(pit)).Points(outline...)),
		pit:     pit,
		order:   order,
	}
}

// shapeSet is what a mesh keeps of its obstacles or of its areas, for sight and for local change.
type shapeSet struct {
	slots paged.Array[*shape] // nil where one was removed
	spare []int32
	index spatial.Rows
	sum   uint64 // of their hashes
}

func newShapeSet(bounds Rect, shapes []*shape) (s shapeSet) {
	size := bounds.Max.Sub(bounds.Min)
	covered := 0.0 // how many times their boxes fill the map
	for _, o := range shapes {
		*s.slots.Edit(s.slots.Grow(1)) = o
		s.sum += o.hash
		box := o.box.Max.Sub(o.box.Min)
		covered += float64(min(box.X/size.X, 1) * min(box.Y/size.Y, 1))
	}
	const mostLayers = 8 // deeper than this, the cells grow, to keep the index small
	cells := int(float64(len(shapes)+minCells) / max(covered/mostLayers, 1))
	grid := spatial.NewGrid(exact.Point(bounds.Min), exact.Point(bounds.Max), cells)
	s.index = spatial.NewIndex(grid, len(shapes), func(buf []exact.Point, i int) []exact.Point {
		return plane.CornersOf(buf, shapes[i].box)
	}).Rows()
	return s
}

func (s *shapeSet) at(slot int32) *shape { return *s.slots.At(slot) }

func (s *shapeSet) count() int { return int(s.slots.Len()) - len(s.spare) }

func (s *shapeSet) all() iter.Seq[*shape] {
	return func(yield func(*shape) bool) {
		for i := range s.slots.Len() {
			if o := s.at(i); o != nil && !yield(o) {
				return
			}
		}
	}
}

// near yields the slots of the shapes in a box, and of some near it. One may come several times.
func (s *shapeSet) near(box Rect) iter.Seq[int32] {
	return s.index.InBox(exact.Point(box.Min), exact.Point(box.Max))
}

// inOrder returns the areas that may reach into a box, the one that counts most last.
func (s *shapeSet) inOrder(box Rect) []*shape {
	found := map[*shape]bool{}
	for slot := range s.near(box) {
		if o := s.at(slot); o.box.Overlaps(box) {
			found[o] = true
		}
	}
	return slices.SortedFunc(maps.Keys(found), func(a, b *shape) int { return cmp.Compare(a.order, b.order) })
}

// find returns the slot of a shape with the same outline and order, or none. It takes a pit only for want of an obstacle.
func (s *shapeSet) find(o *shape) int32 {
	found := int32(none)
	for _, slot := range s.index.At(exact.Point(o.outline[0])) {
		other := s.at(slot)
		if other.order == o.order && slices.Equal(other.outline, o.outline) && (found == none || s.at(found).pit) {
			found = slot
		}
	}
	return found
}

func (s *shapeSet) with(o *shape) shapeSet {
	next := shapeSet{slots: s.slots.Fork(), sum: s.sum + o.hash}
	var slot int32
	if spares := len(s.spare); spares > 0 {
		slot, next.spare = s.spare[spares-1], s.spare[:spares-1]
	} else {
		slot = next.slots.Grow(1)
	}
	*next.slots.Edit(slot) = o
	edit := s.index.Edit()
	edit.Add(slot, plane.CornersOf(nil, o.box))
	next.index = edit.Done()
	return next
}

func (s *shapeSet) without(slot int32) shapeSet {
	o, edit := s.at(slot), s.index.Edit()
	edit.Remove(slot, plane.CornersOf(nil, o.box))
	next := shapeSet{s.slots.Fork(), append(slices.Clip(s.spare), slot), edit.Done(), s.sum - o.hash}
	*next.slots.Edit(slot) = nil
	return next
}

// beyond returns the boxes of the shapes that the other set lacks.
func (s *shapeSet) beyond(other *shapeSet) (boxes []Rect) {
	theirs := map[uint64]int{}
	for _, o := range other.slots.Unshared(&s.slots) {
		if o != nil {
			theirs[o.hash]++
		}
	}
	for _, o := range s.slots.Unshared(&other.slots) {
		switch {
		case o == nil:
		case theirs[o.hash] > 0:
			theirs[o.hash]--
		default:
			boxes = append(boxes, o.box)
		}
	}
	return boxes
}
