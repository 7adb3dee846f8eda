package session_test

import (
	"math/rand/v2"
	"os"
	"path/filepath"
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

func (s scene) reloaded() scene {
	data, err := s.Save()
	require.NoError(s.t, err)
	loaded, err := s.Load(data)
	require.NoError(s.t, err)
	return scene{loaded, s.t, loaded.World().Unit(1)}
}

// agree checks a diary that began late against one that saw everything, and counts what it does know.
func agree(t *testing.T, all, late *session.Session, u *game.Unit) (known, asked int) {
	for i := range u.Mind().Brain().Outline() {
		id := ai.NodeID(i)
		seen, heard := detailOf(all, u.ID(), id), detailOf(late, u.ID(), id)
		want, got := seen.Why, heard.Why
		if !strings.Contains(got, " became ") { // one who has heard a single answer cannot know that it is a new one
			want = strings.ReplaceAll(want, " became ", " was ")
		}
		for sentence := range strings.SplitSeq(strings.TrimSuffix(got, "."), ". ") {
			certain, _, doubts := strings.Cut(sentence, " (reason "+"unknown")
			if doubts { // what it says besides must still be so
				certain, _, _ = strings.Cut(certain, ", because")
			}
			// One who saw a stack of conditions being asked names its parts instead.
			if !strings.Contains(certain, "unknown") && !strings.HasPrefix(certain, "all was") {
				require.Contains(t, want, certain)
			}
		}
		if !strings.Contains(got, "unknown") {
			require.Equal(t, want, got)
			known++
		}
		asked++

		wantNews, news := seen.Nodes[id], heard.Nodes[id]
		wantNews.Evaluations, wantNews.Aborted = news.Evaluations, news.Aborted // these are only of what was seen
		if !strings.Contains(news.Text, "unknown") {
			require.Equal(t, wantNews, news)
		} else if news.Tone != inspect.Note {
			require.Equal(t, wantNews.Tone, news.Tone)
		}
	}
	if bands := bandsOf(late, u.ID()); len(bands) > 0 {
		want := bandsOf(all, u.ID())
		require.Equal(t, want[len(want)-1].Doing, bands[len(bands)-1].Doing)
	}
	return known, asked
}

func TestAnInspectorThatComesLateSaysWhatItWouldHaveSaidOrThatItDoesNotKnow(t *testing.T) {
	known, asked := 0, 0
	brains := append([]string{filepath.FromSlash("testdata/every-node.yaml")}, gametest.Gatherers...)
	for seed := range 6 * gametest.Seeds(2, 20) {
		random := rand.New(rand.NewPCG(seed, 3))
		options := session.Options{Map: []string{"tiger-hunt", "guard-post"}[seed%2], Brain: brains[seed%3], Seed: seed, Footmen: 4}
		watched, err := session.New(options)
		require.NoError(t, err)
		unwatched, err := session.New(options)
		require.NoError(t, err)
		watched.Remember()
		games := []*session.Session{watched, unwatched}
		play := func(ticks int) {
			for range ticks {
				command := gametest.RandomCommand(random, watched.World())
				gives := random.IntN(100) == 0
				for _, s := range games {
					s.Step()
					if gives {
						_ = s.Do(command) // all refuse it alike
					}
				}
			}
		}
		play(1 + random.IntN(1500))
		unwatched.Remember()
		games = append(games, scene{Session: watched, t: t}.reloaded().Session)
		for _, ticks := range []int{0, 1, 1, 30, 300} {
			play(ticks)
			for _, late := range games[1:] {
				for _, u := range watched.World().Units() {
					k, a := agree(t, watched, late, u)
					known, asked = known+k, asked+a
				}
			}
		}
	}
	assert.Greater(t, known, asked/2, "it must not plead ignorance of everything")
}

// What the tree really asks on the next tick is the judge of what Why says is watched.
func TestWhySaysThatAnAbortWatchesExactlyTheConditionsThatAreAskedAgain(t *testing.T) {
	text, err := os.ReadFile("testdata/every-node.yaml")
	require.NoError(t, err)
	for _, brain := range []string{session.BuiltInBrainText("gatherer-tree"), session.BuiltInBrainText("guard"), string(text)} {
		s := chopping(t, "gatherer-tree")
		require.NoError(t, s.ReviseBrain("gatherer-tree", brain))
		for range 600 {
			mind, watched := s.unit.Mind(), map[ai.NodeID]bool{}
			for i, info := range mind.Brain().Outline() {
				if id := ai.NodeID(i); info.Kind == ai.KindCondition && mind.Status(id).Finished() {
					watched[id] = strings.Contains(s.why(id), "An abort is watching")
				}
			}
			before := s.detail()
			calm := mind.Status(mind.Doing()) == ai.Running
			s.Step()
			for id, said := range watched {
				if calm && len(s.detail().Lines) == len(before.Lines) && mind.Status(mind.Doing()) == ai.Running {
					require.Equal(t, s.detail().Nodes[id].Evaluations > before.Nodes[id].Evaluations, said, mind.Brain().Outline()[id].Title())
				}
			}
		}
	}
}

func TestAfterALoadTheInspectorTellsNoTales(t *testing.T) {
	for _, brain := range gametest.Gatherers {
		s := chopping(t, brain)
		s.stopOn(s.node("EnemyDetected"), inspect.OnFailure)
		s.stopOn(s.node("Flee"), inspect.OnEnter)
		s = s.reloaded()
		assert.Len(t, s.Hub().Look(inspect.Query{Breakpoints: true}).Breakpoints, 2)
		assert.Equal(t, s.World().Tick(), s.detail().Since)
		assert.NotContains(t, s.why(s.node("Flee")), "No abort")

		s.Step()
		assert.Nil(t, s.TakeHit(), "nothing has changed")
		assert.Equal(t, "running · time unknown", s.detail().Nodes[s.node("HarvestResource")].Text)
		s.lureTheTiger()
		assert.Contains(t, s.TakeHit().Text, "entered Flee")
	}
}

func TestABreakpointFollowsItsNodeThroughAnEdit(t *testing.T) {
	s := chopping(t, "gatherer-tree")
	s.stopOn(s.node("Flee"), inspect.OnEnter)
	require.NoError(t, s.ReviseBrain("gatherer-tree", strings.Replace(session.BuiltInBrainText("gatherer-tree"), "- do: Flee", "- {do: Wait, with: {seconds: 0.1}}\n        - do: Flee", 1)))
	s.lureTheTiger()
	assert.Contains(t, s.TakeHit().Text, "entered Flee")
}

func TestABreakpointFollowsARenamingButNotAReplacement(t *testing.T) {
	const rest, chase = "{do: Wait, with: {seconds: 9}}", "{sequence: [{if: EnemyDetected}, {do: Flee}]}"
	for _, c := range []struct{ before, node, after, title string }{
		{"tree: {name: Run, do: Flee}", "Flee", "tree: {name: Bolt, do: Flee}", "Bolt"},
		{"tree: {selector: [" + chase + ", {sequence: [" + rest + "]}]}", "Flee", "tree: {selector: [{name: Live, " + chase[1:] + ", {sequence: [" + rest + "]}]}", "Flee"},
		{"machine: {states: {Nap: {do: Wait}}}", "Nap", "machine: {states: {Doze: {do: Wait}}}", "Doze"},
		{"tree: {selector: [{do: Flee}, " + rest + "]}", "Flee", "tree: {selector: [" + rest + ", {do: Flee}]}", "Flee"},
		{"tree: {selector: [{do: Flee}, " + rest + "]}", "Flee", "tree: {selector: [{do: Obey}, " + rest + "]}", ""},
	} {
		s := chopping(t, "gatherer-tree")
		require.NoError(t, s.ReviseBrain("gatherer-tree", "version: 1\n"+c.before))
		s.stopOn(ai.NodeID(slices.IndexFunc(s.unit.Mind().Brain().Outline(), func(n ai.Info) bool { return n.Name == c.node })), inspect.OnEnter)
		require.NoError(t, s.ReviseBrain("gatherer-tree", "version: 1\n"+c.after))
		b := s.Hub().Look(inspect.Query{Agent: 1, Breakpoints: true}).Breakpoints[0]
		if assert.Equal(t, c.title == "", b.Lost, c.after) && !b.Lost {
			assert.Equal(t, c.title, b.Title)
			assert.Equal(t, c.title, s.unit.Mind().Brain().Outline()[b.Node].Title())
		}
	}
}

func TestASaveCarriesBreakpointsOutsideItsHash(t *testing.T) {
	s := chopping(t, "gatherer-tree")
	hash := s.World().Hash()
	s.stopOn(s.node("Flee"), inspect.OnEnter)
	_, err := s.Hub().Do(inspect.Command{Do: inspect.Break, Agent: 1, All: true, Node: s.node("Flee"), When: inspect.OnFailure})
	require.NoError(t, err)
	save, err := s.Save()
	require.NoError(t, err)
	for _, load := range []func([]byte) (*session.Session, error){session.Load, chopping(t, "gatherer-machine").Load, s.Load} {
		loaded, err := load(save)
		require.NoError(t, err)
		loaded.Remember()
		assert.Equal(t, hash, loaded.World().Hash())
		assert.Equal(t, s.Hub().SaveBreakpoints(), loaded.Hub().SaveBreakpoints())
		scene{loaded, t, loaded.World().Unit(1)}.lureTheTiger()
		assert.Contains(t, loaded.TakeHit().Text, "entered Flee")
	}
}

func TestWhySaysSinceWhenANodeRunsAndWhyItWasChosen(t *testing.T) {
	for _, brain := range []string{"gatherer-machine", "gatherer-tree"} {
		s := chopping(t, brain)
		s.lureTheTiger()
		for range 12 {
			s.Step()
		}
		assert.Regexp(t, `It began 0\.2 s ago, because EnemyDetected \w+ true`, s.why(s.node("Flee")))
		s = s.reloaded()
		assert.Contains(t, s.why(s.node("Flee")), "When and why it began is unknown.")
	}
	s := chopping(t, "gatherer-tree")
	require.NoError(t, s.ReviseBrain("gatherer-tree", "version: 1\ntree: {best: [{do: Idle, score: 0.5}, {sequence: [{do: Flee}], score: 0.22}]}"))
	s.Step()
	assert.Contains(t, s.why(s.node("Idle")), "because Idle (0.50) beat Flee's branch (0.22).")
}

func TestAFootmanWhoGetsNowhereHasAnIdleBand(t *testing.T) {
	for _, brain := range []string{"tree: {sequence: [{if: Full}, {do: HarvestResource}]}", "tree: {do: Obey}", "machine: {states: {Rest: }}"} {
		s := chopping(t, "gatherer-tree")
		require.NoError(t, s.ReviseBrain("gatherer-tree", "version: 1\n"+brain))
		s.Step()
		bands := s.bands()
		assert.Equal(t, "Idle", bands[len(bands)-1].Doing, brain)
	}
	s := chopping(t, "gatherer-tree")
	require.NoError(t, s.ReviseBrain("gatherer-tree", "version: 1\nmachine: {states: {Nap: {do: Wait, next: {to: Rest, if: Succeeded}}, Rest: }}"))
	s.until(func() bool { return s.unit.Mind().State() == "Rest" })
	assert.Equal(t, "Idle", s.bands()[len(s.bands())-1].Doing)
}

func TestAnOrdinaryTransitionIsNoInterrupt(t *testing.T) {
	s := chopping(t, "gatherer-machine")
	s.stopOn(s.node("HarvestResource"), inspect.OnInterrupt)
	s.until(func() bool { return s.unit.Doing() == "ReturnToStockpile" })
	assert.Nil(t, s.TakeHit())
	assert.Equal(t, "left HarvestResource, because Full became true (20 of 20 logs); started ReturnToStockpile", s.lastLines(2))
	assert.Equal(t, inspect.Left, s.detail().Nodes[s.node("HarvestResource")+1].Tone)
	assert.Contains(t, s.why(s.node("HarvestResource")), "HarvestResource was left 0.0 s ago.")
}

func TestWhySaysNothingTwice(t *testing.T) {
	tenses := strings.NewReplacer(" was ", " is ", ", because ", ". ", "By now ", "", ", but ", ". ")
	for _, brain := range gametest.Gatherers {
		s := chopping(t, brain)
		for range 60 {
			for id := range s.unit.Mind().Brain().Outline() {
				why, said := s.why(ai.NodeID(id)), map[string]bool{}
				for clause := range strings.SplitSeq(tenses.Replace(strings.TrimSuffix(why, ".")), ". ") {
					require.False(t, said[clause], why)
					said[clause] = true
				}
			}
			require.NoError(t, s.Do(game.CallTiger{To: s.unit.Position()}))
			for range 20 {
				s.Step()
			}
		}
	}
}
