package nav

import (
	"iter"
	"slices"

	"github.com/gatherer/gatherer/nav/internal/exact"
	"github.com/gatherer/gatherer/nav/internal/paged"
	"github.com/gatherer/gatherer/nav/internal/spatial"
)

// obstacle is an outline as it was given.
type obstacle struct {
	outline Polygon
	box     Rect // round all that it covers of the mesh
	hash    uint64
	pit     bool
}

func newObstacle(outline Polygon, radius float64, pit bool) *obstacle {
	const bulge = 1.1 // of a rounded corner
	box := outline.bounds().grow(float64(bulge*radius) + changeMargin)
	return &obstacle{slices.Clone(outline), box, uint64(hash(oneIf(pit)).points(outline...)), pit}
}

func (o *obstacle) corners(buf []exact.Point) []exact.Point {
	lo, hi := exact.Point(o.box.Min), exact.Point(o.box.Max)
	return append(buf, lo, exact.Point{X: hi.X, Y: lo.Y}, hi, exact.Point{X: lo.X, Y: hi.Y})
}

// obstacleSet is what a mesh keeps of its obstacles, for sight and for local change.
type obstacleSet struct {
	slots paged.Array[*obstacle] // nil where one was removed
	spare []int32
	index spatial.Rows
	sum   uint64 // of their hashes
}

func newObstacleSet(t Terrain, radius float64) (s obstacleSet) {
	covered, size := 0.0, t.Bounds.Max.Sub(t.Bounds.Min) // covered is how many times their boxes fill the map
	for i, outline := range slices.Concat(t.Obstacles, t.Pits) {
		if len(outline) > 0 {
			o := newObstacle(outline, radius, i >= len(t.Obstacles))
			*s.slots.Edit(s.slots.Grow(1)) = o
			s.sum += o.hash
			box := o.box.Max.Sub(o.box.Min)
			covered += float64(min(box.X/size.X, 1) * min(box.Y/size.Y, 1))
		}
	}
	const mostLayers = 8 // deeper than this, the cells grow, to keep the index small
	cells := int(float64(s.slots.Len()+minCells) / max(covered/mostLayers, 1))
	grid := spatial.NewGrid(exact.Point(t.Bounds.Min), exact.Point(t.Bounds.Max), cells)
	s.index = spatial.NewIndex(grid, int(s.slots.Len()), func(buf []exact.Point, i int) []exact.Point {
		return s.at(int32(i)).corners(buf)
	}).Rows()
	return s
}

func (s *obstacleSet) at(slot int32) *obstacle { return *s.slots.At(slot) }

func (s *obstacleSet) all() iter.Seq[*obstacle] {
	return func(yield func(*obstacle) bool) {
		for i := range s.slots.Len() {
			if o := s.at(i); o != nil && !yield(o) {
				return
			}
		}
	}
}

// near yields the slots of the obstacles in a box, and of some near it. One may come several times.
func (s *obstacleSet) near(box Rect) iter.Seq[int32] {
	return s.index.InBox(exact.Point(box.Min), exact.Point(box.Max))
}

// find returns the slot of an obstacle with the same outline, or none.
func (s *obstacleSet) find(o *obstacle) int32 {
	for _, slot := range s.index.At(exact.Point(o.outline[0])) {
		if slices.Equal(s.at(slot).outline, o.outline) {
			return slot
		}
	}
	return none
}

func (s *obstacleSet) with(o *obstacle) obstacleSet {
	next := obstacleSet{slots: s.slots.Fork(), sum: s.sum + o.hash}
	var slot int32
	if spares := len(s.spare); spares > 0 {
		slot, next.spare = s.spare[spares-1], s.spare[:spares-1]
	} else {
		slot = next.slots.Grow(1)
	}
	*next.slots.Edit(slot) = o
	edit := s.index.Edit()
	edit.Add(slot, o.corners(nil))
	next.index = edit.Done()
	return next
}

func (s *obstacleSet) without(slot int32) obstacleSet {
	o, edit := s.at(slot), s.index.Edit()
	edit.Remove(slot, o.corners(nil))
	next := obstacleSet{s.slots.Fork(), append(slices.Clip(s.spare), slot), edit.Done(), s.sum - o.hash}
	*next.slots.Edit(slot) = nil
	return next
}

// beyond returns the boxes of the obstacles that the other set lacks.
func (s *obstacleSet) beyond(other *obstacleSet) (boxes []Rect) {
	theirs := map[uint64]int{}
	for o := range other.slots.Unshared(&s.slots) {
		if o != nil {
			theirs[o.hash]++
		}
	}
	for o := range s.slots.Unshared(&other.slots) {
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
