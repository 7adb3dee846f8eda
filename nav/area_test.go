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

var never = math.Inf(1)

func meshOf(t testing.TB, terrain nav.Terrain, radius float64) *nav.Mesh {
	t.Helper()
	m, err := terrain.Build(radius)
	require.NoError(t, err)
	return m
}

func field(w, h float64) nav.Rect { return nav.Rect{Max: v(w, h)} }

// snell returns the least cost of crossing bands of some widths and costs, while going so far along them.
func snell(widths, costs []float64, along float64) float64 {
	low, high := 0.0, slices.Min(costs)
	var cost, gone float64
	for range 200 {
		s := (low + high) / 2 // cost times the sine of the angle, which is the same in every band
		cost, gone = 0, 0
		for i, w := range widths {
			root := math.Sqrt(costs[i]*costs[i] - s*s)
			cost, gone = cost+w*costs[i]*costs[i]/root, gone+w*s/root
		}
		if gone > along {
			high = s
		} else {
			low = s
		}
	}
	return cost
}

func TestPathsBendInBandsAsSnellsLawSays(t *testing.T) {
	worst := 0.0
	for seed := range sweep.Seeds(300) {
		r := rand.New(rand.NewPCG(seed, 20))
		degrees, centre := float64(seed%2)*360*r.Float64(), v(200, 200)
		turned := func(p nav.Vec) nav.Vec { return p.Rotate(degrees).Add(centre) }
		terrain := nav.Terrain{Bounds: field(400, 400)}
		var widths, costs []float64
		x := 0.0
		for range 2 + r.IntN(6) {
			width, cost := []float64{0.05, 1, 10}[r.IntN(3)]*(0.5+r.Float64()), []float64{0.3, 0.6, 1, 2, 3, 20}[r.IntN(6)]
			widths, costs = append(widths, width), append(costs, cost)
			band := nav.Polygon{turned(v(x, -300)), turned(v(400, -300)), turned(v(400, 300)), turned(v(x, 300))}
			if x == 0 {
				band[0], band[3] = turned(v(-400, -300)), turned(v(-400, 300))
			}
			terrain.Areas, x = append(terrain.Areas, nav.Area{Outline: band, Cost: cost}), x+width
		}
		along := 2 * x * r.Float64()
		q := nav.NewQuery(meshOf(t, terrain, 0))
		_, ok := q.Path(nil, turned(v(0, 0)), turned(v(x, along)))
		require.True(t, ok)
		excess := q.Cost()/snell(widths, costs, along) - 1
		require.InDelta(t, 0, excess, 0.01, "seed %d", seed)
		require.Greater(t, excess, -1e-6, "seed %d", seed)
		worst = max(worst, excess)
	}
	t.Logf("worst excess %.4f%%", 100*worst)
}

// reference finds cheap paths by brute force, over points set closely along the sides of all areas.
type reference struct {
	*oracle
	terrain nav.Terrain
	points  []nav.Vec
	costs   [][]float64
}

func newReference(terrain nav.Terrain, spacing float64) *reference {
	ref := &reference{oracle: newOracle(terrain.Bounds, terrain.Obstacles), terrain: terrain}
	for _, l := range terrain.Links {
		ref.points = append(ref.points, l.From, l.To)
	}
	ref.points = append(ref.points, ref.oracle.points...)
	for _, area := range terrain.Areas {
		for i, a := range area.Outline {
			b := area.Outline[(i+1)%len(area.Outline)]
			for n, j := math.Ceil(a.Dist(b)/spacing), 0.0; j < n; j++ {
				if p := a.Lerp(b, j/n); ref.free(p) {
					ref.points = append(ref.points, p)
				}
			}
		}
	}
	for i, p := range ref.points {
		ref.costs = append(ref.costs, make([]float64, len(ref.points)))
		for j, q := range ref.points[:i] {
			ref.costs[i][j] = ref.walk(p, q)
			ref.costs[j][i] = ref.costs[i][j]
		}
	}
	for i, l := range terrain.Links {
		if ref.free(l.From) && ref.free(l.To) {
			ref.costs[2*i][2*i+1] = min(ref.costs[2*i][2*i+1], l.Cost)
			if !l.OneWay {
				ref.costs[2*i+1][2*i] = ref.costs[2*i][2*i+1]
			}
		}
	}
	return ref
}

func (ref *reference) costAt(p nav.Vec) float64 {
	for _, area := range slices.Backward(ref.terrain.Areas) {
		if inside(area.Outline, p) {
			return area.Cost
		}
	}
	return 1
}

