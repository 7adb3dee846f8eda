package session_test

import (
	"crypto/sha256"
	"flag"
	"fmt"
	"os"
	"strings"
	"testing"

	"github.com/stretchr/testify/require"

	"github.com/gatherer/gatherer/game"
	"github.com/gatherer/gatherer/internal/sim/report"
	"github.com/gatherer/gatherer/internal/sim/session"
)

var update = flag.Bool("update", false, "write the tracks of a new rules number")

// The games have all the maps, brains and teams between them, and random commands.
func goldenGames() []session.Options {
	games := []session.Options{
		{Map: "crowd", Footmen: 600},
		{Map: "crowd", Footmen: 100, Think: 15},
		{Map: "camp", Footmen: 8, Brain: "testdata/every-node.yaml"},
	}
	for i, name := range session.Maps() {
		games = append(games, session.Options{Map: name, Footmen: 8, Seed: uint64(i)})
	}
	for _, name := range session.Brains() {
		games = append(games, session.Options{Map: "tiger-hunt", Footmen: 8, Brain: name})
	}
	for _, name := range session.Teams() {
		games = append(games, session.Options{Map: "arena", Brain: name, Rival: "raiders"})
	}
	return games
}

// A recording with today's number is replayed on trust. So whatever changes the tracks must change the number.
func TestTheTracksChangeOnlyWithTheRulesNumber(t *testing.T) {
	const path = "testdata/tracks.txt"
	heading := fmt.Sprintf("rules %d\n", game.RulesNumber)
	tracks := heading
	for _, options := range goldenGames() {
		s, hash := start(t, options), sha256.New()
		for range min(40, 4000/len(s.World().Units())) * 4 {
			play(s, options.Seed, game.TicksPerSecond/4)
			require.NoError(t, report.Track(hash, s.World()))
		}
		tracks += fmt.Sprintf("%x %s %d %s\n", hash.Sum(nil)[:8], options.Map, options.Footmen, options.Brain)
	}
	golden := strings.ReplaceAll(string(must(t)(os.ReadFile(path))), "\r", "")
	if *update && !strings.HasPrefix(golden, heading) {
		require.NoError(t, os.WriteFile(path, []byte(tracks), 0o644))
		return
	}
	require.Equal(t, golden, tracks, "raise game.RulesNumber, and then run: go test ./internal/sim/session -run Tracks -update")
}
