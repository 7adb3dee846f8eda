package states

import (
	"github.com/gatherer/gatherer/ai"
	"github.com/gatherer/gatherer/game"
	"github.com/gatherer/gatherer/nav"
)

// Investigate walks to where another unit was, and looks around.
type Investigate struct {
	walkerWith[inquiry]
	Kind    Whom    `yaml:"kind" help:"Whom to listen for." choices:"enemy,footman,beast,guard,anyone"`
	Within  float64 `yaml:"within" help:"How near it must be." min:"0" max:"100"`
	Seconds float64 `yaml:"seconds" help:"How long it looks around." min:"0.1"`
}

// inquiry is what an investigating unit remembers.
type inquiry struct {
	spot           nav.Vec
	lookingSince   float64
	heard, looking bool
}

// Enter notes where the sound came from.
func (i Investigate) Enter(u *game.Unit, _ *ai.Context, q *inquiry) {
	if other := i.Kind.nearest(u, i.Within); other != nil {
		q.spot, q.heard = u.NearestReachable(other.Position()), true
	}
}

// Tick implements [ai.ActionWith].
func (i Investigate) Tick(u *game.Unit, c *ai.Context, q *inquiry) ai.Status {
	switch {
	case !q.heard:
		return c.Fail("nobody is near")
	case !q.looking:
		walk := walkTo(u, c, q.spot, waypointWithin)
		if walk.Finished() {
			u.Halt()
			q.looking, q.lookingSince = true, c.Now()
		}
		return c.Continue("going to look")
	case c.Passed(i.Seconds, q.lookingSince):
		return c.Succeed("found nothing")
	default:
		lookAround(u, fullCircle/i.Seconds)
		return c.Continue("looking around")
	}
}
