package crowd

import "github.com/gatherer/gatherer/nav/internal/plane"

// Drive is described in nav.
func (a *Agent) Drive(velocity Vec) {
	if a.Removed() {
		return
	}
	if !velocity.Finite() {
		velocity = Vec{}
	}
	velocity = a.ground.inMetres(plane.IntoWorld(velocity)).Limit(maxSpeed)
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
	a.move(s.withoutCollision(wanted.Add(s.separation()).Limit(a.fastest())), s.dt)
	a.newVelocity, a.desiredVelocity = a.velocity, a.velocity
	if a.leads && a.velocity.Dot(wanted) < wanted.Squared()/2 { // or his own members could shut him in
		a.priority, a.pushing, a.desiredVelocity = 0, pushDuration, wanted
	}
	s.trackStall(wanted, false)
}
