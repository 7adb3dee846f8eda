package nav_test

import (
	"math/rand/v2"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/gatherer/gatherer/internal/testkit/sweep"
	"github.com/gatherer/gatherer/nav"
)

func stepOn(c *nav.Crowd, count int) {
	for range count {
		c.Step(dt)
	}
}

func TestAFastAgentRunsAgainAfterASlowOrder(t *testing.T) {
	c := nav.NewCrowd(meshOf(t, nav.Terrain{Bounds: field(60, 60)}, radius))
	a := c.Add(v(10, 10), radius, 20)
	a.Drive(v(3, 0))
	stepOn(c, 5)
	a.MoveTo(v(30, 50), 0.1)
	stepOn(c, 30)
	assert.InDelta(t, 20, a.Velocity().Len(), 0.1)
}

func TestOneWhoIsDrivenIntoWallsStaysOnTheMeshAndCanBeLoaded(t *testing.T) {
	m := meshOf(t, nav.Terrain{Bounds: field(10, 10)}, radius)
	drive := func(from, to nav.Vec, walls ...nav.Polygon) {
		c := nav.NewCrowd(m)
		a := c.Add(from, 0.5, 3.5)
		a.Drive(to.Sub(from))
		for _, wall := range walls {
			_, _ = c.AddObstacle(wall) // one with no length is refused
			for range 30 {
				c.Step(dt)
				require.True(t, a.Mesh().Contains(a.Position()), "from %v to %v among %v", from, to, walls)
			}
		}
		saved, err := c.MarshalBinary()
		require.NoError(t, err)
		_, err = nav.LoadCrowd(saved, m)
		require.NoError(t, err)
	}
	drive(v(9.6, 2.8), v(6.7, 5), nav.Polygon{v(9.8, 8.4), v(8.8, 0.7)}, nav.Polygon{v(2.8, 5.7), v(5.3, 8.2)})
	for seed := range sweep.Seeds(200) {
		r := rand.New(rand.NewPCG(seed, 1))
		p := func() nav.Vec { return v(float64(r.IntN(100))/10, float64(r.IntN(100))/10) }
		drive(p(), p(), nav.Polygon{p(), p()}, nav.Polygon{p(), p()})
	}
}

func TestOneWhoFindsALongPassageShutDoesNotWanderDownIt(t *testing.T) {
	c := nav.NewCrowd(meshOf(t, nav.Terrain{Bounds: field(40_000, 3)}, radius))
	for _, y := range []float64{0.5, 1.5, 2.5} {
		c.AddPost(v(19_980, y), 0.45)
	}
	a := c.Add(v(20_000, 1.5), radius, 3.5)
	a.MoveTo(v(19_900, 1.5), 0.1)
	stepOn(c, 30*60)
	assert.Equal(t, nav.Unreachable, a.State())
	assert.Less(t, a.Position().X, 20_001.0)
}
