package session_test

import (
	"testing"

	"github.com/gatherer/gatherer/game"
	"github.com/gatherer/gatherer/internal/sim/session"
	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
)

// robber takes what the other side has brought home, and strikes whoever is in his way.
const robber = `version: 1
tree:
  selector:
    - do: Attack
    - sequence: [{if: Carrying, with: {logs: 5}}, {do: ReturnToStockpile}, {do: PlaceResourcesInStockpile}]
    - timeout: {do: Steal}
      with: {seconds: 8}
`

const chopper = `version: 1
tree:
  selector:
    - sequence: [{if: Carrying, with: {logs: 10}}, {do: ReturnToStockpile}, {do: PlaceResourcesInStockpile}]
    - sequence: [{do: SearchForResource}, {do: MoveToSelectedResource}, {do: HarvestResource}]
`

func robbery(t *testing.T) *session.Session {
	teams := map[string]session.Text{"chopper": {Text: chopper}, "robber": {Text: robber}}
	s, err := session.NewWith(session.Options{Map: "arena", Brain: "chopper", Rival: "robber"}, teams)
	require.NoError(t, err)
	return s
}

func reportAt(s *session.Session, tick int) session.MatchReport {
	for s.World().Tick() < tick {
		s.Step()
	}
	return s.MatchReport()
}

func TestAMatchsReportAccountsForEveryLogAndEveryTick(t *testing.T) {
	const end = game.MatchSeconds * game.TicksPerSecond
	s := robbery(t)
	report := reportAt(s, end)
	require.True(t, report.Over)
	wood, _ := s.World().Score()
	assert.Equal(t, wood, report.Scores.Wood[game.MatchSeconds])
	for side, stats := range report.Stats {
		held, ticks := wood[side], 0
		for _, man := range s.World().Teams()[side].Members() {
			held += man.Carried()
		}
		for _, spent := range stats.Actions {
			ticks += spent
		}
		assert.Equal(t, held, stats.Chopped+stats.Stolen+stats.PickedUp-stats.Lost)
		assert.Equal(t, game.TeamSize*end, ticks)
	}
	assert.Positive(t, report.Stats[0].Chopped)
	assert.Positive(t, report.Stats[1].Stolen)
	assert.Equal(t, s.World().Knockouts(), report.Stats[0].Knockouts+report.Stats[1].Knockouts)
	assert.Equal(t, report, reportAt(s, end+600), "nothing counts after time")
}

func TestAMatchsReportIsTheSameAfterASeekASaveAndAReplay(t *testing.T) {
	const middle, end = 2011, 4007
	s := robbery(t)
	s.Remember()
	early := reportAt(s, middle)
	save, err := s.Save()
	require.NoError(t, err)
	want := reportAt(s, end)
	recording, err := s.Recording()
	require.NoError(t, err)

	loaded, err := session.Load(save)
	require.NoError(t, err)
	assert.Equal(t, early, loaded.MatchReport())
	assert.Equal(t, want, reportAt(loaded, end))
	fromSave, err := loaded.Recording()
	require.NoError(t, err)
	for _, data := range [][]byte{recording, fromSave} {
		replay, err := session.Load(data)
		require.NoError(t, err)
		assert.Equal(t, want, replay.MatchReport(), "a replay knows the whole match from its start")
		assert.Equal(t, want, reportAt(replay, end))
	}

	for _, tick := range []int{100, 3000, end, middle} {
		require.NoError(t, s.Seek(tick))
		assert.Equal(t, want, s.MatchReport())
	}
	require.NoError(t, s.Do(game.SetBrain{Brain: "robber", Unit: 1}))
	assert.Equal(t, early, s.MatchReport(), "a command in the past drops the future")
}

func TestTheTurningPointIsWhereTheLosersGapGrewMost(t *testing.T) {
	scores := func(gains map[int][2]int) (s session.Scores) {
		var wood [2]int
		for second := range 301 {
			wood = [2]int{wood[0] + gains[second][0], wood[1] + gains[second][1]}
			s.Wood = append(s.Wood, wood)
		}
		return s
	}
	lostLate := scores(map[int][2]int{30: {50, 0}, 100: {0, 20}, 200: {-15, 0}, 210: {0, 25}})
	assert.Equal(t, session.Turn{Tick: 190 * 60, End: 210 * 60, Side: 1, Logs: 40}, session.TurnOf(lostLate))
	drawn := scores(map[int][2]int{50: {9, 0}, 100: {0, 4}, 200: {0, 5}})
	assert.Equal(t, session.Turn{Tick: 30 * 60, End: 50 * 60, Logs: 9}, session.TurnOf(drawn))
	assert.Zero(t, session.TurnOf(scores(nil)))
	assert.Zero(t, session.TurnOf(session.Scores{}))
}

func TestAHurriedMatchIsTheSameAndWhatIsKnownOfItTakesNoSteps(t *testing.T) {
	const end = 20 * game.TicksPerSecond
	s := robbery(t)
	s.Remember()
	hurry := func(steps int) bool {
		there, err := s.Hurry(end, steps)
		require.NoError(t, err)
		return there
	}
	assert.False(t, hurry(7))
	assert.Equal(t, 7, s.World().Tick())
	assert.True(t, hurry(2*end))
	require.NoError(t, s.Seek(1))
	assert.True(t, hurry(0))
	assert.Equal(t, reportAt(robbery(t), end), s.MatchReport())
}
