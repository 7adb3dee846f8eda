package nav_test

import (
	"math"
	"math/rand/v2"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/gatherer/gatherer/nav"
)

func meadow(t testing.TB, w, h float64, obstacles ...nav.Polygon) *watcher {
	return watch(t, nav.NewCrowd(build(t, w, h, radius, obstacles...)))
}

func TestAHoundCatchesASlowerHareAndKeepsUp(t *testing.T) {
	for name, chase := range map[string]func(hound, hare *nav.Agent){
		"Pursue": func(hound, hare *nav.Agent) { hound.Pursue(hare, 1) },
		"MoveTo": func(hound, hare *nav.Agent) { hound.MoveTo(hare.Position(), 1) },
	} {
		for _, rate := range []int{0, 15} {
			w := meadow(t, 200, 40, box(20, 22, 5, 5))
			w.SetThinkRate(rate)
			hare, hound := w.Add(v(10, 20), radius, 3), w.Add(v(5, 30), radius, 3.6)
			if hare.MoveTo(v(195, 20), 0.1); rate > 0 {
				hare.Drive(v(3, 0))
			}
			within := 0
			for step := range 40 * 60 {
				chase(hound, hare)
				w.step(dt)
				distance := hound.Position().Dist(hare.Position())
				if hound.State() == nav.Arrived {
					require.Less(t, distance, 1.15, name)
				}
				if step >= 30*60 && distance <= 1 && hound.State() == nav.Arrived {
					within++
				}
			}
			assert.Greater(t, within, 9*60, "%s at a think rate of %d", name, rate)
			assert.InDelta(t, 10+40*3, hare.Position().X, 2, "the hare is not held up")
		}
	}
}

func TestAPursuerCutsOffAQuarryWhoCrossesHisWay(t *testing.T) {
	seconds := func(chase func(hound, hare *nav.Agent)) float64 {
		w := meadow(t, 200, 40)
		hare, hound := w.Add(v(5, 5), radius, 3), w.Add(v(20, 20), radius, 3.5)
		hare.MoveTo(v(195, 5), 0.1)
		for hound.State() != nav.Arrived && w.seconds < 50 {
			chase(hound, hare)
			w.step(dt)
		}
		return w.seconds
	}
	aiming := seconds(func(hound, hare *nav.Agent) { hound.Pursue(hare, 1) })
	assert.Less(t, aiming, 0.7*seconds(func(hound, hare *nav.Agent) { hound.MoveTo(hare.Position(), 1) }))
}

func TestAPursuitGoesOverALinkAndEndsWithItsQuarry(t *testing.T) {
	w := ford(t)
	hare, hound := w.Add(v(24, 15), radius, 3), w.Add(v(10, 10), radius, 4)
	hare.MoveTo(v(55, 25), 0.1)
	hound.Pursue(hare, 1)
	w.settle(20)
	assert.Equal(t, nav.Arrived, hound.State())
	assert.LessOrEqual(t, hound.Position().Dist(hare.Position()), 1.0)
	hare.Remove()
	w.step(dt)
	assert.Equal(t, nav.Unreachable, hound.State())
	for _, quarry := range []*nav.Agent{nil, hound, hare, ford(t).Add(v(1, 1), radius, 1)} {
		hound.Stop()
		hound.Pursue(quarry, 1)
		assert.Equal(t, nav.Unreachable, hound.State())
	}
}

func TestThoseWhoGatherRoundSomeoneDoNotShoveHim(t *testing.T) {
	for _, count := range []int{1, 5, 8, 30} {
		for _, within := range []float64{0, 1, -1} {
			w := meadow(t, 40, 40)
			player := w.Add(v(20, 20), radius, speed)
			for i := range count {
				w.Add(v(3, 5+float64(i)), radius, speed)
			}
			for range 20 * 60 {
				for guard := range w.Agents() {
					switch {
					case guard == player:
					case within < 0:
						guard.Pursue(player, 1)
					default:
						guard.MoveTo(player.Position(), within)
					}
				}
				w.step(dt)
			}
			assert.Less(t, player.Position().Dist(v(20, 20)), 0.6, "%d within %v", count, within)
			assert.Equal(t, count, w.count(nav.Arrived), "%d within %v", count, within)
		}
	}
}

