package game_test

import (
	"fmt"
	"math/rand/v2"
	"slices"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/gatherer/gatherer/ai"
	"github.com/gatherer/gatherer/game"
	"github.com/gatherer/gatherer/game/level"
	"github.com/gatherer/gatherer/internal/sim/session"
	"github.com/gatherer/gatherer/internal/testkit/gametest"
)

type noting struct{ note func(*game.Unit, *ai.Context) }

func (n noting) Tick(u *game.Unit, c *ai.Context) ai.Status {
	n.note(u, c)
	return ai.Running
}

func notingWorld(t *testing.T, rate, footmen int, note func(*game.Unit, *ai.Context)) *game.World {
	w, err := game.New(game.Setup{Level: gametest.Field(), Footmen: footmen, Think: rate, Brains: func(string) (*game.Brain, error) {
		return ai.NewBrain(ai.Do[*game.Unit](noting{note}), nil)
	}})
	require.NoError(t, err)
	return w
}

func TestEachUnitThinksSoManyTimesASecondSpreadEvenlyOverTheTicks(t *testing.T) {
	const footmen, seconds = 97, 3
	for _, rate := range []int{1, 7, 15, 45, 60} {
		byUnit, byTick := make([]int, footmen), make([]int, seconds*game.TicksPerSecond)
		w := notingWorld(t, rate, footmen, func(u *game.Unit, c *ai.Context) {
			byUnit[u.ID()-1]++
			byTick[u.World().Tick()-1]++
			assert.InDelta(t, u.World().Seconds(), c.Now(), 1e-9, "his clock keeps time")
		})
		gametest.Run(w, seconds)
		assert.Equal(t, []int{rate * seconds}, slices.Compact(byUnit))
		assert.LessOrEqual(t, slices.Max(byTick)-slices.Min(byTick), 1, "%d a second", rate)
	}
}

func TestAUnitThinksAtOnceOnAnOrderOrABlow(t *testing.T) {
	var thinkers []int
	strike := false
	w := notingWorld(t, 1, game.SquadSize, func(u *game.Unit, c *ai.Context) {
		thinkers = append(thinkers, u.ID())
		if strike {
			u.Hit(u.World().Unit(5), 1)
		}
		assert.Equal(t, u.ID() == 5, c.Happened(game.DamageEvent))
	})
	for _, id := range []int{7, 6} {
		require.NoError(t, w.Do(game.Send{Unit: id, To: at(30, 30)}))
	}
	strike = true
	w.Step()
	strike = false
	w.Step()
	w.Step()
	assert.Equal(t, []int{6, 7, 5}, thinkers)
}

func TestAWorldRefusesARateThatItCannotKeep(t *testing.T) {
	for _, rate := range []int{-1, 61} {
		_, err := session.New(session.Options{Think: rate})
		assert.ErrorContains(t, err, "ask for 1 to 60")
	}
	_, err := session.New(session.Options{Map: "arena", Think: 15})
	assert.ErrorContains(t, err, "in the arena every unit thinks 10 times a second")
}

func TestAFootmanChopsAsFastHoweverSeldomHeThinks(t *testing.T) {
	for _, perSecond := range []int{3, 20} {
		for _, rate := range []int{2, 7, 15, 60} {
			field := gametest.Field()
			field.Trees = []level.Tree{{At: at(10, 20), Wood: 30}}
			brain := fmt.Sprintf("version: 1\ntree: {sequence: [{do: SearchForResource}, {do: MoveToSelectedResource}, {do: HarvestResource, with: {per-second: %d}}]}", perSecond)
			w := gametest.From(t, game.Setup{Level: field, Footmen: 1, Brain: brain, Think: rate})
			gametest.Until(t, w, 10, func() bool { return w.Unit(1).Carried() == 1 })
			first := w.Tick()
			gametest.Until(t, w, 10, w.Unit(1).Full)
			assert.InDelta(t, (game.Capacity-1)*game.TicksPerSecond/perSecond, w.Tick()-first, float64(game.TicksPerSecond/rate), "%d a second", rate)
		}
	}
}

func TestACrowdThatThinksAQuarterAsOftenGathersAsMuchKeepsApartAndFleesAtOnce(t *testing.T) {
	const footmen, seconds = 400, 40
	if testing.Short() {
		t.Skip("a crowd is slow")
	}
	for _, brain := range gametest.Gatherers {
		full := crowd(t, footmen, brain)
		w := gametest.From(t, game.Setup{Level: level.Crowd(footmen), Footmen: footmen, Brain: brain, Think: 15})
		gametest.Run(full, seconds)
		for range seconds * game.TicksPerSecond {
			w.Step()
			for _, e := range w.Events() {
				if u := w.Unit(e.Unit); e.Kind == game.EnemyEntered && u.Kind() == game.Footman {
					require.True(t, u.Fleeing(), "%s at tick %d", u.Name(), w.Tick())
				}
			}
			if w.Tick()%3 == 0 { // which meets every part of a stride
				requireApart(t, w)
			}
		}
		assert.Positive(t, w.Flees())
		assert.True(t, w.Wood().Balanced())
		assert.InEpsilon(t, full.Stockpiled(), w.Stockpiled(), 0.05, brain)
	}
}

func requireApart(t *testing.T, w *game.World) {
	for _, u := range w.Units() {
		touches := func(other *game.Other) bool {
			return other.Position().Dist(u.Position()) < u.Radius()+other.Radius()-1e-6
		}
		if u.Nearest(1, touches) != nil || !w.Mesh().Contains(u.Position()) {
			require.Failf(t, "no room", "%s at tick %d", u.Name(), w.Tick())
		}
	}
}

func TestAWorldThatThinksSeldomRunsOnTheSameFromASave(t *testing.T) {
	for seed := range gametest.Seeds(3, 30) {
		options := session.Options{Map: []string{"camp", "marsh", "tiger-hunt"}[seed%3], Seed: seed, Footmen: game.SquadSize, Think: 4 + 6*int(seed%5)}
		s, err := session.New(options)
		require.NoError(t, err)
		play := func(s *session.Session, round uint64) {
			random := rand.New(rand.NewPCG(seed, round))
			for range 4 {
				gametest.Run(s.World(), 0.1+2*random.Float64())
				_ = s.Do(gametest.RandomCommand(random, s.World())) // some are refused
			}
		}
		for round := range uint64(8) {
			save, err := s.Save()
			require.NoError(t, err)
			loaded, err := session.Load(save)
			require.NoError(t, err)
			require.Equal(t, options.Think, loaded.World().Think())
			play(s, round)
			play(loaded, round)
			require.Equal(t, s.World().Hash(), loaded.World().Hash(), "seed %d, round %d", seed, round)
		}
	}
}

func TestAFootmanWhoThinksSeldomIsShownChoppingWhileHeChops(t *testing.T) {
	w := gametest.From(t, game.Setup{Level: level.Crowd(50), Footmen: 50, Think: 15})
	blows := 0
	for range 30 * game.TicksPerSecond {
		w.Step()
		for _, e := range w.Events() {
			if e.Kind == game.Chopped {
				blows++
				require.Equal(t, game.AnimationAttack, w.Unit(e.Unit).Animation(), "footman %d at tick %d", e.Unit, w.Tick())
			}
		}
	}
	assert.Positive(t, blows)
}
