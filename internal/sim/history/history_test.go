package history_test

import (
	"slices"
	"strings"
	"testing"

	"github.com/gatherer/gatherer/ai"
	"github.com/gatherer/gatherer/game"
	"github.com/gatherer/gatherer/internal/sim/history"
	"github.com/gatherer/gatherer/internal/sim/session"
	"github.com/gatherer/gatherer/internal/testkit/gametest"
	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
)

// scene is one footman in the camp, chopping.
type scene struct {
	*session.Session
	t     *testing.T
	unit  *game.Unit
	diary *history.Diary
}

func chopping(t *testing.T, brain string) scene {
	s, err := session.New(session.Options{Brain: brain, Seed: 1, Footmen: 1})
	require.NoError(t, err)
	s.Remember()
	sc := scene{s, t, s.World().Unit(1), s.History().Diary(1)}
	sc.until(func() bool { return sc.unit.Carried() == 2 })
	return sc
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
	for _, line := range s.diary.Lines() {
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
		bands := s.diary.Bands()
		assert.Equal(t, history.Band{From: s.World().Tick(), Doing: "Flee"}, bands[len(bands)-1])
	}
}

func TestABreakpointStopsAtItsMomentWithTheReason(t *testing.T) {
	for _, brain := range gametest.Gatherers {
		for _, c := range []struct {
			node string
			when history.When
			want string
		}{
			{"Flee", history.OnEnter, "footman 1: entered Flee, because EnemyDetected became true (forced)"},
			{"HarvestResource", history.OnInterrupt, "footman 1: stopped HarvestResource, because EnemyDetected became true (forced)"},
			{"EnemyDetected", history.OnEnter, "footman 1: EnemyDetected became true (forced)"},
		} {
			s := chopping(t, brain)
			s.History().Toggle(history.Breakpoint{Unit: 1, Brain: brain, Node: s.node(c.node), When: c.when})
			s.Step()
			assert.Nil(t, s.History().TakeHit())
			require.NoError(t, s.Do(game.Force{Unit: 1, Node: s.node("EnemyDetected"), Override: ai.ForceTrue}))
			s.Step()
			hit := s.History().TakeHit()
			require.NotNil(t, hit, c.node)
			assert.Equal(t, c.want, hit.Text)

			require.NoError(t, s.Seek(0))
			require.NoError(t, s.Seek(hit.Tick))
			assert.Nil(t, s.History().TakeHit(), "a seek passes over breakpoints")
		}
	}
}

func TestABreakpointOnFailureStopsInAStateOrATask(t *testing.T) {
	for _, brain := range gametest.Gatherers {
		s := chopping(t, brain)
		s.History().Toggle(history.Breakpoint{Unit: 1, Brain: brain, Node: s.node("HarvestResource"), When: history.OnFailure})
		var hit *history.Hit
		for range 20 * 3600 {
			if s.Step(); hit == nil {
				hit = s.History().TakeHit()
			}
		}
		require.NotNil(t, hit)
		assert.Equal(t, "footman 1: HarvestResource failed (the wood is gone)", hit.Text)
	}
}

func TestWhyNotNamesWhatIsInTheWay(t *testing.T) {
	for brain, answers := range map[string]map[string]string{
		"gatherer-machine": {
			"HarvestResource":           "HarvestResource is running.",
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
			assert.Equal(t, want, s.diary.WhyNot(s.node(node)))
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
	assert.Contains(t, s.diary.WhyNot(s.node("Flee")), "By now EnemyDetected is true (forced), but no abort is watching it.")
}

func TestALoopThatGoesNowhereIsToldOnce(t *testing.T) {
	s := chopping(t, "gatherer-tree")
	require.NoError(t, s.ReviseBrain("gatherer-tree", "version: 1\ntree: {do: Obey}"))
	for range 100 {
		s.Step()
	}
	assert.Equal(t, "stopped HarvestResource; Obey failed (there is no order)", s.lastLines(2))
}

func TestChangesCanBeSteppedThrough(t *testing.T) {
	s := chopping(t, "gatherer-machine")
	began, ok := s.History().LastChange(1, s.World().Tick())
	require.True(t, ok)
	require.NoError(t, s.Seek(began-1))
	assert.Equal(t, "MoveToSelectedResource", s.unit.Doing())
	assert.Contains(t, s.lastLines(1), "started MoveToSelectedResource", "the story has not got there yet")
	next, _ := s.History().NextChange(1, began-1)
	assert.Equal(t, began, next)
}

func TestFollowingManyUnitsForgetsTheOldest(t *testing.T) {
	w := gametest.World(t, gametest.Field(), 60, "")
	c := history.New(w)
	for _, u := range w.Units() {
		c.Follow(u)
	}
	assert.Len(t, c.Diaries(), history.MostUnits)
	assert.NotNil(t, c.Diary(1))
	assert.Nil(t, c.Diary(9))
	assert.NotNil(t, c.Diary(60))
}
