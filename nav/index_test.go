package nav_test

import (
	"bytes"
	"encoding/binary"
	"hash/crc32"
	"io"
	"math"
	"math/rand/v2"
	"os"
	"slices"
	"sync"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/gatherer/gatherer/internal/testkit/sweep"
	"github.com/gatherer/gatherer/nav"
)

func indexOf(t testing.TB, m *nav.Mesh) *nav.Index {
	t.Helper()
	x, err := nav.NewIndex(m, 0)
	require.NoError(t, err)
	return x
}

func queryWith(m *nav.Mesh, x *nav.Index) *nav.Query {
	q := nav.NewQuery(m)
	q.SetIndex(x)
	return q
}

func TestAnIndexedPathIsAppendedWithOnlyItsBendsAndAllocatesNothing(t *testing.T) {
	m := build(t, 20, 10, 0, box(4, 0, 2, 7), box(8, 0, 2, 7), box(12, 0, 2, 7))
	q, path := queryWith(m, indexOf(t, m)), []nav.Vec{v(-1, -1)}
	assert.Zero(t, testing.AllocsPerRun(1, func() { path, _ = q.Path(path[:1], v(1, 3), v(17, 3)) }))
	assert.Equal(t, []nav.Vec{v(-1, -1), v(1, 3), v(4, 7), v(14, 7), v(17, 3)}, path)
	assert.Equal(t, 20.0, q.Cost())
}

func TestAQuerySearchesWhileItsIndexDoesNotFit(t *testing.T) {
	open := build(t, 20, 10, 0, box(8, 1, 4, 6))
	closed, err := open.With(box(8, 7, 4, 3))
	require.NoError(t, err)
	q := queryWith(open, indexOf(t, open))
	check := func(indexed bool, cost float64) {
		t.Helper()
		q.Path(nil, v(4, 7), v(16, 7))
		assert.Equal(t, indexed, q.Indexed())
		assert.InDelta(t, cost, q.Cost(), 1e-9)
	}
	q.SetMesh(closed)
	check(false, 4+2*math.Hypot(4, 6))
	q.SetMesh(open)
	check(true, 12)
	require.NoError(t, q.SetCosts(nav.Costs{nav.OpenGround: 2}))
	check(false, 24)
	require.NoError(t, q.SetCosts(nil))
	check(true, 12)
	q.SetIndex(nil)
	check(false, 12)
}

func TestAMeshWithAreasOrLinksHasNoIndex(t *testing.T) {
	bounds := nav.Rect{Max: v(20, 10)}
	for _, terrain := range []nav.Terrain{
		{Bounds: bounds, Areas: []nav.Area{{Outline: box(8, 0, 4, 7), Cost: 3}}},
		{Bounds: bounds, Links: []nav.Link{{From: v(1, 1), To: v(19, 1), Cost: 1}}},
	} {
		m, err := terrain.Build(0)
		require.NoError(t, err)
		_, err = nav.NewIndex(m, 0)
		require.ErrorIs(t, err, nav.ErrNoIndex)
		assert.ErrorContains(t, err, "areas or links")
	}
}

func TestAMapThatIsAllInSightHasNoIndex(t *testing.T) {
	r := rand.New(rand.NewPCG(1, 6))
	var pebbles []nav.Polygon
	for range 150 {
		pebbles = append(pebbles, box(side*r.Float64(), side*r.Float64(), 0.01, 0.01))
	}
	_, err := nav.NewIndex(build(t, side, side, 0, pebbles...), 0)
	require.ErrorIs(t, err, nav.ErrNoIndex)
	assert.ErrorContains(t, err, "so open")
}

func TestAnIndexKeepsToItsBudget(t *testing.T) {
	m := build(t, side, side, 0, noise(rand.New(rand.NewPCG(1, 6)), 32, 0.2)...)
	size := indexOf(t, m).Size()
	for _, budget := range []int{1, size / 4, size / 2, size - 1} {
		_, err := nav.NewIndex(m, budget)
		require.ErrorIs(t, err, nav.ErrNoIndex)
		assert.ErrorContains(t, err, "budget")
	}
	x, err := nav.NewIndex(m, size)
	require.NoError(t, err)
	assert.Equal(t, size, x.Size())
	_, err = nav.NewIndex(m, -1)
	assert.ErrorContains(t, err, "budget is -1")
}

func TestAMeshWithNoCornersOrNoRoomHasAnIndex(t *testing.T) {
	for radius, want := range map[float64]bool{0: true, 9: false} {
		m := build(t, 10, 10, radius)
		data, err := indexOf(t, m).MarshalBinary()
		require.NoError(t, err)
		x, err := nav.LoadIndex(data, m)
		require.NoError(t, err)
		_, ok := queryWith(m, x).Path(nil, v(1, 1), v(9, 9))
		assert.Equal(t, want, ok)
	}
}

// yard is the mesh of testdata/index-v1.bin.
func yard(t testing.TB) (m *nav.Mesh, saved []byte) {
	saved, err := os.ReadFile("testdata/index-v1.bin")
	require.NoError(t, err)
	return build(t, side, side, 0, yardObstacles...), saved
}

