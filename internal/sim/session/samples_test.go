package session_test

import (
	"cmp"
	"crypto/sha256"
	"fmt"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"github.com/gatherer/gatherer/game"
	"github.com/gatherer/gatherer/internal/sim/report"
	"github.com/gatherer/gatherer/internal/sim/session"
	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
)

// tracks plays a game to its end and ten seconds more, and hashes all that sim --track would write.
func tracks(t *testing.T, s *session.Session) string {
	_, end := s.Span()
	hash := sha256.New()
	for s.World().Tick() < end+10*game.TicksPerSecond {
		s.Step()
		require.NoError(t, report.Track(hash, s.World()))
	}
	assert.NoError(t, s.Departure())
	return fmt.Sprintf("%x", hash.Sum(nil)[:8])
}

// Each folder has games that a release stored, with every kind of command and of
// node, and in tracks.txt what that release played from them. They never change.
func TestWhatEachReleaseStoredPlaysOnToTheSameTracks(t *testing.T) {
	listings, err := filepath.Glob(cmp.Or(os.Getenv("SAMPLES"), "testdata/version-*") + "/tracks.txt")
	require.NoError(t, err)
	require.NotEmpty(t, listings)
	for _, listing := range listings {
		for line := range strings.Lines(string(must(t)(os.ReadFile(listing)))) {
			name, want, _ := strings.Cut(strings.TrimSpace(line), " ")
			path := filepath.Join(filepath.Dir(listing), name)
			t.Run(path, func(t *testing.T) {
				t.Parallel()
				s := load(t, must(t)(os.ReadFile(path)))
				assert.Empty(t, s.Warnings())
				if s.Replaying() {
					assert.Equal(t, want, tracks(t, s))
					return
				}
				again := load(t, must(t)(s.Save()))
				assert.Equal(t, want, tracks(t, s))
				assert.Equal(t, want, tracks(t, again), "saved again, it keeps its rules")
			})
		}
	}
}
