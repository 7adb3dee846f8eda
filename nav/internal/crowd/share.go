package crowd

import (
	"math"
	"slices"

	"github.com/gatherer/gatherer/nav/internal/plane"
	"github.com/gatherer/gatherer/nav/internal/search"
)

// When more wait for paths than a step can serve, and many of them go to about one place, they
// share a field that spreads from there. Meanwhile they are still served one by one, so
// whichever is quicker wins.

const (
	fewestSharers = 32
	mostFields    = 32
	fieldRations  = 4     // for spreading, and again for looking up
	fieldLife     = 300   // steps for which a field that nobody asks is kept
	goalShare     = 0.075 // of the way: goals that are this near each other count as about one place
)

type sharedField struct {
	*search.Field
	ground *ground
	idle   int   // steps
	walker *Vec  // where the one agent was whom it is for, in the mesh's units
	agent  int64 // and his index
}

// wantsWay reports whether an agent needs a whole new way, of the kind that all need.
func (a *Agent) wantsWay() bool {
	isNew := a.request == requestPath || a.request == requestEnd && (len(a.path) == 0 || a.goal.Dist(a.plannedGoal) > a.leeway())
	return isNew && a.stage != crossing && !a.planted && a.kind != followRoute && a.avoidedLink == 0 && len(a.plugs) == 0
}

// serves reports whether the field's goal is as good as an agent's own, from where he is.
func (f *sharedField) serves(a *Agent) bool {
	goal := f.ground.inMetres(f.Goal)
	return a.ground == f.ground && goal.Dist(a.goal) < goalShare*a.position.Dist(goal)
}

func (c *Crowd) fieldFor(a *Agent) *sharedField {
	for _, f := range slices.Backward(c.fields) {
		if f.serves(a) {
			return f
		}
	}
	return nil
}

// serveFields plans for those whom a field has reached, and spreads the fields that many still wait for.
func (c *Crowd) serveFields(dt float64) {
	c.fields = slices.DeleteFunc(c.fields, func(f *sharedField) bool {
		f.idle++
		return f.idle > fieldLife
	})
	var unserved [mostFields]int
	c.work = 0
	for rest := c.waiting; len(rest) > 0 && len(c.fields) > 0 && c.work < fieldRations*c.ration(); {
		c.round = c.round[:0]
		for ; len(rest) > 0 && len(c.round) < batch; rest = rest[1:] {
			if a := rest[0]; a.wantsWay() && c.fieldFor(a) != nil {
				c.round = append(c.round, errand{agent: a, field: c.fieldFor(a), allowance: leastAllowance})
			}
		}
		c.serveRound(dt)
		for _, e := range c.round {
			e.field.idle = 0
			unserved[slices.Index(c.fields, e.field)] += plane.OneIf(e.isPutOff)
		}
	}
	work := fieldRations * c.ration()
	for i, f := range c.fields {
		if unserved[i] >= fewestSharers/2 {
			work -= f.Spread(math.MaxInt, work)
		}
	}
}

// place is a square of some ground, whose size is 2 to some power.
type place struct {
	ground             *ground
	power, column, row int
}

// startField makes a field for each place that many of those who wait go to.
func (c *Crowd) startField() {
	if len(c.waiting) < fewestSharers {
		return
	}
	if c.wanted == nil {
		c.wanted = map[place]int{}
	}
	clear(c.wanted)
	for _, a := range c.waiting {
		if !a.wantsWay() || c.fieldFor(a) != nil {
			continue
		}
		_, power := math.Frexp(goalShare / 2 * a.position.Dist(a.goal))
		size := math.Ldexp(1, max(power, 0))
		p := place{a.ground, power, cellOf(a.goal.X, size), cellOf(a.goal.Y, size)}
		if c.wanted[p]++; c.wanted[p] == fewestSharers {
			c.addField(a.ground, a.goal)
		}
	}
}

// addField takes the place of the field that has been idle longest, if there is no other room and one is.
func (c *Crowd) addField(g *ground, goal Vec) {
	if len(c.fields) == mostFields {
		oldest := slices.MaxFunc(c.fields, func(a, b *sharedField) int { return a.idle - b.idle })
		if oldest.idle == 0 {
			return
		}
		c.fields = slices.DeleteFunc(c.fields, func(f *sharedField) bool { return f == oldest })
	}
	if on, ok := g.nearest(goal); ok {
		if f := search.NewField(g.mesh, g.onMesh(on), nil); f != nil {
			c.fields = append(c.fields, &sharedField{Field: f, ground: g})
		}
	}
}

// dropFields forgets those on some grounds.
func (c *Crowd) dropFields(isGone func(*ground) bool) {
	c.fields = slices.DeleteFunc(c.fields, func(f *sharedField) bool { return isGone(f.ground) })
	if c.refining != nil && isGone(c.refining.ground) {
		c.refining = nil
	}
}

// refine finds the cheapest way for those who walk a rough one, one at a time and over as many steps as that takes.
func (c *Crowd) refine(dt float64) {
	wantsBetter := func(a *Agent) bool { return a != nil && a.isRough && a.state == Moving }
	f := c.refining
	var a *Agent
	if f != nil {
		a = c.Agent(int(f.agent))
	}
	if !wantsBetter(a) || a.ground != f.ground || !f.serves(a) {
		i := slices.IndexFunc(c.tended, wantsBetter)
		if c.refining = nil; i < 0 {
			return
		}
		a = c.tended[i]
		g := a.ground
		goal, _ := g.nearest(a.goal)
		f = &sharedField{ground: g, walker: new(g.onMesh(a.position)), agent: a.id}
		f.Field = search.NewField(g.mesh, g.onMesh(goal), f.walker)
		if a.isRough = f.Field != nil && f.serves(a); !a.isRough {
			return
		}
		c.refining = f
	}
	f.Spread(math.MaxInt, c.ration())
	if a.stage == crossing { // he looks when he lands
		return
	}
	c.round = append(c.round[:0], errand{agent: a, field: f, allowance: leastAllowance})
	c.serveRound(dt)
	if !c.round[0].isPutOff || f.IsWhole() {
		a.isRough, c.refining = false, nil
	}
}
