package nav

import (
	"cmp"
	"math"
	"slices"
)

const (
	detourWindow = 4.0 // metres round the agent that the first search covers
	widestDetour = 4   // times that the window may double
	// squeeze is the room that a detour leaves beside a post. It is more than
	// steering needs, so no detour leads into a gap that steering cannot pass.
	squeeze     = 2 * wallSkin
	detourPosts = 160 // the most posts that one search looks at
)

// octagon holds the corners of the octagon round the unit circle.
var octagon = func() (corners [8]Vec) {
	for i := range corners {
		corners[i] = Vec{1, math.Sqrt2 - 1}.Rotate(float64(45 * i))
	}
	return corners
}()

// detour finds the way out for an agent whom posts have trapped, which steering
// alone cannot do in a pocket. It is A* over the points round the nearby posts
// and walls, with each line of sight tested only when it is needed.
type detour struct {
	room     float64 // to leave beside posts
	posts    []*Post
	touching []Vec // the directions of the walls and posts that the agent is up against
	points   []waypoint
	open     queue
	route    []Vec
}

type waypoint struct {
	at     Vec
	length float64
	parent int32
	done   bool
}

// plan puts a way round the posts at the front of the agent's path. It reports
// false if even the widest search finds none.
func (d *detour) plan(c *Crowd, a *Agent) bool {
	d.feel(c, a)
	if d.room = squeeze; d.widen(c, a) {
		return true
	}
	// He may have been pushed through a gap that no detour would choose, and must go back by it.
	wedged := len(d.touching) > 0
	d.room, d.touching = 0, d.touching[:0]
	return wedged && d.widen(c, a)
}

// widen searches ever larger windows, until one holds a way.
func (d *detour) widen(c *Crowd, a *Agent) bool {
	for level := min(a.detours/2, widestDetour); level <= widestDetour; level++ {
		window := float64(detourWindow * float64(int(1)<<level))
		rejoin := 0
		for rejoin < len(a.path)-1 && (rejoin < int(a.pinned) || a.path[rejoin].Dist(a.position) < window/2 ||
			c.posts.covering(a.path[rejoin], a.radius) != nil) {
			rejoin++
		}
		reach := 0.0
		if rejoin == len(a.path)-1 {
			reach = a.reach
		}
		if d.search(c, a, a.path[rejoin], reach, window) {
			a.path, a.pinned = slices.Replace(a.path, 0, rejoin, d.route...), uint32(len(d.route))
			a.closest, a.detours = a.position.Dist(a.path[0]), min(a.detours+1, 2*widestDetour)
			return true
		}
	}
	return false
}

// feel notes what the agent is up against.
func (d *detour) feel(c *Crowd, a *Agent) {
	d.touching = d.touching[:0]
	for _, l := range c.posts.near(a.position) {
		if offset := l.centre.Sub(a.position); l.solid && offset.Len() < l.radius+a.radius+squeeze {
			d.touching = append(d.touching, offset.Unit())
		}
	}
	for i := range c.mesh.wallsIn(around(a.position, squeeze)) {
		if touch, ok := c.mesh.walls[i].contact(a.position); ok && touch.gap < squeeze {
			d.touching = append(d.touching, touch.towards)
		}
	}
}

// opensTowards reports whether the agent can set out in a direction.
func (d *detour) opensTowards(dir Vec) bool {
	return len(d.touching) < 2 || !slices.ContainsFunc(d.touching, func(towards Vec) bool { return towards.Dot(dir) > 0 })
}

