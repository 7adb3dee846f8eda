package nav_test

import (
	"math"
	"math/rand/v2"
	"slices"
	"testing"

	"github.com/stretchr/testify/require"

	"github.com/gatherer/gatherer/internal/testkit/sweep"
	"github.com/gatherer/gatherer/nav"
)

func v(x, y float64) nav.Vec { return nav.Vec{X: x, Y: y} }

func box(x, y, w, h float64) nav.Polygon {
	return nav.Rect{Min: v(x, y), Max: v(x+w, y+h)}.Polygon()
}

func build(t testing.TB, w, h, radius float64, obstacles ...nav.Polygon) *nav.Mesh {
	t.Helper()
	m, err := nav.Build(nav.Rect{Max: v(w, h)}, obstacles, radius)
	require.NoError(t, err)
	return m
}

const side = 20

func anywhere(r *rand.Rand) nav.Vec { return v(side*r.Float64(), side*r.Float64()) }

// randomObstacles makes one of four kinds of map. Those on a lattice are full
// of shared corners, T-junctions and collinear sides, and turning one makes
// all of these inexact.
func randomObstacles(r *rand.Rand, kind uint64) []nav.Polygon {
	lattice := func(n int) nav.Vec { return v(float64(2*r.IntN(n)), float64(2*r.IntN(n))) }
	obstacles := make([]nav.Polygon, 3+r.IntN(18))
	degrees := 360 * r.Float64()
	for i := range obstacles {
		at, shape := lattice(11), nav.Polygon{}
		switch kind % 4 {
		case 0, 1:
			shape = box(0, 0, float64(2+2*r.IntN(2)), float64(2+2*r.IntN(2)))
			if r.IntN(3) == 0 {
				shape = nav.Polygon{lattice(4), lattice(4), lattice(4), lattice(4)}[:2+r.IntN(3)]
			}
		case 2:
			at, degrees = anywhere(r), 360*r.Float64()
			shape = box(0, 0, 8*r.Float64(), []float64{0.01, 1, 3}[r.IntN(3)])
		case 3:
			at = anywhere(r)
			for range 2 + r.IntN(6) {
				shape = append(shape, anywhere(r).Scale(0.3))
			}
		}
		for j, p := range shape {
			switch kind % 4 {
			case 1:
				shape[j] = p.Add(at).Sub(v(10, 10)).Rotate(degrees).Add(v(10, 10))
			case 2:
				shape[j] = p.Rotate(degrees).Add(at)
			default:
				shape[j] = p.Add(at)
			}
		}
		obstacles[i] = slices.Compact(shape)
	}
	return slices.DeleteFunc(obstacles, func(o nav.Polygon) bool { return o[0] == o[len(o)-1] })
}

func TestPathsAreAsShortAsAVisibilityGraphsOnRandomMaps(t *testing.T) {
	found, refused := 0, 0
	for seed := range sweep.Seeds(2000) {
		r := rand.New(rand.NewPCG(seed, 1))
		obstacles := randomObstacles(r, seed)
		m := build(t, side, side, 0, obstacles...)
		q, o := nav.NewQuery(m), newOracle(m.Bounds(), obstacles)
		for i := range 10 {
			from, to := anywhere(r), anywhere(r)
			if i%2 == 0 { // in line with many corners
				from, to = v(math.Floor(from.X)+0.5, math.Floor(from.Y)+0.5), v(math.Floor(to.X)+0.5, math.Floor(to.Y)+0.5)
			}
			if min(o.clearance(from), o.clearance(to)) < 1e-6 {
				continue
			}
			require.Equal(t, o.free(from), m.Contains(from), "seed %d, %v", seed, from)
			if !o.free(from) || !o.free(to) {
				continue
			}
			want := o.length(from, to)
			path, ok := q.Path(nil, from, to)
			require.Equal(t, !math.IsInf(want, 1), ok, "seed %d, %v to %v", seed, from, to)
			require.Equal(t, ok, m.Region(from) == m.Region(to))
			if !ok {
				refused++
				continue
			}
			found++
			require.InDelta(t, want, nav.PathLength(path), 1e-6, "seed %d, %v", seed, path)
			requireNoCrossing(t, path, obstacles)
		}
	}
	require.Greater(t, found, refused)
	require.Positive(t, refused)
}

