package nav

const (
	lookAhead           = 2.5   // metres beyond its own edge at which an agent notices things
	maxNeighbours       = 10    // the nearest agents that it heeds
	personalSpace       = 0.06  // the gap that it likes to leave
	response            = 0.07  // seconds in which its velocity follows the desired one
	acceleration        = 8.0   // top speeds a second
	restSpeed           = 0.03  // slower than this, an agent that wants to stand does
	wallSkin            = 0.002 // metres short of a wall at which it stops
	obstacleTimeHorizon = 0.1   // seconds before a wall at which it starts to slow
)

// steerer moves one agent at a time, and owns the memory for that.
type steerer struct {
	crowd *Crowd
	dt    float64
	help  func() // work, ready made so that starting a goroutine allocates nothing

	due          []*Agent // those of the batch who must decide in this step
	agent        *Agent
	elapsed      float64     // seconds since his last decision
	neighbours   []neighbour // nearest first
	posts        []disc      // relative to the agent, and grown by its radius
	walls        []contact
	discs        []disc // the posts, and then the agents that stand
	limits       limits
	candidates   []uint64 // see senseAgents
	prefetched   float64  // keeps the compiler from dropping the reads of warm
	goalOccupied bool     // others are before him at a goal too small to share, so pushing is no use
	unseenGap    float64  // those whom he has not sensed are at least this far off
	ahead        float64  // how far the agent has to go to his next corner or his stop

	_ [64]byte // keeps two steerers off one cache line
}

// work steers batches of agents until none is left.
func (s *steerer) work() {
	c := s.crowd
	for {
		first := int(c.taken.Add(batch)) - batch
		if first >= len(c.agents) {
			return
		}
		s.due = s.due[:0]
		for _, a := range c.agents[first:min(first+batch, len(c.agents))] {
			// An inactive agent stays marked as changed, which keeps his body up to date.
			if a.active && !s.coast(a) {
				s.due = append(s.due, a)
			}
		}
		if len(c.agents) > batch {
			s.prefetch()
		}
		for _, s.agent = range s.due {
			s.decide()
			c.nearby.publish(s.agent)
			c.changed[s.agent.index] = s.agent.request != noRequest || s.agent.alerts
		}
	}
}

// prefetch reads what the decisions are about to need. In a large crowd much time
// goes in waiting for memory, and in a loop this short the waits overlap.
func (s *steerer) prefetch() {
	sum := 0.0
	for _, a := range s.due {
		sum += a.speed + a.sinceProgress + a.reach + a.pushedInVain
		if len(a.path) > 0 {
			sum += a.path[0].X
		}
		if posts := s.crowd.posts.near(a.position); len(posts) > 0 {
			sum += posts[0].radius + posts[len(posts)/2].radius + posts[len(posts)-1].radius
		}
	}
	s.prefetched = sum
}

// decide takes an agent through a step, heeding all that is round him.
func (s *steerer) decide() {
	a := s.agent
	s.elapsed, a.sinceDecision, a.asleep = a.sinceDecision+s.dt, 0, false
	switch {
	case a.stage == crossing:
		return
	case a.planted:
		s.stand()
		return
	case !s.crowd.version1:
		a.pace()
	}
	s.senseAgents()
	s.sensePosts()
	preferred := s.follow().Add(s.separation())
	if preferred == (Vec{}) && a.velocity == (Vec{}) && a.state != Moving && !s.disturbed() {
		a.desiredVelocity, a.newVelocity, a.priority, a.pushing = Vec{}, Vec{}, lowestPriority, 0
		s.trackStall(preferred, false)
		s.planCoast()
		return
	}
	s.senseWalls()
	yielding := s.avoid(preferred)
	if !yielding && s.inSlit() {
		s.followSlit(preferred)
	} else {
		a.newVelocity = s.keepHeadway()
		a.move(s.withoutCollision(a.accelerated(s.dt)), s.dt)
		s.planCoast()
	}
	s.trackStall(preferred, yielding)
}

// disturbed reports whether an agent who stands may have to make room.
func (s *steerer) disturbed() bool {
	for i := range s.neighbours {
		if s.neighbours[i].pushing {
			return true
		}
	}
	return s.overlapsAnyone()
}

// accelerated returns the agent's velocity, brought smoothly towards his new velocity.
func (a *Agent) accelerated(dt float64) Vec {
	if a.beat != 1 {
		dt /= float64(a.beat)
	}
	most := float64(acceleration*max(a.speed, separationSpeed)) * dt
	velocity := a.velocity.Add(a.newVelocity.Sub(a.velocity).Scale(min(dt/response, 1)).limit(most))
	if a.newVelocity.squared() < restSpeed*restSpeed/4 && velocity.squared() < restSpeed*restSpeed && !a.walking() {
		return Vec{}
	}
	return velocity
}

// move carries out the step. Near a wall it asks the mesh, so that no rounding
// can take the agent through.
func (a *Agent) move(velocity Vec, dt float64) {
	step := velocity.Scale(dt)
	to, length := a.position.Add(step), step.Len()
	a.clearance -= length
	if a.clearance < onWall && length > 0 {
		if end, hit := a.ground.raycast(a.position, to); hit {
			to, velocity = end, end.Sub(a.position).Scale(1/dt)
		}
	}
	a.position, a.velocity = to, velocity
}