// gather collects the points at which a detour may bend.
func (d *detour) gather(c *Crowd, a *Agent, window float64) {
	box := around(a.position, window)
	d.posts = d.posts[:0]
	for cell := range c.posts.cellsIn(box) {
		for _, l := range c.posts.cells[cell] {
			if p := l.post; p.solid && p.centre.Dist(a.position)-p.radius < window && !slices.Contains(d.posts, p) {
				d.posts = append(d.posts, p)
			}
		}
	}
	slices.SortStableFunc(d.posts, func(p, q *Post) int {
		return cmp.Compare(p.centre.Dist(a.position), q.centre.Dist(a.position))
	})
	d.points = append(d.points[:0], waypoint{at: a.position, parent: none})
	add := func(p Vec) {
		if c.posts.covering(p, a.radius+d.room) == nil && c.mesh.Contains(p) {
			d.points = append(d.points, waypoint{at: p, length: math.Inf(1)})
		}
	}
	for i, one := range d.touching { // the way out of a wedge may be narrower than any of the eight below
		for _, other := range d.touching[:i] {
			out := one.Add(other).Unit().Scale(-a.radius)
			add(a.position.Add(out))
			add(a.position.Add(out.Scale(0.4)))
		}
	}
	for _, corner := range octagon { // for backing out of a notch
		add(a.position.Add(corner.Scale(a.radius / 3)))
		add(a.position.Add(corner.Perp().Add(corner).Scale(a.radius / 2)))
	}
	// A gap too tight for the octagons gets a point in its throat and one at each mouth.
	addGap := func(p *Post, other disc) {
		r, across := p.radius+a.radius, other.centre.Sub(p.centre)
		if gap := across.Len() - r - other.radius; gap > 0 && gap < r/3 {
			throat, along := p.centre.Add(across.Unit().Scale(r+float64(gap/2))), across.Unit().Perp().Scale(r/2)
			add(throat)
			add(throat.Add(along))
			add(throat.Sub(along))
		}
	}
	d.posts = d.posts[:min(len(d.posts), detourPosts)]
	for i, p := range d.posts {
		for _, q := range d.posts[:i] {
			addGap(p, disc{q.centre, q.radius + a.radius})
		}
		for w := range c.mesh.wallsIn(around(p.centre, 2*(p.radius+a.radius))) {
			addGap(p, disc{centre: closestOn(c.mesh.walls[w].a, c.mesh.walls[w].b, p.centre)})
		}
		for _, corner := range octagon {
			add(p.centre.Add(corner.Scale(p.radius + a.radius + leastGap)))
		}
		// If a plain search has not helped, he may be in a slit, and must creep out along its side.
		if r := p.radius + a.radius + d.room; window > detourWindow && p.centre.Dist(a.position) < r+a.radius {
			const sides, bulge = 64, 1.0015 // the bulge keeps the sides outside the circle
			for i := range sides {
				add(p.centre.Add(Vec{X: float64(r * bulge)}.Rotate(float64(i) * (360.0 / sides))))
			}
		}
	}
	for i := range c.mesh.wallsIn(box) {
		w := &c.mesh.walls[i]
		if box.Contains(w.a) && len(d.points) < 2*len(octagon)*detourPosts {
			add(w.a)
		}
	}
}

// search leaves in d.route the bends of the shortest way to within reach of
// the target. Of the last leg, only the part near the window must be free of posts.
func (d *detour) search(c *Crowd, a *Agent, target Vec, reach, window float64) bool {
	radius := a.radius + d.room
	finishes := func(from Vec) bool {
		leg := target.Sub(from)
		stop := from.Add(leg.limit(min(max(leg.Len()-reach, 0), 2*window)))
		return !c.posts.blocks(from, stop, radius) && c.mesh.sees(from, target)
	}
	if d.route = d.route[:0]; d.opensTowards(target.Sub(a.position)) && finishes(a.position) { // it is other agents that hold him up
		return true
	}
	d.gather(c, a, window)
	d.open = d.open[:0]
	d.open.push(0, 0)
	for len(d.open) > 0 {
		i := d.open.pop()
		from := &d.points[i]
		if from.done {
			continue
		}
		from.done = true
		if i > 0 && finishes(from.at) {
			for ; i > 0; i = d.points[i].parent {
				d.route = append(d.route, d.points[i].at)
			}
			slices.Reverse(d.route)
			return true
		}
		c.query.work += len(d.points)
		for j := range d.points {
			to := &d.points[j]
			length := from.length + from.at.Dist(to.at)
			if !to.done && length < to.length && (i > 0 || d.opensTowards(to.at.Sub(from.at))) &&
				!c.posts.blocks(from.at, to.at, radius) && c.mesh.sees(from.at, to.at) {
				to.length, to.parent = length, i
				d.open.push(length+to.at.Dist(target), int32(j))
			}
		}
	}
	return false
}
