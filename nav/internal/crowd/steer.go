package crowd

import "github.com/gatherer/gatherer/nav/internal/mesh"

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
	tempo

	inTurn       []*Agent    // those of the batch who do not glide
	due          []*Agent    // those of the batch who must decide in this step
	changes      []newManner // which others must not see before the step ends
	agent        *Agent
	rate         float64     // the cost of a metre where he is
	stride       float64     // seconds until his next turn
	elapsed      float64     // seconds since his last decision
	neighbours   []neighbour // nearest first
	pushers      int         // no fewer than there are among them
	leastGap     float64     // and no more than the least of theirs
	posts        []disc      // relative to the agent, and grown by its radius
	walls        []contact
	discs        []disc // the posts, and then the agents that stand
	limits       limits
	candidates   []uint64 // see senseAgents
	isClosing    bool     // he is nearly up with a goal that moves
	goalOccupied bool     // others are before him at a goal too small to share, so pushing is no use
	unseenGap    float64  // those whom he has not sensed are at least this far off
	ahead        float64  // how far the agent has to go to his next corner or his stop
}

// work steers one batch of agents.
func (s *steerer) work(number int) {
	c := s.crowd
	first, end := number*batch, min((number+1)*batch, len(c.agents))
	agents := c.agents[first:end]
	if c.thinkRate > 0 {
		s.inTurn = s.glide(s.inTurn[:0], first, end)
		agents = s.inTurn
	}
	s.due = s.due[:0]
	for _, a := range agents {
		// One who is not active stays marked as changed, which keeps what others see of him up to date.
		if a.active && !s.coast(a) {
			s.due = append(s.due, a)
		}
	}
	for _, a := range s.due {
		s.agent, s.stride = a, s.strideOf(a)
		s.decide()
		c.nearby.publish(a)
		s.changes = append(s.changes, newManner{a.index, a.manner()})
		c.changed.set(a.index, a.request != noRequest || a.alerts || a.isStatue() != a.planted || a.needsTending() && !a.enlisted)
	}
}

// decide takes an agent through a step, heeding all that is round him.
func (s *steerer) decide() {
	a := s.agent
	s.elapsed, a.sinceDecision, a.asleep = a.sinceDecision+s.dt, 0, false
	switch {
	case a.stage == crossing:
		return
	case a.planted && !a.isDriven():
		s.stand()
		return
	}
	posts := s.crowd.posts.near(a.position)
	a.turn()
	s.rate = a.setPace()
	a.feelRoom()
	s.sensePosts(posts)
	s.senseAgents()
	if a.isDriven() {
		s.drive()
		return
	}
	preferred := s.follow().Add(s.separation())
	if preferred == (Vec{}) && a.velocity == (Vec{}) && a.state != Moving && !s.disturbed() {
		a.desiredVelocity, a.newVelocity, a.priority, a.pushing = Vec{}, Vec{}, lowestPriority, 0
		s.trackStall(preferred, false)
		s.planCoast()
		s.setOff(a, s.stride)
		return
	}
	if s.isClosing { // a long stride would keep him off a goal that moves
		s.stride = s.dt
	}
	s.senseWalls()
	yielding := s.avoid(preferred)
	if !yielding && s.inSlit() {
		s.followSlit(preferred)
	} else {
		a.newVelocity = s.keepHeadway()
		a.move(s.withoutCollision(s.accelerated(a, s.stride)), s.dt)
		s.planCoast()
		s.setOff(a, s.stride)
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
func (s *steerer) accelerated(a *Agent, dt float64) Vec {
	if a.beat != 1 {
		dt /= float64(a.beat)
	}
	share := min(dt/response, 1)
	if s.steps > 1 { // about the mean of what the steps of a stride would come to
		share = dt / (dt + response)
	}
	most := float64(acceleration*max(a.speed, separationSpeed)) * dt
	velocity := a.velocity.Add(a.newVelocity.Sub(a.velocity).Scale(share).Limit(most))
	if a.newVelocity.Squared() < restSpeed*restSpeed/4 && velocity.Squared() < restSpeed*restSpeed && !a.walking() {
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
	if a.clearance < mesh.OnWall && length > 0 {
		if end, hit := a.ground.raycast(a.position, to); hit {
			to, velocity = end, end.Sub(a.position).Scale(1/dt)
		}
	}
	a.position, a.velocity = to, velocity
}
