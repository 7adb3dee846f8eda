package game

import (
	"cmp"
	"slices"
	"sync"

	"github.com/gatherer/gatherer/quest"
)

// questVerbs are what quests can ask of the game, and have it do, beyond items and distance.
var questVerbs = sync.OnceValue(func() *quest.Catalogue {
	verbs := &quest.Catalogue{}
	quest.AddCheck[camp](verbs, hasTigers{AtLeast: 1}, "Holds if tigers live on this map.")
	quest.AddEffect[camp](verbs, callTiger{Tigers: 1}, "Sends the nearest tiger to the bonfire at which the talk is.")
	return verbs
})

type hasTigers struct {
	AtLeast int `yaml:"at-least" help:"How many there must be." min:"1"`
}

func (h hasTigers) Holds(c camp) bool { return len(c.w.byKind[Beast]) >= h.AtLeast }

type callTiger struct {
	Tigers int `yaml:"tigers" help:"How many come, if there are so many." min:"1"`
}

func (call callTiger) Do(c camp) {
	i := slices.IndexFunc(c.w.bonfires, func(fire Bonfire) bool { return fire.Name == c.w.atBonfire })
	if i < 0 {
		return
	}
	to := c.w.bonfires[i].At
	tigers := slices.DeleteFunc(slices.Clone(c.w.byKind[Beast]), func(u *Unit) bool { return !u.Active() })
	slices.SortStableFunc(tigers, func(a, b *Unit) int { return cmp.Compare(a.Position().Dist(to), b.Position().Dist(to)) })
	for _, tiger := range tigers[:min(call.Tigers, len(tigers))] {
		_ = Send{Unit: tiger.id, To: to}.apply(c.w) // it is active, and a bonfire is on the map
	}
}
