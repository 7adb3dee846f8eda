package crowd

import (
	"math"
	"slices"

	"github.com/gatherer/gatherer/nav/internal/plane"
)

// march takes a formation through a step: it gives each member his goal, and the leader his pace.
func (f *Formation) march(dt float64) {
	leader := f.Leader()
	if leader == nil {
		f.Remove()
		return
	}
	if leader.stage == crossing || !leader.active { // they wait for where he comes down
		f.trail = f.trail[:0]
		return
	}
	c := f.crowd
	leader.setLeading(true)
	c.marching = c.marching[:0]
	for i := range f.slots {
		c.marching = append(c.marching, f.member(i))
	}
	before := f.heading
	f.wheel(leader, dt)
	f.extendTrail(leader)
	if f.sorted == 0 || c.clock > f.sorted+sortInterval {
		f.sortMembers(leader, c.marching)
	}
	spin := before.Cross(f.heading) / dt
	lag, slowest, fileLength := 0.0, leader.topSpeed, 0.0
	for i, a := range c.marching {
		if a == nil {
			continue
		}
		goal, velocity := f.slot(leader, i), leader.velocity.Add(f.offset(i).Perp().Scale(spin))
		switch {
		case leader.sees(goal):
		case f.slots[i].X > 0:
			goal, velocity = leader.ahead(f.slots[i].X+math.Abs(f.slots[i].Y), goal), leader.velocity
		default:
			fileLength = max(fileLength+2*a.radius+fileGap, leader.radius+a.radius+fileGap, -f.slots[i].X)
			goal, velocity = f.behind(leader, fileLength), Vec{}
			if a.sees(leader.position) && a.position.Dist(leader.position) < goal.Dist(leader.position) {
				goal = a.goal.Lerp(a.position, float64(plane.OneIf(a.state == Moving))) // he waits for his place to come by
			}
		}
		if a.state != Unreachable || goal.Dist(a.goal) > replanDistance {
			a.track(goal, velocity)
		}
		if a.state == Moving {
			lag, slowest = max(lag, f.lagOf(a)), min(slowest, a.topSpeed)
		}
	}
	leader.holdBack(holdingBack(lag, slowest/max(leader.topSpeed, restSpeed)))
}

const fileGap = 0.2 // metres between two in a file

// lagOf returns how far a member is from his goal, unless it is coming his way.
func (f *Formation) lagOf(a *Agent) float64 {
	way := a.goal.Sub(a.position)
	return max(way.Dot(f.heading), math.Abs(way.Cross(f.heading))) - a.reach
}

// holdingBack returns the share of his speed that a leader gives up, for the
// greatest lag and for the share that the slowest member can make.
func holdingBack(lag, slowest float64) float64 {
	const (
		harmless, worst = 0.1, 1.2 // metres
		leastPace       = 0.3      // so that he clears a gate, and no straggler holds him for ever
		steps           = 20       // so that his speed seldom changes
	)
	urgency := min(max(lag-harmless, 0)/(worst-harmless), 1)
	pace := 1 - float64(urgency*(1-leastPace))
	return math.Round(float64((1-float64(pace*max(slowest, leastPace/2)))*steps)) / steps
}

// wheel turns the formation after its leader, no faster than the outer slots can be followed.
func (f *Formation) wheel(leader *Agent, dt float64) {
	widest := 1.0
	for _, slot := range f.slots {
		widest = max(widest, slot.Len())
	}
	facing, most := leader.course(), max(leader.topSpeed, 1)/widest*dt
	switch {
	case facing.Dist(f.heading) <= most, facing.Dot(f.heading) < 0: // they turn about, and take other slots
		f.heading = facing
	default:
		f.heading = f.heading.Add(f.heading.Perp().Scale(math.Copysign(most, f.heading.Cross(facing)))).Unit()
	}
}

func (f *Formation) extendTrail(leader *Agent) {
	last := len(f.trail) - 1
	if last >= 0 && f.trail[last].Dist(leader.position) < trailSpacing {
		return
	}
	if last >= 0 && f.trail[last].Dist(leader.position) > lookAhead { // he was put elsewhere
		f.trail = f.trail[:0]
	}
	const perMember, spare = 3, 32 // points
	f.trail = append(f.trail, leader.position)
	if extra := len(f.trail) - perMember*len(f.slots) - spare; extra > 0 {
		f.trail = slices.Delete(f.trail, 0, extra)
	}
}

// behind returns the point of the trail that lies so far behind the leader, or its oldest.
func (f *Formation) behind(leader *Agent, distance float64) Vec {
	at := leader.position
	for _, p := range slices.Backward(f.trail) {
		leg := at.Dist(p)
		if leg > distance {
			return at.Lerp(p, distance/leg)
		}
		at, distance = p, distance-leg
	}
	return at
}

func (a *Agent) setLeading(leads bool) {
	if leads != a.leads {
		a.leads = leads
		a.wake()
	}
}

// course returns the way that a leader means to go. It does not waver when he steps round someone.
func (a *Agent) course() Vec {
	if a.faces || a.state != Moving || len(a.path) == 0 || a.position.Dist(a.path[0]) < nearCorner {
		return a.Facing()
	}
	return a.path[0].Sub(a.position).Unit()
}

// ahead returns the point of a leader's path that lies so far ahead. With too little path it is as near to a slot as walls allow.
func (a *Agent) ahead(distance float64, slot Vec) Vec {
	at := a.position
	for _, p := range a.path {
		leg := at.Dist(p)
		if leg > distance {
			return at.Lerp(p, distance/leg)
		}
		at, distance = p, distance-leg
	}
	end, _ := a.ground.raycast(at, at.Add(slot.Sub(a.position).Limit(distance)))
	return end
}

// sortMembers swaps slots wherever that shortens the ways to them. By squares, so that no two ways cross.
func (f *Formation) sortMembers(leader *Agent, members []*Agent) {
	const worthwhile = 0.05 // square metres
	f.sorted = max(f.crowd.clock, timeSlack)
	way := func(a *Agent, slot int) float64 {
		if a == nil {
			return 0
		}
		return a.groundPosition().Sub(f.slot(leader, slot)).Squared()
	}
	for i := range members {
		for j := range members[:i] {
			if way(members[i], j)+way(members[j], i) < way(members[i], i)+way(members[j], j)-worthwhile {
				members[i], members[j] = members[j], members[i]
				f.members[i], f.members[j] = f.members[j], f.members[i]
			}
		}
	}
}
