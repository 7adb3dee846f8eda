package crowd

import "math"

// steerAround returns the direction nearest to dir that misses the posts and the
// standing agents within a distance.
func (s *steerer) steerAround(dir Vec, distance float64) Vec {
	a := s.agent
	s.discs = append(s.discs[:0], s.posts...)
	if a.blocked < pushIdleDelay && a.state == Moving {
		for i := range s.neighbours {
			if n := &s.neighbours[i]; s.goesRound(n) {
				s.discs = append(s.discs, disc{n.offset, n.radius + a.radius})
			}
		}
	}
	for {
		if s.firstInWay(dir, distance) == nil {
			a.passSide = 0
			return dir
		}
		left, leftScore := s.sweep(dir, distance, 1)
		right, rightScore := s.sweep(dir, distance, -1)
		const sideBias = 0.3 // to the side already chosen
		switch {
		case leftScore+float64(sideBias*float64(a.passSide)) > rightScore && leftScore > noWay:
			a.passSide = 1
			return left
		case rightScore > noWay:
			a.passSide = -1
			return right
		case len(s.discs) == len(s.posts):
			if a.detourPoints == 0 && a.state == Moving { // better now than from the bottom of a wedge
				a.request = max(a.request, requestDetour)
			}
			return dir
		}
		s.discs = s.discs[:len(s.posts)] // agents can make way, and posts cannot
	}
}

// goesRound reports whether a neighbour counts as standing. A leader does to his members, and they never do to him.
func (s *steerer) goesRound(n *neighbour) bool {
	switch a := s.agent; {
	case a.leads && n.inFormation:
		return false
	case n.leads && a.kind == keepSlot:
		return true
	}
	return !n.walking && !n.pushing
}

const noWay = -10

// sweep turns dir to one side until it misses every disc. The score is the
// cosine of the turn, or noWay if that leads back or into a wall.
func (s *steerer) sweep(dir Vec, distance, passSide float64) (turned Vec, score float64) {
	turned = dir
	pass := 0.0
	const maxTurns, minCosine = 8, -0.2 // a little past a right angle is as far as it turns
	for range maxTurns {
		d := s.firstInWay(turned, distance)
		if d == nil {
			if a := s.agent; a.clearance < pass+minGap && !a.sees(a.position.Add(turned.Scale(pass))) {
				break
			}
			return turned, turned.Dot(dir)
		}
		room := float64(personalSpace * min(d.centre.Len()-d.radius, 1))
		turned, pass = tangent(d.centre, d.radius+max(room, 0)+minGap/2, passSide)
		pass += arrivalMargin
		if turned.Dot(dir) < minCosine {
			break
		}
	}
	return dir, noWay
}

// firstInWay returns the nearest disc that a walk in direction dir runs into.
func (s *steerer) firstInWay(dir Vec, distance float64) (first *disc) {
	const epsilon = 1e-9
	for i := range s.discs {
		d := &s.discs[i]
		along, aside := d.centre.Dot(dir), d.centre.Cross(dir)
		if along <= epsilon || math.Abs(aside) >= d.radius {
			continue
		}
		if entry := along - math.Sqrt(float64(d.radius*d.radius)-float64(aside*aside)); entry < distance {
			first, distance = d, entry
		}
	}
	return first
}

// tangent returns the direction from the origin that grazes a circle on its
// left (side 1) or right (-1), and how far off it does so. From inside the
// circle it is the direction round it.
func tangent(centre Vec, radius, passSide float64) (dir Vec, distance float64) {
	squared := centre.Squared()
	if squared <= radius*radius {
		return centre.Perp().Unit().Scale(passSide), 0
	}
	distance = math.Sqrt(squared - float64(radius*radius))
	return centre.Scale(distance).Add(centre.Perp().Scale(radius * passSide)).Scale(1 / squared), distance
}
