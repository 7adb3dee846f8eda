package actor

import (
	"math"

	"github.com/gatherer/gatherer/ai"
	"github.com/gatherer/gatherer/nav"
	"github.com/gatherer/gatherer/nav/sense"
)

// Investigate walks to where another unit was, and looks around.
type Investigate[A any] struct {
	Way[A]
	Kind    Whom    `yaml:"kind" help:"Whom to listen for."`
	Within  float64 `yaml:"within" help:"How near it must be." min:"0" max:"100"`
	Seconds float64 `yaml:"seconds" help:"How long it looks around." min:"0.1"`
}

// inquiry is what a unit who goes to look remembers.
type inquiry struct {
	spot           nav.Vec
	lookingSince   float64
	heard, looking bool
	turning
}

// Enter notes where the sound came from.
func (i Investigate[A]) Enter(agent A, _ *ai.Context, q *inquiry) {
	b := i.Body(agent)
	other, found := Nearest(b, i.Kind, metres(b, i.Within), nil)
	if !found {
		other, found = latest(b, i.Kind, math.Inf(1), metres(b, i.Within))
	}
	if found {
		q.spot, q.heard = b.NearestReachable(other.At), true
	}
}

// Tick implements [ai.ActionWith]. A new sound sends him there instead.
func (i Investigate[A]) Tick(agent A, c *ai.Context, q *inquiry) ai.Status {
	b := i.Body(agent)
	if other, found := latest(b, i.Kind, 0, metres(b, i.Within)); found && other.By == sense.Sound {
		*q = inquiry{spot: b.NearestReachable(other.At), heard: true}
	}
	if !q.heard {
		return c.Fail("nobody is near")
	}
	return q.pursue(b, c, i.Seconds)
}

// Exit ends the walk.
func (i Investigate[A]) Exit(agent A, _ *ai.Context, _ *inquiry) { i.Body(agent).Halt() }

// pursue walks to the spot, as far as that goes, and turns round once.
func (q *inquiry) pursue(b Body, c *ai.Context, seconds float64) ai.Status {
	switch {
	case !q.looking:
		walk := WalkTo(b, c, q.spot, metres(b, waypointWithin))
		if walk.Finished() {
			b.Halt()
			q.looking, q.lookingSince = true, c.Now()
			q.turnedAt = c.Now()
		}
		return c.Continue("going to look")
	case c.Passed(seconds, q.lookingSince):
		return c.Succeed("found nothing")
	default:
		q.turn(b, c, fullCircle/seconds)
		return c.Continue("looking around")
	}
}

// SearchAround looks in some places round a target.
type SearchAround[A any] struct {
	Way[A]
	Target  ai.Value `yaml:"target" help:"Round what, if not where an enemy was last." choices:"point,unit" required:"false"`
	Radius  float64  `yaml:"radius" help:"How far from there." min:"0" max:"100"`
	Places  int      `yaml:"places" help:"How many it visits." min:"1" max:"100"`
	Seconds float64  `yaml:"seconds" help:"How long it looks around at each." min:"0.1"`
}

// search is what a searching unit remembers.
type search struct {
	centre  nav.Vec
	visited int32
	begun   bool
	place   inquiry
}

// Enter notes the middle of the search, which may be forgotten before that is over.
func (s SearchAround[A]) Enter(agent A, _ *ai.Context, m *search) {
	b := s.Body(agent)
	m.centre, m.begun = PlaceOf(b, s.Target)
	if other, found := latest(b, Enemy, math.Inf(1), math.Inf(1)); found && s.Target == (ai.Value{}) {
		m.centre = other.At
	}
}

// Tick implements [ai.ActionWith].
func (s SearchAround[A]) Tick(agent A, c *ai.Context, m *search) ai.Status {
	b := s.Body(agent)
	if !m.begun {
		return c.Fail("the target is gone")
	}
	if !m.place.heard {
		spot, _ := b.Mesh().RandomNear(c.Rand(), b.NearestReachable(m.centre), metres(b, s.Radius))
		m.place = inquiry{spot: b.NearestReachable(spot), heard: true}
	}
	if m.place.pursue(b, c, s.Seconds) == ai.Running {
		return ai.Running
	}
	m.visited++
	m.place = inquiry{}
	if int(m.visited) < s.Places {
		return c.Continue("trying elsewhere")
	}
	return ai.Success
}

// Exit ends the walk.
func (s SearchAround[A]) Exit(agent A, _ *ai.Context, _ *search) { s.Body(agent).Halt() }
