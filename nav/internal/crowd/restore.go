package crowd

import (
	"cmp"
	"fmt"
	"math"
	"reflect"
	"slices"

	"github.com/gatherer/gatherer/nav/internal/mesh"
	"github.com/gatherer/gatherer/nav/internal/search"
)

// restore has read fill in new agents and posts, and takes them if all is sound.
func (c *Crowd) restore(saved summary, read func([]*Agent, []*Post) error) error {
	c.tidy()
	if !saved.sound() {
		return errDamaged
	}
	works := saved.works()
	layers, err := c.layersFor(saved, &works)
	if err != nil {
		return err
	}
	grounds, err := c.groundsFor(saved, layers)
	if err != nil {
		return err
	}
	agents, posts := blanks[Agent](saved.Agents), blanks[Post](saved.Posts)
	if read(agents, posts) != nil || !saved.hasSoundAgents(agents) || !saved.hasSoundPosts(posts) {
		return errDamaged
	}
	for i, a := range agents {
		a.index, a.ground, a.scaled = int32(i), grounds[a.groundIndex], saved.Units != 1
		if a.stage != crossing && !a.ground.hasRoom(a.position, a.clearance) {
			return fmt.Errorf("saved agent %d is off the mesh; restore the obstacles first", a.id)
		}
	}
	c.takeAgents(agents)
	c.layers, c.works = layers, works
	c.setGrounds(grounds)
	c.takePosts(posts, saved)
	c.takeFeatures(saved)
	c.takeFormations(saved)
	c.takeFields(saved)
	c.takeCounts(saved)
	for _, a := range c.agents {
		if a.planted {
			a.listStatue()
		}
	}
	c.mayBeFast.Store(true)
	c.recount()
	c.tended = c.tended[:0]
	c.enlist()
	c.refresh()
	return nil
}

func (c *Crowd) takeCounts(saved summary) {
	c.steps, c.clock = saved.Steps, saved.Clock
	c.lanes[0].next, c.lanes[1].next = saved.Turns[0], saved.Turns[1]
	c.debt = saved.Debt
	c.added, c.posts.added = saved.AgentsAdded, saved.PostsAdded
	c.thinkRate = saved.ThinkRate
}

func (h *summary) works() works {
	w := works{built: h.EditsBuilt}
	for _, e := range h.Edits {
		w.edits = append(w.edits, e.edit())
	}
	return w
}

func blanks[T Agent | Post](count int) []*T {
	values, pointers := make([]T, count), make([]*T, count)
	for i := range values {
		pointers[i] = &values[i]
	}
	return pointers
}

// layersFor returns the layers that a save names, from the meshes that the crowd has.
func (c *Crowd) layersFor(saved summary, w *works) (layers []*layer, err error) {
	sameWorks := reflect.DeepEqual(*w, c.works)
	for i, s := range saved.Layers {
		l := c.layerLike(s, i == 0)
		had := l.base
		if i > 0 && (s.Mirrored || l.base == nil) {
			l.base, err = l.mirror.Follow(layers[0].base)
		}
		if err != nil || nameOf(l.base) != s.Fingerprint {
			return nil, errNotItsMesh(s)
		}
		if (!sameWorks || l.base != had || l.mesh == nil) && l.replay(w) != nil {
			return nil, errDamaged
		}
		l.follows = i > 0 && l.base.SameTerrain(layers[0].base)
		layers = append(layers, &l)
	}
	return layers, nil
}

// layerLike returns a copy of the crowd's layer that is most like a saved one, or a new one with no base.
func (c *Crowd) layerLike(s savedLayer, isOwn bool) layer {
	like := layer{mirror: mesh.Mirror{Radius: s.Radius}}
	if isOwn {
		like = *c.layers[0]
	}
	for _, l := range slices.Backward(c.layers) {
		switch {
		case l.base.Radius() != s.Radius:
		case nameOf(l.base) == s.Fingerprint:
			like = *l
		case nameOf(l.base.Bare()) == s.Fingerprint:
			like = layer{given: l.given, base: l.base.Bare()}
		}
	}
	like.mirror.Radius = s.Radius
	return like
}

func errNotItsMesh(s savedLayer) error {
	const advice = "give it one with the same bounds, obstacles, areas and links"
	return fmt.Errorf("the crowd was saved on another mesh (%s, for a radius of %v); %s", s.Fingerprint, s.Radius, advice)
}

func (c *Crowd) groundsFor(saved summary, layers []*layer) (grounds []*ground, err error) {
	for _, s := range saved.Grounds {
		g := &ground{crowd: c, units: saved.Units, layer: layers[s.Layer], costs: s.Costs.Swapping(0, math.Inf(1))}
		if g.costs.Check() != nil {
			return nil, errDamaged
		}
		g.price()
		grounds = append(grounds, g)
	}
	return grounds, nil
}

// takeFeatures makes these the crowd's features. One that it has already stays the same object, as with all that follow.
func (c *Crowd) takeFeatures(saved summary) {
	old := c.features
	for _, f := range old.all {
		f.crowd, f.on = nil, false
	}
	c.features = register[*Feature]{added: saved.FeaturesAdded}
	for _, s := range saved.Features {
		f := cmp.Or(old.find(int(s.Index)), &Feature{})
		*f = Feature{id: s.Index, edit: s.edit(), on: s.On, crowd: c}
		c.features.all = append(c.features.all, f)
	}
}

func (c *Crowd) takeFormations(saved summary) {
	old := c.formations
	for _, f := range old.all {
		f.crowd = nil
	}
	c.formations, c.ledBy = register[*Formation]{added: saved.FormationsAdded}, nil
	for _, s := range saved.Formations {
		f := cmp.Or(old.find(int(s.Index)), &Formation{})
		*f = Formation{s.Index, s.Leader, s.Slots, s.Members, s.Heading, s.Trail, s.Sorted, c}
		c.addFormation(f)
	}
}

// takeFields spreads the fields again, as far as they had got.
func (c *Crowd) takeFields(saved summary) {
	c.fields, c.refining = nil, nil
	for _, s := range saved.Fields {
		g := c.grounds[s.Ground]
		f := &sharedField{search.NewField(g.mesh, s.Goal, s.Walker), g, s.Idle, s.Walker, s.Agent}
		if f.Field == nil {
			continue
		}
		f.Spread(s.Steps, math.MaxInt)
		if f.walker != nil {
			c.refining = f
		} else if len(c.fields) < mostFields {
			c.fields = append(c.fields, f)
		}
	}
}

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
		agents[i].path = append(agents[i].pathRoom[:0], a.path...)
	}
	for _, a := range old {
		a.retire()
	}
	c.agents = agents
}

// takePosts also takes the units.
func (c *Crowd) takePosts(posts []*Post, saved summary) {
	g := &c.posts
	isSame := func(p, q *Post) bool { return p.id == q.id && p.disc == q.disc }
	if c.units == saved.Units && g.margin == saved.PostMargin && slices.EqualFunc(g.all, posts, isSame) {
		for i, p := range g.all {
			if p.solid != posts[i].solid {
				g.setSolid(p, posts[i].solid)
			}
		}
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
	c.units, g.all = saved.Units, posts
	g.rebuild(c.bounds(), saved.PostMargin)
}
