package nav

import "math"

// Avoidance has three layers.
//
// Walkers who would meet each take half the turn that avoids it, as in ORCA
// (van den Berg, Guy, Lin and Manocha, 2011). That is smooth, but in a gate it
// brings both to a stand. So an agent who is held up starts to press: those of
// lower rank then give way to the velocity he wishes for, and borrow his rank
// to clear their own way back. Last, whatever anyone wishes, no step may close
// more than half of any gap, so agents never overlap.

const (
	foresight       = 0.9 // seconds ahead that walkers look for collisions
	pushForesight   = 0.35
	pushNotice      = 1.2 // metres within which a standing agent notices being pressed
	patience        = 0.3 // seconds without progress before an agent presses
	pressFor        = 0.5 // seconds that he keeps it up afterwards
	giveUpAfter     = 1.0 // seconds of pressing in vain before he lets others go first
	separationSpeed = 1.2 // metres a second at which overlapping agents part
	queueMoves      = 0.6 // seconds within which a queue must have moved to count as moving
)

// rank is a right of way, and the smaller goes first. It is the step at which
// a trip began, then the agent's index, then how many times it was passed on.
type rank uint64

const (
	lowestRank   rank = math.MaxUint64
	longestChain      = 24
)

func (a *Agent) ownRank() rank {
	if a.state != Moving {
		return lowestRank
	}
	return rank(a.ticket)<<32 | rank(a.index)<<8
}

func (r rank) lendable() bool { return r&0xff < longestChain }

// separation returns the velocity that takes the agent out of whatever it was
// put down on.
func (s *steerer) separation() (away Vec) {
	const firmness = 8 // metres a second for each metre of overlap
	for i := range s.neighbours {
		if n := &s.neighbours[i]; n.gap < -leastGap/2 {
			away = away.Add(n.towards.Scale(firmness * (n.gap - leastGap)))
		}
	}
	for _, p := range s.posts {
		if r := p.radius - leastGap/2; p.centre.squared() < r*r {
			out := p.centre.Unit().Scale(-1)
			if out == (Vec{}) {
				out = bearing(s.agent.index)
			}
			away = away.Add(out.Scale(separationSpeed))
		}
	}
	return away.limit(separationSpeed)
}

// avoid sets the agent's wish, the velocity nearest to the preferred one that
// is polite to others, and reports whether he is giving way to someone.
func (s *steerer) avoid(preferred Vec) (yielding bool) {
	a := s.agent
	own := a.ownRank()
	a.pressing = max(a.pressing-s.dt, 0)
	if a.state == Moving && a.blocked > patience {
		a.pressing = pressFor
	}
	a.rank = own
	if pusher := s.pusher(preferred); pusher != nil {
		a.rank, a.pressing, yielding = pusher.rank+1, max(a.pressing, s.dt/2), true
		preferred = s.stepAside(preferred, pusher)
	}

	s.limits.reset(preferred, max(a.speed, separationSpeed))
	s.keepOffScenery(wallNotice)
	for i := range s.neighbours {
		switch n := &s.neighbours[i]; {
		case n.pressing && n.rank < a.rank:
			if s.collides(n, s.limits.best.Sub(n.wish), pushForesight) {
				normal := s.escape(n, a.velocity.Sub(n.wish))
				s.limits.prefer(normal, normal.Dot(n.wish))
			}
		case a.pressing > 0 && a.rank < n.rank, a.state != Moving, !n.walking:
		case s.collides(n, preferred.Sub(n.velocity), foresight):
			normal := s.escape(n, a.velocity.Sub(n.velocity))
			s.limits.prefer(normal, normal.Dot(a.velocity.Add(n.velocity))/2)
		}
	}
	a.wish = s.limits.best
	return yielding
}

// pusher returns the highest neighbour who presses on the agent, or nil.
func (s *steerer) pusher(preferred Vec) (pusher *neighbour) {
	best := s.agent.rank
	for i := range s.neighbours {
		n := &s.neighbours[i]
		if n.pressing && n.rank < best && n.rank.lendable() && n.wish.Dot(n.towards) < 0 &&
			s.collides(n, preferred.Sub(n.wish), pushForesight) {
			pusher, best = n, n.rank
		}
	}
	return pusher
}