var yardObstacles = []nav.Polygon{box(3, 0, 2, 12), box(8, 6, 3, 3), box(11, 9, 4, 2), {v(7, 14), v(17, 15)}, {v(14, 2), v(18, 3), v(15, 6)}}

// trips returns the paths of a fixed set of trips.
func trips(q *nav.Query) (paths [][]nav.Vec) {
	r := rand.New(rand.NewPCG(1, 7))
	for range 100 {
		path, _ := q.Path(nil, anywhere(r), anywhere(r))
		paths = append(paths, path)
	}
	return paths
}

func TestQueriesShareAnIndexAtOnce(t *testing.T) {
	m, _ := yard(t)
	x, want := indexOf(t, m), trips(nav.NewQuery(m))
	var running sync.WaitGroup
	for range 4 {
		running.Go(func() { assert.Equal(t, want, trips(queryWith(m, x))) })
	}
	running.Wait()
}

func TestASavedIndexComesBackTheSame(t *testing.T) {
	for seed := range sweep.Seeds(40) {
		m := awkwardMesh(t, rand.New(rand.NewPCG(seed, 8)), seed)
		made := indexOf(t, m)
		data, err := made.MarshalBinary()
		require.NoError(t, err)
		loaded, err := nav.LoadIndex(data, m)
		require.NoError(t, err)
		require.Equal(t, trips(queryWith(m, made)), trips(queryWith(m, loaded)), "seed %d", seed)
		for _, x := range []*nav.Index{loaded, indexOf(t, m)} {
			again, err := x.MarshalBinary()
			require.NoError(t, err)
			require.Equal(t, data, again, "seed %d", seed)
		}
	}
}

func TestAnIndexOfVersion1ServesItsMapHoweverThatWasBuilt(t *testing.T) {
	fresh, saved := yard(t)
	changed, err := build(t, side, side, 0).With(yardObstacles...)
	require.NoError(t, err)
	for _, m := range []*nav.Mesh{fresh, changed} {
		x, err := nav.LoadIndex(saved, m)
		require.NoError(t, err)
		assert.Equal(t, trips(nav.NewQuery(fresh)), trips(queryWith(m, x)))
	}
}

// sealed gives a file's contents their checksum.
func sealed(contents []byte) []byte {
	return binary.LittleEndian.AppendUint32(slices.Clone(contents), crc32.ChecksumIEEE(contents))
}

func TestAnIndexThatIsDamagedOrForeignIsRefused(t *testing.T) {
	m, saved := yard(t)
	refusal := func(data []byte, m *nav.Mesh) error {
		_, err := nav.LoadIndex(data, m)
		return err
	}
	assert.ErrorContains(t, refusal(saved, build(t, side, side, 0, yardObstacles[1:]...)), "another map")
	assert.ErrorContains(t, refusal(saved, build(t, side, side, 0.35, yardObstacles...)), "another map or radius")
	assert.ErrorContains(t, refusal([]byte("type octile\n"), m), "not a path index")
	assert.ErrorContains(t, refusal(sealed([]byte("path index\x00\x02")), m), "has version 2")
	contents := saved[:len(saved)-crc32.Size]
	assert.ErrorContains(t, refusal(sealed(contents[:len(contents)-1]), m), "damaged")
	assert.ErrorContains(t, refusal(sealed(saved), m), "damaged")
	for i := range saved {
		flipped := slices.Clone(saved)
		flipped[i] ^= 1
		require.Error(t, refusal(flipped, m))
		require.Error(t, refusal(saved[:i], m))
	}
}

func TestAWrongFileIsRefusedByItsFirstBytes(t *testing.T) {
	m, saved := yard(t)
	_, err := nav.ReadIndex(bytes.NewReader(saved), m)
	require.NoError(t, err)
	for at, cause := range map[int]string{0: "not a path index", 11: "has version 0", 12: "another map"} {
		wrong := slices.Clone(saved)
		wrong[at] ^= 1
		file := bytes.NewReader(wrong)
		_, err = nav.ReadIndex(file, m)
		assert.ErrorContains(t, err, cause)
		assert.Equal(t, len(saved)-20, file.Len())
	}
}

func TestAnIndexThatGoesOnForEverIsRefused(t *testing.T) {
	m, saved := yard(t)
	_, err := nav.ReadIndex(io.MultiReader(bytes.NewReader(saved), rand.NewChaCha8([32]byte{})), m)
	assert.ErrorContains(t, err, "damaged")
}

func FuzzLoadIndex(f *testing.F) {
	m, saved := yard(f)
	f.Add(saved[:len(saved)-crc32.Size])
	f.Fuzz(func(t *testing.T, contents []byte) {
		x, err := nav.LoadIndex(sealed(contents), m)
		if err != nil {
			return
		}
		for _, path := range trips(queryWith(m, x)) {
			require.False(t, math.IsNaN(nav.PathLength(path)))
		}
		data, err := x.MarshalBinary()
		require.NoError(t, err)
		require.NotEmpty(t, data)
	})
}
