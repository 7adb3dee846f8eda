package session_test

import (
	"bytes"
	"compress/gzip"
	"io"
	"math/rand/v2"
	"os"
	"regexp"
	"slices"
	"testing"

	"github.com/gatherer/gatherer/game"
	"github.com/gatherer/gatherer/internal/sim/session"
	"github.com/gatherer/gatherer/internal/testkit/gametest"
	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
)

func load(t testing.TB, data []byte) *session.Session {
	t.Helper()
	s, err := session.Load(data)
	require.NoError(t, err)
	return s
}

func must(t testing.TB) func([]byte, error) []byte {
	return func(data []byte, err error) []byte {
		require.NoError(t, err)
		return data
	}
}

func unpacked(t testing.TB, data []byte) []byte {
	reader, err := gzip.NewReader(bytes.NewReader(data))
	require.NoError(t, err)
	return must(t)(io.ReadAll(reader))
}

func runToEnd(s *session.Session) {
	_, end := s.Span()
	run(s, end-s.World().Tick())
}

func TestSavingLoadingAndRunningOnIsAsIfNeverStopping(t *testing.T) {
	forRandomGames(t, func(t *testing.T, options session.Options, random *rand.Rand) {
		s := start(t, options)
		s.Record()
		play(s, options.Seed, random.IntN(1500))
		loaded := load(t, must(t)(s.Save()))
		for _, each := range []*session.Session{s, loaded} {
			play(each, options.Seed, 900)
			require.NoError(t, each.Do(game.Switch{Unit: 2}))
		}
		require.Equal(t, s.World().Hash(), loaded.World().Hash())

		// Both can be replayed: one from the start, and one from the save.
		for _, each := range []*session.Session{s, loaded} {
			replay := load(t, must(t)(each.Recording()))
			runToEnd(replay)
			assert.NoError(t, replay.Departure())
			assert.Equal(t, s.World().Hash(), replay.World().Hash())
		}
	})
}

func TestACrowdIsSavedAsItWasTakenWhileItGoesOn(t *testing.T) {
	for _, brain := range gametest.Gatherers {
		s := start(t, session.Options{Map: session.CrowdMap, Footmen: 150, Brain: brain})
		play(s, 1, 400)
		finish, taken := s.BeginSave(), s.World().Hash()
		ticks := 0
		loaded := load(t, must(t)(finish(func() { s.Step(); ticks++ })))
		require.Equal(t, taken, loaded.World().Hash())
		assert.Empty(t, loaded.Warnings())
		require.Positive(t, ticks)
		run(loaded, ticks+100)
		run(s, 100)
		assert.Equal(t, s.World().Hash(), loaded.World().Hash())
	}
}

func TestAReplayWithTodaysRulesNumberSaysWhenItDeparts(t *testing.T) {
	s := start(t, session.Options{Footmen: 8})
	s.Record()
	run(s, 2000)
	replay := load(t, withQuickTrees(t, s))
	run(replay, 240)
	assert.NoError(t, replay.Departure())
	runToEnd(replay)
	assert.ErrorContains(t, replay.Departure(), "departs from the recording between tick")
}

// withQuickTrees returns a recording in which trees come back sooner than they did, as if a rule had changed.
func withQuickTrees(t *testing.T, s *session.Session) []byte {
	return regexp.MustCompile(`"regrow":\d+`).ReplaceAll(unpacked(t, must(t)(s.Recording())), []byte(`"regrow":1`))
}

func TestAReplayUnderOtherRulesTakesUpEachSaveHoweverItIsWatched(t *testing.T) {
	const halfAMinute = 30 * game.TicksPerSecond
	s := start(t, session.Options{Footmen: 8})
	s.Record()
	var recorded []string
	for _, ticks := range []int{halfAMinute, halfAMinute, 700} {
		play(s, 1, ticks)
		recorded = append(recorded, s.World().Hash())
	}
	require.NoError(t, s.Do(game.PlaceFence{From: gametest.At(3, 3), To: gametest.At(6, 3)}))
	recorded[2] = s.World().Hash()
	text := regexp.MustCompile(`"rules":\d+`).ReplaceAll(withQuickTrees(t, s), []byte(`"rules":999`))

	replay := load(t, text)
	assert.Contains(t, replay.OtherRules(), "other rules (number 999")
	replay.Remember()
	hashAt := func(s *session.Session, tick int) string {
		require.NoError(t, s.Seek(tick))
		return s.World().Hash()
	}
	for _, i := range []int{2, 0, 1, 2} {
		assert.Equal(t, recorded[i], hashAt(replay, min((i+1)*halfAMinute, s.World().Tick())))
	}
	assert.NotEqual(t, hashAt(load(t, must(t)(s.Recording())), halfAMinute-1), hashAt(replay, halfAMinute-1), "it strays in between")
	assert.NoError(t, replay.Departure())

	// What the player makes of it is a recording of today, though its past was not.
	hashAt(replay, halfAMinute+100)
	require.NoError(t, replay.Do(game.Switch{Unit: 3}))
	run(replay, halfAMinute)
	again := load(t, must(t)(replay.Recording()))
	runToEnd(again)
	assert.Empty(t, again.OtherRules())
	assert.NoError(t, again.Departure())
	assert.Equal(t, replay.World().Hash(), again.World().Hash())

	broken := load(t, regexp.MustCompile(`"world":"H4sI[^"]*"`).ReplaceAll(text, []byte(`"world":"H4sI"`)))
	runToEnd(broken)
	assert.ErrorContains(t, broken.Departure(), "cannot be read")
}

