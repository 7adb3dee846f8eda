package nav_test

import (
	"hash/crc32"
	"math/rand/v2"
	"runtime"
	"slices"
	"strconv"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/gatherer/gatherer/internal/testkit/sweep"
	"github.com/gatherer/gatherer/nav"
)

// watcher steps a crowd of any sizes, and checks that nobody on the ground is in a wall, a post or another.
type watcher struct {
	*nav.Crowd
	t       testing.TB
	seconds float64
}

func watch(t testing.TB, c *nav.Crowd) *watcher { return &watcher{Crowd: c, t: t} }

func (w *watcher) step(dt float64) {
	w.Step(dt)
	w.seconds += dt
	var near []*nav.Agent
	posts := slices.Collect(w.Posts())
	for a := range w.Agents() {
		if isCrossing(a) {
			continue
		}
		gap := 0.0
		near = w.Near(near[:0], a.Position(), 2*a.Radius()) // the larger of two finds the other
		for _, b := range near {
			if b != a && !isCrossing(b) {
				gap = min(gap, a.Position().Dist(b.Position())-a.Radius()-b.Radius())
			}
		}
		for _, p := range posts {
			gap = min(gap, a.Position().Dist(p.Position())-a.Radius()-p.Radius())
		}
		if gap < -0.02 || !a.Mesh().Contains(a.Position()) {
			require.Failf(w.t, "no room", "after %.2f s agent %d at %v overlaps by %.3f m, or is in a wall", w.seconds, a.Index(), a.Position(), -gap)
		}
	}
}

func isCrossing(a *nav.Agent) bool {
	_, crossing := a.Crossing()
	return crossing
}

// run steps for so many seconds.
func (w *watcher) run(seconds float64) {
	for range int(seconds / dt) {
		w.step(dt)
	}
}

// settle steps until nobody moves, and fails if that takes over so many seconds.
func (w *watcher) settle(most float64) {
	w.t.Helper()
	end := w.seconds + most
	for w.step(dt); w.anyMoving(); w.step(dt) {
		require.Less(w.t, w.seconds, end, "some are still moving")
	}
}

func (w *watcher) anyMoving() bool {
	return slices.ContainsFunc(slices.Collect(w.Agents()), func(a *nav.Agent) bool { return a.State() == nav.Moving })
}

// skirmish has all at once: three sizes, speeds from 0 to 50, posts, areas, links, routes, deaths and obstacles that come and go.
type skirmish struct {
	*watcher
	meshes []*nav.Mesh
	stock  []nav.Polygon
	built  []bool
	seed   uint64
}

func newSkirmish(t testing.TB, seed uint64) *skirmish {
	r := rand.New(rand.NewPCG(seed, 50))
	s := &skirmish{stock: randomObstacles(r, seed), seed: seed}
	s.stock = s.stock[:min(len(s.stock), 8)]
	s.built = make([]bool, len(s.stock))
	terrain := nav.Terrain{Bounds: field(side+4, side+4), Links: randomLinks(r, 4)}
	if seed%2 == 0 {
		terrain.Areas = randomAreas(r, seed/2)
	}
	for _, radius := range []float64{0.2, 0.35, 1} {
		s.meshes = append(s.meshes, meshOf(t, terrain, radius))
	}
	s.watcher = watch(t, nav.NewCrowd(s.meshes[0]))
	if seed%3 == 1 {
		s.SetThinkRate([]int{15, 1, 30}[seed/3%3])
	}
	for range r.IntN(12) {
		s.AddPost(anywhere(r), 0.4)
	}
	for range 24 {
		s.spawn(r)
	}
	return s
}

func (s *skirmish) spawn(r *rand.Rand) {
	mesh, speed := s.meshes[r.IntN(7)/3], []float64{0, 1, 3.5, 3.5, 8, 20, 50}[r.IntN(7)]
	at, _ := mesh.Nearest(anywhere(r))
	for p := range s.Posts() {
		if p.Position().Dist(at) < 1.5 {
			return
		}
	}
	if len(s.Near(nil, at, 2.1)) == 0 {
		s.AddOn(mesh, at, mesh.Radius(), speed).MoveTo(anywhere(r), 0.5)
	}
}

