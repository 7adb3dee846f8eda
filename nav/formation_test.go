package nav_test

import (
	"math"
	"slices"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/gatherer/gatherer/nav"
)

// squad is a leader and twelve in three files.
type squad struct {
	*watcher
	*nav.Formation
	leader *nav.Agent
	slots  []nav.Vec
}

func newSquad(w *watcher, at nav.Vec) *squad {
	s := &squad{watcher: w, leader: w.Add(at, radius, speed)}
	for i := range 12 {
		s.slots = append(s.slots, v(-1.5*float64(1+i/3), 1.5*float64(i%3-1)))
	}
	s.Formation = w.NewFormation(s.leader, s.slots)
	for i := range 12 {
		require.True(w.t, s.Join(w.Add(at.Add(v(-2-float64(i%4), float64(i/4)-4)), radius, speed)))
	}
	return s
}

// disorder returns the greatest distance from a slot to the member who is nearest to it.
func (s *squad) disorder() (most float64) {
	ahead := s.leader.Facing()
	for _, slot := range s.slots {
		at, least := s.leader.Position().Add(ahead.Scale(slot.X)).Add(ahead.Perp().Scale(slot.Y)), math.Inf(1)
		for a := range s.Members() {
			least = min(least, a.Position().Dist(at))
		}
		most = max(most, least)
	}
	return most
}

func TestAFormationKeepsWithinHalfAMetreOfItsSlotsOnOpenGround(t *testing.T) {
	for _, rate := range []int{0, 15} {
		s := newSquad(meadow(t, 100, 60), v(12, 20))
		s.SetThinkRate(rate)
		s.settle(5)
		s.leader.MoveTo(v(90, 20), 0.1)
		worst := 0.0
		for s.step(dt); s.anyMoving() && s.seconds < 60; s.step(dt) {
			worst = max(worst, s.disorder())
		}
		t.Logf("at most %.2f m off, and there after %.1f s", worst, s.seconds)
		assert.Less(t, worst, 0.5)
		assert.Less(t, s.seconds, 5+1.15*78/speed)
		assert.Equal(t, 13, s.count(nav.Arrived))

		for _, goal := range []nav.Vec{v(90, 50), v(90, 10), v(50, 30)} { // a quarter turn, about, and a half
			s.leader.MoveTo(goal, 0.1)
			s.run(5)
			assert.Less(t, s.disorder(), 0.5, "on the way to %v", goal)
			s.settle(20)
		}
	}
}

func TestAFormationFilesThroughAGateOrOverALinkAndFormsAgain(t *testing.T) {
	gate := func(width float64) nav.Terrain {
		return nav.Terrain{Bounds: field(90, 30), Obstacles: []nav.Polygon{box(30, 0, 2, 15-width/2), box(30, 15+width/2, 2, 15)}}
	}
	link := nav.Terrain{Bounds: field(90, 30), Pits: []nav.Polygon{box(28, -1, 4, 32)}, Links: []nav.Link{{From: v(27, 15), To: v(33, 15), Cost: 3}}}
	for name, terrain := range map[string]nav.Terrain{"narrow": gate(1.2), "wide": gate(2.5), "link": link} {
		s := newSquad(watch(t, nav.NewCrowd(meshOf(t, terrain, radius))), v(12, 15))
		s.leader.MoveTo(v(85, 15), 0.1)
		isBehind := func(a *nav.Agent) bool { return a.Position().X < 32 || isCrossing(a) }
		for isBehind(s.leader) {
			s.step(dt)
		}
		first := s.seconds
		for slices.ContainsFunc(slices.Collect(s.Agents()), isBehind) && s.seconds < 60 {
			s.step(dt)
		}
		last := s.seconds
		for s.disorder() > 0.5 && s.seconds < 90 {
			s.step(dt)
		}
		t.Logf("%s: %.1f s to pass, and %.1f s more to form", name, last-first, s.seconds-last)
		assert.Less(t, last-first, 15.0, name)
		assert.Less(t, s.seconds-last, 5.0, name)
		s.settle(30)
		assert.Less(t, s.disorder(), 0.3, name)
	}
}

