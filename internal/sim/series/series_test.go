package series_test

import (
	"fmt"
	"math"
	"math/rand/v2"
	"os"
	"path/filepath"
	"regexp"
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

// share plays five seeds from both sides, and then more, up to fifty, until it is plain on which side of a mark the share lies.
func share(t *testing.T, p series.Pairing, mark float64) float64 {
	if testing.Short() {
		t.Skip("whole matches take a while")
	}
	var matches []series.Match
	for seed := uint64(500); ; seed += 5 {
		more := series.Fixtures([]uint64{seed, seed + 1, seed + 2, seed + 3, seed + 4})
		require.NoError(t, p.Play(t.Context(), more, nil))
		matches = append(matches, more...)
		if r := p.Tally(matches); mark < r.Interval[0] || r.Interval[1] < mark || len(matches) == 100 {
			t.Log(p.Map, p.Teams, r.Share, "of", len(matches))
			return r.Share
		}
	}
}

func TestEachOfTheBestTeamsLosesToAnother(t *testing.T) {
	for _, pair := range []string{"hornets foxes", "foxes badgers", "badgers hornets", "badgers hounds"} {
		assert.Greater(t, share(t, series.Pairing{Teams: [2]string(strings.Fields(pair))}, 0.6), 0.6, pair)
	}
}

// answerTo returns a team that beats a rung: the one that beat the rung below, with one more idea.
func answerTo(rung int) string {
	switch rung {
	case -1:
		return ladder.MyTeam
	case len(ladder.Rungs) - 1:
		return "hornets"
	}
	return "testdata/ladder/" + ladder.Rungs[rung].Team + ".yaml"
}

func TestEachRungIsWonByItsIdeaAndNotWithout(t *testing.T) {
	for i, rung := range ladder.Rungs {
		assert.Greater(t, share(t, series.Pairing{Teams: [2]string{answerTo(i), rung.Team}}, 0.6), 0.6, rung.Team)
		assert.LessOrEqual(t, share(t, series.Pairing{Teams: [2]string{answerTo(i - 1), rung.Team}}, 0.5), 0.5, rung.Team)
	}
}

// TestNoOtherDealWinsTheNextRung deals the last answer's men in every way, and plays the best of those on new seeds.
func TestNoOtherDealWinsTheNextRung(t *testing.T) {
	if gametest.Seeds(0, 1) == 0 {
		t.Skip("it takes minutes; set GATHERER_LONG=1")
	}
	for i := 2; i < len(ladder.Rungs); i++ {
		text, err := os.ReadFile(answerTo(i - 1))
		require.NoError(t, err)
		var best series.Pairing
		bestLead := math.MinInt
		for _, dealt := range deals(string(text)) {
			p := series.Pairing{Teams: [2]string{"dealt", ladder.Rungs[i].Team}, Texts: map[string]session.Text{"dealt": {Text: dealt}}}
			matches, lead := series.Fixtures([]uint64{1, 2}), 0
			require.NoError(t, p.Play(t.Context(), matches, nil))
			for _, m := range matches {
				lead += m.Wood[0] - m.Wood[1]
			}
			if lead > bestLead {
				best, bestLead = p, lead
			}
		}
		assert.Less(t, share(t, best, 0.7), 0.7, "%s: a series would not count that as luck", ladder.Rungs[i].Team)
	}
}

// deals returns a team with its first Assign changed, in each way that leaves three to chop.
func deals(team string) (teams []string) {
	first := regexp.MustCompile(`\{((?:(?:guard|hunt|raid): \d, )+)chop: \d\}`).FindStringSubmatch(team)
	var deal func(roles []string, dealt string, left int)
	deal = func(roles []string, dealt string, left int) {
		if len(roles) == 0 {
			teams = append(teams, strings.Replace(team, first[0], fmt.Sprintf("{%schop: %d}", dealt, left), 1))
			return
		}
		for men := range left - 2 {
			deal(roles[1:], fmt.Sprintf("%s%s: %d, ", dealt, roles[0], men), left-men)
		}
	}
	deal(regexp.MustCompile(`[a-z]+`).FindAllString(first[1], -1), "", game.TeamSize)
	return teams
}

func TestATheftPaysTenfoldUnlessAFreshManWatches(t *testing.T) {
	for rival, want := range map[string]int{"woodcutters": game.UnwatchedTheft, "idlers": 1} {
		thieves := against("", "version: 1\ntree: {selector: [{sequence: [{if: Full}, {do: DropLoad}]}, {do: Steal}]}")
		thieves.Teams[1] = rival
		s, err := thieves.Start(series.Match{})
		require.NoError(t, err)
		most := 0
		for range 90 * game.TicksPerSecond {
			s.Step()
			for _, e := range s.Events() {
				if e.Kind == game.Stole {
					most = max(most, e.Amount)
				}
			}
		}
		assert.Equal(t, want, most, rival)
		assert.Zero(t, s.World().Wood().Dropped, "what they drop there goes back")
		assert.True(t, s.World().Wood().Balanced())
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
		assert.Less(t, share(t, series.Pairing{Teams: [2]string{path, rival}}, 0.5), 0.5, path)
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
					require.GreaterOrEqual(t, float64(w.Tick()-last[actor]), game.TicksPerSecond/game.BlowsASecond, path)
					require.True(t, e.Kind != game.Hurt || e.Amount <= game.BlowDamage*game.HomeEdge, path)
					if striker := w.Unit(actor); e.Kind == game.Hurt && striker.Carried() > game.UnwatchedTheft {
						require.LessOrEqual(t, float64(e.Amount), game.BlowDamage*game.HomeEdge*game.WearyShare, path)
					}
					require.True(t, e.Kind != game.Chopped || float64(w.Tick()-last[actor]) >= game.StrikeShare*game.TicksPerSecond/game.ChopsASecond, path)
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
