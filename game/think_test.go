package game_test

import (
	"math/rand/v2"
	"reflect"
	"runtime"
	"slices"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/gatherer/gatherer/ai"
	"github.com/gatherer/gatherer/game"
	"github.com/gatherer/gatherer/game/level"
	"github.com/gatherer/gatherer/internal/sim/session"
	"github.com/gatherer/gatherer/internal/testkit/gametest"
	"github.com/gatherer/gatherer/nav"
)

// busyCrowd is a world with mud, items, a bonfire and every built-in brain.
func busyCrowd(t *testing.T, rate int) *game.World {
	const footmen = 600
	place := level.Crowd(footmen)
	place.Patches = []level.Patch{{Area: gametest.Box(20, 20, 60, 50), Cost: 2}}
	place.Bonfires = []level.Marker{{Name: "fire", At: at(31, 31)}}
	for _, spawn := range place.Spawns[:footmen/4] {
		place.Items = append(place.Items, level.Marker{At: spawn.Add(at(2, 0))})
	}
	w := gametest.From(t, game.Setup{Level: place, Footmen: footmen, Think: rate})
	for i, brains := 0, session.Brains(); i < footmen/2; i++ {
		require.NoError(t, w.Do(game.SetBrain{Unit: 2*i + 1, Brain: brains[i%len(brains)]}))
	}
	return w
}

func TestAWorldIsTheSameOnAnyNumberOfCoresAndAfterARewind(t *testing.T) {
	defer runtime.GOMAXPROCS(runtime.GOMAXPROCS(0))
	play := func(w *game.World, cores int, round uint64) (events []game.Event) {
		runtime.GOMAXPROCS(cores)
		random := rand.New(rand.NewPCG(1, round))
		for tick := range game.TicksPerSecond {
			if tick%4 == 0 {
				_ = w.Do(gametest.RandomCommand(random, w)) // some are refused
			}
			w.Step()
			events = append(events, w.Events()...)
		}
		return events
	}
	for _, rate := range []int{60, 45} {
		one, many := busyCrowd(t, rate), busyCrowd(t, rate)
		for round := range 2 * gametest.Seeds(3, 30) {
			snapshot, _ := one.Snapshot()
			if round%2 == 1 {
				require.NoError(t, many.Restore(snapshot))
			}
			require.Equal(t, play(one, 1, round), play(many, 3, round))
			require.Equal(t, one.Hash(), many.Hash(), "%d a second, round %d", rate, round)
			require.True(t, many.Wood().Balanced())
			requireClaimsAddUp(t, many)
		}
	}
}

func requireClaimsAddUp(t *testing.T, w *game.World) {
	claimants := map[*game.Source]int{}
	for _, u := range w.Units() {
		claimants[u.Target()]++
	}
	for _, source := range w.Sources() {
		counted, _ := w.Unit(1).Claims(source)
		require.Equal(t, claimants[source], counted, source.Name())
	}
}

// pair is a world of two footmen, each in reach of one tree.
func pair(t *testing.T, wood int, think func(*game.Unit, *ai.Context)) *game.World {
	field := gametest.Field()
	field.Trees, field.Spawns = []level.Tree{{At: at(20, 20), Wood: wood}}, []nav.Vec{at(19, 20), at(21, 20)}
	w, err := game.New(game.Setup{Level: field, Footmen: 2, Brains: func(string) (*game.Brain, error) {
		return ai.NewBrain(ai.Do[*game.Unit](noting{think}), nil)
	}})
	require.NoError(t, err)
	return w
}

func TestOfTwoWhoClaimAllOfOneTreeAtOnceTheSecondIsTold(t *testing.T) {
	for wood, isTooLittle := range map[int]bool{game.Capacity: true, game.Capacity + 1: false} {
		w := pair(t, wood, func(u *game.Unit, _ *ai.Context) { u.SetTarget(u.World().Source(1)) })
		w.Step()
		assert.False(t, w.Unit(1).Forestalled())
		assert.Equal(t, isTooLittle, w.Unit(2).Forestalled())
		w.Step()
		assert.False(t, w.Unit(2).Forestalled(), "now that he knows of the first, he may share")
	}
}

func TestFootmenWhoChooseOneTreeAtOnceSpreadOutWithoutFailing(t *testing.T) {
	const chopOrGiveUp = `{version: 1, tree: {selector: [
		{sequence: [{do: SearchForResource, with: {among: 1}}, {do: MoveToSelectedResource}, {do: HarvestResource}]},
		{do: Roam}]}}`
	field := gametest.Field()
	for i := range game.SquadSize {
		field.Trees = append(field.Trees, level.Tree{At: at(20+2*float64(i), 20+3*float64(i%2)), Wood: game.Capacity})
	}
	w := gametest.World(t, field, game.SquadSize, chopOrGiveUp)
	gametest.Run(w, 0.5)
	targets := map[*game.Source]bool{}
	for _, u := range w.Units() {
		assert.Equal(t, "MoveToSelectedResource", u.Doing())
		targets[u.Target()] = true
	}
	assert.Len(t, targets, game.SquadSize)
}

func TestEveryoneSeesAMateAsTheTickBegan(t *testing.T) {
	var seen []int
	w := pair(t, 30, func(u *game.Unit, _ *ai.Context) {
		seen = append(seen, u.World().Unit(3-u.ID()).Carried())
		u.SetTarget(u.World().Source(1))
		if u.Carried() > 0 {
			u.DropWood()
		} else {
			u.Gather()
		}
	})
	gametest.Run(w, 3*game.TickSeconds)
	assert.Equal(t, []int{0, 0, 1, 1, 0, 0}, seen)
}

