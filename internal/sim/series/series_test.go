package series_test

import (
	"fmt"
	"math/rand/v2"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/gatherer/gatherer/game"
	"github.com/gatherer/gatherer/internal/sim/ladder"
	"github.com/gatherer/gatherer/internal/sim/series"
	"github.com/gatherer/gatherer/internal/sim/session"
	"github.com/gatherer/gatherer/internal/testkit/gametest"
)

// share plays three seeds from both sides or, with GATHERER_LONG, ten.
func share(t *testing.T, p series.Pairing) float64 {
	if testing.Short() {
		t.Skip("whole matches take a while")
	}
	var seeds []uint64
	for seed := range gametest.Seeds(3, 10) {
		seeds = append(seeds, 500+seed)
	}
	matches := series.Fixtures(seeds)
	require.NoError(t, p.Play(t.Context(), matches, nil))
	t.Log(p.Map, p.Teams, matches[0].Wood, matches[1].Wood)
	return p.Tally(matches).Share
}

func TestEachRivalHasOneThatBeatsItAndTheFoxesBeatAll(t *testing.T) {
	for _, pair := range []string{"raiders woodcutters", "wardens raiders", "woodcutters wardens", "foxes woodcutters", "foxes raiders", "foxes wardens"} {
		assert.GreaterOrEqual(t, share(t, series.Pairing{Teams: [2]string(strings.Fields(pair))}), 0.65, pair)
	}
}

// The numbers are those of the hints, and of the manual's tutorial.
func TestEachRungIsLostAsTheTeamStartsAndWonByItsHint(t *testing.T) {
	const first = "chop: 2, guard: 0, raid: 0, rest: 4"
	start := session.BuiltInBrainText(ladder.MyTeam)
	require.Contains(t, start, first)
	manual, err := os.ReadFile("../../../docs/arena.md")
	require.NoError(t, err)
	assert.Zero(t, share(t, series.Pairing{Teams: [2]string{ladder.MyTeam, ladder.Rungs[0].Team}}))
	for i, numbers := range []string{"chop: 6, guard: 0, raid: 0", "chop: 5, guard: 1, raid: 0", "chop: 0, guard: 0, raid: 6", "chop: 3, guard: 3, raid: 0", "chop: 6, guard: 0, raid: 0"} {
		assert.Contains(t, string(manual), numbers)
		texts := map[string]session.Text{ladder.MyTeam: {Text: strings.Replace(start, first, numbers+", rest: 4", 1)}}
		assert.GreaterOrEqual(t, share(t, series.Pairing{Teams: [2]string{ladder.MyTeam, ladder.Rungs[i].Team}, Texts: texts}), 0.65, ladder.Rungs[i].Team)
	}
}

// Each file names a rival that beats it.
func TestNoTrickBeatsEveryRival(t *testing.T) {
	paths, err := filepath.Glob("testdata/*.yaml")
	require.NoError(t, err)
	require.NotEmpty(t, paths)
	for _, path := range paths {
		text, err := os.ReadFile(path)
		require.NoError(t, err)
		var rival string
		_, err = fmt.Sscanf(string(text), "# Loses to %s", &rival)
		require.NoError(t, err)
		assert.Less(t, share(t, series.Pairing{Teams: [2]string{path, rival}}), 0.5, path)
	}
}

func TestNoBrainOutdoesTheWorldsRates(t *testing.T) {
	for _, path := range []string{"testdata/greedy.yaml", "testdata/flicker.yaml", "testdata/campers.yaml"} {
		s, err := series.Pairing{Teams: [2]string{path, "raiders"}}.Start(series.Match{})
		require.NoError(t, err)
		w, last, strokes := s.World(), map[int]int{}, 0
		for range 60 * game.TicksPerSecond {
			s.Step()
			for _, e := range s.Events() {
				actor := map[game.EventKind]int{game.Chopped: e.Unit, game.PickedUp: e.Unit, game.Stole: e.Unit, game.Hurt: e.Other}[e.Kind]
				if actor != 0 {
					require.GreaterOrEqual(t, float64(w.Tick()-last[actor]), game.TicksPerSecond/game.SwingsASecond, path)
					require.True(t, e.Kind != game.Hurt || e.Amount <= game.BlowDamage*game.HomeEdge, path)
					last[actor] = w.Tick()
					strokes++
				}
			}
			for _, u := range w.Units() {
				require.LessOrEqual(t, u.Velocity().Len(), game.ArenaPace*1.3, "only a push from others adds to his pace")
			}
		}
		assert.True(t, w.Wood().Balanced())
		assert.Positive(t, strokes, path)
	}
}

