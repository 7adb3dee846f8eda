package nav_test

import (
	"cmp"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/gatherer/gatherer/nav"
)

// ford is a river with one link, which takes 0.86 s to cross.
func ford(t testing.TB) *watcher {
	terrain := nav.Terrain{Bounds: field(60, 30), Pits: []nav.Polygon{box(28, -1, 4, 32)}, Links: []nav.Link{{From: v(27, 15), To: v(33, 15), Cost: 3}}}
	return watch(t, nav.NewCrowd(meshOf(t, terrain, radius)))
}

func (w *watcher) count(state nav.MoveState) (count int) {
	for a := range w.Agents() {
		if a.State() == state {
			count++
		}
	}
	return count
}

func TestAHundredSwapBanksAndTheLinkIsBusyNineTenthsOfTheTime(t *testing.T) {
	for _, rate := range []int{0, 15} {
		w := ford(t)
		w.SetThinkRate(rate)
		var agents []*nav.Agent
		for i := range 100 {
			from := v(2+float64(i/20), 5+float64(i%20))
			to := v(60-from.X, from.Y)
			if i%2 == 0 {
				from, to = to, from
			}
			agents = append(agents, w.Add(from, radius, speed))
			agents[i].MoveTo(to, 0.3)
		}
		var first, last, stall float64
		for w.step(dt); w.anyMoving() && w.seconds < 300; w.step(dt) {
			onLink := 0
			for _, a := range agents {
				if c, ok := a.Crossing(); ok && c.Progress < 1 {
					onLink++
				}
				stall = max(stall, a.Stalled())
			}
			require.LessOrEqual(t, onLink, 1)
			if onLink > 0 {
				first, last = cmp.Or(first, w.seconds), w.seconds
			}
		}
		busy := 100 * 3 / speed / (last - first)
		t.Logf("at a think rate of %d the link is busy %.1f%% of the time", rate, 100*busy)
		assert.Equal(t, 100, w.count(nav.Arrived))
		assert.Greater(t, busy, 0.9)
		assert.Less(t, stall, 5.0, "the queue moves")
	}
}

func TestManyPassEachOtherOnAChainOfStones(t *testing.T) {
	terrain := nav.Terrain{Bounds: field(50, 20), Pits: []nav.Polygon{box(10, -1, 30, 10.5), box(10, 10.5, 30, 11)}}
	for x := 9.0; x < 41; x += 8 {
		terrain.Pits = append(terrain.Pits, box(x+0.5, 0, 7, 20))
		terrain.Links = append(terrain.Links, nav.Link{From: v(x, 10), To: v(x+8, 10), Cost: x / 4})
	}
	w := watch(t, nav.NewCrowd(meshOf(t, terrain, radius)))
	for i := range 16 {
		w.Add(v(4, 2+float64(i)), radius, speed).MoveTo(v(47, 2+float64(i)), 0.2)
		w.Add(v(45, 2+float64(i)), radius, speed).MoveTo(v(2, 2+float64(i)), 0.2)
	}
	w.Add(v(25, 10), radius, speed) // and one who only stands on a stone
	const slowestLink = 32 * 33.0 / 4 / speed
	w.settle(1.5 * slowestLink)
	assert.Equal(t, 32, w.count(nav.Arrived))
}

func TestAnAgentMayComeBackOverTheLinkThatHeTook(t *testing.T) {
	w := ford(t)
	a := w.Add(v(20, 15), radius, speed)
	a.Follow([]nav.Vec{v(40, 15), v(20, 17)})
	w.settle(15)
	assert.Equal(t, nav.Arrived, a.State())
	assert.Less(t, a.Position().Dist(v(20, 17)), 0.1)
}

func TestThoseWhoAreSentToTheFarEndOfALinkGatherRoundIt(t *testing.T) {
	w := ford(t)
	for i := range 40 {
		w.Add(v(20+float64(i/20), 5+float64(i%20)), radius, speed).MoveTo(v(34, 15), 0.3)
	}
	w.settle(60)
	assert.Equal(t, 40, w.count(nav.Arrived))
}

func TestOneWhoCannotLandComesDownBesideOrTurnsBack(t *testing.T) {
	for postRadius, want := range map[float64]nav.MoveState{2: nav.Arrived, 25: nav.Unreachable} {
		terrain := nav.Terrain{Bounds: field(90, 30), Pits: []nav.Polygon{box(10, -1, 40, 32)}, Links: []nav.Link{{From: v(9, 15), To: v(51, 15), Cost: 3}}}
		w := watch(t, nav.NewCrowd(meshOf(t, terrain, radius)))
		w.AddPost(v(51, 15), postRadius)
		a := w.Add(v(5, 15), radius, speed)
		a.MoveTo(v(85, 15), 0.3)
		w.settle(30)
		assert.Equal(t, want, a.State())
		assert.False(t, isCrossing(a))
	}
}

