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

func pathOn(t *testing.T, m *nav.Mesh, from, to nav.Vec) []nav.Vec {
	t.Helper()
	path, ok := nav.NewQuery(m).Path(nil, from, to)
	require.True(t, ok, "%v to %v", from, to)
	return path
}

func TestNoPathSlipsBetweenObstaclesThatShareOneCorner(t *testing.T) {
	m := build(t, 10, 10, 0, box(3, 3, 2, 2), box(5, 5, 2, 2))
	assert.InDelta(t, 4+2*math.Sqrt2, nav.PathLength(pathOn(t, m, v(6, 4), v(4, 6))), 1e-9)
	end, hit := m.Raycast(v(6, 4), v(4, 6))
	assert.True(t, hit)
	assert.Equal(t, v(5, 5), end)
	for _, to := range []nav.Vec{v(6, 4), v(4, 6)} {
		assert.Len(t, pathOn(t, m, v(5, 5), to), 2, "the corner itself belongs to both sides")
	}
}

func TestACornerThatTouchesASlantedSideClosesTheWay(t *testing.T) {
	for i := 1; i < 100; i++ {
		touch := v(0, 1).Lerp(v(10, 4), float64(i)/100)
		m := build(t, 10, 10, 0, nav.Polygon{v(0, 1), v(10, 4), v(10, 0), v(0, 0)}, nav.Polygon{touch, v(6, 10), v(4, 10)})
		assert.NotEqual(t, m.Region(v(0.01, 9)), m.Region(v(9.99, 9)), "%v", touch)
	}
}

func TestAnObstacleRoundTheWholeBorderLeavesItsInside(t *testing.T) {
	frame := nav.Polygon{v(0, 0), v(10, 0), v(10, 10), v(0, 10), v(0, 0), v(1, 1), v(1, 9), v(9, 9), v(9, 1), v(1, 1)}
	for _, radius := range []float64{0, 0.5} {
		m := build(t, 10, 10, radius, frame)
		assert.Len(t, pathOn(t, m, v(2, 2), v(8, 8)), 2)
		nearest, _ := m.Nearest(v(-3, 5))
		assert.InDelta(t, 0, nearest.Dist(v(1+radius, 5)), 1e-8)
	}
}

func TestAMapWithNoRoomHasAnEmptyMeshThatStillAnswers(t *testing.T) {
	for _, m := range []*nav.Mesh{build(t, 10, 10, 0, box(0, 0, 10, 10)), build(t, 10, 10, 0.3, box(-5, -5, 20, 20)), build(t, 10, 10, 6)} {
		assert.Empty(t, slices.Collect(m.Polygons()))
		assert.Equal(t, -1, m.Region(v(5, 5)))
		_, ok := m.Nearest(v(5, 5))
		assert.False(t, ok)
		crowd := nav.NewCrowd(m)
		a := crowd.Add(v(5, 5), m.Radius(), speed)
		a.MoveTo(v(1, 1), 0)
		crowd.Step(dt)
		assert.Equal(t, nav.Unreachable, a.State())
	}
}

func TestAPathMayStartAndEndOnAVertexOrAnEdge(t *testing.T) {
	m := build(t, 10, 10, 0, box(4, 4, 2, 2))
	assert.InDelta(t, 4, nav.PathLength(pathOn(t, m, v(4, 4), v(6, 6))), 1e-9)
	assert.InDelta(t, 4, nav.PathLength(pathOn(t, m, v(4, 5), v(6, 5))), 1e-9)
	assert.Equal(t, []nav.Vec{v(0, 4), v(10, 4)}, pathOn(t, m, v(0, 4), v(10, 4)), "grazing a wall is no bend")
	assert.Equal(t, []nav.Vec{v(4, 4), v(4, 4)}, pathOn(t, m, v(4, 4), v(4, 4)))
}

func TestALongRunOfCollinearVerticesIsOneWall(t *testing.T) {
	outline, bricks := nav.Polygon{v(90, 6), v(10, 6)}, []nav.Polygon{}
	for i := range 5121 {
		outline = append(outline, v(10+float64(i)/64, 4))
	}
	for i := range 640 {
		bricks = append(bricks, box(10+float64(i)/8, 4, 0.125, 2))
	}
	want := slices.Collect(build(t, 100, 10, 0, box(10, 4, 80, 2)).Polygons())
	for _, obstacles := range [][]nav.Polygon{{outline}, bricks} {
		m := build(t, 100, 10, 0, obstacles...)
		assert.Len(t, slices.Collect(m.Polygons()), len(want))
		assert.Len(t, pathOn(t, m, v(5, 4.5), v(95, 4.5)), 4)
	}
}

func TestNoCrackOpensBesideACornerThatIsAllButStraight(t *testing.T) {
	corner := v(17.828674114414465, 16.221885695695228) // halfway along a side, but for rounding
	triangle := nav.Polygon{corner, v(16.39969308419638, 18.662789875559085), v(22.710482474142182, 19.079847756131397), v(19.25765514463255, 13.780981515831368)}
	for polygon := range build(t, 20, 20, 0.35, triangle).Polygons() {
		for _, p := range polygon {
			require.Greater(t, p.Dist(corner), 0.349)
		}
	}
}

func TestSliversBlockAndSlitsLetThrough(t *testing.T) {
	for _, wall := range []nav.Polygon{box(5, 0, 0.01, 10), {v(5, 0), v(5, 10)}, {v(4, -1), v(6, 11), v(5, 5)}} {
		for _, radius := range []float64{0, 0.35} {
			m := build(t, 10, 10, radius, wall)
			assert.NotEqual(t, m.Region(v(1, 5)), m.Region(v(9, 5)), "%v", wall)
		}
	}
	slit := []nav.Polygon{box(4, 0, 2, 5), box(4, 5.01, 2, 5)}
	assert.Len(t, pathOn(t, build(t, 10, 10, 0.004, slit...), v(1, 5.005), v(9, 5.005)), 2)
	closed := build(t, 10, 10, 0.006, slit...)
	assert.NotEqual(t, closed.Region(v(1, 5)), closed.Region(v(9, 5)))
}

