package crowd

import (
	"math"

	"github.com/gatherer/gatherer/nav/internal/search"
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

// planner finds the paths of one agent at a time, and owns the memory for that. It changes only the agent.
type planner struct {
	crowd     *Crowd
	finder    search.Finder
	work      int // beyond the finder's
	allowance int // of work, for one search
}

// plan serves an errand as far as the plain path.
func (p *planner) plan(e *errand) {
	a, c := e.agent, p.crowd
	request := a.request
	if e.field != nil {
		if e.isPutOff = !e.field.LookUp(&p.finder.Route, a.ground.onMesh(a.position)); e.isPutOff {
			return
		}
		request = requestPath
	}
	p.allowance = e.allowance
	a.breakStride()
	a.request, a.coastLeft = noRequest, 0
	end, ok := c.endFor(a)
	switch {
	case !ok, request == requestHalt:
		a.halt(Unreachable)
	case a.stage == crossing:
		p.planOnward(a, end)
	case a.stage == toRefuge && request != requestPath: // he plans when he comes out
	case request == requestOtherWay && p.isQueueWorthIt(a, end) && a.moveEnd(end):
	case request == requestPath || !a.moveEnd(end):
		if !p.search(a, end, e.field) {
			a.halt(Unreachable)
		} else if request > requestEnd && a.blocked > pushDelay || request == requestDetour || c.isThick(a) {
			e.rest = requestDetour
		}
	case request == requestDetour, request == requestRefuge:
		e.rest = request
	}
	e.end, e.work = end, p.spent()
}

// planOnward finds the way from the far end of an agent's link, so that he can go on by another if he cannot land.
func (p *planner) planOnward(a *Agent, end Vec) {
	if len(a.beyond) > 1 && a.goal.Dist(a.plannedGoal) <= a.leeway() {
		return
	}
	if !p.find(a, end, int(a.avoidedLink)-1, math.Inf(1)) {
		a.halt(Unreachable)
		return
	}
	r := &p.finder.Route
	a.beyond, a.hops = a.beyond[:1], append(a.hops[:0], r.Hops...)
	for _, point := range r.Points[1:] {
		a.beyond = append(a.beyond, a.ground.inMetres(point))
	}
	a.plannedGoal = a.goal
}

// spent returns the work since it was last asked.
func (p *planner) spent() int {
	work := p.work + p.finder.Work()
	p.work = 0
	return work
}

// endFor returns the point at which an agent's path should end, and sets how
// near to it is near enough.
func (c *Crowd) endFor(a *Agent) (end Vec, ok bool) {
	a.aimedGoal = a.goal
	end, ok = a.nearestToGoal()
	if !ok {
		return end, false
	}
	a.reach = max(a.within-end.Dist(a.goal), minGap)
	if post := c.posts.covering(end, a.radius); post != nil {
		a.reach = max(a.reach, post.radius+a.radius-post.centre.Dist(end)+arrivalMargin+personalSpace)
	}
	return end, true
}

// nearestToGoal returns the nearest point to his goal that an agent can walk to, if that is near enough.
func (a *Agent) nearestToGoal() (end Vec, ok bool) {
	g := a.ground
	if g.isOpen(a.groundPosition(), a.goal) {
		return a.goal, true
	}
	island := g.islandAt(a.groundPosition())
	end, endIsland := a.goal, g.islandAt(a.goal)
	if endIsland == none {
		end, _ = g.nearest(a.goal)
		endIsland = g.islandAt(end)
	}
	if island == none || endIsland == none {
		return end, false
	}
	if g.mesh.Leads(island, endIsland) {
		return end, true
	}
	end, ok = g.nearestIn(island, a.goal)
	return end, ok && end.Dist(a.goal) <= a.within
}

// search gives an agent a new way. With a field, the way to the field's goal has been looked up.
func (p *planner) search(a *Agent, end Vec, f *sharedField) bool {
	g, r := a.ground, &p.finder.Route
	a.dropPath()
	a.plannedGoal = a.goal
	switch {
	case a.kind == followRoute && g.sees(a.position, end), f == nil && len(a.plugs) == 0 && g.isOpen(a.position, end):
		r.Clear()
		r.IsRough = false
		r.Points = append(r.Points, g.onMesh(a.position), g.onMesh(end))
	case f != nil: // he moves the end to his own goal when he is near enough for that to matter
		a.plannedGoal = g.inMetres(f.Goal)
		a.aimedGoal = a.plannedGoal
	case p.find(a, end, int(a.avoidedLink)-1, math.Inf(1)):
	case a.avoidedLink == 0 || a.turnsBack > 0 || !p.find(a, end, none, math.Inf(1)):
		return false // he shunned the link for more than its queue
	}
	p.adopt(a)
	return true
}

// adopt gives an agent the way that the finder has.
func (p *planner) adopt(a *Agent) {
	r, passage := &p.finder.Route, a.passage
	for i, point := range r.Points {
		r.Points[i] = a.ground.inMetres(point)
	}
	a.take(r.Points, r.Hops)
	a.isRough = r.IsRough && a.avoidedLink == 0 && len(a.plugs) == 0
	if len(a.plugs) > 0 {
		a.detourPoints = uint32(len(a.path) - 1)
	}
	if a.passage != passage {
		a.ticket, a.waited = 0, 0
	}
	p.work += workPerRequest + len(r.Points)
}

// find leaves a way in the finder, in the mesh's units.
func (p *planner) find(a *Agent, end Vec, avoidedLink int, limit float64) bool {
	g, t := a.ground, search.Terms{Avoided: avoidedLink, Limit: limit, Work: p.allowance}
	if len(a.plugs) > 0 {
		return p.findRoundPlugs(a, end, t)
	}
	return p.finder.Find(g.mesh, g.onMesh(a.searchStart()), g.onMesh(end), t)
}

// searchStart returns a point a hair from the agent. Between two ways of equal
// length that decides, and not rounding, which depends on the game's units.
func (a *Agent) searchStart() Vec {
	const hair = 1e-5
	start := a.position.Add(Vec{X: 1, Y: math.Phi}.Scale(hair))
	if a.blocked > 0 || a.stage == crossing || !a.sees(start) {
		return a.groundPosition()
	}
	return start
}
