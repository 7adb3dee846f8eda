package states_test

import (
	"encoding/json"
	"fmt"
	"math/rand/v2"
	"runtime"
	"strings"
	"testing"

	"github.com/stretchr/testify/require"

	"github.com/gatherer/gatherer/game"
	"github.com/gatherer/gatherer/game/level"
	"github.com/gatherer/gatherer/internal/testkit/gametest"
	"github.com/gatherer/gatherer/states"
)

// nosyLeaves has a node for every measure, finder and condition of the game. Each is aimed at the unit $who if it can be.
func nosyLeaves(t *testing.T, random *rand.Rand) (leaves []string) {
	var catalogue struct {
		Behaviours []struct {
			Name, Role, Finds string
			Params            []struct {
				Name, Type string
				Choices    []string
			}
		}
	}
	require.NoError(t, json.Unmarshal(states.Catalogue().Describe(), &catalogue))
	for _, b := range catalogue.Behaviours {
		var with []string
		for _, p := range b.Params {
			switch {
			case p.Name == "kind":
				with = append(with, "kind: "+p.Choices[random.IntN(len(p.Choices))])
			case strings.Contains(fmt.Sprint(p.Choices), "unit"):
				with = append(with, p.Name+": $who")
			case p.Type == "point":
				with = append(with, p.Name+": $point")
			}
		}
		named := fmt.Sprintf("%s, with: {%s}", b.Name, strings.Join(with, ", "))
		switch {
		case b.Name == "Compare" || b.Name == "After" || b.Name == "Event" || b.Name == "Chance": // they ask the mind alone
		case b.Role == "condition":
			leaves = append(leaves, "{if: "+named+"}")
		case b.Role == "finder":
			leaves = append(leaves, "{pick: "+named+", into: "+b.Finds+"}")
		case b.Role == "measure": // the curve makes any change of its answer change the pick
			curve := "[[0, 1], [0.5, 3], [9, 0.1], [10, 2], [11, 0.2], [20, 1], [100, 4]]"
			whom := []string{"mate", "anyone", "enemy"}[random.IntN(3)]
			leaves = append(leaves, fmt.Sprintf("{pick: Units, with: {kind: %s, within: 6}, into: who, score: {of: %s, curve: %s}}", whom, named, curve))
		}
	}
	return leaves
}

// nosyBrain works or fights, and meanwhile asks everything about those near him, and adds up what he has learnt.
func nosyBrain(t *testing.T, random *rand.Rand) string {
	leaves := nosyLeaves(t, random)
	require.Greater(t, len(leaves), 25)
	random.Shuffle(len(leaves), func(i, j int) { leaves[i], leaves[j] = leaves[j], leaves[i] })
	var asking strings.Builder
	for i, leaf := range leaves {
		fmt.Fprintf(&asking, "{succeed: {sequence: [%s, {do: Add, with: {entry: sum, amount: %d}}]}},", leaf, i+1)
		if random.IntN(4) == 0 {
			asking.WriteString("{do: Wait, with: {seconds: 0.05}},")
		}
	}
	const brawl = "{repeat: {succeed: {sequence: [{do: Seek, with: {kind: anyone}}, {do: Attack, with: {kind: anyone, damage: 45, per-second: 8}}, " +
		"{timeout: {do: Recover, with: {safe-beyond: 0}}, with: {seconds: 0.2}}]}}}"
	const hasty = "{repeat: {succeed: {sequence: [{do: SearchForResource}, {do: MoveToSelectedResource}, " +
		"{do: HarvestResource, with: {per-second: 40}}, {do: ReturnToStockpile}, {do: PlaceResourcesInStockpile}]}}}"
	work := []string{"{repeat: {succeed: {use: gatherer-tree}}}", hasty, hasty, brawl}[random.IntN(4)]
	entries := []string{"blackboard: {sum: 0, ", "blackboard: {sum: 0, ", "shared: {sum: 0}\nblackboard: {"}[random.IntN(3)]
	return fmt.Sprintf("version: 1\n%swho: {type: unit}, unit: {type: unit}, point: {type: point}}\n"+
		"tree: {parallel: [%s, {repeat: {sequence: [%s]}}]}", entries, work, asking.String())
}

func TestRandomBrainsThatAskAllAboutOthersGiveOneHashOnAnyNumberOfCores(t *testing.T) {
	defer runtime.GOMAXPROCS(runtime.GOMAXPROCS(0))
	for footmen, seconds := range map[int]float64{8: 30, 2000: 4} {
		if testing.Short() {
			seconds /= 5
		}
		for seed := range gametest.Seeds(1, 10) {
			hashes := map[string]bool{}
			for _, cores := range []int{1, 2, 7} {
				runtime.GOMAXPROCS(cores)
				random := rand.New(rand.NewPCG(seed, uint64(footmen)))
				w := gametest.From(t, game.Setup{Level: level.Crowd(footmen), Footmen: footmen, Think: []int{60, 20}[seed%2]})
				const kinds = 8 // of brain. Each has a run of units, since one that uses a board keeps its neighbours on one core
				brain := ""
				for i, u := range w.Units() {
					if i%(footmen/kinds) == 0 {
						brain = nosyBrain(t, random)
					}
					require.NoError(t, w.Do(game.SetBrain{Unit: u.ID(), Brain: brain}))
				}
				gametest.Run(w, seconds)
				require.True(t, w.Wood().Balanced())
				require.Less(t, w.Wood().Standing, w.Wood().Start+w.Wood().Grown, "they get to work")
				hashes[w.Hash()] = true
			}
			require.Len(t, hashes, 1, "%d footmen, seed %d", footmen, seed)
		}
	}
}
