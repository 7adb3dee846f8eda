package actor

import (
	"github.com/gatherer/gatherer/ai"
	"github.com/gatherer/gatherer/nav"
)

// StuckAfter is the seconds without progress after which a walk is given up.
const StuckAfter = 1.0

// WalkTo is one tick of a walk: it succeeds on arrival, and fails with a reason if there is no way or no progress.
func WalkTo(b Legs, c *ai.Context, goal nav.Vec, within float64) ai.Status {
	state := b.GoTo(goal, within)
	switch {
	case state == nav.Arrived:
		return c.Succeed("arrived")
	case state == nav.Unreachable:
		return c.Fail("no path leads there")
	case b.Stalled() > StuckAfter:
		return c.Fail("stuck on the way")
	default:
		return ai.Running
	}
}

// MoveTo walks to a target.
type MoveTo[A any] struct {
	Way[A]
	Target ai.Value `yaml:"target" help:"Where to go." choices:"point,unit"`
	Within float64  `yaml:"within" help:"How near is near enough, if that is farther than its reach." min:"0" max:"100"`
	Run    bool     `yaml:"run" help:"Whether it runs."`
}

// Tick implements [ai.Action].
func (m MoveTo[A]) Tick(agent A, c *ai.Context) ai.Status {
	b := m.Body(agent)
	at, ok := PlaceOf(b, m.Target)
	if !ok {
		return c.Fail("the target is gone")
	}
	if m.Run {
		b.SetRunning(true)
	}
	within := max(metres(b, m.Within), b.Reach(m.Target))
	status := WalkTo(b, c, at, within)
	if status == ai.Success && b.Position().Dist(at) > within {
		return c.Fail("it can come no nearer")
	}
	return status
}

// Exit ends the walk.
func (m MoveTo[A]) Exit(agent A, _ *ai.Context) { m.Body(agent).Halt() }

// Follow keeps near another unit.
type Follow[A any] struct {
	Way[A]
	Target ai.Unit `yaml:"target" help:"Whom to follow." required:""`
	Within float64 `yaml:"within" help:"How near it keeps." min:"1" max:"100"`
}

// Tick implements [ai.Action].
func (f Follow[A]) Tick(agent A, c *ai.Context) ai.Status {
	b := f.Body(agent)
	other, known := b.Other(f.Target)
	if !known {
		return c.Fail("the one that it follows is gone")
	}
	b.SetRunning(other.At.Dist(b.Position()) > metres(b, 2*f.Within))
	switch WalkTo(b, c, other.At, metres(b, f.Within)) {
	case ai.Failure:
		return ai.Failure
	case ai.Success:
		b.Halt()
		return c.Continue("it is near enough")
	default:
		return c.Continue("catching up")
	}
}

// Exit ends the walk.
func (f Follow[A]) Exit(agent A, _ *ai.Context) { f.Body(agent).Halt() }

// KeepDistance backs away from a target that is too near, and goes after one that is too far.
type KeepDistance[A any] struct {
	Way[A]
	Target ai.Value `yaml:"target" help:"What to keep its distance from." choices:"point,unit"`
	Least  float64  `yaml:"least" help:"Nearer than this, it backs away." min:"0" max:"100"`
	Most   float64  `yaml:"most" help:"Farther than this, it comes nearer." min:"1" max:"100"`
}

// Tick implements [ai.ActionWith].
func (k KeepDistance[A]) Tick(agent A, c *ai.Context, route *Escape) ai.Status {
	b := k.Body(agent)
	at, ok := PlaceOf(b, k.Target)
	if !ok {
		return c.Fail("the target is gone")
	}
	least, most := metres(b, k.Least), metres(b, max(k.Least, k.Most))
	// Once he backs away he goes on to the middle, or he would stop and start at the edge.
	if distance := at.Dist(b.Position()); distance < least || route.chosen && distance < (least+most)/2 {
		return route.Follow(b, c, []nav.Vec{at}, UsualStride)
	}
	*route = Escape{}
	if WalkTo(b, c, at, most) == ai.Running {
		return c.Continue("coming nearer")
	}
	b.Halt()
	b.Face(at)
	return c.Continue("it stands its ground")
}

// Exit ends the walk.
func (k KeepDistance[A]) Exit(agent A, _ *ai.Context, _ *Escape) { k.Body(agent).Halt() }

// Face turns to a target.
type Face[A any] struct {
	Way[A]
	Target ai.Value `yaml:"target" help:"What to turn to." choices:"point,unit"`
}

// Tick implements [ai.Action].
func (f Face[A]) Tick(agent A, c *ai.Context) ai.Status {
	at, ok := PlaceOf(f.Body(agent), f.Target)
	if !ok {
		return c.Fail("the target is gone")
	}
	f.Body(agent).Face(at)
	return ai.Success
}

// Reachable holds when a path leads to a target.
type Reachable[A any] struct {
	Way[A]
	Target ai.Value `yaml:"target" help:"Where it would go." choices:"point,unit"`
}

// Holds implements [ai.Condition].
func (r Reachable[A]) Holds(agent A, _ *ai.Context) bool {
	at, ok := PlaceOf(r.Body(agent), r.Target)
	return ok && r.Body(agent).CanReach(at)
}

// Stuck holds when the unit's walk has made no progress for a while.
type Stuck[A any] struct {
	Way[A]
	Seconds float64 `yaml:"seconds" help:"How long without progress." min:"0"`
}

// Holds implements [ai.Condition].
func (s Stuck[A]) Holds(agent A, _ *ai.Context) bool { return s.Body(agent).Stalled() > s.Seconds }
