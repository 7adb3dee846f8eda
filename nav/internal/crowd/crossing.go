package crowd

import (
	"slices"

	"github.com/gatherer/gatherer/nav/internal/mesh"
	"github.com/gatherer/gatherer/nav/internal/plane"
)

// An agent who takes a link leaves the ground at its one end, and comes down at the nearest free place
// to the other. If there is none he perches there, and the link is free for the next. From a perch he
// lands when there is room, or goes straight on by another link, or in the end turns back.

const (
	landingRings     = 12 // that he searches for a free place at first: see vacantPlace
	mostLandingRings = 96
	perchLook        = 0.2 // seconds between his looks for one
	longestPerch     = 5.0 // seconds before he turns back
	mostTurnsBack    = 3
)

// transit is an agent's dealings with his next link.
type transit struct {
	passage   mesh.Passage `save:"passage"`
	ticket    uint32       `save:"ticket"`    // the step at which he began to wait. It lasts for a chain of links
	waited    float32      `save:"waited"`    // seconds in the queue, or on his perch
	standOff  float32      `save:"stand_off"` // how far from the link his place in the queue is
	manual    bool         `save:"manual"`    // the game says when his crossings end
	turnsBack uint8        `save:"turns_back"`
	returning bool         `save:"returning"` // he has turned back on this link

	crossingTime float32 `save:"crossing_time"`
	timeLeft     float64 `save:"time_left"` // of his crossing, or of his stay in a refuge
	start        Vec     `save:"start"`     // of the link
	landing      Vec     `save:"landing"`
	atStart      bool    `save:"at_start"` // he has got there from his place in the queue
}

// Crossing is described in nav.
type Crossing struct {
	Link     int
	Reversed bool
	Progress float64
}

// Crossing is described in nav.
func (a *Agent) Crossing() (Crossing, bool) {
	if a.stage != crossing {
		return Crossing{}, false
	}
	return Crossing{a.passage.Link(), a.passage%2 == 1, 1 - a.timeLeft/float64(a.crossingTime)}, true
}

// SetManualCrossing is described in nav.
func (a *Agent) SetManualCrossing(manual bool) { a.manual = manual }

// FinishCrossing is described in nav.
func (a *Agent) FinishCrossing() {
	if a.stage == crossing && a.timeLeft > 0 {
		a.timeLeft, a.atStart = timeSlack, true
	}
}

// groundPosition returns where the agent is, or will come down.
func (a *Agent) groundPosition() Vec {
	if a.stage == crossing {
		return a.landing
	}
	return a.position
}

func (a *Agent) isPerched() bool { return a.stage == crossing && a.timeLeft == 0 }

// board takes an agent off the ground, or off his perch.
func (a *Agent) board() {
	if a.stage == crossing {
		a.position = a.beyond[0]
		a.take(a.beyond, a.hops)
	}
	g := a.ground
	seconds := g.mesh.LinkCost(a.passage) / g.units / a.topSpeed
	a.setOut(a.path[len(a.path)-1], float32(min(max(seconds, 2*timeSlack), mesh.MaxCost)))
}

func (a *Agent) setOut(start Vec, seconds float32) {
	a.stage, a.path, a.detourPoints = crossing, a.path[:0], 0
	a.start, a.landing = start, a.beyond[0]
	a.atStart, a.returning = false, false
	a.crossingTime, a.timeLeft, a.waited = seconds, float64(seconds), 0
	a.clearance, a.stalled = 0, 0
	a.freeze()
	a.crowd().nearby.stale = true
	a.wake()
}

// cross takes an agent a step further over his link.
func (c *Crowd) cross(a *Agent, dt float64) {
	from := a.position
	switch {
	case a.isPerched():
		c.perch(a, dt)
		return
	case a.manual && a.timeLeft > timeSlack:
		a.position = from.Add(a.start.Sub(from).Limit(a.topSpeed * dt))
		a.atStart = a.position.Dist(a.start) < minGap
		a.waited += float32(dt)
	default:
		if a.timeLeft <= dt || from.Dist(a.landing) < lookAhead {
			c.findLanding(a, landingRings)
		}
		a.glideOn(dt)
	}
	a.velocity = a.position.Sub(from).Scale(1 / dt).Limit(a.topSpeed)
	a.turn()
	if a.timeLeft == 0 {
		a.waited = 0
		if c.isVacant(a.landing, a) && a.ground.contains(a.landing) {
			c.land(a)
		}
	}
}

