package nav

import "math"

// Steering is tuned for speeds up to briskSpeed. A faster agent lives faster:
// he looks, turns and brakes as a brisk one would in a film that is sped up.
// And steps are cut so short that nobody gets further in one than a brisk one may.

const (
	maxSpeed   = 1000
	briskSpeed = 8
	maxStride  = briskSpeed * maxStep // metres in one part of a step
)

// Speed returns the agent's top speed on open ground.
func (a *Agent) Speed() float64 { return float64(a.topSpeed * a.units()) }

// SetSpeed sets the agent's top speed on open ground, in metres a second, up to 1,000. In an area it is
// divided by the cost. With 0 he stands like a post, and is Unreachable until he can walk again.
func (a *Agent) SetSpeed(speed float64) {
	speed = bounded(speed/a.units(), maxSpeed)
	if speed != a.topSpeed && !a.Removed() {
		a.setTopSpeed(speed)
	}
}

func (a *Agent) setTopSpeed(speed float64) {
	a.topSpeed = speed
	a.feelGround()
	if (a.ground.varies || speed > briskSpeed) && !a.crowd().mayBeFast.Load() {
		a.crowd().mayBeFast.Store(true)
	}
	a.wake()
}

// feelGround sets the speed that the agent can make where he is.
func (a *Agent) feelGround() {
	speed := a.topSpeed
	if a.ground.varies {
		speed = min(speed/a.ground.costAt(a.position), maxSpeed)
	}
	a.alerts = a.alerts || speed > a.fastest() && a.crowd().steps > 0
	a.speed = speed
}

// pace sets the agent's speed and beat before a decision.
func (a *Agent) pace() {
	if a.ground.varies || a.speed != a.topSpeed {
		a.feelGround()
	}
	const slack = 2 // from a speed far above what he may now make, his own legs would take too long to slow him
	a.velocity = a.velocity.limit(slack * max(a.speed, separationSpeed))
	a.beat = float32(briskSpeed / max(a.fastest(), briskSpeed))
}

// quick returns what a brisk agent's seconds are for this one.
func (a *Agent) quick(seconds float64) float64 { return float64(seconds * float64(a.beat)) }

// fastest returns the speed that the agent cannot pass before he decides again.
func (a *Agent) fastest() float64 { return fastest(a.speed, a.velocity) }

func fastest(speed float64, velocity Vec) float64 {
	speed = max(speed, separationSpeed)
	if squared := velocity.squared(); squared > speed*speed {
		return math.Sqrt(squared)
	}
	return speed
}

// findFastest sets the speed that nobody can pass in this step, if that is more than brisk.
func (c *Crowd) findFastest() {
	c.fastest = briskSpeed
	if !c.mayBeFast.Load() {
		return
	}
	var g *ground
	var cheapest, potential float64
	for _, a := range c.agents {
		if a.ground != g {
			g = a.ground
			cheapest, _ = g.costRange()
		}
		speed := max(a.fastest(), min(a.topSpeed/cheapest, maxSpeed))
		potential = max(potential, speed)
		if a.active {
			c.fastest = max(c.fastest, speed)
		}
	}
	c.mayBeFast.Store(potential > briskSpeed)
}