// Two copies of a match go on from one tick, and in one the other team gets a new brain.
// That moves it, and changes what it chops and drops. Until one of it is seen, nothing may differ.
func TestWhatAnUnseenEnemyDoesChangesNothing(t *testing.T) {
	teams, compared := append(session.Teams(), "gatherer-tree", "gatherer-utility"), 0
	for seed := range gametest.Seeds(12, 200) + 2 {
		random := rand.New(rand.NewPCG(seed, 0))
		pairing := series.Pairing{Teams: [2]string{teams[random.IntN(len(teams))], "woodcutters"}}
		var worlds [2]*game.World
		from := random.IntN(20 * game.TicksPerSecond)
		for i := range worlds {
			s, err := pairing.Start(series.Match{Seed: seed})
			require.NoError(t, err)
			worlds[i] = s.World()
			for worlds[i].Tick() < from {
				worlds[i].Step()
			}
		}
		for _, u := range worlds[1].Teams()[1].Members() {
			require.NoError(t, worlds[1].Do(game.SetBrain{Unit: u.ID(), Brain: []string{"gatherer-machine", "idlers", "tiger-roam"}[random.IntN(3)]}))
		}
		for ; !meets(worlds[0]) && !meets(worlds[1]) && worlds[0].Tick() < from+20*game.TicksPerSecond; compared++ {
			require.Equal(t, thoughts(worlds[0]), thoughts(worlds[1]), "seed %d, tick %d", seed, worlds[0].Tick())
			worlds[0].Step()
			worlds[1].Step()
		}
	}
	assert.Greater(t, compared, 500)
}

// meets reports whether the first team sees one of the second, or the tiger whom the second may have drawn off.
func meets(w *game.World) bool {
	for _, u := range w.Units() {
		if u.Team() != w.Teams()[0] && u.On() && w.Teams()[0].Sees(u.Position()) {
			return true
		}
	}
	return false
}

// thoughts returns the minds and places of the first team.
func thoughts(w *game.World) string {
	var all []byte
	for _, u := range w.Units() {
		if u.Team() == w.Teams()[0] {
			all = fmt.Append(u.Mind().AppendSnapshot(all), u.Position())
		}
	}
	return string(all)
}

func TestAMatchIsTheSameFromASaveARecordingAndARewind(t *testing.T) {
	s, err := series.Pairing{Map: "arena-ford", Teams: [2]string{"foxes", "raiders"}}.Start(series.Match{Seed: 3})
	require.NoError(t, err)
	s.Remember()
	hashAt := func(s *session.Session, seconds int) string {
		for s.World().Tick() < seconds*game.TicksPerSecond {
			s.Step()
		}
		return s.World().Hash()
	}
	hashAt(s, 35)
	saved, err := s.Save()
	require.NoError(t, err)
	want := hashAt(s, 50)
	recording, err := s.Recording()
	require.NoError(t, err)
	for _, data := range [][]byte{saved, recording} {
		loaded, err := session.Load(data)
		require.NoError(t, err)
		assert.Equal(t, want, hashAt(loaded, 50))
	}
	require.NoError(t, s.Seek(1234))
	assert.Equal(t, want, hashAt(s, 50))
	assert.ErrorContains(t, s.Do(game.Send{Unit: 1}), "brains alone")
}

func TestTheIntervalIsWilsons(t *testing.T) {
	matches := make([]series.Match, 40)
	for i := range 39 {
		matches[i].Wood[min(i/29, 1)] = 1
	}
	r := series.Pairing{}.Tally(matches)
	assert.Equal(t, [2]int{29, 10}, r.Wins)
	assert.InDeltaSlice(t, []float64{0.7375, 0.58, 0.85}, []float64{r.Share, r.Interval[0], r.Interval[1]}, 0.005)
}

func BenchmarkMatch(b *testing.B) {
	for b.Loop() {
		require.NoError(b, series.Pairing{Teams: [2]string{"foxes", "raiders"}}.Play(b.Context(), []series.Match{{}}, nil))
	}
	b.ReportMetric(game.MatchSeconds*float64(b.N)/b.Elapsed().Seconds(), "x-real-time")
}
