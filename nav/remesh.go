package nav

import (
	"slices"

	"github.com/gatherer/gatherer/nav/internal/exact"
)

// groundChanged brings the grounds and the agents up to date with the layers.
func (c *Crowd) groundChanged() {
	c.refresh()
	differences := make([]*difference, len(c.grounds))
	byLayer := map[*layer]changes{}
	for i, g := range c.grounds {
		if g.source == g.layer.mesh {
			continue
		}
		before := *g
		g.price()
		if _, ok := byLayer[g.layer]; !ok {
			byLayer[g.layer] = g.inMetresOf(g.source.changesSince(before.source))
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
	changes
	before *ground
	closed []Rect // where a way may be shut or dearer
	opened []Rect // and where one may be open or cheaper
}

func (g *ground) inMetresOf(c changes) changes {
	const most = 16 // more boxes than this count as one
	for _, boxes := range []*[]Rect{&c.added, &c.removed, &c.repriced} {
		for i, box := range *boxes {
			(*boxes)[i] = g.boxInMetres(box)
			if len(*boxes) > most {
				(*boxes)[0] = (*boxes)[0].union((*boxes)[i])
			}
		}
		if len(*boxes) > most {
			*boxes = (*boxes)[:1]
		}
	}
	return c
}

func differ(before, after *ground, c changes) *difference {
	d := &difference{changes: c, before: before}
	d.total = c.total || before.mesh.walls == 0
	d.closed, d.opened = slices.Concat(c.added, c.repriced), slices.Concat(c.removed, c.repriced)
	for _, number := range c.links {
		if from, to, open := after.mesh.LinkEnds(number); open {
			d.opened = append(d.opened, after.boxInMetres(Polygon{from, to}.bounds()))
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
	if d.total || slices.ContainsFunc(d.closed, a.isNear) || len(d.repriced) > 0 && slices.ContainsFunc(d.opened, a.isNear) {
		a.clearance = 0
		a.wake()
		if !a.ground.contains(a.position) {
			a.crowd().stepOut(a, d.before)
		}
	}
	hasHope := a.state == Unreachable && !a.planted && (d.total || len(d.opened) > 0)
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
	return d.total || slices.Contains(d.links, a.passage.link()) || !a.ground.mesh.canTake(a.passage)
}

// isNear reports whether something in a box could be in an agent's way before he decides again.
func (a *Agent) isNear(box Rect) bool {
	return box.grow(max(a.clearance, 0) + lookAhead).Contains(a.position)
}

// affects reports whether an agent's way may be cut, or no longer the best.
func (d *difference) affects(a *Agent) bool {
	if d.total || len(a.path)+len(a.beyond) == 0 || a.stage >= toLink && d.changesLinkOf(a) {
		return true
	}
	m, start := a.ground.mesh, a.groundPosition()
	from, cost, hops := start, 0.0, a.hops
	for i := range len(a.path) + len(a.beyond) {
		to, isLink := a.pointOfWay(i), i == len(a.path)
		if len(hops) > 0 && int(hops[0].Point) == i-len(a.path)-1 {
			if slices.Contains(d.links, hops[0].Passage.link()) {
				return true
			}
			isLink, hops = true, hops[1:]
		}
		if !isLink && d.cuts(a.ground, from, to) {
			return true
		}
		cost += float64(from.Dist(to) * m.dearest)
		from = to
	}
	if len(d.opened) == 0 || len(a.path) == 1 && a.stage == toGoal && m.isPlain() && from == a.goal {
		return false
	}
	if a.stage >= toLink { // whose cost may be anything
		return true
	}
	longest := cost/m.quickest + from.Dist(a.goal)
	return slices.ContainsFunc(d.opened, func(box Rect) bool { return box.distance(start)+box.distance(a.goal) <= longest })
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
	touches := func(box Rect) bool { return box.touches(leg[:]) }
	return slices.ContainsFunc(d.repriced, touches) || slices.ContainsFunc(d.added, touches) && !g.sees(from, to)
}