func TestTwoWhoStrikeAtOnceKnockEachOtherOut(t *testing.T) {
	w := pair(t, 30, func(u *game.Unit, _ *ai.Context) { u.Hit(u.World().Unit(3-u.ID()), game.FullHealth) })
	w.Step()
	assert.Equal(t, 2, w.Knockouts())
}

func TestAnAttackSucceedsWhenItsFoeFalls(t *testing.T) {
	const attacker = `{version: 1, tree: {sequence: [{do: Attack, with: {damage: 60}}, {do: Patrol}]}}`
	field := meeting(idler)
	field.Beasts[0].At = at(21, 20)
	w := gametest.World(t, field, 1, attacker)
	gametest.Until(t, w, 3, w.Unit(9).Dazed)
	w.Step()
	assert.Equal(t, "Patrol", w.Unit(1).Doing())
}

func TestOfTwoWhoReachForTheLastLogOneGetsIt(t *testing.T) {
	w := pair(t, 3, func(u *game.Unit, _ *ai.Context) {
		u.SetTarget(u.World().Source(1))
		for u.Gather() { // this must end, though the tree stays as it is
			continue
		}
	})
	for range 3 {
		w.Step()
	}
	assert.Equal(t, []int{2, 1, 0}, []int{w.Unit(1).Carried(), w.Unit(2).Carried(), w.Source(1).Wood()})
	assert.True(t, w.Wood().Balanced())
}

type observerFunc func()

func (f observerFunc) Observe(ai.Observation) { f() }

func TestObserversOfACrowdAreToldOneByOneAndChangeNothing(t *testing.T) {
	const footmen = 600
	setup := game.Setup{Level: level.Crowd(footmen), Footmen: footmen}
	plain, watched := gametest.From(t, setup), gametest.From(t, setup)
	ids := []int{1, 200, 201, 590}
	var told []int
	for _, id := range ids {
		watched.Unit(id).Mind().SetObserver(observerFunc(func() { told = append(told, id) }))
	}
	for range 30 {
		told = told[:0]
		plain.Step()
		watched.Step()
		require.Equal(t, ids, slices.Compact(told))
	}
	assert.Equal(t, plain.Hash(), watched.Hash())
}

func TestACrowdThatClaimsThinksAlikeOnAnyCoresAndWhileObserved(t *testing.T) {
	const footmen = 900
	defer runtime.GOMAXPROCS(runtime.GOMAXPROCS(0))
	play := func(cores int, observed ...int) string {
		runtime.GOMAXPROCS(cores)
		w := crowd(t, footmen, "gatherer-utility")
		for _, id := range observed {
			w.Unit(id).Mind().SetObserver(observerFunc(func() {}))
		}
		gametest.Run(w, 0.5)
		targets := map[*game.Source]bool{}
		for _, u := range w.Units() {
			targets[u.Target()] = true
		}
		require.Greater(t, len(targets), footmen*9/10, "nearly all have a tree of their own")
		return w.Hash()
	}
	want := play(1)
	assert.Equal(t, want, play(2))
	assert.Equal(t, want, play(7))
	assert.Equal(t, want, play(3, 100, 500))
}

func TestOnlyABrainWithSharedEntriesOrClaimsUsesItsBoard(t *testing.T) {
	for text, want := range map[string]bool{
		"tree: {do: Idle}": false,
		"blackboard: {spot: {type: point}}\ntree: {pick: Sources, into: spot}":              false,
		"blackboard: {spot: {type: point}}\ntree: {pick: Sources, into: spot, claim: true}": true,
		"shared: {spot: {type: point}}\ntree: {do: Idle}":                                   true,
	} {
		w := gametest.World(t, gametest.Field(), 1, "version: 1\n"+text)
		assert.Equal(t, want, w.Unit(1).Mind().Brain().UsesBoard(), text)
	}
}

// A behaviour reaches other units only through what its own unit returns. If that led to
// a *Unit or to the *World, it could read what another core is writing.
func TestNothingThatABehaviourCanReachLeadsToAnotherUnitsOwnState(t *testing.T) {
	unit, forbidden := reflect.TypeFor[*game.Unit](), []string{"*game.Unit", "*game.World", "*nav.Agent", "*nav.Crowd"}
	met := map[reflect.Type]bool{unit: true}
	var follow func(from string, typ reflect.Type)
	followMethods := func(typ reflect.Type) {
		for method := range typ.Methods() {
			for result := range method.Type.Outs() {
				follow(method.Name, result)
			}
			for param := range method.Type.Ins() {
				for i := 0; param.Kind() == reflect.Func && i < param.NumIn(); i++ {
					follow(method.Name, param.In(i))
				}
			}
		}
	}
	follow = func(from string, typ reflect.Type) {
		if typ.Kind() == reflect.Slice {
			typ = typ.Elem()
		}
		assert.NotContains(t, forbidden, typ.String(), from)
		if !met[typ] && strings.HasPrefix(typ.String(), "*game.") {
			met[typ] = true
			followMethods(typ)
		}
	}
	followMethods(unit)
	assert.True(t, met[reflect.TypeFor[*game.Other]()] && met[reflect.TypeFor[*game.Team]()])
}
