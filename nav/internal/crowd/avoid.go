package crowd

import "github.com/gatherer/gatherer/nav/internal/plane"

// Avoidance has three layers.
//
// Walkers who would meet each take half the turn that avoids it, as in ORCA
// (van den Berg, Guy, Lin and Manocha, 2011). That is smooth, but in a gate it
// brings both to a stand. So an agent who is held up starts to push: those of
// lower priority then give way to the velocity he wishes for, and borrow his priority
// to clear their own way back. Last, whatever anyone wishes, no step may close
// more than half of any gap, so agents never overlap.

const (
	timeHorizon     = 0.9  // seconds ahead that walkers look for collisions
	pushTimeHorizon = 0.35 // and that a push is felt
	pushRange       = 1.2  // metres within which a standing agent notices being pushed
	headway         = 0.2  // seconds of gap kept to whoever is ahead
	followGap       = 1.0  // metres within which one agent counts as following another
	pushDelay       = 0.3  // seconds without progress before an agent pushes
	pushDuration    = 0.5  // seconds that he keeps it up afterwards
	meanPushTimeout = 1.0  // seconds of pushing in vain, on average, before he lets others go first
	separationSpeed = 1.2  // metres a second at which overlapping agents part
	queueTimeout    = 0.6  // seconds within which a queue must have moved to count as moving
)

// separation returns the velocity that takes the agent out of whatever it was
// put down on.
func (s *steerer) separation() (away Vec) {
	const stiffness = 8 // metres a second for each metre of overlap
	for i := 0; i < len(s.neighbours) && s.leastGap < 0; i++ {
		if n := &s.neighbours[i]; n.gap < -minGap/2 {
			away = away.Add(n.towards.Scale(stiffness * (n.gap - minGap)))
		}
	}
	for _, p := range s.posts {
		if r := p.radius - minGap/2; p.centre.Squared() < r*r {
			out := p.centre.Unit().Scale(-1)
			if out == (Vec{}) {
				out = tieBreaker(s.agent.index)
			}
			away = away.Add(out.Scale(separationSpeed))
		}
	}
	return away.Limit(separationSpeed)
}

func (s *steerer) overlapsAnyone() bool {
	return len(s.neighbours) > 0 && s.neighbours[0].gap < -minGap/2
}

// avoid sets the agent's desired velocity, the nearest to the preferred one that
// is polite to others, and reports whether he is giving way to someone.
func (s *steerer) avoid(preferred Vec) (yielding bool) {
	a := s.agent
	own := a.ownPriority()
	a.pushing = max(a.pushing-s.elapsed, 0)
	if a.state == Moving && a.blocked > pushDelay && !s.goalOccupied && a.stage != queuing {
		a.pushing = pushDuration
	}
	if a.state != Moving && s.overlapsAnyone() { // those round him must make room too
		own, a.pushing = a.urgency()|priority(s.crowd.steps)<<tripShift, max(a.pushing, s.dt/2)
	}
	a.priority = s.inheritPriority(own, preferred)
	preferred, pushed := s.makeWay(preferred)
	if pushed {
		a.pushing = max(a.pushing, s.dt/2)
	}

	s.limits.reset(preferred, max(a.speed, separationSpeed))
	s.avoidObstacles(s.agent.quick(obstacleTimeHorizon))
	for i := range s.neighbours {
		switch n := &s.neighbours[i]; {
		case n.pushing && s.goesFirst(n):
			if s.collides(n, preferred.Sub(n.desiredVelocity), pushTimeHorizon) {
				normal := s.escape(n, a.velocity.Sub(n.desiredVelocity))
				s.limits.prefer(normal, max(normal.Dot(n.desiredVelocity), 0))
			}
		case a.pushing > 0 && !s.goesFirst(n), a.state != Moving, !n.walking:
		case n.inFormation && a.leads: // they keep their places by him, so it is no use to swerve
		case s.collides(n, preferred.Sub(n.velocity), a.quick(timeHorizon)):
			normal := s.escape(n, a.velocity.Sub(n.velocity))
			s.limits.prefer(normal, normal.Dot(a.velocity.Add(n.velocity))/2)
		}
	}
	a.desiredVelocity = s.limits.best
	if pushed { // what walls take off a push is given back, or it would die out along a queue
		a.desiredVelocity = a.desiredVelocity.Scale(2).Limit(max(preferred.Len(), a.desiredVelocity.Len())).Limit(s.limits.speed)
	}
	return a.priority != own
}

