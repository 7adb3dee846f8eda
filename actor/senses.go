package actor

import (
	"fmt"
	"math"

	"github.com/gatherer/gatherer/ai"
	"github.com/gatherer/gatherer/nav/sense"
)

func nearestSeen(b Body, whom Whom, within, angle float64) (Other, bool) {
	return Nearest(b, whom, metres(b, within), func(other Other) bool { return b.Sees(other, angle) })
}

// latest returns the one who was sensed last, within some seconds and a distance.
func latest(b Body, whom Whom, seconds, within float64) (latest Other, found bool) {
	for _, other := range b.Remembered(whom, seconds) {
		if (!found || other.Age < latest.Age) && other.At.Dist(b.Position()) <= within {
			latest, found = other, true
		}
	}
	return latest, found
}

// explain says who and where, and when if that is past.
func explain(b Body, c *ai.Context, other Other) {
	c.Explain(func() string {
		text := fmt.Sprintf("%s at %.1f m", b.NameOf(other.ID), other.At.Dist(b.Position())/b.Metre())
		if other.Age > 0 || other.By == sense.Sound {
			text += fmt.Sprintf(", %s %.0f s ago", other.By, other.Age)
		}
		return text
	})
}

// noticed explains another unit, if there is one.
func noticed(b Body, c *ai.Context, other Other, found bool) bool {
	if found {
		explain(b, c, other)
	}
	return found
}

// CanSee holds when another unit is in range, in front, and not behind an obstacle.
type CanSee[A any] struct {
	Way[A]
	Kind   Whom    `yaml:"kind" help:"Whom to look for."`
	Within float64 `yaml:"within" help:"How far it sees, at most." min:"0" max:"100"`
	Angle  float64 `yaml:"angle" help:"How wide it sees, at most, in degrees." min:"0" max:"360"`
}

// Holds implements [ai.Condition].
func (s CanSee[A]) Holds(agent A, c *ai.Context) bool {
	b := s.Body(agent)
	other, found := nearestSeen(b, s.Kind, s.Within, s.Angle)
	return noticed(b, c, other, found)
}

// IsNear holds when another unit is near, whether or not it can be seen.
type IsNear[A any] struct {
	Way[A]
	Kind   Whom    `yaml:"kind" help:"Whom to listen for."`
	Within float64 `yaml:"within" help:"How near." min:"0" max:"100"`
}

// Holds implements [ai.Condition].
func (n IsNear[A]) Holds(agent A, c *ai.Context) bool {
	b := n.Body(agent)
	other, found := Nearest(b, n.Kind, metres(b, n.Within), nil)
	return noticed(b, c, other, found)
}

// Heard holds when the last that the unit knows of another is a sound.
type Heard[A any] struct {
	Way[A]
	Kind    Whom    `yaml:"kind" help:"Whose sound."`
	Seconds float64 `yaml:"seconds" help:"How long ago it may be." min:"0"`
}

// Holds implements [ai.Condition].
func (h Heard[A]) Holds(agent A, c *ai.Context) bool {
	b := h.Body(agent)
	for _, other := range b.Remembered(h.Kind, h.Seconds) {
		if other.By == sense.Sound {
			return noticed(b, c, other, true)
		}
	}
	return false
}

// KnowsOf holds when the unit has news of another, by any sense or from a mate.
type KnowsOf[A any] struct {
	Way[A]
	Kind    Whom    `yaml:"kind" help:"Of whom."`
	Seconds float64 `yaml:"seconds" help:"How old the news may be." min:"0"`
}

// Holds implements [ai.Condition].
func (k KnowsOf[A]) Holds(agent A, c *ai.Context) bool {
	b := k.Body(agent)
	other, found := latest(b, k.Kind, k.Seconds, math.Inf(1))
	return noticed(b, c, other, found)
}
