package states

import (
	"github.com/gatherer/gatherer/actor"
	"github.com/gatherer/gatherer/ai"
	"github.com/gatherer/gatherer/game"
)

// Flee drops the unit's wood, and runs from the enemies that alarm it.
type Flee struct {
	fugitive
	Distance float64 `yaml:"distance" help:"How far away each point that he runs to is." min:"2" max:"50"`
}

// Tick implements [ai.ActionWith].
func (f Flee) Tick(u *game.Unit, c *ai.Context, route *actor.Escape) ai.Status {
	if !u.Alarmed() {
		return c.Succeed("nothing alarms him")
	}
	status := route.Follow(u.Body(), c, u.Threats(), f.Distance)
	u.SetCornered(route.Cornered())
	return status
}

// RunAway is the same flight as [Flee], from whom and as far as the brain chooses. Unlike that of package actor, it drops the wood.
type RunAway struct {
	fugitive
	Kind  actor.Whom `yaml:"kind" help:"Whom to run from." choices:"enemy,rival,footman,beast,guard,anyone"`
	Until float64    `yaml:"until" help:"How far away is far enough." min:"1" max:"100"`
}

// Tick implements [ai.ActionWith].
func (r RunAway) Tick(u *game.Unit, c *ai.Context, route *actor.Escape) ai.Status {
	status := actor.RunAway[*game.Unit]{Way: way, Kind: r.Kind, Until: r.Until}.Tick(u, c, route)
	u.SetCornered(route.Cornered())
	return status
}

// fugitive is how every flight begins and ends.
type fugitive struct{}

// Enter drops the load and starts to run.
func (fugitive) Enter(u *game.Unit, _ *ai.Context, _ *actor.Escape) {
	u.SetTarget(nil)
	u.DropWood()
	u.SetFleeing(true)
}

// Exit restores the unit's look and speed, however the flight ended.
func (fugitive) Exit(u *game.Unit, _ *ai.Context, _ *actor.Escape) {
	u.SetFleeing(false)
	u.Halt()
}
