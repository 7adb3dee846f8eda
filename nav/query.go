package nav

import (
	"maps"
	"math"
	"slices"
)

// Query finds the cheapest paths on a mesh. It owns the memory that a search
// needs, so after the first few it allocates nothing. Give each goroutine its own.
type Query struct {
	given *Mesh
	costs Costs
	mesh  *Mesh // the given one, with those costs

	goal   Vec
	starts []int32 // the polygons that touch the start
	goals  []int32 // and those that touch the goal
	roots  []root
	cones  []cone
	open   queue
	best   []visit // for each corner of the mesh
	search uint32  // tells this search's visits from older ones
	work   int     // polygons crossed, for a caller with a budget

	pruning

	indexed *Mesh
	lookUp  func(buf []Vec, q *Query, start Vec) ([]Vec, bool) // a value, so that a program with no index links none of its code

	weighted     weightedSearch
	cost         float64
	hops         []Hop
	firstPassage passage // of the first hop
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
	q.SetMesh(m)
	return q
}

// SetMesh moves the query to another mesh. It keeps its memory and its costs.
func (q *Query) SetMesh(m *Mesh) {
	q.given, q.mesh = m, m.priced(q.costs)
	q.guide = nil
	if q.mesh.isPlain() && q.mesh.guide != nil {
		q.guide = q.mesh.guide()
	}
}

// SetCosts gives the query costs of its own, or with nil those of the mesh again.
func (q *Query) SetCosts(costs Costs) error {
	if err := costs.check(); err != nil {
		return err
	}
	q.costs = maps.Clone(costs)
	q.SetMesh(q.given)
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
	return q.pathAvoiding(none, buf, from, to)
}

// pathAvoiding is Path without one link.
func (q *Query) pathAvoiding(link int, buf []Vec, from, to Vec) ([]Vec, bool) {
	m, begin := q.mesh, len(buf)
	q.cost, q.hops = math.Inf(1), q.hops[:0]
	start, ok := m.locate(from)
	if !ok {
		return buf, false
	}
	goal, ok := m.locate(to)
	if !ok {
		return buf, false
	}
	buf = q.shortest(buf, start, goal.at)
	if !m.isPlain() {
		buf = q.weighted.improve(q, buf, begin, start.at, goal.at, link)
	}
	if len(buf) == begin {
		return buf, false
	}
	buf[begin], buf[len(buf)-1] = from, to
	if m.isPlain() {
		q.cost = PathLength(buf[begin:])
	}
	return buf, true
}

// shortest appends the shortest path over the ground, if there is one.
func (q *Query) shortest(buf []Vec, start location, goal Vec) []Vec {
	if _, hit := q.mesh.cast(start, goal); !hit {
		return append(buf, start.at, goal)
	}
	q.setEnds(start.at, goal)
	if !q.connected(&network{}) {
		return buf
	}
	if slices.ContainsFunc(q.starts, func(p int32) bool { return slices.Contains(q.goals, p) }) {
		return append(buf, start.at, goal)
	}
	if q.Indexed() {
		return q.lookUpPath(buf, start.at)
	}
	last := q.find(start.at)
	if last == none {
		return buf
	}
	begin := len(buf)
	buf = append(buf, goal)
	for r, after := q.roots[last], goal; r.parent != none; r = q.roots[r.parent] {
		if side(q.roots[r.parent].at, r.at, after) != 0 {
			buf, after = append(buf, r.at), r.at
		}
	}
	buf = append(buf, start.at)
	slices.Reverse(buf[begin:])
	return buf
}

// lookUpPath appends the path that the index gives, without the points at which it goes straight on.
func (q *Query) lookUpPath(buf []Vec, start Vec) []Vec {
	begin := len(buf)
	buf, ok := q.lookUp(append(buf, start), q, start)
	if !ok {
		return buf[:begin]
	}
	buf = append(buf, q.goal)
	kept := buf[:begin+1]
	for i := begin + 1; i < len(buf)-1; i++ {
		if side(kept[len(kept)-1], buf[i], buf[i+1]) != 0 {
			kept = append(kept, buf[i])
		}
	}
	return append(kept, q.goal)
}

func (q *Query) setEnds(start, goal Vec) {
	q.starts, q.goals, q.goal = q.mesh.holding(q.starts[:0], start), q.mesh.holding(q.goals[:0], goal), goal
}

func (q *Query) beginSearch() {
	if corners := int(q.mesh.corners.Len()); corners > len(q.best) {
		q.best = make([]visit, corners+corners/8) // with room for the corners that changes add
		q.sightings = make([]sighting, len(q.best))
	}
	q.search++
	if q.search == 0 {
		clear(q.best)
		clear(q.sightings)
		q.search++
	}
	q.open, q.sighted = q.open[:0], q.sighted[:0]
}

// connected reports whether a polygon of the start leads to one of the goal.
// A point on a thin wall, or where obstacles touch, is on both sides.
func (q *Query) connected(links *network) bool {
	for _, s := range q.starts {
		for _, g := range q.goals {
			if links.leads(q.mesh.islandOf(s), q.mesh.islandOf(g)) {
				return true
			}
		}
	}
	return false
}
