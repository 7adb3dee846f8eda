package crowd

import (
	"math"
	"slices"

	"github.com/gatherer/gatherer/nav/internal/plane"
)

const (
	braking            = 10.0 // metres a second squared, on arrival
	brakingLag         = 2.5  // response times that it allows for
	arrivalMargin      = 0.1  // how far inside its reach an agent aims to stop
	returnDistance     = 0.3  // how far an agent that has arrived may be moved before it walks back
	visibilityInterval = 0.25 // seconds between looks along the path
	nearCorner         = 0.8  // metres within which it looks whenever it decides
	detourDelay        = 0.4  // seconds at a post without progress before it plans a detour
	pushIdleDelay      = 0.8  // seconds without progress before it stops going round those who stand
)

// follow returns the velocity that takes the agent along its path.
func (s *steerer) follow() Vec {
	a := s.agent
	s.goalOccupied, s.isClosing = false, false
	if len(a.path) == 0 {
		return Vec{}
	}
	// One who found his goal full is less particular, or a gathering would churn for ever.
	if a.state == Arrived && a.position.Dist(a.path[0]) > a.reach+a.tolerance()+max(a.reach-a.within, 0) {
		a.returns = min(a.returns, math.MaxUint8-1) + 1
		a.state, a.easing = Moving, false
		a.request, a.tripStart = requestPath, s.crowd.steps
		a.blocked, s.elapsed = 0, s.dt
		a.resetPatience()
	}
	if !a.walking() {
		return Vec{}
	}
	if a.state == Moving && a.kind != followRoute && a.isEndStale() {
		a.request = max(a.request, requestEnd)
	}
	s.passCorners()
	if a.stage == toGoal && len(a.path) == 1 {
		return s.approach()
	}
	toStop := s.distanceToStop()
	offset := a.path[0].Sub(a.position)
	distance := offset.Len()
	s.ahead = distance
	s.trackProgress(distance, distance)
	if toStop < minGap || distance == 0 {
		return Vec{}
	}
	return s.steerAround(offset.Scale(1/distance), min(distance, toStop, lookAhead)).Scale(a.brakingSpeed(toStop))
}

// distanceToStop returns how far the agent can go before he must stand, short of his last leg to a goal.
func (s *steerer) distanceToStop() float64 {
	a := s.agent
	if a.stage == toLink {
		a.noticeLink()
	}
	switch {
	case a.stage > toLink && a.standOff > 0:
		return a.wayLeft() - float64(a.standOff)
	case len(a.path) > 1 || a.stage >= toLink:
		return math.MaxFloat32
	case a.stage == toWaypoint:
		a.passWaypoints()
		return a.wayLeft() + a.routeLeft(a.quick(a.speed)*a.quick(a.speed)/braking)
	}
	return a.wayLeft()
}

// approach is follow for the last leg to a goal, which may be moving.
func (s *steerer) approach() Vec {
	a := s.agent
	offset := a.path[0].Sub(a.position)
	distance, dir := offset.Len(), offset.Unit()
	ahead := distance - max(a.reach-arrivalMargin, 0)
	s.ahead = ahead
	s.trackProgress(distance, ahead)
	drift := a.goalVelocity()
	if a.kind != keepSlot { // he only keeps up with it
		const easeOff = 0.2 // metres inside his stop at which he stands, whatever it does
		drift = dir.Scale(max(drift.Dot(dir), 0) * min(max(1+ahead/easeOff, 0), 1))
	}
	isStill := drift.Squared() < restSpeed*restSpeed
	s.isClosing = !isStill && ahead < nearCorner && a.kind != keepSlot
	if s.arrive(distance, ahead, isStill) {
		return Vec{}
	}
	if isStill {
		return s.steerAround(dir, min(ahead, lookAhead)).Scale(a.brakingSpeed(ahead))
	}
	velocity := drift.Add(dir.Scale(a.brakingSpeed(max(ahead, 0)))).Limit(a.speed)
	return s.steerAround(velocity.Unit(), min(max(ahead, float64(drift.Len()*headway)), lookAhead)).Scale(velocity.Len())
}

// tolerance returns how far an agent who has arrived may be moved before he walks back. It grows
// once that has happened often, or two whose goals overlap would take turns for ever.
func (a *Agent) tolerance() float64 {
	const often = 4
	return float64(returnDistance * float64(max(int(a.returns)-often, 1)))
}

// passCorners drops the points of the path that the agent no longer needs, and
// asks for a new path if it has been pushed out of sight of the next.
func (s *steerer) passCorners() {
	a, c := s.agent, s.crowd
	a.unchecked += s.elapsed
	due := a.unchecked >= a.quick(visibilityInterval)
	if due {
		if a.state == Moving {
			s.trackTrip(a.unchecked)
		}
		a.unchecked = 0
	}
	for len(a.path) > 1 {
		distance := a.position.Dist(a.path[0])
		if distance > nearCorner && !due || !a.sees(a.path[1]) {
			break
		}
		if a.detourPoints > 0 && distance > arrivalMargin && c.posts.blocks(a.position, a.position.Add(s.detourLeg()), a.radius+detourMargin) {
			break
		}
		if a.ground.varies && distance > minGap && !a.cutsCheaply() {
			break
		}
		a.passPoint()
		due = false
	}
	// In the open nothing can come between, so it is enough to look near walls.
	if due && a.clearance < nearCorner && !a.sees(a.path[0]) {
		a.request = max(a.request, requestPath)
	}
	if a.ground.varies && (due || a.legCost == 0) && a.hasStrayed() && !s.isPassing() {
		a.request = max(a.request, requestPath)
	}
}

