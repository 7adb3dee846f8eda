package actor_test

import (
	"encoding/json"
	"fmt"
	"math/rand/v2"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/gatherer/gatherer/actor"
	"github.com/gatherer/gatherer/ai"
	"github.com/gatherer/gatherer/brain"
	"github.com/gatherer/gatherer/nav"
	"github.com/gatherer/gatherer/nav/sense"
)

const tick = 1.0 / 60

type guard struct {
	Body *actor.Actor
	Mind *ai.Mind[*guard]
}

// yard is 30 by 20 metres, with a wall from (14, 4) to (16, 16) and a shut box in a corner. Two guards and a thief are in it.
type yard struct {
	Crowd  *nav.Crowd
	Senses *sense.Senses
	Guards [2]*guard
	thief  *nav.Agent
	metre  float64
}

func (y *yard) at(x, y2 float64) nav.Vec { return nav.Vec{X: x, Y: y2}.Scale(y.metre) }

func (y *yard) metresTo(p nav.Vec) float64 { return y.Guards[0].Body.Position().Dist(p) / y.metre }

// newYard gives the first guard a tree. Its blackboard has the thief, and a place behind the wall.
func newYard(t *testing.T, metre float64, tree string) *yard {
	y := &yard{metre: metre}
	box := func(x0, y0, x1, y1 float64) nav.Polygon {
		return nav.Rect{Min: y.at(x0, y0), Max: y.at(x1, y1)}.Polygon()
	}
	mesh, err := nav.Build(nav.Rect{Max: y.at(30, 20)}, []nav.Polygon{box(14, 4, 16, 16), box(24, 0, 30, 5)}, 0.35*metre)
	require.NoError(t, err)
	y.Crowd = nav.NewCrowd(mesh)
	y.Crowd.SetUnitsPerMetre(metre)
	y.Senses = sense.New(y.Crowd)
	y.thief = y.Crowd.Add(y.at(11, 10), 0.35*metre, 3*metre)
	y.Senses.Add(y.thief, sense.Config{Side: 2, Kind: "thief"})

	catalogue := brain.NewCatalogue[*guard]()
	actor.Add(catalogue, func(g *guard) actor.Body { return g.Body }, "thief")
	for i, tree := range []string{tree, "{do: Idle}"} {
		const text = "version: 1\nblackboard: {thief: {type: unit, default: 1}, far: [%g, %g], boxed: [%g, %g], spot: [0, 0], n: 0}\ntree: %s"
		compiled, err := catalogue.Parse("guard.yaml", fmt.Appendf(nil, text, 20*metre, 10*metre, 27*metre, 2*metre, tree))
		require.NoError(t, err)
		agent := y.Crowd.Add(y.at(5, float64(10+8*i)), 0.35*metre, 2*metre)
		agent.Face(nav.Vec{X: 1})
		eyes := y.Senses.Add(agent, sense.Config{Side: 1, Sight: 8 * metre, Angle: 100, Forget: 30})
		y.Guards[i] = &guard{actor.New(eyes), compiled.NewMind(1)}
	}
	y.Guards[0].Body.Route = []nav.Vec{y.at(5, 2), y.at(20, 18)}
	y.Senses.Step(tick)
	return y
}

// play returns the first guard's first result, or Running.
func (y *yard) play(seconds float64) (status ai.Status) {
	for range int(seconds / tick) {
		status = y.Guards[0].Mind.Tick(y.Guards[0], tick)
		y.Guards[1].Mind.Tick(y.Guards[1], tick)
		y.Crowd.Step(tick)
		y.Senses.Step(tick)
		if status.Finished() {
			break
		}
	}
	return status
}

func (y *yard) entry(name string) ai.Value {
	entry, _ := y.Guards[0].Mind.Brain().Entry(name)
	return entry.Get(y.Guards[0].Mind.Context())
}

func inMetresAndPixels(t *testing.T, tree string, test func(t *testing.T, y *yard)) {
	for _, metre := range []float64{1, 32} {
		t.Run(fmt.Sprint(metre, tree), func(t *testing.T) { test(t, newYard(t, metre, tree)) })
	}
}

func TestMoveToSucceedsOnlyWithinItsDistance(t *testing.T) {
	inMetresAndPixels(t, "{do: MoveTo, with: {target: $far, within: 1}}", func(t *testing.T, y *yard) {
		assert.Equal(t, ai.Success, y.play(20))
		assert.InDelta(t, 0.9, y.metresTo(y.at(20, 10)), 0.1)
	})
	inMetresAndPixels(t, "{do: MoveTo, with: {target: $boxed, within: 1}}", func(t *testing.T, y *yard) {
		assert.Equal(t, ai.Failure, y.play(30))
	})
}

func TestAChaseGoesByWhatHeKnows(t *testing.T) {
	inMetresAndPixels(t, "{sequence: [{if: CanSee, with: {kind: thief}}, {do: Seek}]}", func(t *testing.T, y *yard) {
		assert.Equal(t, ai.Success, y.play(5))
		assert.Less(t, y.metresTo(y.thief.Position()), 1.1)
	})
	inMetresAndPixels(t, "{sequence: [{if: KnowsOf}, {do: Investigate}]}", func(t *testing.T, y *yard) {
		y.thief.Place(y.at(20, 10))
		y.Senses.Step(tick)
		assert.Equal(t, ai.Success, y.play(10))
		assert.Less(t, y.metresTo(y.at(11, 10)), 1.1)
	})
}

