package game_test

import (
	"math/rand/v2"
	"runtime"
	"slices"
	"strconv"
	"testing"
	"time"

	"github.com/gatherer/gatherer/game"
	"github.com/gatherer/gatherer/game/level"
	"github.com/gatherer/gatherer/internal/testkit/gametest"
	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
)

func crowd(t testing.TB, footmen int, brain string) *game.World {
	return gametest.From(t, game.Setup{Level: level.Crowd(footmen), Footmen: footmen, Brain: brain})
}

func TestACrowdKeepsBringingWoodAndLosesNone(t *testing.T) {
	const footmen = 500
	if testing.Short() {
		t.Skip("a minute of a crowd is slow")
	}
	for _, brain := range gametest.Gatherers {
		w := crowd(t, footmen, brain)
		for range 6 {
			before := w.Stockpiled()
			for range 10 * game.TicksPerSecond {
				w.Step()
				require.True(t, w.Wood().Balanced())
			}
			assert.Greater(t, w.Stockpiled()-before, footmen, "%s after %.0f s", brain, w.Seconds())
		}
		assert.Greater(t, w.Stockpiled(), 3*footmen*game.Capacity, "each should have made three trips")
		assert.Positive(t, w.Flees())
	}
}

// The stretch that is replayed is the press when everyone brings his first load.
func TestACrowdGivesTheSameHashOnAnyNumberOfCoresAlsoFromASnapshot(t *testing.T) {
	sameOnAnyCores(t, 60, 2100, 11, 3)
	sameOnAnyCores(t, 15, 8100, 0.5, 0.5) // enough for every stage that can use several cores
}

func sameOnAnyCores(t *testing.T, rate, footmen int, before, after float64) {
	if testing.Short() {
		before, after = 0.1, 0.1
	}
	defer runtime.GOMAXPROCS(runtime.GOMAXPROCS(2))
	fresh := func() *game.World {
		return gametest.From(t, game.Setup{Level: level.Crowd(footmen), Footmen: footmen, Think: rate})
	}
	w := fresh()
	gametest.Run(w, before)
	snapshot, _ := w.Snapshot()
	gametest.Run(w, after)
	want := w.Hash()
	for cores, again := range map[int]*game.World{1: fresh(), 5: w} {
		runtime.GOMAXPROCS(cores)
		require.NoError(t, again.Restore(snapshot))
		gametest.Run(again, after)
		assert.Equal(t, want, again.Hash(), "%d cores", cores)
	}
}

// BenchmarkCrowd plays each gatherer's crowd in turns of a second, so that all meet the same machine.
// It plays twice and keeps each tick's better time, so that the worst is the game's and not the machine's.
func BenchmarkCrowd(b *testing.B) {
	const seconds = 30
	brains := []string{"machine", "tree", "utility", "planner"}
	play := func(footmen int) [][]time.Duration {
		var worlds []*game.World
		for _, brain := range brains {
			worlds = append(worlds, crowd(b, footmen, "gatherer-"+brain))
		}
		runtime.GC()
		ticks := make([][]time.Duration, len(brains))
		for range seconds {
			for i, w := range worlds {
				ticks[i] = timeASecond(ticks[i], w)
			}
		}
		return ticks
	}
	for _, footmen := range []int{1000, 10_000} {
		b.Run(strconv.Itoa(footmen), func(b *testing.B) {
			best, again := play(footmen), play(footmen)
			b.ReportMetric(0, "ns/op")
			for i, ticks := range best {
				for tick := range ticks {
					ticks[tick] = min(ticks[tick], again[i][tick])
				}
				b.ReportMetric(meanMilliseconds(ticks)/meanMilliseconds(best[0]), brains[i]+"/machine")
				b.ReportMetric(slices.Max(ticks).Seconds()*1e3/meanMilliseconds(ticks), brains[i]+"-worst/mean")
			}
		})
	}
}

func timeASecond(ticks []time.Duration, w *game.World) []time.Duration {
	for range game.TicksPerSecond {
		start := time.Now()
		w.Step()
		ticks = append(ticks, time.Since(start))
	}
	return ticks
}

func meanMilliseconds(ticks []time.Duration) float64 {
	var sum time.Duration
	for _, tick := range ticks {
		sum += tick
	}
	return sum.Seconds() * 1e3 / float64(len(ticks))
}

// BenchmarkTreesOnOneSpot sets up and plays half a minute with 2,000 and with 20,000 trees in a heap.
func BenchmarkTreesOnOneSpot(b *testing.B) {
	for name, spread := range map[string]float64{"exactly": 0, "nearly": 0.5} {
		b.Run(name, func(b *testing.B) {
			play := func(trees int) float64 {
				field, random, start := gametest.Field(), rand.New(rand.NewPCG(1, 1)), time.Now()
				for range trees {
					field.Trees = append(field.Trees, level.Tree{At: at(20+spread*random.Float64(), 20+spread*random.Float64()), Wood: 5})
				}
				gametest.Run(gametest.World(b, field, 20, ""), 30)
				return time.Since(start).Seconds()
			}
			for b.Loop() {
				few, many := play(2000), play(20_000)
				b.ReportMetric(many, "20000-s")
				b.ReportMetric(many/few, "growth")
			}
		})
	}
}
