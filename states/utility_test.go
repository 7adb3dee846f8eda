package states_test

import (
	"fmt"
	"math"
	"runtime/debug"
	"slices"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/gatherer/gatherer/game"
	"github.com/gatherer/gatherer/game/level"
	"github.com/gatherer/gatherer/internal/sim/session"
	"github.com/gatherer/gatherer/internal/testkit/gametest"
)

// tally is what eight footmen did in some games of ten minutes.
type tally struct{ minutes, wood, knockouts, switches, relapses float64 }

func (s *tally) play(t *testing.T, options session.Options) {
	sitting, err := session.New(options)
	require.NoError(t, err)
	w := sitting.World()
	var doing, before [game.SquadSize]string
	var since [game.SquadSize]int
	for range 600 * game.TicksPerSecond {
		w.Step()
		for i, u := range w.Units()[:game.SquadSize] {
			if now := u.Doing(); now != doing[i] {
				s.switches++
				if now == before[i] && w.Tick()-since[i] < game.TicksPerSecond/2 {
					s.relapses++
				}
				before[i], doing[i], since[i] = doing[i], now, w.Tick()
			}
		}
	}
	s.minutes, s.wood, s.knockouts = s.minutes+10*game.SquadSize, s.wood+float64(w.Stockpiled()), s.knockouts+float64(w.Knockouts())
}

func TestScoresGatherNoLessThanTheTreeAndNeverDither(t *testing.T) {
	if testing.Short() {
		t.Skip("whole games take a while")
	}
	for _, place := range []string{"camp", "tiger-hunt"} {
		var tree, utility tally
		seeds := gametest.Seeds(4, 50)
		for seed := range seeds {
			tree.play(t, session.Options{Map: place, Brain: "gatherer-tree", Seed: seed + 1, Footmen: game.SquadSize})
			utility.play(t, session.Options{Map: place, Brain: "gatherer-utility", Seed: seed + 1, Footmen: game.SquadSize})
		}
		for name, s := range map[string]tally{"tree": tree, "utility": utility} {
			t.Logf("%s, %s: %.0f logs a game, %.0f knock-outs in all; a footman changes his action %.1f times a minute, and %.2f times goes back within half a second",
				place, name, s.wood/float64(seeds), s.knockouts, s.switches/s.minutes, s.relapses/s.minutes)
		}
		assert.GreaterOrEqual(t, utility.wood, tree.wood, place)
		assert.LessOrEqual(t, utility.knockouts, tree.knockouts/2, place)
		assert.Less(t, utility.relapses/utility.minutes, 1.0, place)
	}
}

func TestTargetsThatArePickedCanBeActedOn(t *testing.T) {
	const entries = "version: 1\nblackboard: {at: {type: point}, who: {type: unit}}\ntree:\n  sequence:\n"
	field := func() *level.Level {
		place := gametest.Field()
		place.Trees = []level.Tree{{At: gametest.At(12, 20), Wood: 3}, {At: gametest.At(20, 20), Wood: 9}}
		place.Beasts = []level.Actor{{At: gametest.At(30, 30), Brain: "version: 1\ntree: {do: Idle}"}}
		return place
	}
	const foe = "{pick: Units, with: {within: 99}, into: who, score: {of: Health, with: {of: $who}}}"
	for steps, so := range map[string]func(*game.World) bool{
		"{pick: Sources, into: at, score: {of: WoodLeft, with: {at: $at}}}; {do: Harvest, with: {target: $at}}": func(w *game.World) bool {
			return w.Source(2).Depleted() && w.Source(1).Wood() == 3
		},
		"{pick: Ring, with: {around: [20, 30], points: 4}, into: at, score: {of: Danger, with: {at: $at}}}; {do: MoveTo, with: {target: $at}}": func(w *game.World) bool {
			return w.Unit(1).Position().Dist(gametest.At(25, 30)) < 0.6
		},
		foe + "; {do: MoveTo, with: {target: $who}}; {do: Attack, with: {target: $who}}": func(w *game.World) bool { return w.Unit(9).Dazed() },
		foe + "; {race: [{do: Follow, with: {target: $who}}, {retry: {if: Compare, with: {of: EnemiesNear, value: 1}}}]}; {pick: Stockpiles, into: at}; {do: MoveTo, with: {target: $at}}": func(w *game.World) bool {
			return w.Unit(1).Walked() > 35 && w.Unit(1).InReach(w.Stockpiles()[0].Position(), game.StockpileRadius)
		},
	} {
		w := gametest.World(t, field(), 1, entries+"    - "+strings.ReplaceAll(steps+"; {do: Idle}", "; ", "\n    - "))
		gametest.Until(t, w, 30, func() bool { return so(w) })
	}
}

