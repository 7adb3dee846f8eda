package nav

import "math"

const (
	lookAhead     = 2.5  // metres beyond its own edge at which an agent notices things
	maxNeighbours = 10   // the nearest agents that it heeds
	elbowRoom     = 0.06 // the gap that it likes to leave
	response      = 0.07 // seconds in which its velocity follows its wish
	acceleration  = 8.0  // top speeds a second
	restSpeed     = 0.03 // slower than this, an agent that wants to stand does
	wallNotice    = 0.1  // seconds before a wall at which it starts to slow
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
		for _, a := range c.agents[first:min(first+batch, len(c.agents))] {
			if a.active {
				s.steer(a)
			}
		}
	}
}

// steer takes one agent through one step.
func (s *steerer) steer(a *Agent) {
	s.agent = a
	s.senseAgents()
	s.sensePosts()
	preferred := s.follow().Add(s.separation())
	s.senseWalls()
	yielding := s.avoid(preferred)

	top := max(a.speed, separationSpeed)
	change := a.wish.Sub(a.velocity).Scale(min(s.dt/response, 1)).limit(float64(acceleration*top) * s.dt)
	velocity := a.velocity.Add(change)
	if a.wish.squared() < restSpeed*restSpeed/4 && velocity.squared() < restSpeed*restSpeed && !a.walking() {
		velocity = Vec{}
	}
	s.move(s.withoutCollision(velocity))
	s.trackStall(preferred, yielding)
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
	s.posts = s.posts[:0]
	for _, p := range s.crowd.posts.near(a.position) {
		d := disc{p.centre.Sub(a.position), p.radius + a.radius}
		if sight := d.radius + lookAhead; d.centre.squared() < sight*sight && p.solid {
			s.posts = append(s.posts, d)
		}
	}
}

// stride returns the furthest that the agent could go while it heeds a wall or a post.
func (s *steerer) stride() float64 {
	a := s.agent
	return float64(max(a.speed, separationSpeed, a.velocity.Len()) * wallNotice)
}

func (s *steerer) senseWalls() {
	a, m := s.agent, s.crowd.mesh
	s.walls = s.walls[:0]
	stride := s.stride()
	if a.clearance > stride+leastGap {
		return
	}
	nearest := stride + 1
	for i := range m.wallsIn(around(a.position, nearest)) {
		w := &m.walls[i]
		offset := closestOn(w.a, w.b, a.position).Sub(a.position)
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
