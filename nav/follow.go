package nav

import (
	"math"
	"slices"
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
	s.goalOccupied = false
	if len(a.path) == 0 {
		return Vec{}
	}
	// One who found his goal full is less particular, or a gathering would churn for ever.
	if a.state == Arrived && a.position.Dist(a.path[0]) > a.reach+a.leeway()+max(a.reach-a.within, 0) {
		a.returns = min(a.returns, math.MaxUint8-1) + 1
		a.state, a.easing, a.request, a.tripStart = Moving, false, requestPath, s.crowd.steps
		a.blocked, s.elapsed = 0, s.dt
		a.resetPatience()
	}
	if !a.walking() {
		return Vec{}
	}
	s.passCorners()
	if a.stage != toGoal && len(a.path) == 1 {
		return s.followStage()
	}
	offset := a.path[0].Sub(a.position)
	distance, speed := offset.Len(), a.speed
	ahead := distance
	if len(a.path) == 1 {
		ahead -= max(a.reach-arrivalMargin, 0)
	}
	s.ahead = ahead
	s.trackProgress(distance, ahead)
	if len(a.path) == 1 {
		if s.arrive(distance, ahead) {
			return Vec{}
		}
		speed = a.brakingSpeed(ahead)
	}
	if distance == 0 {
		return Vec{}
	}
	return s.steerAround(offset.Scale(1/distance), min(ahead, lookAhead)).Scale(speed)
}

// leeway returns how far an agent who has arrived may be moved before he walks back. It grows
// once that has happened often, or two whose goals overlap would take turns for ever.
func (a *Agent) leeway() float64 {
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
		if a.ground.varies && a.detourPoints == 0 && distance > cornerRoom && !a.cutsCheaply() {
			break
		}
		a.path, a.detourPoints = slices.Delete(a.path, 0, 1), max(a.detourPoints, 1)-1
		a.bestDistance, due = a.position.Dist(a.path[0]), false
	}
	// In the open nothing can come between, so it is enough to look near walls.
	if due && a.clearance < nearCorner && !a.sees(a.path[0]) {
		a.request = max(a.request, requestPath)
	}
}

// cutsCheaply reports whether to leave out the next point of the path costs no more.
func (a *Agent) cutsCheaply() bool {
	g := a.ground
	return g.costOf(a.position, a.path[1]) <= g.costOf(a.position, a.path[0])+g.costOf(a.path[0], a.path[1])+minGap
}

