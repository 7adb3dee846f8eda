package inspect_test

import (
	"fmt"
	"math/rand/v2"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/gatherer/gatherer/ai"
	"github.com/gatherer/gatherer/brain"
	"github.com/gatherer/gatherer/inspect"
)

func TestAStorySaysWhatHappenedAndWhy(t *testing.T) {
	d := newDen(t, 1)
	d.run(14)
	assert.Contains(t, d.story(1), "1.1 s: stopped Rest, because Hungry")
	assert.Contains(t, d.story(1), "full")
	why := d.hub.Look(inspect.Query{Name: "wolf 1", Why: new(d.node(1, "Eat"))}).Agent.Why
	assert.Contains(t, why, "Hungry")
}

func TestPauseAndStep(t *testing.T) {
	d := newDen(t, 1)
	d.do(inspect.Command{Do: inspect.Pause})
	assert.Zero(t, d.run(5))
	d.do(inspect.Command{Do: inspect.Advance})
	assert.Equal(t, 1, d.run(5))
	d.do(inspect.Command{Do: inspect.Resume})
	assert.Equal(t, 5, d.run(5))
}

func TestABreakpointForAllStopsForOneThatNobodyFollows(t *testing.T) {
	d := newDen(t, 100)
	d.do(inspect.Command{Do: inspect.Break, Agent: 1, All: true, Node: d.node(1, "Eat"), When: inspect.OnEnter})
	d.wolves[76].hunger = 7
	assert.Equal(t, 4, d.run(20))
	hit := d.hub.Look(inspect.Query{}).Hit
	require.NotNil(t, hit)
	assert.Equal(t, 77, hit.Agent)
	assert.Contains(t, hit.Text, "wolf 77: entered Eat, because Hungry")
}

func TestABreakpointSaysTheSameInACrowdAsAmongFew(t *testing.T) {
	const machine = `version: 1
machine:
  states:
    Resting: {do: Rest, next: [{to: Eating, if: {any: [{if: Hungry, with: {above: 99}}, {if: Hungry}]}}]}
    Eating: {do: Eat, next: [{to: Resting, if: Succeeded}]}
`
	firstHits := func(wolves int, text string, node ai.NodeID, when inspect.When) (hits []string) {
		d := newDen(t, wolves)
		d.do(inspect.Command{Do: inspect.Apply, Text: text})
		d.run(1)
		d.do(inspect.Command{Do: inspect.Break, Agent: 1, All: true, Node: node, When: when})
		for range 2 {
			d.run(40)
			if hit := d.hub.Look(inspect.Query{}).Hit; hit != nil {
				hits = append(hits, fmt.Sprint(hit.Tick, strings.ReplaceAll(hit.Text, " became ", " was ")))
			}
			d.do(inspect.Command{Do: inspect.Resume})
		}
		return hits
	}
	compared := 0
	for _, text := range []string{wolfBrain, machine} {
		d := newDen(t, 1)
		d.do(inspect.Command{Do: inspect.Apply, Text: text})
		for node := range ai.NodeID(len(d.wolves[0].mind.Brain().Outline())) {
			for _, when := range []inspect.When{inspect.OnEnter, inspect.OnFailure, inspect.OnInterrupt} {
				few := firstHits(1, text, node, when)
				assert.Equal(t, few, firstHits(2*inspect.MostFollowed, text, node, when), "node %d, on %s", node, when)
				compared += len(few)
			}
		}
	}
	assert.Greater(t, compared, 20)
}

func TestABreakpointForOneIgnoresTheOthersAndWaitsForHisName(t *testing.T) {
	d := newDen(t, 2)
	d.do(inspect.Command{Do: inspect.Break, Agent: 2, Node: d.node(2, "Rest"), When: inspect.OnInterrupt})
	d.wolves[0].hunger = 7
	assert.Equal(t, 11, d.run(20))
	d.stops[1]()
	d.stops[1]()
	d.do(inspect.Command{Do: inspect.Resume})
	assert.Equal(t, 40, d.run(40))
	view := d.hub.Look(inspect.Query{Agent: 2, Breakpoints: true})
	assert.Equal(t, 1, view.Total)
	require.Len(t, view.Breakpoints, 1)
	assert.True(t, view.Breakpoints[0].Waits)

	d.wolves[1] = &wolf{mind: d.wolves[0].mind.Brain().NewMind(2)}
	inspect.Watch(d.hub, "wolf 2", d.wolves[1].mind, d.wolves[1])
	d.stops[1]() // which was for the old one
	assert.Equal(t, 11, d.run(20))
}

