package crowd

import (
	"github.com/gatherer/gatherer/nav/internal/mesh"
	"github.com/gatherer/gatherer/nav/internal/plane"
)

// Agent is described in nav.
type Agent struct {
	// Each part has one file that owns it. Those that every step reads come first,
	// since in a large crowd, waiting for memory is most of the cost.
	front                      // here
	decision `save:"decision"` // coast.go
	pace     `save:"pace"`     // speed.go
	body     `save:"body"`     // here
	rank     `save:"rank"`     // rightofway.go
	progress `save:"progress"` // patience.go
	gaze     `save:"gaze"`     // facing.go
	order    `save:"order"`    // order.go
	corridor `save:"corridor"` // corridor.go
	transit  `save:"transit"`  // crossing.go

	_ [8]byte // so that each of a run of agents starts a line of the cache
}

// front is what a game asks of each agent in each tick. It is taken from several parts, to fill one line of the cache.
type front struct {
	position Vec       `save:"body.position"`
	velocity Vec       `save:"body.velocity"`
	radius   float64   `save:"body.radius"`
	stalled  float64   `save:"progress.stalled"`
	ground   *ground   // nil once he is removed
	index    int32     // his place in Crowd.agents
	state    MoveState `save:"order.state"`
	stage    stage     `save:"corridor.stage"`
	active   bool      `save:"body.active"`
	scaled   bool      // his game does not count in metres
}

// body is who an agent is.
type body struct {
	id          int64 `save:"id"`
	groundIndex int32 `save:"ground_index"`
	firm        bool  `save:"firm"`    // he cannot be pushed
	leads       bool  `save:"leads"`   // he has a formation
	planted     bool  `save:"planted"` // he is a statue
	enlisted    bool  // he is in Crowd.tended
}

// Index is described in nav.
func (a *Agent) Index() int { return int(a.id) }

func (a *Agent) crowd() *Crowd { return a.ground.crowd }

// units returns how many of the game's make a metre.
func (a *Agent) units() float64 {
	if a.scaled {
		return a.ground.units
	}
	return 1
}

func (a *Agent) inUnits(v Vec) Vec {
	if a.scaled {
		return v.Scale(a.ground.units)
	}
	return v
}

// Position is described in nav.
func (a *Agent) Position() Vec { return a.inUnits(a.position) }

// Velocity is described in nav.
func (a *Agent) Velocity() Vec { return a.inUnits(a.velocity) }

// Radius is described in nav.
func (a *Agent) Radius() float64 { return float64(a.radius * a.units()) }

// Mesh is described in nav.
func (a *Agent) Mesh() *mesh.Mesh {
	if a.Removed() {
		return nil
	}
	return a.ground.layer.mesh
}

// Active is described in nav.
func (a *Agent) Active() bool { return a.active }

// wake makes the next step look at the agent afresh.
func (a *Agent) wake() {
	a.breakStride()
	a.coastLeft = 0
	a.crowd().changed.set(a.index, true)
}

// SetCosts is described in nav.
func (a *Agent) SetCosts(costs mesh.Costs) error {
	err := costs.Check()
	if err != nil || a.Removed() {
		return err
	}
	c, before := a.crowd(), *a.ground
	if g := c.groundFor(before.layer, costs); g != a.ground {
		if g.mesh.Mesh != before.mesh.Mesh { // he may have to step out
			c.refresh()
		}
		a.ground, a.groundIndex = g, g.index
		d := difference{Changes: mesh.Changes{Total: true}, before: &before}
		d.applyTo(a)
		c.displaced = c.displaced[:0]
		a.setTopSpeed(a.topSpeed)
	}
	return nil
}

// Place is described in nav.
func (a *Agent) Place(at Vec) {
	if a.Removed() {
		return
	}
	a.standStill()
	if at.Finite() {
		a.position = a.ground.inMetres(plane.IntoWorld(at))
	}
	if p, ok := a.ground.nearest(a.position); ok {
		a.position = a.crowd().freePlace(p, a)
	}
	a.stallOrigin = a.position
	a.appear()
}

// SetActive is described in nav.
func (a *Agent) SetActive(active bool) {
	if active == a.active || a.Removed() {
		return
	}
	a.active = active
	if active {
		a.position = a.crowd().freePlace(a.position, a)
		a.appear()
	} else {
		a.standStill()
	}
}

func (a *Agent) appear() {
	a.clearance = 0
	a.alerts = a.crowd().steps > 0
	a.crowd().nearby.stale = true
	a.wake()
}

func (a *Agent) standStill() {
	if a.stage == crossing {
		a.stage = toLink
		a.position = a.landing
		if p, ok := a.ground.nearest(a.landing); ok {
			a.position = p
		}
	}
	a.Stop()
	a.unplant()
	a.blocked = 0
	a.freeze()
	a.crowd().nearby.stale = true
	a.wake()
}

// freeze takes all motion out of the agent at once.
func (a *Agent) freeze() {
	a.velocity, a.desiredVelocity, a.newVelocity = Vec{}, Vec{}, Vec{}
	a.priority, a.pushing = lowestPriority, 0
}

// tieBreaker returns a direction of the agent's own, to settle ties. The golden
// angle keeps those of any run of agents well apart.
func tieBreaker(index int32) Vec {
	const goldenAngle = 137.50776405 // degrees
	return Vec{X: 1, Y: 0}.Rotate(float64(float64(index) * goldenAngle))
}
