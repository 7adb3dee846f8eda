package crowd

import (
	"math"
	"slices"
)

// freePlace returns p, which is on the mesh, or if a post stands there, a
// place in sight of it that is clear of posts.
func (c *Crowd) freePlace(p Vec, a *Agent) Vec {
	post := c.posts.covering(p, a.radius)
	if post == nil {
		return p
	}
	out := p.Sub(post.centre).Unit()
	if out == (Vec{}) {
		out = tieBreaker(int32(a.id))
	}
	const rings, turns = 4, 16
	for ring := range rings {
		distance := post.radius + float64(a.radius*float64(1+2*ring)) + minGap
		for i := range turns {
			degrees := float64((i+1)/2*(1-i%2*2)) * (360.0 / turns)
			q := post.centre.Add(out.Rotate(degrees).Scale(distance))
			if a.ground.sees(p, q) && c.posts.covering(q, a.radius) == nil {
				return q
			}
		}
	}
	return p
}

// vacantPlace returns the place nearest to p at which an agent overlaps nothing and
// nobody, and to which a straight way leads over some ground. It looks in rings, half a radius apart.
func (c *Crowd) vacantPlace(p Vec, a *Agent, over *ground, rings int) (place Vec, ok bool) {
	centre, ok := a.ground.nearest(p)
	if !ok {
		return p, false
	}
	const perRing, leastRadius = 6, 0.1
	least := math.Inf(1)
	for ring := 0; ring <= rings; ring++ {
		spoke := Vec{X: float64(float64(ring) * max(a.radius, leastRadius) / 2)}
		count, goesOn := max(perRing*ring, 1), over == nil
		for i := range count {
			q, _ := a.ground.nearest(centre.Add(spoke.Rotate(float64(360*i) / float64(count))))
			distance := q.Dist(p)
			if distance < least && c.isVacant(q, a) && (over == nil || over.sees(p, q)) {
				place, least, rings = q, distance, min(rings, 2*ring)
			}
			goesOn = goesOn || q.Dist(centre) > spoke.X-a.radius && over.sees(p, q)
		}
		if !goesOn && over == a.ground { // he has seen all the ground that there is
			break
		}
	}
	return place, !math.IsInf(least, 1)
}

// isVacant reports whether an agent at p would touch no post and no other agent.
func (c *Crowd) isVacant(p Vec, a *Agent) bool {
	touches := func(other *Agent) bool { return other != a && other.position.Dist(p) < a.radius+other.radius }
	for run := range c.nearby.around(p, a.radius+c.maxAgentRadius) {
		if slices.ContainsFunc(run, func(i int32) bool { return touches(c.agents[i]) }) {
			return false
		}
	}
	return !slices.ContainsFunc(c.displaced, touches) && c.posts.covering(p, a.radius) == nil
}

// stepOut moves an agent from under an obstacle, if it can over the ground that he stood on before.
// The grid of agents must be fresh, but for those in Crowd.displaced.
func (c *Crowd) stepOut(a *Agent, before *ground) {
	const near, far = 24, 96 // rings
	a.unplant()
	place, ok := c.vacantPlace(a.position, a, before, near)
	if !ok {
		place, ok = c.vacantPlace(a.position, a, nil, far)
	}
	if !ok {
		place, ok = a.ground.nearest(a.position)
	}
	if ok {
		a.position, a.clearance, a.alerts = place, 0, true
		a.dropPath()
		c.displaced, c.nearby.stale = append(c.displaced, a), true
	}
	a.wake()
}
