package crowd

import (
	"math"
	"slices"

	"github.com/gatherer/gatherer/nav/internal/plane"
	"github.com/gatherer/gatherer/nav/internal/search"
)

// A detour looks only at the ground nearby. If posts shut the way for good, as one that fills a gate
// does, the agent remembers them as plugs. For the rest of his trip he plans on a mesh
// that has them as obstacles, and so finds another gate or a link, however far off.

const (
	mostPlugs   = 64
	workPerPlug = 1000
)

// plug is a post that shuts a way.
type plug struct {
	Centre Vec
	Radius float64
}

// goRoundPlugs reports whether it has found an agent a way round the posts that shut his.
func (p *planner) goRoundPlugs(a *Agent, end Vec) bool {
	known := len(a.plugs)
	p.allowance = longestSearch
	if p.crowd.findPlugs(a) && p.find(a, end, int(a.avoidedLink)-1, math.Inf(1)) {
		p.adopt(a)
		return true
	}
	a.plugs = a.plugs[:min(known, len(a.plugs))]
	return false
}

// findPlugs adds the posts on an agent's path to his plugs, and those too close to them for
// him to pass between. It reports whether there were new ones, and not too many.
func (c *Crowd) findPlugs(a *Agent) bool {
	known := len(a.plugs)
	add := func(near Vec, isInWay func(disc) bool) {
		for _, l := range c.posts.near(near) {
			if p := (plug{l.centre, l.radius}); len(a.plugs) <= mostPlugs && l.solid && isInWay(l.disc) && !slices.Contains(a.plugs, p) {
				a.plugs = append(a.plugs, p)
			}
		}
	}
	from := a.position
	for _, to := range a.path {
		for along := 0.0; along < from.Dist(to)+lookAhead && len(a.plugs) <= mostPlugs; along += lookAhead {
			add(from.Add(to.Sub(from).Limit(along)), func(d disc) bool {
				return plane.ClosestOn(from, to, d.centre).Dist(d.centre) < d.radius+a.radius+cornerRoom
			})
		}
		from = to
	}
	for i := known; i < len(a.plugs); i++ {
		p := a.plugs[i]
		for _, corner := range octagon {
			add(p.Centre.Add(corner.Scale(p.Radius)), func(d disc) bool {
				return d.centre.Dist(p.Centre) < d.radius+p.Radius+2*(a.radius+detourMargin)
			})
		}
	}
	if len(a.plugs) > mostPlugs {
		a.plugs = a.plugs[:known]
	}
	return len(a.plugs) > known
}

// findRoundPlugs is [planner.find] for an agent who has plugs.
func (p *planner) findRoundPlugs(a *Agent, end Vec, t search.Terms) bool {
	a.plugs = slices.DeleteFunc(a.plugs, func(d plug) bool { return p.crowd.posts.covering(d.Centre, minGap) == nil })
	outlines := make([]Polygon, len(a.plugs))
	for i, d := range a.plugs {
		for _, corner := range octagon {
			outlines[i] = append(outlines[i], plane.IntoWorld(a.ground.onMesh(d.Centre.Add(corner.Scale(d.Radius)))))
		}
	}
	p.work += workPerPlug * len(a.plugs)
	plugged, err := a.Mesh().With(outlines...)
	if err != nil {
		return false
	}
	g := *a.ground
	g.mesh = plugged.Priced(g.costs)
	start, ok := g.nearest(a.groundPosition())
	if !ok {
		return false
	}
	const bulge = 0.2 // the share by which a plug may be wider than its post
	stop, ok := g.nearestIn(g.islandAt(start), end)
	if !ok || stop.Dist(end) > a.reach*(1+bulge) || !p.finder.Find(g.mesh, g.onMesh(start), g.onMesh(stop), t) {
		return false
	}
	if r := &p.finder.Route; stop != end {
		r.Points = append(r.Points, g.onMesh(end))
	}
	return true
}
