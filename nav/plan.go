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

const cornerRoom = 0.25 // how wide of a corner an agent aims, where there is room

// planner finds the paths of one agent at a time, and owns the memory for that. It changes only the agent.
type planner struct {
	crowd   *Crowd
	query   Query
	scratch []Vec
}

// plan serves an errand as far as the plain path.
func (p *planner) plan(e *errand) {
	a, c := e.agent, p.crowd
	request := a.request
	a.breakStride()
	a.request, a.coastLeft, p.query.work = noRequest, 0, 0
	end, ok := c.endFor(a)
	switch {
	case !ok, request == requestHalt:
		a.halt(Unreachable)
	case a.stage == toRefuge && request != requestPath: // he plans when he comes out
	case request == requestOtherWay && p.isQueueWorthIt(a, end) && a.moveEnd(end):
	case request == requestPath || !a.moveEnd(end):
		if !p.search(a, end) {
			a.halt(Unreachable)
		} else if request > requestEnd && a.blocked > pushDelay || request == requestDetour || c.isThick(a) {
			e.rest = requestDetour
		}
	case request == requestDetour, request == requestRefuge:
		e.rest = request
	}
	e.end, e.work = end, p.query.work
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
func (a *Agent) moveEnd(end Vec) bool {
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
func (p *planner) search(a *Agent, end Vec) bool {
	g, q := a.ground, &p.query
	a.dropPath()
	a.aimAtGoal()
	a.plannedGoal = a.goal
	if a.ownRoute && g.sees(a.position, end) {
		a.path, a.bestDistance = append(a.path, end), a.position.Dist(end)
		return true
	}
	path, ok := p.findPath(a, int(a.bannedLink)-1, a.path, end)
	if !ok {
		return false
	}
	for i, point := range path {
		path[i] = g.inMetres(point)
	}
	if len(q.hops) > 0 {
		exit := q.hops[0].Point + 1
		if a.passage != q.firstPassage {
			a.ticket = 0
		}
		a.stage, a.passage, a.beyond, path = toLink, q.firstPassage, append(a.beyond, path[exit:]...), path[:exit]
	}
	p.widen(g, path)
	a.path = slices.Delete(path, 0, 1)
	a.bestDistance = a.position.Dist(a.path[0])
	return true
}

// findPath appends a path in the mesh's units.
func (p *planner) findPath(a *Agent, bannedLink int, buf []Vec, end Vec) ([]Vec, bool) {
	g := a.ground
	p.query.mesh = g.mesh
	return p.query.pathAvoiding(bannedLink, buf, g.onMesh(a.searchStart()), g.onMesh(end))
}

// searchStart returns a point a hair from the agent. Between two ways of equal
// length that decides, and not rounding, which depends on the game's units.
func (a *Agent) searchStart() Vec {
	const hair = 1e-5
	start := a.position.Add(Vec{1, math.Phi}.Scale(hair))
	if a.blocked > 0 || !a.sees(start) {
		return a.position
	}
	return start
}

// widen moves a path's corners a little off the walls, so that agents sweep
// round them at full speed. That also keeps them on the right side of a border.
func (p *planner) widen(g *ground, path []Vec) {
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
		p.query.work += workPerRequest
	}
}
