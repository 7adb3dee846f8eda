package nav_test

import (
	"math"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/gatherer/gatherer/internal/testkit/sweep"
	"github.com/gatherer/gatherer/nav"
)

func TestAnAgentSweepsRoundAWallAndEasesIn(t *testing.T) {
	s, from, to := newScene(t, 20, 20, box(8, 0, 4, 12)), v(3, 3), v(17, 3)
	a := s.add(from)
	a.MoveTo(to, 0)
	s.run(0.5)
	for a.Position().Dist(to) > 1 {
		require.Greater(t, a.Velocity().Len(), speed*2/3, "at %v", a.Position())
		s.step()
	}
	assert.Less(t, s.seconds, 1.05*nav.PathLength(pathOn(t, s.Mesh(), from, to))/speed)
	for last := a.Velocity().Len(); last > 0; last = a.Velocity().Len() {
		s.step()
		require.InDelta(t, last-0.15, a.Velocity().Len(), 0.151, "he only slows, and gently")
	}
	assert.Equal(t, nav.Arrived, a.State())
	assert.Less(t, a.Position().Dist(to), 0.05)
	assert.Zero(t, s.jerks)
}

func TestAPostThatAppearsInFrontOfAWalkerStopsHimAtOnce(t *testing.T) {
	for steps := range 12 { // at every phase of his coasting
		for _, added := range []bool{true, false} {
			s := newScene(t, 20, 20)
			a := s.add(v(2, 10))
			a.MoveTo(v(18, 10), 0.1)
			at := v(2+speed*(1+float64(steps)*dt)+0.6, 10)
			dormant := s.AddPost(at, 0.4)
			dormant.SetSolid(false)
			s.run(1 + float64(steps)*dt)
			require.InDelta(t, 0.85, a.Position().Dist(dormant.Position()), 0.1)
			if added {
				s.post(at, 0.4)
			} else {
				dormant.SetSolid(true)
				s.posts = append(s.posts, post{at, dormant.Radius()})
			}
			s.settle(10)
		}
	}
}

func TestAnAgentFollowsADriftingGoalWithoutStutter(t *testing.T) {
	for _, drift := range []float64{0.3, 1, 2.5} {
		s := newScene(t, 60, 20)
		a := s.add(v(3, 10))
		for s.seconds < 10 {
			a.MoveTo(v(5+drift*s.seconds, 10), 1)
			s.step()
			if s.seconds > 4 {
				require.InDelta(t, drift, a.Velocity().Len(), 0.1)
			}
		}
	}
}

func TestANewOrderNeverShowsTheOldOutcome(t *testing.T) {
	s := newScene(t, 20, 20, box(10, 0, 1, 20))
	a := s.add(v(3, 3))
	a.MoveTo(v(15, 3), 1)
	s.step()
	assert.Equal(t, nav.Unreachable, a.State())
	a.MoveTo(v(5, 3), 0.1)
	assert.Equal(t, nav.Moving, a.State())
	s.settle(3)
	a.MoveTo(v(5.5, 3), 0.1)
	assert.Equal(t, nav.Moving, a.State())
	a.MoveTo(v(math.NaN(), 3), 0.1)
	assert.Equal(t, nav.Unreachable, a.State())
}

func TestAGoalInAWallOrAPostIsReachedAsNearlyAsCanBe(t *testing.T) {
	s := newScene(t, 20, 20, box(10, 0, 10, 5))
	s.post(v(10, 15), 1)
	wall, post := s.add(v(3, 3)), s.add(v(3, 15))
	wall.MoveTo(v(10.5, 2), 0)
	post.MoveTo(v(10, 15), 0)
	s.settle(4)
	assert.Less(t, wall.Position().Dist(v(10-radius, 2)), 0.05)
	assert.Less(t, post.Position().Dist(v(10, 15)), 1+radius+0.2)
}

func TestAgentsAddedOnOneSpotPartCalmly(t *testing.T) {
	for _, count := range []int{2, 8, 40} {
		s := newScene(t, 20, 20)
		for range count {
			s.add(v(10, 10))
		}
		for range 360 {
			s.step()
			for _, a := range s.agents {
				require.Less(t, a.Velocity().Len(), 1.5)
			}
		}
		s.settle(1)
		s.overlap = 0
		s.step()
		assert.Less(t, s.overlap, 0.02, "%d agents", count)
	}
}

func TestACrowdSentToOnePointGathersRoundIt(t *testing.T) {
	widest, tries := 0.0, sweep.Seeds(10)
	for try := range tries {
		s, goal := newScene(t, 40, 40), v(20, 20+float64(try)/20)
		for i := range 30 {
			s.add(v(5, 5+float64(i))).MoveTo(goal, 0.1)
		}
		s.settle(15)
		s.assertOrderly()
		furthest := 0.0
		for _, a := range s.agents {
			furthest = max(furthest, a.Position().Dist(goal))
		}
		widest += furthest
		if try == 0 {
			assert.Less(t, furthest, 4.0)
		}
	}
	assert.Less(t, widest/float64(tries), 3.7, "the gatherings grow arms")
}

