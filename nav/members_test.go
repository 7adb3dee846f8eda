package nav_test

import (
	"math"
	"math/rand/v2"
	"runtime"
	"slices"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/gatherer/gatherer/nav"
)

// arrivals walks forty agents past a rock, mud, a post and one another, and returns when each arrived.
func arrivals(t *testing.T, units, metresASecond float64) []float64 {
	scaled := func(p nav.Polygon) nav.Polygon {
		for i := range p {
			p[i] = p[i].Scale(units)
		}
		return p
	}
	c := nav.NewCrowd(meshOf(t, nav.Terrain{
		Bounds: field(50*units, 50*units), Obstacles: []nav.Polygon{scaled(box(20, 10, 3, 4))},
		Areas: []nav.Area{{Outline: scaled(box(15, 30, 8, 6)), Cost: 3}},
	}, 0.375*units))
	c.AddPost(v(30, 22).Scale(units), 0.5*units) // before the units are set, which is allowed
	c.SetUnitsPerMetre(units)
	for i := range 40 {
		c.Add(v(5, 5+float64(i)).Scale(units), 0.375*units, metresASecond*units).MoveTo(v(42.5, 5+float64(i)).Scale(units), 0.1*units)
	}
	require.NoError(t, c.Check())
	times := make([]float64, 40)
	for step := 1.0; slices.Contains(times, 0); step++ {
		require.Less(t, step*dt, 30.0)
		c.Step(dt)
		for a := range c.Agents() {
			if a.State() == nav.Arrived && times[a.Index()] == 0 {
				times[a.Index()] = step * dt
				require.InDelta(t, 42.5*units, a.Position().X, 0.2*units)
			}
		}
	}
	return times
}

func TestTheSameSceneInMetresAndInPixelsGivesTheSameArrivalTimes(t *testing.T) {
	for _, speed := range []float64{3.5, 12.5} {
		want := arrivals(t, 1, speed)
		assert.Less(t, want[0], 37.5/speed+0.6)
		for _, units := range []float64{32, 100, 0.3} {
			assert.InEpsilonSlice(t, want, arrivals(t, units, speed), 0.02, "%v units a metre", units)
		}
	}
}

func TestACrowdThatIsSetUpOddlySaysSo(t *testing.T) {
	c := nav.NewCrowd(build(t, 1200, 800, 12))
	a := c.Add(v(100, 100), 12, 400)
	assert.ErrorContains(t, c.Check(), "if the game counts in pixels, call SetUnitsPerMetre(34)")
	c.SetUnitsPerMetre(math.NaN())
	assert.ErrorContains(t, c.Check(), "SetUnitsPerMetre(NaN) was ignored")
	c.SetUnitsPerMetre(32)
	assert.NoError(t, c.Check())
	assert.Equal(t, []float64{100, 12, 400}, []float64{a.Position().X, a.Radius(), a.Speed()})
	c.Add(v(300, 300), 36, 100)
	assert.NoError(t, c.Check(), "he has a mesh of his own")
	c.Agent(1).Remove()
	c.AddOn(nil, v(300, 300), 36, 100)
	assert.ErrorContains(t, c.Check(), "agent 2 has a radius of 36 on a mesh for 12")

	stray := c.AddOn(build(t, 2000, 800, 12), v(1500, 100), 12, 400)
	assert.ErrorContains(t, c.Check(), "agent 3 is on a mesh with the bounds")
	stray.MoveTo(v(1900, 100), 5)
	c.Step(3)
	assert.Equal(t, nav.Arrived, stray.State())
}

func TestAnOgreGoesRoundAGapThatAFootmanTakes(t *testing.T) {
	walls := []nav.Polygon{box(19, 0, 2, 8), box(19, 9.4, 2, 9)}
	small, large := build(t, 40, 24, radius, walls...), build(t, 40, 24, 1.1, walls...)
	c := nav.NewCrowd(small)
	footman, ogre := c.Add(v(30, 8.7), radius, speed), c.AddOn(large, v(10, 8.7), 1.1, speed)
	footman.MoveTo(v(5, 8.7), 0.1)
	ogre.MoveTo(v(35, 8.7), 0.1)
	c.Step(dt)
	assert.Len(t, footman.Path(), 1)
	assert.Greater(t, ogre.Path()[0].Y, 18.0)
	c.Step(15)
	assert.Equal(t, []nav.MoveState{nav.Arrived, nav.Arrived}, []nav.MoveState{footman.State(), ogre.State()})
}

