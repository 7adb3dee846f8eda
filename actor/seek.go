package actor

import "github.com/gatherer/gatherer/ai"

// Seek runs after another unit until it is within reach.
type Seek[A any] struct {
	Way[A]
	Kind   Whom    `yaml:"kind" help:"Whom to run after."`
	Within float64 `yaml:"within" help:"Farther than this, it has got away." min:"0" max:"100"`
}

// Enter picks the quarry: the nearest in front, or else the nearest in view at all.
func (s Seek[A]) Enter(agent A, _ *ai.Context, quarry *ai.Unit) {
	const inFront = 160 // degrees
	b := s.Body(agent)
	for _, angle := range [...]float64{inFront, fullCircle} {
		if other, found := nearestSeen(b, s.Kind, s.Within, angle); found {
			*quarry = other.ID
			return
		}
	}
}

// Tick implements [ai.ActionWith].
func (s Seek[A]) Tick(agent A, c *ai.Context, quarry *ai.Unit) ai.Status {
	const lostAfter = 1 // second; a corner does not shake him off at once
	b := s.Body(agent)
	other, known := b.Other(*quarry)
	switch {
	case *quarry == 0:
		return c.Fail("nobody is in view")
	case !known || other.Age > lostAfter:
		return c.Fail("its quarry is gone")
	case other.At.Dist(b.Position()) > metres(b, s.Within):
		return c.Fail("its quarry got away")
	}
	b.SetRunning(true)
	status := WalkTo(b, c, other.At, b.Reach(ai.ValueOf(*quarry)))
	if status == ai.Success && other.Age > 0 {
		return c.Fail("its quarry is no longer there")
	}
	if status == ai.Success {
		b.Face(other.At)
	}
	if status != ai.Failure {
		explain(b, c, other)
	}
	return status
}

// Exit ends the run.
func (s Seek[A]) Exit(agent A, _ *ai.Context, _ *ai.Unit) { s.Body(agent).Halt() }
