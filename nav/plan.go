package nav

import (
	"math"
	"slices"
)

// request is the planning that an agent waits for. A greater one includes the lesser.
type request uint8

const (
	noRequest       request = iota
	requestEnd              // the goal has moved
	requestDetour           // posts bar the way
	requestPath             // the way itself is in doubt
	requestRefuge           // others bar it, and pushing has not helped
	requestOtherWay         // the queue for a link is long
	requestHalt             // nothing has
)

const (
	// Planning is rationed by work done, never by the clock, so that runs repeat.
	workPerStep    = 3000
	workPerRequest = 6
	workPerTest    = 2 // of a detour's point, or of its line of sight
	pointsPerWork  = 8 // that a detour passes over
	agentsPerWork  = 4 // that add to a step's ration

	cornerRoom = 0.25 // how wide of a corner an agent aims, where there is room
)

// servePaths shows the others what has become of those who got orders, and
// plans for the agents that wait, in turn, until the step's work is spent.
func (c *Crowd) servePaths(dt float64) {
	c.work, c.debt = 0, max(c.debt, c.detourRation())-c.detourRation()
	budget, first := workPerStep+len(c.agents)/agentsPerWork, 0
	c.waiting = c.waiting[:0]
	for i, changed := range c.changed {
		if !changed {
			continue
		}
		a := c.agents[i]
		if !c.version1 {
			c.announce(a)
		}
		a.show(&c.nearby.bodies[i])
		if a.request != noRequest && a.active {
			c.waiting, first = append(c.waiting, a), first+oneIf(i < c.served)
		}
	}
	c.displaced = c.displaced[:0]
	c.refresh()
	for i := 0; i < len(c.waiting) && c.work < budget; i++ {
		a := c.waiting[(first+i)%len(c.waiting)]
		if !c.canPlan(a) {
			continue
		}
		c.work += workPerRequest
		c.plan(a)
		if a.state == Unreachable && !c.version1 { // so that one who is sent again and again shows as stalled
			a.stalled += dt
		}
		c.served = int(a.index+1) % len(c.agents)
		a.show(&c.nearby.bodies[a.index])
	}
}

// announce tells those near an agent of a change in him that they have not reckoned with.
func (c *Crowd) announce(a *Agent) {
	c.settleStatue(a)
	if a.alerts && a.active {
		c.woken = c.near(c.woken[:0], a.position, a.radius+c.maxAgentRadius+lookAhead)
		for _, other := range c.woken {
			other.wake()
		}
	}
	a.alerts = false
}

func (c *Crowd) canPlan(a *Agent) bool {
	isDetour := a.request == requestDetour || a.request == requestRefuge
	return c.version1 || a.stage != crossing && !a.planted && (!isDetour || c.mayDetour(a))
}

func (c *Crowd) plan(a *Agent) {
	request := a.request
	a.request, a.coastLeft = noRequest, 0
	end, ok := c.endFor(a)
	switch {
	case !ok, request == requestHalt:
		a.halt(Unreachable)
	case c.version1:
		c.planV1(a, request, end)
	case a.stage == toRefuge && request != requestPath: // he plans when he comes out
	case request == requestOtherWay && c.isQueueWorthIt(a, end) && c.moveEnd(a, end):
	case request == requestPath || !c.moveEnd(a, end):
		if !c.search(a, end) {
			a.halt(Unreachable)
		} else if request > requestEnd && a.blocked > pushDelay || request == requestDetour || c.isThick(a) {
			c.planDetour(a, end)
		}
	case request == requestDetour:
		c.planDetour(a, end)
	case request == requestRefuge:
		c.planRefuge(a)
	}
}

