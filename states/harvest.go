package states

import (
	"fmt"

	"github.com/gatherer/gatherer/ai"
	"github.com/gatherer/gatherer/game"
)

// HarvestResource chops the target until it is gone or the footman can carry no more.
type HarvestResource struct {
	PerSecond float64 `yaml:"per-second" help:"Swings each second. Each takes a log." min:"0.1" max:"60"`
}

// Tick implements [ai.Action].
func (h HarvestResource) Tick(u *game.Unit, c *ai.Context) ai.Status {
	switch {
	case u.Full():
		return c.Succeed("he can carry no more")
	case !u.HasTarget():
		return c.Fail("the wood is gone")
	}
	centre, _ := u.TargetSpot()
	u.Face(centre)
	strikes := u.Chop(h.PerSecond)
	if !strikes {
		return ai.Running
	}
	gathered := u.Gather()
	if !gathered {
		return c.Fail("the wood is out of reach")
	}
	return ai.Running
}

// Full holds when the unit can carry no more.
type Full struct{}

// Holds implements [ai.Condition].
func (Full) Holds(u *game.Unit, c *ai.Context) bool {
	explainLoad(u, c)
	return u.Full()
}

// Carrying holds when the unit carries some wood.
type Carrying struct {
	Logs int `yaml:"logs" help:"At least this many." min:"1" max:"20"`
}

// Holds implements [ai.Condition].
func (k Carrying) Holds(u *game.Unit, c *ai.Context) bool {
	explainLoad(u, c)
	return u.Carried() >= k.Logs
}

func explainLoad(u *game.Unit, c *ai.Context) {
	c.Explain(func() string { return fmt.Sprintf("%d of %d logs", u.Carried(), game.Capacity) })
}
