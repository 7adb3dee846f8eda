package nav

import (
	"fmt"
	"maps"
	"math"
	"slices"
)

// restore has read fill in new agents and posts, and takes them if they are sound.
func (c *Crowd) restore(saved summary, read func([]*Agent, []*Post) error) error {
	c.tidy()
	if !saved.sound() {
		return errDamaged
	}
	grounds, err := c.groundsFor(saved)
	if err != nil {
		return err
	}
	agents, posts := blanks[Agent](saved.Agents), blanks[Post](saved.Posts)
	if read(agents, posts) != nil {
		return errDamaged
	}
	for i, p := range posts {
		if p.id >= saved.PostsAdded || p.id < 0 || i > 0 && p.id <= posts[i-1].id || p.radius < 0 || !saved.holds(p.centre) {
			return errDamaged
		}
	}
	for i, a := range agents {
		if a.id >= saved.AgentsAdded || a.id < 0 || i > 0 && a.id <= agents[i-1].id || a.groundIndex < 0 || int(a.groundIndex) >= len(grounds) {
			return errDamaged
		}
		a.index, a.ground, a.scaled = int32(i), grounds[a.groundIndex], saved.Units != 1
		if !a.sound(&saved) {
			return errDamaged
		}
		if a.stage != crossing && !a.ground.hasRoom(a.position, a.clearance) {
			return fmt.Errorf("saved agent %d is off the mesh; restore the obstacles first", a.id)
		}
	}
	c.takeAgents(agents)
	c.takePosts(posts, saved, grounds)
	for _, a := range c.agents {
		if a.planted {
			a.plant()
		}
	}
	c.steps, c.clock = saved.Steps, saved.Clock
	c.served, c.debt = int(saved.Served), saved.Debt
	c.added, c.posts.added = saved.AgentsAdded, saved.PostsAdded
	c.thinkRate = saved.ThinkRate
	c.mayBeFast.Store(true)
	c.recount()
	c.findLinkUsers()
	c.refresh()
	return nil
}

func blanks[T Agent | Post](count int) []*T {
	values, pointers := make([]T, count), make([]*T, count)
	for i := range values {
		pointers[i] = &values[i]
	}
	return pointers
}

// groundsFor returns the grounds that a save names, from the meshes that the crowd has.
func (c *Crowd) groundsFor(saved summary) (grounds []*ground, err error) {
	known := slices.Clone(c.grounds)
	for i, s := range saved.Grounds {
		costs := s.Costs.swapping(0, math.Inf(1))
		if costs.check() != nil {
			return nil, errDamaged
		}
		mesh := c.Mesh()
		if j := slices.IndexFunc(known, func(g *ground) bool { return g.given.name() == s.Fingerprint }); j >= 0 {
			mesh = known[j].given
		} else if i > 0 {
			mesh, err = mesh.Terrain().Build(s.Radius)
		}
		if err != nil || mesh.name() != s.Fingerprint {
			return nil, fmt.Errorf("the crowd was saved on another mesh (%s, for a radius of %v); give it one with the same bounds, obstacles, areas and links", s.Fingerprint, s.Radius)
		}
		g := &ground{}
		if j := slices.IndexFunc(c.grounds, func(g *ground) bool { return g.given == mesh && maps.Equal(g.costs, costs) }); j >= 0 && j == i {
			*g = *c.grounds[j]
		} else {
			g = c.newGround(mesh, costs)
		}
		g.units = saved.Units
		grounds, known = append(grounds, g), append(known, g)
	}
	return grounds, nil
}

// takeAgents makes these the crowd's agents. One that it has already stays the same object.
func (c *Crowd) takeAgents(agents []*Agent) {
	old := c.agents
	for _, a := range old {
		a.unplant()
	}
	c.maxAgentRadius = 0
	for i, a := range agents {
		for ; len(old) > 0 && old[0].id < a.id; old = old[1:] {
			old[0].retire()
		}
		if len(old) > 0 && old[0].id == a.id {
			agents[i], old = old[0], old[1:]
		} else {
			agents[i] = &Agent{} // of its own, so that it can be freed alone
		}
		*agents[i], c.maxAgentRadius = *a, max(c.maxAgentRadius, a.radius)
	}
	for _, a := range old {
		a.retire()
	}
	c.agents = agents
}

