package nav_test

import (
	"math"
	"math/rand/v2"
	"slices"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/gatherer/gatherer/nav"
)

// castle has a wall with a gate of 3 m in the middle, and a mouse hole.
func castle(t testing.TB) *watcher {
	return meadow(t, 40, 24, box(19, 0, 1, 4), box(19, 4.4, 1, 6.1), box(19, 13.5, 1, 11))
}

var gateDoor = box(19.2, 10, 0.6, 4)

func TestEverySizeGetsAMeshThatFitsAndADoorShutsForAll(t *testing.T) {
	for name, shut := range map[string]func(*watcher) (open func()){
		"a feature": func(w *watcher) func() {
			door, err := w.AddObstacle(gateDoor)
			require.NoError(t, err)
			return func() { door.SetOn(false) }
		},
		"SetMesh": func(w *watcher) func() {
			open := w.Mesh()
			closed, err := open.With(gateDoor)
			require.NoError(t, err)
			w.SetMesh(closed)
			return func() { w.SetMesh(open) }
		},
	} {
		w := castle(t)
		mouse, man, ogre := w.Add(v(5, 3), 0.1, speed), w.Add(v(5, 8), radius, speed), w.Add(v(5, 12), 0.9, speed)
		troll := w.AddOn(meshOf(t, w.Mesh().Terrain(), 1.2), v(5, 16), 1.2, speed)
		open := shut(w)
		giant := w.Add(v(5, 21), 1.6, speed) // who comes when it is shut, and fits through no gap
		states := func() (states []nav.MoveState) {
			for _, a := range []*nav.Agent{mouse, man, ogre, troll, giant} {
				states = append(states, a.State())
			}
			return states
		}
		for a := range w.Agents() {
			a.MoveTo(v(35, a.Position().Y), 0.1)
		}
		w.settle(20)
		assert.Equal(t, []nav.MoveState{nav.Arrived, nav.Unreachable, nav.Unreachable, nav.Unreachable, nav.Unreachable}, states(), name)
		open()
		w.settle(30)
		assert.Equal(t, []nav.MoveState{nav.Arrived, nav.Arrived, nav.Arrived, nav.Arrived, nav.Unreachable}, states(), name)
		assert.NoError(t, w.Check())
	}
}

func TestAnyNumberOfSizesShareAFewMeshes(t *testing.T) {
	w, r := castle(t), rand.New(rand.NewPCG(1, 1))
	meshes := map[*nav.Mesh]bool{}
	for range 500 {
		a := w.Add(v(5, 5), 0.2+0.6*r.Float64(), speed)
		require.InDelta(t, 1.05, a.Mesh().Radius()/a.Radius(), 0.05+1e-9)
		meshes[a.Mesh()] = true
	}
	assert.Less(t, len(meshes), 30)
}

func TestAreasAndLinksComeAndGoUnderThoseWhoWalk(t *testing.T) {
	w := meadow(t, 60, 20, box(29, -1, 2, 22))
	a := w.Add(v(5, 10), radius, speed)
	a.MoveTo(v(55, 10), 0.1)
	w.settle(1)
	require.Equal(t, nav.Unreachable, a.State())

	ladder, err := w.AddLink(nav.Link{From: v(28, 10), To: v(32, 10), Cost: 4})
	require.NoError(t, err)
	w.run(1)
	lake, err := w.AddArea(nav.Area{Outline: box(15, 0, 5, 18), Cost: never})
	require.NoError(t, err)
	w.run(0.1)
	assert.Greater(t, a.Path()[0].Y, 18.0)
	lake.Remove()
	w.run(0.1)
	assert.Equal(t, v(28, 10), a.Path()[0])
	for !isCrossing(a) {
		w.step(dt)
	}
	crossing, _ := a.Crossing()
	assert.Equal(t, ladder.Link(), crossing.Link)
	ladder.SetOn(false)
	w.settle(10)
	assert.Equal(t, nav.Arrived, a.State(), "he finishes his crossing")
	assert.False(t, w.Mesh().Reachable(v(5, 10), v(55, 10)))
	assert.Equal(t, []*nav.Feature{ladder}, slices.Collect(w.Features()))
}

func TestABadFeatureIsRefusedWithTheCure(t *testing.T) {
	w := castle(t)
	_, err := w.AddObstacle(nav.Polygon{v(1, math.NaN())})
	assert.ErrorContains(t, err, "the obstacle has a corner at")
	_, err = w.AddArea(nav.Area{Outline: gateDoor})
	assert.ErrorContains(t, err, "the area: the cost is 0")
	_, err = w.AddLink(nav.Link{})
	assert.ErrorContains(t, err, "the link: the cost is 0")
	assert.Empty(t, slices.Collect(w.Features()))
}

func TestFeaturesOutliveSetMeshSavesAndAnyNumberOfSwitches(t *testing.T) {
	w := castle(t)
	bare, ogre := w.Mesh(), w.Add(v(5, 12), 0.9, speed)
	door, err := w.AddObstacle(gateDoor)
	require.NoError(t, err)
	gone, _ := w.AddLink(nav.Link{From: v(1, 1), To: v(3, 3), Cost: 1})
	ladder, _ := w.AddLink(nav.Link{From: v(17, 20), To: v(22, 20), Cost: 5, Off: true, Width: math.Inf(1)})
	gone.Remove()
	for i := range 1500 { // enough for the crowd to build its meshes afresh
		door.SetOn(i%2 == 1)
	}
	rock := box(3, 20, 1, 1)
	withRock, err := w.Mesh().With(rock) // which has the door in it
	require.NoError(t, err)
	w.SetMesh(withRock)
	save, err := w.MarshalBinary()
	require.NoError(t, err)
	assert.Less(t, len(save), 100_000)

	rocky, _ := bare.With(rock)
	for _, m := range []*nav.Mesh{rocky, w.Mesh()} {
		c, err := nav.LoadCrowd(save, m)
		require.NoError(t, err)
		passes := func() bool { return c.Agent(ogre.Index()).Mesh().Reachable(v(5, 12), v(35, 12)) }
		assert.False(t, passes())
		c.Feature(ladder.Index()).SetOn(true)
		assert.True(t, passes())
		c.Feature(ladder.Index()).Remove()
		assert.False(t, passes())
		c.Feature(door.Index()).Remove()
		assert.True(t, passes())
		assert.Nil(t, c.Feature(gone.Index()))
	}
}

func TestOneWhoIsAddedWhereThereIsNoRoomWalksOnceThereIs(t *testing.T) {
	c := nav.NewCrowd(build(t, 20, 20, radius))
	lid, err := c.AddObstacle(box(-1, -1, 22, 22))
	require.NoError(t, err)
	a := c.Add(v(0, 5), radius, speed)
	lid.Remove()
	a.MoveTo(v(15, 15), 0.1)
	watch(t, c).settle(10)
	assert.Equal(t, nav.Arrived, a.State())
}
