package game_test

import (
	"math/rand/v2"
	"slices"
	"strconv"
	"testing"
	"time"

	"github.com/gatherer/gatherer/game"
	"github.com/gatherer/gatherer/game/level"
	"github.com/gatherer/gatherer/internal/sim/session"
	"github.com/gatherer/gatherer/internal/testkit/gametest"
	"github.com/gatherer/gatherer/nav"
	"github.com/stretchr/testify/require"
)

// marshy returns the crowd's level with a patch of mud and a short link for every 20 footmen.
func marshy(footmen int) *level.Level {
	l, r := level.Crowd(footmen), rand.New(rand.NewPCG(1, 2))
	anywhere := func() nav.Vec { return gametest.At(6+r.Float64()*(l.Size.X-12), 6+r.Float64()*(l.Size.Y-12)) }
	for range footmen / 20 {
		centre, from := anywhere(), anywhere()
		var patch level.Patch
		for corner := range 8 {
			patch.Outline = append(patch.Outline, centre.Add(gametest.At(3.5+1.5*r.Float64(), 0).Rotate(float64(45*corner))))
		}
		patch.Cost = 3
		l.Patches = append(l.Patches, patch)
		l.Links = append(l.Links, level.Link{From: from, To: from.Add(gametest.At(6, 0).Rotate(360 * r.Float64())), Cost: 4})
	}
	return l
}

// BenchmarkAreasAndLinks steps a world with areas and links, and one without, in turn for half a minute of play.
func BenchmarkAreasAndLinks(b *testing.B) {
	compare := func(b *testing.B, footmen int, plain, costed *level.Level) {
		worlds := []*game.World{gametest.World(b, plain, footmen, ""), gametest.World(b, costed, footmen, "")}
		var ticks [2][]time.Duration
		var sums [2]time.Duration
		for range 30 {
			for i, w := range worlds {
				for range game.TicksPerSecond {
					start := time.Now()
					w.Step()
					ticks[i] = append(ticks[i], time.Since(start))
					sums[i] += ticks[i][len(ticks[i])-1]
				}
			}
		}
		b.ReportMetric(sums[0].Seconds()*1e3/float64(len(ticks[0])), "plain-ms")
		b.ReportMetric(slices.Max(ticks[0]).Seconds()*1e3, "plain-worst-ms")
		b.ReportMetric(sums[1].Seconds()/sums[0].Seconds(), "mean-ratio")
		b.ReportMetric(slices.Max(ticks[1]).Seconds()/slices.Max(ticks[0]).Seconds(), "worst-ratio")
		b.ReportMetric(0, "ns/op")
	}
	for _, footmen := range []int{200, 2000, 10_000} {
		b.Run("footmen="+strconv.Itoa(footmen), func(b *testing.B) { compare(b, footmen, level.Crowd(footmen), marshy(footmen)) })
	}
	b.Run("marsh", func(b *testing.B) {
		camp, _, err := session.LoadMap("camp", 0)
		require.NoError(b, err)
		marsh, _, err := session.LoadMap("marsh", 0)
		require.NoError(b, err)
		compare(b, 900, camp, marsh)
	})
}
