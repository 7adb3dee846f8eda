package nav

// This file is how version 1 planned round posts, and met a new mesh. It never changes.

import (
	"cmp"
	"math"
	"slices"
)

const (
	detourWindow = 4.0 // metres round the agent that the first search covers
	maxWidenings = 4   // times that the window may double
	detourPosts  = 160 // the most posts that one search looks at
)

// SetVersion1 makes the crowd steer and plan as the first release did, faults and
// all, so that what was recorded with it plays on to the same tracks. Loading a save
// of that version sets it. It does not go with areas, links or routes.
func (c *Crowd) SetVersion1(on bool) {
	c.version1 = on
	for a := range c.Agents() {
		a.unplant()
		a.alerts = false
	}
}

func (a *Agent) remeshV1() {
	a.clearance = 0
	a.wake()
	if p, ok := a.ground.nearest(a.position); ok && p != a.position {
		a.position, a.path = a.crowd().freePlace(p, a), a.path[:0]
		a.crowd().nearby.stale = true
	}
	if a.state == Moving || a.state == Unreachable {
		a.state, a.request = Moving, requestPath
	}
}

func (p *planner) planV1(a *Agent, request request, end Vec) (rest request) {
	if (request == requestPath || !a.moveEnd(end)) && !p.search(a, end) {
		a.halt(Unreachable)
	} else if request == requestDetour || request == requestPath && a.blocked > pushDelay {
		return requestDetour
	}
	return noRequest
}

func (c *Crowd) planDetourV1(a *Agent) {
	if c.debt > 0 { // he will ask again
		return
	}
	before := c.work
	if !c.detourV1.plan(a) {
		a.halt(Unreachable)
	}
	c.debt = uint32(max(c.work-before-workPerStep, 0))
}

// detourV1 finds the way out for an agent whom posts have trapped, which steering
// alone cannot do in a pocket. It is A* over the points round the nearby posts
// and walls, with each line of sight tested only when it is needed.
type detourV1 struct {
	waypoints
	window float64
	posts  []*Post
}

// plan puts a way round the posts at the front of the agent's path. It reports
// false if there is none.
func (d *detourV1) plan(a *Agent) bool {
	d.begin(a)
	result := d.widen()
	if result == agentEnclosed && len(d.touching) > 0 {
		// He may have been pushed through a gap that no detour would choose, and must go back by it.
		d.room, d.touching = 0, d.touching[:0]
		result = d.widen()
	}
	return result == found
}

// widen searches ever larger windows, until one settles the matter.
func (d *detourV1) widen() outcome {
	a := d.agent
	for level := min(a.detours/2, maxWidenings); level <= maxWidenings; level++ {
		d.window = float64(detourWindow * float64(int(1)<<level))
		rejoin := d.rejoin()
		d.target, d.reach = a.path[rejoin], 0
		if rejoin == len(a.path)-1 {
			d.reach = a.reach
		}
		switch result := d.search(); {
		case result == found:
			a.path, a.detourPoints = slices.Replace(a.path, 0, rejoin, d.route...), uint32(len(d.route))
			a.bestDistance, a.detours = a.position.Dist(a.path[0]), min(a.detours+1, 2*maxWidenings)
			return found
		case result == targetEnclosed && rejoin < len(a.path)-1: // a wider search may rejoin further on
		case result != windowTooSmall && level > 0: // the first search has too few points to be sure
			return result
		}
	}
	return windowTooSmall
}

// rejoin returns the point of the agent's path that a detour should lead to.
func (d *detourV1) rejoin() int {
	a, last := d.agent, len(d.agent.path)-1
	for i := int(a.detourPoints); i < last; i++ {
		if a.path[i].Dist(a.position) >= d.window/2 && d.crowd.posts.covering(a.path[i], a.radius) == nil {
			return i
		}
	}
	return last
}

// finishes reports whether the way from a point to within reach of the target is
// straight. Only the part of it near the window must be free of posts.
func (d *detourV1) finishes(from Vec) bool {
	leg := d.target.Sub(from)
	stop := from.Add(leg.limit(min(max(leg.Len()-d.reach, 0), 2*d.window)))
	return !d.crowd.posts.blocks(from, stop, d.agent.radius+d.room) && d.agent.ground.sees(from, d.target)
}

