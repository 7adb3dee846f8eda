package mesh

import (
	"math"
	"math/rand/v2"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/gatherer/gatherer/internal/testkit/sweep"
	"github.com/gatherer/gatherer/nav/internal/plane"
)

func distanceToEveryWall(m *Mesh, p Vec) float64 {
	least := math.Inf(1)
	for e, edge := range m.AllEdges() {
		if w := m.Wall(e); edge.Twin == none {
			least = min(least, plane.ClosestOn(w.A, w.B, p).Dist(p))
		}
	}
	return least
}

func TestClearanceNeverPassesAWallAndSeldomFallsFarShort(t *testing.T) {
	for seed := range sweep.Seeds(12) {
		random := rand.New(rand.NewPCG(seed, 1))
		metre := []float64{1, 32, 0.1}[seed%3]
		corner, size := Vec{X: -70, Y: 900}.Scale(metre), Vec{X: 60, Y: 20 + 40*random.Float64()}.Scale(metre)
		somewhere := func() Vec { return corner.Add(Vec{X: size.X * random.Float64(), Y: size.Y * random.Float64()}) }
		rock := func() Polygon {
			at, arm := somewhere(), Vec{X: 2 * metre * random.Float64(), Y: 0.1 * metre}.Rotate(360*random.Float64())
			return Polygon{at.Sub(arm), at.Add(arm), at.Add(arm.Perp().Scale(random.Float64() + 0.01))}
		}
		rocks := []Polygon{rock(), rock(), rock(), rock(), rock(), rock(), rock(), rock()}
		m, err := Terrain{Bounds: Rect{Min: corner, Max: corner.Add(size)}, Obstacles: rocks}.Build(float64(seed%2) * 0.35 * metre)
		require.NoError(t, err)

		var found, wanted, known, open float64
		for range 4 {
			for range 200 {
				from := somewhere()
				if !m.Contains(from) {
					continue
				}
				truth, clearance := distanceToEveryWall(m, from), m.Clearance(from)
				require.Less(t, clearance, truth, "seed %d at %v", seed, from)
				found, wanted = found+min(max(clearance, 0), 3*metre), wanted+min(truth, 3*metre)

				to := from.Add(somewhere().Sub(from).Limit(10 * metre))
				_, hit := m.Raycast(from, to)
				isClear := m.IsClear(from, to)
				require.False(t, hit && isClear, "seed %d from %v to %v", seed, from, to)
				known, open = known+float64(plane.OneIf(isClear)), open+float64(plane.OneIf(!hit))
			}
			m, err = m.With(rock(), rock()) // what the last mesh knew must not carry over
			require.NoError(t, err)
		}
		assert.Greater(t, found/wanted, 0.6, seed)
		assert.Greater(t, known/open, 0.4, seed)
	}
}

func TestAMeshWithNoRoomHasNoClearance(t *testing.T) {
	m, err := Terrain{Bounds: Rect{Max: Vec{X: 1, Y: 1}}}.Build(2)
	require.NoError(t, err)
	assert.False(t, m.IsClear(Vec{X: 0.5, Y: 0.5}, Vec{X: 0.5, Y: 0.5}))
}
