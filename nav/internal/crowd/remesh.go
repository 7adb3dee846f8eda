package crowd

import (
	"slices"

	"github.com/gatherer/gatherer/nav/internal/exact"
	"github.com/gatherer/gatherer/nav/internal/mesh"
	"github.com/gatherer/gatherer/nav/internal/plane"
)

// groundChanged brings the grounds and the agents up to date with the layers.
func (c *Crowd) groundChanged() {
	c.refresh()
	differences := make([]*difference, len(c.grounds))
	byLayer := map[*layer]mesh.Changes{}
	for i, g := range c.grounds {
		if g.source == g.layer.mesh {
			continue
		}
		before := *g
		g.price()
		if _, ok := byLayer[g.layer]; !ok {
			byLayer[g.layer] = g.inMetresOf(g.source.ChangesSince(before.source))
		}
		differences[i] = differ(&before, g, byLayer[g.layer])
	}
	c.dropFields(func(g *ground) bool { return differences[g.index] != nil })
	for _, a := range c.agents {
		if d := differences[a.groundIndex]; d != nil {
			d.applyTo(a)
		}
	}
	c.displaced = c.displaced[:0]
	c.mayBeFast.Store(true)
}

// difference is how some ground has changed, in metres.
type difference struct {
	mesh.Changes
	before *ground
	closed []Rect // where a way may be shut or dearer
	opened []Rect // and where one may be open or cheaper
}

func (g *ground) inMetresOf(c mesh.Changes) mesh.Changes {
	const most = 16 // more boxes than this count as one
	for _, boxes := range []*[]Rect{&c.Added, &c.Removed, &c.Repriced} {
		for i, box := range *boxes {
			(*boxes)[i] = g.boxInMetres(box)
			if len(*boxes) > most {
				(*boxes)[0] = (*boxes)[0].Union((*boxes)[i])
			}
		}
		if len(*boxes) > most {
			*boxes = (*boxes)[:1]
		}
	}
	return c
}

func differ(before, after *ground, c mesh.Changes) *difference {
	d := &difference{Changes: c, before: before}
	d.Total = c.Total || before.mesh.IsEmpty()
	d.closed, d.opened = slices.Concat(c.Added, c.Repriced), slices.Concat(c.Removed, c.Repriced)
	for _, number := range c.Links {
		if from, to, open := after.mesh.LinkEnds(number); open {
			d.opened = append(d.opened, after.boxInMetres(Polygon{from, to}.Bounds()))
		}
	}
	return d
}

func (d *difference) applyTo(a *Agent) {
	if a.stage == crossing {
		if d.affects(a) { // he plans when he lands
			a.dropPath()
		}
		return
	}
	if d.Total || slices.ContainsFunc(d.closed, a.isNear) || len(d.Repriced) > 0 && slices.ContainsFunc(d.opened, a.isNear) {
		a.clearance = 0
		a.wake()
		if !a.ground.contains(a.position) {
			a.crowd().stepOut(a, d.before)
		}
	}
	hasHope := a.state == Unreachable && !a.planted && (d.Total || len(d.opened) > 0)
	if a.kind != drive && (hasHope || a.state == Moving && d.affects(a)) {
		a.state, a.request = Moving, requestPath
		a.avoidedLink, a.turnsBack = 0, 0
		a.resetPatience()
		if a.stage >= toLink && d.changesLinkOf(a) {
			a.dropPath()
		}
		a.wake()
	}
}

func (d *difference) changesLinkOf(a *Agent) bool {
	return d.Total || slices.Contains(d.Links, a.passage.Link()) || !a.ground.mesh.CanTake(a.passage)
}

// isNear reports whether something in a box could be in an agent's way before he decides again.
func (a *Agent) isNear(box Rect) bool {
	return box.Grow(max(a.clearance, 0) + lookAhead).Contains(a.position)
}

// affects reports whether an agent's way may be cut, or no longer the best.
func (d *difference) affects(a *Agent) bool {
	if d.Total || len(a.path)+len(a.beyond) == 0 || a.stage >= toLink && d.changesLinkOf(a) {
		return true
	}
	m, start := a.ground.mesh, a.groundPosition()
	from, cost, hops := start, 0.0, a.hops
	for i := range len(a.path) + len(a.beyond) {
		to, isLink := a.pointOfWay(i), i == len(a.path)
		if len(hops) > 0 && int(hops[0].Point) == i-len(a.path)-1 {
			if slices.Contains(d.Links, hops[0].Passage.Link()) {
				return true
			}
			isLink, hops = true, hops[1:]
		}
		if !isLink && d.cuts(a.ground, from, to) {
			return true
		}
		cost += float64(from.Dist(to) * m.Dearest)
		from = to
	}
	if len(d.opened) == 0 || len(a.path) == 1 && a.stage == toGoal && m.IsPlain() && from == a.goal {
		return false
	}
	if a.stage >= toLink { // whose cost may be anything
		return true
	}
	longest := cost/m.Quickest + from.Dist(a.goal)
	return slices.ContainsFunc(d.opened, func(box Rect) bool { return box.Distance(start)+box.Distance(a.goal) <= longest })
}

func (a *Agent) pointOfWay(i int) Vec {
	if i < len(a.path) {
		return a.path[i]
	}
	return a.beyond[i-len(a.path)]
}

// cuts reports whether a leg now runs into a wall, or over other ground.
func (d *difference) cuts(g *ground, from, to Vec) bool {
	leg := [...]exact.Point{exact.Point(from), exact.Point(to)}
	isOnLeg := func(box Rect) bool { return plane.Touches(box, leg[:]) }
	return slices.ContainsFunc(d.Repriced, isOnLeg) || slices.ContainsFunc(d.Added, isOnLeg) && !g.sees(from, to)
}
