package crowd

import "github.com/gatherer/gatherer/nav/internal/plane"

// gaze is which way an agent looks.
type gaze struct {
	facing Vec  `save:"facing"`
	faces  bool `save:"faces"` // he was told to
}

// Face is described in nav.
func (a *Agent) Face(direction Vec) {
	if a.Removed() {
		return
	}
	unit := plane.IntoWorld(direction).Unit()
	a.faces = unit.Finite() && unit != Vec{}
	if a.faces {
		a.facing = unit
	}
}

// Facing is described in nav.
func (a *Agent) Facing() Vec {
	switch {
	case a.turnsWithVelocity():
		return a.velocity.Unit()
	case a.facing == Vec{}:
		return Vec{X: 1, Y: 0}
	}
	return a.facing
}

func (a *Agent) turnsWithVelocity() bool {
	const leastShare = 0.25 // of his speed: slower than this he only shuffles
	least := max(leastShare*a.speed, restSpeed)
	return !a.faces && a.state == Moving && a.velocity.Squared() > least*least
}

// turn keeps the way that the agent walks, for when he stands.
func (a *Agent) turn() {
	if a.turnsWithVelocity() {
		a.facing = a.velocity.Unit()
	}
}
