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

func TestAReplayUnderChangedRulesSaysWhenItDeparts(t *testing.T) {
	s := start(t, session.Options{Footmen: 8})
	s.Record()
	run(s, 2000)
	// A tree that comes back sooner stands in for another version's rule.
	text := regexp.MustCompile(`"regrow":\d+`).ReplaceAll(unpacked(t, must(t)(s.Recording())), []byte(`"regrow":1`))
	replay := load(t, text)
	run(replay, 240)
	assert.NoError(t, replay.Departure())
	runToEnd(replay)
	assert.ErrorContains(t, replay.Departure(), "departs from the recording between tick")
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
	assert.Contains(t, refusal(bytes.Replace(text, []byte(`"version":2`), []byte(`"version":3`), 1)), "newer version")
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