// play does what depends only on the seed and the step.
func (s *skirmish) play(from, to int) {
	for step := from; step < to; step++ {
		r := rand.New(rand.NewPCG(s.seed, uint64(step)))
		agents := slices.Collect(s.Agents())
		switch a := agents[r.IntN(len(agents))]; r.IntN(60) {
		case 0:
			s.toggle(r.IntN(len(s.stock)))
		case 1:
			if len(agents) > 4 {
				a.Remove()
			}
		case 2, 3, 4:
			s.spawn(r)
		case 5, 6:
			a.Follow([]nav.Vec{anywhere(r), anywhere(r), anywhere(r)})
		case 7:
			a.SetSpeed([]float64{0, 2, 50}[r.IntN(3)])
		case 8, 9, 10, 11, 12, 13:
			a.MoveTo(anywhere(r), r.Float64())
		}
		s.step(1 / (20 + 100*r.Float64()))
	}
}

func (s *skirmish) toggle(i int) {
	s.built[i] = !s.built[i]
	for size, old := range s.meshes {
		change := old.Without
		if s.built[i] {
			change = old.With
		}
		next, err := change(s.stock[i])
		require.NoError(s.t, err)
		s.meshes[size] = next
		s.ReplaceMesh(old, next)
	}
}

func TestInASkirmishNobodyOverlapsAndEverybodyArrivesOrIsUnreachable(t *testing.T) {
	arrived, all := 0, 0
	for seed := range sweep.Seeds(30) {
		t.Run(strconv.FormatUint(seed, 10), func(t *testing.T) {
			s := newSkirmish(t, seed)
			s.play(0, 600)
			for s.anyMoving() && s.seconds < 400 {
				s.step(1.0 / 30)
			}
			for a := range s.Agents() {
				require.NotEqual(t, nav.Moving, a.State(), "agent %d at %v, with path %v", a.Index(), a.Position(), a.Path())
				if a.Speed() > 0 {
					all++
				}
				if a.State() == nav.Arrived && a.Speed() > 0 {
					arrived++
				}
			}
		})
	}
	t.Logf("%d of %d arrived", arrived, all)
	assert.Greater(t, arrived, all*3/4)
}

func TestASaveStandsByItselfAndASnapshotRewindsAnything(t *testing.T) {
	for seed := range sweep.Seeds(10) {
		s := newSkirmish(t, seed)
		for step := 0; step < 600; step += 100 {
			save, err := s.MarshalBinary()
			require.NoError(t, err)
			snapshot, meshes, built := s.AppendSnapshot(nil), slices.Clone(s.meshes), slices.Clone(s.built)
			loaded, err := nav.LoadCrowd(save, meshes[0], meshes[1:]...)
			require.NoError(t, err)
			other := &skirmish{watch(t, loaded), slices.Clone(meshes), s.stock, slices.Clone(built), seed}
			other.play(step, step+100)
			s.play(step, step+100)
			want := s.AppendSnapshot(nil)
			require.True(t, slices.Equal(want, other.AppendSnapshot(nil)), "seed %d, loaded at step %d", seed, step)

			for size, m := range meshes {
				s.ReplaceMesh(s.meshes[size], m)
			}
			s.meshes, s.built = meshes, built
			require.NoError(t, s.RestoreSnapshot(snapshot))
			s.play(step, step+100)
			require.True(t, slices.Equal(want, s.AppendSnapshot(nil)), "seed %d, rewound to step %d", seed, step)
		}
	}
}

func TestASaveNamesItsMeshAndKeepsUnitsSizesAndCosts(t *testing.T) {
	rock := box(100, 100, 50, 50)
	c := nav.NewCrowd(build(t, 640, 480, 12, rock))
	c.SetUnitsPerMetre(32)
	c.Add(v(20, 20), 12, 100).Remove()
	c.AddPost(v(300, 300), 16)
	ogre := c.AddOn(build(t, 640, 480, 36, rock), v(50, 50), 36, 100)
	require.NoError(t, ogre.SetCosts(nav.Costs{"lake": never, nav.OpenGround: 2}))
	ogre.MoveTo(v(400, 400), 8)
	c.Step(1)
	save, err := c.MarshalBinary()
	require.NoError(t, err)

	_, err = nav.LoadCrowd(save, build(t, 640, 480, 12))
	assert.ErrorContains(t, err, "saved on another mesh")
	loaded, err := nav.LoadCrowd(save, build(t, 640, 480, 12, rock))
	require.NoError(t, err)
	c.Step(2)
	loaded.Step(2)
	assert.Equal(t, ogre.Position(), loaded.Agent(ogre.Index()).Position())
	assert.Equal(t, v(300, 300), loaded.Post(0).Position())
}

