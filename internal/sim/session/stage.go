package session

import (
	"slices"
	"sync"

	"github.com/gatherer/gatherer/assets/fonts"
	"github.com/gatherer/gatherer/game"
	"github.com/gatherer/gatherer/quest"
	"golang.org/x/image/font/sfnt"
)

var font = sync.OnceValues(func() (*sfnt.Font, error) { return sfnt.Parse(fonts.Regular) })

// Stage returns what the game can show of a quest, on any map.
func Stage() quest.Stage {
	things := []string{"berries", "lantern", "mushroom", "sack", "stone", game.Wood}
	for _, thing := range game.Cast().Things {
		things = append(things, thing.Picture)
	}
	var buffer sfnt.Buffer
	drawn := map[rune]bool{}
	return quest.Stage{
		Catalogue:  game.Cast().Catalogue,
		Faces:      append([]string{"mira", "oswin", "cook", "player", "narrator"}, game.Cast().Faces...),
		Pictures:   slices.Sorted(slices.Values(things)),
		Characters: []string{"player", "narrator"},
		Items:      []string{game.Wood, "berries", "lantern", "mushroom", "sack"},
		CanDraw: func(r rune) bool {
			if face, err := font(); err == nil && !drawn[r] {
				glyph, _ := face.GlyphIndex(&buffer, r) // it is 0 on an error too
				drawn[r] = glyph != 0
			}
			return drawn[r]
		},
	}
}