func (ref *reference) walk(p, q nav.Vec) float64 {
	if !ref.clear(p, q) {
		return never
	}
	return ref.wade(p, q)
}

// wade returns the cost of a straight walk, whatever walls it meets. Along a border the cheaper side counts.
func (ref *reference) wade(p, q nav.Vec) (cost float64) {
	cuts, leg := append(make([]float64, 0, 16), 0, 1), q.Sub(p)
	for _, area := range ref.terrain.Areas {
		for i, a := range area.Outline {
			edge := area.Outline[(i+1)%len(area.Outline)].Sub(a)
			share, along := a.Sub(p).Cross(edge)/leg.Cross(edge), a.Sub(p).Cross(leg)/leg.Cross(edge)
			if share > 0 && share < 1 && along > -1e-6 && along < 1+1e-6 {
				cuts = append(cuts, share)
			}
		}
	}
	slices.Sort(cuts)
	aside := leg.Unit().Perp().Scale(hair)
	for i, cut := range cuts[1:] {
		middle := p.Lerp(q, (cuts[i]+cut)/2)
		if length := (cut - cuts[i]) * leg.Len(); length > 1e-7 {
			left, right := ref.costAt(middle.Add(aside)), ref.costAt(middle.Sub(aside))
			switch { // nobody walks on the side that is in a wall
			case left != right && !ref.free(middle.Add(aside.Scale(10))):
				left = right
			case left != right && !ref.free(middle.Sub(aside.Scale(10))):
				right = left
			}
			cost += length * min(left, right)
		}
	}
	return cost
}

func (ref *reference) cost(from, to nav.Vec) float64 {
	best, costs, done := ref.walk(from, to), make([]float64, len(ref.points)), make([]bool, len(ref.points))
	for i, p := range ref.points {
		costs[i] = ref.walk(from, p)
	}
	for {
		i, least := -1, best
		for j, cost := range costs {
			if !done[j] && cost < least {
				i, least = j, cost
			}
		}
		if i < 0 {
			return best
		}
		done[i], best = true, min(best, least+ref.walk(ref.points[i], to))
		for j, leg := range ref.costs[i] {
			costs[j] = min(costs[j], least+leg)
		}
	}
}

func randomAreas(r *rand.Rand, kind uint64) (areas []nav.Area) {
	for _, outline := range randomObstacles(r, kind) {
		if len(outline) > 2 && len(areas) < 6 {
			areas = append(areas, nav.Area{Outline: outline, Cost: []float64{0.3, 0.6, 1.5, 3, 3, 10}[r.IntN(6)]})
		}
	}
	return areas
}

func randomLinks(r *rand.Rand, most int) (links []nav.Link) {
	for range r.IntN(most + 1) {
		links = append(links, nav.Link{From: anywhere(r), To: anywhere(r), Cost: 0.1 + 12*r.Float64()*r.Float64(), OneWay: r.IntN(2) == 0})
	}
	return links
}

// compare checks some queries against the reference, and returns the greatest share by which one cost more.
func (ref *reference) compare(t *testing.T, r *rand.Rand, seed uint64) (worst float64) {
	m := meshOf(t, ref.terrain, 0)
	q := nav.NewQuery(m)
	for i := range 12 {
		from, to := anywhere(r), anywhere(r)
		if i%4 == 0 {
			to = from.Lerp(to, 0.2)
		}
		if !ref.free(from) || !ref.free(to) {
			continue
		}
		want := ref.cost(from, to)
		path, ok := q.Path(nil, from, to)
		require.Equal(t, want != never, ok, "seed %d, %v to %v", seed, from, to)
		require.Equal(t, ok, m.Reachable(from, to))
		require.Equal(t, ok && m.Reachable(to, from), m.Region(from) == m.Region(to))
		if !ok {
			continue
		}
		sum := 0.0
		for j := range path[1:] {
			if hop := slices.IndexFunc(q.Hops(), func(h nav.Hop) bool { return h.Point == j }); hop >= 0 {
				sum += ref.terrain.Links[q.Hops()[hop].Link].Cost
				continue
			}
			requireNoCrossing(t, path[j:j+2], ref.obstacles)
			sum += ref.wade(path[j], path[j+1])
		}
		require.InEpsilon(t, sum, q.Cost(), 1e-4, "seed %d: the cost is not that of %v", seed, path)
		worst = max(worst, q.Cost()/want-1)
	}
	return worst
}

