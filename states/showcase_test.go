package states_test

import (
	"math"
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

func TestEveryBuiltInBrainIsCleanAndPassesItsOwnTests(t *testing.T) {
	for _, name := range session.Brains() {
		file := session.OpenBrain(name)
		assert.Empty(t, file.Check(), name)
		results, err := file.Test()
		require.NoError(t, err)
		assert.NotEmpty(t, results, name)
		for _, result := range results {
			assert.True(t, result.Passed(), "%s: %+v", name, result)
		}
	}
}

func TestEachShowcaseMapShowsAllThatItsBrainCanDo(t *testing.T) {
	for name, show := range map[string]struct {
		brain   string
		actions []string
	}{
		"sentry-post":     {"sentry", []string{"Idle", "Seek"}},
		"tiger-hunt":      {"tiger-hunter", []string{"Patrol", "Seek", "Attack", "RunAway", "Recover"}},
		"guard-post":      {"guard", []string{"Patrol", "Investigate", "Seek", "Attack", "FaceAttacker"}},
		"parade":          {"escort", []string{"March"}},
		"collector-round": {"collector", []string{"Navigate", "PickUp"}},
	} {
		s, err := session.New(session.Options{Map: name, Seed: 1, Footmen: 8})
		require.NoError(t, err)
		assert.Empty(t, s.Warnings(), name)
		var seen []string
		for range 120 * game.TicksPerSecond {
			s.Step()
			for _, u := range s.World().Units() {
				if u.BrainName() == show.brain && (seen == nil || seen[len(seen)-1] != u.Doing()) {
					seen = append(seen, u.Doing())
				}
			}
		}
		for _, action := range show.actions {
			assert.True(t, slices.Contains(seen, action), "%s never shows %s", name, action)
		}
		assert.True(t, s.World().Wood().Balanced(), name)
		assert.Positive(t, s.World().Stockpiled(), name)
	}
}

func TestTheParadeGoesThroughTheGateAndFormsUpOnEachSide(t *testing.T) {
	s, err := session.New(session.Options{Map: "parade", Seed: 1, Footmen: 1})
	require.NoError(t, err)
	w := s.World()
	sergeant, escort := w.Units()[8], w.Units()[9:]
	for _, x := range []float64{32, 8} {
		gametest.Until(t, w, 60, func() bool {
			return math.Abs(sergeant.Position().X-x) < 0.2 && math.Abs(sergeant.Position().Y-12.5) < 1
		})
		files := map[float64]int{}
		for _, u := range escort {
			behind := u.Position().Sub(sergeant.Position())
			require.Less(t, behind.Len(), 6.5)
			files[math.Round(behind.Cross(sergeant.Facing())/1.4)]++
		}
		assert.Equal(t, map[float64]int{-1: 4, 0: 4, 1: 4}, files)
	}
}

func TestSightHasARangeAndAnAngleAndIsBlockedByRocksButNotWater(t *testing.T) {
	const watcher = `{version: 1, tree: {sequence: [{if: CanSee, with: {within: 8, angle: 90}}, {do: Idle}]}}`
	between := []level.Area{gametest.Box(22, 18, 23, 22)}
	for name, c := range map[string]struct {
		tiger        nav.Vec
		rocks, water []level.Area
		seen         bool
	}{
		"ahead":        {tiger: at(27, 20), seen: true},
		"at the edge":  {tiger: at(24, 23.9), seen: true},
		"to the side":  {tiger: at(24, 24.1)},
		"behind":       {tiger: at(17, 20)},
		"too far":      {tiger: at(28.1, 20)},
		"past a rock":  {tiger: at(27, 20), rocks: between},
		"over a brook": {tiger: at(27, 20), water: between, seen: true},
	} {
		field := gametest.Field()
		field.Obstacles, field.Water = c.rocks, c.water
		field.Beasts, field.Guards = []level.Actor{{At: c.tiger, Brain: statue}}, []level.Actor{{At: at(20, 20), Brain: watcher}}
		w := gametest.World(t, field, 0, "")
		w.Step()
		assert.Equal(t, c.seen, w.Unit(10).Mind().Doing() >= 0, name)
	}
}

func TestAHuntedFootmanIsKnockedOutAndComesBackWhole(t *testing.T) {
	const stubborn = `{version: 1, tree: {sequence: [{do: SearchForResource}, {do: MoveToSelectedResource}, {do: HarvestResource}, {do: Idle}]}}`
	field := fieldWith(level.Tree{At: at(25, 20), Wood: 99})
	field.Beasts = []level.Actor{{At: at(38, 20), Brain: "tiger-hunter", Route: []nav.Vec{at(38, 20), at(27, 22)}}}
	w := gametest.World(t, field, 1, stubborn)
	u, tiger := w.Unit(1), w.Unit(9)
	gametest.Until(t, w, 20, func() bool { return tiger.Doing() == "Seek" && tiger.Velocity().Len() > 4.9 })
	gametest.Until(t, w, 20, u.Dazed)
	assert.Positive(t, w.Wood().Dropped)
	gametest.Until(t, w, 1, doing(tiger, "Patrol"))
	assert.Equal(t, game.AnimationDazed, u.Animation())
	gametest.Until(t, w, game.DazedSeconds, u.Active)
	assert.Equal(t, game.FullHealth, u.Health())
	assert.Less(t, u.Position().Dist(u.Home()), 0.1)
}

func TestNavigateArrivesOrSaysWhyItCannot(t *testing.T) {
	const toItem, toWaypoint = `{version: 1, tree: {do: Navigate, with: {to: item}}}`, `{version: 1, tree: {do: Navigate}}`
	berries, wall := []level.Marker{{Name: "berries", At: at(30, 20)}}, []level.Area{gametest.Box(25, -1, 26, 41)}
	for reason, arrange := range map[string]func(*level.Level){
		"arrived":             func(l *level.Level) { l.Items = berries },
		"there is no target":  func(*level.Level) {},
		"no path leads there": func(l *level.Level) { l.Items, l.Obstacles = berries, wall },
		"the target has vanished": func(l *level.Level) {
			l.Items, l.Guards = berries, append(l.Guards, level.Actor{At: at(33, 20), Brain: "collector"})
		},
		"the target is too far off the mesh": func(l *level.Level) {
			l.Guards[0].Brain, l.Guards[0].Route = toWaypoint, []nav.Vec{at(30, 42)}
		},
		"stuck on the way": func(l *level.Level) {
			alley := []level.Area{gametest.Box(24, 18, 31, 19.6), gametest.Box(24, 20.4, 31, 22), gametest.Box(30.4, 18, 31, 22)}
			l.Items, l.Obstacles = berries, alley
			l.Guards = append(l.Guards, level.Actor{At: at(30, 20), Brain: statue})
		},
	} {
		field := gametest.Field()
		field.Guards = []level.Actor{{At: at(15, 20), Brain: toItem}}
		arrange(field)
		t.Run(reason, func(t *testing.T) {
			w := gametest.World(t, field, 0, "")
			guard := w.Unit(9)
			gametest.Until(t, w, 20, func() bool { return guard.Mind().Status(0).Finished() })
			assert.Equal(t, reason, guard.Reason())
			assert.Equal(t, reason == "arrived", guard.Position().Dist(at(30, 20)) <= 0.25)
		})
	}
}
