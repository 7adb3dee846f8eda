package graph

import (
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/gatherer/gatherer/ui/internal/kit/geom"
)

func TestWiresGoRoundNodesAndMeetTheirPorts(t *testing.T) {
	for seed := range geom.Dice(60) {
		dice := seed
		var nodes []geom.Rect
		for cell := range 12 {
			nodes = append(nodes, geom.Box(float64(cell%4)*300+dice.Between(0, 20), float64(cell/4)*200, dice.Between(120, 220), dice.Between(40, 150)))
		}
		var links []Link
		for range 14 {
			from, to := geom.Pick(&dice, nodes), geom.Pick(&dice, nodes)
			links = append(links, Link{
				From: []End{{geom.V(from.Max.X, dice.Between(from.Min.Y, from.Max.Y)), East}}, To: []End{{geom.V(to.Min.X, to.Min.Y+14), West}}, Curved: dice.Roll() < 0.3,
			})
		}
		for i, w := range Route(nodes, links) {
			require.False(t, w.Hits(nodes), "seed %d, wire %d", seed, i)
			assert.Equal(t, links[i].From[0].At, w[0])
			assert.Equal(t, links[i].To[0].At, w[len(w)-1])
		}
	}
}

func TestAGraphThatIsTooLargeGetsPlainCurves(t *testing.T) {
	nodes := []geom.Rect{geom.Box(0, 0, 100, 50), geom.Box(1e6, 1e6, 100, 50)}
	link := Link{From: []End{{nodes[1].East(), East}}, To: []End{{nodes[0].West(), West}}}
	assert.Equal(t, []Wire{link.Curve()}, Route(nodes, []Link{link}))
}
