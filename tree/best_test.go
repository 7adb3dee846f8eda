package tree_test

import (
	"fmt"
	"math/rand/v2"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/gatherer/gatherer/ai"
	"github.com/gatherer/gatherer/tree"
)

// forager is one of a team in a world of chance.
type forager struct {
	mind   *ai.Mind[*forager]
	luck   *rand.Rand
	inside map[int]int // how often each action has been entered and not left
}

type forage struct{ id int }

func (a forage) Enter(f *forager, _ *ai.Context) { f.inside[a.id]++ }
func (a forage) Exit(f *forager, _ *ai.Context)  { f.inside[a.id]-- }
func (forage) Tick(f *forager, _ *ai.Context) ai.Status {
	return []ai.Status{ai.Running, ai.Running, ai.Running, ai.Success, ai.Failure}[f.luck.IntN(5)]
}

type bushes struct{}

func (bushes) Find(_ *forager, _ *ai.Context, found []float64) []float64 {
	return append(found, 1, 2, 3)
}

func foragingBrain(t *testing.T, random *rand.Rand) *ai.Brain[*forager] {
	var board ai.Blackboard
	bush := ai.Declare(&board, "bush", 0.0)
	whim := ai.OfFunc("Whim", func(f *forager, _ *ai.Context) float64 { return float64(f.luck.IntN(4) - 1) })
	var grow func(depth int) ai.Node[*forager]
	grow = func(depth int) ai.Node[*forager] {
		switch kind := random.IntN(5); {
		case depth == 0 && kind == 0:
			return ai.Pick(bushes{}, bush, ai.OfKey[*forager](bush)).Among(2).Claim()
		case depth == 0:
			id := random.IntN(1000)
			return ai.Do(forage{id}).Named(fmt.Sprint(id))
		case kind == 0:
			coin := ai.IfFunc("Coin", func(f *forager, _ *ai.Context) bool { return f.luck.IntN(5) > 0 })
			return tree.Sequence(coin, grow(depth-1), grow(depth-1)).Abort(tree.Both)
		case kind == 1:
			return tree.Parallel(grow(depth-1), grow(0))
		}
		return tree.Best(random.IntN(3), random.IntN(2), tree.Scored(grow(depth-1), whim), tree.Scored(grow(0), whim), tree.Scored(grow(depth-1), ai.Fixed[*forager](1)))
	}
	brain, err := ai.NewBrain(grow(3), &board)
	require.NoError(t, err)
	return brain
}

func TestWhatIsEnteredIsLeftOnceAndEveryClaimIsGivenUp(t *testing.T) {
	claimsSeen := 0
	for seed := range uint64(150) {
		random := rand.New(rand.NewPCG(seed, 0))
		var board ai.Board
		brains, team := []*ai.Brain[*forager]{foragingBrain(t, random), foragingBrain(t, random)}, make([]*forager, 4)
		for i := range team {
			team[i] = &forager{brains[0].NewMind(uint64(i)), random, map[int]int{}}
			team[i].mind.Share(&board)
		}
		for range 300 {
			f := team[random.IntN(len(team))]
			disturb(t, f, &board, brains[random.IntN(2)])
			f.mind.Tick(f, 1)
			for _, times := range f.inside {
				require.GreaterOrEqual(t, times, 0, "seed %d", seed)
			}
			require.LessOrEqual(t, board.Claims(), 3, "seed %d: each bush is claimed once at most", seed)
			claimsSeen += board.Claims()
		}
		for _, f := range team {
			f.mind.Stop(f)
			for id, times := range f.inside {
				require.Zero(t, times, "seed %d, action %d", seed, id)
			}
		}
		require.Zero(t, board.Claims(), "seed %d", seed)
	}
	assert.Greater(t, claimsSeen, 10_000)
}

func disturb(t *testing.T, f *forager, board *ai.Board, other *ai.Brain[*forager]) {
	claims, snapshot := board.Claims(), f.mind.AppendSnapshot(nil)
	switch f.luck.IntN(25) {
	case 0:
		f.mind.Stop(f)
	case 1:
		f.mind.Swap(f, other)
	case 2:
		f.mind.Reload(f, other)
	case 3:
		f.mind.Share(nil)
		f.mind.Share(board)
	case 4:
		require.NoError(t, f.mind.RestoreSnapshot(snapshot))
		require.Equal(t, claims, board.Claims())
	case 5:
		saved, err := f.mind.MarshalBinary()
		require.NoError(t, err)
		require.NoError(t, f.mind.UnmarshalBinary(saved))
		require.Equal(t, claims, board.Claims())
		require.Equal(t, snapshot, f.mind.AppendSnapshot(nil))
	case 6:
		for id := range f.mind.Brain().Outline() {
			f.mind.Weigh(f, ai.NodeID(id))
		}
		require.Equal(t, snapshot, f.mind.AppendSnapshot(nil), "looking changes nothing")
	}
}