func TestHeHearsSearchesAndCallsHisMate(t *testing.T) {
	inMetresAndPixels(t, "{sequence: [{if: Heard}, {do: CallMates}, {do: SearchAround, with: {radius: 2}}]}", func(t *testing.T, y *yard) {
		y.thief.Place(y.at(20, 10))
		y.Senses.Step(tick)
		assert.Equal(t, ai.Failure, y.play(1))
		y.Senses.Noise(y.thief, y.at(3, 3), 9*y.metre)
		y.Senses.Step(tick)
		assert.Equal(t, ai.Success, y.play(30))
		assert.Less(t, y.metresTo(y.at(3, 3)), 3.1)
		told, _ := y.Guards[1].Body.Eyes().Of(y.thief)
		assert.Equal(t, y.at(3, 3), told.At)
	})
}

func TestCoverIsHiddenAndMeasuresAreInMetres(t *testing.T) {
	const hide = "{sequence: [{pick: Cover, with: {from: $far, within: 12}, into: spot}, {do: Set, with: {entry: n, to: {of: PathCost, with: {to: $far}}}}]}"
	inMetresAndPixels(t, hide, func(t *testing.T, y *yard) {
		y.Guards[0].Body.Agent().Place(y.at(15, 2))
		assert.Equal(t, ai.Success, y.play(1))
		_, hidden := y.Crowd.Mesh().Sight(y.at(20, 10), nav.Vec(ai.As[ai.Point](y.entry("spot"))))
		assert.True(t, hidden)
		assert.InDelta(t, 9.45, ai.As[float64](y.entry("n")), 0.1)
	})
}

func TestHeKeepsHisDistanceAndFacesHisTarget(t *testing.T) {
	inMetresAndPixels(t, "{do: KeepDistance, with: {target: $thief, least: 4, most: 7}}", func(t *testing.T, y *yard) {
		y.thief.Place(y.at(7, 10))
		assert.Equal(t, ai.Running, y.play(6))
		assert.InDelta(t, 5.5, y.metresTo(y.thief.Position()), 1.5)
		assert.True(t, y.Guards[0].Body.Eyes().Sees(y.thief.Position()))
	})
}

func TestHeMarchesBehindAMateWhoIsOnHisWay(t *testing.T) {
	inMetresAndPixels(t, "{do: March}", func(t *testing.T, y *yard) {
		leader := y.Guards[1].Body.Agent()
		leader.MoveTo(y.at(28, 18), 0)
		y.Crowd.Step(tick)
		assert.Equal(t, ai.Running, y.play(20))
		assert.Less(t, y.metresTo(leader.Position()), 3.0)
	})
}

func TestAnyMixOfBehavioursPlaysOnFromASaveAsItWouldHave(t *testing.T) {
	leaves := []string{
		"{do: MoveTo, with: {target: $far, run: true}}", "{do: Follow, with: {target: $thief}}", "{do: KeepDistance, with: {target: $thief}}",
		"{do: Seek}", "{do: RunAway}", "{do: Patrol}", "{do: Roam}", "{do: Idle, with: {turn: 90}}", "{do: Face, with: {target: $far}}",
		"{do: Investigate}", "{do: SearchAround}", "{do: CallMates}", "{do: March}",
		"{sequence: [{pick: RandomPlaces, into: spot}, {do: MoveTo, with: {target: $spot}}]}",
	}
	moved := 0
	for seed := range uint64(60) {
		chance := rand.New(rand.NewPCG(seed, 0))
		tree := "{random: ["
		for range 4 {
			tree += fmt.Sprintf("{timeout: %s, with: {seconds: 2}},", leaves[chance.IntN(len(leaves))])
		}
		tree = "{repeat: {succeed: " + tree + "]}}}"
		metre := []float64{1, 32}[seed%2]
		played, loaded := newYard(t, metre, tree), newYard(t, metre, tree)
		played.thief.MoveTo(played.at(22, 12), 0)
		played.play(6 * chance.Float64())
		saved, err := json.Marshal(played)
		require.NoError(t, err)
		require.NoError(t, json.Unmarshal(saved, loaded))

		var ends [2][]byte
		for i, y := range []*yard{played, loaded} {
			y.play(8)
			ends[i], err = json.Marshal(y)
			require.NoError(t, err)
		}
		require.Equal(t, string(ends[0]), string(ends[1]), tree)
		require.NoError(t, loaded.Crowd.Check())
		if loaded.metresTo(loaded.at(5, 10)) > 1 {
			moved++
		}
	}
	assert.Greater(t, moved, 45)
}

func TestAnActorWhoCameLaterIsLoadedFromHisOwnSave(t *testing.T) {
	type recruit struct {
		*actor.Actor
		Rank int
	}
	played, loaded := newYard(t, 1, "{do: Idle}"), newYard(t, 1, "{do: Idle}")
	late := recruit{actor.New(played.Senses.Add(played.Crowd.Add(played.at(2, 2), 0.35, 2), sense.Config{Side: 1})), 3}
	late.Run = 7
	his, err := json.Marshal(late)
	require.NoError(t, err)
	_, err = actor.Load(loaded.Senses, his)
	require.ErrorContains(t, err, "load the crowd and the senses")

	world, err := json.Marshal(played)
	require.NoError(t, err)
	require.NoError(t, json.Unmarshal(world, loaded))
	back, err := actor.Load(loaded.Senses, his)
	require.NoError(t, err)
	assert.Same(t, loaded.Crowd.Agent(late.Agent().Index()), back.Agent())
	assert.Equal(t, 7.0, back.Run)
}
