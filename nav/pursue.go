package nav

// Pursue sends the agent after another of the same crowd, until his next order. He aims ahead, so he
// catches one who is slower, and keeps up with him. He is Arrived while their centres are within a
// distance, or while he is as near as others let him be, and Unreachable while no way leads there.
// The order ends, as Unreachable, when the quarry is removed or switched off.
func (a *Agent) Pursue(quarry *Agent, within float64) {
	if a.Removed() {
		return
	}
	if quarry == nil || quarry == a || quarry.Removed() || quarry.crowd() != a.crowd() {
		a.cancel()
		a.halt(Unreachable)
		return
	}
	touching := a.radius + quarry.radius + personalSpace + arrivalMargin
	within = max(bounded(within, MaxCoordinate)/a.units(), touching)
	if a.kind == pursue && a.whose == quarry.id && a.within == within {
		return
	}
	a.begin(pursue, quarry.id)
	a.startTrip()
	a.goal, a.within, a.request = quarry.position, within, requestPath
}

// chase keeps a pursuer's goal on his quarry, who is nil if he is gone.
func (a *Agent) chase(quarry *Agent) {
	const (
		longestLead = 2.0 // seconds
		retryAfter  = 0.5 // metres that a quarry who cannot be reached must move
	)
	if quarry == nil || !quarry.active {
		a.cancel()
		a.halt(Unreachable)
		return
	}
	goal := quarry.groundPosition()
	if gap := a.position.Dist(goal) - a.within; gap > 0 && quarry.stage != crossing && quarry.velocity != (Vec{}) {
		lead := quarry.velocity.Scale(min(gap/max(a.speed, restSpeed), longestLead))
		goal = goal.Add(lead.limit(gap - minGap))
		if lead.Len() > quarry.clearance {
			goal, _ = quarry.ground.raycast(quarry.position, goal)
		}
	}
	if a.state != Unreachable || goal.Dist(a.goal) > retryAfter {
		a.track(goal, quarry.velocity)
	}
}

// track moves the goal of one who follows something.
func (a *Agent) track(goal, velocity Vec) {
	a.drift, a.driftUntil = velocity, a.crowd().clock+2*maxStep
	if goal != a.goal {
		a.aim(goal, a.within)
	}
}
