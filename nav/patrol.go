package nav

const waypointRange = 0.3 // metres within which a point of a route counts as passed

// Follow sends the agent through some points in order, without slowing at any
// but the last. He goes straight from each to the next, whatever that costs, and
// round whatever is in the way. He is Unreachable at the first that no path leads to.
// With no points he stops. Call it once: each call starts the route again.
func (a *Agent) Follow(points []Vec) {
	if a.Removed() {
		return
	}
	a.begin(followRoute, 0)
	for _, p := range points {
		if !p.finite() {
			a.cancel()
			a.halt(Unreachable)
			return
		}
		a.route = append(a.route, a.ground.inMetres(intoWorld(p)))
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
