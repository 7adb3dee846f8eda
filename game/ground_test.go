package game_test

import (
	"math"
	"math/rand/v2"
	"strconv"
	"testing"
	"time"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/gatherer/gatherer/game"
	"github.com/gatherer/gatherer/game/level"
	"github.com/gatherer/gatherer/internal/sim/session"
	"github.com/gatherer/gatherer/internal/testkit/gametest"
	"github.com/gatherer/gatherer/nav"
)

func builtInMap(t testing.TB, name string, footmen int) *level.Level {
	l, _, err := session.LoadMap(name, footmen)
	require.NoError(t, err)
	return l
}

func TestAFootmanJudgesNearestByCost(t *testing.T) {
	field := gametest.Field()
	field.Spawns, field.Stockpiles = []nav.Vec{at(20, 20)}, []nav.Vec{at(20, 12), at(20, 34)}
	field.Patches = []level.Patch{{Area: gametest.Box(0, 0, 40, 18), Cost: 3}}
	field.Links = []level.Link{{From: at(22, 22), To: at(38, 37), Cost: 1}}
	field.Trees = []level.Tree{{At: at(24, 14), Wood: 9}, {At: at(9, 22), Wood: 9}, {At: at(36, 38), Wood: 9}}
	u := gametest.World(t, field, 1, "").Unit(1)
	var ids []int
	for _, s := range u.NearestSources(make([]*game.Source, 3), math.Inf(1), func(*game.Source) bool { return true }) {
		ids = append(ids, s.ID())
	}
	assert.Equal(t, []int{3, 2, 1}, ids)
	assert.Equal(t, at(20, 34), u.ChooseStockpile().Position())
}

func TestNobodyTakesAOneWayLinkToWoodThatHeCannotBringHome(t *testing.T) {
	field := gametest.Field()
	field.Water, field.Trees = []level.Area{gametest.Box(18, 0, 22, 40)}, []level.Tree{{At: at(30, 20), Wood: 20}}
	field.Links = []level.Link{{From: at(17, 20), To: at(23, 20), Cost: 6, OneWay: true}}
	w := gametest.World(t, field, 1, "")
	gametest.Run(w, 10)
	assert.Less(t, w.Unit(1).Position().X, 18.0)

	field.Links = append(field.Links, level.Link{From: at(23, 30), To: at(17, 30), Cost: 6, OneWay: true})
	w = gametest.World(t, field, 1, "")
	gametest.Until(t, w, 40, func() bool { return w.Wood().Stockpiled == 20 })
}

func TestInTheMarshFootmenUseTheRoadTheStonesAndTheBurrowWhichTheTigerCannot(t *testing.T) {
	marsh := builtInMap(t, "marsh", 8)
	w, used := gametest.World(t, marsh, 8, ""), map[string]bool{}
	for range 180 * game.TicksPerSecond {
		w.Step()
		for _, u := range w.Units() {
			kind, _ := w.Mesh().AreaAt(u.Position())
			if crossing, ok := u.Crossing(); ok {
				kind = marsh.Links[crossing.Link].Look
			}
			used[u.Kind().String()+" "+kind] = true
		}
	}
	for _, kind := range []string{"paving", "mud", "stones", "burrow"} {
		assert.True(t, used["footman "+kind], kind)
	}
	assert.False(t, used["beast burrow"] || used["footman "] || used["beast "])
	assert.True(t, w.Unit(1).CanReach(at(37, 19)))
	assert.False(t, w.Unit(9).CanReach(at(37, 19)))
	assert.Less(t, w.LongestStall(), 3.0)
}

func TestAGameWithFencesAndLinksGoesOnFromASaveAsItWouldHave(t *testing.T) {
	marsh := builtInMap(t, "marsh", 8)
	for seed := range gametest.Seeds(1, 6) {
		w, r := gametest.World(t, marsh, 8, ""), rand.New(rand.NewPCG(seed, 1))
		for round := range 12 {
			from := at(40*r.Float64(), 23*r.Float64())
			_ = w.Do(game.PlaceFence{From: from, To: from.Add(at(4, 0).Rotate(360 * r.Float64()))}) // one may be off the map
			if round%3 == 2 {
				require.NoError(t, w.Do(game.RemoveFence{Index: r.IntN(len(w.Fences()))}))
			}
			gametest.Run(w, 3)
			save, err := w.Save()
			require.NoError(t, err)
			loaded := gametest.World(t, marsh, 8, "")
			_, err = loaded.Load(save)
			require.NoError(t, err)
			gametest.Run(w, 4)
			gametest.Run(loaded, 4)
			require.Equal(t, w.Hash(), loaded.Hash(), "seed %d, round %d", seed, round)
		}
	}
}

