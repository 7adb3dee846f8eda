package actor

import (
	"math"
	"slices"

	"github.com/gatherer/gatherer/ai"
	"github.com/gatherer/gatherer/nav"
)

// Units offers the other units that the unit senses.
type Units[A any] struct {
	Way[A]
	Kind   Whom    `yaml:"kind" help:"Whom to look for."`
	Within float64 `yaml:"within" help:"How far it looks." min:"0" max:"100"`
}

// Find implements [ai.Finder].
func (f Units[A]) Find(agent A, _ *ai.Context, found []ai.Unit) []ai.Unit {
	b, before := f.Body(agent), len(found)
	for _, other := range b.Near(f.Kind, b.Position(), metres(b, f.Within)) {
		found = append(found, other.ID)
	}
	slices.Sort(found[before:])
	return found
}

// Sightings offers the places where the unit last knew each enemy to be.
type Sightings[A any] struct {
	Way[A]
	Seconds float64 `yaml:"seconds" help:"How old a sighting may be." min:"0"`
}

// Find implements [ai.Finder].
func (s Sightings[A]) Find(agent A, _ *ai.Context, found []ai.Point) []ai.Point {
	for _, other := range s.Body(agent).Remembered(Enemy, s.Seconds) {
		found = append(found, ai.Point(other.At))
	}
	return found
}

// Ring offers points on a circle, where a unit can stand.
type Ring[A any] struct {
	Way[A]
	Around ai.Value `yaml:"around" help:"Its centre, if not the unit itself." choices:"point,unit" required:"false"`
	Radius float64  `yaml:"radius" help:"Its size." min:"0" max:"100"`
	Points int      `yaml:"points" help:"How many, evenly spaced." min:"1" max:"64"`
}

// Find implements [ai.Finder].
func (r Ring[A]) Find(agent A, _ *ai.Context, found []ai.Point) []ai.Point {
	b := r.Body(agent)
	centre, ok := PlaceOf(b, r.Around)
	for i := 0; ok && i < r.Points; i++ {
		at := centre.Add(nav.Vec{X: metres(b, r.Radius)}.Rotate(fullCircle * float64(i) / float64(r.Points)))
		if b.Mesh().Contains(at) {
			found = append(found, ai.Point(at))
		}
	}
	return found
}

// sunflower returns one of some points that are spread evenly over a disc. A shift from 0 to 1 gives other ones.
func sunflower(centre nav.Vec, radius float64, i, count int, shift float64) nav.Vec {
	const goldenAngle = 137.50776405003785
	out := float64(radius * math.Sqrt((float64(i)+shift)/float64(count)))
	return centre.Add(nav.Vec{X: out}.Rotate(float64(float64(i)*goldenAngle) + float64(shift*fullCircle)))
}

func canGoTo(b Body, p nav.Vec) bool { return b.Mesh().Contains(p) && b.CanStand(p) && b.CanReach(p) }

// Cover offers places that are hidden from a target, nearest first.
type Cover[A any] struct {
	Way[A]
	From   ai.Value `yaml:"from" help:"Who or what must not see it." choices:"point,unit"`
	Within float64  `yaml:"within" help:"How far from the unit." min:"0" max:"100"`
	Points int      `yaml:"points" help:"How many places it tries." min:"1" max:"256"`
}

// Find implements [ai.Finder].
func (k Cover[A]) Find(agent A, _ *ai.Context, found []ai.Point) []ai.Point {
	b := k.Body(agent)
	eye, ok := PlaceOf(b, k.From)
	for i := 0; ok && i < k.Points; i++ {
		if at := sunflower(b.Position(), metres(b, k.Within), i, k.Points, 0); canGoTo(b, at) && exposure(b, eye, at) == 0 {
			found = append(found, ai.Point(at))
		}
	}
	return found
}

// RandomPlaces offers places that the unit can reach.
type RandomPlaces[A any] struct {
	Way[A]
	Around ai.Value `yaml:"around" help:"Round what, if not the unit itself." choices:"point,unit" required:"false"`
	Within float64  `yaml:"within" help:"How far from there." min:"0" max:"100"`
	Points int      `yaml:"points" help:"How many places it tries." min:"1" max:"64"`
}

// Find implements [ai.Finder]. It begins anywhere among them, since the first wins a tie.
func (r RandomPlaces[A]) Find(agent A, c *ai.Context, found []ai.Point) []ai.Point {
	b := r.Body(agent)
	centre, ok := PlaceOf(b, r.Around)
	first, shift := math.Modf(float64(c.Draw() * float64(r.Points)))
	for i := 0; ok && i < r.Points; i++ {
		if at := sunflower(centre, metres(b, r.Within), (int(first)+i)%r.Points, r.Points, shift); canGoTo(b, at) {
			found = append(found, ai.Point(at))
		}
	}
	return found
}
