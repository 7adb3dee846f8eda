package crowd

import (
	"math"
	"slices"

	"github.com/gatherer/gatherer/nav/internal/plane"
)

const (
	mostContacts = 32 // with posts, that a search takes note of; it tries each pair
	// detourMargin is the room that a detour leaves beside a post. It is more than
	// steering needs, so no detour leads into a gap that steering cannot pass.
	detourMargin = 2 * wallSkin
)

// waypoints are the points of a search for a way round posts.
type waypoints struct {
	crowd    *Crowd
	agent    *Agent
	room     float64 // to leave beside posts
	touching []Vec   // the directions of the walls and posts that the agent is up against
	wanted   Rect    // points outside it are left out

	target Vec
	reach  float64

	points []waypoint
	open   plane.Queue
	route  []Vec
}

func (d *waypoints) begin(a *Agent) {
	d.crowd, d.agent, d.room, d.wanted = a.crowd(), a, detourMargin, plane.Around(Vec{}, math.MaxFloat32)
	d.findContacts()
}

// outcome is how a search ends.
type outcome uint8

const (
	found          outcome = iota
	outOfWork              // a way may lie outside what the search could look at
	agentEnclosed          // the agent is shut in
	targetEnclosed         // the target is, or there are more posts than a search may look at
)

// findContacts notes what the agent is up against.
func (d *waypoints) findContacts() {
	a, c := d.agent, d.crowd
	d.touching = d.touching[:0]
	for _, l := range c.posts.near(a.position) {
		if offset := l.centre.Sub(a.position); l.solid && offset.Len() < l.radius+a.radius+detourMargin && len(d.touching) < mostContacts {
			d.touching = append(d.touching, offset.Unit())
		}
	}
	for i := range d.agent.ground.wallsIn(plane.Around(a.position, detourMargin)) {
		if touch, ok := contactWith(d.agent.ground.wall(i), a.position); ok && touch.gap < detourMargin {
			d.touching = append(d.touching, touch.towards)
		}
	}
}

// opensTowards reports whether the agent can set out in a direction.
func (d *waypoints) opensTowards(dir Vec) bool {
	return len(d.touching) < 2 || !slices.ContainsFunc(d.touching, func(towards Vec) bool { return towards.Dot(dir) > 0 })
}

// next takes the most promising point from the queue, or returns none.
func (d *waypoints) next() int32 {
	for len(d.open) > 0 {
		if i := d.open.Pop(); !d.points[i].done {
			d.points[i].done = true
			return i
		}
	}
	return none
}

// waypoint is a point at which a detour may bend.
type waypoint struct {
	at         Vec
	out        Vec // from the post that it lies beside, or zero
	length     float64
	parent     int32
	done       bool
	nearTarget bool // a way from it to the target is known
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
		corners[i] = Vec{X: 1, Y: math.Sqrt2 - 1}.Rotate(float64(45 * i))
	}
	return corners
}()

func (d *waypoints) add(p, out Vec) {
	c := d.crowd
	if !d.wanted.Contains(p) {
		return
	}
	c.work += workPerTest
	if c.posts.covering(p, d.agent.radius+d.room) == nil && d.agent.ground.contains(p) {
		d.points = append(d.points, waypoint{at: p, out: out, length: math.Inf(1)})
	}
}

// addWaysBack adds points close round the agent, for backing out of a notch.
func (d *waypoints) addWaysBack() {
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
func (d *waypoints) addGap(p disc, other disc) {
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
func (d *waypoints) addRing(p disc) {
	a := d.agent
	for _, corner := range octagon {
		d.add(p.centre.Add(corner.Scale(p.radius+a.radius+minGap)), corner.Unit())
	}
}

// addFineRing is for when a first search has not helped: the agent may be in a slit, and must creep out along its side.
func (d *waypoints) addFineRing(p disc) {
	a := d.agent
	if r := p.radius + a.radius + d.room; p.centre.Dist(a.position) < r+a.radius {
		const sides, bulge = 64, 1.0015 // the bulge keeps the sides outside the circle
		for i := range sides {
			out := Vec{X: 1}.Rotate(float64(i) * (360.0 / sides))
			d.add(p.centre.Add(out.Scale(r*bulge)), out)
		}
	}
}