func TestADrivenAgentSlidesAlongWallsAndOverlapsNobody(t *testing.T) {
	w := meadow(t, 40, 20, box(10, 0, 1, 15))
	player, other := w.Add(v(8, 2), radius, speed), w.Add(v(20, 17), radius, speed)
	player.Drive(v(2, 2))
	w.step(dt)
	assert.InDelta(t, 0, player.Velocity().Dist(v(2, 2)), 1e-9, "he starts at once")
	w.run(3)
	assert.InDelta(t, 0, player.Position().Dist(v(10-radius, 8)), 0.05)
	assert.Equal(t, nav.Moving, player.State())

	player.Place(v(12, 17))
	player.Drive(v(60, 0)) // a blow
	w.run(1)
	assert.Equal(t, v(20, 17), other.Position())
	assert.InDelta(t, 20-2*radius, player.Position().X, 0.01)
	assert.Greater(t, player.Stalled(), 0.5)

	player.Drive(nav.Vec{})
	assert.Equal(t, nav.Idle, player.State())
	player.MoveTo(v(30, 5), 0.1)
	w.settle(10)
	assert.Equal(t, nav.Arrived, player.State())
}

func TestOneWhoIsDrivenAgainstAWallIsWalkedRoundAndATurretCanBeKnockedBack(t *testing.T) {
	w := meadow(t, 40, 20, box(10, 0, 2, 9.5), box(10, 10.5, 2, 4.5), box(10, 17, 2, 3))
	walker, player := w.Add(v(5, 10), radius, speed), w.Add(v(11, 10), radius, 0)
	player.Drive(v(0, 1))
	walker.MoveTo(v(20, 10), 0.1)
	w.run(12)
	assert.Equal(t, nav.Arrived, walker.State())
	player.Drive(v(-4, 0))
	w.run(1)
	assert.InDelta(t, 7, player.Position().X, 0.1)
}

func TestOneWhoIsNotPushableIsWalkedRound(t *testing.T) {
	for _, pushable := range []bool{true, false} {
		w := meadow(t, 40, 24, box(19, 0, 2, 11.4), box(19, 12.6, 2, 8))
		player := w.Add(v(20, 12), radius, speed)
		player.SetPushable(pushable)
		for i := range 10 {
			w.Add(v(10, 7+float64(i)), radius, speed).MoveTo(v(30, 7+float64(i)), 0.1)
		}
		w.settle(40)
		assert.Equal(t, 10, w.count(nav.Arrived))
		assert.Equal(t, pushable, player.Position() != v(20, 12))
		player.MoveTo(v(5, 5), 0.1)
		w.settle(20)
		assert.Equal(t, nav.Arrived, player.State())
	}
}

func TestAnAgentFacesWhereHeIsToldOrElseWhereHeLastWalked(t *testing.T) {
	w := meadow(t, 20, 20)
	a := w.Add(v(5, 5), radius, speed)
	faces := func(want nav.Vec) {
		t.Helper()
		assert.InDelta(t, 0, a.Facing().Dist(want), 0.01)
	}
	faces(v(1, 0))
	a.MoveTo(v(5, 15), 0.1)
	w.settle(10)
	w.run(1)
	faces(v(0, 1))
	a.Face(v(-3, 0))
	w.run(1)
	faces(v(-1, 0))
	a.MoveTo(v(15, 15), 0.1)
	w.run(1)
	faces(v(1, 0))
	a.Face(v(0, -1))
	w.settle(10)
	faces(v(0, -1))
	a.Face(v(math.NaN(), 1))
	a.Drive(v(0, 1))
	w.run(0.5)
	faces(v(0, 1))
}

