package nav

import "math"

const (
	lookAhead     = 2.5   // metres beyond its own edge at which an agent notices things
	maxNeighbours = 10    // the nearest agents that it heeds
	elbowRoom     = 0.06  // the gap that it likes to leave
	response      = 0.07  // seconds in which its velocity follows its wish
	acceleration  = 8.0   // top speeds a second
	restSpeed     = 0.03  // slower than this, an agent that wants to stand does
	wallSkin      = 0.002 // metres short of a wall at which it stops
	thinkEvery    = 5     // steps between the decisions of an agent who walks in the clear
	dozeEvery     = 15    // and of one who stands with nobody walking near
	longestDoze   = 0.3   // seconds
	wallNotice    = 0.1   // seconds before a wall at which it starts to slow
)

// steerer moves one agent at a time, and owns the memory for that.
type steerer struct {
	crowd *Crowd
	dt    float64
	help  func() // work, ready made so that starting a goroutine allocates nothing

	agent      *Agent
	neighbours []neighbour // nearest first
	posts      []disc      // relative to the agent, and grown by its radius
	walls      []contact
	discs      []disc // the posts, and then the agents that stand
	limits     limits
	postGap    float64 // to the nearest post, even one that is not solid now
	warmed     float64 // keeps the compiler from dropping the reads of warm
	ahead      float64 // how far the agent has to go to his next corner or his stop

	_ [64]byte // keeps two steerers off one cache line
}

// contact is the direction of, and distance to, something in the way.
type contact struct {
	towards Vec
	gap     float64
}

type neighbour struct {
	*body
	contact
	offset Vec
	index  int32
}

// work steers batches of agents until none is left.
func (s *steerer) work() {
	c := s.crowd
	for {
		first := int(c.taken.Add(batch)) - batch
		if first >= len(c.agents) {
			return
		}
		agents := c.agents[first:min(first+batch, len(c.agents))]
		if len(c.agents) > batch {
			s.warm(agents)
		}
		for _, a := range agents {
			switch s.agent = a; {
			case !a.active:
			case a.carefree >= s.dt && !a.dueToThink():
				s.coast()
			default:
				s.steer()
			}
			a.show(&c.nearby.next[a.index])
			c.nearby.note(a)
			c.changed[a.index] = a.request != wantsNothing
		}
	}
}

// warm reads what steering the agents is about to need. In a large crowd most
// time goes in waiting for memory, and in a loop this short the waits overlap.
func (s *steerer) warm(agents []*Agent) {
	sum := 0.0
	for _, a := range agents {
		sum += a.position.X + a.speed + a.reach + a.stalled + a.clearance + s.crowd.nearby.next[a.index].radius
		if len(a.path) > 0 {
			sum += a.path[0].X
		}
	}
	for _, a := range agents {
		if a.carefree < s.dt || a.dueToThink() {
			if posts := s.crowd.posts.near(a.position); len(posts) > 0 {
				sum += posts[0].radius + posts[len(posts)/2].radius + posts[len(posts)-1].radius
			}
		}
	}
	s.warmed = sum
}

// dueToThink spreads the agents' decisions evenly over the steps.
func (a *Agent) dueToThink() bool {
	turn := a.crowd.steps + uint32(a.index)
	return turn%dozeEvery == 0 || turn%thinkEvery == 0 && a.walking()
}

// coast takes an agent through a step in which he can meet nothing, on the
// strength of his last decision. Most steps of most agents are such.
func (s *steerer) coast() {
	a := s.agent
	s.neighbours, s.walls = s.neighbours[:0], s.walls[:0]
	if a.carefree -= s.dt; a.walking() {
		a.blocked += s.dt
		s.move(s.accelerate(a.wish))
	}
	s.trackStall(a.wish, false)
}

// leeway returns for how many seconds the agent, having just moved, may coast.
func (s *steerer) leeway() float64 {
	a := s.agent
	if a.pressing > 0 || !a.walking() && (a.velocity != Vec{} || a.wish != Vec{}) {
		return 0
	}
	seconds, speed := longestDoze, s.stride()/wallNotice
	if a.walking() {
		if len(s.walls) > 0 || s.ahead < nearCorner {
			return 0
		}
		seconds = min(wallNotice, s.postGap/speed)
	}
	for i := range s.neighbours {
		// One who stands need only wake in time to be pushed, and nobody can overlap him.
		if n := &s.neighbours[i]; n.pressing || a.walking() {
			seconds = min(seconds, n.gap/(speed+n.speed))
		} else if n.walking {
			seconds = min(seconds, wallNotice)
		}
	}
	return max(seconds-s.dt, 0)
}

