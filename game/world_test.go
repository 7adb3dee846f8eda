package game_test

import (
	"math/rand/v2"
	"os"
	"slices"
	"testing"

	"github.com/gatherer/gatherer/game"
	"github.com/gatherer/gatherer/game/level"
	"github.com/gatherer/gatherer/internal/sim/session"
	"github.com/gatherer/gatherer/internal/testkit/gametest"
	"github.com/gatherer/gatherer/nav"
	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
)

const idler = `{version: 1, tree: {do: Idle}}`

var at = gametest.At

func camp(t testing.TB, brain string) *game.World {
	place, _, err := session.LoadMap("camp", 0)
	require.NoError(t, err)
	return gametest.World(t, place, 8, brain)
}

func othersIn(events []game.Event, kind game.EventKind) (others []int) {
	for _, e := range events {
		if e.Kind == kind {
			others = append(others, e.Other)
		}
	}
	return others
}

func TestTheAlarmLastsWhileAnyEnemyIsInsideAndThreeSecondsMore(t *testing.T) {
	field := gametest.Field()
	field.Spawns = []nav.Vec{at(20, 20)}
	field.Beasts = []level.Actor{{At: at(21, 20), Brain: idler}, {At: at(20, 23.9), Brain: idler}, {At: at(20, 15.9), Brain: idler}}
	w := gametest.World(t, field, 1, idler)
	u := w.Unit(1)
	w.Step()
	assert.Equal(t, []int{9, 10}, othersIn(w.Events(), game.EnemyEntered), "one wholly inside counts, and one just outside does not")

	require.NoError(t, w.Do(game.Switch{Unit: 9}))
	w.Step()
	assert.Equal(t, []int{9}, othersIn(w.Events(), game.EnemyExited))
	gametest.Run(w, 5)
	assert.True(t, u.EnemyInside())

	require.NoError(t, w.Do(game.Switch{Unit: 10}))
	gametest.Run(w, game.AlarmSeconds)
	assert.Equal(t, []nav.Vec{at(20, 23.9)}, u.Threats(), "he remembers where it was")
	w.Step()
	assert.False(t, u.Alarmed())
}

func TestTriggersAgreeWithAskingEveryPair(t *testing.T) {
	portals := level.Crowd(300)
	for i, tiger := range portals.Beasts { // far quicker than any run
		for _, pile := range portals.Stockpiles[i:] {
			portals.Links = append(portals.Links, level.Link{From: tiger.At, To: pile.Add(at(3, float64(i))), Cost: 0.5})
		}
	}
	for name, setup := range map[string]game.Setup{
		"with resolv":           {Level: level.Crowd(300), Footmen: 300},
		"with the crowd's grid": {Level: level.Crowd(450), Footmen: 450},
		"over links":            {Level: portals, Footmen: 300},
	} {
		t.Run(name, func(t *testing.T) { triggersAgree(t, gametest.From(t, setup), setup.Footmen) })
	}
}

func triggersAgree(t *testing.T, w *game.World, footmen int) {
	inside := make([]bool, footmen)
	for tick := range int(600 * gametest.Seeds(3, 30)) {
		if tick%50 == 7 { // a tiger is back at its starting place in no time, which no walk could do
			id := footmen + 1 + tick%3
			require.NoError(t, w.Do(game.Switch{Unit: id}))
			require.NoError(t, w.Do(game.Switch{Unit: id, On: true}))
		}
		for i, u := range w.Units()[:footmen] {
			inside[i] = slices.ContainsFunc(w.Units()[footmen:], func(tiger *game.Unit) bool {
				return tiger.Position().Dist(u.Position()) <= game.DetectionRadius
			})
		}
		w.Step()
		for i, u := range w.Units()[:footmen] {
			if inside[i] != u.EnemyInside() {
				t.Fatalf("%s at tick %d: want %v", u.Name(), w.Tick(), inside[i])
			}
		}
	}
	assert.Positive(t, w.Flees())
}

func TestTheNearestSourcesAreThoseThatSortingFinds(t *testing.T) {
	w := gametest.World(t, level.Crowd(400), 400, "")
	gametest.Run(w, 15)
	for _, u := range w.Units() {
		want := slices.DeleteFunc(slices.Clone(w.Sources()), (*game.Source).Depleted)
		slices.SortStableFunc(want, func(a, b *game.Source) int {
			return int(1e9 * (a.Position().Dist(u.Position()) - b.Position().Dist(u.Position())))
		})
		got := u.NearestSources(make([]*game.Source, 0, 7), 1e9, func(*game.Source) bool { return true })
		require.True(t, slices.Equal(want[:7], got), u.Name())
	}
}