func TestAnyNumberOfCoresGivesTheSameBitsWithAllThatACrowdCanDo(t *testing.T) {
	defer runtime.GOMAXPROCS(runtime.GOMAXPROCS(0))
	var sums []uint32
	for _, cores := range []int{1, 3} {
		runtime.GOMAXPROCS(cores)
		s, r := newSkirmish(t, 2), rand.New(rand.NewPCG(1, 51))
		for i := range 600 {
			a := s.AddOn(s.meshes[0], anywhere(r), 0.2, float64(i%13))
			a.Follow([]nav.Vec{anywhere(r), anywhere(r)})
		}
		s.Step(0.3)
		s.toggle(0)
		s.Step(0.3)
		sums = append(sums, crc32.ChecksumIEEE(s.AppendSnapshot(nil)))
	}
	assert.Len(t, slices.Compact(sums), 1)
}

func TestTwoWhoMeetHeadOnBetweenPostsBothGetThrough(t *testing.T) {
	for seed := range sweep.Seeds(10) {
		// A lane of posts, 12 m long and one agent wide, is the only way between two halves.
		s, r := newScene(t, 40, 24, box(14, 0, 12, 10.6), box(14, 13.4, 12, 11)), rand.New(rand.NewPCG(seed, 52))
		for x := 14.0; x <= 26; x += 0.6 + r.Float64() {
			s.post(v(x, 11.1+0.1*r.Float64()), 0.4)
			s.post(v(x+0.3*r.Float64(), 12.9-0.1*r.Float64()), 0.4)
		}
		s.add(v(10+2*r.Float64(), 12)).MoveTo(v(35, 12), 0.1)
		s.add(v(30, 12)).MoveTo(v(5, 12), 0.1)
		s.settle(60)
	}
}

func TestALoneWalkerFindsTheWayThroughADenseWood(t *testing.T) {
	woods, lost := sweep.Seeds(10), uint64(0)
	for seed := range woods {
		c, r := nav.NewCrowd(build(t, 80, 70, radius)), rand.New(rand.NewPCG(seed, 53))
		for range 2000 {
			c.AddPost(v(10+60*r.Float64(), 70*r.Float64()), 0.4)
		}
		a := c.Add(v(3, 35), radius, speed)
		a.MoveTo(v(77, 35), 0.1)
		c.Step(60)
		require.NotEqual(t, nav.Moving, a.State(), "seed %d", seed)
		if a.State() == nav.Unreachable {
			lost++
		}
	}
	assert.LessOrEqual(t, lost, woods/100, "a search has a bound, and a rare wood has a blind pocket that is larger")
}

// FuzzRestoreSnapshot changes one byte of a crowd that has links, routes, statues and sizes.
func FuzzRestoreSnapshot(f *testing.F) {
	s := newSkirmish(f, 4)
	s.play(0, 200)
	good, save := s.AppendSnapshot(nil), bytesOf(f, s.Crowd)
	f.Add(uint16(500), byte(1))
	f.Fuzz(func(t *testing.T, at uint16, b byte) {
		data := slices.Clone(good)
		data[int(at)%len(data)] = b
		c, err := nav.LoadCrowd(save, s.meshes[0], s.meshes[1:]...)
		require.NoError(t, err)
		if c.RestoreSnapshot(data) != nil {
			return
		}
		c.Step(0.3)
		for a := range c.Agents() {
			_, crossing := a.Crossing()
			require.True(t, crossing || a.Mesh().Contains(a.Position()))
		}
	})
}

func bytesOf(t testing.TB, c *nav.Crowd) []byte {
	b, err := c.MarshalBinary()
	require.NoError(t, err)
	return b
}
