package crowd

// A path may lead through a gap that is only a hair wider than the agent.
// Steering, which stops a little short of walls, would never enter it. So there
// he leaves steering aside and follows the path exactly.

// slitWidth is the room to either side below which a gap counts as a slit.
const slitWidth = 5 * wallSkin

// inSlit reports whether the agent has a wall close on each side, and his way leads on between them.
func (s *steerer) inSlit() bool {
	a := s.agent
	if len(s.walls) < 2 || a.state != Moving || len(a.path) == 0 {
		return false
	}
	way := a.path[0].Sub(a.position)
	var left, right bool
	for _, w := range s.walls {
		if w.gap < slitWidth {
			aside := way.Cross(w.towards)
			left, right = left || aside >= 0, right || aside <= 0
		}
	}
	return left && right && a.sees(a.path[0])
}

// followSlit takes the agent one step along his path, or as much of it as others leave room for.
func (s *steerer) followSlit(preferred Vec) {
	a := s.agent
	a.newVelocity = a.path[0].Sub(a.position).Scale(1 / s.dt).Limit(preferred.Len())
	velocity := a.newVelocity.Limit(s.accelerated(a, s.dt).Len())
	a.desiredVelocity, a.coastLeft = a.newVelocity, 0
	share := 1.0
	s.stride = s.dt
	s.walls = s.walls[:0]
	s.limitToGaps(velocity)
	for _, p := range s.limits.planes {
		if rate := velocity.Dot(p.normal); rate > p.most {
			share = min(share, p.most/rate)
		}
	}
	a.move(velocity.Scale(share), s.dt)
}
