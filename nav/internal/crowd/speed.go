package crowd

import "math"

// Steering is tuned for speeds up to briskSpeed. A faster agent lives faster:
// he looks, turns and brakes as a brisk one would in a film that is sped up.
// And steps are cut so short that nobody gets further in one than a brisk one may.

const (
	maxSpeed   = 1000
	briskSpeed = 8
	maxStride  = briskSpeed * maxStep // metres in one part of a step
)

// pace is how fast an agent may go.
type pace struct {
	speed    float64 `save:"speed"`     // that he can make where he is
	beat     float32 `save:"beat"`      // the share of a brisk agent's times that he takes
	heldBack float32 `save:"held_back"` // the share of his speed that he gives up for stragglers
	topSpeed float64 `save:"top_speed"`
}

// Speed is described in nav.
func (a *Agent) Speed() float64 { return float64(a.topSpeed * a.units()) }

// SetSpeed is described in nav.
func (a *Agent) SetSpeed(speed float64) {
	speed = bounded(speed/a.units(), maxSpeed)
	if speed != a.topSpeed && !a.Removed() {
		a.setTopSpeed(speed)
	}
}

func (a *Agent) setTopSpeed(speed float64) {
	a.topSpeed = speed
	a.feelGround()
	if (a.ground.varies || max(a.wishedSpeed(), speed) > briskSpeed) && !a.crowd().mayBeFast.Load() {
		a.crowd().mayBeFast.Store(true)
	}
	a.wake()
}

// holdBack makes a leader give up a share of his speed.
func (a *Agent) holdBack(share float64) {
	if float32(share) != a.heldBack {
		a.heldBack = float32(share)
		a.setTopSpeed(a.topSpeed)
	}
}

// wishedSpeed returns how fast the agent would go on open ground.
func (a *Agent) wishedSpeed() float64 {
	if a.isDriven() {
		return a.drift.Len()
	}
	return float64(a.topSpeed * float64(1-a.heldBack))
}

// feelGround sets the speed that the agent can make where he is, and returns the cost of a metre there.
func (a *Agent) feelGround() (rate float64) {
	rate = 1
	if a.ground.varies {
		rate = a.ground.costAt(a.position)
	}
	speed := min(a.wishedSpeed()/rate, a.speedLimit())
	a.alerts = a.alerts || speed > a.fastest() && a.crowd().steps > 0
	a.speed = speed
	return rate
}

// speedLimit keeps one who is going nowhere to a brisk pace, or he would cut everyone's steps short for nothing.
func (a *Agent) speedLimit() float64 {
	if a.state == Moving || a.easing {
		return maxSpeed
	}
	return briskSpeed
}

// setPace sets the agent's speed and beat before a decision, and returns the cost of a metre where he is.
func (a *Agent) setPace() (rate float64) {
	const slack = 2 // from a speed far above what he may now make, his own legs would take too long to slow him
	rate = a.feelGround()
	a.speed = min(a.speed, a.crowd().fastest) // he may have set off since the step began
	a.velocity = a.velocity.Limit(slack * max(a.speed, separationSpeed))
	a.beat = float32(briskSpeed / max(a.fastest(), briskSpeed))
	return rate
}

// quick returns what a brisk agent's seconds are for this one.
func (a *Agent) quick(seconds float64) float64 { return float64(seconds * float64(a.beat)) }

// fastest returns the speed that the agent cannot pass before he decides again.
func (a *Agent) fastest() float64 { return fastest(a.speed, a.velocity) }

func fastest(speed float64, velocity Vec) float64 {
	speed = max(speed, separationSpeed)
	if squared := velocity.Squared(); squared > speed*speed {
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
			cheapest = g.mesh.Cheapest
		}
		wished := a.wishedSpeed() / cheapest
		potential = max(potential, wished, a.fastest(), a.topSpeed/cheapest) // his next order may let him run
		if a.active {
			c.fastest = max(c.fastest, a.fastest(), min(wished, a.speedLimit()))
		}
	}
	c.mayBeFast.Store(potential > briskSpeed)
}

// brakingSpeed returns the speed from which the agent can stop within a distance.
func (a *Agent) brakingSpeed(distance float64) float64 {
	// The linear part allows for the lag of the velocity, so he never overshoots.
	return min(a.speed, math.Sqrt(2*braking*distance)/float64(a.beat), distance/a.quick(brakingLag*response))
}
