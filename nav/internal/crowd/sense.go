package crowd

import (
	"math"

	"github.com/gatherer/gatherer/nav/internal/mesh"
	"github.com/gatherer/gatherer/nav/internal/plane"
)

// contact is the direction of, and distance to, something in the way.
type contact struct {
	towards Vec
	gap     float64
}

type neighbour struct {
	*manner
	*motion
	fastest float64
	contact
	offset Vec
	index  int32
}

// senseAgents finds the nearest others.
func (s *steerer) senseAgents() {
	a, g := s.agent, &s.crowd.nearby
	sight := lookAhead
	if !a.walking() && !a.isDriven() || a.pushing > 0 { // in a crush, only those at his elbow matter
		sight = pushRange
		if s.steps > 1 && !a.still() {
			sight = min(max(sight, (a.fastest()+s.crowd.fastest)*s.crowded), lookAhead)
		}
	}
	s.unseenGap = sight
	sight += a.radius + s.crowd.maxAgentRadius
	s.candidates = g.gather(s.candidates[:0], a, sight)

	// An insertion sort without branches, which the processor could not foretell.
	var nearest [maxNeighbours]uint64
	count := 0
	for _, key := range s.candidates {
		for i := range nearest[:count] {
			nearest[i], key = min(nearest[i], key), max(nearest[i], key)
		}
		if count < maxNeighbours {
			nearest[count] = key
			count++
		}
	}
	s.neighbours, s.pushers, s.leastGap = plane.Resize(s.neighbours, count), 0, lookAhead
	for i, key := range nearest[:count] {
		s.meet(&s.neighbours[i], key)
	}
	if len(s.candidates) > count {
		s.senseRest(nearest[count-1])
	}
}

func (s *steerer) meet(n *neighbour, key uint64) {
	a := s.agent
	n.index = int32(uint32(key))
	n.manner, n.motion = &s.crowd.nearby.manners[n.index], &s.crowd.nearby.motions[n.index]
	n.fastest = fastest(float64(n.speed), n.velocity)
	n.offset = n.position.Sub(a.position)
	distance := n.offset.Len()
	n.gap = distance - a.radius - n.radius
	s.pushers += plane.OneIf(n.pushing)
	if n.gap < s.leastGap {
		s.leastGap = n.gap
	}
	if distance > mesh.OnWall {
		n.towards = n.offset.Scale(1 / distance)
	} else {
		n.towards = tieBreaker(n.index).Sub(tieBreaker(a.index)).Unit()
	}
}

// senseRest adds those beyond the nearest few whom the agent could touch all the
// same before he decides again: the large, the fast, and the small round a giant.
func (s *steerer) senseRest(last uint64) {
	a := s.agent
	interval := max(a.quick(s.crowded), s.dt)
	fastest := a.fastest()
	widest := a.radius + s.crowd.maxAgentRadius + float64((fastest+s.crowd.fastest)*interval)
	limit := math.Float64bits(widest*widest) | math.MaxUint32
	if last > limit {
		return
	}
	for _, key := range s.candidates {
		if key > last && key <= limit {
			var n neighbour
			s.meet(&n, key)
			if n.gap < (fastest+n.fastest)*interval && n.gap > -a.radius {
				s.neighbours = append(s.neighbours, n)
			}
		}
	}
}

func (s *steerer) sensePosts(near []postEntry) {
	a := s.agent
	posts, count := plane.Resize(s.posts, len(near)), 0
	for i := range near {
		p := &near[i]
		d := disc{p.centre.Sub(a.position), p.radius + a.radius}
		sight := d.radius + lookAhead
		posts[count] = d
		count += plane.OneIf(p.solid) & plane.OneIf(d.centre.Squared() < sight*sight) & plane.OneIf(p.id != firstStatue+a.id)
	}
	s.posts = posts[:count]
}

// feelRoom spares one who walks in the open all questions to the mesh.
func (a *Agent) feelRoom() {
	const enough = 2 * lookAhead // or every change in a wide field would concern him
	if a.clearance < lookAhead && a.state == Moving {
		a.clearance = min(max(a.clearance, a.ground.clearanceAt(a.position)), enough)
	}
}

func (s *steerer) senseWalls() {
	a := s.agent
	s.walls = s.walls[:0]
	stride := float64(a.fastest() * a.quick(s.walking))
	if a.clearance > stride+minGap || a.ground.mesh.IsEmpty() {
		return
	}
	const closeBy = 0.5 // metres; beside a wall, as he mostly is when he looks, there is no need to look further
	if !s.findWalls(stride, stride+closeBy) {
		s.findWalls(stride, stride+lookAhead)
	}
}

// findWalls collects the walls within a stride, sets the agent's clearance, and reports whether any is within sight.
func (s *steerer) findWalls(stride, sight float64) bool {
	a, g := s.agent, s.agent.ground
	nearest := sight
	for i := range g.wallsIn(plane.Around(a.position, sight)) {
		w := g.wall(i)
		squared := plane.ClosestOn(w.A, w.B, a.position).Sub(a.position).Squared()
		if squared < nearest*nearest {
			nearest = math.Sqrt(squared)
		}
		if squared <= stride*stride {
			if touch, ok := contactWith(w, a.position); ok {
				s.walls = append(s.walls, touch)
			}
		}
	}
	a.clearance = nearest
	return nearest < sight
}

// sees reports whether the agent's straight way to a point is on the mesh.
func (a *Agent) sees(p Vec) bool {
	return a.position.Dist(p) < a.clearance-minGap || a.ground.sees(a.position, p)
}

// contactWith returns where a wall is from p, unless p is behind it.
func contactWith(w mesh.Wall, p Vec) (contact, bool) {
	offset, into := plane.ClosestOn(w.A, w.B, p).Sub(p), w.A.Sub(w.B).Perp()
	gap := offset.Len()
	if gap < minGap/1000 { // too near to tell the direction from the offset
		return contact{into.Unit(), 0}, true
	}
	return contact{offset.Scale(1 / gap), gap}, into.Dot(offset) > 0
}
