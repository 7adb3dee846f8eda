package crowd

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

// decision is what an agent has decided to do, and for how long that holds.
type decision struct {
	asleep   bool  // he stands, and both of his motions say so
	alerts   bool  `save:"alerts"`    // he has appeared or sped up, and those who coast near him must hear of that
	watching uint8 `save:"watching"`  // how many of watched count
	passSide int8  `save:"pass_side"` // the way that he is going round something: 1 left, -1 right

	coastLeft       float64           `save:"coast_left"`     // seconds for which he may still coast
	sinceDecision   float64           `save:"since_decision"` // and for which he has
	newVelocity     Vec               `save:"new_velocity"`
	clearance       float64           `save:"clearance"`        // no wall is nearer than this
	strideEnd       float64           `save:"stride_end"`       // on the crowd's clock: see think.go
	watched         [maxWatched]int32 `save:"watched"`          // the agents that he could touch while he coasts
	desiredVelocity Vec               `save:"desired_velocity"` // that he would take if lesser agents made way
}

// planCoast sets how long the agent, who has just moved, may coast, and whom he must watch.
func (s *steerer) planCoast() {
	a := s.agent
	a.watching, a.watched = 0, [maxWatched]int32{}
	seconds := s.decisionInterval()
	if !a.still() {
		fastest := a.fastest()
		if s.crowd.thinkRate > 0 { // longer coasts need the closer bound
			fastest = math.Sqrt(max(a.velocity.Squared(), a.newVelocity.Squared()))
		}
		seconds = min(seconds, s.timeToObstacle())
		if s.crowd.fastest > briskSpeed || s.crowd.thinkRate > 0 {
			seconds = min(seconds, s.unseenGap/(fastest+s.crowd.fastest))
		}
		if g := a.ground; g.varies && g.costAt(a.position.Add(a.velocity.Scale(seconds))) != s.rate {
			seconds = 0
		}
		if a.walking() && s.ahead < nearCorner+float64(a.speed*a.quick(s.walking)) {
			seconds = min(seconds, s.timeToTurn())
		}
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
	seconds := s.walking
	switch {
	case s.isClosing && s.steps > 1, a.firm && a.state != Moving: // the second is planted the moment that he stands
		return 0
	case a.pushing > 0, !a.walking() && !a.still():
		return s.crowded
	case !a.walking():
		seconds = s.standing
	}
	for i := range s.neighbours {
		switch n := &s.neighbours[i]; {
		case n.pushing, a.walking() && n.gap < crowdedGap:
			return s.crowded
		case n.walking:
			seconds = s.walking
		}
	}
	return seconds
}

// timeToObstacle returns the seconds in which the agent cannot reach a wall or a
// post. While he coasts, his velocity stays between what it is now and his new velocity.
func (s *steerer) timeToObstacle() float64 {
	a, seconds := s.agent, s.agent.quick(s.walking)
	reach := float64(a.fastest() * seconds)
	approach := func(c contact) {
		if rate := max(a.velocity.Dot(c.towards), a.newVelocity.Dot(c.towards), 0); rate*seconds >= c.gap {
			seconds = max(c.gap, 0) / max(rate, timeSlack)
		}
	}
	for _, w := range s.walls {
		const wallShare = 0.25 // of the gap: slowed by a wall, he must notice at once when he is past it
		approach(contact{w.towards, w.gap * wallShare})
	}
	for _, p := range s.posts {
		if r := p.radius + reach; p.centre.Squared() < r*r {
			approach(contact{p.centre.Unit(), p.centre.Len() - p.radius})
		}
	}
	return seconds
}

// timeToTurn returns the seconds after which the agent must look round his next
// corner, or brake again for his stop.
func (s *steerer) timeToTurn() float64 {
	speed := max(s.agent.velocity.Len(), restSpeed)
	if s.steps > 1 { // only in time not to pass it
		const share = 0.8
		return share * s.ahead / speed
	}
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
	if a.coastLeft < s.turn-timeSlack {
		return false
	}
	if a.asleep { // what others see of him needs no more writing
		a.coastLeft, a.sinceDecision = a.coastLeft-s.dt, a.sinceDecision+s.dt
		return true
	}
	stride := s.strideOf(a)
	a.asleep = a.still() && s.crowd.thinkRate == 0
	if !a.still() {
		velocity := s.accelerated(a, stride)
		way := velocity.Scale(stride)
		for _, other := range a.watched[:a.watching] {
			if s.crowds(a, other, way) {
				return false
			}
		}
		a.move(velocity, s.dt)
	}
	a.coastLeft, a.sinceDecision = a.coastLeft-s.dt, a.sinceDecision+s.dt
	if s.steps > 1 {
		s.setOff(a, stride)
	}
	s.crowd.nearby.publish(a)
	return true
}

// crowds reports whether a stride would take more than the agent's share of the gap to another.
func (s *steerer) crowds(a *Agent, other int32, way Vec) bool {
	g := &s.crowd.nearby
	m := &g.motions[other]
	if s.glides(m) {
		room := s.room(a, m, g.manners[other].radius)
		return way.Dot(room.towards) > room.gap
	}
	offset := m.position.Sub(a.position)
	distance := offset.Len()
	return 2*way.Dot(offset) > max(distance-a.radius-g.manners[other].radius, 0)*distance
}
