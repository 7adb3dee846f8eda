package session_test

import (
	"math/rand/v2"
	"os"
	"path/filepath"
	"testing"
	"time"

	"github.com/gatherer/gatherer/game"
	"github.com/gatherer/gatherer/internal/sim/session"
	"github.com/gatherer/gatherer/internal/testkit/gametest"
	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
)

func start(t testing.TB, options session.Options) *session.Session {
	t.Helper()
	s, err := session.New(options)
	require.NoError(t, err)
	return s
}

func run(s *session.Session, ticks int) {
	for range ticks {
		s.Step()
	}
}

// play runs so many ticks with the commands that a seed draws for each.
func play(s *session.Session, seed uint64, ticks int) {
	for range ticks {
		random := rand.New(rand.NewPCG(seed, uint64(s.World().Tick())))
		for random.IntN(50) == 0 {
			_ = s.Do(gametest.RandomCommand(random, s.World())) // refusals are part of the game
		}
		s.Step()
	}
}

// forRandomGames tries every built-in brain, on maps with tigers, guards and items.
func forRandomGames(t *testing.T, test func(t *testing.T, options session.Options, random *rand.Rand)) {
	maps := []string{"camp", "guard-post", "collector-round", "tiger-hunt", "sentry-post"}
	for round := range gametest.Seeds(2, 30) {
		for i, brain := range session.Brains() {
			seed := round*100 + uint64(i)
			options := session.Options{Map: maps[(int(round)+i)%len(maps)], Brain: brain, Seed: seed, Footmen: 8}
			t.Run(brain, func(t *testing.T) { test(t, options, rand.New(rand.NewPCG(seed, 1))) })
		}
	}
}

func writeFile(t *testing.T, path, text string) string {
	require.NoError(t, os.WriteFile(path, []byte(text), 0o644))
	return path
}

func TestASavedBrainIsReloadedAndABrokenOneLeavesTheOldRunning(t *testing.T) {
	dir := t.TempDir()
	leg := writeFile(t, filepath.Join(dir, "leg.yaml"), "version: 1\ntree: {do: Idle}\n")
	path := writeFile(t, filepath.Join(dir, "mine.yaml"), "version: 1\ntree: {use: leg.yaml}\n")
	s := start(t, session.Options{Brain: path, Footmen: 1})
	reloader, now := session.NewReloader(s), time.Now()
	settle := func() (reloaded []string) {
		for range 3 {
			now = now.Add(time.Second)
			reloaded = append(reloaded, reloader.Poll(now)...)
			s.Step()
		}
		return reloaded
	}
	assert.Empty(t, settle())

	writeFile(t, leg, "version: 1\ntree: {do: Roamm}\n")
	assert.Empty(t, settle())
	assert.ErrorContains(t, reloader.Err(), `leg.yaml:2: unknown action "Roamm"; did you mean "Roam"?`)
	assert.Equal(t, "Idle", s.World().Unit(1).Doing())

	// As many editors save: beside the file, and then over it.
	require.NoError(t, os.Rename(writeFile(t, leg+"~", "version: 1\ntree: {do: Patrol}\n"), leg))
	assert.Equal(t, []string{"mine.yaml"}, settle())
	assert.NoError(t, reloader.Err())
	assert.Equal(t, "Patrol", s.World().Unit(1).Doing())

	recording, err := s.Recording()
	require.NoError(t, err)
	require.NoError(t, os.RemoveAll(dir))
	replay := load(t, recording)
	run(replay, s.World().Tick())
	assert.Equal(t, s.World().Hash(), replay.World().Hash(), "a recording carries each text that its brains had")
}

func TestAfterLoadingOnlyThePlayersOwnBrainFilesAreReloaded(t *testing.T) {
	path := writeFile(t, filepath.Join(t.TempDir(), "mine.yaml"), "version: 1\ntree: {do: Idle}\n")
	mine := start(t, session.Options{Brain: path, Footmen: 1})
	save := must(t)(mine.Save())
	var reloaders []*session.Reloader
	for _, s := range []*session.Session{mine, start(t, session.Options{})} {
		loaded, err := s.Load(save)
		require.NoError(t, err)
		reloaders = append(reloaders, session.NewReloader(loaded))
	}
	writeFile(t, path, "version: 1\ntree: {do: Patrol}\n")
	var reloaded [2][]string
	for i, reloader := range reloaders {
		reloaded[i] = append(reloader.Poll(time.Now()), reloader.Poll(time.Now().Add(time.Second))...)
	}
	assert.Equal(t, [2][]string{{"mine.yaml"}, nil}, reloaded, "to the second game the file is one that only the save names")
}

func TestABrainCanUseABuiltInOne(t *testing.T) {
	path := writeFile(t, filepath.Join(t.TempDir(), "mine.yaml"), "version: 1\ntree: {use: gatherer-tree}\n")
	s := start(t, session.Options{Brain: path, Footmen: 1})
	run(s, 5)
	assert.Equal(t, "MoveToSelectedResource", s.World().Unit(1).Doing())
}

func TestSwappingGoesRoundTheGatherersAndThePlayersOwn(t *testing.T) {
	s := start(t, session.Options{Brain: "sentry", Footmen: 2})
	for _, want := range []string{"gatherer-machine", "gatherer-tree", "gatherer-utility", "gatherer-planner", "sentry"} {
		title, err := s.SwapBrain(0)
		require.NoError(t, err)
		assert.Equal(t, want, title)
		assert.Equal(t, want, s.World().Unit(2).BrainName())
	}
	_, err := s.SwapBrain(game.SquadSize + 1)
	assert.ErrorContains(t, err, "only a footman")
}