func TestCostsAreWithinOnePerCentOfAFineSearchOnRandomMaps(t *testing.T) {
	worst := 0.0
	for seed := range sweep.Seeds(24) {
		r := rand.New(rand.NewPCG(seed, 21))
		obstacles := randomObstacles(r, seed)
		terrain := nav.Terrain{Bounds: field(side, side), Obstacles: obstacles[:len(obstacles)/2], Areas: randomAreas(r, seed/4), Links: randomLinks(r, int(seed%3))}
		excess := newReference(terrain, 0.2).compare(t, r, seed)
		assert.Less(t, excess, 0.01, "seed %d", seed)
		worst = max(worst, excess)
	}
	t.Logf("worst excess %.4f%%", 100*worst)
}

func TestAShortcutThatCannotServeAPathAddsNoWork(t *testing.T) {
	work := func(extra nav.Terrain) int {
		extra.Bounds, extra.Obstacles = field(300, 300), land(300).Obstacles
		q, total := nav.NewQuery(meshOf(t, extra, radius)), 0
		for y := 5.0; y < 100; y += 5 {
			total += q.WorkFor(v(5, y), v(295, y+100))
		}
		return total
	}
	plain := work(nav.Terrain{})
	assert.Less(t, work(nav.Terrain{Links: []nav.Link{{From: v(2, 295), To: v(150, 295), Cost: 1}}}), 2*plain)
	assert.Less(t, work(nav.Terrain{Areas: []nav.Area{{Outline: box(2, 293, 198, 3), Cost: 0.5}}}), 2*plain)
}

func TestAPathIsNotStraightenedThroughTheTipOfAThinWall(t *testing.T) {
	terrain := nav.Terrain{Bounds: field(40, 20), Obstacles: []nav.Polygon{box(20, 9.99, 0.01, 9)}, Areas: []nav.Area{{Outline: box(1, 0, 2, 20), Cost: 3}}}
	path, _ := nav.NewQuery(meshOf(t, terrain, 0)).Path(nil, v(0.5, 14), v(39, 14))
	requireNoCrossing(t, path, terrain.Obstacles)
}

func TestPathsWithLinksAreExactOnRandomMaps(t *testing.T) {
	for seed := range sweep.Seeds(200) {
		r := rand.New(rand.NewPCG(seed, 22))
		terrain := nav.Terrain{Bounds: field(side, side), Obstacles: randomObstacles(r, seed), Links: randomLinks(r, 8)}
		require.Less(t, newReference(terrain, 1).compare(t, r, seed), 1e-6, "seed %d", seed)
	}
}

func TestTheNearestPlacesAreThoseWithTheCheapestPaths(t *testing.T) {
	for seed := range sweep.Seeds(100) {
		r := rand.New(rand.NewPCG(seed, 23))
		terrain := nav.Terrain{Bounds: field(side, side), Obstacles: randomObstacles(r, seed), Areas: randomAreas(r, seed/4), Links: randomLinks(r, 3)}
		q, from := nav.NewQuery(meshOf(t, terrain, radius)), anywhere(r)
		var places []nav.Vec
		var costs []float64
		for range 12 {
			places = append(places, anywhere(r))
			if _, ok := q.Path(nil, from, places[len(places)-1]); ok {
				costs = append(costs, q.Cost())
			}
		}
		slices.Sort(costs)
		nearest := q.Nearest(nil, from, places, 5)
		require.Len(t, nearest, min(5, len(costs)), "seed %d", seed)
		for i, n := range nearest {
			q.Path(nil, from, places[n.Index])
			require.InEpsilon(t, costs[i], q.Cost(), 0.05, "seed %d", seed)
			require.InEpsilon(t, costs[i], n.Cost, 0.05, "seed %d", seed)
		}
	}
}

func lake() nav.Terrain {
	return nav.Terrain{Bounds: field(30, 20), Areas: []nav.Area{
		{Outline: box(10, 0, 10, 16), Cost: never, Kind: "lake"},
		{Outline: box(0, 0, 4, 20), Cost: 3, Kind: "mud"},
		{Outline: box(0, 8, 4, 2), Cost: 0.5},
	}}
}

