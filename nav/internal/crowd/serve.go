package crowd

import (
	"slices"

	"github.com/gatherer/gatherer/nav/internal/plane"
)

const (
	// Planning is rationed by work done, never by the clock, so that runs repeat.
	workPerStep    = 3000 // and one more for each agent
	workPerRequest = 6
	workPerTest    = 2 // of a detour's point, or of its line of sight
	pointsPerWork  = 8 // that a detour passes over

	leastAllowance, mostAllowance = 1500, 20_000 // for one search, when many wait and when one does
	shortTrip                     = 25           // metres

	smallestRound = 32 // requests that are worth sharing among cores
)

// errand is an agent's request while it is served.
type errand struct {
	agent     *Agent
	field     *sharedField // if he is to look his way up there
	isPutOff  bool         // it has not spread to him yet
	allowance int          // of work, after which a rough way will do
	end       Vec
	work      int
	rest      request // what remains after the path: a detour or a refuge, which only one core may plan
}

func (c *Crowd) ration() int { return workPerStep + len(c.agents) }

// servePaths plans for the agents that wait. Short trips have a ration of their own, so that they never wait for long ones.
func (c *Crowd) servePaths(dt float64) {
	c.debt = max(c.debt, c.detourRation()) - c.detourRation()
	c.showChanged()
	if len(c.waiting)+len(c.fields)+len(c.tended) == 0 && c.refining == nil {
		return
	}
	c.serveFields(dt)
	c.refine(dt)
	for i := range c.lanes {
		c.lanes[i].agents = c.lanes[i].agents[:0]
	}
	for _, a := range c.waiting {
		if c.canPlan(a) {
			l := &c.lanes[plane.OneIf(a.position.Sub(a.goal).Squared() > shortTrip*shortTrip)]
			l.agents = append(l.agents, a)
		}
	}
	isBehind := false
	for i := range c.lanes {
		c.serveLane(&c.lanes[i], dt)
		isBehind = isBehind || c.work >= c.ration()
	}
	if isBehind {
		c.startField()
	}
}

// lane is some agents who are served in turn.
type lane struct {
	agents []*Agent
	next   int64 // the index of the one whose turn it is
}

// serveLane plans until a ration is spent.
func (c *Crowd) serveLane(l *lane, dt float64) {
	first, _ := slices.BinarySearchFunc(l.agents, l.next, compareID)
	count := len(l.agents)
	c.work = 0
	for done := 0; done < count && c.work < c.ration(); {
		c.round = c.round[:0]
		for end := min(done+c.roundSize(done, count), count); done < end; done++ {
			a := l.agents[(first+done)%count]
			l.next = a.id + 1
			if c.canPlan(a) {
				c.round = append(c.round, errand{agent: a, allowance: max(leastAllowance, mostAllowance/count)})
			}
		}
		c.serveRound(dt)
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
func (c *Crowd) roundSize(done, count int) int {
	size := min(4*done, (c.ration()-c.work)*done/max(c.work, 1))
	if size < smallestRound || count-done < smallestRound {
		return 1
	}
	return size
}

// showChanged shows the others what has become of those who got orders. It lists those who wait for a path.
func (c *Crowd) showChanged() {
	c.waiting = c.waiting[:0]
	for i := range c.changed.all() {
		c.waiting = append(c.waiting, c.agents[i])
	}
	changed := c.waiting
	c.waiting = c.waiting[:0]
	for _, a := range changed {
		c.announce(a)
		c.nearby.show(a)
		if a.request != noRequest && a.active {
			c.waiting = append(c.waiting, a)
		}
	}
	c.displaced = c.displaced[:0]
	c.refresh()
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
	return a.request != noRequest && (a.stage != crossing || a.isPerched()) && !a.planted && (!isDetour || c.mayDetour(a))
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
	c.changed.set(a.index, true)
	c.nearby.show(a)
}
