package states_test

import (
	"testing"

	"github.com/gatherer/gatherer/game"
	"github.com/gatherer/gatherer/game/level"
	"github.com/gatherer/gatherer/internal/testkit/gametest"
	"github.com/gatherer/gatherer/nav"
	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
)

// statue is a brain that stands still until it is sent somewhere.
const statue = `{version: 1, tree: {selector: [{abort: both, sequence: [{if: HasOrder}, {do: Obey}]}, {do: Idle}]}}`

var at = gametest.At

func withBothBrains(t *testing.T, test func(t *testing.T, brain string)) {
	for _, brain := range gametest.Gatherers {
		t.Run(brain, func(t *testing.T) { test(t, brain) })
	}
}

func fieldWith(trees ...level.Tree) *level.Level {
	field := gametest.Field()
	field.Trees = trees
	return field
}

func doing(u *game.Unit, action string) func() bool {
	return func() bool { return u.Doing() == action }
}

func TestFootmanTakesThreeLogsASecondEachOnAStrike(t *testing.T) {
	withBothBrains(t, func(t *testing.T, brain string) {
		w := gametest.World(t, fieldWith(level.Tree{At: at(20, 20), Wood: 99}), 1, brain)
		u := w.Unit(1)
		gametest.Until(t, w, 10, doing(u, "HarvestResource"))
		assert.LessOrEqual(t, u.Position().Dist(at(20, 20)), game.TreeRadius+game.Reach)
		for range 3 * game.TicksPerSecond {
			before := u.Carried()
			w.Step()
			require.Equal(t, game.AnimationAttack, u.Animation())
			if u.Carried() > before {
				assert.InDelta(t, game.StrikeShare, u.SwingProgress(), 0.06)
			}
		}
		assert.Equal(t, 9, u.Carried())
		assert.Greater(t, u.Facing().Dot(at(20, 20).Sub(u.Position()).Unit()), 0.99)
	})
}

func TestFootmanDropsWoodWhenTigerComesNearAndFetchesItLater(t *testing.T) {
	withBothBrains(t, func(t *testing.T, brain string) {
		field := fieldWith(level.Tree{At: at(20, 20), Wood: 10})
		field.Beasts = []level.Actor{{At: at(30, 20), Brain: statue}}
		w := gametest.World(t, field, 1, brain)
		u, tiger := w.Unit(1), w.Unit(9)
		gametest.Until(t, w, 15, func() bool { return u.Carried() == 1 })
		require.NoError(t, w.Do(game.CallTiger{To: at(22, 20)}))
		gametest.Until(t, w, 5, u.Fleeing)
		load, spot := 10-w.Wood().Standing, u.Position()
		assert.InDelta(t, game.DetectionRadius, spot.Dist(tiger.Position()), 0.1)
		assert.Equal(t, load, w.Wood().Dropped)
		assert.Zero(t, u.Carried())
		assert.Equal(t, game.AnimationRun, u.Animation())

		away := spot.Sub(tiger.Position()).Unit()
		gametest.Run(w, 0.6)
		assert.InDelta(t, 6, u.Velocity().Len(), 0.05)
		assert.Greater(t, u.Velocity().Unit().Dot(away), 0.98, "he runs directly away")
		for range game.TicksPerSecond / 2 {
			w.Step()
			require.Greater(t, u.Velocity().Len(), 5.8, "and does not slow down for the first point that he runs to")
		}

		require.NoError(t, w.Do(game.Switch{Unit: tiger.ID()}))
		gametest.Until(t, w, game.AlarmSeconds, func() bool { return !u.Fleeing() })
		gametest.Until(t, w, 2, func() bool { return u.Animation() == game.AnimationWalk && u.Velocity().Len() < 3.51 })
		gametest.Until(t, w, 40, func() bool { return w.Stockpiled() == 10 })
		assert.Equal(t, 1, w.Flees())
	})
}

func TestFootmanBetweenTwoTigersRunsFromBoth(t *testing.T) {
	field := gametest.Field()
	field.Spawns = []nav.Vec{at(20, 20)}
	field.Beasts = []level.Actor{{At: at(17, 20), Brain: statue}, {At: at(23, 20), Brain: statue}}
	w := gametest.World(t, field, 1, "")
	for range 2 * game.TicksPerSecond {
		w.Step()
		for _, tiger := range w.Units()[8:] {
			require.Greater(t, w.Unit(1).Position().Dist(tiger.Position()), 2.8)
		}
	}
	assert.False(t, w.Unit(1).EnemyInside())
}

func TestFootmanSlipsAlongAWallAndOutOfACorner(t *testing.T) {
	for name, c := range map[string]struct{ footman, tiger nav.Vec }{
		"wall":                           {at(39.5, 20), at(36.5, 20)},
		"corner":                         {at(39.5, 39.5), at(37.5, 37.5)},
		"corner, with the tiger farther": {at(39.5, 39.5), at(36.8, 36.8)},
	} {
		field := gametest.Field()
		field.Spawns, field.Beasts = []nav.Vec{c.footman}, []level.Actor{{At: c.tiger, Brain: statue}}
		w := gametest.World(t, field, 1, "")
		gametest.Run(w, 2.5)
		assert.Greater(t, w.Unit(1).Position().Dist(c.tiger), game.DetectionRadius, name)
	}
}

