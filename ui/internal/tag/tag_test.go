package tag

import (
	"slices"
	"testing"

	"github.com/stretchr/testify/assert"

	"github.com/gatherer/gatherer/ui/internal/geom"
)

func TestTagsOfAHuddleCoverNeitherEachOtherNorThePanels(t *testing.T) {
	screen, panel := geom.Box(0, 0, 360, 640), geom.Box(8, 8, 148, 46)
	for seed := range geom.Dice(200) {
		dice, board, taken := seed, Board{}, []geom.Rect{panel}
		board.Clear(screen, taken, nil)
		huddle := geom.V(dice.Between(60, 300), dice.Between(100, 640))
		for range 8 {
			box, ok := board.place(geom.Around(huddle.Add(geom.V(dice.Between(-40, 40), dice.Between(-40, 40))), 42, height), geom.Vec{})
			if assert.True(t, ok) {
				assert.False(t, slices.ContainsFunc(taken, box.Overlaps))
				assert.True(t, screen.Has(box.Min) && screen.Has(box.Max))
				taken = append(taken, box)
			}
		}
	}
}

func TestATagWithRoomStaysWhereItWasWanted(t *testing.T) {
	var board Board
	board.Clear(geom.Box(0, 0, 800, 600), nil, nil)
	box, _ := board.place(geom.Box(100, 100, 40, 20), geom.Vec{})
	assert.Equal(t, geom.Box(100, 100, 40, 20), box)
}
