package nav

import (
	"maps"
	"math/rand/v2"
)

// Query finds the cheapest paths on a mesh. It owns the memory that a search
// needs, so after the first few it allocates nothing. Give each goroutine its own.
type Query struct {
	given  *Mesh
	mesh   *priced
	finder finder
	cost   float64
	hops   []Hop

	indexed *Mesh
	lookUp  lookUp
}

// Hop is a leg of a path that goes by a link.
type Hop struct {
	Point int // the leg leads from this point of the path to the next
	Link  int // the link's place in [Terrain.Links]
}

// NewQuery returns a query for a mesh. The first for a large and winding mesh surveys it, which
// takes from half to three times as long as building it, and makes long paths quicker to find.
func NewQuery(m *Mesh) *Query {
	q := &Query{}
	q.use(m, nil)
	return q
}

func (q *Query) use(m *Mesh, costs Costs) {
	q.given, q.mesh = m, m.priced(costs)
	q.finder.polyanya.use(q.mesh.Mesh)
	q.finder.polyanya.lookUp = nil
	if q.Indexed() {
		q.finder.polyanya.lookUp = q.lookUp
	}
}

// SetMesh moves the query to another mesh. It keeps its memory and its costs.
func (q *Query) SetMesh(m *Mesh) { q.use(m, q.mesh.costs) }

// SetCosts gives the query costs of its own, or with nil those of the mesh again.
func (q *Query) SetCosts(costs Costs) error {
	if err := costs.check(); err != nil {
		return err
	}
	q.use(q.given, maps.Clone(costs))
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
	ok := q.finder.find(q.mesh, from, to, anyWay)
	q.cost, q.hops = q.finder.route.cost, q.hops[:0]
	for _, h := range q.finder.route.hops {
		q.hops = append(q.hops, Hop{Point: int(h.Point), Link: h.Passage.link()})
	}
	return append(buf, q.finder.route.points...), ok
}

// Nearest appends to buf those of some places that are cheapest to reach, cheapest first, up to
// a count. It may look at all the ground that is as cheap to reach as the last of them.
// Places that no way leads to are left out.
func (q *Query) Nearest(buf []Nearby, from Vec, places []Vec, count int) []Nearby {
	return q.finder.nearest(buf, q.mesh, from, places, count)
}

// SetIndex has the query find paths by an index, or with nil by searching again. The index serves
// only while the query is on the very mesh that it was made or loaded for, with no costs of its own.
// At other times the query searches, so its paths are always right.
func (q *Query) SetIndex(x *Index) {
	q.indexed, q.lookUp = nil, nil
	if x != nil {
		q.indexed, q.lookUp = x.mesh, x.newLookUp()
	}
	q.use(q.given, q.mesh.costs)
}

// Indexed reports whether an index serves the query at present.
func (q *Query) Indexed() bool { return q.indexed == q.given && len(q.mesh.costs) == 0 }

// RandomNear is [Mesh.RandomNear] with the query's costs.
func (q *Query) RandomNear(chance *rand.Rand, from Vec, distance float64) (Vec, bool) {
	return q.mesh.randomNear(chance, from, distance)
}
