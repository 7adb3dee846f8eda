package session

import (
	"slices"

	"github.com/gatherer/gatherer/game"
	"github.com/gatherer/gatherer/quest"
)

// Stage returns what the game can show of a quest, on any map.
func Stage() quest.Stage {
	things := []string{"berries", "lantern", "mushroom", "sack", "stone", game.Wood}
	for _, thing := range game.Cast().Things {
		things = append(things, thing.Picture)
	}
	return quest.Stage{
		Catalogue:  game.Cast().Catalogue,
		Faces:      append([]string{"mira", "oswin", "cook", "player", "narrator"}, game.Cast().Faces...),
		Pictures:   slices.Sorted(slices.Values(things)),
		Characters: []string{"player", "narrator"},
		Items:      []string{game.Wood, "berries", "lantern", "mushroom", "sack"},
	}
}
