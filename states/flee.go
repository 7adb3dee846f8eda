package states

import (
	"github.com/gatherer/gatherer/ai"
	"github.com/gatherer/gatherer/game"
	"github.com/gatherer/gatherer/nav"
)

// Flee drops the unit's wood, and runs from the enemies that alarm it.
type Flee struct {
	fugitive
	Distance float64 `yaml:"distance" help:"How far away each point that he runs to is." min:"2" max:"50"`
}

// usualStride is how far away each point of a flight is, unless a brain says otherwise.
const usualStride = 5

// Tick implements [ai.ActionWith].
func (f Flee) Tick(u *game.Unit, c *ai.Context, route *escape) ai.Status {
	if !u.Alarmed() {
		return c.Succeed("nothing alarms him")
	}
	return route.follow(u, c, u.Threats(), f.Distance)
}

// RunAway is the same flight as [Flee], from whom and as far as the brain chooses.
type RunAway struct {
	fugitive
	Kind  Whom    `yaml:"kind" help:"Whom to run from." choices:"enemy,footman,beast,guard,anyone"`
	Until float64 `yaml:"until" help:"How far away is far enough." min:"1" max:"100"`
}

// Tick implements [ai.ActionWith].
func (r RunAway) Tick(u *game.Unit, c *ai.Context, route *escape) ai.Status {
	pursuer := r.Kind.nearest(u, r.Until)
	if pursuer == nil {
		return c.Succeed("got away")
	}
	return route.follow(u, c, []nav.Vec{pursuer.Position()}, usualStride)
}

// fugitive is how every flight begins and ends.
type fugitive struct{}

// Enter drops the load and starts to run.
func (fugitive) Enter(u *game.Unit, _ *ai.Context, _ *escape) {
	u.SetTarget(nil)
	u.DropWood()
	u.SetFleeing(true)
}

// Exit restores the unit's look and speed, however the flight ended.
func (fugitive) Exit(u *game.Unit, _ *ai.Context, _ *escape) {
	u.SetFleeing(false)
	u.Halt()
}
