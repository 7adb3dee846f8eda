package index

import (
	"fmt"
	"math"
	"unsafe"

	"github.com/gatherer/gatherer/nav/internal/search"
)

// Work stands for time, so that giving up does not depend on the machine. A look at one way to a hub is 1.
const (
	workPerByte   = 7 // of the budget
	workPerView   = 60
	workPerBranch = 100
	workPerPivot  = 200 * workPerBranch // that a map is expected to need, so that a huge one is refused at once
)

// largestIndex keeps every count within an int32.
const largestIndex = int(min(math.MaxInt32*int64(viewSize), math.MaxInt))

const (
	viewSize  = int(unsafe.Sizeof(view{}))
	arcSize   = int(unsafe.Sizeof(graphArc{}))
	labelSize = int(unsafe.Sizeof(label{}) + unsafe.Sizeof(step{}))
)

// mostUsefulViews returns the number of views beyond which looking through
// those of two polygons takes longer than a search does, on a few trips.
func (x *Index) mostUsefulViews() int64 {
	const (
		trips        = 16
		viewsPerWork = 16  // that take as long as a search needs to cross a polygon
		fewViews     = 512 // for a polygon: these take microseconds
	)
	var f search.Finder
	m, n := x.mesh.Priced(nil), len(x.pivots)
	for i := 0; i < trips && n > 0; i++ {
		f.Find(m, x.points[i*stride%n], x.points[(i*stride+n/2)%n], search.AnyWay)
	}
	return int64(len(x.lists)) * int64(max(fewViews, viewsPerWork*f.Work()/trips))
}

func overBudget(budget int) error {
	const megabyte = 1e6
	return fmt.Errorf("%w: the map needs more than the budget of %g MB allows", ErrNoIndex, float64(budget)/megabyte)
}

// Size is described in nav.
func (x *Index) Size() int {
	const perPivot = int(unsafe.Sizeof(pivot{}) + unsafe.Sizeof(labelRun{}))
	return len(x.pivots)*perPivot + len(x.points)*int(unsafe.Sizeof(Vec{})) + len(x.lists)*int(unsafe.Sizeof(viewList{})) +
		len(x.views)*viewSize + len(x.all)*labelSize
}
