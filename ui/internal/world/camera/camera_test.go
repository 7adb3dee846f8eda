package camera

import (
	"testing"

	"github.com/stretchr/testify/assert"

	"github.com/gatherer/gatherer/ui/internal/kit/geom"
)

var window = geom.Box(0, 0, 1280, 720)

func TestZoomingKeepsThePlaceUnderThePointer(t *testing.T) {
	c, pointer := New(geom.V(200, 200), geom.V(100, 100), window), geom.V(300, 500)
	before := c.ToWorld(pointer)
	c.ZoomAt(pointer, 1.7)
	assert.InDelta(t, 32*1.7, c.Zoom(), 1e-9)
	assert.InDelta(t, 0, before.Dist(c.ToWorld(pointer)), 1e-9)
}

func TestTheMapIsNeverLost(t *testing.T) {
	var dice geom.Dice
	for _, side := range []float64{3, 50, 4096} {
		world := geom.Box(0, 0, side, side)
		c := New(world.Max, world.Centre(), window)
		for range 500 {
			c.Drag(geom.V(dice.Between(-9000, 9000), dice.Between(-9000, 9000)))
			c.ZoomAt(geom.V(dice.Between(0, 1280), dice.Between(0, 720)), dice.Between(0.1, 4))
			assert.True(t, world.Has(c.Visible().Centre()))
		}
	}
}

func TestACrowdMapCanBeSeenWhole(t *testing.T) {
	c := New(geom.V(500, 500), geom.V(20, 20), window)
	c.ZoomAt(geom.V(0, 0), 1e-6)
	assert.True(t, c.Visible().Has(geom.V(0, 0)) && c.Visible().Has(geom.V(500, 500)))
}

func TestFollowingComesToRestOnItsTarget(t *testing.T) {
	c, target := New(geom.V(200, 200), geom.V(100, 100), window), geom.V(60, 130)
	for range 200 {
		c.Follow(target, 1.0/60)
	}
	rest := c.Visible()
	c.Follow(target, 1.0/60)
	assert.Equal(t, rest, c.Visible())
	assert.Less(t, c.ToScreen(target).Dist(window.Centre()), 1.0)
}
