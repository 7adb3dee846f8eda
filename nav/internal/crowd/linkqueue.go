package crowd

import (
	"cmp"
	"math"
	"slices"

	"github.com/gatherer/gatherer/nav/internal/mesh"
	"github.com/gatherer/gatherer/nav/internal/plane"
)

// A link takes one agent at a time. The others wait round its ends, the nearest first, and so loosely
// that those who land can get through. The moment that it is free, one at the
// front of a queue sets out from where he stands. The two ends take turns.

const (
	queueRange   = 12.0 // metres from a link within which an agent joins its queue,
	jamRange     = 60.0 // and within which he does if he is held up
	queueSpacing = 0.5  // metres between those who wait
	leapRange    = 4.0  // from which one whom others keep from a free link takes it
	rethinkAfter = 2.0  // seconds in a queue
	longestClimb = 5.0  // seconds for which a manual crossing counts as progress of the queue
)

// claim is an agent's interest in a link: he is on it, or waits for it.
type claim struct {
	agent    *Agent
	passage  mesh.Passage
	distance float64 // from its start, or one of these
}

const onIt, justOff = -1, -2

// ring returns how far from the end of a busy link the first of its queue waits.
func (a *Agent) ring() float64 { return a.radius + a.crowd().maxAgentRadius + 2*personalSpace }

// boardingRange returns from how far one who has waited sets out.
func (a *Agent) boardingRange() float64 { return a.ring() + 2*(a.radius+queueSpacing) }

// noticeLink makes an agent who comes near his link join its queue.
func (a *Agent) noticeLink() {
	if left := a.wayLeft(); left < queueRange+float64(a.speed*longestWalk) || left < jamRange && a.blocked > pushDelay/2 {
		a.stage = nearLink
	}
}

// serveLinks moves those who cross, and lets on those whose turn it is.
func (c *Crowd) serveLinks(dt float64) {
	c.claims = c.claims[:0]
	for _, a := range c.tended {
		if a.stage == crossing {
			passage, isUnderWay := a.passage, !a.isPerched()
			if c.cross(a, dt); isUnderWay && a.timeLeft == 0 {
				c.claims = append(c.claims, claim{a, passage, justOff})
			}
		}
		switch {
		case a.stage == crossing:
			c.claims = append(c.claims, claim{a, a.passage, onIt})
			if a.isPerched() && a.canGoOn() {
				c.claims = append(c.claims, claim{a, a.hops[0].Passage, 0})
			}
		case a.stage > toLink:
			c.claims = append(c.claims, claim{a, a.passage, a.wayLeft()})
		}
	}
	c.displaced = c.displaced[:0]
	slices.SortFunc(c.claims, func(x, y claim) int {
		return cmp.Or(cmp.Compare(x.passage, y.passage), cmp.Compare(x.distance, y.distance), cmp.Compare(x.agent.index, y.agent.index))
	})
	for claims := c.claims; len(claims) > 0; {
		count := 1
		for count < len(claims) && claims[count].passage.Link() == claims[0].passage.Link() {
			count++
		}
		c.serveLink(claims[:count], dt)
		claims = claims[count:]
	}
	c.refresh()
}

// linkState is what goes on at one link in a step.
type linkState struct {
	busy, moving bool
	hadTurn      [2]bool // a crossing by each passage has just ended
	perched      [2]bool // someone has lately been, at the end of each passage
}

func stateOf(claims []claim) (s linkState) {
	for _, cl := range claims {
		switch a := cl.agent; {
		case cl.distance >= 0:
		case cl.distance == justOff:
			s.hadTurn[cl.passage%2] = true
		case a.isPerched():
			s.perched[cl.passage%2] = s.perched[cl.passage%2] || a.waited < longestPerch
			s.moving = s.moving || a.canGoOn() && a.sinceProgress < queueTimeout
		default:
			s.busy = true
			s.moving = s.moving || a.waited < longestClimb
		}
	}
	return s
}

// turnOf returns a number that is the less, the sooner a claim is met. With no ticket it is the greatest of its end.
func (s *linkState) turnOf(cl *claim) uint64 {
	return uint64(plane.OneIf(s.hadTurn[cl.passage%2]))<<32 | uint64(cl.agent.ticket-1)
}

