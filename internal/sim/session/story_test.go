package session_test

import (
	"math"
	"slices"
	"strings"
	"testing"

	"github.com/gatherer/gatherer/ai"
	"github.com/gatherer/gatherer/game"
	"github.com/gatherer/gatherer/inspect"
	"github.com/gatherer/gatherer/internal/sim/session"
	"github.com/gatherer/gatherer/internal/testkit/gametest"
	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
)

// scene is one footman in the camp, chopping.
type scene struct {
	*session.Session
	t    *testing.T
	unit *game.Unit
}

func chopping(t *testing.T, brain string) scene {
	s, err := session.New(session.Options{Brain: brain, Seed: 1, Footmen: 1})
	require.NoError(t, err)
	s.Remember()
	sc := scene{s, t, s.World().Unit(1)}
	sc.until(func() bool { return sc.unit.Carried() == 2 })
	return sc
}

// detailOf returns all that the inspector shows of a unit, and why one node is not running.
func detailOf(s *session.Session, unit int, why ai.NodeID) *inspect.Detail {
	return s.Hub().Look(inspect.Query{Agent: unit, Why: &why, Lines: math.MaxInt}).Agent
}

func bandsOf(s *session.Session, unit int) []inspect.Band {
	rows := s.Hub().Look(inspect.Query{Bands: &[2]int{0, math.MaxInt32}}).Rows
	return rows[slices.IndexFunc(rows, func(row inspect.Row) bool { return row.ID == unit })].Bands
}

func (s scene) detail() *inspect.Detail { return detailOf(s.Session, 1, ai.NoNode) }

func (s scene) why(node ai.NodeID) string { return detailOf(s.Session, 1, node).Why }

func (s scene) bands() []inspect.Band { return bandsOf(s.Session, 1) }

func (s scene) stopOn(node ai.NodeID, when inspect.When) {
	_, err := s.Hub().Do(inspect.Command{Do: inspect.Break, Agent: 1, Node: node, When: when})
	require.NoError(s.t, err)
}

func (s scene) until(so func() bool) {
	for limit := s.World().Tick() + 3600; !so(); s.Step() {
		require.Less(s.t, s.World().Tick(), limit)
	}
}

func (s scene) node(title string) ai.NodeID {
	id := slices.IndexFunc(s.unit.Mind().Brain().Outline(), func(info ai.Info) bool {
		return info.Title() == title && info.Kind != ai.KindTransition
	})
	require.GreaterOrEqual(s.t, id, 0, title)
	return ai.NodeID(id)
}

func (s scene) lastLines(count int) string {
	var texts []string
	for _, line := range s.detail().Lines {
		texts = append(texts, line.Text)
	}
	return strings.Join(texts[len(texts)-count:], "; ")
}

func (s scene) lureTheTiger() {
	s.until(func() bool {
		if s.unit.Doing() == "HarvestResource" && s.unit.Carried() == 19 {
			s.unit.DropWood() // keeps him at the tree until the tiger is there
		}
		require.NoError(s.t, s.Do(game.CallTiger{To: s.unit.Position()}))
		return s.unit.Fleeing()
	})
}

func TestTheStoryGivesTheCauseOfAFlightUnderEitherBrain(t *testing.T) {
	for _, brain := range gametest.Gatherers {
		s := chopping(t, brain)
		s.lureTheTiger()
		assert.Regexp(t, `noticed tiger( 9)?; stopped \w+, because EnemyDetected became true \(tiger at (3\.9|4\.0) m\); started Flee`, s.lastLines(4), brain)
		bands := s.bands()
		assert.Equal(t, inspect.Band{From: s.World().Tick(), Doing: "Flee"}, bands[len(bands)-1])
	}
}

