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

func TestPaintedPiecesLookLikeOneLakeWithNoShoreBetweenThem(t *testing.T) {
	piece := func(x, y, w, h float64) level.Area {
		return level.Area{Outline: geom.Box(x, y, w, h).Corners(), Painted: true}
	}
	d := New(&level.Level{
		Size:      geom.V(40, 40),
		Water:     []level.Area{piece(10, 10, 8, 3), piece(10, 13, 6, 1), piece(10, 14, 8, 3)},
		Obstacles: []level.Area{piece(30, 30, 1, 1), piece(25, 5, 1, 1), piece(25, 6, 2, 1)},
	})
	shore, kinds := 0.0, map[Kind]int{}
	for _, f := range d.Features.In(geom.Box(1, 1, 38, 38)) {
		kinds[f.Kind]++
		if f.Kind != Pond {
			continue
		}
		assert.InDelta(t, 3, f.Depth(geom.V(13, 13.5), 5), 1e-9, "depth counts from the lake's shore")
		for a, b := range f.Border() {
			shore += a.Dist(b)
		}
	}
	assert.InDelta(t, 2*8+2*7+2*2, shore, 1e-9)
	assert.Equal(t, []int{1, 2}, []int{kinds[Boulder], kinds[Crag]}, "a tile by itself is a boulder")
}
