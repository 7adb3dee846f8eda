package nav

import (
	"cmp"
	"errors"
	"fmt"
	"math"
	"unsafe"
)

// DefaultIndexBudget is the memory, in bytes, that [NewIndex] allows unless it is given another figure.
const DefaultIndexBudget = 200_000_000

// ErrNoIndex is wrapped by the error for a mesh that cannot have an index. Its paths are still found without one.
var ErrNoIndex = errors.New("no index")

// Index makes paths quick to find on a mesh that stays as it is. They are as
// short as without it. Give it to a query with [Query.SetIndex].
//
// An Index never changes, so any number of queries may use it at once.
type Index struct {
	mesh *Mesh
	*visibility
	labels
}

// NewIndex indexes a mesh, which takes seconds if it is large. The budget is the most bytes
// that the index may hold, or 0 for [DefaultIndexBudget]. It also bounds the time spent.
//
// Over the budget, and for a mesh with areas or links, the error wraps [ErrNoIndex].
func NewIndex(m *Mesh, budget int) (*Index, error) {
	if budget < 0 {
		return nil, fmt.Errorf("the index's budget is %d; give a number of bytes, or 0 for the default", budget)
	}
	budget = min(cmp.Or(budget, DefaultIndexBudget), largestIndex)
	x, err := beginIndex(m, budget)
	if err != nil {
		return nil, err
	}
	room := budget - x.Size()
	graph, ok := x.graph(m, room/arcSize)
	if !ok {
		return nil, overBudget(budget)
	}
	trees, ok := growHubTrees(graph, room/labelSize)
	if !ok {
		return nil, overBudget(budget)
	}
	x.setLabels(trees)
	return x, nil
}

// largestIndex keeps every count within an int32.
const largestIndex = int(min(math.MaxInt32*int64(viewSize), math.MaxInt))

const (
	viewSize  = int(unsafe.Sizeof(view{}))
	arcSize   = int(unsafe.Sizeof(graphArc{}))
	labelSize = int(unsafe.Sizeof(label{}) + unsafe.Sizeof(step{}))
)

// beginIndex returns an index that lacks only its labels.
func beginIndex(m *Mesh, budget int) (*Index, error) {
	if !m.isPlain() {
		return nil, fmt.Errorf("%w: the map has areas or links, and an index knows only lengths", ErrNoIndex)
	}
	lantern := newLantern(m)
	x := &Index{mesh: m, visibility: lantern.visibility}
	if room := budget - x.Size(); room < 0 || !lantern.findViews(room/viewSize) {
		return nil, overBudget(budget)
	}
	return x, nil
}

// setLabels lays the labels out, and sets apart the views that are blind. Most are: the steps of a jagged wall hide little.
func (x *Index) setLabels(trees [][]branch) {
	x.labels = newLabels(x.pivots, trees)
	leadsOn := func(pivot, towards int32) bool {
		p := &x.pivots[pivot]
		return x.runs[pivot].hasTaut(p, p.bearing(x.points[towards].Sub(p.at)))
	}
	for i := range x.lists {
		list := &x.lists[i]
		for j := list.first; j < list.end; j++ {
			if w := x.views[j]; leadsOn(w.pivot, w.right) || leadsOn(w.pivot, w.left) {
				x.views[j], x.views[list.blind] = x.views[list.blind], w
				list.blind++
			}
		}
	}
}

func overBudget(budget int) error {
	const megabyte = 1e6
	return fmt.Errorf("%w: the map needs more than the budget of %g MB; allow more", ErrNoIndex, float64(budget)/megabyte)
}

// Size returns the bytes that the index holds, apart from its mesh.
func (x *Index) Size() int {
	const perPivot = int(unsafe.Sizeof(pivot{}) + unsafe.Sizeof(labelRun{}))
	return len(x.pivots)*perPivot + len(x.points)*int(unsafe.Sizeof(Vec{})) + len(x.lists)*int(unsafe.Sizeof(viewList{})) +
		len(x.views)*viewSize + len(x.all)*labelSize
}