func TestTenMinutesOfTheCampAreUnderHalfAMegabyte(t *testing.T) {
	s := start(t, session.Options{Footmen: 8})
	s.Record()
	play(s, 1, 10*60*game.TicksPerSecond)
	recording := must(t)(s.Recording())
	t.Log(len(recording), "bytes")
	assert.Less(t, len(recording), 500_000)
	assert.Equal(t, 20, bytes.Count(unpacked(t, recording), []byte(`"world":"`)))
}

func TestTakingOverAReplayEndsIt(t *testing.T) {
	s := start(t, session.Options{Footmen: 8})
	s.Record()
	play(s, 1, 1000)
	replay := load(t, must(t)(s.Recording()))
	run(replay, 100)
	assert.True(t, replay.Replaying())
	require.NoError(t, replay.Do(game.Switch{Unit: 3}))
	run(replay, 1000)
	assert.False(t, replay.Replaying())
	assert.NoError(t, replay.Departure())
}

func TestAFileThatIsCutDamagedOrNewerIsRefusedWithTheCause(t *testing.T) {
	s := start(t, session.Options{Footmen: 8})
	run(s, 100)
	save := must(t)(s.Save())
	text := unpacked(t, save)
	refusal := func(data []byte) string {
		_, err := session.Load(data)
		require.Error(t, err)
		return err.Error()
	}
	for length := 1; length < len(save); length += 97 {
		assert.Contains(t, refusal(save[:length]), "cut short")
	}
	for at := 20; at < len(save); at += 89 {
		flipped := slices.Clone(save)
		flipped[at] ^= 0x10
		if _, err := session.Load(flipped); err == nil {
			// A run of equal bytes can be copied from several places, so a flip may change nothing.
			assert.Equal(t, text, unpacked(t, flipped))
			continue
		}
		assert.Regexp(t, "damaged|cut short", refusal(flipped))
	}
	assert.Contains(t, refusal(nil), "empty")
	assert.Contains(t, refusal(text[:len(text)/2]), "cut short")
	assert.Contains(t, refusal([]byte("<map/>")), "not a save or a recording")
	assert.Contains(t, refusal(bytes.Replace(text, []byte(`"version":3`), []byte(`"version":4`), 1)), "newer version")
	assert.Contains(t, refusal(bytes.Replace(text, []byte(`"hash":"`), []byte(`"hash":"0`), 1)), "damaged")
}

func TestARecordingNeverReadsThePlayersFiles(t *testing.T) {
	path := writeFile(t, t.TempDir()+"/private.yaml", "version: 1\ntree: {do: Idle}\n")
	text := unpacked(t, must(t)(start(t, session.Options{Footmen: 1}).Recording()))
	_, err := session.Load(bytes.Replace(text, []byte(`"options":{`), []byte(`"options":{"brain":"`+path+`",`), 1))
	assert.Error(t, err)
}

// The samples are what players have on their disks: they must always open.
func TestTheSamplesOfEachVersionOpenWhole(t *testing.T) {
	save := load(t, must(t)(os.ReadFile("testdata/version-1.save")))
	assert.Equal(t, 1800, save.World().Tick())
	before := save.World().Stockpiled()
	run(save, 1800)
	assert.Greater(t, save.World().Stockpiled(), before)
	assert.True(t, save.World().Wood().Balanced())

	replay := load(t, must(t)(os.ReadFile("testdata/version-1.recording")))
	runToEnd(replay)
	assert.Equal(t, 1800, replay.World().Tick())
	assert.NotEmpty(t, replay.World().Fences())
}

func FuzzLoad(f *testing.F) {
	s := start(f, session.Options{Map: "sentry-post", Footmen: 1})
	play(s, 1, 200)
	f.Add(unpacked(f, must(f)(s.Save())))
	f.Add(unpacked(f, must(f)(s.Recording())))
	f.Add(unpacked(f, must(f)(start(f, session.Options{Footmen: 64}).Save()))) // so many are packed
	f.Add(unpacked(f, must(f)(os.ReadFile("testdata/version-1/sentry-post-5.save"))))
	f.Fuzz(func(t *testing.T, data []byte) {
		if s, err := session.Load(data); err == nil {
			run(s, 20)
			require.Len(t, s.World().Hash(), 16)
		}
	})
}

func TestAReplayLastsUntilItsEndHoweverOftenItIsRewound(t *testing.T) {
	s := start(t, session.Options{Footmen: 8})
	run(s, 300)
	replay := load(t, must(t)(s.Recording()))
	replay.Remember()
	for range 2 {
		runToEnd(replay)
		assert.True(t, replay.Replaying())
		require.NoError(t, replay.Seek(100))
	}
	run(replay, 201)
	assert.False(t, replay.Replaying(), "past its end it is a game like any other")
}
