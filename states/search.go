package states

import (
	"cmp"
	"fmt"
	"math"
	"slices"

	"github.com/gatherer/gatherer/ai"
	"github.com/gatherer/gatherer/game"
)

// SearchForResource picks the source that a footman will gather from next.
type SearchForResource struct {
	Among        int     `yaml:"among" help:"How many of the nearest sources he picks from." min:"1" max:"16"`
	BundleWithin float64 `yaml:"bundle-within" help:"He prefers a dropped bundle that is this near." min:"0" max:"100"`
	EnemyWithin  float64 `yaml:"enemy-within" help:"He passes over a source with an enemy this near it." min:"0" max:"100"`
	Detour       float64 `yaml:"detour" help:"If someone is after his pick already, he walks up to this much farther for a source that is free. With 0 he shares." min:"0" max:"100"`
}

var usualSearch = SearchForResource{Among: 5, BundleWithin: 10, EnemyWithin: 5, Detour: 2}

// Tick implements [ai.Action].
func (s SearchForResource) Tick(u *game.Unit, c *ai.Context) ai.Status {
	u.SetTarget(nil)
	if u.Full() {
		return c.Fail("he can carry no more")
	}
	if !u.MaySearch() {
		return ai.Running
	}
	var room [game.MostSources]*game.Source
	choices, sensible := s.choices(u, room[:0:s.Among])
	if len(choices) == 0 {
		return c.Fail("there is no wood left that he can reach")
	}
	if u.Carried() > 0 && !sensible && !s.isWorthSharing(u, choices[0]) {
		return c.Fail("no source is worth the walk")
	}
	if u.Carried() > 0 && !sensible {
		choices = choices[:1]
	}
	source := choices[c.Rand().IntN(len(choices))]
	if claimants, _ := u.Claims(source); claimants > 0 && s.Detour > 0 {
		source = cmp.Or(s.nearestFree(u, source), source)
	}
	if u.Carried() > game.Capacity/2 && homeIsNearer(u, source) {
		return c.Fail("home is nearer than the next tree")
	}
	u.SetTarget(source)
	c.Explain(func() string {
		return fmt.Sprintf("chose %s, %.1f m away", source.Name(), source.Position().Dist(u.Position()))
	})
	return ai.Success
}

// choices returns the sources to pick from, and whether they are free of other
// men's claims and of enemies. They are not only if no source is.
func (s SearchForResource) choices(u *game.Unit, room []*game.Source) (choices []*game.Source, sensible bool) {
	unwise := func(source *game.Source) bool {
		_, claimed := u.Claims(source)
		return claimed || u.EnemyNear(source.Position(), s.EnemyWithin)
	}
	wise := func(source *game.Source) bool { return !unwise(source) }
	wiseBundle := func(source *game.Source) bool { return source.Tree() == nil && wise(source) }
	all := func(*game.Source) bool { return true }

	choices = u.NearestSources(room[:0:1], s.BundleWithin, wiseBundle)
	if len(choices) == 0 {
		choices = slices.DeleteFunc(u.NearestSources(room, math.Inf(1), all), unwise)
	}
	if len(choices) == 0 {
		choices = u.NearestSources(room, math.Inf(1), wise)
	}
	if len(choices) > 0 {
		return choices, true
	}
	return u.NearestSources(room, math.Inf(1), all), false
}

// nearestFree returns a safe source that nobody is after, or nil.
func (s SearchForResource) nearestFree(u *game.Unit, pick *game.Source) *game.Source {
	var room [1]*game.Source
	farthest := u.CostTo(pick.Position()) + s.Detour
	u.NearestSources(room[:0], max(farthest, u.Position().Dist(pick.Position())+s.Detour), func(source *game.Source) bool {
		claimants, _ := u.Claims(source)
		return claimants == 0 && !u.EnemyNear(source.Position(), s.EnemyWithin)
	})
	if room[0] != nil && u.CostTo(room[0].Position()) > farthest {
		return nil
	}
	return room[0]
}

// isWorthSharing reports whether a source that others are after is safe, and so much nearer than home that he should fill up there.
func (s SearchForResource) isWorthSharing(u *game.Unit, source *game.Source) bool {
	const share = 0.25
	home := u.ChooseStockpile()
	return home != nil && !u.EnemyNear(source.Position(), s.EnemyWithin) && u.CostTo(source.Position()) < share*u.CostTo(home.Position())
}

func homeIsNearer(u *game.Unit, source *game.Source) bool {
	home := u.ChooseStockpile()
	return home != nil && u.CostTo(home.Position()) < u.CostTo(source.Position())
}

// HasTarget holds while the unit is after a source that has wood.
type HasTarget struct{}

// Holds implements [ai.Condition].
func (HasTarget) Holds(u *game.Unit, c *ai.Context) bool {
	if !u.HasTarget() {
		return false
	}
	c.Explain(u.Target().Name)
	return true
}
