package crowd

import "github.com/gatherer/gatherer/nav/internal/plane"

const waypointRange = 0.3 // metres within which a point of a route counts as passed

// Follow is described in nav.
func (a *Agent) Follow(points []Vec) {
	if a.Removed() {
		return
	}
	a.begin(followRoute, 0)
	for _, p := range points {
		if !p.Finite() {
			a.cancel()
			a.halt(Unreachable)
			return
		}
		a.route = append(a.route, a.ground.inMetres(plane.IntoWorld(p)))
	}
	if len(a.route) > 0 {
		a.startTrip()
		a.goal, a.route = a.route[0], a.route[1:]
		a.within, a.request = minGap, requestPath
	}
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
