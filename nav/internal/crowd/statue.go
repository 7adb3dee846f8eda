package crowd

// An agent with a speed of 0 cannot make way, and a firm one who stands will not. So a post is planted in him, and
// others go round him, or find that they cannot, as they do with any post.

// firstStatue is added to an agent's id to give his post's, which puts it after all real posts.
const firstStatue = 1 << 62

// SetPushable is described in nav.
func (a *Agent) SetPushable(pushable bool) {
	if !a.Removed() && a.firm == pushable {
		a.firm = !pushable
		a.wake()
	}
}

// Pushable is described in nav.
func (a *Agent) Pushable() bool { return !a.firm }

func (a *Agent) isStatue() bool {
	stands := a.topSpeed == 0 || a.firm && a.state != Moving && !a.easing && a.still()
	if a.isDriven() { // against a wall, which his post is planted for until he is clear of it
		stands = a.stalled > jamDelay && (!a.planted || a.position.Dist(a.plantedAt) < arrivalMargin)
	}
	return stands && a.active && a.stage != crossing
}

// settleStatue plants or frees an agent who has come to a stand, or may walk again.
func (c *Crowd) settleStatue(a *Agent) {
	switch isStatue := a.isStatue(); {
	case isStatue == a.planted:
	case isStatue && a.isDriven():
		a.plant()
		a.alerts = true
	case isStatue:
		if c.posts.covering(a.position, a.radius-minGap) != nil {
			c.stepOut(a, a.ground)
		}
		a.freeze()
		a.plant()
		a.alerts, a.easing = true, false
	default:
		a.unplant()
		if a.state == Unreachable && a.kind != drive { // he takes up his order again
			a.startTrip()
			a.request = requestPath
		}
	}
}

func (a *Agent) plant() {
	a.planted, a.plantedAt = true, a.position
	a.listStatue()
}

func (a *Agent) listStatue() {
	a.crowd().posts.insert(postEntry{disc{a.plantedAt, a.radius}, firstStatue + a.id, true})
}

func (a *Agent) unplant() {
	if a.planted {
		a.planted = false
		a.crowd().posts.unlist(firstStatue+a.id, disc{a.plantedAt, a.radius})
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
