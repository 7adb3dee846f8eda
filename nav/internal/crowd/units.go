package crowd

import (
	"errors"
	"fmt"
)

const minUnits, maxUnits = 0.01, 100_000 // in a metre

// SetUnitsPerMetre is described in nav.
func (c *Crowd) SetUnitsPerMetre(units float64) {
	c.unitsErr = nil
	if !(units >= minUnits && units <= maxUnits) {
		c.unitsErr = fmt.Errorf("SetUnitsPerMetre(%v) was ignored; use a number from %v to %v", units, minUnits, maxUnits)
		return
	}
	if units == c.units {
		return
	}
	c.tidy()
	k := c.units / units
	c.units, c.maxAgentRadius = units, float64(c.maxAgentRadius*k)
	for _, g := range c.grounds {
		g.units = units
	}
	for _, a := range c.agents {
		a.rescale(k)
	}
	for _, f := range c.formations.all {
		scaleAll(f.slots, k)
		scaleAll(f.trail, k)
	}
	for _, p := range c.posts.all {
		p.disc = disc{p.centre.Scale(k), float64(p.radius * k)}
	}
	c.posts.rebuild(c.bounds(), max(postMargin, float64(marginGrowth*(c.maxAgentRadius+lookAhead))))
	c.nearby.stale = true
}

// UnitsPerMetre is described in nav.
func (c *Crowd) UnitsPerMetre() float64 { return c.units }

// rescale is for a change of units. The agent plans afresh.
func (a *Agent) rescale(k float64) {
	a.unplant()
	a.freeze()
	a.scaled = a.crowd().units != 1
	for _, v := range []*Vec{&a.position, &a.goal, &a.drift, &a.start, &a.landing} {
		*v = v.Scale(k)
	}
	scaleAll(a.route, k)
	scaleAll(a.beyond, k)
	a.radius, a.within = float64(a.radius*k), max(float64(a.within*k), minGap)
	a.stallOrigin, a.clearance = a.position, 0
	a.plugs = a.plugs[:0]
	a.setTopSpeed(bounded(a.topSpeed*k, maxSpeed))
	a.dropPath()
	if a.state == Moving && a.kind != drive {
		a.request = requestPath
	}
}

func scaleAll(points []Vec, k float64) {
	for i, p := range points {
		points[i] = p.Scale(k)
	}
}

// Check is described in nav.
func (c *Crowd) Check() error {
	const giant, ordinary = 3, 0.35 // radii, in metres
	var smallest, wide, stray *Agent
	for a := range c.Agents() {
		if a.radius > 0 && (smallest == nil || a.radius < smallest.radius) {
			smallest = a
		}
		if a.Radius() > a.Mesh().Radius()+float64(minGap*c.units) {
			wide = a
		}
		if a.Mesh().Bounds() != c.Mesh().Bounds() {
			stray = a
		}
	}
	errs := []error{c.unitsErr}
	if smallest != nil && smallest.radius > giant {
		errs = append(errs, fmt.Errorf("the smallest agent is %.3g m wide; if the game counts in pixels, call SetUnitsPerMetre(%.0f) or the like",
			2*smallest.radius, smallest.Radius()/ordinary))
	}
	if wide != nil {
		errs = append(errs, fmt.Errorf("agent %d has a radius of %v on a mesh for %v, so it overlaps walls; use Add, which gives it a mesh that fits",
			wide.id, wide.Radius(), wide.Mesh().Radius()))
	}
	if stray != nil {
		errs = append(errs, fmt.Errorf("agent %d is on a mesh with the bounds %v, and the crowd's are %v; if they are one map, build both from one Terrain",
			stray.id, stray.Mesh().Bounds(), c.Mesh().Bounds()))
	}
	return errors.Join(errs...)
}
