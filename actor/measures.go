package actor

import (
	"math"

	"github.com/gatherer/gatherer/ai"
	"github.com/gatherer/gatherer/nav"
)

// Distance is the metres to a target, as the crow flies.
type Distance[A any] struct {
	Way[A]
	To   ai.Value `yaml:"to" help:"The target." choices:"point,unit"`
	From ai.Value `yaml:"from" help:"Where it is measured from, if not the unit itself." choices:"point,unit" required:"false"`
}

// Measure implements [ai.Measure]. With an end that is gone it is not a number, and so scores 0.
func (d Distance[A]) Measure(agent A, _ *ai.Context) float64 {
	b := d.Body(agent)
	from, hasFrom := PlaceOf(b, d.From)
	to, hasTo := PlaceOf(b, d.To)
	if !hasFrom || !hasTo {
		return math.NaN()
	}
	return from.Dist(to) / b.Metre()
}

// PathCost is the cost of the way to a target.
type PathCost[A any] struct {
	Way[A]
	To ai.Value `yaml:"to" help:"The target." choices:"point,unit"`
}

// Measure implements [ai.Measure]. With no way there it is not a number.
func (p PathCost[A]) Measure(agent A, _ *ai.Context) float64 {
	b := p.Body(agent)
	to, ok := PlaceOf(b, p.To)
	if !ok || !b.CanReach(to) {
		return math.NaN()
	}
	return b.CostTo(to) / b.Metre()
}

// Exposure is how much of a place is in view from a target.
type Exposure[A any] struct {
	Way[A]
	To ai.Value `yaml:"to" help:"Who or what might see it." choices:"point,unit"`
	At ai.Value `yaml:"at" help:"The place, if not the unit's own." choices:"point,unit" required:"false"`
}

// Measure implements [ai.Measure]. With an end that is gone it is not a number.
func (e Exposure[A]) Measure(agent A, _ *ai.Context) float64 {
	b := e.Body(agent)
	eye, hasEye := PlaceOf(b, e.To)
	at, hasPlace := PlaceOf(b, e.At)
	if !hasEye || !hasPlace {
		return math.NaN()
	}
	return exposure(b, eye, at)
}

// exposure looks at the middle and the two sides of someone who stands at a place.
func exposure(b Body, eye, at nav.Vec) float64 {
	aside, inView := at.Sub(eye).Unit().Perp().Scale(b.Mesh().Radius()), 0.0
	parts := [...]nav.Vec{at, at.Add(aside), at.Sub(aside)}
	for _, part := range parts {
		if _, blocked := b.Mesh().Sight(eye, part); !blocked {
			inView++
		}
	}
	return inView / float64(len(parts))
}

// Vicinity is the parameters of a count of units.
type Vicinity struct {
	At     ai.Value `yaml:"at" help:"Around where, if not the unit itself." choices:"point,unit" required:"false"`
	Within float64  `yaml:"within" help:"How near." min:"0" max:"100"`
}

func (v Vicinity) count(b Body, whom Whom) float64 {
	at, ok := PlaceOf(b, v.At)
	if !ok {
		return 0
	}
	return float64(len(b.Near(whom, at, metres(b, v.Within))))
}

// FriendsNear is how many mates are near.
type FriendsNear[A any] struct {
	Way[A]
	Vicinity
}

// Measure implements [ai.Measure].
func (f FriendsNear[A]) Measure(agent A, _ *ai.Context) float64 { return f.count(f.Body(agent), Mate) }

// EnemiesNear is how many enemies are near.
type EnemiesNear[A any] struct {
	Way[A]
	Vicinity
}

// Measure implements [ai.Measure].
func (e EnemiesNear[A]) Measure(agent A, _ *ai.Context) float64 { return e.count(e.Body(agent), Enemy) }