// isPassing reports whether someone who comes the other way is close ahead. Two who have stepped
// off a narrow road to pass must not step back before they have.
func (s *steerer) isPassing() bool {
	way := s.agent.path[0].Sub(s.agent.position)
	return slices.ContainsFunc(s.neighbours, func(n neighbour) bool {
		return n.gap < pushRange && n.towards.Dot(way) > 0 && n.desiredVelocity.Dot(way) < 0
	})
}

// hasStrayed reports whether the way to the path's next point has become dearer, as it does when the agent is nudged into a bog.
func (a *Agent) hasStrayed() bool {
	const slack, share = 0.75, 1.05 // metres of open ground
	if a.kind == followRoute || a.stage == toRefuge || a.stage == queuing || a.state != Moving {
		return false
	}
	cost := float32(min(max(a.ground.costOf(a.position, a.path[0]), minGap), math.MaxFloat32))
	if a.legCost == 0 || cost < a.legCost {
		a.legCost = cost
	}
	return cost > float32(share*a.legCost)+slack
}

// cutsCheaply reports whether to leave out the next point of the path costs no more.
func (a *Agent) cutsCheaply() bool {
	g := a.ground
	return g.costOf(a.position, a.path[1]) <= g.costOf(a.position, a.path[0])+g.costOf(a.path[0], a.path[1])+arrivalMargin
}

// detourLeg returns as much of the way to the path's second point as must be free of posts.
func (s *steerer) detourLeg() Vec {
	a := s.agent
	leg := a.path[1].Sub(a.position)
	if len(a.path) == 2 {
		leg = leg.Limit(max(leg.Len()-a.reach, 0))
	}
	return leg.Limit(a.position.Dist(a.path[0]) + lookAhead)
}

func (s *steerer) trackProgress(distance, ahead float64) {
	a := s.agent
	a.blocked += s.elapsed
	if distance < a.bestDistance-min(float64(a.speed*pushDelay/3), max(ahead/2, minGap)) {
		a.bestDistance, a.blocked, a.blockedAtPost = distance, 0, 0
	}
	if a.blocked < pushDelay || a.state != Moving || a.speed == 0 || a.stage == queuing {
		return
	}
	if s.isAtPost() {
		a.blockedAtPost += s.elapsed
	}
	if a.blockedAtPost > detourDelay {
		a.blockedAtPost, a.request = -detourDelay, max(a.request, requestDetour)
	}
}

func (s *steerer) isAtPost() bool {
	return slices.ContainsFunc(s.posts, func(p disc) bool { return p.centre.Len() < p.radius+lookAhead/2 })
}

// arrive notes the agent's arrival, and reports whether it should now stand.
func (s *steerer) arrive(distance, ahead float64, goalIsStill bool) bool {
	a := s.agent
	if a.state == Moving && a.request == noRequest {
		if distance > a.reach && (a.blocked > pushDelay || a.pushing > 0) {
			s.settle(distance)
		}
		if distance <= a.reach && a.sees(a.path[0]) {
			a.state, a.easing = Arrived, true
		}
	}
	if !goalIsStill {
		return !a.walking()
	}
	if a.easing && (ahead < minGap || a.blocked > pushIdleDelay || s.touchesAnyone()) {
		a.easing = false
	}
	return !a.walking() || ahead <= 0
}

// settle lets an agent who is held up be content with where he is, if others fill his goal.
func (s *steerer) settle(distance float64) {
	a := s.agent
	host := s.hostAtGoal()
	if host != nil && a.fruitless > jamDelayInOpen && distance < lookAhead+host.radius {
		a.reach = distance
	}
	if a.within > 2*a.radius && host == nil && a.kind != pursue {
		return
	}
	// Against two he is in a notch. Round one he may yet get, or the gathering would grow arms.
	rivals, settled := s.rivalsAhead(distance)
	s.goalOccupied = rivals > 0 && (a.blocked < 2*pushIdleDelay || host != nil && settled > 0)
	if settled > 1 || settled == 1 && a.blocked > pushIdleDelay {
		a.reach = distance
	}
	if host != nil && distance < a.radius+2*host.radius+3*personalSpace {
		s.goalOccupied, a.reach, a.pushing = true, distance, 0
	}
}

// hostAtGoal returns the one whom the agent gathers round, and does not shove, or nil. That is one who stands
// on the goal and need not make room, would only take the goal along if he did, or has shown that he cannot.
func (s *steerer) hostAtGoal() *manner {
	a, g := s.agent, &s.crowd.nearby
	for run := range g.around(a.path[0], a.radius+s.crowd.maxAgentRadius) {
		for _, i := range run {
			m := &g.manners[i]
			if i == a.index || m.walking {
				continue
			}
			apart := g.motions[i].position.Dist(a.path[0])
			isMeant := apart < m.radius && (a.driftUntil > 0 || a.within > a.radius+m.radius)
			if isMeant || apart < a.radius+m.radius && a.fruitless > jamDelayInOpen {
				return m
			}
		}
	}
	return nil
}

// rivalsAhead counts those between the agent and a goal that is theirs
// too, and how many of them have settled and are up against him.
func (s *steerer) rivalsAhead(distance float64) (rivals, settled int) {
	a := s.agent
	for i := range s.neighbours {
		n := &s.neighbours[i]
		if n.position.Dist(a.path[0]) < distance && n.goal.Dist(a.aimedGoal) < a.radius+n.radius {
			rivals++
			settled += plane.OneIf(n.arrived && n.gap < 3*personalSpace)
		}
	}
	return rivals, settled
}

func (s *steerer) touchesAnyone() bool {
	return len(s.neighbours) > 0 && s.neighbours[0].gap < minGap
}
