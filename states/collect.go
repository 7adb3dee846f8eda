package states

import (
	"math"

	"github.com/gatherer/gatherer/ai"
	"github.com/gatherer/gatherer/game"
)

// ChooseActivity writes to the blackboard what a collector should do next.
type ChooseActivity struct {
	Entry  ai.Key[string] `yaml:"entry" help:"Where to write pick-up or walk."`
	Within float64        `yaml:"within" help:"How far away it notices an item." min:"0"`
}

// Tick implements [ai.Action].
func (a ChooseActivity) Tick(u *game.Unit, c *ai.Context) ai.Status {
	activity := "walk"
	if nearestItem(u, a.Within, true) != nil {
		activity = "pick-up"
	}
	a.Entry.Set(c, activity)
	return c.Succeed(activity)
}

// PickUp takes the item that is within reach.
type PickUp struct{}

// Tick implements [ai.Action].
func (PickUp) Tick(u *game.Unit, c *ai.Context) ai.Status {
	item := nearestItem(u, math.Inf(1), true)
	taken := item != nil && u.Take(item)
	if !taken {
		return c.Fail("no item is within reach")
	}
	return c.Succeed(item.Name())
}

func nearestItem(u *game.Unit, within float64, mustBeReachable bool) (nearest *game.Item) {
	for _, item := range u.World().Items() {
		distance := item.Position().Dist(u.Position())
		if distance < within && !item.Taken() && (!mustBeReachable || u.CanReach(item.Position())) {
			nearest, within = item, distance
		}
	}
	return nearest
}