func TestClaimsAndSharedEntriesSurviveSavesAndEndWithKnockOuts(t *testing.T) {
	const text = `
version: 1
blackboard: {at: {type: point}}
shared: {picks: 0}
tree: {sequence: [{pick: Sources, into: at, claim: true}, {do: Add, with: {entry: picks}}, {do: Harvest, with: {target: $at}}]}`
	place := forest(40, 30)
	w, loaded := gametest.World(t, place, 3, text), gametest.World(t, place, 3, text)
	gametest.Run(w, 3)
	saved, err := w.Save()
	require.NoError(t, err)
	_, err = loaded.Load(saved)
	require.NoError(t, err)
	require.Equal(t, w.Hash(), loaded.Hash())
	assert.Contains(t, string(saved), `"picks":"number 3"`)
	claims := func(w *game.World) int {
		saved, err := w.Save()
		require.NoError(t, err)
		return strings.Count(string(saved), `"claims":`)
	}
	assert.Equal(t, 3, claims(loaded))
	loaded.Unit(1).Hit(loaded.Unit(2).AsOther(), game.FullHealth)
	require.NoError(t, loaded.Do(game.Switch{Unit: 3}))
	assert.Equal(t, 1, claims(loaded))
}

// forest is a square with trees evenly spread over it.
func forest(side float64, trees int) *level.Level {
	place, inRow := gametest.Field(), int(math.Ceil(math.Sqrt(float64(trees))))
	place.Size = gametest.At(side, side)
	for i := range trees {
		at := gametest.At(float64(i%inRow)+0.5, float64(i/inRow)+0.5).Scale(side / float64(inRow))
		place.Trees = append(place.Trees, level.Tree{At: at.Add(gametest.At(0.1, 0.1)), Wood: 1 << 20})
	}
	return place
}

const (
	bestOfFive = `
version: 1
tree:
  best:
    - {do: Idle, score: [{of: Load, curve: [[0, 0.1], [20, 1]]}, {of: Health, curve: [[0, 0], [200, 1]]}]}
    - {do: Idle, score: [{of: Health, curve: [[0, 1], [200, 0]]}, {of: Load, curve: [[0, 0.2], [20, 1]]}]}
    - {do: Idle, score: [{of: Ordered, curve: [[0, 0.3], [1, 1]]}, {of: Health, curve: [[0, 0], [200, 1]]}]}
    - {do: Idle, score: [{of: Load, curve: [[0, 0.4], [20, 1]]}, {of: Danger, curve: [[0, 1], [1, 0]]}]}
    - {do: Idle, score: [{of: Distance, with: {to: [9, 9]}, curve: [[0, 1], [99, 0]]}, {of: Load, curve: [[0, 0.5], [20, 1]]}]}`
	nearestTree = `
version: 1
blackboard: {at: {type: point}}
tree:
  pick: Sources
  with: {within: %d}
  into: at
  claim: true
  among: 3
  where: [{if: Reachable, with: {target: $at}}]
  score: [{of: Distance, with: {to: $at}, curve: [[0, 1], [99, 0.1]]}, {of: Danger, with: {at: $at}, curve: [[0, 1], [1, 0]]}]`
)

func thinker(tb testing.TB, place *level.Level, brain string) func() {
	u := gametest.World(tb, place, 1, brain).Unit(1)
	return func() { u.Mind().Tick(u, game.TickSeconds) }
}

func TestScoringAndPickingAllocateNothing(t *testing.T) {
	if build, ok := debug.ReadBuildInfo(); ok && slices.Contains(build.Settings, debug.BuildSetting{Key: "-race", Value: "true"}) {
		t.Skip("the race detector has pools drop what they hold")
	}
	for _, brain := range []string{bestOfFive, fmt.Sprintf(nearestTree, 20)} {
		assert.Zero(t, testing.AllocsPerRun(100, thinker(t, forest(40, 64), brain)))
	}
}

func BenchmarkWeighing(b *testing.B) {
	run := func(name string, place *level.Level, brain string) {
		b.Run(name, func(b *testing.B) {
			think := thinker(b, place, brain)
			b.ReportAllocs()
			for b.Loop() {
				think()
			}
		})
	}
	run("gatherer-tree", forest(40, 4), "gatherer-tree")
	run("best of five", forest(40, 4), bestOfFive)
	run("pick within 15 m of 256 trees", forest(80, 256), fmt.Sprintf(nearestTree, 15))
	run("pick within 15 m of 25600 trees", forest(800, 25600), fmt.Sprintf(nearestTree, 15))
	run("pick within 45 m of 25600 trees", forest(800, 25600), fmt.Sprintf(nearestTree, 45))
}