func TestAQueryMayHaveCostsOfItsOwn(t *testing.T) {
	m := meshOf(t, lake(), 0)
	q := nav.NewQuery(m)
	cost := func(costs nav.Costs, from, to nav.Vec) float64 {
		require.NoError(t, q.SetCosts(costs))
		_, ok := q.Path(nil, from, to)
		require.Equal(t, ok, q.Reachable(from, to))
		return q.Cost()
	}
	boat := nav.Costs{"lake": 0.5, nav.OpenGround: never}
	assert.InDelta(t, 20, cost(nil, v(7, 12), v(23, 12)), 1e-9)
	assert.InDelta(t, 16, cost(nav.Costs{"lake": 1}, v(7, 12), v(23, 12)), 1e-9)
	assert.InDelta(t, 4, cost(boat, v(11, 1), v(19, 1)), 1e-9)
	assert.Equal(t, never, cost(boat, v(11, 1), v(21, 1)))
	shore, _ := q.NearestReachable(v(11, 1), v(21, 1))
	assert.Equal(t, v(20, 1), shore)
	assert.InDelta(t, 1, cost(nil, v(1, 9), v(3, 9)), 1e-9, "the later area counts")
	kind, here := m.AreaAt(v(1, 1))
	assert.Equal(t, []any{"mud", 3.0}, []any{kind, here})
}

func TestBadCostsAndLinksAreRefusedWithTheCure(t *testing.T) {
	for _, cost := range []float64{0, -1, math.NaN(), math.Inf(-1), 1e300} {
		_, err := nav.Terrain{Bounds: field(9, 9), Areas: []nav.Area{{Outline: box(1, 1, 2, 2), Cost: cost}}}.Build(0)
		assert.ErrorContains(t, err, "area 0: the cost is")
		_, err = nav.Terrain{Bounds: field(9, 9), Links: []nav.Link{{To: v(1, 1), Cost: cost}}}.Build(0)
		assert.ErrorContains(t, err, "link 0: the cost is")
		m := build(t, 9, 9, 0)
		assert.ErrorContains(t, nav.NewQuery(m).SetCosts(nav.Costs{"mud": cost}), "mud: the cost is")
		assert.ErrorContains(t, nav.NewCrowd(m).Add(v(1, 1), 0, 1).SetCosts(nav.Costs{"mud": cost}), "where open ground is 1")
	}
	_, err := nav.Terrain{Bounds: field(9, 9), Links: []nav.Link{{To: v(math.NaN(), 1), Cost: 1}}}.Build(0)
	assert.ErrorContains(t, err, "use numbers within")
}

func river(links ...nav.Link) nav.Terrain {
	return nav.Terrain{Bounds: field(30, 20), Pits: []nav.Polygon{box(13, 0, 4, 20)}, Links: links}
}

func TestALinkIsClosedWhileItIsOffTooNarrowOrOffTheMesh(t *testing.T) {
	west, east := v(5, 5), v(25, 5)
	m := meshOf(t, river(nav.Link{From: v(13, 10), To: v(17, 10), Cost: 4, OneWay: true, Width: 0.8}), radius)
	from, to, open := m.LinkEnds(0)
	require.True(t, open)
	assert.InDelta(t, 4+2*radius, from.Dist(to), 1e-6, "ends at the water's edge move onto the mesh")
	assert.True(t, m.Reachable(west, east))
	assert.False(t, m.Reachable(east, west))
	near, _ := m.NearestReachable(east, west)
	assert.InDelta(t, 17+radius, near.X, 1e-6)

	off, err := m.WithLink(0, false)
	require.NoError(t, err)
	covered, err := m.With(box(16, 8, 4, 4))
	require.NoError(t, err)
	for _, closed := range []*nav.Mesh{off, covered, meshOf(t, m.Terrain(), 0.5)} {
		_, _, open = closed.LinkEnds(0)
		assert.False(t, open || closed.Reachable(west, east))
	}
	uncovered, err := covered.Without(box(16, 8, 4, 4))
	require.NoError(t, err)
	assert.True(t, uncovered.Reachable(west, east))
	_, err = m.WithLink(1, true)
	assert.ErrorContains(t, err, "there is no link 1")
}

func TestQueriesByCostAllocateNothing(t *testing.T) {
	terrain := lake()
	terrain.Links = []nav.Link{{From: v(6, 2), To: v(28, 18), Cost: 9}}
	q, path := nav.NewQuery(meshOf(t, terrain, radius)), []nav.Vec(nil)
	assert.Zero(t, testing.AllocsPerRun(10, func() { path, _ = q.Path(path[:0], v(1, 17), v(29, 3)) }))
}