// takePosts does the same for posts, and takes the grounds and the units.
func (c *Crowd) takePosts(posts []*Post, saved summary, grounds []*ground) {
	g := &c.posts
	isSame := func(p, q *Post) bool { return p.id == q.id && p.disc == q.disc }
	if c.units == saved.Units && g.margin == saved.PostMargin && slices.EqualFunc(g.all, posts, isSame) {
		for i, p := range g.all {
			if p.solid != posts[i].solid {
				g.setSolid(p, posts[i].solid)
			}
		}
		c.grounds = grounds
		return
	}
	old := map[int64]*Post{}
	for _, p := range g.all {
		old[p.id] = p
		p.retire()
	}
	for i, p := range posts {
		posts[i] = old[p.id]
		if posts[i] == nil {
			posts[i] = &Post{}
		}
		*posts[i] = Post{disc: p.disc, id: p.id, solid: p.solid, crowd: c}
	}
	c.units, c.grounds, g.all = saved.Units, grounds, posts
	g.rebuild(c.bounds(), saved.PostMargin)
}

func (h *summary) sound() bool {
	return h.Agents >= 0 && h.Posts >= 0 && int(h.Served) <= h.Agents && len(h.Grounds) > 0 && len(h.Grounds[0].Costs) == 0 &&
		len(h.Grounds) <= h.Agents+mostIdleGrounds && max(h.AgentsAdded, h.PostsAdded) < firstStatue/2 &&
		h.ThinkRate >= 0 && h.ThinkRate < fullRate && h.Clock >= 0 && h.Units >= minUnits && h.Units <= maxUnits && h.PostMargin >= postMargin && h.PostMargin <= 2*maxRadius/minUnits
}

// mostIdleGrounds bounds the work that a damaged save can ask for.
const mostIdleGrounds = 1000

func (h *summary) holds(p Vec) bool {
	return max(math.Abs(p.X), math.Abs(p.Y))*h.Units <= 2*MaxCoordinate
}

// sound reports whether a restored agent is one that a crowd could have made.
func (a *Agent) sound(h *summary) bool {
	isNobody := func(i int32) bool { return i < 0 || int(i) >= h.Agents }
	isOutside := func(p Vec) bool { return !h.holds(p) }
	for _, points := range [][]Vec{a.path, a.route, a.beyond, {a.position, a.goal, a.plannedGoal, a.stallOrigin}} {
		if slices.ContainsFunc(points, isOutside) {
			return false
		}
	}
	links := a.ground.mesh.links
	switch {
	case a.stage > crossing, a.stage >= toLink && len(a.beyond) == 0, a.passage < 0, a.stage == crossing && !(a.crossingTime > 0 && a.active && !a.planted):
		return false
	case a.stage >= toLink && a.stage != crossing && (a.passage.link() >= len(links) || !links[a.passage.link()].open || len(a.path) == 0):
		return false
	}
	return a.watching <= maxWatched && !slices.ContainsFunc(a.watched[:], isNobody) &&
		a.state <= Unreachable && a.request <= requestHalt && a.radius >= 0 && a.radius+lookAhead <= h.PostMargin &&
		min(a.speed, a.topSpeed) >= 0 && max(a.speed, a.topSpeed) <= maxSpeed && a.reach >= 0 && a.within >= 0 && a.coastLeft <= longestRest &&
		a.strideEnd <= h.Clock+longestRest+maxStep &&
		a.beat >= briskSpeed/(4.0*maxSpeed) && a.beat <= 1 &&
		a.velocity.Len() <= 2*maxSpeed && a.desiredVelocity.Len() <= 2*maxSpeed && a.newVelocity.Len() <= 2*maxSpeed
}
