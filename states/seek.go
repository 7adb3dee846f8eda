package states

import (
	"github.com/gatherer/gatherer/ai"
	"github.com/gatherer/gatherer/game"
)

// Seek runs after another unit until it is within reach.
type Seek struct {
	walkerWith[ai.Unit]
	Kind   Whom    `yaml:"kind" help:"Whom to run after." choices:"enemy,footman,beast,guard,anyone"`
	Within float64 `yaml:"within" help:"Farther than this, it has got away." min:"0" max:"100"`
}

// Enter picks the quarry: the nearest in front, or else the nearest in view at all.
func (s Seek) Enter(u *game.Unit, _ *ai.Context, quarry *ai.Unit) {
	for _, angle := range [...]float64{game.SightAngle, fullCircle} {
		if other := s.Kind.nearestSeen(u, s.Within, angle); other != nil {
			*quarry = ai.Unit(other.ID())
			return
		}
	}
}

// Tick implements [ai.ActionWith].
func (s Seek) Tick(u *game.Unit, c *ai.Context, quarry *ai.Unit) ai.Status {
	other := u.World().Unit(int(*quarry))
	switch {
	case other == nil:
		return c.Fail("nobody is in view")
	case !u.Knows(other):
		return c.Fail("its quarry is gone")
	case other.Position().Dist(u.Position()) > s.Within:
		return c.Fail("its quarry got away")
	}
	u.SetRunning(true)
	status := walkTo(u, c, other.Position(), other.Radius()+game.Reach)
	if status == ai.Success {
		u.Face(other.Position())
	}
	if status != ai.Failure {
		noticed(u, other, c)
	}
	return status
}
