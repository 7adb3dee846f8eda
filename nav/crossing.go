package nav

import "slices"

// A link takes one agent at a time. Those who want it gather in a ring round its
// end, and take a ticket there. The one with the oldest, at either end, is called
// in, and the link is his until he lands.

const (
	queueRange    = 5.0  // metres from a busy link within which an agent waits his turn
	ticketRange   = 0.4  // beyond the ring, within which he takes a ticket
	boardingRange = 0.15 // from the end, within which he starts to cross
	rethinkAfter  = 2.0  // seconds in a queue
	landingRings  = 12   // that he searches for a free place: see vacantPlace
)

// Crossing is an agent's way over a link.
type Crossing struct {
	Link     int     // its place in [Terrain.Links]
	Reversed bool    // he goes from its To to its From
	Progress float64 // from 0 to 1
}

// Crossing reports whether the agent is on a link, and how. He is off the ground
// meanwhile: his position runs straight to the far end, nobody avoids him, and he
// finishes the crossing whatever he is told, unless he is placed or switched off.
func (a *Agent) Crossing() (Crossing, bool) {
	if a.stage != crossing {
		return Crossing{}, false
	}
	return Crossing{a.passage.link(), a.passage%2 == 1, 1 - a.timeLeft/float64(a.crossingTime)}, true
}

// SetManualCrossing makes the agent, once he is on a link, stay at its start until
// [Agent.FinishCrossing], so that the game can play a climb. Otherwise he crosses
// in the time that he takes to walk the link's cost.
func (a *Agent) SetManualCrossing(manual bool) { a.manual = manual }

// FinishCrossing puts the agent down at the far end of his link, in the next step that finds room there.
func (a *Agent) FinishCrossing() {
	if a.stage == crossing {
		a.timeLeft = 0
	}
}

// ring returns how far from the end of a busy link an agent waits.
func (a *Agent) ring() float64 { return a.radius + a.crowd().maxAgentRadius + 2*personalSpace }

// serveLinks moves those who cross, and calls in those whose turn it is.
func (c *Crowd) serveLinks(dt float64) {
	if len(c.linkUsers) == 0 && !slices.ContainsFunc(c.grounds, func(g *ground) bool { return len(g.mesh.links) > 0 }) {
		return
	}
	c.findLinkUsers()
	clear(c.holders)
	for _, a := range c.linkUsers {
		switch a.stage {
		case crossing:
			c.cross(a, dt)
		case called:
			a.board(dt)
		default:
		}
		if a.stage >= called {
			c.holders[a.passage.link()] = a
		}
	}
	c.displaced = c.displaced[:0]
	for _, a := range c.linkUsers {
		if a.stage != toLink && a.stage != queuing || len(a.path) > 1 || a.wayLeft() > a.ring()+ticketRange {
			continue
		}
		if a.ticket == 0 {
			a.ticket = c.steps
		}
		if rival := c.holders[a.passage.link()]; rival == nil || rival.stage < called && a.ticket < rival.ticket {
			c.holders[a.passage.link()] = a
		}
	}
	for _, a := range c.linkUsers {
		if a.stage == toLink || a.stage == queuing {
			a.takeTurn(c.holders[a.passage.link()])
		}
	}
	c.refresh()
}

func (c *Crowd) findLinkUsers() {
	c.linkUsers = c.linkUsers[:0]
	for _, a := range c.agents {
		if a.stage >= toLink {
			c.linkUsers = append(c.linkUsers, a)
		}
	}
}

func (c *Crowd) findCrossers() {
	c.crossers = c.crossers[:0]
	for _, a := range c.linkUsers {
		if a.stage == crossing {
			c.crossers = append(c.crossers, a)
		}
	}
}

func (a *Agent) takeTurn(holder *Agent) {
	next := toLink
	switch {
	case holder == a:
		next, a.blocked = called, 0
	case holder != nil && a.wayLeft() < queueRange+a.ring():
		next = queuing
	}
	if next != a.stage {
		a.stage = next
		a.wake()
	}
}

// board starts the crossing of one who was called, once he is at the link or can get no nearer.
func (a *Agent) board(dt float64) {
	distance := a.wayLeft()
	switch {
	case distance > 2*a.ring()+ticketRange, a.topSpeed == 0: // he has lost his place
		a.stage, a.ticket = toLink, 0
	case distance <= boardingRange+float64(a.speed*dt), a.blocked > pushIdleDelay:
		g := a.ground
		cost := g.mesh.links[a.passage.link()].Cost / g.units
		a.crossingTime = float32(min(max(cost/a.topSpeed, timeSlack), MaxCost))
		a.stage, a.timeLeft, a.ticket, a.waited = crossing, float64(a.crossingTime), 0, 0
		a.path, a.detourPoints = a.path[:0], 0
		a.velocity, a.newVelocity, a.desiredVelocity, a.pushing, a.clearance = Vec{}, Vec{}, Vec{}, 0, 0
		a.bannedLink = int32(a.passage.link()) + 1 // to come straight back is never the way
		a.crowd().nearby.stale = true
		a.wake()
	}
}

// cross takes an agent a step further over his link.
func (c *Crowd) cross(a *Agent, dt float64) {
	if a.manual && a.timeLeft > 0 {
		return
	}
	left, landing, room := max(a.timeLeft, dt), a.beyond[0], true
	if left == dt || a.position.Dist(landing) < lookAhead {
		landing, room = c.vacantPlace(a.beyond[0], a, nil, landingRings)
		room = room && a.ground.islandAt(landing) == a.exitIsland()
	}
	if !room {
		a.velocity = Vec{}
		return
	}
	a.velocity = landing.Sub(a.position).Scale(1 / left).limit(a.topSpeed)
	a.position, a.timeLeft = a.position.Lerp(landing, dt/left), left-dt
	if a.timeLeft > 0 {
		return
	}
	a.position, a.stage, a.beyond, a.alerts = landing, toGoal, a.beyond[:0], true
	a.blocked, a.stalled, a.stallOrigin = 0, 0, landing
	a.resetPatience()
	if a.state == Moving {
		a.request = requestPath
	}
	c.displaced, c.nearby.stale = append(c.displaced, a), true
	a.wake()
}

func (a *Agent) exitIsland() int32 {
	exit, _ := a.ground.nearest(a.beyond[0])
	return a.ground.islandAt(exit)
}

// wait counts the time in a queue, and now and then has the agent think again.
func (a *Agent) wait(seconds float64) {
	before := int(a.waited / rethinkAfter)
	a.waited += float32(seconds)
	if int(a.waited/rethinkAfter) > before {
		a.request = max(a.request, requestOtherWay)
	}
}

// isQueueWorthIt reports whether an agent has waited for less time than the way without his
// link would add. If not, it bans the link. So he never loses more than twice what he had to.
func (p *planner) isQueueWorthIt(a *Agent, end Vec) bool {
	if a.stage != queuing {
		return true
	}
	q := &p.query
	p.scratch, _ = p.findPath(a, none, p.scratch[:0], end)
	with := q.cost
	p.scratch, _ = p.findPath(a, a.passage.link(), p.scratch[:0], end)
	if (q.cost-with)/p.crowd.units > float64(a.waited)*a.topSpeed {
		return true
	}
	a.bannedLink, a.waited = int32(a.passage.link())+1, 0
	a.dropPath()
	a.resetPatience()
	return false
}