func TestARemovedHandleIsHarmless(t *testing.T) {
	c := nav.NewCrowd(build(t, 20, 20, radius))
	gone, tree := c.Add(v(5, 5), radius, speed), c.AddPost(v(9, 5), 1)
	gone.MoveTo(v(15, 5), 0)
	c.Step(0.2)
	at := gone.Position()
	for range 2 {
		gone.Remove()
		tree.Remove()
	}
	next := c.Add(v(5, 5), radius, speed)
	before := c.AppendSnapshot(nil)
	gone.MoveTo(v(1, 1), 0)
	gone.Follow([]nav.Vec{v(1, 1)})
	gone.Place(v(2, 2))
	gone.SetActive(true)
	gone.SetSpeed(9)
	gone.Stop()
	gone.FinishCrossing()
	tree.SetSolid(true)
	require.NoError(t, gone.SetCosts(nav.Costs{"mud": 2}))
	assert.Equal(t, before, c.AppendSnapshot(nil))
	assert.True(t, gone.Removed() && !gone.Active() && gone.State() == nav.Idle && !tree.Solid())
	assert.Equal(t, at, gone.Position())
	assert.Equal(t, []*nav.Agent{next}, c.Near(nil, at, 100))
	assert.Nil(t, c.Agent(0))
	assert.Same(t, next, c.Agent(1))
	next.MoveTo(v(9, 5), 0)
	c.Step(3)
	assert.Less(t, next.Position().Dist(v(9, 5)), 0.1)
}

// twenty returns a crowd of twenty walkers, among whom so many others have come and gone, so many at a time.
func twenty(t testing.TB, gone, atOnce int) *nav.Crowd {
	c, r := nav.NewCrowd(build(t, 200, 200, radius)), rand.New(rand.NewPCG(1, 40))
	var agents []*nav.Agent
	var posts []*nav.Post
	for i := range gone {
		agents, posts = append(agents, c.Add(anywhere(r).Scale(10), radius, speed)), append(posts, c.AddPost(anywhere(r).Scale(10), 0.1))
		if len(agents) == atOnce {
			for j := range agents {
				agents[j].Remove()
				posts[j].Remove()
			}
			agents, posts = agents[:0], posts[:0]
		}
		if i%(gone/20) == 0 {
			c.Add(v(5, 5+float64(i/(gone/20))), radius, speed).MoveTo(v(190, 190), 1)
		}
	}
	c.Step(1)
	return c
}

func heldBy(make func() *nav.Crowd) (*nav.Crowd, float64) {
	var before, after runtime.MemStats
	runtime.GC()
	runtime.GC() // pools let go only at the second
	runtime.ReadMemStats(&before)
	c := make()
	runtime.GC()
	runtime.ReadMemStats(&after)
	return c, float64(after.HeapAlloc) - float64(before.HeapAlloc)
}

func TestAfterManyHaveComeAndGoneTwentyCostWhatTwentyCost(t *testing.T) {
	gone := 100_000
	if testing.Short() {
		gone = 10_000
	}
	fresh, freshBytes := heldBy(func() *nav.Crowd { return twenty(t, 20, 1) })
	freshSave, err := fresh.MarshalBinary()
	require.NoError(t, err)
	for _, atOnce := range []int{10, gone} {
		worn, wornBytes := heldBy(func() *nav.Crowd { return twenty(t, gone, atOnce) })
		save, err := worn.MarshalBinary()
		require.NoError(t, err)
		t.Logf("%d at once: %.0f bytes held and %d saved, against %.0f and %d", atOnce, wornBytes, len(save), freshBytes, len(freshSave))
		assert.Less(t, wornBytes, 1.3*freshBytes)
		assert.InEpsilon(t, len(freshSave), len(save), 0.05)
	}
}

func BenchmarkTwenty(b *testing.B) {
	for name, gone := range map[string]int{"fresh": 20, "after 100,000": 100_000} {
		b.Run(name, func(b *testing.B) {
			c := twenty(b, gone, gone)
			for b.Loop() {
				c.Step(dt)
			}
		})
	}
}

