package nav_test

import (
	"math/rand/v2"
	"slices"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/gatherer/gatherer/internal/testkit/sweep"
	"github.com/gatherer/gatherer/nav"
)

func size(m *nav.Mesh) (sum float64) {
	for polygon := range m.Polygons() {
		for i, p := range polygon {
			sum += p.Cross(polygon[(i+1)%len(polygon)]) / 2
		}
	}
	return sum
}

// changeAtRandom adds or removes one of some obstacles, and keeps the terrain in step.
func changeAtRandom(t *testing.T, r *rand.Rand, m *nav.Mesh, terrain *nav.Terrain, stock []nav.Polygon) *nav.Mesh {
	var err error
	if standing := terrain.Obstacles; len(standing) > 0 && r.IntN(2) == 0 {
		i := r.IntN(len(standing))
		m, err = m.Without(standing[i])
		terrain.Obstacles = slices.Delete(slices.Clone(standing), i, i+1)
	} else {
		o := stock[r.IntN(len(stock))]
		m, err = m.With(o)
		terrain.Obstacles = append(slices.Clip(standing), o)
	}
	require.NoError(t, err)
	return m
}

func TestAfterAnyChangesAMeshAnswersAsAFreshOneDoes(t *testing.T) {
	for seed := range sweep.Seeds(120) {
		r := rand.New(rand.NewPCG(seed, 30))
		stock, radius, tolerance := randomObstacles(r, seed), []float64{0, 0.35, 1}[seed%3], 1e-7
		if seed%4 == 1 { // on a turned lattice, rounding decides whether a gap of exactly two radii is open
			radius *= 0.9
		}
		terrain := nav.Terrain{Bounds: field(side, side), Obstacles: stock[:len(stock)/2]}
		if seed%5 == 0 {
			terrain.Areas, terrain.Links, tolerance = randomAreas(r, seed/5), randomLinks(r, 2), 0.01
		}
		first := meshOf(t, terrain, radius)
		m, before := first, slices.Collect(first.Polygons())
		for change := range 20 {
			m = changeAtRandom(t, r, m, &terrain, stock)
			fresh := meshOf(t, terrain, radius)
			require.InDelta(t, size(fresh), size(m), 1e-5, "seed %d, change %d", seed, change)
			require.Equal(t, fresh.Fingerprint(), m.Fingerprint())
			q, want := nav.NewQuery(m), nav.NewQuery(fresh)
			for range 6 {
				from, to := anywhere(r), anywhere(r)
				_, ok := q.Path(nil, from, to)
				_, wantOK := want.Path(nil, from, to)
				require.Equal(t, wantOK, ok, "seed %d, change %d", seed, change)
				require.Equal(t, ok, m.Reachable(from, to), "seed %d, change %d", seed, change)
				if ok {
					require.InEpsilon(t, want.Cost(), q.Cost(), tolerance, "seed %d, change %d", seed, change)
				}
				near, _ := m.Nearest(from)
				wantNear, _ := fresh.Nearest(from)
				require.InDelta(t, wantNear.Dist(from), near.Dist(from), 1e-7, "seed %d, change %d", seed, change)
			}
		}
		require.Equal(t, before, slices.Collect(first.Polygons()), "the first mesh has changed")
	}
}

func TestAChangeLeavesDistantPolygonsAlone(t *testing.T) {
	rocks, width := marketRocks(3000)
	m, r := build(t, width, width, radius, rocks...), rand.New(rand.NewPCG(1, 31))
	for range 20 {
		at := v(0.1+0.8*r.Float64(), 0.1+0.8*r.Float64()).Scale(width)
		next, err := m.With(nav.Polygon{at, at.Add(v(4, 0).Rotate(360 * r.Float64()))})
		require.NoError(t, err)
		changed, after := 0, slices.Collect(next.Polygons())
		known := map[[3]nav.Vec]bool{}
		for p := range m.Polygons() {
			known[[3]nav.Vec(p)] = true
		}
		for _, p := range after {
			if !known[[3]nav.Vec(p)] {
				changed++
			}
		}
		assert.Less(t, changed, len(after)/40)
		m = next
	}
}

func TestOnlyAnObstacleThatIsThereCanBeTakenAway(t *testing.T) {
	_, err := build(t, 9, 9, 0, box(1, 1, 2, 2)).Without(box(1, 1, 2, 3))
	assert.ErrorContains(t, err, "is not in the mesh; give the same corners")
	_, err = build(t, 9, 9, 0).With(nav.Polygon{v(never, 0)})
	assert.ErrorContains(t, err, "use numbers within")
}

func TestSightPassesASlitAndAPondButNoObstacle(t *testing.T) {
	terrain := river()
	terrain.Obstacles = []nav.Polygon{box(8, 0, 1, 10), box(8, 10.1, 1, 10), box(20, 2, 2, 2), box(22, 4, 2, 2)}
	m := meshOf(t, terrain, radius)
	for _, c := range []struct{ from, to, end nav.Vec }{
		{v(2, 10.05), v(28, 10.05), v(28, 10.05)}, // through the slit and over the water
		{v(7.9, 5), v(1, 5), v(1, 5)},             // from where nobody fits
		{v(2, 5), v(28, 5), v(8, 5)},
		{v(8.5, 5), v(1, 5), v(8.5, 5)},
		{v(8, 5), v(1, 5), v(1, 5)},
		{v(8, 5), v(8.5, 5), v(8, 5)},
		{v(1, 5), v(8, 5), v(8, 5)},
		{v(18, 2), v(26, 2), v(26, 2)}, // grazing
		{v(20, 6), v(24, 2), v(22, 4)}, // between two that touch
	} {
		end, blocked := m.Sight(c.from, c.to)
		assert.InDelta(t, 0, end.Dist(c.end), 1e-9, "%v", c)
		assert.Equal(t, c.end != c.to, blocked, "%v", c)
	}
}

func TestSightIsARaycastAtRadiusZeroOnRandomMaps(t *testing.T) {
	for seed := range sweep.Seeds(200) {
		r := rand.New(rand.NewPCG(seed, 32))
		obstacles := randomObstacles(r, seed)
		bare, grown := build(t, side, side, 0, obstacles...), build(t, side, side, 0.5, obstacles...)
		for range 20 {
			from, to := anywhere(r), anywhere(r)
			want, hit := bare.Raycast(from, to)
			end, blocked := grown.Sight(from, to)
			require.Equal(t, hit, blocked, "seed %d", seed)
			require.InDelta(t, 0, end.Dist(want), 1e-5, "seed %d", seed)
		}
	}
}