func TestAStandingAgentHoldsHisGroundUnlessHeBlocksTheWay(t *testing.T) {
	s := gateScene(t, 1.2)
	inField, inGate, walker := s.add(v(10, 12)), s.add(v(20, 12)), s.add(v(5, 12))
	walker.MoveTo(v(30, 12), 0.1)
	s.settle(12)
	assert.Equal(t, v(10, 12), inField.Position())
	assert.Greater(t, inGate.Position().Dist(v(20, 12)), 1.0)
	s.assertOrderly()
}

func TestAnAgentInABlindAlleyIsLetOut(t *testing.T) {
	s := newScene(t, 20, 20, box(14, 0, 6, 10), box(14, 11, 6, 9))
	s.add(v(12, 10.5)).MoveTo(v(19.5, 10.5), 0.1)
	s.run(0.5)
	s.add(v(19, 10.5)).MoveTo(v(5, 5), 0.1)
	s.settle(20)
	s.assertOrderly()
}

func TestARealDeadlockShowsAsAStall(t *testing.T) {
	s := newScene(t, 6, 0.8)
	left, right := s.add(v(2, 0.4)), s.add(v(3, 0.4))
	right.SetSpeed(0)
	for s.seconds < 20 {
		left.MoveTo(v(5, 0.4), 0.1)
		right.MoveTo(v(1, 0.4), 0.1)
		s.step()
	}
	assert.Greater(t, min(left.Stalled(), right.Stalled()), 18.0)
	left.MoveTo(v(4, 0.4), 0.1)
	assert.Greater(t, left.Stalled(), 18.0)
	left.Stop()
	assert.Zero(t, left.Stalled())
}

func TestPostsTrapNobody(t *testing.T) {
	row := func(from, to nav.Vec) (posts []nav.Vec) {
		for along := 0.0; along <= from.Dist(to); along++ {
			posts = append(posts, from.Lerp(to, along/from.Dist(to)))
		}
		return posts
	}
	for name, posts := range map[string][]nav.Vec{
		"a pair":            {v(15, 11.4), v(15, 12.6)},
		"a row":             row(v(15, 4), v(15, 20)),
		"a row from a wall": row(v(15, 0.5), v(15, 21)),
		"a pocket":          append(append(row(v(18, 8), v(18, 16)), row(v(10, 8), v(17, 8))...), row(v(10, 16), v(17, 16))...),
		"one on a corner":   {v(23.6, 9.7), v(26.5, 9.6)},
	} {
		t.Run(name, func(t *testing.T) {
			s := newScene(t, 40, 24, box(24, 10, 2, 14))
			for _, p := range posts {
				s.post(p, 0.4)
			}
			s.add(v(5, 12)).MoveTo(v(30, 14), 0.1)
			s.settle(20)
			s.assertOrderly()
		})
	}
}

func TestAGoalRingedByPostsIsUnreachableUntilOneFalls(t *testing.T) {
	s := newScene(t, 20, 20)
	var last *nav.Post
	for i := range 12 {
		last = s.AddPost(v(12, 10).Add(v(2, 0).Rotate(30*float64(i))), 0.4)
	}
	a := s.add(v(5, 10))
	a.MoveTo(v(12, 10), 0.1)
	s.run(5)
	assert.Equal(t, nav.Unreachable, a.State())
	last.SetSolid(false)
	a.MoveTo(v(12, 10), 0.1)
	s.settle(10)
}

func TestANewFenceIsWalkedRoundAndARemovedOneThrough(t *testing.T) {
	s, open := newScene(t, 30, 20), build(t, 30, 20, radius)
	walker, bystander := s.add(v(3, 5)), s.add(v(15.1, 9))
	walker.MoveTo(v(27, 5), 0.1)
	s.run(1)
	s.SetMesh(build(t, 30, 20, radius, nav.Polygon{v(15, 0), v(15, 15)}))
	s.step()
	assert.InDelta(t, 15+radius, bystander.Position().X, 1e-6)
	assert.Greater(t, walker.Path()[0].Y, 15.0)
	s.SetMesh(build(t, 30, 20, radius, nav.Polygon{v(15, 0), v(15, 20)}))
	s.step()
	assert.Equal(t, nav.Unreachable, walker.State())
	s.SetMesh(open)
	s.step()
	assert.Equal(t, []nav.Vec{v(27, 5)}, walker.Path())
	s.settle(8)
}

func TestAnInactiveAgentIsNotInTheWorld(t *testing.T) {
	s := newScene(t, 10, 0.8)
	ghost, walker := s.add(v(5, 0.4)), s.add(v(1, 0.4))
	ghost.SetActive(false)
	walker.MoveTo(v(9, 0.4), 0.1)
	s.settle(4)
	assert.Equal(t, v(5, 0.4), ghost.Position())
	assert.Equal(t, []*nav.Agent{walker}, s.Near(nil, v(5, 0), 100))
}
