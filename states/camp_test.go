package states_test

import (
	"strings"
	"testing"

	"github.com/gatherer/gatherer/game"
	"github.com/gatherer/gatherer/game/level"
	"github.com/gatherer/gatherer/internal/sim/session"
	"github.com/gatherer/gatherer/internal/testkit/gametest"
	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
)

func TestIdleFootmenMakeWayForTheOnlyTree(t *testing.T) {
	nook := []level.Area{gametest.Box(10.9, 17, 12, 23), gametest.Box(9, 17, 12, 19), gametest.Box(9, 21, 12, 23)}
	for i, c := range []struct {
		footmen int
		x       float64
		walls   []level.Area
	}{{20, 10.3, nil}, {40, 20, nil}, {20, 7.5, nil}, {20, 10.3, nook}} {
		field := gametest.Field()
		field.Regrow, field.Trees, field.Obstacles = 5, []level.Tree{{At: gametest.At(c.x, 20), Wood: 30}}, c.walls
		w := gametest.World(t, field, c.footmen, gametest.Gatherers[i%2])
		for minute := range 3 * gametest.Seeds(2, 10) {
			before := w.Stockpiled()
			gametest.Run(w, 60)
			require.Greater(t, w.Stockpiled(), before, "case %d, minute %d", i, minute)
		}
	}
}

func TestOnTheBuiltInMapsNobodyWalksThroughAPropOrATraveller(t *testing.T) {
	for _, name := range []string{"camp", "guard-post", "collector-round", "campaign/deaf-ears"} {
		s, err := session.New(session.Options{Map: name, Seed: 1, Footmen: game.SquadSize})
		require.NoError(t, err)
		w := s.World()
		require.NotEmpty(t, w.Level().Posts)
		for tick := range 120 * game.TicksPerSecond {
			if fires := w.Bonfires(); tick%600 == 0 && len(fires) > 0 {
				require.NoError(t, s.Do(game.Send{Unit: 1 + tick/600%game.SquadSize, To: level.Traveller(fires[0].At).Sub(gametest.At(1, 0))}))
			}
			s.Step()
			for _, post := range w.Level().Posts {
				for _, u := range w.Units() {
					if u.Position().Dist(post.At) < post.Radius+u.Radius()-0.01 {
						t.Fatalf("%s: %s is in the thing at %v", name, u.Name(), post.At)
					}
				}
			}
		}
	}
}

func TestADetourKeepsFootmenFromBunchingOnOneTree(t *testing.T) {
	shared := func(brain string) (ticks int) {
		place, _, err := session.LoadMap("camp", 0)
		require.NoError(t, err)
		w := gametest.World(t, place, game.SquadSize, brain)
		for range 300 * game.TicksPerSecond {
			w.Step()
			for _, u := range w.Units() {
				if u.Swinging() && u.Target() != nil {
					claimants, _ := u.Claims(u.Target())
					ticks += claimants - 1
				}
			}
		}
		return ticks
	}
	for _, brain := range gametest.Gatherers {
		assert.Less(t, shared(brain), shared(strings.Replace(session.BuiltInBrainText(brain), "detour: 2", "detour: 0", 1))*2/3, brain)
	}
}
