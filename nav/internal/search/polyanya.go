package search

import (
	"slices"

	"github.com/gatherer/gatherer/nav/internal/mesh"
	"github.com/gatherer/gatherer/nav/internal/plane"
)

// The search is Polyanya (Cui, Harabor and Grastien, 2017): A* over cones of
// light. A cone shines from a root, which is the start or a corner, through
// part of an edge. Crossing a polygon splits it among the far edges, and a
// corner that it grazes becomes the root of cones into the shadow behind.
//
// A cone's sides are kept as directions between grid points, never as rounded
// points on an edge, so every decision is exact. Only costs are rounded.

// root is a point at which a path starts or bends.
type root struct {
	at     Vec
	length float64 // of the path to here
	parent int32
	corner int32
}

// cone is the light from a root that enters a polygon by one edge. Seen from
// the root, that edge runs from left to right.
type cone struct {
	left, right Vec
	root, edge  int32
}

// visit is the shortest way found to a corner.
type visit struct {
	length float64
	search uint32
}

// shineFrom begins a search with the cones from a point that some polygons hold.
func (q *polyanya) shineFrom(start Vec, polygons []int32) {
	m := q.mesh
	q.beginSearch()
	q.cones = q.cones[:0]
	q.roots = append(q.roots[:0], root{start, 0, none, none})
	for _, p := range polygons {
		for _, e := range m.EdgesOf(p) {
			right, left := e.From.Sub(start), m.Edge(e.Next).From.Sub(start)
			if q.leadsOn(e) && plane.Lean(right, left) > 0 {
				q.cones = append(q.cones, cone{left, right, 0, e.Twin})
			}
		}
	}
}

// isStale reports whether a shorter way to a cone's root has been found since the cone was made.
func (q *polyanya) isStale(c cone) bool {
	r := &q.roots[c.root]
	return r.corner != none && r.length > q.sightings[r.corner].length*longer
}

// follow expands a cone, and goes on while it has one successor, which needs no turn in the queue.
func (q *polyanya) follow(c cone) {
	mark := len(q.cones)
	q.expand(c)
	for len(q.cones) == mark+1 && q.cones[mark].root == c.root && !q.holdsGoal(q.cones[mark].edge) {
		c, q.cones = q.cones[mark], q.cones[:mark]
		q.expand(c)
	}
}

func (q *polyanya) holdsGoal(entry int32) bool {
	return slices.Contains(q.goals, q.mesh.Edge(entry).Polygon)
}

// leadsOn reports whether leaving a polygon by an edge can be of any use.
func (q *polyanya) leadsOn(exit *mesh.Edge) bool {
	if q.behind != nil {
		return exit.Twin != none && q.behind[exit.Twin].Holds(q.goalOrder)
	}
	return exit.Through || exit.Twin != none && q.holdsGoal(exit.Twin)
}

// expand appends the cones that leave the polygon which c enters.
func (q *polyanya) expand(c cone) {
	q.work++
	edges := q.mesh.EdgeTable()
	from, entry := q.roots[c.root].at, edges.At(c.edge)
	first := edges.At(entry.Next)
	p := first.From.Sub(from)
	pRight, pLeft := plane.Lean(c.right, p), -1.0
	grazesRight := pRight == 0
	for e := first; e != entry && pLeft < 0; {
		next := edges.At(e.Next)
		n := next.From.Sub(from)
		nRight, nLeft := 1.0, -1.0
		if pRight <= 0 {
			nRight = plane.Lean(c.right, n)
		}
		if nRight > 0 {
			nLeft = plane.Lean(c.left, n)
		} else if e == first && grazesRight {
			q.bendRight(c)
		}
		if nRight > 0 && q.leadsOn(e) {
			lit := cone{c.left, c.right, c.root, e.Twin}
			if pRight >= 0 {
				lit.right = p
			}
			if nLeft <= 0 {
				lit.left = n
			}
			q.cones = append(q.cones, lit)
		}
		if nLeft >= 0 && next != entry && plane.Lean(c.left, entry.From.Sub(from)) == 0 {
			q.bendLeft(c)
		}
		e, p, pRight, pLeft = next, n, nRight, nLeft
	}
}

// bendRight lights the shadow behind the right end of c's edge.
func (q *polyanya) bendRight(c cone) {
	m := q.mesh
	e := m.Edge(c.edge).Next
	r := q.bend(c.root, e, c.right, -1)
	if r == none {
		return
	}
	q.addCones(r, m.Edge(e).Next, c.edge, Vec{}, c.right)
	for exit := m.Edge(e); q.leadsOn(exit); exit = m.Edge(e) {
		entry := exit.Twin
		if q.holdsGoal(entry) {
			q.cones = append(q.cones, cone{root: r, edge: entry})
			return
		}
		e = m.Edge(entry).Next
		q.addCones(r, m.Edge(e).Next, entry, Vec{}, Vec{})
	}
}

