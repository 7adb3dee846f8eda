package game_test

import (
	"testing"

	"github.com/gatherer/gatherer/game"
	"github.com/gatherer/gatherer/game/level"
	"github.com/gatherer/gatherer/internal/testkit/gametest"
	"github.com/gatherer/gatherer/nav"
	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
)

// meeting has footman 1, tiger 9 and guard 10 within reach of one another's trigger volumes.
func meeting(brain string) *level.Level {
	field := gametest.Field()
	field.Spawns = []nav.Vec{at(20, 20)}
	field.Beasts, field.Guards = []level.Actor{{At: at(22, 20), Brain: brain}}, []level.Actor{{At: at(21, 22), Brain: brain}}
	return field
}

func TestAnyUnitWithAGatherersBrainFleesItsEnemies(t *testing.T) {
	for _, brain := range gametest.Gatherers {
		w := gametest.World(t, meeting(brain), 1, brain)
		gametest.Run(w, 0.1)
		for _, id := range []int{1, 9, 10} {
			assert.Equal(t, "Flee", w.Unit(id).Doing(), w.Unit(id).Name())
		}
	}
}

func TestTheLevelSaysWhoIsHostileToWhom(t *testing.T) {
	for _, c := range []struct {
		enemies [][2]string
		threats [3]int // of the footman, the tiger and the guard
	}{
		{nil, [3]int{1, 2, 1}},
		{[][2]string{}, [3]int{0, 0, 0}},
		{[][2]string{{"footman", "guard"}}, [3]int{1, 0, 1}},
		{[][2]string{{"guard", "beast"}, {"guard", "guard"}, {"guard", "footman"}}, [3]int{1, 1, 2}},
	} {
		field := meeting(idler)
		field.Enemies = c.enemies
		w := gametest.World(t, field, 1, idler)
		w.Step()
		for i, id := range []int{1, 9, 10} {
			u := w.Unit(id)
			assert.Len(t, u.Threats(), c.threats[i], "%s with %v", u.Name(), c.enemies)
			assert.Equal(t, u.Alarmed(), u.EnemyNear(u.Position(), game.DetectionRadius))
		}
	}
}

func TestAGuardAttacksFootmenWhereTheyAreItsEnemies(t *testing.T) {
	field := meeting("guard")
	field.Beasts, field.Enemies = nil, [][2]string{{"guard", "footman"}}
	w := gametest.World(t, field, 1, idler)
	gametest.Until(t, w, 15, w.Unit(1).Dazed)
}

func TestAWorldIsSavedByNameAndLoadsExactly(t *testing.T) {
	w := camp(t, "gatherer-tree")
	gametest.Run(w, 20)
	require.NoError(t, w.Do(game.PlaceFence{From: at(3, 3), To: at(6, 3)}))
	data, err := w.Save()
	require.NoError(t, err)
	again := camp(t, "")
	notes, err := again.Load(data)
	require.NoError(t, err)
	assert.Empty(t, notes)
	assert.Equal(t, w.Hash(), again.Hash())

	_, err = gametest.World(t, gametest.Field(), 8, "").Load(data)
	assert.ErrorContains(t, err, "of another map")
}

func TestAReloadLetsAFootmanChopOnWhereASwapStartsHimAfresh(t *testing.T) {
	const chopper = `{version: 1, tree: {sequence: [{do: SearchForResource}, {do: MoveToSelectedResource}, {do: HarvestResource}]}}`
	const edited = `{version: 1, tree: {sequence: [{do: Wait}, {do: SearchForResource}, {do: MoveToSelectedResource}, {do: HarvestResource}]}}`
	for want, command := range map[string]game.Command{
		"HarvestResource": game.ReloadBrain{Brain: edited, Instead: chopper},
		"Wait":            game.SetBrain{Brain: edited, Instead: chopper},
	} {
		w := camp(t, chopper)
		gametest.Until(t, w, 30, func() bool { return w.Unit(1).Carried() == 2 })
		require.NoError(t, w.Do(command))
		w.Step()
		assert.Equal(t, want, w.Unit(1).Doing())
	}
}
