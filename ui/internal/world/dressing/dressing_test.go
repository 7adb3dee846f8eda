package dressing

import (
	"slices"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/gatherer/gatherer/game/level"
	"github.com/gatherer/gatherer/ui/internal/kit/geom"
	"github.com/gatherer/gatherer/ui/internal/kit/sprite"
)

var horseshoe = []geom.Vec{geom.V(10, 10), geom.V(30, 10), geom.V(30, 30), geom.V(10, 30), geom.V(10, 27), geom.V(27, 27), geom.V(27, 13), geom.V(10, 13)}

func TestAnObstacleGetsALookThatFitsItsShape(t *testing.T) {
	box := func(w, h float64) []geom.Vec { return geom.Box(0, 0, w, h).Corners() }
	for _, c := range []struct {
		area level.Area
		want Kind
	}{
		{level.Area{Outline: box(1.5, 1)}, Boulder},
		{level.Area{Outline: box(6, 6)}, Crag},
		{level.Area{Outline: horseshoe}, Crag},
		{level.Area{Outline: box(0.01, 8)}, Fence},
		{level.Area{Look: "rock", Outline: box(0.2, 8)}, Crag},
		{level.Area{Look: "big tent", Outline: box(3, 2)}, Tent},
		{level.Area{Look: "tent", Outline: horseshoe}, Crag},
		{level.Area{Look: "forest", Outline: horseshoe}, Forest},
	} {
		assert.Equal(t, c.want, kindOf(c.area), "%v", c.area)
	}
}

func TestTreesAndRocksStandOnlyWhereNobodyCanWalk(t *testing.T) {
	for look, frames := range map[string][]*sprite.Frame{"forest": woodland, "rock": rocks} {
		d := New(&level.Level{Size: geom.V(40, 40), Obstacles: []level.Area{{Look: look, Outline: horseshoe}}})
		count := 0
		for prop := range d.Standing(d.Map) {
			if slices.Contains(frames, prop.Sprite) {
				count++
				assert.Greater(t, geom.Depth(horseshoe, prop.At), -0.35, look)
			}
		}
		assert.Greater(t, count, 25, look)
	}
}

func TestTheLargestMapIsDressedOnlyWhereItIsSeen(t *testing.T) {
	world := geom.Box(0, 0, level.MaxSide, level.MaxSide)
	d := New(&level.Level{Size: world.Max, Obstacles: []level.Area{{Look: "forest", Outline: world.Corners()}}})
	require.NotEmpty(t, slices.Collect(d.Standing(geom.Box(2000, 2000, 40, 22))))
	assert.LessOrEqual(t, len(d.standing), 12)
}
