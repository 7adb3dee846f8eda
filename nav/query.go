package nav

import (
	"maps"
	"math/rand/v2"

	"github.com/gatherer/gatherer/nav/internal/mesh"
	"github.com/gatherer/gatherer/nav/internal/search"
)

// Query finds the cheapest paths on a mesh. It owns the memory that a search
// needs, so after the first few it allocates nothing. Give each goroutine its own.
type Query struct {
	given  *mesh.Mesh
	mesh   *mesh.Priced
	finder search.Finder
	cost   float64
	nearby []search.Nearby
	hops   []Hop

	indexed *mesh.Mesh
	lookUp  search.LookUp
}

// Hop is a leg of a path that goes by a link.
type Hop struct {
	Point int // the leg leads from this point of the path to the next
	Link  int // the link's place in [Terrain.Links]
}

// Nearby is one of several places, and what the way to it costs.
type Nearby struct {
	Index int
	Cost  float64
}

// NewQuery returns a query for a mesh. The first for a large and winding mesh surveys it, which
// takes from half to three times as long as building it, and makes long paths quicker to find.
func NewQuery(m *Mesh) *Query {
	q := &Query{}
	q.use(m.inner(), nil)
	return q
}

func (q *Query) use(m *mesh.Mesh, costs mesh.Costs) {
	q.given, q.mesh = m, m.Priced(costs)
	if q.Indexed() {
		q.finder.Use(m, q.lookUp)
	} else {
		q.finder.Use(q.mesh.Mesh, nil)
	}
}

// SetMesh moves the query to another mesh. It keeps its memory and its costs.
func (q *Query) SetMesh(m *Mesh) { q.use(m.inner(), q.mesh.Costs) }

// SetCosts gives the query costs of its own, or with nil those of the mesh again.
func (q *Query) SetCosts(costs Costs) error {
	if err := mesh.Costs(costs).Check(); err != nil {
		return err
	}
	q.use(q.given, maps.Clone(mesh.Costs(costs)))
	return nil
}

// Cost returns the cost of the last path, in metres of open ground. If there was none it is infinite.
func (q *Query) Cost() float64 { return q.cost }

// Hops returns the legs of the last path that go by links. The slice is good until the next path.
func (q *Query) Hops() []Hop { return q.hops }

// Reachable is [Mesh.Reachable] for someone who keeps out of what has an infinite cost.
func (q *Query) Reachable(from, to Vec) bool { return q.mesh.Reachable(from, to) }

// NearestReachable is [Mesh.NearestReachable] in the same way.
func (q *Query) NearestReachable(from, to Vec) (Vec, bool) { return q.mesh.NearestReachable(from, to) }

// Path appends the cheapest path between two points to buf, both included,
// and returns the result. With no areas it is exactly the cheapest, and with
// them within 1%. If either point is off the mesh, or no way leads from the one to
// the other, it returns buf and false at once; see [Mesh.NearestReachable].
func (q *Query) Path(buf []Vec, from, to Vec) ([]Vec, bool) {
	ok := q.finder.Find(q.mesh, from, to, search.AnyWay)
	q.cost, q.hops = q.finder.Route.Cost, q.hops[:0]
	for _, h := range q.finder.Route.Hops {
		q.hops = append(q.hops, Hop{Point: int(h.Point), Link: h.Passage.Link()})
	}
	return append(buf, q.finder.Route.Points...), ok
}

// Nearest appends to buf those of some places that are cheapest to reach, cheapest first, up to
// a count. It may look at all the ground that is as cheap to reach as the last of them.
// Places that no way leads to are left out.
func (q *Query) Nearest(buf []Nearby, from Vec, places []Vec, count int) []Nearby {
	q.nearby = q.finder.Nearest(q.nearby[:0], q.mesh, from, places, count)
	for _, n := range q.nearby {
		buf = append(buf, Nearby(n))
	}
	return buf
}

// SetIndex has the query find paths by an index, or with nil by searching again. The index serves
// only while the query is on the very mesh that it was made or loaded for, with no costs of its own.
// At other times the query searches, so its paths are always right.
func (q *Query) SetIndex(x *Index) {
	q.indexed, q.lookUp = nil, nil
	if x != nil {
		q.indexed, q.lookUp = x.inner().NewLookUp()
	}
	q.use(q.given, q.mesh.Costs)
}

// Indexed reports whether an index serves the query at present.
func (q *Query) Indexed() bool { return q.indexed == q.given && len(q.mesh.Costs) == 0 }

// RandomNear is [Mesh.RandomNear] with the query's costs.
func (q *Query) RandomNear(chance *rand.Rand, from Vec, distance float64) (Vec, bool) {
	return q.mesh.RandomNear(chance, from, distance)
}