// denseWood has 2,000 trees strewn over 60 by 70 m, and one stockpile outside them.
func denseWood(seed uint64) *level.Level {
	wood, r := &level.Level{Size: at(100, 80), Stockpiles: []nav.Vec{at(15, 40)}}, rand.New(rand.NewPCG(seed, 1))
	for range 2000 {
		wood.Trees = append(wood.Trees, level.Tree{At: at(35+60*r.Float64(), 5+70*r.Float64()), Wood: level.DefaultWood})
	}
	return wood
}

func TestAThousandFootmenDoNotJamInADenseWood(t *testing.T) {
	if testing.Short() {
		t.Skip("plays a minute with 1,000 footmen")
	}
	w := gametest.World(t, denseWood(1), 1000, "")
	gametest.Run(w, 60)
	t.Logf("%d logs, longest stall %.1f s", w.Wood().Stockpiled, w.LongestStall())
	assert.Greater(t, w.Wood().Stockpiled, 1000)
	assert.Less(t, w.LongestStall(), 6.0)
}

// BenchmarkFence puts up fences in a running game, and reports how many take as long as one build of its mesh.
func BenchmarkFence(b *testing.B) {
	for _, footmen := range []int{10_000, 100_000} {
		b.Run("rocks="+strconv.Itoa(footmen/10), func(b *testing.B) {
			place := builtInMap(b, session.CrowdMap, footmen)
			w, r := gametest.World(b, place, footmen, ""), rand.New(rand.NewPCG(1, 1))
			gametest.Run(w, 1)
			start := time.Now()
			_, err := place.Terrain().Build(game.FootmanRadius)
			require.NoError(b, err)
			built := time.Since(start)
			for b.Loop() {
				from := at(place.Size.X*r.Float64(), place.Size.Y*r.Float64()).Lerp(place.Size.Scale(0.5), 0.1)
				require.NoError(b, w.Do(game.PlaceFence{From: from, To: from.Add(at(4, 0).Rotate(360 * r.Float64()))}), "use -benchtime 100x")
			}
			b.ReportMetric(float64(b.N)*built.Seconds()/b.Elapsed().Seconds(), "fences/build")
		})
	}
}

func TestWhatAUnitKnowsByHeartIsWhatAskingWouldTell(t *testing.T) {
	lane := &level.Level{
		Size: at(30, 3), Regrow: 1, Stockpiles: []nav.Vec{at(1.5, 0.5)}, Spawns: []nav.Vec{at(5, 1.5)},
		Trees:  []level.Tree{{At: at(12, 0.5), Wood: 3}, {At: at(20, 2.5), Wood: 3}, {At: at(28, 0.5), Wood: 3}},
		Beasts: []level.Actor{{At: at(25, 1.5)}},
	}
	w, random := gametest.World(t, lane, 4, ""), rand.New(rand.NewPCG(1, 2))
	snapshot, _ := w.Snapshot()
	cutOff, bundles := 0, 0
	for round := range 3000 {
		_ = w.Do(gametest.RandomCommand(random, w)) // some are refused
		switch round % 40 {
		case 10:
			snapshot, _ = w.Snapshot()
		case 20:
			require.NoError(t, w.Restore(snapshot))
		case 30:
			for w.Do(game.RemoveFence{}) == nil {
				continue
			}
		}
		gametest.Run(w, 0.3)
		for _, u := range w.Units() {
			here, _ := w.Mesh().Nearest(u.Position())
			there, _ := w.Mesh().Nearest(at(30*random.Float64(), 1.5))
			require.Equal(t, w.Mesh().Reachable(here, there), u.CanReach(there), "%s in round %d", u.Name(), round)
			require.Equal(t, u.WoodIn(u.Target()) > 0, u.HasTarget(), round)
			if !u.CanReach(there) {
				cutOff++
			}
			if target := u.Target(); target != nil {
				centre, radius := u.TargetSpot()
				require.Equal(t, []float64{target.Position().X, target.Position().Y, target.Radius()}, []float64{centre.X, centre.Y, radius})
				if target.Tree() == nil {
					bundles++
				}
			}
		}
	}
	assert.Positive(t, cutOff)
	assert.Positive(t, bundles)
}
