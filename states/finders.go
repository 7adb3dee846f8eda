package states

import (
	"slices"

	"github.com/gatherer/gatherer/ai"
	"github.com/gatherer/gatherer/game"
	"github.com/gatherer/gatherer/nav"
)

// Sources offers the places of the trees and bundles that have wood.
type Sources struct {
	Within float64 `yaml:"within" help:"How far it looks." min:"0" max:"6000"`
	Only   string  `yaml:"only" help:"Which sort." choices:"any,trees,bundles"`
}

// Find implements [ai.Finder].
func (s Sources) Find(u *game.Unit, _ *ai.Context, found []ai.Point) []ai.Point {
	return u.AppendSources(found, s.Within, func(source *game.Source) bool {
		return s.Only != "trees" && source.Tree() == nil || s.Only != "bundles" && source.Tree() != nil
	})
}

// Stockpiles offers the places of the stockpiles.
type Stockpiles struct {
	Within float64 `yaml:"within" help:"How far it looks." min:"0" max:"6000"`
	Whose  Whose   `yaml:"whose" help:"Which side's, in the arena." choices:"ours,theirs"`
}

// Find implements [ai.Finder].
func (s Stockpiles) Find(u *game.Unit, _ *ai.Context, found []ai.Point) []ai.Point {
	return u.AppendStockpiles(found, s.Within, s.Whose != Theirs)
}

// Units offers the other units that are on their feet.
type Units struct {
	Kind   Whom    `yaml:"kind" help:"Whom to look for." choices:"enemy,mate,footman,beast,guard,anyone"`
	Within float64 `yaml:"within" help:"How far it looks." min:"0" max:"100"`
}

// Find implements [ai.Finder].
func (f Units) Find(u *game.Unit, _ *ai.Context, found []ai.Unit) []ai.Unit {
	before := len(found)
	u.EachNear(u.Position(), f.Within, func(other *game.Other) {
		if f.Kind.includes(u, other) {
			found = append(found, ai.Unit(other.ID()))
		}
	})
	slices.Sort(found[before:])
	return found
}

// Ring offers points on a circle, where a unit can stand.
type Ring struct {
	Around ai.Value `yaml:"around" help:"Its centre, if not the unit itself." choices:"point,unit" required:"false"`
	Radius float64  `yaml:"radius" help:"Its size." min:"0" max:"100"`
	Points int      `yaml:"points" help:"How many, evenly spaced." min:"1" max:"64"`
}

// Find implements [ai.Finder].
func (r Ring) Find(u *game.Unit, _ *ai.Context, found []ai.Point) []ai.Point {
	centre, ok := placeOf(u, r.Around)
	for i := 0; ok && i < r.Points; i++ {
		at := centre.Add(nav.Vec{X: r.Radius}.Rotate(fullCircle * float64(i) / float64(r.Points)))
		if u.World().Mesh().Region(at) >= 0 {
			found = append(found, ai.Point(at))
		}
	}
	return found
}
