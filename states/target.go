package states

import (
	"github.com/gatherer/gatherer/ai"
	"github.com/gatherer/gatherer/game"
	"github.com/gatherer/gatherer/nav"
)

// placeOf returns where a target is: a point, a unit, or with neither the unit itself.
func placeOf(u *game.Unit, target ai.Value) (at nav.Vec, ok bool) {
	switch target.Type() {
	case ai.PointType:
		at = nav.Vec(ai.As[ai.Point](target))
		size := u.World().Level().Size
		return at, at.Dist(size.Scale(0.5)) <= size.Len()
	case ai.UnitType:
		where, ok := u.WhereIs(ai.As[ai.Unit](target))
		return nav.Vec(where), ok
	default:
		return u.Position(), true
	}
}

// reachOf returns how near to a target a unit must come to touch what is there.
func reachOf(u *game.Unit, target ai.Value, at nav.Vec) float64 {
	switch w := u.World(); {
	case target.Type() == ai.UnitType:
		return w.Unit(int(ai.As[ai.Unit](target))).Radius() + game.Reach
	case w.StockpileAt(at) != nil:
		return game.StockpileRadius + game.Reach
	case u.SourceAt(at) != nil:
		return u.SourceAt(at).Radius() + game.Reach
	}
	return game.Reach / 2
}

// MoveTo walks to a target.
type MoveTo struct {
	walker
	Target ai.Value `yaml:"target" help:"Where to go." choices:"point,unit"`
	Within float64  `yaml:"within" help:"How near is near enough, if that is farther than its reach." min:"0" max:"100"`
}

// Tick implements [ai.Action].
func (m MoveTo) Tick(u *game.Unit, c *ai.Context) ai.Status {
	at, ok := placeOf(u, m.Target)
	if !ok {
		return c.Fail("the target is gone")
	}
	return walkTo(u, c, at, max(m.Within, reachOf(u, m.Target, at)))
}

// Follow keeps near another unit.
type Follow struct {
	walker
	Target ai.Unit `yaml:"target" help:"Whom to follow." required:""`
	Within float64 `yaml:"within" help:"How near it keeps." min:"1" max:"100"`
}

// Tick implements [ai.Action].
func (f Follow) Tick(u *game.Unit, c *ai.Context) ai.Status {
	at, ok := placeOf(u, ai.ValueOf(f.Target))
	if !ok {
		return c.Fail("the one that it follows is gone")
	}
	u.SetRunning(at.Dist(u.Position()) > 2*f.Within)
	switch walkTo(u, c, at, f.Within) {
	case ai.Failure:
		return ai.Failure
	case ai.Success:
		u.Halt()
		return c.Continue("it is near enough")
	default:
		return c.Continue("catching up")
	}
}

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
	if at, ok := placeOf(u, ai.ValueOf(h.Target)); ok {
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

// Reachable holds when a path leads to a target.
type Reachable struct {
	Target ai.Value `yaml:"target" help:"Where it would go." choices:"point,unit"`
}

// Holds implements [ai.Condition].
func (r Reachable) Holds(u *game.Unit, _ *ai.Context) bool {
	at, ok := placeOf(u, r.Target)
	return ok && u.CanReach(at)
}
