package crowd

import (
	"math"

	"github.com/gatherer/gatherer/nav/internal/mesh"
	"github.com/gatherer/gatherer/nav/internal/plane"
)

// A crowd that thinks less often than it steps gives each agent a turn every few steps. On his
// turn he decides or coasts as ever, but for a whole stride: the time until his next turn.
// In the steps between he glides along that stride, and heeds nothing. That is safe because
// a stride, once begun, is his: others keep clear of all that is left of it.

const (
	fullRate      = 60
	longestStride = crowdedInterval // seconds; in more, two agents could meet who have not seen each other

	// A decision lasts for so many turns, if that is longer than it does anyway,
	movingTurns, standingTurns = 3, 15
	longestWalk, longestRest   = 0.2, 1.0 // but for no more seconds than these
)

// SetThinkRate is described in nav.
func (c *Crowd) SetThinkRate(perSecond int) {
	if perSecond <= 0 || perSecond >= fullRate {
		perSecond = 0
	}
	if perSecond != c.thinkRate {
		c.thinkRate = perSecond
		for a := range c.Agents() {
			a.wake()
		}
	}
}

// ThinkRate is described in nav.
func (c *Crowd) ThinkRate() int { return c.thinkRate }

// tempo is how often agents steer and decide, in one step.
type tempo struct {
	dt, turn                   float64
	steps                      uint32  // in a turn
	crowded, walking, standing float64 // seconds between decisions
	phase                      int32   // how far this step is into a turn of the first agent
	phasesEach                 float64 // by which an agent's turn comes after that of the one before
}

func (c *Crowd) tempo(dt float64) tempo {
	t := tempo{dt: dt, turn: dt, steps: 1, crowded: crowdedInterval, walking: walkingInterval, standing: longestCoast}
	if c.thinkRate == 0 {
		return t
	}
	turn := 1 / float64(c.thinkRate)
	t.steps = uint32(min(max(math.Floor((min(turn, longestStride*briskSpeed/c.fastest)+timeSlack)/dt), 1), math.MaxUint16))
	t.turn = float64(float64(t.steps) * dt)
	t.phase, t.phasesEach = int32((c.steps-1)%t.steps), float64(t.steps)/float64(len(c.agents))
	t.crowded = min(max(t.crowded, movingTurns*turn), longestWalk)
	t.walking = max(t.walking, t.crowded)
	t.standing = min(max(t.standing, standingTurns*turn), longestRest)
	return t
}

// strideOf returns the seconds from now to the agent's next turn. Those who lie together in memory have their turns together.
func (s *steerer) strideOf(a *Agent) float64 {
	if s.steps == 1 {
		return s.dt
	}
	left := int32(float64(a.index)*s.phasesEach) - s.phase
	if left <= 0 {
		left += int32(s.steps)
	}
	return float64(float64(left) * s.dt)
}

// glide takes those of some agents through the step who are in mid-stride, and appends the others.
// It goes by their motions, which lie end to end, and touches only the agents who move.
func (s *steerer) glide(others []*Agent, first, end int) []*Agent {
	g := &s.crowd.nearby
	agents, motions, next, cells := s.crowd.agents[first:end], g.motions[first:end], g.next[first:end], g.cells[first:end]
	var moving [batch]int32
	count := 0
	for i := range motions {
		m := &motions[i]
		if !s.glides(m) {
			if m.strideEnd > s.crowd.clock+timeSlack { // steps differ in length, and a little is left
				agents[i].breakStride()
			}
			others = append(others, agents[i])
			continue
		}
		at := m.position.Add(m.velocity.Scale(s.dt))
		next[i].position, next[i].velocity, next[i].strideEnd = at, m.velocity, m.strideEnd
		cells[i] = g.cellOf(at)
		moving[count] = int32(i)
		count += plane.OneIf(m.velocity.Squared() > 0)
	}
	for _, i := range moving[:count] {
		agents[i].position = next[i].position
	}
	return others
}

func (s *steerer) glides(m *motion) bool { return m.strideEnd >= s.crowd.clock+s.dt-timeSlack }

// setOff lets an agent who has just taken the first step of a stride glide through the rest.
// One who stands glides, on the spot, until he must decide again.
func (s *steerer) setOff(a *Agent, stride float64) {
	if s.steps == 1 {
		return
	}
	rest := stride - s.dt
	if a.still() {
		rest = max(rest, a.coastLeft)
	} else if way := a.velocity.Scale(rest); a.clearance-way.Len() >= mesh.OnWall || a.ground.sees(a.position, a.position.Add(way)) {
		a.clearance -= way.Len()
	} else {
		return // he goes step by step, and each asks the mesh
	}
	a.strideEnd = s.crowd.clock + s.dt + rest
	a.coastLeft, a.sinceDecision = max(a.coastLeft-rest, 0), a.sinceDecision+rest
}

// breakStride ends the agent's stride where he is.
func (a *Agent) breakStride() {
	if rest := a.strideEnd - a.crowd().clock; rest > 0 {
		a.sinceDecision, a.strideEnd = max(a.sinceDecision-rest, 0), 0
	}
}

// room returns how the rest of a glider's stride lies from an agent. He may take all of the gap, since the other takes none.
func (s *steerer) room(a *Agent, other *motion, radius float64) contact {
	end := other.position.Add(other.velocity.Scale(other.strideEnd - s.crowd.clock))
	offset := plane.ClosestOn(other.position, end, a.position).Sub(a.position)
	distance := max(offset.Len(), timeSlack)
	return contact{offset.Scale(1 / distance), max(distance-a.radius-radius, 0)}
}
