package nav

// An agent with a speed of 0 cannot make way. So a post is planted in him, and
// others go round him, or find that they cannot, as they do with any post.

// firstStatue is added to an agent's id to give his post's, which puts it after all real posts.
const firstStatue = 1 << 62

// settleStatue plants or frees an agent whose speed has changed.
func (c *Crowd) settleStatue(a *Agent) {
	switch isStatue := a.topSpeed == 0 && a.active && a.stage != crossing; {
	case isStatue == a.planted:
	case isStatue:
		if c.posts.covering(a.position, a.radius-minGap) != nil {
			c.stepOut(a, a.ground)
		}
		a.velocity, a.newVelocity, a.desiredVelocity, a.priority, a.pushing = Vec{}, Vec{}, Vec{}, lowestPriority, 0
		a.plant()
		a.alerts, a.easing = true, false
	default:
		a.unplant()
		if a.state == Unreachable { // he takes up his order again
			a.startTrip()
			a.request = requestPath
		}
	}
}

func (a *Agent) plant() {
	a.planted = true
	a.crowd().posts.insert(&Post{id: firstStatue + a.id, solids: 1}, disc{a.position, a.radius})
}

// unplant must come before any change of the agent's place.
func (a *Agent) unplant() {
	if a.planted {
		a.planted = false
		a.crowd().posts.unlist(firstStatue+a.id, disc{a.position, a.radius})
	}
}

// stand is the decision of a statue: he is at his goal, or he never will be.
func (s *steerer) stand() {
	a := s.agent
	if a.state == Moving {
		a.stalled += s.dt
		a.state, a.request = Unreachable, noRequest
		if a.position.Dist(a.goal) <= a.within && len(a.route) == 0 {
			a.state, a.stalled = Arrived, 0
		}
		a.dropPath()
	}
	a.coastLeft = longestCoast
}