func TestAFelledTreeGrowsBackButNeverOntoAUnit(t *testing.T) {
	const obedient = `{version: 1, tree: {selector: [{abort: both, sequence: [{if: HasOrder}, {do: Obey}]}, {do: HarvestResource}]}}`
	field := gametest.Field()
	field.Regrow, field.Trees = 5, []level.Tree{{At: at(10, 20), Wood: 2}}
	w := gametest.World(t, field, 1, obedient)
	tree := w.Source(1)
	require.NoError(t, w.Do(game.Send{Unit: 1, To: tree.Position()}))
	gametest.Until(t, w, 10, tree.Depleted)
	require.NoError(t, w.Do(game.Send{Unit: 1, To: tree.Position()}))
	gametest.Run(w, 4)
	require.Less(t, w.Unit(1).Position().Dist(tree.Position()), game.TreeRadius, "he idles on the stump")
	gametest.Until(t, w, 3, func() bool { return !tree.Depleted() })
	assert.Greater(t, w.Unit(1).Position().Dist(tree.Position()), game.TreeRadius+game.FootmanRadius)
	assert.Equal(t, game.Ledger{Start: 2, Grown: 2, Standing: 2, Carried: 2}, w.Wood())
}

func TestWhatIsPlacedOffTheMeshIsSnappedOntoIt(t *testing.T) {
	field := gametest.Field()
	field.Obstacles = []level.Area{gametest.Box(10, 10, 20, 20)}
	field.Trees, field.Spawns = []level.Tree{{At: at(11, 15), Wood: 5}}, []nav.Vec{at(-3, 5)}
	w := gametest.World(t, field, 1, "")
	assert.Less(t, w.Source(1).Position().Dist(at(9.65, 15)), 0.01)
	assert.Less(t, w.Unit(1).Position().Dist(at(0.35, 5)), 0.01)
	gametest.Until(t, w, 20, func() bool { return w.Stockpiled() == 5 })
}

func TestTheCarryCounterCanFollowEventsAlone(t *testing.T) {
	w, counters, random := camp(t, ""), map[int]int{}, rand.New(rand.NewPCG(1, 1))
	follow := func() {
		for _, e := range w.Events() {
			if e.Kind == game.CarriedChanged {
				counters[e.Unit] = e.Amount
			}
		}
	}
	for tick := range 6000 {
		if tick%200 == 0 && w.Do(gametest.RandomCommand(random, w)) == nil {
			follow()
		}
		w.Step()
		follow()
		for _, u := range w.Units() {
			require.Equal(t, u.Carried(), counters[u.ID()])
		}
	}
}

func TestARefusedCommandSaysWhyAndChangesNothing(t *testing.T) {
	w := gametest.World(t, gametest.Field(), 1, "")
	before := w.Hash()
	for reason, command := range map[string]game.Command{
		"no unit 99":         game.Switch{Unit: 99},
		"cannot take orders": game.Send{Unit: 2},
		"off the map":        game.Send{Unit: 1, To: at(1e300, 0)},
		"no tiger":           game.CallTiger{},
		"too short":          game.PlaceFence{},
		"no such fence":      game.RemoveFence{},
		"must be a map":      game.SetBrain{Brain: "nonsense"},
		"no entry":           game.SetEntry{Unit: 1, Name: "mood"},
		"no node":            game.Force{Unit: 1, Node: -1},
	} {
		assert.ErrorContains(t, w.Do(command), reason)
		assert.Equal(t, before, w.Hash(), reason)
	}
}

func TestAMapWithNoGroundIsRefused(t *testing.T) {
	field := gametest.Field()
	field.Water = []level.Area{gametest.Box(-1, -1, 41, 41)}
	_, err := game.New(game.Setup{Level: field, Brains: func(string) (*game.Brain, error) { return nil, nil }})
	assert.ErrorContains(t, err, "cover the whole map")
}

func TestUnitsShareOneBrainHoweverItIsFound(t *testing.T) {
	w := gametest.World(t, gametest.Field(), 2, "") // which compiles a brain whenever it is asked
	assert.Same(t, w.Unit(1).Mind().Brain(), w.Unit(2).Mind().Brain())
}

func TestAnIncompleteSetupIsRefused(t *testing.T) {
	for _, setup := range []game.Setup{{}, {Level: gametest.Field()}} {
		_, err := game.New(setup)
		assert.ErrorContains(t, err, "needs a Level and Brains")
	}
}

func FuzzRestore(f *testing.F) {
	small := gametest.Field()
	small.Trees, small.Beasts = []level.Tree{{At: at(9, 20), Wood: 9}}, []level.Actor{{At: at(12, 22)}}
	w := gametest.World(f, small, 2, "")
	gametest.Run(w, 2)
	snapshot, _ := w.Snapshot()
	f.Add(snapshot)
	f.Add(snapshot[:len(snapshot)/2])
	old, err := os.ReadFile("testdata/world-v1.bin")
	require.NoError(f, err)
	require.NoError(f, w.Restore(old))
	require.Equal(f, 2.0, w.Seconds())
	f.Add(old)
	f.Fuzz(func(t *testing.T, data []byte) {
		if w := gametest.World(t, small, 2, ""); w.Restore(data) == nil {
			gametest.Run(w, 0.2)
			require.Len(t, w.Hash(), 16)
		}
	})
}

// BenchmarkTick reports a tick of the camp, with 8 footmen, as a share of a frame.
func BenchmarkTick(b *testing.B) {
	for _, brain := range gametest.Gatherers {
		b.Run(brain, func(b *testing.B) {
			w := camp(b, brain)
			b.ReportAllocs()
			for b.Loop() {
				w.Step()
			}
			b.ReportMetric(100*b.Elapsed().Seconds()/float64(b.N)/game.TickSeconds, "%-of-a-frame")
		})
	}
}
