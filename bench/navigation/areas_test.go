package navigation

import (
	"math/rand/v2"
	"strconv"
	"testing"
	"time"

	"github.com/stretchr/testify/require"

	"github.com/gatherer/gatherer/bench/navigation/detour"
	"github.com/gatherer/gatherer/nav"
)

// country has a rock for each 200 m², mud for each 1,000 m², and a road each way every 50 m.
// All are boxes with whole corners, which Detour's mesh holds exactly.
func country(side int) nav.Terrain {
	r := rand.New(rand.NewPCG(1, 1))
	box := func(x, y, w, h int) nav.Rect {
		return nav.Rect{Min: nav.Vec{X: float64(x), Y: float64(y)}, Max: nav.Vec{X: float64(x + w), Y: float64(y + h)}}
	}
	t := nav.Terrain{Bounds: box(0, 0, side, side)}
	for range side * side / 200 {
		t.Obstacles = append(t.Obstacles, box(r.IntN(side), r.IntN(side), 1+r.IntN(5), 1+r.IntN(5)).Polygon())
	}
	add := func(b nav.Rect, cost float64) {
		t.Areas = append(t.Areas, nav.Area{Outline: b.Polygon(), Cost: cost})
	}
	for range side * side / 1000 {
		add(box(r.IntN(side), r.IntN(side), 5+r.IntN(20), 5+r.IntN(20)), 3)
	}
	for at := 25; at < side; at += 50 {
		add(box(0, at, side, 2), 0.6)
		add(box(at, 0, 2, side), 0.6)
	}
	return t
}

// costOf adds up a path in short steps. On a border it counts the cheaper side.
func costOf(path []nav.Vec, mesh *nav.Mesh) (cost float64) {
	const step, hair = 0.01, 1e-4
	costAt := func(p nav.Vec) float64 {
		_, cost := mesh.AreaAt(p)
		return cost
	}
	for i, b := range path[1:] {
		a := path[i]
		steps, aside := float64(int(a.Dist(b)/step)+1), b.Sub(a).Unit().Perp().Scale(hair)
		for j := 0.5; j < steps; j++ {
			p := a.Lerp(b, j/steps)
			cost += a.Dist(b) / steps * min(costAt(p.Add(aside)), costAt(p.Sub(aside)))
		}
	}
	return cost
}

// BenchmarkAreas finds the same paths with nav and with Detour, with the areas and without.
func BenchmarkAreas(b *testing.B) {
	for _, side := range []int{50, 100, 200} {
		b.Run("side="+strconv.Itoa(side), func(b *testing.B) {
			t := country(side)
			plain, err := nav.Build(t.Bounds, t.Obstacles, 0)
			require.NoError(b, err)
			costed, err := t.Build(0)
			require.NoError(b, err)
			var trips [][2]nav.Vec
			for r := rand.New(rand.NewPCG(2, 1)); len(trips) < 200; {
				anywhere := func() nav.Vec { return nav.Vec{X: r.Float64(), Y: r.Float64()}.Scale(float64(side)) }
				if from, to := anywhere(), anywhere(); plain.Reachable(from, to) {
					trips = append(trips, [2]nav.Vec{from, to})
				}
			}
			for name, mesh := range map[string]*nav.Mesh{"plain": plain, "areas": costed} {
				peer, err := detour.Load(mesh, 1)
				require.NoError(b, err)
				b.Cleanup(peer.Close)
				q, path := nav.NewQuery(mesh), []nav.Vec{}
				var ours, theirs time.Duration
				var sum, worst float64
				for _, trip := range trips {
					ours += timed(func() { path, _ = q.Path(path[:0], trip[0], trip[1]) })
					theirs += timed(func() { peer.Length(trip[0], trip[1]) })
					if mesh == costed {
						excess := costOf(peer.Corners(), mesh)/q.Cost() - 1
						require.Greater(b, excess, -0.01, "Detour's path is cheaper for %v", trip)
						sum, worst = sum+excess, max(worst, excess)
					}
				}
				count := float64(len(trips))
				b.ReportMetric(ours.Seconds()*1e6/count, "nav-"+name+"-µs")
				b.ReportMetric(theirs.Seconds()*1e6/count, "detour-"+name+"-µs")
				if mesh == costed {
					b.ReportMetric(100*sum/count, "detour-dearer-%")
					b.ReportMetric(100*worst, "detour-worst-%")
				}
			}
			b.ReportMetric(0, "ns/op")
		})
	}
}