// glideOn moves an agent along his link, by way of its start, so that he is at the far end when his time is up.
func (a *Agent) glideOn(dt float64) {
	if a.timeLeft <= dt {
		a.position, a.timeLeft = a.landing, 0
		return
	}
	share := dt / a.timeLeft
	a.timeLeft -= dt
	if !a.atStart {
		lead := a.position.Dist(a.start)
		step := float64((lead + a.start.Dist(a.landing)) * share)
		if step < lead {
			a.position = a.position.Lerp(a.start, step/lead)
			return
		}
		a.position, a.atStart = a.start.Add(a.landing.Sub(a.start).Limit(step-lead)), true
		return
	}
	a.position = a.position.Lerp(a.landing, share)
}

// findLanding reports whether an agent's landing is free, and otherwise moves it to a place that is, if there is one.
func (c *Crowd) findLanding(a *Agent, rings int) bool {
	if c.isVacant(a.landing, a) && a.ground.contains(a.landing) {
		return true
	}
	exit, ok := a.ground.nearest(a.beyond[0])
	if !ok {
		return false
	}
	place, ok := c.vacantPlace(exit, a, a.ground, rings)
	if ok {
		a.landing = place
	}
	return ok
}

// perch is a step of one who has found no room to land. The longer he waits, the further off he looks.
func (c *Crowd) perch(a *Agent, dt float64) {
	looks := int(a.waited / perchLook)
	a.velocity = Vec{}
	a.waited += float32(dt)
	if a.state == Moving && (!a.canGoOn() || a.sinceProgress > queueTimeout) {
		a.stalled += dt
	}
	a.sinceProgress += dt
	if int(a.waited/perchLook) == looks {
		return
	}
	if a.state == Moving && a.kind != drive && len(a.beyond) == 1 {
		a.request = requestPath
		a.wake()
	}
	switch {
	case c.findLanding(a, min(landingRings*(looks+2), mostLandingRings)):
		c.land(a)
	case a.waited < longestPerch || a.canGoOn() || a.waited < giveUpDelay && c.isAnyoneLeaving(a.landing):
	case !a.returning:
		a.turnBack()
	case a.state == Moving && a.kind != drive:
		a.halt(Unreachable)
	}
}

// isAnyoneLeaving reports whether someone on the ground near a point has somewhere to go.
func (c *Crowd) isAnyoneLeaving(p Vec) bool {
	c.woken = c.near(c.woken[:0], p, lookAhead+c.maxAgentRadius)
	return slices.ContainsFunc(c.woken, func(a *Agent) bool { return a.state == Moving && a.stage != crossing })
}

// canGoOn reports whether another link of the agent's way starts close to the far end of the one that he is on.
func (a *Agent) canGoOn() bool {
	if len(a.hops) == 0 || a.topSpeed == 0 || !a.ground.mesh.CanTake(a.hops[0].Passage) {
		return false
	}
	return plane.PathLength(a.beyond[:a.hops[0].Point+1]) < a.boardingRange()
}

// turnBack sends an agent back over his link, to find another way. If that keeps happening he gives up.
func (a *Agent) turnBack() {
	exit := a.beyond[0]
	a.dropPath()
	a.beyond[0], a.passage = a.start, a.passage.Back()
	a.setOut(exit, a.crossingTime)
	a.returning = true
	a.avoidedLink, a.turnsBack = int32(a.passage.Link())+1, min(a.turnsBack+1, mostTurnsBack)
	if a.turnsBack == mostTurnsBack && a.state == Moving {
		a.halt(Unreachable)
	}
}

// land puts an agent down, and on the next part of his way.
func (c *Crowd) land(a *Agent) {
	goesOn := len(a.beyond) > 1 && a.ground.sees(a.landing, a.beyond[1])
	if !a.canGoOn() {
		a.ticket = 0
	}
	if a.avoidedLink != int32(a.passage.Link())+1 {
		a.avoidedLink = 0
	}
	a.position, a.stage, a.alerts = a.landing, toGoal, true
	a.blocked, a.waited = 0, 0
	a.stalled, a.stallOrigin = 0, a.landing
	a.resetPatience()
	switch {
	case a.state != Moving || a.kind == drive:
		a.dropPath()
	case goesOn && (len(a.hops) == 0 || a.ground.mesh.CanTake(a.hops[0].Passage)):
		a.take(a.beyond, a.hops)
		a.request = max(a.request, requestEnd)
	default:
		a.dropPath()
		a.request = requestPath
	}
	c.displaced, c.nearby.stale = append(c.displaced, a), true
	a.wake()
}