// detourLeg returns as much of the way to the path's second point as must be free of posts.
func (s *steerer) detourLeg() Vec {
	a := s.agent
	leg := a.path[1].Sub(a.position)
	if len(a.path) == 2 {
		leg = leg.limit(max(leg.Len()-a.reach, 0))
	}
	return leg.limit(a.position.Dist(a.path[0]) + lookAhead)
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
func (s *steerer) arrive(distance, ahead float64) bool {
	a := s.agent
	if a.state == Moving && a.request == noRequest {
		if distance > a.reach && a.blocked > pushDelay {
			// Against two he is in a notch. Round one he may yet get, or the gathering would grow arms.
			rivals, settled := s.rivalsAhead(distance)
			s.goalOccupied = rivals > 0 && a.blocked < 2*pushIdleDelay
			if settled > 1 || settled == 1 && a.blocked > pushIdleDelay {
				a.reach = distance
			}
		}
		if distance <= a.reach && a.sees(a.path[0]) {
			a.state, a.easing = Arrived, true
		}
	}
	if a.easing && (ahead < minGap || a.blocked > pushIdleDelay || s.touchesAnyone()) {
		a.easing = false
	}
	return !a.walking() || ahead <= 0
}

// rivalsAhead counts those between the agent and a goal of theirs that is too
// small to share, and how many of them have settled and are up against him.
func (s *steerer) rivalsAhead(distance float64) (rivals, settled int) {
	a := s.agent
	if a.within > 2*a.radius {
		return 0, 0
	}
	for i := range s.neighbours {
		n := &s.neighbours[i]
		if n.position.Dist(a.path[0]) < distance && s.crowd.agents[n.index].goal.Dist(a.goal) < a.radius+n.radius {
			rivals++
			settled += oneIf(n.arrived && n.gap < 3*personalSpace)
		}
	}
	return rivals, settled
}

func (s *steerer) touchesAnyone() bool {
	return len(s.neighbours) > 0 && s.neighbours[0].gap < minGap
}

// steerAround returns the direction nearest to dir that misses the posts and the
// standing agents within a distance.
func (s *steerer) steerAround(dir Vec, distance float64) Vec {
	a := s.agent
	s.discs = append(s.discs[:0], s.posts...)
	if a.blocked < pushIdleDelay && a.state == Moving {
		for i := range s.neighbours {
			if n := &s.neighbours[i]; !n.walking && !n.pushing {
				s.discs = append(s.discs, disc{n.offset, n.radius + a.radius})
			}
		}
	}
	for {
		if s.firstInWay(dir, distance) == nil {
			a.passSide = 0
			return dir
		}
		left, leftScore := s.sweep(dir, distance, 1)
		right, rightScore := s.sweep(dir, distance, -1)
		const sideBias = 0.3 // to the side already chosen
		switch {
		case leftScore+float64(sideBias*float64(a.passSide)) > rightScore && leftScore > noWay:
			a.passSide = 1
			return left
		case rightScore > noWay:
			a.passSide = -1
			return right
		case len(s.discs) == len(s.posts):
			if a.detourPoints == 0 && a.state == Moving { // better now than from the bottom of a wedge
				a.request = max(a.request, requestDetour)
			}
			return dir
		}
		s.discs = s.discs[:len(s.posts)] // agents can make way, and posts cannot
	}
}

const noWay = -10

// sweep turns dir to one side until it misses every disc. The score is the
// cosine of the turn, or noWay if that leads back or into a wall.
func (s *steerer) sweep(dir Vec, distance, passSide float64) (turned Vec, score float64) {
	turned = dir
	pass := 0.0
	const maxTurns, minCosine = 8, -0.2 // a little past a right angle is as far as it turns
	for range maxTurns {
		d := s.firstInWay(turned, distance)
		if d == nil {
			if a := s.agent; a.clearance < pass+minGap && !a.sees(a.position.Add(turned.Scale(pass))) {
				break
			}
			return turned, turned.Dot(dir)
		}
		room := float64(personalSpace * min(d.centre.Len()-d.radius, 1))
		turned, pass = tangent(d.centre, d.radius+max(room, 0)+minGap/2, passSide)
		pass += arrivalMargin
		if turned.Dot(dir) < minCosine {
			break
		}
	}
	return dir, noWay
}

// firstInWay returns the nearest disc that a walk in direction dir runs into.
func (s *steerer) firstInWay(dir Vec, distance float64) (first *disc) {
	const epsilon = 1e-9
	for i := range s.discs {
		d := &s.discs[i]
		along, aside := d.centre.Dot(dir), d.centre.Cross(dir)
		if along <= epsilon || math.Abs(aside) >= d.radius {
			continue
		}
		if entry := along - math.Sqrt(float64(d.radius*d.radius)-float64(aside*aside)); entry < distance {
			first, distance = d, entry
		}
	}
	return first
}

// tangent returns the direction from the origin that grazes a circle on its
// left (side 1) or right (-1), and how far off it does so. From inside the
// circle it is the direction round it.
func tangent(centre Vec, radius, passSide float64) (dir Vec, distance float64) {
	squared := centre.squared()
	if squared <= radius*radius {
		return centre.Perp().Unit().Scale(passSide), 0
	}
	distance = math.Sqrt(squared - float64(radius*radius))
	return centre.Scale(distance).Add(centre.Perp().Scale(radius * passSide)).Scale(1 / squared), distance
}