// endFor returns the point at which an agent's path should end, and sets how
// near to it is near enough.
func (c *Crowd) endFor(a *Agent) (end Vec, ok bool) {
	g := a.ground
	island := g.islandAt(a.position)
	end, endIsland := a.goal, g.islandAt(a.goal)
	if endIsland == none {
		end, _ = g.nearest(a.goal)
		endIsland = g.islandAt(end)
	}
	if island == none || endIsland == none {
		return end, false
	}
	if !g.mesh.network.leads(island, endIsland) {
		end, ok = g.nearestIn(island, a.goal)
		if !ok || end.Dist(a.goal) > a.within {
			return end, false
		}
	}
	a.reach = max(a.within-end.Dist(a.goal), minGap)
	if post := c.posts.covering(end, a.radius); post != nil {
		a.reach = max(a.reach, post.radius+a.radius-post.centre.Dist(end)+arrivalMargin+personalSpace)
	}
	return end, true
}

// moveEnd keeps an agent's path and changes only its end, if that will do.
func (c *Crowd) moveEnd(a *Agent, end Vec) bool {
	last, drifted := len(a.path)-1, a.goal.Dist(a.plannedGoal) > replanDistance
	if last < 0 || a.stage >= toLink {
		return last >= 0 && !drifted
	}
	from := a.position
	if last > 0 {
		from = a.path[last-1]
	}
	if drifted && (last > 0 || !a.ground.mesh.isPlain() && !a.ownRoute) || !a.ground.sees(from, end) {
		return false
	}
	if last == 0 { // the goal's own motion is neither progress nor a setback
		a.bestDistance += from.Dist(end) - from.Dist(a.path[0])
	}
	a.path[last] = end
	a.aimAtGoal()
	return true
}

func (a *Agent) aimAtGoal() {
	a.stage = toGoal
	if a.ownRoute && len(a.route) > 0 {
		a.stage = toWaypoint
	}
}

// search gives an agent a new path, as far as the first link.
func (c *Crowd) search(a *Agent, end Vec) bool {
	g, q := a.ground, a.ground.query
	a.dropPath()
	a.aimAtGoal()
	a.plannedGoal = a.goal
	if a.ownRoute && g.sees(a.position, end) {
		a.path, a.bestDistance = append(a.path, end), a.position.Dist(end)
		return true
	}
	path, ok := c.findPath(a, int(a.bannedLink)-1, a.path, end)
	if !ok {
		return false
	}
	for i, p := range path {
		path[i] = g.inMetres(p)
	}
	if len(q.hops) > 0 {
		exit := q.hops[0].Point + 1
		if a.passage != q.firstPassage {
			a.ticket = 0
		}
		a.stage, a.passage, a.beyond, path = toLink, q.firstPassage, append(a.beyond, path[exit:]...), path[:exit]
	}
	c.widen(g, path)
	a.path = slices.Delete(path, 0, 1)
	a.bestDistance = a.position.Dist(a.path[0])
	return true
}

// findPath appends a path in the mesh's units, and counts the work.
func (c *Crowd) findPath(a *Agent, bannedLink int, buf []Vec, end Vec) ([]Vec, bool) {
	g := a.ground
	g.query.work = 0
	buf, ok := g.query.pathAvoiding(bannedLink, buf, g.onMesh(a.searchStart()), g.onMesh(end))
	c.work += g.query.work
	return buf, ok
}

// searchStart returns a point a hair from the agent. Between two ways of equal
// length that decides, and not rounding, which depends on the game's units.
func (a *Agent) searchStart() Vec {
	const hair = 1e-5
	start := a.position.Add(Vec{1, math.Phi}.Scale(hair))
	if a.crowd.version1 || a.blocked > 0 || !a.sees(start) {
		return a.position
	}
	return start
}

// widen moves a path's corners a little off the walls, so that agents sweep
// round them at full speed. That also keeps them on the right side of a border.
func (c *Crowd) widen(g *ground, path []Vec) {
	before := path[0]
	for i := 1; i < len(path)-1; i++ {
		at := path[i]
		in, out := at.Sub(before).Unit(), path[i+1].Sub(at).Unit()
		away := in.Sub(out).Unit()
		free, _ := g.raycast(at, at.Add(away.Scale(2*cornerRoom)))
		if wide := at.Lerp(free, 0.5); g.sees(path[i-1], wide) && g.sees(wide, path[i+1]) {
			path[i] = wide
		}
		before = at
		c.work += workPerRequest
	}
}
