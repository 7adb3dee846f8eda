package nav_test

import (
	"encoding/binary"
	"hash/crc32"
	"math"
	"math/rand/v2"
	"os"
	"runtime"
	"slices"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/gatherer/gatherer/nav"
)

// market is a busy crowd among rocks and trees, with 25 m² for each agent. Its
// orders depend only on the step, so a restored one can go on from any point.
type market struct {
	*nav.Crowd
	agents []*nav.Agent
	trees  []*nav.Post
	places []nav.Vec
}

func marketRocks(agents int) (rocks []nav.Polygon, size float64) {
	r, size := rand.New(rand.NewPCG(1, 8)), 5*math.Sqrt(float64(agents))
	for range agents/10 + 1 {
		at, rock := v(r.Float64(), r.Float64()).Scale(size), nav.Polygon{}
		for i := range 6 {
			rock = append(rock, at.Add(v(float64(7+r.IntN(4))/10, 0).Rotate(float64(60*i))))
		}
		rocks = append(rocks, rock)
	}
	return rocks, size
}

func newMarket(t testing.TB, agents int) *market {
	rocks, size := marketRocks(agents)
	r, m := rand.New(rand.NewPCG(2, 8)), &market{Crowd: nav.NewCrowd(build(t, size, size, radius, rocks...))}
	for range agents {
		m.places = append(m.places, v(r.Float64(), r.Float64()).Scale(size))
		m.trees = append(m.trees, m.AddPost(v(r.Float64(), r.Float64()).Scale(size), 0.4))
	}
	for _, p := range m.places {
		m.agents = append(m.agents, m.Add(p, radius, speed))
	}
	return m
}

func (m *market) run(from, to int) {
	const tripSteps = 300
	for step := from; step < to; step++ {
		for i := step % tripSteps; i < len(m.agents); i += tripSteps {
			m.agents[i].MoveTo(m.places[i].Add(v(9, 0).Rotate(float64(i*37+step/tripSteps*140))), 1)
			m.trees[i].SetSolid((i+step/tripSteps)%5 > 0)
		}
		m.Step(dt)
	}
}

func (m *market) bytes(t testing.TB) []byte { return bytesOf(t, m.Crowd) }

func TestARestoredCrowdRunsOnAsIfItHadNeverStopped(t *testing.T) {
	straight, rewound := newMarket(t, 150), newMarket(t, 150)
	for step := 0; step < 900; step += 45 {
		fresh, saved, snapshot := newMarket(t, 150), straight.bytes(t), straight.AppendSnapshot(nil)
		rewound.run(step+7, step+30)
		straight.run(step, step+45)
		require.NoError(t, fresh.UnmarshalBinary(saved))
		require.NoError(t, rewound.RestoreSnapshot(snapshot))
		for _, m := range []*market{fresh, rewound} {
			m.run(step, step+45)
			require.True(t, slices.Equal(straight.bytes(t), m.bytes(t)), "from step %d", step)
		}
	}
}

func TestAnyNumberOfCoresGivesTheSameBits(t *testing.T) {
	defer runtime.GOMAXPROCS(runtime.GOMAXPROCS(0))
	var sums []uint32
	for _, cores := range []int{1, 2, 5} {
		runtime.GOMAXPROCS(cores)
		m := newMarket(t, 1500)
		m.run(0, 120)
		sums = append(sums, crc32.ChecksumIEEE(m.AppendSnapshot(nil)))
	}
	assert.Len(t, slices.Compact(sums), 1)
}

func TestASampleOfVersionOneStillLoads(t *testing.T) {
	sample, err := os.ReadFile("testdata/crowd-v1.bin")
	require.NoError(t, err)
	m := newMarket(t, 4)
	require.NoError(t, m.UnmarshalBinary(sample))
	today := newMarket(t, 4)
	today.run(0, 30)
	for i, a := range m.agents {
		assert.Equal(t, nav.Moving, a.State())
		assert.Less(t, a.Position().Dist(today.agents[i].Position()), 0.1)
	}
	m.Step(10)
	for _, a := range m.agents {
		assert.Equal(t, nav.Arrived, a.State())
	}
}

// Both samples have six at a link, one of them on it and one who shuns mud, and an ogre on a route.
// That of version 3 also has a door that is shut, and a formation.
func TestSamplesOfVersionsTwoAndThreeStillLoad(t *testing.T) {
	terrain := nav.Terrain{
		Bounds: field(60, 30), Pits: []nav.Polygon{box(28, -1, 4, 32)},
		Areas: []nav.Area{{Outline: box(40, 0, 5, 20), Cost: 3, Kind: "mud"}},
		Links: []nav.Link{{From: v(27, 15), To: v(33, 15), Cost: 3}},
	}
	for name, more := range map[string]int{"crowd-v2.json": 0, "crowd-v3.json": 1} {
		sample, err := os.ReadFile("testdata/" + name)
		require.NoError(t, err)
		c, err := nav.LoadCrowd(sample, meshOf(t, terrain, radius))
		require.NoError(t, err)
		w := watch(t, c)
		assert.True(t, slices.ContainsFunc(slices.Collect(c.Agents()), isCrossing))
		assert.Len(t, slices.Collect(c.Formations()), more)
		assert.Equal(t, more == 0, c.Mesh().Contains(v(50, 28)))
		for w.step(dt); w.anyMoving() && w.seconds < 60; w.step(dt) {
			kind, _ := c.Mesh().AreaAt(c.Agent(1).Position())
			require.NotEqual(t, "mud", kind)
		}
		assert.Equal(t, 7+more, w.count(nav.Arrived))
		for i := range 6 {
			assert.Less(t, c.Agent(i).Position().Dist(v(55, 5+2*float64(i))), 0.2)
		}
		assert.Less(t, c.Agent(6).Position().Dist(v(5, 25)), 0.2)
	}
}

func TestDamagedBytesAreRefusedAndChangeNothing(t *testing.T) {
	m := newMarket(t, 4)
	m.run(0, 30)
	good := m.bytes(t)
	for i := range good {
		bad := slices.Clone(good)
		bad[i] ^= 0x10
		require.Error(t, m.UnmarshalBinary(bad))
		require.Error(t, m.UnmarshalBinary(good[:i]))
	}
	assert.Equal(t, good, m.bytes(t))
	assert.ErrorContains(t, newMarket(t, 5).UnmarshalBinary(good), "has 4 agents and 4 posts, and this one has 5 and 5")
}

func TestAStepAllocatesNothing(t *testing.T) {
	m := newMarket(t, 100)
	m.run(0, 3000)
	assert.Zero(t, testing.AllocsPerRun(300, func() { m.run(0, 1) }))
}

// FuzzUnmarshalBinary tries each reader, and mends version 1's checksum to reach the checks behind it.
func FuzzUnmarshalBinary(f *testing.F) {
	m := newMarket(f, 4)
	m.run(0, 30)
	old, err := os.ReadFile("testdata/crowd-v1.bin")
	require.NoError(f, err)
	f.Add(old[:len(old)-crc32.Size])
	f.Add(m.bytes(f))
	f.Add(m.AppendSnapshot(nil))
	f.Fuzz(func(t *testing.T, data []byte) {
		mended := binary.LittleEndian.AppendUint32(slices.Clip(data), crc32.ChecksumIEEE(data))
		if m.UnmarshalBinary(mended) != nil && m.UnmarshalJSON(data) != nil && m.RestoreSnapshot(data) != nil {
			return
		}
		m.run(10, 40)
		for _, a := range m.agents {
			require.True(t, m.Mesh().Contains(a.Position()))
		}
	})
}