// bendLeft lights the shadow behind the left end of c's edge.
func (q *polyanya) bendLeft(c cone) {
	m := q.mesh
	r := q.bend(c.root, c.edge, c.left, 1)
	if r == none {
		return
	}
	e := m.Previous(c.edge)
	q.addCones(r, m.Edge(c.edge).Next, e, c.left, Vec{})
	for exit := m.Edge(e); q.leadsOn(exit); exit = m.Edge(e) {
		entry := exit.Twin
		if q.holdsGoal(entry) {
			q.cones = append(q.cones, cone{root: r, edge: entry})
			return
		}
		e = m.Previous(entry)
		q.addCones(r, m.Edge(entry).Next, e, Vec{}, Vec{})
	}
}

// bend makes a root at the start of edge e, for a path that comes in direction
// dir and turns left (1) or right (-1). It returns none if the path would not
// be taut there, or if one as short has been there already.
func (q *polyanya) bend(parent, e int32, dir Vec, way float64) int32 {
	edge, before := q.mesh.Edge(e), &q.roots[parent]
	if edge.Corner == none || q.straight {
		return none
	}
	if c := q.mesh.Corner(edge.Corner); !c.Juts || plane.Lean(dir, c.Back)*way < 0 || plane.Lean(dir, c.On)*way < 0 {
		return none
	}
	length := before.length + before.at.Dist(edge.From)
	best := &q.best[edge.Corner]
	if best.search == q.search && best.length <= length {
		return none
	}
	if q.isLate(edge.Corner, length) {
		return none
	}
	*best = visit{length: length, search: q.search}
	q.roots = append(q.roots, root{edge.From, length, parent, edge.Corner})
	return int32(len(q.roots) - 1)
}

// addCones appends cones from a root on a polygon's boundary through its edges
// from first up to end, kept between two directions. A zero one is no bound.
func (q *polyanya) addCones(root, first, end int32, right, left Vec) {
	edges, from := q.mesh.EdgeTable(), q.roots[root].at
	for first != end {
		e := edges.At(first)
		first = e.Next
		if !q.leadsOn(e) {
			continue
		}
		c := cone{edges.At(e.Next).From.Sub(from), e.From.Sub(from), root, e.Twin}
		switch {
		case right != Vec{} && plane.Lean(right, c.left) <= 0, left != Vec{} && plane.Lean(left, c.right) >= 0:
			continue
		case right != Vec{} && plane.Lean(right, c.right) < 0:
			c.right = right
		case left != Vec{} && plane.Lean(left, c.left) > 0:
			c.left = left
		}
		q.cones = append(q.cones, c)
	}
}

// estimate returns the length of the shortest path through a cone to the goal,
// were there no walls beyond its edge.
func (q *polyanya) estimate(c *cone) float64 {
	r, goal := &q.roots[c.root], q.goal
	if c.left == (Vec{}) { // the root is on the goal's polygon
		return r.length + r.at.Dist(goal)
	}
	entry := q.mesh.Edge(c.edge)
	a, b := entry.From, q.mesh.Edge(entry.Next).From
	along := b.Sub(a)
	if depth := along.Cross(goal.Sub(a)); depth < 0 { // the path must come back: mirror the goal
		goal = goal.Sub(along.Perp().Scale(2 * depth / along.Squared()))
	}
	var via Vec
	switch direct := goal.Sub(r.at); {
	case c.right.Cross(direct) < 0:
		via = plane.Meet(r.at, c.right, a, b)
	case c.left.Cross(direct) > 0:
		via = plane.Meet(r.at, c.left, a, b)
	default:
		return r.length + direct.Len()
	}
	return r.length + r.at.Dist(via) + via.Dist(goal)
}

// finish returns the last root of the path through a cone that enters the
// goal's polygon, or none if the goal is in a shadow that no corner lights.
func (q *polyanya) finish(c cone) int32 {
	from := q.roots[c.root].at
	var end *mesh.Edge
	var dir Vec
	switch direct := q.goal.Sub(from); {
	case plane.Lean(c.right, direct) < 0:
		end, dir = q.mesh.Edge(q.mesh.Edge(c.edge).Next), c.right
	case plane.Lean(c.left, direct) > 0:
		end, dir = q.mesh.Edge(c.edge), c.left
	default:
		return c.root
	}
	if plane.Lean(dir, end.From.Sub(from)) != 0 {
		return none
	}
	q.roots = append(q.roots, root{at: end.From, parent: c.root})
	return int32(len(q.roots) - 1)
}