// search leaves in d.route the bends of the shortest way to the target.
func (d *detourV1) search() outcome {
	start := d.agent.position
	d.route = d.route[:0]
	if d.opensTowards(d.target.Sub(start)) && d.finishes(start) {
		return found // it is other agents that hold him up
	}
	allPosts := d.gather()
	d.open = d.open[:0]
	d.open.push(0, 0)
	escaped := false
	for i := d.next(); i != none; i = d.next() {
		if i > 0 && d.finishes(d.points[i].at) {
			for ; i > 0; i = d.points[i].parent {
				d.route = append(d.route, d.points[i].at)
			}
			slices.Reverse(d.route)
			return found
		}
		escaped = escaped || d.outlying(d.points[i].at)
		d.expand(i)
	}
	switch {
	case !escaped:
		return agentEnclosed
	case !allPosts || d.targetIsEnclosed():
		return targetEnclosed
	}
	return windowTooSmall
}

// targetIsEnclosed spreads from the target over the points that the agent could
// not reach, and reports whether that too ends well inside the window.
func (d *detourV1) targetIsEnclosed() bool {
	if d.target.Dist(d.agent.position)+d.reach > d.window/2 {
		return false
	}
	for i := range d.points {
		if p := &d.points[i]; !p.done && d.finishes(p.at) {
			p.length = 0
			d.open.push(0, int32(i))
		}
	}
	for i := d.next(); i != none; i = d.next() {
		if d.outlying(d.points[i].at) {
			return false
		}
		d.expand(i)
	}
	return true
}

func (d *detourV1) outlying(p Vec) bool { return p.Dist(d.agent.position) > d.window/2 }

// expand queues the points to which the way through point i is the shortest so far.
func (d *detourV1) expand(i int32) {
	c, from := d.crowd, &d.points[i]
	c.work += len(d.points) / pointsPerWork
	for j := range d.points {
		to := &d.points[j]
		leg := to.at.Sub(from.at)
		squared := leg.squared()
		if to.done || !from.isTangent(leg, squared) || !to.isTangent(leg, squared) || i == 0 && !d.opensTowards(leg) {
			continue
		}
		length := from.length + math.Sqrt(squared)
		if length >= to.length {
			continue
		}
		c.work += workPerTest
		if !c.posts.blocks(from.at, to.at, d.agent.radius+d.room) && d.agent.ground.sees(from.at, to.at) {
			to.length, to.parent = length, i
			d.open.push(length+to.at.Dist(d.target), int32(j))
		}
	}
}

// gather collects the waypoints in the window, and reports whether it had room for all its posts.
func (d *detourV1) gather() (allPosts bool) {
	a, m := d.agent, d.agent.ground
	d.points = append(d.points[:0], waypoint{at: a.position, parent: none})
	d.addWaysBack()
	allPosts = d.findPosts()
	for i, p := range d.posts {
		for _, q := range d.posts[:i] {
			d.addGap(p.disc, disc{q.centre, q.radius + a.radius})
		}
		for w := range m.wallsIn(around(p.centre, 2*(p.radius+a.radius))) {
			d.addGap(p.disc, disc{centre: closestOn(m.wall(w).a, m.wall(w).b, p.centre)})
		}
		d.addRing(p.disc)
		if d.window > detourWindow {
			d.addFineRing(p.disc)
		}
	}
	box := around(a.position, d.window)
	for i := range m.wallsIn(box) {
		if w := m.wall(i); len(d.points) < 2*len(octagon)*detourPosts {
			d.add(w.a, Vec{})
			if !box.Contains(w.b) { // else the next wall brings it
				d.add(w.b, Vec{})
			}
		}
	}
	return allPosts
}

// findPosts finds the solid posts in the window, nearest first, and reports whether all fitted.
func (d *detourV1) findPosts() (all bool) {
	at, grid := d.agent.position, &d.crowd.posts
	d.posts = d.posts[:0]
	for cell := range grid.cellsIn(around(at, d.window)) {
		for _, l := range grid.cells[cell] {
			if r := d.window + l.radius; l.solid && l.centre.Sub(at).squared() < r*r && !l.post.listed {
				l.post.listed = true
				d.posts = append(d.posts, l.post)
			}
		}
	}
	for _, p := range d.posts {
		p.listed = false
	}
	slices.SortStableFunc(d.posts, func(p, q *Post) int {
		return cmp.Compare(p.centre.Sub(at).squared(), q.centre.Sub(at).squared())
	})
	all = len(d.posts) <= detourPosts
	d.posts = d.posts[:min(len(d.posts), detourPosts)]
	return all
}