// steer takes an agent through a step, heeding all that is round him.
func (s *steerer) steer() {
	a := s.agent
	s.senseAgents()
	s.sensePosts()
	preferred := s.follow().Add(s.separation())
	if preferred == (Vec{}) && a.velocity == (Vec{}) && a.state != Moving && !s.disturbed() {
		a.wish, a.rank, a.pressing = Vec{}, lowestRank, 0
		s.trackStall(preferred, false)
		a.carefree = s.leeway()
		return
	}
	s.senseWalls()
	yielding := s.avoid(preferred)
	s.move(s.withoutCollision(s.accelerate(s.cushioned())))
	s.trackStall(preferred, yielding)
	a.carefree = s.leeway()
}

// disturbed reports whether an agent who stands may have to make room.
func (s *steerer) disturbed() bool {
	for i := range s.neighbours {
		if s.neighbours[i].pressing {
			return true
		}
	}
	return s.overlapsAnyone()
}

// accelerate returns the agent's velocity, brought smoothly towards a target.
func (s *steerer) accelerate(target Vec) Vec {
	a := s.agent
	most := float64(acceleration*max(a.speed, separationSpeed)) * s.dt
	change := target.Sub(a.velocity).Scale(min(s.dt/response, 1)).limit(most)
	velocity := a.velocity.Add(change)
	if target.squared() < restSpeed*restSpeed/4 && velocity.squared() < restSpeed*restSpeed && !a.walking() {
		return Vec{}
	}
	return velocity
}

func (s *steerer) senseAgents() {
	a, g := s.agent, &s.crowd.nearby
	type candidate struct {
		squared float64
		slot    int32
	}
	var nearest [maxNeighbours + 1]candidate
	count, sight := 0, lookAhead
	if !a.walking() {
		sight = pushNotice
	}
	for i := range g.within(a.position, a.radius+s.crowd.widest+sight) {
		if g.slots[i].agent == a.index {
			continue
		}
		c, place := candidate{g.slots[i].position.Sub(a.position).squared(), i}, count
		for ; place > 0 && nearest[place-1].squared > c.squared; place-- {
			nearest[place] = nearest[place-1]
		}
		nearest[place], count = c, min(count+1, maxNeighbours)
	}
	s.neighbours = resize(s.neighbours, count)
	for i, c := range nearest[:count] {
		other, distance := &g.slots[c.slot], math.Sqrt(c.squared)
		n := &s.neighbours[i]
		n.body, n.index, n.offset = &g.bodies[other.agent], other.agent, other.position.Sub(a.position)
		n.gap = distance - a.radius - n.radius
		if distance > onWall {
			n.towards = n.offset.Scale(1 / distance)
		} else {
			n.towards = bearing(n.index).Sub(bearing(a.index)).Unit()
		}
	}
}

func (s *steerer) sensePosts() {
	a := s.agent
	s.posts, s.postGap = s.posts[:0], lookAhead
	for _, p := range s.crowd.posts.near(a.position) {
		d := disc{p.centre.Sub(a.position), p.radius + a.radius}
		if squared, sight := d.centre.squared(), d.radius+lookAhead; squared < sight*sight {
			if s.postGap = min(s.postGap, math.Sqrt(squared)-d.radius); p.solid {
				s.posts = append(s.posts, d)
			}
		}
	}
}

// stride returns the furthest that the agent could go while it heeds a wall or a post.
func (s *steerer) stride() float64 {
	speed := max(s.agent.speed, separationSpeed)
	if squared := s.agent.velocity.squared(); squared > speed*speed {
		speed = math.Sqrt(squared)
	}
	return float64(speed * wallNotice)
}

func (s *steerer) senseWalls() {
	a, m := s.agent, s.crowd.mesh
	s.walls = s.walls[:0]
	stride := s.stride()
	if a.clearance > stride+leastGap {
		return
	}
	nearest := stride + lookAhead
	for i := range m.wallsIn(around(a.position, nearest)) {
		w := &m.walls[i]
		offset := closestOn(w.a, w.b, a.position).Sub(a.position)
		if offset.squared() > nearest*nearest && nearest > stride+leastGap {
			continue
		}
		gap := offset.Len()
		nearest = min(nearest, gap)
		if gap > stride {
			continue
		}
		switch into := w.a.Sub(w.b).Perp(); {
		case gap < leastGap/1000: // too near to tell the direction from the offset
			s.walls = append(s.walls, contact{into.Unit(), 0})
		case into.Dot(offset) > 0:
			s.walls = append(s.walls, contact{offset.Scale(1 / gap), gap})
		}
	}
	a.clearance = nearest
}

// move carries out the step. Near a wall it asks the mesh, so that no rounding
// can take the agent through.
func (s *steerer) move(velocity Vec) {
	a := s.agent
	if a.velocity = velocity; velocity == (Vec{}) {
		return
	}
	to := a.position.Add(velocity.Scale(s.dt))
	if len(s.walls) > 0 || len(s.crowd.mesh.walls) == 0 {
		if end, hit := s.crowd.mesh.Raycast(a.position, to); hit {
			to, a.velocity = end, end.Sub(a.position).Scale(1/s.dt)
		}
	}
	a.clearance -= a.position.Dist(to)
	a.position = to
}