// collides reports whether a velocity relative to a neighbour brings the agent
// within personal space of him in so many seconds.
func (s *steerer) collides(n *neighbour, relative Vec, seconds float64) bool {
	if relative.Dot(n.towards) <= 0 {
		return false
	}
	r := s.agent.radius + n.radius + personalSpace
	return plane.ClosestOn(Vec{}, relative.Scale(seconds), n.offset).Sub(n.offset).Squared() < r*r
}

// escape returns the normal, pointing in, of the nearer side of the cone of
// relative velocities that hit a neighbour. Head on, everyone picks the same side.
func (s *steerer) escape(n *neighbour, relative Vec) Vec {
	if n.gap <= personalSpace {
		return n.towards
	}
	const headOn = 0.05 // the sine of the widest angle that counts as head on
	passSide := 1.0
	if n.towards.Cross(relative) < -headOn*relative.Len() {
		passSide = -1
	}
	dir, _ := tangent(n.offset, s.agent.radius+n.radius+personalSpace, passSide)
	return dir.Perp().Scale(-passSide)
}

// avoidObstacles forbids the velocities that reach a wall or a post in so many seconds.
func (s *steerer) avoidObstacles(seconds float64) {
	for _, w := range s.walls {
		s.limits.require(w.towards, max(w.gap-wallSkin, 0)/seconds)
	}
	reach := float64(s.limits.speed * seconds)
	for _, p := range s.posts {
		if r := p.radius + reach; p.centre.Squared() < r*r {
			s.limits.require(p.centre.Unit(), max(p.centre.Len()-p.radius, 0)/seconds)
		}
	}
}

// keepHeadway returns the agent's desired velocity, slowed so that he comes up against his
// neighbours gently.
func (s *steerer) keepHeadway() Vec {
	desiredVelocity := s.agent.desiredVelocity
	if len(s.neighbours) == 0 || desiredVelocity == (Vec{}) {
		return desiredVelocity
	}
	s.limits.reset(desiredVelocity, desiredVelocity.Len())
	s.avoidObstacles(s.agent.quick(obstacleTimeHorizon))
	for i := range s.neighbours {
		if n := &s.neighbours[i]; n.gap > -s.agent.radius {
			s.limits.require(n.towards, max(n.gap/s.agent.quick(headway)+n.velocity.Dot(n.towards), 0))
		}
	}
	return s.limits.best
}

// withoutCollision returns the nearest velocity that touches nothing in this
// step. Standing still always qualifies.
func (s *steerer) withoutCollision(velocity Vec) Vec {
	if velocity == (Vec{}) {
		return velocity
	}
	s.limitToGaps(velocity)
	return s.limits.best
}

// limitToGaps forbids the steps that reach a wall or a post, or close more than
// half of the gap to a neighbour.
func (s *steerer) limitToGaps(velocity Vec) {
	s.limits.reset(velocity, velocity.Len())
	s.avoidObstacles(s.stride)
	for i := range s.neighbours {
		switch n := &s.neighbours[i]; {
		case n.gap <= -s.agent.radius: // those put down on one spot may part in any direction
		case !s.glides(n.motion):
			s.limits.require(n.towards, max(n.gap, 0)/(2*s.stride))
		case n.gap < (s.limits.speed+n.fastest)*longestStride:
			room := s.room(s.agent, n.motion, n.radius)
			s.limits.require(room.towards, room.gap/s.stride)
		}
	}
}