func TestExperimentsChangeWhatTheAgentDoes(t *testing.T) {
	d := newDen(t, 3)
	d.do(inspect.Command{Do: inspect.Set, Agent: 1, Entry: "appetite", Value: "100"})
	d.do(inspect.Command{Do: inspect.Force, Name: "wolf 2", Node: d.node(2, "Hungry"), Override: ai.ForceTrue})
	d.run(30)
	assert.Equal(t, []uint8{0, 10, 2}, []uint8{d.wolves[0].meals, d.wolves[1].meals, d.wolves[2].meals})
	assert.Contains(t, d.story(2), "you forced Hungry to be true")
}

func TestARefusedCommandSaysWhyAndChangesNothing(t *testing.T) {
	for cause, c := range map[string]inspect.Command{
		"does not know the command": {Do: "dance"},
		`no agent named "fox"`:      {Do: inspect.Set, Name: "fox"},
		"has left":                  {Do: inspect.Force, Agent: 9},
		"has no node 99":            {Do: inspect.Force, Agent: 1, Node: 99},
		"another brain by now":      {Do: inspect.Force, Agent: 1, Brain: 999},
		"cannot stop on":            {Do: inspect.Break, Agent: 1, When: "never"},
		"thirst":                    {Do: inspect.Set, Agent: 1, Entry: "thirst", Value: "1"},
		"number":                    {Do: inspect.Set, Agent: 1, Entry: "appetite", Value: "lots"},
		"give its hub a Rewinder":   {Do: inspect.Seek},
		"mine.yaml:2":               {Do: inspect.Apply, Path: "mine.yaml", Text: "version: 1\ntree: {do: Fly}"},
	} {
		d, untouched := newDen(t, 1), newDen(t, 1)
		_, err := d.hub.Do(c)
		assert.ErrorContains(t, err, cause)
		assert.Equal(t, untouched.run(30), d.run(30))
		assert.Equal(t, untouched.story(1), d.story(1))
	}
}

func TestAnEditKeepsWhatItCanAndTheBreakpointsToo(t *testing.T) {
	d := newDen(t, 3)
	d.do(inspect.Command{Do: inspect.Break, Agent: 2, Node: d.node(2, "Rest"), When: inspect.OnEnter})
	d.run(1)
	d.do(inspect.Command{Do: inspect.Resume})
	require.Equal(t, 11, d.run(11))
	edited := strings.Replace(wolfBrain, "  selector:\n", "  selector:\n    - {if: Hungry, name: Starving, with: {above: 200}}\n", 1)
	assert.Contains(t, d.do(inspect.Command{Do: inspect.Apply, Path: "wolf.yaml", Text: edited}), "3 agents")
	assert.Equal(t, 2, d.run(20), "he finishes the meal, with one bite left, and then stops at his rest")
	assert.EqualValues(t, 1, d.wolves[1].meals)
	assert.Equal(t, edited, d.hub.Look(inspect.Query{Agent: 3, Text: true}).Agent.Text.Files["brains/wolf.yaml"])
}

type sheep struct{}

type Graze struct{}

func (Graze) Tick(sheep, *ai.Context) ai.Status { return ai.Running }

