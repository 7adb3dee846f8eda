package nav

// Drive moves the agent at a velocity until his next order, for a gamepad or a blow. It takes effect
// at once, may be above his speed, and is divided by the cost of the ground. He slides along walls,
// posts and other agents, and neither pushes nor makes way. He is Moving, or Idle while it is zero.
func (a *Agent) Drive(velocity Vec) {
	if a.Removed() {
		return
	}
	if !velocity.finite() {
		velocity = Vec{}
	}
	velocity = a.ground.inMetres(intoWorld(velocity)).limit(maxSpeed)
	if a.kind == drive && velocity == a.drift {
		return
	}
	if a.kind != drive {
		a.begin(drive, 0)
	}
	a.drift, a.state = velocity, Moving
	if velocity == (Vec{}) {
		a.state, a.stalled = Idle, 0
		a.freeze()
	}
	a.setTopSpeed(a.topSpeed)
}

func (a *Agent) isDriven() bool { return a.kind == drive && a.state == Moving }

// drive is the decision of one who is driven. He makes one in every step.
func (s *steerer) drive() {
	a := s.agent
	s.stride = s.dt
	s.senseWalls()
	wanted := a.drift.Unit().Scale(a.speed)
	a.priority, a.pushing, a.coastLeft = lowestPriority, 0, 0
	a.move(s.withoutCollision(wanted.Add(s.separation()).limit(a.fastest())), s.dt)
	a.newVelocity, a.desiredVelocity = a.velocity, a.velocity
	s.trackStall(wanted, false)
}
