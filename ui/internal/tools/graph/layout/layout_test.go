package layout

import (
	"math/rand/v2"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/gatherer/gatherer/ui/internal/kit/geom"
)

var (
	gap     = geom.V(20, 30)
	layouts = map[string]func([]geom.Vec, []Edge) []geom.Vec{
		"tree":    func(s []geom.Vec, e []Edge) []geom.Vec { return Tree(s, e, len(s), gap) },
		"list":    func(s []geom.Vec, e []Edge) []geom.Vec { return Tree(s, e, 1, gap) },
		"machine": func(s []geom.Vec, e []Edge) []geom.Vec { return Machine(s, e, 1.6, gap, true) },
		"flow":    func(s []geom.Vec, e []Edge) []geom.Vec { return Flow(s, e, 900, gap) },
		"bands": func(s []geom.Vec, e []Edge) []geom.Vec {
			parts := make([]int, len(s))
			for n := range parts {
				parts[n] = n % 3
			}
			return Bands(s, e, parts, 10, func(s []geom.Vec, e []Edge) []geom.Vec { return Flow(s, e, 900, gap) })
		},
	}
)

func randomGraph(seed uint64, count int) (sizes []geom.Vec, edges []Edge) {
	random := rand.New(rand.NewPCG(seed, 0))
	for range count {
		sizes = append(sizes, geom.V(40+300*random.Float64(), 20+200*random.Float64()))
	}
	for range random.IntN(count+1) + count/2 {
		edges = append(edges, Edge{random.IntN(count), random.IntN(count)})
	}
	return sizes, edges
}

func TestNoNodesOverlapInAnyGraph(t *testing.T) {
	for name, place := range layouts {
		for seed := range 200 {
			sizes, edges := randomGraph(uint64(seed), seed%40)
			at := place(sizes, edges)
			for a := range at {
				require.True(t, at[a].X >= 0 && at[a].Y >= 0 && at[a].Len() < 1e6, "%s, seed %d: %v", name, seed, at[a])
				for b := range a {
					first, second := geom.Rect{Min: at[a], Max: at[a].Add(sizes[a])}, geom.Rect{Min: at[b], Max: at[b].Add(sizes[b])}
					require.False(t, first.Overlaps(second), "%s, seed %d", name, seed)
				}
			}
		}
	}
}

func TestChildrenKeepTheirOrderAndAFlowRunsRightwards(t *testing.T) {
	size := geom.V(100, 40)
	sizes, edges := []geom.Vec{size, size, size, size}, []Edge{{0, 2}, {0, 1}, {1, 3}, {3, 1}}
	assert.Equal(t, []geom.Vec{{X: 60}, {X: 120, Y: 70}, {Y: 70}, {X: 120, Y: 140}}, Tree(sizes, edges, 9, gap))
	assert.Equal(t, []geom.Vec{{}, {X: 120, Y: 70}, {X: 120}, {X: 240, Y: 70}}, Flow(sizes, edges, 900, gap))
}

func BenchmarkTwoThousandNodes(b *testing.B) {
	sizes, edges := randomGraph(1, 2000)
	for name, place := range layouts {
		b.Run(name, func(b *testing.B) {
			for b.Loop() {
				place(sizes, edges)
			}
		})
	}
}