func TestABrainGoesToOneAgentOrToAllOfTheTypeThatItFits(t *testing.T) {
	d, catalogue := newDen(t, 3), brain.NewCatalogue[sheep]()
	brain.AddAction(catalogue, Graze{}, "Grazes.")
	inspect.Offer(d.hub, catalogue)
	idle, err := catalogue.Parse("sheep.yaml", []byte("version: 1\ntree: {do: Wait}"))
	require.NoError(t, err)
	inspect.Watch(d.hub, "sheep", idle.NewMind(1), sheep{})

	assert.Equal(t, "sheep", d.do(inspect.Command{Do: inspect.Apply, Text: "version: 1\ntree: {do: Graze}"}))
	assert.Contains(t, d.do(inspect.Command{Do: inspect.Apply, Name: "wolf 2", Text: restingBrain}), "wolf 2")
	_, err = d.hub.Do(inspect.Command{Do: inspect.Apply, Text: "version: 1\ntree: {do: Wait}"})
	assert.ErrorContains(t, err, "name one agent")
	d.run(30)
	assert.Equal(t, []uint8{2, 0, 2}, []uint8{d.wolves[0].meals, d.wolves[1].meals, d.wolves[2].meals})
}

func TestRewindingAndPlayingOnGivesTheSameGameAndStory(t *testing.T) {
	straight, d := newDen(t, 3), newDen(t, 3)
	straight.hub.Rewinder, d.hub.Rewinder = straight, d
	straight.run(200)
	random := rand.New(rand.NewPCG(1, 2))
	for range 30 {
		d.run(200 - d.hub.Look(inspect.Query{}).Tick)
		back := random.IntN(200)
		if random.IntN(2) == 0 { // a way that is then left
			d.do(inspect.Command{Do: inspect.Apply, Text: restingBrain})
			d.run(5)
		}
		d.do(inspect.Command{Do: inspect.Seek, Tick: back})
		require.Equal(t, back, d.hub.Look(inspect.Query{}).Tick)
		d.do(inspect.Command{Do: inspect.Resume})
	}
	d.run(200 - d.hub.Look(inspect.Query{}).Tick)
	assert.Equal(t, straight.Snapshot(), d.Snapshot())
	assert.Equal(t, straight.story(2), d.story(2))
}

func TestWithNoRewinderThePastCanStillBeLookedAt(t *testing.T) {
	d := newDen(t, 1)
	d.run(20)
	then := d.hub.Look(inspect.Query{Agent: 1, Past: new(12), Lines: 99}).Agent
	assert.Equal(t, ai.Running, then.Nodes[d.node(1, "Eat")].Status)
	assert.LessOrEqual(t, then.Lines[len(then.Lines)-1].Tick, 12)
	assert.Equal(t, ai.Running, d.look(1).Nodes[d.node(1, "Rest")].Status)
}

func TestHistoryIsBoundedAndSaysWhereItBegins(t *testing.T) {
	d := newDen(t, 2*inspect.MostFollowed)
	d.run(50)
	assert.False(t, d.hub.Follows("wolf 1"))
	for agent := range inspect.MostFollowed + 1 {
		assert.Equal(t, 50, d.look(agent+1).Since)
	}
	assert.False(t, d.hub.Follows("wolf 1"), "he was looked at longest ago")
	assert.True(t, d.hub.Follows("wolf 2"))

	d = newDen(t, 1)
	d.run(50_000)
	old := d.look(1)
	assert.LessOrEqual(t, len(old.Lines), 3000)
	assert.Greater(t, old.Since, 30_000)
}

func TestTheListIsSearchedByNameAndActionAndComesInPages(t *testing.T) {
	d := newDen(t, 10_000)
	d.wolves[4321].hunger = 50
	d.run(1)
	names := func(q inspect.Query) (names []string) {
		for _, a := range d.hub.Look(q).Agents {
			names = append(names, a.Name)
		}
		return names
	}
	assert.Equal(t, []string{"wolf 4322"}, names(inspect.Query{List: 9, Search: " eat"}))
	assert.Equal(t, []string{"wolf 9990", "wolf 9991"}, names(inspect.Query{List: 2, From: 1, Search: "Wolf 999"}))
	assert.Len(t, names(inspect.Query{List: 1 << 30}), inspect.MostListed)
}

func TestANameThatIsTakenGetsANumber(t *testing.T) {
	d := newDen(t, 1)
	twin := d.wolves[0].mind.Brain().NewMind(2)
	stop := inspect.Watch(d.hub, "wolf 1", twin, &wolf{})
	assert.Equal(t, "wolf 1 2", d.look(2).Name)
	assert.Equal(t, "wolf 1 2", inspect.NameOf(d.hub, twin))
	stop()
	assert.Empty(t, inspect.NameOf(d.hub, twin))
}