func TestFootmanShowsCommonSense(t *testing.T) {
	near, far := level.Tree{At: at(12, 20), Wood: 15}, level.Tree{At: at(30, 20), Wood: 999}
	t.Run("he leaves a tree to those who have claimed its wood", func(t *testing.T) {
		w := gametest.World(t, fieldWith(near, far), 8, "")
		gametest.Run(w, 0.1) // they all choose at once, so some must choose again
		claimants := 0
		for _, u := range w.Units() {
			if u.Target().ID() == 1 {
				claimants++
			}
		}
		assert.Equal(t, 1, claimants)
	})
	t.Run("he passes over a tree beside a tiger, unless it is the last", func(t *testing.T) {
		for _, trees := range [][]level.Tree{{near, far}, {near}} {
			field := fieldWith(trees...)
			field.Beasts = []level.Actor{{At: at(14, 20), Brain: statue}}
			w := gametest.World(t, field, 4, "")
			w.Step()
			for _, u := range w.Units()[:4] {
				assert.Equal(t, len(trees), u.Target().ID())
			}
		}
	})
	t.Run("he takes a good load home when home is nearer than the next tree", func(t *testing.T) {
		for wood, next := range map[int]string{15: "ReturnToStockpile", 5: "MoveToSelectedResource"} {
			w := gametest.World(t, fieldWith(level.Tree{At: near.At, Wood: wood}, far), 1, "")
			require.NoError(t, w.Do(game.Send{Unit: 1, To: near.At}))
			gametest.Until(t, w, 20, w.Source(1).Depleted)
			gametest.Run(w, 0.2)
			assert.Equal(t, next, w.Unit(1).Doing())
		}
	})
	t.Run("he prefers a bundle, and picks it up in one stoop", func(t *testing.T) {
		w := gametest.World(t, fieldWith(level.Tree{At: near.At, Wood: 99}), 1, "")
		gametest.Until(t, w, 20, func() bool { return w.Unit(1).Carried() == 7 })
		require.NoError(t, w.Do(game.Switch{Unit: 1}))
		require.NoError(t, w.Do(game.Switch{Unit: 2, On: true}))
		gametest.Until(t, w, 10, func() bool { return w.Unit(2).Carried() > 0 })
		assert.Equal(t, 7, w.Unit(2).Carried())
	})
}

func TestFootmanPicksAmongTheFiveNearestTrees(t *testing.T) {
	field := gametest.Field()
	for i := range 8 {
		field.Trees = append(field.Trees, level.Tree{At: at(12+3*float64(i), 20), Wood: 9999})
	}
	w, picked := gametest.World(t, field, 1, `{version: 1, tree: {do: SearchForResource}}`), map[int]bool{}
	for range 200 {
		w.Step()
		picked[w.Unit(1).Target().ID()] = true
	}
	assert.Equal(t, map[int]bool{1: true, 2: true, 3: true, 4: true, 5: true}, picked)
}

func TestFootmanObeysAndThenGoesBackToWork(t *testing.T) {
	withBothBrains(t, func(t *testing.T, brain string) {
		field := fieldWith(level.Tree{At: at(10, 20), Wood: 99}, level.Tree{At: at(35, 5), Wood: 99})
		field.Obstacles = []level.Area{gametest.Box(20, 28, 26, 34)}
		w := gametest.World(t, field, 1, brain)
		u := w.Unit(1)

		require.NoError(t, w.Do(game.Send{Unit: 1, To: at(21, 31)}))
		gametest.Until(t, w, 1, doing(u, "Obey"))
		gametest.Until(t, w, 10, doing(u, "MoveToSelectedResource"))
		assert.Less(t, u.Position().Dist(at(19.65, 31)), 0.5, "he gets as near as he can to a place in a rock")

		require.NoError(t, w.Do(game.Send{Unit: 1, To: at(35.2, 5.1)}))
		gametest.Until(t, w, 20, u.Full)
		assert.Equal(t, 79, w.Source(2).Wood(), "he chops the tree that he was sent to")
	})
}

func TestFootmanCutOffFromTheStockpileWaitsAndSaysWhy(t *testing.T) {
	withBothBrains(t, func(t *testing.T, brain string) {
		w := gametest.World(t, fieldWith(level.Tree{At: at(25, 20), Wood: 20}), 1, brain)
		u := w.Unit(1)
		gametest.Until(t, w, 20, u.Full)
		require.NoError(t, w.Do(game.PlaceFence{From: at(15, -1), To: at(15, 41)}))
		gametest.Run(w, 3)
		assert.Equal(t, "no stockpile can be reached", u.Reason())
		assert.Equal(t, game.AnimationIdle, u.Animation())

		require.NoError(t, w.Do(game.RemoveFence{}))
		gametest.Until(t, w, 10, func() bool { return w.Stockpiled() == 20 })
		gametest.Run(w, 1)
		assert.Equal(t, "there is no wood left that he can reach", u.Reason())
	})
}

func TestSwappingBrainsInMidFlightRestoresHisSpeed(t *testing.T) {
	field := fieldWith(level.Tree{At: at(25, 20), Wood: 20})
	field.Beasts = []level.Actor{{At: at(5, 25), Brain: statue}}
	w := gametest.World(t, field, 1, "")
	gametest.Until(t, w, 1, w.Unit(1).Fleeing)
	require.NoError(t, w.Do(game.SetBrain{Brain: `{version: 1, tree: {do: Roam}}`}))
	assert.Equal(t, game.Calmed, w.Events()[0].Kind)
	gametest.Run(w, 1)
	assert.LessOrEqual(t, w.Unit(1).Velocity().Len(), 3.501)
}