func TestAnAgentFollowsARouteOfTheGamesOwnWithoutSlowing(t *testing.T) {
	s := newScene(t, 30, 20, box(20, 8, 2, 4))
	a, route := s.add(v(2, 10)), []nav.Vec{v(8, 10), v(12, 12), v(17, 10), v(25, 10), v(27, 13)}
	a.Follow(route)
	s.run(0.5)
	assert.Equal(t, route, a.Path())
	for _, p := range route[:4] {
		for a.Position().Dist(p) > 0.35 {
			require.Greater(t, a.Velocity().Len(), 0.75*speed, "at %v", a.Position())
			s.step()
		}
	}
	s.settle(3)
	assert.Less(t, a.Position().Dist(route[4]), 0.05)

	var circle []nav.Vec // close points, which end where they begin
	for degrees := 0.0; degrees <= 360; degrees += 2 {
		circle = append(circle, v(10, 10).Add(v(4, 0).Rotate(degrees)))
	}
	a.Place(circle[0])
	a.Follow(circle)
	start := s.seconds
	for a.State() == nav.Moving && s.seconds < start+20 {
		s.step()
		require.InDelta(t, 4, a.Position().Dist(v(10, 10)), 0.3)
	}
	assert.InDelta(t, 8*math.Pi/speed, s.seconds-start, 0.6)

	a.Follow([]nav.Vec{v(3, 3), v(math.NaN(), 0)})
	assert.Equal(t, nav.Unreachable, a.State())
	a.Follow(route)
	a.MoveTo(route[0], 0)
	s.settle(5)
	assert.Less(t, a.Position().Dist(route[0]), 0.05, "an order ends the route")
}

func TestAWalkerGoesRoundStatuesOrIsUnreachable(t *testing.T) {
	s := newScene(t, 60, 80, box(29, 0, 2, 5), box(29, 6.2, 2, 64), box(29, 71.4, 2, 9))
	first, second, walker := s.add(v(30, 5.6)), s.add(v(50, 70)), s.add(v(20, 5.6))
	first.SetSpeed(0)
	second.SetSpeed(0)
	walker.MoveTo(v(40, 5.6), 0.1)
	s.settle(45)
	assert.Equal(t, v(30, 5.6), first.Position())
	assert.Less(t, walker.Position().Dist(v(40, 5.6)), 0.1)

	second.Place(v(30, 70.8))
	walker.MoveTo(v(20, 5.6), 0.1)
	s.run(1)
	assert.Equal(t, nav.Unreachable, walker.State())
	first.MoveTo(v(10, 10), 0.1)
	s.step()
	assert.Equal(t, nav.Unreachable, first.State())
	first.SetSpeed(speed)
	walker.MoveTo(v(20, 5.6), 0.1)
	s.settle(10)
	assert.Less(t, first.Position().Dist(v(10, 10)), 0.1, "he takes up his order again")

	row := newScene(t, 30, 20)
	for y := 0.5; y < 20; y++ {
		row.add(v(15, y)).SetSpeed(0)
	}
	walker = row.add(v(5, 10))
	walker.MoveTo(v(25, 10), 0.1)
	row.run(1)
	assert.Equal(t, nav.Unreachable, walker.State())
}

func TestAWalkerTakesTheTimeThatHisPathCosts(t *testing.T) {
	terrain := nav.Terrain{Bounds: field(50, 30), Areas: []nav.Area{
		{Outline: box(10, 0, 30, 22), Cost: 3, Kind: "mud"}, {Outline: nav.Polygon{v(0, 24), v(50, 20), v(50, 21.5), v(0, 25.5)}, Cost: 0.6},
	}}
	m := meshOf(t, terrain, radius)
	for _, costs := range []nav.Costs{nil, {"mud": 1}, {"mud": 1.2}, {"mud": never}} {
		c, q := nav.NewCrowd(m), nav.NewQuery(m)
		a := c.Add(v(3, 8), radius, speed)
		require.NoError(t, a.SetCosts(costs))
		require.NoError(t, q.SetCosts(costs))
		q.Path(nil, v(3, 8), v(47, 5))
		seconds := 0.0
		for a.MoveTo(v(47, 5), 0.2); a.State() == nav.Moving; seconds += dt {
			c.Step(dt)
		}
		assert.InEpsilon(t, q.Cost()/speed, seconds, 0.04, "%v", costs)
	}
}

