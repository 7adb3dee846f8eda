package states

import (
	"github.com/gatherer/gatherer/ai"
	"github.com/gatherer/gatherer/game"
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

// Self offers the unit himself, so that he can tell his mates who he is.
type Self struct{}

// Find implements [ai.Finder].
func (Self) Find(u *game.Unit, _ *ai.Context, found []ai.Unit) []ai.Unit {
	return append(found, ai.Unit(u.ID()))
}
