package nav

const (
	// Planning is rationed by work done, never by the clock, so that runs repeat.
	workPerStep    = 3000 // and one more for each agent
	workPerRequest = 6
	workPerTest    = 2 // of a detour's point, or of its line of sight
	pointsPerWork  = 8 // that a detour passes over

	smallestRound = 32 // requests that are worth sharing among cores
)

// errand is an agent's request while it is served.
type errand struct {
	agent    *Agent
	field    *sharedField // if he is to look his way up there
	isPutOff bool         // it has not spread to him yet
	end      Vec
	work     int
	rest     request // what remains after the path: a detour or a refuge, which only one core may plan
}

func (c *Crowd) ration() int { return workPerStep + len(c.agents) }

// servePaths plans for the agents that wait, in turn, until the step's work is spent.
func (c *Crowd) servePaths(dt float64) {
	c.work, c.debt = 0, max(c.debt, c.detourRation())-c.detourRation()
	first := c.showChanged()
	c.serveFields(dt)
	c.work = 0
	for done := 0; done < len(c.waiting) && c.work < c.ration(); {
		c.round = c.round[:0]
		for end := min(done+c.roundSize(done), len(c.waiting)); done < end; done++ {
			if a := c.waiting[(first+done)%len(c.waiting)]; c.canPlan(a) {
				c.round = append(c.round, errand{agent: a})
				c.served = int(a.index+1) % len(c.agents)
			}
		}
		c.serveRound(dt)
	}
	if c.work >= c.ration() {
		c.startField()
	}
}

func (c *Crowd) serveRound(dt float64) {
	c.pool.Run(c.hire(2*len(c.round)/smallestRound), len(c.round), c.planErrand)
	for i := range c.round {
		if !c.round[i].isPutOff {
			c.finish(&c.round[i], dt)
		}
	}
}

// roundSize returns how many requests to plan side by side: as many as the work
// that is left should cover, to judge by those that are done.
func (c *Crowd) roundSize(done int) int {
	size := min(4*done, (c.ration()-c.work)*done/max(c.work, 1))
	if size < smallestRound || len(c.waiting)-done < smallestRound {
		return 1
	}
	return size
}

// showChanged shows the others what has become of those who got orders. It lists
// those who wait for a path, and returns the place of the one whose turn it is.
func (c *Crowd) showChanged() (first int) {
	c.waiting = c.waiting[:0]
	for i, changed := range c.changed {
		if changed {
			c.waiting = append(c.waiting, c.agents[i])
		}
	}
	changed := c.waiting
	c.waiting = c.waiting[:0]
	for _, a := range changed {
		c.announce(a)
		c.nearby.show(a)
		if a.request != noRequest && a.active {
			c.waiting = append(c.waiting, a)
			first += oneIf(int(a.index) < c.served)
		}
	}
	c.displaced = c.displaced[:0]
	c.refresh()
	return first
}

// announce tells those near an agent of a change in him that they have not reckoned with.
func (c *Crowd) announce(a *Agent) {
	c.settleStatue(a)
	if a.alerts && a.active {
		c.woken = c.near(c.woken[:0], a.position, a.radius+c.maxAgentRadius+lookAhead)
		for _, other := range c.woken {
			other.wake()
			c.nearby.show(other)
		}
	}
	a.alerts = false
}

func (c *Crowd) canPlan(a *Agent) bool {
	isDetour := a.request == requestDetour || a.request == requestRefuge
	return a.request != noRequest && a.stage != crossing && !a.planted && (!isDetour || c.mayDetour(a))
}

// finish does what is left of an errand once its path is planned.
func (c *Crowd) finish(e *errand, dt float64) {
	a := e.agent
	c.work += workPerRequest + e.work
	switch {
	case e.rest == noRequest:
	case !c.mayDetour(a):
		a.request = e.rest
	case e.rest == requestDetour:
		c.planDetour(a, e.end)
	default:
		c.planRefuge(a)
	}
	if a.state == Unreachable { // so that one who is sent again and again shows as stalled
		a.stalled += dt
	}
	c.nearby.show(a)
}