func TestRandomPlacesAreNearReachableAndEvenlySpread(t *testing.T) {
	terrain := nav.Terrain{
		Bounds: field(100, 100), Obstacles: []nav.Polygon{box(55, -1, 1, 102), box(0, 90, 9, 1), box(8, 90, 1, 10)},
		Areas: []nav.Area{{Outline: box(0, 0, 55, 48), Cost: never}},
	}
	m, r := meshOf(t, terrain, 0), rand.New(rand.NewPCG(1, 2))
	inner := 0
	for range 2000 {
		p, ok := m.RandomNear(r, v(53, 50), 10)
		require.True(t, ok && p.Dist(v(53, 50)) <= 10 && p.X <= 55 && p.Y >= 48, "%v", p)
		if p.X > 53 && p.Y < 52 {
			inner++
		}
		p, ok = m.RandomNear(r, v(4, 95), math.Inf(1))
		require.True(t, ok && m.Reachable(v(4, 95), p) && p != v(4, 95))
	}
	const area = 25*math.Pi + 2*19.87 + 4 // a quarter of the disc, two strips and their corner
	assert.InEpsilon(t, 2000*8/area, inner, 0.2)
	for _, distance := range []float64{-1, math.NaN(), 1} {
		_, ok := m.RandomNear(r, v(-5, 70), distance)
		assert.False(t, ok)
	}
}

// land has a rock for each 250 m², and a patch of mud for each 500.
func land(side float64) nav.Terrain {
	r, t := rand.New(rand.NewPCG(1, 7)), nav.Terrain{Bounds: field(side, side)}
	blob := func(size float64, corners int) (outline nav.Polygon) {
		centre, degrees := v(side*r.Float64(), side*r.Float64()), 360*r.Float64()
		for i := range corners {
			outline = append(outline, centre.Add(v(size*(0.7+0.3*r.Float64()), 0).Rotate(degrees+float64(360*i/corners))))
		}
		return outline
	}
	for range int(side * side / 500) {
		t.Obstacles = append(t.Obstacles, blob(1.5, 5), blob(1.5, 5))
		t.Areas = append(t.Areas, nav.Area{Outline: blob(5, 8), Cost: 3})
	}
	return t
}

func TestTenThousandSetOutForOnePlaceWithinHalfASecond(t *testing.T) {
	if testing.Short() {
		t.Skip("so many are slow")
	}
	m := meshOf(t, land(500), radius)
	for name, order := range map[string]func(a, hare *nav.Agent){
		"MoveTo":              func(a, _ *nav.Agent) { a.MoveTo(v(30, 30), 0.5) },
		"each to his own":     func(a, _ *nav.Agent) { a.MoveTo(v(250+float64(a.Index()%3), 250+float64(a.Index()%2)), 0.5) },
		"Pursue":              func(a, hare *nav.Agent) { a.Pursue(hare, 1) },
		"MoveTo in each step": func(a, hare *nav.Agent) { a.MoveTo(hare.Position(), 1) },
	} {
		c := nav.NewCrowd(m)
		hare := c.Add(v(250, 250), radius, 3)
		hare.MoveTo(v(400, 260), 1)
		var agents []*nav.Agent
		for i := range 10_000 {
			agents = append(agents, c.Add(v(2.5+5*float64(i%100), 2.5+5*float64(i/100)), radius, speed))
		}
		waiting := len(agents)
		for step := 0; step < 30 && waiting > 0; step++ {
			waiting = 0
			for _, a := range agents {
				order(a, hare)
			}
			c.Step(dt)
			for _, a := range agents {
				if a.State() == nav.Moving && a.Velocity() == (nav.Vec{}) {
					waiting++
				}
			}
		}
		assert.Zero(t, waiting, name)
		q := nav.NewQuery(m)
		for _, a := range agents[:50] { // a shared way is as good as one's own
			path := append([]nav.Vec{a.Position()}, a.Path()...)
			q.Path(nil, path[0], path[len(path)-1])
			own := q.Cost()
			shared := 0.0
			for i := range path[1:] {
				q.Path(nil, path[i], path[i+1])
				shared += q.Cost()
			}
			assert.InEpsilon(t, own, shared, 0.05, name)
		}
	}
}
