package states

import (
	"github.com/gatherer/gatherer/actor"
	"github.com/gatherer/gatherer/ai"
	"github.com/gatherer/gatherer/game"
)

// Harvest is [MoveToSelectedResource] and then [HarvestResource], for a source that the brain has picked.
type Harvest struct {
	Target    ai.Point `yaml:"target" help:"Where the source stands." required:""`
	PerSecond float64  `yaml:"per-second" help:"Swings each second. Each takes a log." min:"0.1" max:"60"`
}

// harvesting is how far a Harvest has come.
type harvesting struct{ Arrived bool }

// Enter makes the source his target.
func (h Harvest) Enter(u *game.Unit, _ *ai.Context, _ *harvesting) {
	u.SetTarget(nil)
	if at, ok := actor.PlaceOf(u.Body(), ai.ValueOf(h.Target)); ok {
		u.SetTarget(u.SourceAt(at))
	}
}

// Tick implements [ai.ActionWith].
func (h Harvest) Tick(u *game.Unit, c *ai.Context, m *harvesting) ai.Status {
	if !m.Arrived {
		status := walkToTarget(u, c)
		if status != ai.Success {
			return status
		}
		m.Arrived = true
		u.Halt()
		c.Continue("")
	}
	return HarvestResource{h.PerSecond}.Tick(u, c)
}

// Exit frees the source for others.
func (Harvest) Exit(u *game.Unit, _ *ai.Context, _ *harvesting) {
	u.SetTarget(nil)
	u.Halt()
}
