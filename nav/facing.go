package nav

// gaze is which way an agent looks.
type gaze struct {
	facing Vec  `save:"facing"`
	faces  bool `save:"faces"` // he was told to
}

// Face turns the agent to look in a direction, even while he walks, until he is sent somewhere else.
// With the zero vector he looks the way that he walks again.
func (a *Agent) Face(direction Vec) {
	if a.Removed() {
		return
	}
	unit := intoWorld(direction).Unit()
	a.faces = unit.finite() && unit != Vec{}
	if a.faces {
		a.facing = unit
	}
}

// Facing returns the direction, of length 1, that [Agent.Face] gave, or else the one
// in which he last walked. Being pushed does not turn him. At first it is along X.
func (a *Agent) Facing() Vec {
	switch {
	case a.turnsWithVelocity():
		return a.velocity.Unit()
	case a.facing == Vec{}:
		return Vec{1, 0}
	}
	return a.facing
}

func (a *Agent) turnsWithVelocity() bool {
	const leastShare = 0.25 // of his speed: slower than this he only shuffles
	least := max(leastShare*a.speed, restSpeed)
	return !a.faces && a.state == Moving && a.velocity.squared() > least*least
}

// turn keeps the way that the agent walks, for when he stands.
func (a *Agent) turn() {
	if a.turnsWithVelocity() {
		a.facing = a.velocity.Unit()
	}
}
