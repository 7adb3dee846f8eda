package crowd

import (
	"cmp"
	"iter"
	"slices"

	"github.com/gatherer/gatherer/nav/internal/mesh"
	"github.com/gatherer/gatherer/nav/internal/plane"
)

// Add is described in nav.
func (c *Crowd) Add(at Vec, radius, speed float64) *Agent {
	return c.add(c.layerFor(bounded(radius, maxRadius*c.units)), at, radius, speed)
}

// AddOn is described in nav.
func (c *Crowd) AddOn(mesh *mesh.Mesh, at Vec, radius, speed float64) *Agent {
	return c.add(c.layerOn(cmp.Or(mesh, c.Mesh())), at, radius, speed)
}

// Grow is described in nav.
func (c *Crowd) Grow(count int) {
	c.posts.pack() // or the first step would, and be slow
	c.grow(count)
}

func (c *Crowd) grow(count int) {
	if count > len(c.spare) {
		c.spare = make([]Agent, count)
	}
}

func (c *Crowd) add(l *layer, at Vec, radius, speed float64) *Agent {
	if c.removed > len(c.agents)/2 {
		c.tidy()
	}
	g := c.groundFor(l, nil)
	if len(c.spare) == 0 {
		c.grow(1)
	}
	a := &c.spare[0]
	c.spare = c.spare[1:]
	a.front = front{radius: bounded(radius/c.units, maxRadius), ground: g, index: int32(len(c.agents)), active: true, scaled: c.units != 1}
	a.body = body{id: c.added, groundIndex: g.index}
	a.path, a.beat = a.pathRoom[:0], 1
	c.added++
	c.agents, c.changed = append(c.agents, a), append(c.changed, 1)
	c.nearby.resize(len(c.agents))
	c.maxAgentRadius = max(c.maxAgentRadius, a.radius)
	if margin := a.radius + lookAhead; margin > c.posts.margin {
		c.posts.index(c.bounds(), marginGrowth*margin)
	}
	if !at.Finite() {
		at = g.mesh.Bounds().Min
	}
	a.Place(at)
	a.SetSpeed(speed)
	return a
}

// Remove is described in nav.
func (a *Agent) Remove() {
	if a.Removed() {
		return
	}
	a.SetActive(false)
	a.crowd().removed++
	a.retire()
}

func (a *Agent) retire() {
	*a = Agent{
		front: front{position: a.Position(), radius: a.Radius()},
		body:  body{id: a.id},
		pace:  pace{topSpeed: a.Speed()},
		gaze:  gaze{facing: a.Facing()},
	}
}

// Removed is described in nav.
func (a *Agent) Removed() bool { return a.ground == nil }

// Agents is described in nav.
func (c *Crowd) Agents() iter.Seq[*Agent] {
	return func(yield func(*Agent) bool) {
		for i, end := 0, c.added; i < len(c.agents) && c.agents[i].id < end; {
			a := c.agents[i]
			if !a.Removed() && !yield(a) {
				return
			}
			i = c.placeOf(a.id + 1) // the list may have been tidied meanwhile
		}
	}
}

// Agent is described in nav.
func (c *Crowd) Agent(index int) *Agent {
	i := c.placeOf(int64(index))
	if i == len(c.agents) || c.agents[i].id != int64(index) || c.agents[i].Removed() {
		return nil
	}
	return c.agents[i]
}

// placeOf returns the place of the first agent whose id is not below one.
func (c *Crowd) placeOf(id int64) int {
	if id >= 0 && id < int64(len(c.agents)) && c.agents[id].id == id { // as it is until one is removed
		return int(id)
	}
	i, _ := slices.BinarySearchFunc(c.agents, id, compareID)
	return i
}

func compareID(a *Agent, id int64) int { return cmp.Compare(a.id, id) }

// tidy closes the gaps that removed agents and posts have left. The rest keep their order.
func (c *Crowd) tidy() {
	c.posts.tidy()
	if c.removed == 0 {
		return
	}
	c.renumbered = plane.Resize(c.renumbered, len(c.agents))
	count := 0
	for i, a := range c.agents {
		c.renumbered[i] = none
		if !a.Removed() {
			c.renumbered[i] = int32(count)
			count++
		}
	}
	kept := c.agents[:0]
	c.maxAgentRadius = 0
	for _, a := range c.agents {
		if !a.Removed() {
			a.renumber(c.renumbered)
			kept, c.maxAgentRadius = append(kept, a), max(c.maxAgentRadius, a.radius)
		}
	}
	clear(c.agents[count:])
	c.agents, c.removed = trim(kept), 0
	c.recount()
}

// recount fits all that goes by the agents' places in the list to a new list.
func (c *Crowd) recount() {
	c.changed = fit(c.changed, len(c.agents))
	for i := range c.changed {
		c.changed.set(int32(i), true)
	}
	c.renumbered, c.woken, c.waiting = fit(c.renumbered, len(c.agents)), trim(c.woken[:0]), trim(c.waiting[:0])
	for i := range c.lanes {
		c.lanes[i].agents = trim(c.lanes[i].agents[:0])
	}
	c.nearby.resize(len(c.agents))
}

func (a *Agent) renumber(places []int32) {
	watched := a.watched[:a.watching]
	a.index, a.asleep = places[a.index], false
	var kept [maxWatched]int32
	a.watching = 0
	for _, other := range watched {
		if places[other] != none {
			kept[a.watching] = places[other]
			a.watching++
		}
	}
	a.watched = kept
}

// trim lets go of a list's memory if that is far too large.
func trim[T any](s []T) []T {
	const slack, few = 4, 64
	if cap(s) > slack*len(s)+few {
		return slices.Clone(s)
	}
	return s
}

func fit[T any](s []T, n int) []T { return trim(plane.Resize(s, n)) }