func (c *Crowd) serveLink(claims []claim, dt float64) {
	state := stateOf(claims)
	var next *claim
	var hasFirst [2]bool
	for i, cl := range claims {
		a := cl.agent
		if cl.distance < 0 || state.busy || hasFirst[cl.passage%2] {
			continue
		}
		hasFirst[cl.passage%2] = !a.isStuck()
		if !cl.isReady(dt) {
			continue
		}
		// Those who are perched in a ring of links must not all wait for each other.
		if state.perched[cl.passage%2] && (a.stage != crossing || a.waited < rethinkAfter) {
			continue
		}
		if next == nil || state.turnOf(&cl) < state.turnOf(next) {
			next = &claims[i]
		}
	}
	if next != nil {
		next.agent.board()
		state.busy, state.moving = true, true
	}
	var ahead [2]int // in each queue
	for _, cl := range claims {
		a, side := cl.agent, cl.passage%2
		if state.moving && cl.distance >= 0 && (a.stage == queuing || a.stage == crossing) {
			a.sinceProgress = 0
			c.nearby.show(a)
		}
		if a.stage == crossing || cl.distance < 0 {
			continue
		}
		a.takePlace(cl.distance, ahead[side], state.busy || state.perched[side], state.moving)
		if !a.isStuck() {
			ahead[side]++
		}
	}
}

// isStuck reports whether something keeps an agent from his link. Then he holds up nobody who is behind him.
func (a *Agent) isStuck() bool {
	return a.topSpeed == 0 || a.stage == nearLink && a.blocked > pushIdleDelay
}

// isReady reports whether an agent is near enough to a free link to take it.
func (cl *claim) isReady(dt float64) bool {
	const atTheEnd = 0.15 // metres
	a := cl.agent
	switch {
	case a.stage == crossing:
		return a.isPerched() && a.canGoOn() && a.hops[0].Passage == cl.passage
	case a.topSpeed == 0 || !a.ground.mesh.CanTake(cl.passage):
		return false
	case cl.distance <= atTheEnd+float64(a.speed*dt):
		return true
	}
	isKeptOff := a.blocked > pushIdleDelay && cl.distance < a.ring()+leapRange
	if !isKeptOff && (a.standOff == 0 || cl.distance > a.boardingRange()) {
		return false
	}
	start := a.path[len(a.path)-1]
	short := a.position.Add(start.Sub(a.position).Limit(max(cl.distance-a.ring(), 0)))
	return a.sees(start) && !a.crowd().posts.blocks(a.position, short, a.radius/2)
}

// takePlace tells an agent, who has so many ahead of him, where to wait.
func (a *Agent) takePlace(distance float64, ahead int, isBusy, isMoving bool) {
	standOff, stage := 0.0, nearLink
	if isBusy || ahead > 0 {
		const crowding = 0.8 // so that so many fill a half circle
		standOff = a.ring() + float64(crowding*(2*a.radius+queueSpacing)*math.Sqrt(float64(ahead)))
		if distance < standOff+queueSpacing || ahead > 0 && isMoving && a.blocked > pushDelay/2 {
			stage = queuing
		}
	}
	if stage == queuing && a.ticket == 0 {
		a.ticket = a.crowd().steps
	}
	if stage != a.stage || ahead == 0 && float32(standOff) != a.standOff {
		a.wake()
	}
	if stage == nearLink && a.stage == queuing {
		a.blocked = 0
	}
	a.stage, a.standOff = stage, float32(standOff)
}

// wait counts the time in a queue, and has the agent think again whenever that has doubled.
func (a *Agent) wait(seconds float64) {
	_, before := math.Frexp(float64(a.waited) / rethinkAfter)
	a.waited += float32(seconds)
	if _, now := math.Frexp(float64(a.waited) / rethinkAfter); a.waited >= rethinkAfter && now > before {
		a.request = max(a.request, requestOtherWay)
	}
}

// isQueueWorthIt reports whether an agent has waited for less time than the way without his
// link would add. If not, he avoids the link. So he loses only a few times what he had to.
func (p *planner) isQueueWorthIt(a *Agent, end Vec) bool {
	if a.stage != queuing || !p.find(a, end, none, math.Inf(1)) {
		return true
	}
	const hope = 1.5 // the mean of what he has waited, and will have by his next thought
	limit := p.finder.Route.Cost + float64(hope*float64(a.waited)*a.topSpeed*p.crowd.units)
	if !p.find(a, end, a.passage.Link(), limit) || p.finder.Route.Cost > limit {
		return true
	}
	a.avoidedLink, a.waited = int32(a.passage.Link())+1, 0
	a.dropPath()
	a.resetPatience()
	return false
}
