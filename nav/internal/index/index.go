package index

import (
	"cmp"
	"errors"
	"fmt"

	"github.com/gatherer/gatherer/nav/internal/mesh"
)

// DefaultIndexBudget is the memory, in bytes, that [NewIndex] allows unless it is given another figure.
const DefaultIndexBudget = 200_000_000

// ErrNoIndex is wrapped by the error for a mesh that cannot have an index. Its paths are still found without one.
var ErrNoIndex = errors.New("no index")

var (
	errNotPlain = fmt.Errorf("%w: the map has areas or links, and an index knows only lengths", ErrNoIndex)
	errTooOpen  = fmt.Errorf("%w: the map is so open that an index would not be quicker", ErrNoIndex)
)

// Index is described in nav.
type Index struct {
	mesh *mesh.Mesh
	*visibility
	labels
}

// NewIndex is described in nav.
func NewIndex(m *mesh.Mesh, budget int) (*Index, error) {
	if budget < 0 {
		return nil, fmt.Errorf("the index's budget is %d; give a number of bytes, or 0 for the default", budget)
	}
	if !m.IsPlain() {
		return nil, errNotPlain
	}
	budget = min(cmp.Or(budget, DefaultIndexBudget), largestIndex)
	lantern := newLantern(m)
	x := &Index{mesh: m, visibility: lantern.visibility}
	work := workPerByte * int64(max(budget, DefaultIndexBudget))
	affordable := min(int64((budget-x.Size())/viewSize), (work-workPerPivot*int64(len(x.pivots)))/workPerView)
	useful := x.mostUsefulViews()
	if !lantern.findViews(min(affordable, useful)) || x.Size() > budget {
		if useful < affordable {
			return nil, errTooOpen
		}
		return nil, overBudget(budget)
	}
	room := budget - x.Size()
	graph, ok := x.graph(m, room/arcSize)
	if !ok {
		return nil, overBudget(budget)
	}
	trees, ok := growHubTrees(graph, room/labelSize, work-workPerView*int64(len(x.views)))
	if !ok {
		return nil, overBudget(budget)
	}
	x.setLabels(trees)
	return x, nil
}

// setLabels lays the labels out, and sets apart the views that are blind. Most are: the steps of a jagged wall hide little.
func (x *Index) setLabels(trees [][]branch) {
	x.labels = newLabels(x.pivots, trees)
	leadsOn := func(pivot, towards int32) bool {
		p := &x.pivots[pivot]
		return p.goesOn(p.bearing(x.points[towards].Sub(p.at)), x.runs[pivot].bearings)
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
