package level

import (
	"strings"

	"github.com/gatherer/gatherer/nav"
)

// Post is something round that units walk past and never through.
type Post struct {
	At     nav.Vec `json:"at"`
	Radius float64 `json:"radius"`
}

// Traveller returns where the traveller stands who rests at a bonfire.
func Traveller(bonfire nav.Vec) nav.Vec { return bonfire.Add(nav.Vec{X: -1.35, Y: -0.05}) }

// The sizes of things as they are drawn, in metres.
const bushRadius, fireRadius, travellerRadius = 0.55, 0.85, 0.4

// propRadii has 0 for what lies flat or floats. A prop with any other name looks like a bush.
var propRadii = map[string]float64{
	"barrel": 0.4, "log": 0.6, "stump": 0.4, "lantern": 0.2,
	"flowers": 0, "mushroom": 0, "dock": 0, "lily": 0, "reeds": 0, "duck": 0,
}

// MakePropsSolid puts a post in each prop that stands up, each bonfire and each traveller.
func (l *Level) MakePropsSolid() {
	for _, prop := range l.Props {
		radius, known := propRadii[strings.ToLower(prop.Name)]
		if !known {
			radius = bushRadius
		}
		if radius > 0 {
			l.Posts = append(l.Posts, Post{prop.At, radius})
		}
	}
	for _, fire := range l.Bonfires {
		l.Posts = append(l.Posts, Post{fire.At, fireRadius}, Post{Traveller(fire.At), travellerRadius})
	}
}
