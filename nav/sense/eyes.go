package sense

import (
	"math"

	"github.com/gatherer/gatherer/nav"
)

const (
	fullCircle = 360  // degrees
	slack      = 1e-9 // seconds, so that thirty sixtieths are half of one
)

// Eyes are all the senses of one agent, and what he knows by them.
type Eyes struct {
	agent    *nav.Agent
	at       nav.Vec // in this step
	facing   nav.Vec
	velocity nav.Vec
	active   bool
	reach    float64 // of sight or touch
	edge     nav.Vec // of his cone, if he faced along X
	config   Config
	index    int // his agent's
	known    memory
	lately   [4]int32 // places in that
	senses   *Senses
	shown    []Contact
}

func (e *Eyes) configure(c Config) {
	c.Sight, c.Touch = sane(c.Sight), sane(c.Touch)
	c.Notice, c.Forget = sane(c.Notice), sane(c.Forget)
	c.Angle = min(sane(c.Angle), fullCircle)
	e.known = e.known.pruned(e.senses, e.config.Forget) // a longer memory brings nothing back
	e.config, e.reach, e.edge = c, max(c.Sight, c.Touch), edgeOf(c.Angle)
}

func edgeOf(angle float64) nav.Vec {
	if !(angle > 0 && angle < fullCircle) {
		return nav.Vec{X: -1}
	}
	return nav.Vec{X: 1}.Rotate(angle / 2)
}

// Agent returns whose senses they are.
func (e *Eyes) Agent() *nav.Agent { return e.agent }

// Config returns what he can sense. [Senses.Add] changes it.
func (e *Eyes) Config() Config { return e.config }

// Senses returns those of the whole crowd.
func (e *Eyes) Senses() *Senses { return e.senses }

// Sees reports whether a point is in his sight now.
func (e *Eyes) Sees(p nav.Vec) bool {
	at := e.agent.Position()
	return e.config.Sight > 0 && p.Dist(at) <= e.config.Sight && InView(e.senses.crowd.Mesh(), at, e.agent.Facing(), e.config.Angle, p)
}

// Cone appends the outline of what he sees, cut off by obstacles, for drawing. All of it is in view from where he stands.
func (e *Eyes) Cone(outline []nav.Vec) []nav.Vec {
	const rays, fullCircle = 180, 360
	if e.config.Sight == 0 || !e.agent.Active() {
		return outline
	}
	at, angle, gaps := e.agent.Position(), float64(fullCircle), float64(rays)
	if e.config.Angle > 0 && e.config.Angle < fullCircle {
		outline, angle, gaps = append(outline, at), e.config.Angle, rays-1
	}
	for ray := range rays {
		way := e.agent.Facing().Rotate(float64(angle*float64(ray)/gaps) - float64(angle/2))
		end, _ := e.senses.crowd.Mesh().Sight(at, at.Add(way.Scale(e.config.Sight)))
		outline = append(outline, end)
	}
	return outline
}

// InView reports whether a point lies in a cone of any length, so many degrees across, with no
// obstacle before it. Facing has length 1, and an angle of 0 is all round.
func InView(mesh *nav.Mesh, from, facing nav.Vec, angle float64, p nav.Vec) bool {
	if !inCone(p.Sub(from), facing, edgeOf(angle)) {
		return false
	}
	_, blocked := mesh.Sight(from, p)
	return !blocked
}

// inCone compares squares, which spares a root.
func inCone(offset, facing, edge nav.Vec) bool {
	ahead := offset.Dot(facing)
	return edge.X == -1 || float64(ahead*math.Abs(ahead)) >= float64(float64(edge.X*math.Abs(edge.X))*offset.Squared())
}

// box returns one round all that he can sense.
func (e *Eyes) box() nav.Rect {
	ahead, aside := e.facing.Scale(e.edge.X), e.facing.Perp().Scale(e.edge.Y)
	// extent is how far the cone reaches along an axis, given how far his facing and its two edges do.
	extent := func(facing, ahead, aside float64) float64 {
		if facing >= e.edge.X {
			return e.reach
		}
		return max(float64((ahead+math.Abs(aside))*e.config.Sight), e.config.Touch)
	}
	return nav.Rect{
		Min: e.at.Sub(nav.Vec{X: extent(-e.facing.X, -ahead.X, aside.X), Y: extent(-e.facing.Y, -ahead.Y, aside.Y)}),
		Max: e.at.Add(nav.Vec{X: extent(e.facing.X, ahead.X, aside.X), Y: extent(e.facing.Y, ahead.Y, aside.Y)}),
	}
}

// look is sight and touch for one step. It changes nothing but what he knows.
func (e *Eyes) look(mesh *nav.Mesh, r *room) {
	s, c := e.senses, &e.config
	sight, touch := float64(c.Sight*c.Sight), float64(c.Touch*c.Touch)
	for row := range s.grid.rows(e.box()) {
		for i := range row {
			other := &row[i]
			offset := other.at.Sub(e.at)
			distance := offset.Squared()
			if other.side == c.Side || distance > max(sight, touch) {
				continue
			}
			inView := distance <= sight && sight > 0 && inCone(offset, e.facing, e.edge)
			if inView {
				_, blocked := mesh.Sight(e.at, other.at)
				inView = !blocked
			}
			if touches := distance <= touch && touch > 0; inView || touches {
				e.note(other, inView, touches, r)
			}
		}
	}
}

func (e *Eyes) note(other *entry, inView, touches bool, r *room) {
	s := e.senses
	t := e.traceOf(other.index, r)
	if inView {
		if t.Glimpsed != s.steps-1 {
			t.Looked = 0
		}
		t.Glimpsed = s.steps
		t.Looked += s.seconds
	}
	switch {
	case inView && t.Looked >= e.config.Notice-slack:
		t.news = news{other.at, other.velocity, s.now, s.steps, Sight}
	case touches:
		t.news = news{other.at, other.velocity, s.now, s.steps, Touch}
	}
}

// traceOf first looks where it has found one lately. He mostly senses the same few as in the last step, and a search costs a crowd dear.
func (e *Eyes) traceOf(index int, r *room) *trace {
	hint := &e.lately[index%len(e.lately)]
	if int(*hint) >= len(e.known) || e.known[*hint].Of != index {
		e.known.trace(index, e.senses, e.config.Forget, r)
		place, _ := e.known.find(index)
		*hint = int32(place)
	}
	return &e.known[*hint]
}

// Noticing returns how far he has come in noticing anyone who is in his view, from 0 to 1.
func (e *Eyes) Noticing() (most float64) {
	for _, t := range e.known {
		if t.Glimpsed == e.senses.steps && t.Glimpsed > 0 {
			most = max(most, min((t.Looked+slack)/(e.config.Notice+slack), 1))
		}
	}
	return most
}
