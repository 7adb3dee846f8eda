package nav

import (
	"slices"

	"github.com/gatherer/gatherer/nav/internal/exact"
)

// Mesh returns the mesh that the crowd was made with, or was given last.
func (c *Crowd) Mesh() *Mesh { return c.grounds[0].given }

// SetMesh swaps the crowd's own mesh, after obstacles or links have changed. Whoever
// is covered steps out to the nearest free place. Those whose way is cut, or may have
// become shorter, plan again over the next steps, and meanwhile keep to their old
// paths as far as walls allow.
func (c *Crowd) SetMesh(m *Mesh) { c.ReplaceMesh(c.Mesh(), m) }

// ReplaceMesh is [Crowd.SetMesh] for the agents who were added on another mesh.
func (c *Crowd) ReplaceMesh(old, changed *Mesh) {
	c.refresh()
	for _, g := range c.grounds {
		if !g.isOn(old) {
			continue
		}
		before := *g
		g.setMesh(changed)
		d := differ(&before, g)
		for _, a := range c.agents {
			if a.ground == g {
				d.applyTo(a)
			}
		}
	}
	c.displaced = c.displaced[:0]
	c.mayBeFast.Store(true)
}

// difference is how some ground has changed.
type difference struct {
	before         *ground
	added, removed []Rect // round obstacles
	total          bool   // anything may have changed
	hasLinks       bool
	linkOpened     bool
	detourRatio    float64 // the most by which a longer way can be the cheaper
}

func differ(before, after *ground) difference {
	old, now := before.mesh, after.mesh
	d := difference{before: before, total: old.terms != now.terms || len(old.links) != len(now.links), hasLinks: len(now.network.passages) > 0}
	if d.total {
		return d
	}
	boxes := func(found []Rect) []Rect {
		const most = 16 // more than this count as one
		for i := range found {
			found[i] = after.boxInMetres(found[i])
			if len(found) > most {
				found[0] = found[0].union(found[i])
			}
		}
		if len(found) > most {
			return found[:1]
		}
		return found
	}
	d.added, d.removed = boxes(now.obstacles.beyond(&old.obstacles)), boxes(old.obstacles.beyond(&now.obstacles))
	for i, l := range now.links {
		d.linkOpened = d.linkOpened || l.open && (!old.links[i].open || l.Link != old.links[i].Link)
	}
	least, most := after.costRange()
	d.detourRatio = most / least
	return d
}

func (d *difference) applyTo(a *Agent) {
	if a.stage == crossing {
		return // he plans when he lands
	}
	covered := d.total
	for _, box := range d.added {
		if reach := max(a.clearance, 0) + lookAhead; box.grow(reach).Contains(a.position) {
			covered = covered || box.Contains(a.position)
			a.clearance = 0
			a.wake()
		}
	}
	if d.total {
		a.clearance = 0
		a.wake()
	}
	if covered && !a.ground.contains(a.position) {
		a.crowd().stepOut(a, d.before)
	}
	opened := d.total || d.linkOpened || len(d.removed) > 0
	if a.state == Unreachable && opened && !a.planted || a.state == Moving && d.affects(a) {
		a.state, a.request, a.bannedLink = Moving, requestPath, 0
		a.resetPatience()
		if a.stage >= toLink {
			a.dropPath()
		}
		a.wake()
	}
}

// affects reports whether an agent's path may be cut, or no longer the best.
func (d *difference) affects(a *Agent) bool {
	if d.total || d.linkOpened || len(a.path) == 0 || a.stage >= toLink || d.hasLinks && len(d.removed) > 0 {
		return true
	}
	from := a.position
	for _, to := range a.path {
		leg := [...]exact.Point{exact.Point(from), exact.Point(to)}
		if slices.ContainsFunc(d.added, func(box Rect) bool { return box.touches(leg[:]) }) && !a.ground.sees(from, to) {
			return true
		}
		from = to
	}
	if len(d.removed) == 0 || len(a.path) == 1 && d.detourRatio == 1 && from == a.goal {
		return false
	}
	longest := float64(a.wayLeft()*d.detourRatio) + from.Dist(a.goal)
	return slices.ContainsFunc(d.removed, func(box Rect) bool { return box.distance(a.position)+box.distance(a.goal) <= longest })
}
