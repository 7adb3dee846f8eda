package nav

import "math"

// Deciding is dear, so an agent does it 10 to 15 times a second. In the steps
// between he coasts: he keeps to his new velocity, and watches only the few agents that
// he could touch. He never coasts for so long that he could reach anything else.

const (
	walkingInterval = obstacleTimeHorizon // seconds between the decisions of one who walks freely
	crowdedInterval = 1.0 / 15            // of one who pushes, is pushed, or brushes past someone
	longestCoast    = 0.3                 // and of one who stands with nobody walking near
	crowdedGap      = 0.3                 // metres to a neighbour within which a walker is busy
	maxWatched      = 4
	timeSlack       = 1e-9 // so that six sixtieths fit in a tenth
)

// planCoast sets how long the agent, who has just moved, may coast, and whom he must watch.
func (s *steerer) planCoast() {
	a := s.agent
	a.watching, a.watched = 0, [maxWatched]int32{}
	seconds := s.decisionInterval()
	if !a.still() {
		seconds = min(seconds, s.timeToObstacle())
		if s.crowd.fastest > briskSpeed {
			seconds = min(seconds, s.unseenGap/(a.fastest()+s.crowd.fastest))
		}
		if g := a.ground; g.varies && g.costAt(a.position.Add(a.velocity.Scale(seconds))) != g.costAt(a.position) {
			seconds = 0
		}
		if a.walking() && s.ahead < nearCorner+float64(a.speed*a.quick(walkingInterval)) {
			seconds = min(seconds, s.timeToTurn())
		}
		fastest := a.fastest()
		for i := range s.neighbours {
			n := &s.neighbours[i]
			switch closing := fastest + n.fastest; {
			case n.gap >= closing*seconds:
			case a.watching < maxWatched:
				a.watched[a.watching] = n.index
				a.watching++
			default:
				seconds = n.gap / closing
			}
		}
	}
	a.coastLeft = max(seconds-s.dt, 0)
}

// decisionInterval returns the seconds after which the agent's decision is out of date.
func (s *steerer) decisionInterval() float64 {
	a := s.agent
	seconds := walkingInterval
	switch {
	case a.pushing > 0, !a.walking() && !a.still():
		return crowdedInterval
	case !a.walking():
		seconds = longestCoast
	}
	for i := range s.neighbours {
		switch n := &s.neighbours[i]; {
		case n.pushing, a.walking() && n.gap < crowdedGap:
			return crowdedInterval
		case n.walking:
			seconds = walkingInterval
		}
	}
	return seconds
}

// timeToObstacle returns the seconds in which the agent cannot reach a wall or a
// post. While he coasts, his velocity stays between what it is now and his new velocity.
func (s *steerer) timeToObstacle() float64 {
	a, seconds := s.agent, s.agent.quick(walkingInterval)
	approach := func(c contact) {
		if rate := max(a.velocity.Dot(c.towards), a.newVelocity.Dot(c.towards), 0); rate*seconds >= c.gap {
			seconds = max(c.gap, 0) / max(rate, timeSlack)
		}
	}
	for _, w := range s.walls {
		const wallShare = 0.25 // of the gap: slowed by a wall, he must notice at once when he is past it
		approach(contact{w.towards, w.gap * wallShare})
	}
	reach := float64(a.fastest() * a.quick(walkingInterval))
	for _, p := range s.posts {
		if r := p.radius + reach; p.centre.squared() < r*r {
			approach(contact{p.centre.Unit(), p.centre.Len() - p.radius})
		}
	}
	return seconds
}

// timeToTurn returns the seconds after which the agent must look round his next
// corner, or brake again for his stop.
func (s *steerer) timeToTurn() float64 {
	speed := max(s.agent.velocity.Len(), restSpeed)
	if len(s.agent.path) > 1 || s.agent.stage != toGoal {
		return (s.ahead - nearCorner) / speed
	}
	const decisionsToStop = 3
	return s.ahead / (decisionsToStop * speed)
}

// still reports whether the agent stands, and means to.
func (a *Agent) still() bool { return a.velocity == Vec{} && a.newVelocity == Vec{} }

// coast takes an agent through a step on the strength of his last decision. It
// does nothing, and reports false, if he needs a new one.
func (s *steerer) coast(a *Agent) bool {
	if a.coastLeft < s.dt-timeSlack {
		return false
	}
	if !a.still() {
		velocity := a.accelerated(s.dt)
		step := velocity.Scale(s.dt)
		for _, other := range a.watched[:a.watching] {
			if a.crowds(&s.crowd.nearby.bodies[other], step) {
				return false
			}
		}
		a.move(velocity, s.dt)
		s.crowd.nearby.publish(a)
	} else if !a.asleep { // once both of his bodies show him standing, they need no more writing
		a.asleep = true
		s.crowd.nearby.publish(a)
	}
	a.coastLeft, a.sinceDecision = a.coastLeft-s.dt, a.sinceDecision+s.dt
	return true
}

// crowds reports whether a step would take more than the agent's half of the gap to another.
func (a *Agent) crowds(other *body, step Vec) bool {
	offset := other.position.Sub(a.position)
	distance := math.Sqrt(offset.squared())
	return 2*step.Dot(offset) > max(distance-a.radius-other.radius, 0)*distance
}
