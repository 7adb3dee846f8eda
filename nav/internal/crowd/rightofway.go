package crowd

import "math"

// rank is an agent's standing when two want the same ground.
type rank struct {
	priority     priority `save:"priority"`       // his own, or lent by whoever pushes him
	pushing      float64  `save:"pushing"`        // seconds for which he will still insist on it
	pushedInVain float64  `save:"pushed_in_vain"` // seconds
	tripStart    uint32   `save:"trip_start"`     // the step at which his trip began
}

// priority is a right of way, and the smaller goes first. It is whether its owner
// is getting anywhere, then the step at which his trip began, then the agent's index, then how many times it was passed on.
type priority uint64

const (
	lowestPriority        priority = math.MaxUint64
	maxInheritance                 = 24
	tripShift, indexShift          = 32, 8
)

func (a *Agent) ownPriority() priority {
	if a.state != Moving || a.stage == queuing {
		return lowestPriority
	}
	if a.firm {
		return priority(a.index) << indexShift
	}
	return a.urgency() | priority(a.tripStart)<<tripShift | priority(a.index)<<indexShift
}

// urgency puts one who is stuck, and in no queue that moves, before all who are not. In
// a notch at the edge of a crush, nobody would else let him out.
func (a *Agent) urgency() priority {
	const stuckAfter, notStuck = 1.0, 1 << 63 // seconds
	if a.state == Moving && a.sinceProgress > stuckAfter {
		return 0
	}
	return notStuck
}

func (r priority) inheritable() bool { return r%(1<<indexShift) < maxInheritance }

// goesFirst reports whether a neighbour goes before the agent.
func (s *steerer) goesFirst(n *neighbour) bool {
	return n.priority < s.agent.priority || n.priority == s.agent.priority && n.index < s.agent.index
}

// inheritPriority returns the best priority that the agent can claim: his own, that of
// someone who pushes him, or that of someone he follows, so that a gate passes
// whole files at a time.
func (s *steerer) inheritPriority(own priority, preferred Vec) priority {
	if s.pushers == 0 && s.leastGap >= followGap {
		return own
	}
	for i := range s.neighbours {
		if n := &s.neighbours[i]; n.priority < own && n.priority.inheritable() &&
			(s.pushedBy(n) || n.gap < followGap && sameHeading(preferred, n.towards) && sameHeading(preferred, n.desiredVelocity)) {
			own = n.priority + 1
		}
	}
	return own
}

func (s *steerer) pushedBy(n *neighbour) bool {
	return n.pushing && s.collides(n, n.desiredVelocity.Scale(-1), pushTimeHorizon)
}

// sameHeading reports whether two directions differ by less than 45 degrees.
func sameHeading(u, v Vec) bool { return u.Dot(v) > math.Abs(u.Cross(v)) }

// makeWay bends a velocity to take the agent out of the lanes of those who push
// him: sideways, and the closer they are, the more straight away from them.
// Where walls leave no side to step to, that is backing off.
func (s *steerer) makeWay(preferred Vec) (bent Vec, pushed bool) {
	const (
		laneEdge                    = 4        // he counts as wholly in a lane from a quarter of the way in
		sideways                    = 0.4      // beside stepping straight away from someone who touches him
		walkingShare, standingShare = 0.8, 0.4 // of his top speed
	)
	a := s.agent
	if s.pushers == 0 || a.firm && a.state != Moving {
		return preferred, false
	}
	var away Vec
	urgency := 0.0
	for i := range s.neighbours {
		n := &s.neighbours[i]
		if !n.pushing || !s.goesFirst(n) || !s.pushedBy(n) {
			continue
		}
		pushed = true
		if sameHeading(preferred, n.towards.Scale(-1)) {
			continue
		}
		aside := n.desiredVelocity.Unit().Perp()
		offLane := -aside.Dot(n.offset)
		if offLane < 0 {
			aside, offLane = aside.Scale(-1), -offLane
		}
		closeness := min(max(1-n.gap/pushRange, 0), 1)
		inLane := min(max(1-offLane/(a.radius+n.radius+personalSpace), 0)*laneEdge, 1)
		if n.gap < minGap && n.velocity.Squared() < restSpeed*restSpeed { // a graze is enough to wedge him
			inLane = 1
		}
		away = away.Add(aside.Scale(sideways).Sub(n.towards.Scale(closeness)).Scale(inLane))
		urgency = max(urgency, min(inLane*2, 1))
	}
	speedShare := walkingShare
	if a.state != Moving {
		speedShare = standingShare // he is only making room
	}
	speed := max(a.speed, min(a.topSpeed, separationSpeed)) // even a bog does not hold one who is pushed
	return preferred.Scale(1 - urgency).Add(away.Limit(1).Scale(speed * speedShare)), pushed
}

// pushTimeout returns the seconds for which an agent pushes in vain. It differs
// from try to try, so that two who block each other do not repeat one dance for ever.
func (a *Agent) pushTimeout() float64 {
	const golden = 0x9e3779b9 // spreads neighbouring numbers over all bits
	const steps = 256
	random := (a.tripStart + uint32(a.index)) * golden >> 24 // below steps
	return float64(steps/2+random) * (meanPushTimeout / steps)
}

// trackStall keeps the measure of stalling, and makes an agent who pushes in
// vain, as into a blind alley, go to the back of the queue.
func (s *steerer) trackStall(preferred Vec, yielding bool) {
	a := s.agent
	a.sinceProgress += s.elapsed
	if a.position.Sub(a.stallOrigin).Squared() > stallRadius*stallRadius {
		a.stallOrigin, a.stalled, a.sinceProgress, a.pushedInVain = a.position, 0, 0, 0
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
	queueing := a.stage == queuing && a.sinceProgress < queueTimeout
	for i := range s.neighbours {
		n := &s.neighbours[i]
		if n.gap < a.radius && n.sinceProgress < queueTimeout && (n.towards.Dot(preferred) > 0 || yielding && n.priority < a.priority) {
			a.sinceProgress, queueing = min(a.sinceProgress, float64(n.sinceProgress)+s.elapsed), true
		}
	}
	if !queueing {
		a.stalled += s.elapsed
	}
	if a.pushing > 0 && !yielding && !queueing {
		a.pushedInVain += s.elapsed
		if a.pushedInVain > a.pushTimeout() {
			a.tripStart, a.pushedInVain = s.crowd.steps, 0
		}
	}
}