func requireNoCrossing(t *testing.T, path []nav.Vec, obstacles []nav.Polygon) {
	t.Helper()
	for i, p := range path[1:] {
		for _, outline := range obstacles {
			for j, a := range outline {
				if crosses(path[i], p, a, outline[(j+1)%len(outline)], 1e-7) {
					require.Failf(t, "a path crosses an obstacle", "%v crosses %v", path, outline)
				}
			}
		}
	}
}

func TestClearanceFollowsTheRadiusOnRandomMaps(t *testing.T) {
	for seed := range sweep.Seeds(400) {
		r := rand.New(rand.NewPCG(seed, 2))
		obstacles, radius := randomObstacles(r, seed), []float64{0.05, 0.35, 1}[seed%3]
		m := build(t, side, side, radius, obstacles...)
		o := &oracle{bounds: m.Bounds(), obstacles: obstacles}
		room := func(p nav.Vec) float64 {
			if !o.free(p) {
				return 0
			}
			return min(o.clearance(p), p.X, p.Y, side-p.X, side-p.Y)
		}
		for polygon := range m.Polygons() {
			for i, p := range polygon {
				for _, q := range []nav.Vec{p, p.Lerp(polygon[(i+1)%len(polygon)], r.Float64())} {
					require.GreaterOrEqual(t, room(q), radius-1e-7, "seed %d, %v", seed, q)
				}
			}
		}
		for range 100 {
			if p := anywhere(r); room(p) > 1.09*radius {
				require.True(t, m.Contains(p), "seed %d, %v", seed, p)
			}
		}
	}
}

func TestNearestRaysAndPathsAgreeOnRandomMaps(t *testing.T) {
	for seed := range sweep.Seeds(400) {
		r := rand.New(rand.NewPCG(seed, 3))
		m := build(t, side, side, []float64{0, 0.35, 0.5}[seed%3], randomObstacles(r, seed)...)
		q, corners := nav.NewQuery(m), slices.Concat(slices.Collect(m.Polygons())...)
		for range 20 {
			p := anywhere(r).Scale(1.4).Sub(v(4, 4))
			from, ok := m.Nearest(p)
			require.True(t, ok && m.Contains(from), "seed %d", seed)
			for _, corner := range corners {
				if p.Dist(corner) < p.Dist(from)-1e-7 {
					require.Failf(t, "Nearest missed a point", "seed %d: %v is nearer to %v than %v", seed, corner, p, from)
				}
			}
			end, _ := m.Raycast(from, anywhere(r))
			require.True(t, m.Contains(end), "seed %d", seed)

			to, ok := m.NearestReachable(from, corners[r.IntN(len(corners))])
			require.True(t, ok)
			there, ok := q.Path(nil, from, to)
			require.True(t, ok, "seed %d, %v to %v", seed, from, to)
			back, _ := q.Path(nil, to, from)
			require.InDelta(t, nav.PathLength(there), nav.PathLength(back), 1e-6, "seed %d, %v and %v", seed, there, back)
		}
	}
}

func TestTheOrderOfObstaclesLeavesNoTrace(t *testing.T) {
	for seed := range sweep.Seeds(100) {
		r := rand.New(rand.NewPCG(seed, 4))
		obstacles := randomObstacles(r, seed)
		before := slices.Collect(build(t, side, side, 0.35, obstacles...).Polygons())
		r.Shuffle(len(obstacles), func(i, j int) { obstacles[i], obstacles[j] = obstacles[j], obstacles[i] })
		require.Equal(t, before, slices.Collect(build(t, side, side, 0.35, obstacles...).Polygons()))
	}
}
