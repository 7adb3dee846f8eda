package navigation

import (
	"math/rand/v2"
	"slices"
	"testing"
	"time"

	"github.com/stretchr/testify/require"

	"github.com/gatherer/gatherer/bench/navigation/detour"
	"github.com/gatherer/gatherer/game"
	"github.com/gatherer/gatherer/internal/sim/session"
	"github.com/gatherer/gatherer/nav"
)

// BenchmarkCrowd times the game's whole tick with 10,000 footmen and, in turns
// of a second, Detour's crowd doing nothing but steer as many. Detour has the same mesh
// and starting places, no trees, and a new goal 10 m off for each agent every 5 s.
func BenchmarkCrowd(b *testing.B) {
	const footmen, tripTicks = 10_000, 5 * game.TicksPerSecond
	for _, brain := range []string{"gatherer-machine", "gatherer-tree"} {
		b.Run(brain, func(b *testing.B) {
			s, err := session.New(session.Options{Map: session.CrowdMap, Brain: brain, Seed: 1, Footmen: footmen})
			require.NoError(b, err)
			mesh, homes := s.World().Mesh(), s.World().Level().Spawns[:footmen]
			peer, err := detour.Load(mesh, 0.01)
			require.NoError(b, err)
			defer peer.Close()
			require.NoError(b, peer.StartCrowd(homes, game.FootmanRadius, 3.5))

			random := rand.New(rand.NewPCG(1, 1))
			var ours []time.Duration
			var sum, theirs time.Duration
			for tick := 0; b.Loop(); {
				for range game.TicksPerSecond {
					ours = append(ours, timed(s.Step))
					sum += ours[len(ours)-1]
				}
				for range game.TicksPerSecond {
					for i := tick % tripTicks; i < footmen; i += tripTicks {
						goal, _ := mesh.Nearest(homes[i].Add(nav.Vec{X: 10}.Rotate(360 * random.Float64())))
						peer.MoveTo(i, goal)
					}
					theirs += timed(func() { peer.Step(game.TickSeconds) })
					tick++
				}
			}
			walking := 0.0
			for i := range footmen {
				if peer.Speed(i) > 1 {
					walking++
				}
			}
			slices.Sort(ours)
			b.ReportMetric(0, "ns/op")
			b.ReportMetric(sum.Seconds()*1e3/float64(len(ours)), "game-ms")
			b.ReportMetric(ours[len(ours)*99/100].Seconds()*1e3, "game-p99-ms")
			b.ReportMetric(theirs.Seconds()*1e3/float64(len(ours)), "detour-ms")
			b.ReportMetric(100*walking/footmen, "detour-walking-%")
			b.ReportMetric(float64(theirs)/float64(sum), "detour-time/game")
		})
	}
}
