package nav_test

import (
	"math"
	"math/rand/v2"
	"slices"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/gatherer/gatherer/internal/testkit/sweep"
	"github.com/gatherer/gatherer/nav"
)

// noise blocks some of the cells of a square, so that many corners touch or lie in line.
func noise(r *rand.Rand, cells int, share float64) (obstacles []nav.Polygon) {
	size := float64(side) / float64(cells)
	for i := range cells * cells {
		if r.Float64() < share {
			obstacles = append(obstacles, box(float64(i%cells)*size, float64(i/cells)*size, size, size))
		}
	}
	return obstacles
}

// awkwardMesh is a random map of any kind, and now and then one that has been changed.
func awkwardMesh(t testing.TB, r *rand.Rand, seed uint64) *nav.Mesh {
	obstacles := randomObstacles(r, seed)
	if seed%5 == 0 {
		obstacles = noise(r, 16, 0.05+0.3*r.Float64())
	}
	radius := []float64{0, 0, 0.35}[seed%3]
	if seed%7 != 0 {
		return build(t, side, side, radius, obstacles...)
	}
	m, err := build(t, side, side, radius, append(obstacles[1:], box(9, 9, 3, 3))...).With(obstacles[0])
	require.NoError(t, err)
	m, err = m.Without(box(9, 9, 3, 3))
	require.NoError(t, err)
	return m
}

// awkwardPoint is on a corner, on an edge, in line with many corners, or anywhere.
func awkwardPoint(r *rand.Rand, polygons []nav.Polygon) nav.Vec {
	p := polygons[r.IntN(len(polygons))]
	i := r.IntN(len(p))
	return []nav.Vec{p[i], p[i].Lerp(p[(i+1)%len(p)], 0.5), v(float64(r.IntN(side)), float64(r.IntN(side))), anywhere(r)}[r.IntN(4)]
}

func TestEverySearchAndTheIndexGivePathsOfOneLengthOnRandomMaps(t *testing.T) {
	bent, refused, guided := 0, 0, 0
	for seed := range sweep.Seeds(300) {
		r := rand.New(rand.NewPCG(seed, 5))
		m := awkwardMesh(t, r, seed)
		crowds, polygons := nav.NewUnguidedQuery(m), slices.Collect(m.Polygons())
		others := map[string]*nav.Query{"guided": nav.NewQuery(m), "indexed": queryWith(m, indexOf(t, m))}
		require.True(t, others["indexed"].Indexed())
		if q, ok := nav.NewQueryWithLandmarks(m); ok {
			others["landmarks"] = q
			guided++
		}
		for range 50 {
			from, to := awkwardPoint(r, polygons), awkwardPoint(r, polygons)
			path, ok := crowds.Path(nil, from, to)
			for name, q := range others {
				if other, found := q.Path(nil, from, to); found != ok || math.Abs(nav.PathLength(other)-nav.PathLength(path)) > 1e-7 {
					require.Failf(t, "the paths differ", "seed %d, %v to %v: %v, but %s %v", seed, from, to, path, name, other)
				}
			}
			if !ok {
				refused++
			} else if len(path) > 2 {
				bent++
			}
		}
	}
	assert.Greater(t, bent, refused/2)
	assert.Positive(t, refused)
	assert.Positive(t, guided)
}

func TestASurveyHalvesTheSearchsWorkOnAWindingMap(t *testing.T) {
	m := build(t, side, side, 0, noise(rand.New(rand.NewPCG(1, 6)), 100, 0.33)...)
	r, guided, crowds := rand.New(rand.NewPCG(1, 9)), nav.NewQuery(m), nav.NewUnguidedQuery(m)
	less, more := 0, 0
	for range 300 {
		from, to := anywhere(r), anywhere(r)
		less, more = less+guided.WorkFor(from, to), more+crowds.WorkFor(from, to)
		if crowds.Cost() != guided.Cost() {
			require.InDelta(t, crowds.Cost(), guided.Cost(), 1e-9)
		}
	}
	assert.Less(t, 2*less, more)
}
