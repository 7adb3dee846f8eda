package nav

import (
	"math"
	"slices"
)

const (
	detourWindow = 4.0 // metres round the agent that the first search covers
	maxWidenings = 4   // times that the window may double
	mostContacts = 32  // with posts, that a search takes note of; it tries each pair
	// detourMargin is the room that a detour leaves beside a post. It is more than
	// steering needs, so no detour leads into a gap that steering cannot pass.
	detourMargin = 2 * wallSkin
)

// detour finds the way out for an agent whom posts have trapped, which steering
// alone cannot do in a pocket. It is A* over the points round the nearby posts
// and walls, with each line of sight tested only when it is needed.
type detour struct {
	crowd    *Crowd
	agent    *Agent
	room     float64 // to leave beside posts
	touching []Vec   // the directions of the walls and posts that the agent is up against

	target        Vec
	reach, window float64

	posts  []*Post
	points []waypoint
	open   queue
	route  []Vec
}

// outcome is how a search ends.
type outcome uint8

const (
	found          outcome = iota
	windowTooSmall         // a way may lie outside the window
	agentEnclosed          // the agent is shut in
	targetEnclosed         // the target is, or there are more posts than a search may look at
)

// plan puts a way round the posts at the front of the agent's path. It reports
// false if there is none.
func (d *detour) plan(a *Agent) bool {
	d.crowd, d.agent, d.room = a.crowd, a, detourMargin
	d.findContacts()
	result := d.widen()
	if result == agentEnclosed && len(d.touching) > 0 {
		// He may have been pushed through a gap that no detour would choose, and must go back by it.
		d.room, d.touching = 0, d.touching[:0]
		result = d.widen()
	}
	return result == found
}

// widen searches ever larger windows, until one settles the matter.
func (d *detour) widen() outcome {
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
func (d *detour) rejoin() int {
	a, last := d.agent, len(d.agent.path)-1
	for i := int(a.detourPoints); i < last; i++ {
		if a.path[i].Dist(a.position) >= d.window/2 && d.crowd.posts.covering(a.path[i], a.radius) == nil {
			return i
		}
	}
	return last
}

// findContacts notes what the agent is up against.
func (d *detour) findContacts() {
	a, c := d.agent, d.crowd
	d.touching = d.touching[:0]
	for _, l := range c.posts.near(a.position) {
		if offset := l.centre.Sub(a.position); l.solid && offset.Len() < l.radius+a.radius+detourMargin && len(d.touching) < mostContacts {
			d.touching = append(d.touching, offset.Unit())
		}
	}
	for i := range c.mesh.wallsIn(around(a.position, detourMargin)) {
		if touch, ok := c.mesh.walls[i].contact(a.position); ok && touch.gap < detourMargin {
			d.touching = append(d.touching, touch.towards)
		}
	}
}

// opensTowards reports whether the agent can set out in a direction.
func (d *detour) opensTowards(dir Vec) bool {
	return len(d.touching) < 2 || !slices.ContainsFunc(d.touching, func(towards Vec) bool { return towards.Dot(dir) > 0 })
}

// finishes reports whether the way from a point to within reach of the target is
// straight. Only the part of it near the window must be free of posts.
func (d *detour) finishes(from Vec) bool {
	leg := d.target.Sub(from)
	stop := from.Add(leg.limit(min(max(leg.Len()-d.reach, 0), 2*d.window)))
	return !d.crowd.posts.blocks(from, stop, d.agent.radius+d.room) && d.crowd.mesh.sees(from, d.target)
}

// search leaves in d.route the bends of the shortest way to the target.
func (d *detour) search() outcome {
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
func (d *detour) targetIsEnclosed() bool {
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

func (d *detour) outlying(p Vec) bool { return p.Dist(d.agent.position) > d.window/2 }

// next takes the most promising point from the queue, or returns none.
func (d *detour) next() int32 {
	for len(d.open) > 0 {
		if i := d.open.pop(); !d.points[i].done {
			d.points[i].done = true
			return i
		}
	}
	return none
}

// expand queues the points to which the way through point i is the shortest so far.
func (d *detour) expand(i int32) {
	c, from := d.crowd, &d.points[i]
	c.query.work += len(d.points) / pointsPerWork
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
		c.query.work += workPerTest
		if !c.posts.blocks(from.at, to.at, d.agent.radius+d.room) && c.mesh.sees(from.at, to.at) {
			to.length, to.parent = length, i
			d.open.push(length+to.at.Dist(d.target), int32(j))
		}
	}
}
