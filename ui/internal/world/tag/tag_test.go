package tag

import (
	"math"
	"slices"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/gatherer/gatherer/ui/internal/kit/geom"
	"github.com/gatherer/gatherer/ui/internal/kit/paint"
	"github.com/gatherer/gatherer/ui/internal/kit/theme"
)

func TestTagsOfAHuddleCoverNeitherEachOtherNorThePanels(t *testing.T) {
	screen, panel := geom.Box(0, 0, 360, 640), geom.Box(8, 8, 148, 46)
	for seed := range geom.Dice(200) {
		dice, board, taken := seed, Board{}, []geom.Rect{panel}
		board.Clear(1, screen, taken, nil)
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
	board.Clear(1, geom.Box(0, 0, 800, 600), nil, nil)
	box, _ := board.place(geom.Box(100, 100, 40, 20), geom.Vec{})
	assert.Equal(t, geom.Box(100, 100, 40, 20), box)
}

func TestTagsOfWalkingFiguresNeverCoverThemOrEachOtherAndSeldomJump(t *testing.T) {
	ruler, err := paint.NewCanvas()
	require.NoError(t, err)
	const walkers, updates = 8, 1200
	var board Board
	jumps := 0
	for update := range updates {
		var figures []geom.Rect
		for i := 0.0; i < walkers; i++ {
			feet := geom.V(400, 300).Add(geom.Polar(20+15*i, float64(update)/60*math.Cos(2*i)+i))
			figures = append(figures, geom.Box(feet.X-16, feet.Y-60, 32, 60))
		}
		board.Clear(1.0/60, geom.Box(0, 0, 800, 600), nil, figures)
		covered := slices.Clone(figures)
		for i, figure := range figures {
			before := board.moves[i]
			board.Pin(ruler, i, geom.V(figure.Centre().X, figure.Min.Y-1), Tag{Text: "HarvestResource", Font: theme.Small})
			require.Len(t, board.pins, i+1)
			require.False(t, slices.ContainsFunc(covered, board.pins[i].box.Overlaps))
			covered = append(covered, board.pins[i].box)
			if board.moves[i].Dist(before) > 2*height {
				jumps++
			}
		}
	}
	t.Log(jumps, "jumps")
	assert.Less(t, jumps, walkers*updates/60, "each stays put for over a second")
}
