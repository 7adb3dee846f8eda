package nav

import "slices"

// request is the planning that an agent waits for. A greater one includes the lesser.
type request uint8

const (
	noRequest     request = iota
	requestEnd            // the goal has moved
	requestDetour         // posts bar the way
	requestPath           // the way itself is in doubt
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

// servePaths plans for the agents that wait, in turn, until the step's work is
// spent, and shows the others what has become of those who got orders.
func (c *Crowd) servePaths() {
	c.query.work, c.debt = 0, max(c.debt, workPerStep)-workPerStep
	budget, first := workPerStep+len(c.agents)/agentsPerWork, c.served
	for _, run := range [2][2]int{{first, len(c.agents)}, {0, first}} {
		for i := run[0]; i < run[1]; i++ {
			if !c.changed[i] {
				continue
			}
			a := c.agents[i]
			if a.request != noRequest && a.active && c.query.work < budget {
				c.query.work += workPerRequest
				c.plan(a)
				c.served = (i + 1) % len(c.agents)
			}
			a.show(&c.nearby.bodies[i])
		}
	}
}

func (c *Crowd) plan(a *Agent) {
	request := a.request
	a.request, a.coastLeft = noRequest, 0
	end, ok := c.endFor(a)
	if !ok {
		a.halt(Unreachable)
		return
	}
	if request == requestPath || !c.moveEnd(a, end) {
		if !c.search(a, end) {
			a.halt(Unreachable)
			return
		}
	}
	blockedAtPost := request == requestDetour || request == requestPath && a.blocked > pushDelay
	if blockedAtPost && c.debt == 0 { // else he will ask again
		before := c.query.work
		if !c.detour.plan(a) {
			a.halt(Unreachable)
		}
		c.debt = uint32(max(c.query.work-before-workPerStep, 0))
	}
}

// endFor returns the point at which an agent's path should end, and sets how
// near to it is near enough.
func (c *Crowd) endFor(a *Agent) (end Vec, ok bool) {
	region := int32(c.mesh.Region(a.position))
	end, ok = c.mesh.Nearest(a.goal)
	if !ok || region == none {
		return end, false
	}
	if int32(c.mesh.Region(end)) != region {
		end, ok = c.mesh.nearestIn(region, a.goal)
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
	last := len(a.path) - 1
	if last < 0 {
		return false
	}
	from := a.position
	if last > 0 {
		from = a.path[last-1]
	}
	if last > 0 && a.goal.Dist(a.plannedGoal) > replanDistance || !c.mesh.sees(from, end) {
		return false
	}
	if last == 0 { // the goal's own motion is neither progress nor a setback
		a.bestDistance += from.Dist(end) - from.Dist(a.path[0])
	}
	a.path[last] = end
	return true
}

// search gives an agent a new path.
func (c *Crowd) search(a *Agent, end Vec) bool {
	path, ok := c.query.Path(a.path[:0], a.position, end)
	if !ok {
		return false
	}
	c.widen(path)
	a.path, a.detourPoints, a.plannedGoal = slices.Delete(path, 0, 1), 0, a.goal
	a.bestDistance = a.position.Dist(a.path[0])
	return true
}

// widen moves a path's corners a little off the walls, so that agents sweep
// round them at full speed.
func (c *Crowd) widen(path []Vec) {
	before := path[0]
	for i := 1; i < len(path)-1; i++ {
		at := path[i]
		in, out := at.Sub(before).Unit(), path[i+1].Sub(at).Unit()
		away := in.Sub(out).Unit()
		free, _ := c.mesh.Raycast(at, at.Add(away.Scale(2*cornerRoom)))
		if wide := at.Lerp(free, 0.5); c.mesh.sees(path[i-1], wide) && c.mesh.sees(wide, path[i+1]) {
			path[i] = wide
		}
		before = at
		c.query.work += workPerRequest
	}
}

// sees reports whether the straight way between two points is on the mesh.
func (m *Mesh) sees(from, to Vec) bool {
	_, hit := m.Raycast(from, to)
	return !hit
}
