package nav

import "math"

// stage says where an agent's path ends. A trip may have several, and each is planned when it begins.
type stage uint8

const (
	toGoal     stage = iota
	toWaypoint       // a point of a route, short of its last
	toRefuge         // a place where he is out of somebody's way
	toLink
	queuing  // near a link that another has
	called   // near one that is his
	crossing // on it
)

const waypointRange = 0.3 // metres within which a point of a route counts as passed

// Follow sends the agent through some points in order, without slowing at any
// but the last. He goes straight from each to the next, whatever that costs, and
// round whatever is in the way. He is Unreachable at the first that no path leads to.
// With no points he stops. Call it once: each call starts the route again.
func (a *Agent) Follow(points []Vec) {
	if a.Removed() {
		return
	}
	a.halt(Idle)
	a.route = a.route[:0]
	for _, p := range points {
		if !p.finite() {
			a.route = a.route[:0]
			a.halt(Unreachable)
			return
		}
		a.route = append(a.route, a.ground.inMetres(intoWorld(p)))
	}
	if len(a.route) > 0 {
		a.startTrip()
		a.goal, a.route, a.within, a.request, a.ownRoute = a.route[0], a.route[1:], minGap, requestPath, true
		a.wake()
	}
}

// followStage is follow for the last leg of a stage that is not the last.
func (s *steerer) followStage() Vec {
	a := s.agent
	if a.stage == toWaypoint {
		a.passWaypoints()
	}
	offset := a.path[0].Sub(a.position)
	distance := offset.Len()
	s.ahead = distance
	toStop := distance
	switch a.stage {
	case toWaypoint:
		toStop += a.routeLeft(a.quick(a.speed) * a.quick(a.speed) / braking)
	case queuing:
		toStop -= a.ring()
	case toLink, called:
		toStop += lookAhead
	default:
	}
	s.trackProgress(distance, distance)
	if toStop < minGap || distance == 0 {
		return Vec{}
	}
	return s.steerAround(offset.Scale(1/distance), min(distance, toStop, lookAhead)).Scale(a.brakingSpeed(toStop))
}

// brakingSpeed returns the speed from which the agent can stop within a distance.
func (a *Agent) brakingSpeed(distance float64) float64 {
	// The linear part allows for the lag of the velocity, so he never overshoots.
	return min(a.speed, math.Sqrt(2*braking*distance)/float64(a.beat), distance/a.quick(brakingLag*response))
}

// passWaypoints moves on from the points of the route that the agent is at, or that others keep him from.
func (a *Agent) passWaypoints() {
	near := max(a.reach, waypointRange)
	if a.blocked > pushDelay {
		near += a.ring()
	}
	for len(a.route) > 0 && a.request != requestPath && a.position.Dist(a.path[0]) <= near {
		a.goal, a.route, near = a.route[0], a.route[1:], waypointRange
		a.request, a.blocked, a.detourPoints, a.detours = requestPath, 0, 0, 0
		a.resetPatience()
		if a.sees(a.goal) {
			a.path[0], a.request, a.bestDistance = a.goal, requestEnd, a.position.Dist(a.goal)
		}
	}
}

// routeLeft returns the length of the route beyond the agent's goal, as far as is of interest.
func (a *Agent) routeLeft(most float64) (length float64) {
	from := a.goal
	for i := 0; i < len(a.route) && length < most+lookAhead; i++ {
		length, from = length+from.Dist(a.route[i]), a.route[i]
	}
	return length
}

// wayLeft returns the length of the agent's path.
func (a *Agent) wayLeft() float64 {
	if len(a.path) == 0 {
		return 0
	}
	return a.position.Dist(a.path[0]) + PathLength(a.path)
}

// dropPath leaves the agent with no path, but on his link if he is on one.
func (a *Agent) dropPath() {
	a.path, a.detourPoints = a.path[:0], 0
	switch a.stage {
	case toGoal:
	case crossing:
		a.beyond = a.beyond[:1]
	default:
		a.stage, a.beyond = toGoal, a.beyond[:0]
	}
}
