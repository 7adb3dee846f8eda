package nav

import (
	"cmp"
	"math"
	"slices"
)

const detourPosts = 160 // the most posts that one search looks at

// waypoint is a point at which a detour may bend.
type waypoint struct {
	at     Vec
	out    Vec // from the post that it lies beside, or zero
	length float64
	parent int32
	done   bool
}

// isTangent reports whether a leg is worth trying at the point. A long one must
// graze the point's post, as a taut string would. That rules out nine in ten.
func (p *waypoint) isTangent(leg Vec, squared float64) bool {
	const shortLeg, steepest = 1.5, 0.42 // metres; and the sine of a little more than half an octagon's bend
	across := leg.Dot(p.out)
	return squared < shortLeg*shortLeg || across*across <= steepest*steepest*squared
}

// octagon holds the corners of the octagon round the unit circle.
var octagon = func() (corners [8]Vec) {
	for i := range corners {
		corners[i] = Vec{1, math.Sqrt2 - 1}.Rotate(float64(45 * i))
	}
	return corners
}()

// gather collects the waypoints in the window, and reports whether it had room for all its posts.
func (d *detour) gather() (allPosts bool) {
	a, m := d.agent, d.crowd.mesh
	d.points = append(d.points[:0], waypoint{at: a.position, parent: none})
	d.addWaysBack()
	allPosts = d.findPosts()
	for i, p := range d.posts {
		for _, q := range d.posts[:i] {
			d.addGap(p, disc{q.centre, q.radius + a.radius})
		}
		for w := range m.wallsIn(around(p.centre, 2*(p.radius+a.radius))) {
			d.addGap(p, disc{centre: closestOn(m.walls[w].a, m.walls[w].b, p.centre)})
		}
		d.addRing(p)
	}
	box := around(a.position, d.window)
	for i := range m.wallsIn(box) {
		if w := &m.walls[i]; len(d.points) < 2*len(octagon)*detourPosts {
			d.add(w.a, Vec{})
			if !box.Contains(w.b) { // else the next wall brings it
				d.add(w.b, Vec{})
			}
		}
	}
	return allPosts
}

// findPosts finds the solid posts in the window, nearest first, and reports whether all fitted.
func (d *detour) findPosts() (all bool) {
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

func (d *detour) add(p, out Vec) {
	c := d.crowd
	c.query.work += workPerTest
	if c.posts.covering(p, d.agent.radius+d.room) == nil && c.mesh.Contains(p) {
		d.points = append(d.points, waypoint{at: p, out: out, length: math.Inf(1)})
	}
}

// addWaysBack adds points close round the agent, for backing out of a notch.
func (d *detour) addWaysBack() {
	a := d.agent
	for _, corner := range octagon {
		d.add(a.position.Add(corner.Scale(a.radius/3)), Vec{})
		d.add(a.position.Add(corner.Perp().Add(corner).Scale(a.radius/2)), Vec{})
	}
	for i, one := range d.touching { // the way out of a wedge may lie between those
		for _, other := range d.touching[:i] {
			back := one.Add(other).Unit().Scale(-a.radius)
			d.add(a.position.Add(back), Vec{})
			const shortStep = 0.4
			d.add(a.position.Add(back.Scale(shortStep)), Vec{})
		}
	}
}

// addGap gives a gap that is too tight for the octagons a point in its throat and one at each mouth.
func (d *detour) addGap(p *Post, other disc) {
	r, across := p.radius+d.agent.radius, other.centre.Sub(p.centre)
	if gap := across.Len() - r - other.radius; gap > 0 && gap < r/3 {
		out := across.Unit()
		throat, along := p.centre.Add(out.Scale(r+float64(gap/2))), out.Perp().Scale(r/2)
		d.add(throat, out)
		d.add(throat.Add(along), Vec{})
		d.add(throat.Sub(along), Vec{})
	}
}

// addRing adds the points round a post.
func (d *detour) addRing(p *Post) {
	a := d.agent
	for _, corner := range octagon {
		d.add(p.centre.Add(corner.Scale(p.radius+a.radius+minGap)), corner.Unit())
	}
	// If the first search has not helped, he may be in a slit, and must creep out along its side.
	if r := p.radius + a.radius + d.room; d.window > detourWindow && p.centre.Dist(a.position) < r+a.radius {
		const sides, bulge = 64, 1.0015 // the bulge keeps the sides outside the circle
		for i := range sides {
			out := Vec{X: 1}.Rotate(float64(i) * (360.0 / sides))
			d.add(p.centre.Add(out.Scale(r*bulge)), out)
		}
	}
}