func TestAQueueThatDoesNotMoveShowsAsAStallAndInTheEndGivesUp(t *testing.T) {
	w := ford(t)
	climber, next := w.Add(v(26, 15), radius, speed), w.Add(v(20, 15), radius, speed)
	climber.SetManualCrossing(true)
	climber.MoveTo(v(40, 15), 0.1)
	next.MoveTo(v(40, 18), 0.1)
	w.run(20)
	assert.Greater(t, next.Stalled(), 10.0)
	w.run(60)
	assert.Equal(t, nav.Unreachable, next.State())
}

func TestAPostThatFillsAGateSendsAnAgentToALinkOrAFarGate(t *testing.T) {
	wall := []nav.Polygon{box(150, -1, 1, 10.4), box(150, 10.6, 1, 280)}
	for name, terrain := range map[string]nav.Terrain{
		"link":     {Bounds: field(300, 280), Obstacles: wall, Links: []nav.Link{{From: v(149, 14), To: v(152, 14), Cost: 3}}},
		"far gate": {Bounds: field(300, 300), Obstacles: wall},
	} {
		w := watch(t, nav.NewCrowd(meshOf(t, terrain, radius)))
		w.AddPost(v(150.5, 10), 0.4)
		a := w.Add(v(140, 10), radius, 8)
		a.MoveTo(v(160, 10), 0.3)
		w.settle(90)
		assert.Equal(t, nav.Arrived, a.State(), name)
	}
}

func TestThoseWhoAreNudgedIntoABogGetOutAgain(t *testing.T) {
	bog := nav.Terrain{Bounds: field(60, 30), Areas: []nav.Area{{Outline: box(15, 0, 30, 15), Cost: 10}}}
	w := watch(t, nav.NewCrowd(meshOf(t, bog, radius)))
	for i := range 6 {
		w.Add(v(5, 8+float64(i)), radius, 3).MoveTo(v(57, 8+float64(i)), 0.2)
		w.Add(v(55, 8+float64(i)), radius, 3).MoveTo(v(3, 8+float64(i)), 0.2)
	}
	w.settle(1.5 * 18.5)
	assert.Equal(t, 12, w.count(nav.Arrived))
}

func TestTwoPassOnARoadThatIsNarrowerThanTheyAre(t *testing.T) {
	causeway := []nav.Area{{Outline: box(15, -1, 30, 22), Cost: 30}, {Outline: box(14, 10, 32, 0.3), Cost: 1}}
	w := watch(t, nav.NewCrowd(meshOf(t, nav.Terrain{Bounds: field(60, 20), Areas: causeway}, radius)))
	w.Add(v(8, 5), radius, 3).MoveTo(v(55, 5), 0.3)
	w.Add(v(52, 5), radius, 3).MoveTo(v(4, 5), 0.3)
	w.settle(180) // wading the bog's length would take 300 s
	assert.Equal(t, 2, w.count(nav.Arrived))
}

func TestAWalkerKeepsToAThinRoadThroughABog(t *testing.T) {
	m := meshOf(t, nav.Terrain{Bounds: field(40, 40), Areas: []nav.Area{
		{Outline: nav.Polygon{v(22.9, 5.41), v(31.3, 20.9), v(30.4, 21.4), v(22, 5.89)}, Cost: 200},
		{Outline: nav.Polygon{v(37.9, 10.7), v(23.6, 9.92), v(23.6, 9.72), v(38, 10.5)}, Cost: 0.1},
	}}, radius)
	w, q := watch(t, nav.NewCrowd(m)), nav.NewQuery(m)
	q.Path(nil, v(2, 31), v(38, 4))
	w.Add(v(2, 31), radius, 3).MoveTo(v(38, 4), 0.2)
	w.settle(1.2 * q.Cost() / 3)
}

func TestTheNearerOfTwoTakesALinkFirst(t *testing.T) {
	w := ford(t)
	first, second := w.Add(v(25.4, 15), radius, speed), w.Add(v(23.4, 15), radius, speed)
	second.MoveTo(v(40, 15), 0.2)
	first.MoveTo(v(40, 18), 0.2)
	for !isCrossing(first) {
		require.False(t, isCrossing(second))
		w.step(dt)
	}
}
