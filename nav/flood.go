package nav

// flood finds the length of the shortest way from the start of an edge to every corner, unless that takes more than some work.
func (q *polyanya) flood(start int32, work int) (done bool) {
	m, from := q.mesh, q.mesh.edges.At(start).from
	q.starts, q.work = q.starts[:0], 0
	for e := range m.fan(start) {
		q.starts = append(q.starts, m.edges.At(e).polygon)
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
				q.open.push(r.length+closestOn(m.edges.At(c.edge).from, m.to(c.edge), r.at).Dist(r.at), int32(i))
			}
		}
		if mark = len(q.cones); len(q.open) == 0 {
			return true
		}
		c, known := q.cones[q.open.pop()], len(q.roots)
		if q.isStale(c) {
			continue
		}
		q.sight(c, m.edges.At(c.edge).polygon)
		q.expand(c)
		for r := known; r < len(q.roots); r++ { // no cone enters the polygons round a new root
			end := c.edge
			if m.edges.At(end).from != q.roots[r].at {
				end = m.edges.At(end).next
			}
			for e := range m.fan(end) {
				q.sight(cone{root: int32(r)}, m.edges.At(e).polygon)
			}
		}
	}
	return false
}

// sight notes the corners of a polygon that a cone lights. One with no sides lights them all.
func (q *polyanya) sight(c cone, polygon int32) {
	r := &q.roots[c.root]
	for _, e := range q.mesh.edgesOf(polygon) {
		if dir := e.from.Sub(r.at); e.corner != none && lean(c.right, dir) >= 0 && lean(c.left, dir) <= 0 {
			q.isLate(e.corner, r.length+dir.Len())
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
		q.sight(c, q.mesh.edges.At(c.edge).polygon)
		q.expand(c)
	}
	q.goalFrom = unmeasured
	for _, corner := range q.sighted {
		for i, length := range &q.guide.landmarks[corner] {
			if length += q.sightings[corner].length; length < q.goalFrom[i] {
				q.goalFrom[i] = length
			}
		}
	}
	q.behind, q.straight, q.guided = behind, false, true
}