func TestAgentsQueueForALinkFromBothSides(t *testing.T) {
	c := nav.NewCrowd(meshOf(t, river(nav.Link{From: v(12.5, 10), To: v(17.5, 10), Cost: 3.5}), radius))
	for i := range 8 {
		c.Add(v(5, 5+float64(i)), radius, speed).MoveTo(v(27, 5+float64(i)), 0.1)
		c.Add(v(25, 5+float64(i)), radius, speed).MoveTo(v(3, 5+float64(i)), 0.1)
	}
	w, onLink := watch(t, c), map[int]float64{}
	for w.anyMoving() {
		require.Less(t, w.seconds, 35.0)
		w.step(dt)
		crossers := 0
		for a := range c.Agents() {
			require.Less(t, a.Stalled(), 3.0)
			if crossing, ok := a.Crossing(); ok {
				require.Equal(t, a.Index()%2 == 1, crossing.Reversed)
				onLink[a.Index()] += dt
				crossers++
			}
		}
		require.LessOrEqual(t, crossers, 1)
	}
	for a := range c.Agents() {
		assert.Equal(t, nav.Arrived, a.State())
		assert.InDelta(t, 1, onLink[a.Index()], 0.05)
	}
}

func TestThoseWhoQueueTooLongGoRound(t *testing.T) {
	terrain := river(nav.Link{From: v(12.5, 10), To: v(17.5, 10), Cost: 7})
	terrain.Pits[0] = box(13, 0, 4, 18)
	c := nav.NewCrowd(meshOf(t, terrain, radius))
	for i := range 30 {
		at := v(5+float64(i%5), 7+float64(i/5))
		c.Add(at, radius, speed).MoveTo(at.Add(v(18, 0)), 0.3)
	}
	for w := watch(t, c); w.anyMoving(); w.step(dt) {
		require.Less(t, w.seconds, 30.0, "one by one they would take a minute")
	}
}

func TestTheGameMayPlayAClimbAndSayWhenItIsOver(t *testing.T) {
	m := meshOf(t, river(nav.Link{From: v(12, 10), To: v(18, 10), Cost: 1, OneWay: true}), radius)
	c := nav.NewCrowd(m)
	a := c.Add(v(5, 10), radius, speed)
	a.SetManualCrossing(true)
	a.MoveTo(v(25, 10), 0.1)
	c.Step(dt)
	assert.Equal(t, []nav.Vec{v(12, 10), v(18, 10), v(25, 10)}, a.Path())
	c.Step(20)
	_, crossing := a.Crossing()
	require.True(t, crossing && a.State() == nav.Moving && a.Position().X < 12.1)
	assert.Equal(t, []*nav.Agent{a}, c.Near(nil, v(12, 10), 1))
	a.FinishCrossing()
	c.Step(5)
	assert.Equal(t, nav.Arrived, a.State())
	a.MoveTo(v(5, 10), 0.1)
	c.Step(dt)
	assert.Equal(t, nav.Unreachable, a.State(), "it goes one way")
}

func TestADoorPutsOutWhoeverItCoversAndTroublesNobodyElse(t *testing.T) {
	s, door := newScene(t, 40, 24), box(18, 8, 2, 6)
	for i := range 30 {
		s.add(v(17+0.8*float64(i%5), 9+0.8*float64(i/5)))
	}
	cut, far := s.add(v(5, 11)), s.add(v(5, 22))
	cut.MoveTo(v(35, 11), 0.1)
	far.MoveTo(v(35, 22), 0.1)
	s.step()
	far.Path()[0].Y += 0.01 // a mark that planning would wipe
	closed, err := s.Mesh().With(door)
	require.NoError(t, err)
	s.SetMesh(closed)
	s.step()
	assert.Less(t, s.overlap, 1e-6)
	assert.Greater(t, len(cut.Path()), 1)
	assert.Equal(t, 22.01, far.Path()[0].Y)
	for _, a := range s.agents[:30] {
		assert.Less(t, a.Position().Dist(v(19, 11)), 5.0)
	}
	opened, err := closed.Without(door)
	require.NoError(t, err)
	s.SetMesh(opened)
	s.step()
	assert.Len(t, cut.Path(), 1)
	assert.Equal(t, 22.01, far.Path()[0].Y)
}
