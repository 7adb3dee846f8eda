package states_test

import (
	"fmt"
	"math/rand/v2"
	"os"
	"slices"
	"testing"

	"github.com/gatherer/gatherer/game"
	"github.com/gatherer/gatherer/internal/sim/session"
	"github.com/gatherer/gatherer/internal/testkit/gametest"
	"github.com/gatherer/gatherer/nav"
	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
)

const tenMinutes = 600 * game.TicksPerSecond

// soak plays ten minutes, with meddle before each tick, and holds the world to
// its promises at every one.
func soak(t *testing.T, options session.Options, meddle func(*session.Session)) *game.World {
	t.Helper()
	s, err := session.New(options)
	require.NoError(t, err)
	w := s.World()
	solid := slices.Concat(w.Level().Obstacles, w.Level().Water)
	for range tenMinutes {
		if meddle != nil {
			meddle(s)
		}
		s.Step()
		if !w.Wood().Balanced() {
			t.Fatalf("%+v: wood is not conserved at tick %d: %+v", options, w.Tick(), w.Wood())
		}
		for _, u := range w.Units() {
			for _, area := range solid {
				if u.On() && inside(u.Position(), area.Outline) {
					t.Fatalf("%+v: %s is in an obstacle at tick %d", options, u.Name(), w.Tick())
				}
			}
		}
	}
	assert.LessOrEqual(t, w.LongestStall(), 3.0, "%+v", options)
	return w
}

// inside asks the map's own shape, and not the mesh that is under test.
func inside(p nav.Vec, outline nav.Polygon) (in bool) {
	a := outline[len(outline)-1]
	for _, b := range outline {
		if (a.Y > p.Y) != (b.Y > p.Y) && p.X < a.X+(p.Y-a.Y)/(b.Y-a.Y)*(b.X-a.X) {
			in = !in
		}
		a = b
	}
	return in
}

// atRandom does something to a random footman every two seconds or so.
func atRandom(t *testing.T, seed uint64, do func(s *session.Session, u *game.Unit) error) func(*session.Session) {
	random := rand.New(rand.NewPCG(seed, 0))
	return func(s *session.Session) {
		if random.IntN(2*game.TicksPerSecond) == 0 {
			require.NoError(t, do(s, s.World().Unit(1+random.IntN(game.SquadSize))))
		}
	}
}

func TestTheCampKeepsItsPromisesWhileFootmenAreSwitched(t *testing.T) {
	t.Parallel()
	longest := 0.0
	for seed := range gametest.Seeds(3, 100) {
		options := session.Options{Seed: seed, Footmen: 8, Brain: gametest.Gatherers[seed%2]}
		calm := soak(t, options, nil)
		assert.Positive(t, calm.Flees())
		assert.Positive(t, calm.Wood().Grown)
		switched := soak(t, options, atRandom(t, seed, func(s *session.Session, u *game.Unit) error {
			return s.Do(game.Switch{Unit: u.ID(), On: !u.On()})
		}))
		assert.Positive(t, switched.Stockpiled())
		longest = max(longest, calm.LongestStall(), switched.LongestStall())
	}
	t.Logf("the longest stall was %.2f s", longest)
}

func TestTheTreeGathersAsMuchAsTheMachineAlsoWhenSwapped(t *testing.T) {
	t.Parallel()
	var machine, tree, swapped int
	for seed := range gametest.Seeds(2, 20) {
		options := session.Options{Seed: seed, Footmen: 8}
		machine += soak(t, options, nil).Stockpiled()
		swapped += soak(t, options, atRandom(t, seed, func(s *session.Session, u *game.Unit) error {
			_, err := s.SwapBrain(u.ID())
			return err
		})).Stockpiled()
		options.Brain = "gatherer-tree"
		tree += soak(t, options, nil).Stockpiled()
	}
	t.Logf("machine %d, tree %d, swapped %d", machine, tree, swapped)
	assert.InEpsilon(t, machine, tree, 0.1)
	assert.InEpsilon(t, machine, swapped, 0.1)
}

func sharedMap(t *testing.T, name string) string {
	path := "../../shared/cases/maps/" + name
	if _, err := os.Stat(path); err != nil {
		t.Skip("there is no ../shared folder beside the project")
	}
	return path
}

func TestTheHardMapsPlayToTheirEnd(t *testing.T) {
	t.Parallel()
	for name, want := range map[string]struct{ stockpiled, standing int }{
		"runs-out": {50, 0}, "walled-in": {120, 50}, "gate": {320, 0}, "shapes": {120, 0}, "dead-end": {100, -1},
	} {
		for seed := range gametest.Seeds(1, 20) {
			for _, brain := range gametest.Gatherers {
				what := fmt.Sprint(name, " ", brain, " ", seed)
				w := soak(t, session.Options{Map: sharedMap(t, name+".tmx"), Seed: seed, Footmen: 8, Brain: brain}, nil)
				if name == "dead-end" {
					assert.GreaterOrEqual(t, w.Stockpiled(), want.stockpiled, what)
					assert.Positive(t, w.Flees(), what)
					continue
				}
				assert.Equal(t, want.stockpiled, w.Stockpiled(), what)
				assert.Equal(t, want.standing, w.Wood().Standing, what)
				for _, u := range w.Units() {
					assert.Equal(t, game.AnimationIdle, u.Animation(), what)
				}
			}
		}
	}
}

func TestOneFootmanClearsOneTreeInThreeTrips(t *testing.T) {
	withBothBrains(t, func(t *testing.T, brain string) {
		var trips []int
		last := ""
		w := soak(t, session.Options{Map: sharedMap(t, "one-tree.tmx"), Seed: 1, Footmen: 1, Brain: brain}, func(s *session.Session) {
			u := s.World().Unit(1)
			if u.Doing() == "ReturnToStockpile" && last != u.Doing() {
				trips = append(trips, u.Carried())
			}
			last = u.Doing()
		})
		assert.Equal(t, []int{20, 20, 5}, trips)
		assert.Equal(t, 45, w.Stockpiled())
		assert.Equal(t, game.AnimationIdle, w.Unit(1).Animation())
	})
}

func TestAMapAndItsJSONExportGiveTheSameHash(t *testing.T) {
	for _, name := range []string{"one-tree", "runs-out", "walled-in", "gate", "shapes", "dead-end"} {
		var hashes []string
		for _, ending := range []string{".tmx", ".tmj"} {
			s, err := session.New(session.Options{Map: sharedMap(t, name+ending), Footmen: 8})
			require.NoError(t, err)
			gametest.Run(s.World(), 30)
			hashes = append(hashes, s.World().Hash())
		}
		assert.Equal(t, hashes[0], hashes[1], name)
	}
}
