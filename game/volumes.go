package game

import (
	"math"
	"sync"

	"github.com/gatherer/gatherer/nav"
	"github.com/solarlune/resolv"
)

// resolvLock guards resolv, whose queries and shape ids use package variables
// and so race even between different worlds.
var resolvLock sync.Mutex

const (
	mostVolumes = 400
	volumeCell  = 12 // metres
	// volumeSlack is how far a unit may stray from its circle before that is
	// moved. Moving a shape is resolv's dearest step; queries are widened to match.
	volumeSlack = 4.0
)

// volumes are the units' trigger volumes, as circles in a resolv space.
type volumes struct {
	space   *resolv.Space
	circles []*resolv.Circle // by unit
}

func newVolumes(w *World) *volumes {
	resolvLock.Lock()
	defer resolvLock.Unlock()
	size := w.level.Size
	v := &volumes{space: resolv.NewSpace(int(math.Ceil(size.X))+1, int(math.Ceil(size.Y))+1, volumeCell, volumeCell)}
	for _, u := range w.units {
		at := u.Position()
		circle := resolv.NewCircle(at.X, at.Y, DetectionRadius)
		circle.SetData(u.agent)
		v.space.Add(circle)
		v.circles = append(v.circles, circle)
	}
	return v
}

// follow moves the circles of those of some units who have strayed from them.
func (v *volumes) follow(units []*Unit) {
	resolvLock.Lock()
	defer resolvLock.Unlock()
	for _, u := range units {
		if at, circle := u.Position(), v.circles[u.id-1]; at.Dist(nav.Vec(circle.Position())) > volumeSlack {
			circle.SetPosition(at.X, at.Y)
		}
	}
}

// touching appends at least the agents whose volumes reach to within a margin of a point.
func (v *volumes) touching(agents []*nav.Agent, p nav.Vec, margin float64) []*nav.Agent {
	resolvLock.Lock()
	defer resolvLock.Unlock()
	margin += volumeSlack
	v.space.FilterCells(resolv.Bounds{
		Min: resolv.NewVector(p.X-margin, p.Y-margin),
		Max: resolv.NewVector(p.X+margin, p.Y+margin),
	}).ForEach(func(circle resolv.IShape) bool {
		agents = append(agents, circle.Data().(*nav.Agent))
		return true
	})
	return agents
}
