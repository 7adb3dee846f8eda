package crowd

import (
	"cmp"
	"slices"
)

// Most agents see to themselves. The crowd tends those whose step depends on more
// than their neighbours: on a quarry, a formation, who else wants a link, or a long search.

func (a *Agent) needsTending() bool { return a.stage > toLink || a.kind == pursue || a.isRough }

// enlist brings the list of those to tend up to date. Whoever comes to need that is marked as changed.
func (c *Crowd) enlist() {
	c.tended = slices.DeleteFunc(c.tended, func(a *Agent) bool {
		a.enlisted = a.needsTending()
		return !a.enlisted
	})
	known := len(c.tended)
	for i := range c.changed.all() {
		if a := c.agents[i]; !a.enlisted && a.needsTending() {
			a.enlisted, c.tended = true, append(c.tended, a)
		}
	}
	if len(c.tended) > known {
		slices.SortFunc(c.tended, func(a, b *Agent) int { return cmp.Compare(a.index, b.index) })
	}
}

// tend comes before the planning of a step.
func (c *Crowd) tend(dt float64) {
	c.enlist()
	var quarry *Agent
	for _, a := range c.tended {
		if a.kind != pursue {
			continue
		}
		if quarry == nil || quarry.id != a.whose {
			quarry = c.Agent(int(a.whose))
		}
		a.chase(quarry)
	}
	if len(c.formations.all) > 0 {
		c.marchAll(dt)
	}
	c.serveLinks(dt)
}

func (c *Crowd) marchAll(dt float64) {
	for f := range c.Formations() {
		f.march(dt)
	}
}

func (c *Crowd) findCrossers() {
	c.crossers = c.crossers[:0]
	for _, a := range c.tended {
		if a.stage == crossing {
			c.crossers = append(c.crossers, a)
		}
	}
}