func TestWatchingACrowdAllocatesNothing(t *testing.T) {
	d := newDen(t, 10_000)
	// A $parameter borrows from a pool, which the race detector empties.
	d.do(inspect.Command{Do: inspect.Apply, Text: strings.Replace(wolfBrain, "$appetite", "10", 1)})
	d.run(15)
	assert.Zero(t, testing.AllocsPerRun(15, func() { d.run(1) }))
}

// BenchmarkTick is a tick of 10,000 minds, by themselves, watched by a hub, and with a breakpoint for all.
func BenchmarkTick(b *testing.B) {
	for _, how := range []string{"alone", "watched", "awaited"} {
		b.Run(how, func(b *testing.B) {
			d, watched := newDen(b, 10_000), how != "alone"
			if how == "awaited" {
				d.do(inspect.Command{Do: inspect.Break, Agent: 1, All: true, Node: d.node(1, "Eat"), When: inspect.OnFailure})
			}
			if !watched {
				for _, stop := range d.stops {
					stop()
				}
			}
			b.ReportAllocs()
			for b.Loop() {
				if !watched || d.hub.Step() {
					d.tick()
				}
			}
		})
	}
}

// BenchmarkList is what a frame of the debugger's list costs the game, among 10,000.
func BenchmarkList(b *testing.B) {
	d := newDen(b, 10_000)
	d.run(15)
	for b.Loop() {
		d.hub.Look(inspect.Query{List: 40, Search: "wolf 9"})
	}
}

type Hunger struct{}

func (Hunger) Measure(w *wolf, _ *ai.Context) float64 { return float64(w.hunger) }

type Hares struct{}

func (Hares) Find(_ *wolf, _ *ai.Context, found []ai.Point) []ai.Point {
	return append(found, ai.Point{X: 1, Y: 2})
}

func TestScoresAreShownAndToldInWords(t *testing.T) {
	d := newDen(t, 1)
	brain.AddMeasure(d.catalogue, Hunger{}, "")
	brain.AddFinder(d.catalogue, Hares{}, "")
	d.do(inspect.Command{Do: inspect.Apply, Text: `
version: 1
shared: {hare: [0, 0]}
tree:
  with: {inertia: 0.25}
  best:
    - {do: Rest, score: 0.4}
    - name: Feed
      score: {of: Hunger, curve: [[0, 0], [10, 1]]}
      sequence: [{pick: Hares, into: hare, score: 0.5}, {do: Eat}]`})
	why := func(title string) string {
		return d.hub.Look(inspect.Query{Agent: 1, Why: new(d.node(1, title))}).Agent.Why
	}
	d.run(3)
	assert.Equal(t, "Rest (0.40) beat Feed (0.30), because Hunger is 3.", why("Eat"))
	d.run(2)
	assert.Contains(t, why("Feed"), "Feed (0.50) is ahead of Rest (0.40), but by no more than the inertia")
	d.run(2)
	assert.Contains(t, why("Feed"), "Feed (0.70) beat Rest (0.40), because Hunger is 7.")
	assert.Contains(t, d.story(1), "stopped Rest, because Feed (0.70) beat Rest (0.40), as Hunger is 7\n0.7 s: Hares succeeded (chose (1.0, 2.0), which scores 0.50, of 1)")
	agent := d.hub.Look(inspect.Query{Agent: 1, Scores: true}).Agent
	assert.Equal(t, &inspect.Weight{Score: 0.7, Limit: "Hunger is 7"}, agent.Nodes[d.node(1, "Feed")].Weight)
	assert.Equal(t, []inspect.Candidate{{Weight: inspect.Weight{Score: 0.5}, Value: "(1, 2)", Where: &[2]float64{1, 2}}}, agent.Candidates)
	assert.Equal(t, []inspect.Entry{{Name: "hare", Type: "point", Value: "(1, 2)", Shared: true}}, agent.Entries)
}