func TestAVanguardKeepsAheadOfItsLeaderAlsoThroughAGate(t *testing.T) {
	w := meadow(t, 90, 30, box(30, 0, 1, 14.3), box(30, 15.7, 1, 15))
	s := &squad{watcher: w, leader: w.Add(v(12, 15), radius, speed)}
	for i := range 12 {
		s.slots = append(s.slots, v(1.5*float64(1+i/3), 1.5*float64(i%3-1)))
	}
	s.Formation = w.NewFormation(s.leader, s.slots)
	for _, slot := range s.slots {
		s.Join(w.Add(s.leader.Position().Add(slot), radius, speed))
	}
	s.leader.MoveTo(v(80, 15), 0.1)
	s.run(2)
	assert.Less(t, s.disorder(), 0.5)
	for s.leader.Position().X < 31 && s.seconds < 30 {
		s.step(dt)
	}
	s.run(8)
	assert.Less(t, s.disorder(), 0.5)
	s.settle(20)
}

func TestADrivenLeaderIsNotShutInByHisMembers(t *testing.T) {
	w := meadow(t, 60, 20, box(10, 0, 40, 9.5), box(10, 10.5, 40, 10))
	leader := w.Add(v(20, 10), radius, speed)
	file := w.NewFormation(leader, []nav.Vec{v(-1.5, 0), v(-3, 0)})
	file.Join(w.Add(v(18.5, 10), radius, speed))
	file.Join(w.Add(v(17, 10), radius, speed))
	leader.Drive(v(-3, 0))
	w.run(15)
	assert.Less(t, leader.Position().X, 10.0)
}

func TestTheLeaderWaitsForASlowMemberAndAnotherOrderTakesOneOut(t *testing.T) {
	s := newSquad(meadow(t, 100, 40), v(12, 20))
	slow, deserter := s.Agent(3), s.Agent(4)
	slow.SetSpeed(2)
	s.settle(8)
	s.leader.MoveTo(v(90, 20), 0.1)
	s.run(10)
	assert.Less(t, s.disorder(), 0.6)
	assert.InDelta(t, 2, s.leader.Velocity().Len(), 0.4)

	assert.False(t, s.Join(s.Add(v(1, 1), radius, speed)), "no slot is free")
	assert.False(t, s.Join(s.leader))
	deserter.MoveTo(v(5, 5), 0.1)
	slow.Remove()
	s.run(5)
	assert.InDelta(t, speed, s.leader.Velocity().Len(), 0.2)
	members := 0
	for a, slot := range s.Members() {
		members++
		assert.Less(t, a.Position().Dist(slot), 0.5)
	}
	assert.Equal(t, 10, members)

	s.leader.Remove()
	s.settle(20)
	assert.Nil(t, s.watcher.Formation(s.Index()))
	assert.Equal(t, 11, s.count(nav.Idle))
}

func TestALeaderFindsHisOldestFormationAlsoAfterALoad(t *testing.T) {
	mesh, err := nav.Build(nav.Rect{Max: nav.Vec{X: 10, Y: 10}}, nil, 0.3)
	require.NoError(t, err)
	crowd := nav.NewCrowd(mesh)
	leader, other := crowd.Add(nav.Vec{X: 2, Y: 2}, 0.3, 2), crowd.Add(nav.Vec{X: 5, Y: 5}, 0.3, 2)
	first, second := crowd.NewFormation(leader, nil), crowd.NewFormation(leader, nil)
	saved, err := crowd.MarshalBinary()
	require.NoError(t, err)
	first.Remove()
	crowd.NewFormation(other, nil)
	assert.Same(t, second, leader.Leads())
	require.NoError(t, crowd.UnmarshalBinary(saved))
	assert.Equal(t, first.Index(), leader.Leads().Index())
	assert.Nil(t, other.Leads())
	leader.Remove()
	assert.Nil(t, leader.Leads())
}