func TestABreakpointStopsAtItsMomentWithTheReason(t *testing.T) {
	for _, brain := range gametest.Gatherers {
		for _, c := range []struct {
			node string
			when inspect.When
			want string
		}{
			{"Flee", inspect.OnEnter, "footman 1: entered Flee, because EnemyDetected became true (forced)"},
			{"HarvestResource", inspect.OnInterrupt, "footman 1: stopped HarvestResource, because EnemyDetected became true (forced)"},
			{"EnemyDetected", inspect.OnEnter, "footman 1: EnemyDetected became true (forced)"},
		} {
			s := chopping(t, brain)
			s.stopOn(s.node(c.node), c.when)
			s.Step()
			assert.Nil(t, s.TakeHit())
			require.NoError(t, s.Do(game.Force{Unit: 1, Node: s.node("EnemyDetected"), Override: ai.ForceTrue}))
			s.Step()
			hit := s.TakeHit()
			require.NotNil(t, hit, c.node)
			assert.Equal(t, c.want, hit.Text)

			require.NoError(t, s.Seek(0))
			require.NoError(t, s.Seek(hit.Tick))
			assert.Nil(t, s.TakeHit(), "a seek passes over breakpoints")
		}
	}
}

func TestABreakpointOnFailureStopsInAStateOrATask(t *testing.T) {
	for _, brain := range gametest.Gatherers {
		s := chopping(t, brain)
		s.stopOn(s.node("HarvestResource"), inspect.OnFailure)
		var hit *inspect.Hit
		for range 20 * 3600 {
			if s.Step(); hit == nil {
				hit = s.TakeHit()
			}
		}
		require.NotNil(t, hit)
		assert.Equal(t, "footman 1: HarvestResource failed (the wood is gone)", hit.Text)
	}
}

func TestWhyNotNamesWhatIsInTheWay(t *testing.T) {
	for brain, answers := range map[string]map[string]string{
		"gatherer-machine": {
			"HarvestResource":           "HarvestResource is running. It began 0.6 s ago, because AtTarget became true.",
			"Flee":                      "The machine is in HarvestResource. The transition to Flee is not taken, because EnemyDetected is false (no tiger near).",
			"ReturnToStockpile":         "The machine is in HarvestResource. The transition to ReturnToStockpile is not taken, because Full is false (2 of 20 logs).",
			"PlaceResourcesInStockpile": "The machine is in HarvestResource. PlaceResourcesInStockpile is entered only from ReturnToStockpile.",
		},
		"gatherer-tree": {
			"Flee":                   "Stay alive failed, because EnemyDetected was false (no tiger near). An abort is watching it for a change.",
			"ReturnToStockpile":      "selector is busy with Gather, which comes first and has not failed.",
			"MoveToSelectedResource": "MoveToSelectedResource succeeded (arrived).",
		},
	} {
		s := chopping(t, brain)
		for node, want := range answers {
			assert.Equal(t, want, s.why(s.node(node)))
		}
	}
}

func TestWhyNotPointsAtAMissingAbort(t *testing.T) {
	s := chopping(t, "gatherer-tree")
	require.NoError(t, s.ReviseBrain("gatherer-tree", strings.Replace(session.BuiltInBrainText("gatherer-tree"), "abort: both", "abort: none", 1)))
	assert.Equal(t, "started HarvestResource; was given the edited brain gatherer-tree #2", s.lastLines(2))
	s.Step()
	require.NoError(t, s.Do(game.Force{Unit: 1, Node: s.node("EnemyDetected"), Override: ai.ForceTrue}))
	s.Step()
	assert.Contains(t, s.why(s.node("Flee")), "By now EnemyDetected is true (forced), but no abort is watching it.")
}

func TestALoopThatGoesNowhereIsToldOnce(t *testing.T) {
	s := chopping(t, "gatherer-tree")
	require.NoError(t, s.ReviseBrain("gatherer-tree", "version: 1\ntree: {do: Obey}"))
	for range 100 {
		s.Step()
	}
	assert.Equal(t, "stopped HarvestResource; Obey failed (there is no order)", s.lastLines(2))
}

func TestAStoryGoesOnlyAsFarAsTheWorldHas(t *testing.T) {
	s := chopping(t, "gatherer-machine")
	bands := s.bands()
	require.NoError(t, s.Seek(bands[len(bands)-1].From-1))
	assert.Equal(t, "MoveToSelectedResource", s.unit.Doing())
	assert.Contains(t, s.lastLines(1), "started MoveToSelectedResource")
	assert.Equal(t, bands, s.bands(), "the timeline keeps the future")
}
