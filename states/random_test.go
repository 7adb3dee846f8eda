package states_test

import (
	"math/rand/v2"
	"strconv"
	"testing"

	"github.com/gatherer/gatherer/game"
	"github.com/gatherer/gatherer/game/level"
	"github.com/gatherer/gatherer/internal/testkit/gametest"
	"github.com/gatherer/gatherer/nav"
	"github.com/stretchr/testify/assert"
)

// wilderness is a field with walls and trees thrown at it, as no designer would place them.
func wilderness(seed uint64) *level.Level {
	random, field := rand.New(rand.NewPCG(seed, 1)), gametest.Field()
	anywhere := func() nav.Vec { return at(8+32*random.Float64(), 40*random.Float64()) }
	for range 14 {
		corner, along := anywhere(), at(1, 0).Rotate(360*random.Float64())
		long, thick := along.Scale(1+10*random.Float64()), along.Perp().Scale(0.1+2*random.Float64())
		field.Obstacles = append(field.Obstacles, level.Area{Outline: nav.Polygon{corner, corner.Add(long), corner.Add(long).Add(thick), corner.Add(thick)}})
	}
	for range 60 {
		field.Trees = append(field.Trees, level.Tree{At: anywhere(), Wood: 1 + random.IntN(12)})
	}
	return field
}

func TestFootmenBringHomeAllTheWoodThatTheyCanReachOnRandomMaps(t *testing.T) {
	t.Parallel()
	seeds := []uint64{403, 598, 599, 796} // the shortest way leads through a gap of a millimetre or two
	for seed := range gametest.Seeds(20, 1000) {
		seeds = append(seeds, seed)
	}
	for _, seed := range seeds {
		t.Run(strconv.FormatUint(seed, 10), func(t *testing.T) {
			w := gametest.World(t, wilderness(seed), game.SquadSize, gametest.Gatherers[seed%2])
			reachable := 0
			for _, tree := range w.Sources() {
				if w.Unit(1).CanReach(tree.Position()) {
					reachable += tree.Wood()
				}
			}
			gametest.Until(t, w, 600, func() bool { return w.Stockpiled() >= reachable })
			assert.Equal(t, reachable, w.Stockpiled())
			assert.True(t, w.Wood().Balanced())
			assert.LessOrEqual(t, w.LongestStall(), 3.0)
		})
	}
}

func TestFootmenCutAThickWoodFromTheOutsideIn(t *testing.T) {
	t.Parallel()
	for seed := range gametest.Seeds(4, 100) {
		random, field := rand.New(rand.NewPCG(seed, 2)), gametest.Field()
		for range 400 { // one to the square metre, so that most cannot be walked up to
			field.Trees = append(field.Trees, level.Tree{At: at(15+20*random.Float64(), 10+20*random.Float64()), Wood: level.DefaultWood})
		}
		w := gametest.World(t, field, game.SquadSize, gametest.Gatherers[seed%2])
		gametest.Run(w, 120)
		assert.LessOrEqual(t, w.LongestStall(), 3.0, "seed %d", seed)
		assert.Greater(t, w.Stockpiled(), 7*game.SquadSize*game.Capacity, "seed %d: each should have made seven trips", seed)
	}
}
