package states

import (
	"github.com/gatherer/gatherer/ai"
	"github.com/gatherer/gatherer/game"
)

// ReturnToStockpile walks to the nearest stockpile that the footman can reach.
type ReturnToStockpile struct{ walker }

// Enter frees the target for others, and chooses the stockpile.
func (ReturnToStockpile) Enter(u *game.Unit, _ *ai.Context) {
	u.SetTarget(nil)
	u.ChooseStockpile()
}

// Tick implements [ai.Action].
func (ReturnToStockpile) Tick(u *game.Unit, c *ai.Context) ai.Status {
	if pile := u.Stockpile(); pile != nil {
		status := walkTo(u, c, pile.Position(), game.StockpileRadius+game.Reach)
		if status != ai.Failure {
			return status
		}
	}
	u.Halt()
	pile := u.ChooseStockpile()
	if pile == nil {
		return c.Continue("no stockpile can be reached")
	}
	return c.Continue("planning again")
}

// AtStockpile holds when the stockpile that the unit chose is within reach.
type AtStockpile struct{}

// Holds implements [ai.Condition].
func (AtStockpile) Holds(u *game.Unit, _ *ai.Context) bool {
	pile := u.Stockpile()
	return pile != nil && u.InReach(pile.Position(), game.StockpileRadius)
}

// PlaceResourcesInStockpile puts down one log a tick.
type PlaceResourcesInStockpile struct{}

// Enter turns to the nearest stockpile, which need not be the one he set out for.
func (PlaceResourcesInStockpile) Enter(u *game.Unit, _ *ai.Context) {
	pile := u.ChooseStockpile()
	if pile != nil {
		u.Face(pile.Position())
	}
}

// Tick implements [ai.Action].
func (PlaceResourcesInStockpile) Tick(u *game.Unit, c *ai.Context) ai.Status {
	placed := u.PutDownLog()
	switch {
	case u.Carried() == 0:
		return c.Succeed("he carries no more")
	case !placed:
		return c.Fail("no stockpile is within reach")
	default:
		return ai.Running
	}
}