// stepAside adds to a velocity a step out of a pusher's lane.
func (s *steerer) stepAside(preferred Vec, pusher *neighbour) Vec {
	aside := pusher.wish.Perp()
	if aside.Dot(pusher.offset) > 0 {
		aside = aside.Scale(-1)
	}
	if inward := preferred.Dot(aside); inward < 0 {
		preferred = preferred.Sub(aside.Scale(inward / aside.squared()))
	}
	return preferred.Add(aside.Scale(0.5))
}

// collides reports whether a velocity relative to a neighbour brings the agent
// within elbow room of him in so many seconds.
func (s *steerer) collides(n *neighbour, relative Vec, seconds float64) bool {
	if relative.Dot(n.towards) <= 0 {
		return false
	}
	r := s.agent.radius + n.radius + elbowRoom
	return closestOn(Vec{}, relative.Scale(seconds), n.offset).Sub(n.offset).squared() < r*r
}

// escape returns the normal, pointing in, of the nearer side of the cone of
// relative velocities that hit a neighbour. Head on, everyone picks the same hand.
func (s *steerer) escape(n *neighbour, relative Vec) Vec {
	if n.gap <= elbowRoom {
		return n.towards
	}
	hand := 1.0
	if n.towards.Cross(relative) < -0.05*relative.Len() {
		hand = -1
	}
	dir, _ := tangent(n.offset, s.agent.radius+n.radius+elbowRoom, hand)
	return dir.Perp().Scale(-hand)
}

// keepOffScenery forbids the velocities that reach a wall or a post in so many seconds.
func (s *steerer) keepOffScenery(seconds float64) {
	for _, w := range s.walls {
		s.limits.require(w.towards, max(w.gap-leastGap/10, 0)/seconds)
	}
	reach := float64(s.limits.speed * seconds)
	for _, p := range s.posts {
		if r := p.radius + reach; p.centre.squared() < r*r {
			s.limits.require(p.centre.Unit(), max(p.centre.Len()-p.radius, 0)/seconds)
		}
	}
}

// withoutCollision returns the nearest velocity that touches nothing in this
// step. Standing still always qualifies.
func (s *steerer) withoutCollision(velocity Vec) Vec {
	if velocity == (Vec{}) {
		return velocity
	}
	s.limits.reset(velocity, velocity.Len())
	s.keepOffScenery(s.dt)
	for i := range s.neighbours {
		n := &s.neighbours[i]
		if n.gap > -s.agent.radius { // those put down on one spot may part in any direction
			s.limits.require(n.towards, max(n.gap, 0)/(2*s.dt))
		}
	}
	return s.limits.best
}

// trackStall keeps the measure of stalling, and makes an agent who presses in
// vain, as into a blind alley, go to the back of the queue.
func (s *steerer) trackStall(preferred Vec, yielding bool) {
	a := s.agent
	a.flow += s.dt
	if a.position.Sub(a.anchor).squared() > stallSpan*stallSpan {
		a.anchor, a.stalled, a.flow, a.jammed = a.position, 0, 0, 0
		return
	}
	if a.state != Moving {
		if a.state == Arrived {
			a.stalled = 0
		}
		return
	}
	// News of movement ages as it passes down a queue, so a ring of agents who
	// wait for each other cannot keep it fresh.
	queueing := false
	for i := range s.neighbours {
		n := &s.neighbours[i]
		if n.gap < a.radius && n.flow < queueMoves && (n.towards.Dot(preferred) > 0 || yielding && n.rank < a.rank) {
			a.flow, queueing = min(a.flow, n.flow+s.dt), true
		}
	}
	if !queueing {
		a.stalled += s.dt
	}
	if a.pressing > 0 && !yielding && !queueing {
		if a.jammed += s.dt; a.jammed > giveUpAfter {
			a.ticket, a.jammed = s.crowd.steps, 0
		}
	}
}