func TestAGoalOnAnotherIslandIsRefusedAndItsNearestShoreOffered(t *testing.T) {
	m := build(t, 10, 10, 0, box(4, 0, 2, 10))
	buf, ok := nav.NewQuery(m).Path([]nav.Vec{v(7, 7)}, v(1, 1), v(9, 3))
	assert.False(t, ok)
	assert.Equal(t, []nav.Vec{v(7, 7)}, buf)
	shore, ok := m.NearestReachable(v(1, 1), v(9, 3))
	assert.True(t, ok)
	assert.Equal(t, v(4, 3), shore)
}

func TestBadInputToBuildIsRefusedWithTheCure(t *testing.T) {
	bounds := nav.Rect{Max: v(10, 10)}
	for want, try := range map[string]func() (*nav.Mesh, error){
		"hold no area":            func() (*nav.Mesh, error) { return nav.Build(nav.Rect{}, nil, 0) },
		"bounds are":              func() (*nav.Mesh, error) { return nav.Build(nav.Rect{Max: v(math.Inf(1), 1)}, nil, 0) },
		"the radius is NaN":       func() (*nav.Mesh, error) { return nav.Build(bounds, nil, math.NaN()) },
		"the radius is -1":        func() (*nav.Mesh, error) { return nav.Build(bounds, nil, -1) },
		"obstacle 1 has a corner": func() (*nav.Mesh, error) { return nav.Build(bounds, []nav.Polygon{nil, {v(1, math.NaN())}}, 0) },
	} {
		_, err := try()
		assert.ErrorContains(t, err, want)
	}
}

func TestWildPointsGetSensibleAnswers(t *testing.T) {
	m := build(t, 10, 10, 0.5, box(4, 4, 2, 2))
	for _, p := range []nav.Vec{v(math.NaN(), 1), v(1, math.Inf(1)), v(1e300, 1), v(-20, 1)} {
		assert.False(t, m.Contains(p))
		_, ok := nav.NewQuery(m).Path(nil, v(1, 1), p)
		assert.False(t, ok)
		end, hit := m.Raycast(v(1, 1), p)
		assert.True(t, hit && m.Contains(end))
		nearest, ok := m.Nearest(p)
		assert.Equal(t, !math.IsNaN(p.X) && !math.IsInf(p.Y, 0), ok)
		assert.Equal(t, ok, m.Contains(nearest))
	}
}

func TestQueriesAllocateNothing(t *testing.T) {
	m := build(t, 10, 10, 0.5, box(4, 4, 2, 2))
	q, buf := nav.NewQuery(m), make([]nav.Vec, 0, 16)
	assert.Zero(t, testing.AllocsPerRun(10, func() {
		q.Path(buf, v(1, 1), v(9, 9))
		m.Raycast(v(1, 1), v(9, 9))
		m.NearestReachable(v(1, 1), v(5, 5))
	}))
}

// FuzzBuild draws outlines on a coarse lattice, where coincidences are the
// rule, and can shrink and turn it until they fall between grid points.
func FuzzBuild(f *testing.F) {
	f.Add([]byte{0x11, 0x15, 0x55, 0xff, 0x55, 0x99, 0x59, 0xff, 0x28, 0x82}, 0.0, 0.0, 1.0)
	f.Add([]byte{0x11, 0x99, 0x19, 0x91, 0xff, 0x33}, 0.35, 30.0, 1.0)
	f.Add([]byte{0x10, 0x9a, 0x29, 0x81, 0xe3, 0x07}, 0.0, 17.0, 1e-9)
	f.Fuzz(checkDrawing)
}

func TestShapesAsSmallAsTheGridStillGiveASoundMesh(t *testing.T) {
	for seed := range sweep.Seeds(300) {
		r, data := rand.New(rand.NewPCG(seed, 9)), make([]byte, 16)
		for i := range data {
			data[i] = byte(r.IntN(255))
			if r.IntN(6) == 0 {
				data[i] = 0xff
			}
		}
		checkDrawing(t, data, []float64{0, 0, 1e-9, 0.35}[seed%4], float64(r.IntN(3)*17), []float64{1e-9, 4e-9, 1}[seed%3])
	}
}

func checkDrawing(t *testing.T, data []byte, radius, degrees, scale float64) {
	obstacles := []nav.Polygon{nil}
	for _, b := range data[:min(len(data), 60)] {
		if b == 0xff {
			obstacles = append(obstacles, nil)
			continue
		}
		last := &obstacles[len(obstacles)-1]
		*last = append(*last, v(float64(b>>4)-7, float64(b&15)-7).Rotate(degrees).Scale(scale).Add(v(6, 6)))
	}
	m, err := nav.Build(nav.Rect{Max: v(12, 12)}, obstacles, radius)
	if err != nil {
		require.Contains(t, err.Error(), "use ")
		return
	}
	q, corners := nav.NewQuery(m), slices.Concat(slices.Collect(m.Polygons())...)
	for i, from := range corners[:min(len(corners), 40)] {
		to, ok := m.NearestReachable(from, corners[(i*31+7)%len(corners)])
		require.True(t, ok)
		there, ok := q.Path(nil, from, to)
		require.True(t, ok, "%v to %v", from, to)
		back, _ := q.Path(nil, to, from)
		require.InDelta(t, nav.PathLength(there), nav.PathLength(back), 1e-6, "%v and %v", there, back)
	}
}
