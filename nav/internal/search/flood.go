package search

import "github.com/gatherer/gatherer/nav/internal/plane"

// flood finds the length of the shortest way from the start of an edge to every corner, unless that takes more than some work.
func (q *polyanya) flood(start int32, work int) (done bool) {
	m, from := q.mesh, q.mesh.Edge(start).From
	q.starts, q.work = q.starts[:0], 0
	for e := range m.Fan(start) {
		q.starts = append(q.starts, m.Edge(e).Polygon)
	}
	q.shineFrom(from, q.starts)
	for _, polygon := range q.starts {
		q.sight(cone{}, polygon)
	}
	for mark := 0; q.work < work; {
		for i := mark; i < len(q.cones); i++ {
			c := &q.cones[i]
			if _, beaten := q.judge(c); !beaten {
				r := &q.roots[c.root]
				q.open.Push(r.length+plane.ClosestOn(m.Edge(c.edge).From, m.To(c.edge), r.at).Dist(r.at), int32(i))
			}
		}
		if mark = len(q.cones); len(q.open) == 0 {
			return true
		}
		c, known := q.cones[q.open.Pop()], len(q.roots)
		if q.isStale(c) {
			continue
		}
		q.sight(c, m.Edge(c.edge).Polygon)
		q.expand(c)
		for r := known; r < len(q.roots); r++ { // no cone enters the polygons round a new root
			end := c.edge
			if m.Edge(end).From != q.roots[r].at {
				end = m.Edge(end).Next
			}
			for e := range m.Fan(end) {
				q.sight(cone{root: int32(r)}, m.Edge(e).Polygon)
			}
		}
	}
	return false
}

// sight notes the corners of a polygon that a cone lights. One with no sides lights them all.
func (q *polyanya) sight(c cone, polygon int32) {
	r := &q.roots[c.root]
	for _, e := range q.mesh.EdgesOf(polygon) {
		if dir := e.From.Sub(r.at); e.Corner != none && plane.Lean(c.right, dir) >= 0 && plane.Lean(c.left, dir) <= 0 {
			q.isLate(e.Corner, r.length+dir.Len())
		}
	}
}

// placeGoal works out the goal's distances from the landmarks, by the corners that it sees.
func (q *polyanya) placeGoal() {
	behind := q.behind
	q.behind, q.straight = nil, true
	q.shineFrom(q.goal, q.goals)
	for _, polygon := range q.goals {
		q.sight(cone{}, polygon)
	}
	for len(q.cones) > 0 {
		c := q.cones[len(q.cones)-1]
		q.cones = q.cones[:len(q.cones)-1]
		q.sight(c, q.mesh.Edge(c.edge).Polygon)
		q.expand(c)
	}
	q.goalFrom = unmeasured
	for _, corner := range q.sighted {
		for i, length := range &q.guide.Landmarks[corner] {
			if length += q.sightings[corner].length; length < q.goalFrom[i] {
				q.goalFrom[i] = length
			}
		}
	}
	q.behind, q.straight, q.guided = behind, false, true
}
