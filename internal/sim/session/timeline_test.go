package session_test

import (
	"math/rand/v2"
	"runtime"
	"slices"
	"testing"

	"github.com/gatherer/gatherer/ai"
	"github.com/gatherer/gatherer/game"
	"github.com/gatherer/gatherer/inspect"
	"github.com/gatherer/gatherer/internal/sim/session"
	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
)

func TestRewindingAndPlayingOnIsAsIfNeverStopping(t *testing.T) {
	forRandomGames(t, func(t *testing.T, options session.Options, random *rand.Rand) {
		const end = 1500
		s := start(t, options)
		s.Remember()
		play(s, options.Seed, end)
		final, story := s.World().Hash(), slices.Clone(detailOf(s, 1, ai.NoNode).Lines)

		back := random.IntN(end)
		require.NoError(t, s.Seek(random.IntN(end)))
		require.NoError(t, s.Seek(back))
		assert.Equal(t, back, s.World().Tick())
		run(s, end-back)
		assert.Equal(t, final, s.World().Hash(), "stepping through the past does the old commands again")
		assert.Equal(t, story, detailOf(s, 1, ai.NoNode).Lines)

		// Another way from there is as if the first had never been.
		straight := start(t, options)
		straight.Remember()
		play(straight, options.Seed, back+1)
		require.NoError(t, straight.Seek(back))
		require.NoError(t, s.Seek(back))
		for _, each := range []*session.Session{s, straight} {
			require.NoError(t, each.Do(game.Switch{Unit: 1, On: true}))
			play(each, options.Seed+1, 600)
		}
		_, last := s.Span()
		assert.Equal(t, back+600, last)
		assert.Equal(t, straight.World().Hash(), s.World().Hash())
		assert.Equal(t, detailOf(straight, 1, ai.NoNode).Lines, detailOf(s, 1, ai.NoNode).Lines)
		assert.Equal(t, bandsOf(straight, 1), bandsOf(s, 1))
	})
}

func TestASeekGivesTheWorldAndTheTraceThatTheTickHad(t *testing.T) {
	s := start(t, session.Options{Map: "guard-post", Brain: "gatherer-tree", Footmen: 8})
	s.Remember()
	var hashes []string
	var traces [][]inspect.Node
	for range 800 {
		hashes, traces = append(hashes, s.World().Hash()), append(traces, detailOf(s, 2, ai.NoNode).Nodes)
		s.Step()
	}
	for _, tick := range []int{799, 1, 240, 239, 241, 600, 599} {
		require.NoError(t, s.Seek(tick))
		assert.Equal(t, hashes[tick], s.World().Hash(), tick)
		assert.Equal(t, traces[tick], detailOf(s, 2, ai.NoNode).Nodes, tick)
	}
}

func TestInspectingNeverChangesTheHash(t *testing.T) {
	forRandomGames(t, func(t *testing.T, options session.Options, _ *rand.Rand) {
		plain, inspected := start(t, options), start(t, options)
		inspected.Remember()
		for range 8 {
			play(plain, options.Seed, 125)
			play(inspected, options.Seed, 125)
			for _, u := range inspected.World().Units() {
				for id := range u.Mind().Brain().Outline() {
					require.NotEmpty(t, detailOf(inspected, u.ID(), ai.NodeID(id)).Why)
				}
			}
		}
		assert.Equal(t, plain.World().Hash(), inspected.World().Hash())
	})
}

func heapBytes() int {
	var stats runtime.MemStats
	runtime.GC()
	runtime.ReadMemStats(&stats)
	return int(stats.HeapAlloc)
}

func TestTheMemoryCapHoldsWithTenThousandFootmen(t *testing.T) {
	if testing.Short() {
		t.Skip("plays a large crowd")
	}
	s := start(t, session.Options{Map: "crowd", Footmen: 10_000})
	run(s, 200)
	before := heapBytes()
	s.Remember()
	for first := 200; first == 200; first, _ = s.Span() {
		require.Less(t, s.World().Tick(), 6000, "the oldest keyframe is never dropped")
		s.Step()
		require.LessOrEqual(t, s.Memory(), session.MemoryCap)
	}
	assert.Less(t, heapBytes()-before, session.MemoryCap, "by the heap's own count")
	first, _ := s.Span()
	require.NoError(t, s.Seek(first))
	assert.True(t, s.World().Wood().Balanced())
}

// BenchmarkSeek takes the worst case: the last tick before a keyframe, far back.
func BenchmarkSeek(b *testing.B) {
	s := start(b, session.Options{Footmen: 8})
	s.Remember()
	run(s, 36000)
	keyframe := 0
	for b.Loop() {
		keyframe = (keyframe+37)%149 + 1
		require.NoError(b, s.Seek(keyframe*240-1))
	}
}

func TestTwoGameHoursLeaveMemoryFlatButForTheRecordingsSaves(t *testing.T) {
	if testing.Short() {
		t.Skip("plays for two hours")
	}
	const halfHour = 30 * 60 * game.TicksPerSecond
	s := start(t, session.Options{Footmen: 8})
	s.Remember()
	run(s, halfHour) // by now the timeline is full
	besidesRecording := func() int { return heapBytes() - s.SavesBytes() }
	before := besidesRecording()
	run(s, 3*halfHour)
	grown := besidesRecording() - before
	t.Logf("the heap went from %d bytes by %+d", before, grown)
	assert.Less(t, grown, 500_000)
	assert.True(t, s.World().Wood().Balanced())

	const span = session.RewindMinutes * 60 * game.TicksPerSecond
	first, last := s.Span()
	assert.InDelta(t, span+150, last-first, 150, "the timeline reaches back its minutes, and no farther")
	require.NoError(t, s.Seek(0))
	assert.Equal(t, first, s.World().Tick())
	assert.LessOrEqual(t, bandsOf(s, 1)[0].From, first)
}

func TestARecordingsSavesGrowFewerToKeepWithinTheirSize(t *testing.T) {
	const limit = 50_000
	defer session.LimitSaves(limit)()
	s := start(t, session.Options{Footmen: 8})
	s.Record()
	for range 20 {
		run(s, 30*game.TicksPerSecond)
		require.LessOrEqual(t, s.SavesBytes(), limit)
	}
	assert.Greater(t, s.SavesBytes(), limit/3)
}
