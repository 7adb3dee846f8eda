package crowd

import "github.com/gatherer/gatherer/nav/internal/plane"

// Pursue is described in nav.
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
	within = max(bounded(within, plane.MaxCoordinate)/a.units(), touching)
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
		goal = goal.Add(lead.Limit(gap - minGap))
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
