package quest

import (
	"slices"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/gatherer/gatherer/internal/formats/questfile"
	"github.com/gatherer/gatherer/internal/testkit/questtest"
)

func TestAQuestThatIsAlwaysOpenHasNoDeadEndInPlay(t *testing.T) {
	open := 0
	for seed := range uint64(1500) {
		parsed, err := Parse("q.yaml", questtest.RandomWithNumbers(seed))
		require.NoError(t, err)
		q := parsed.file
		wired := make([]bool, len(q.Nodes))
		for next := []*questfile.Node{q.Start}; len(next) > 0; next = next[1:] {
			if n := next[0]; n != nil && !wired[n.Index] {
				wired[n.Index] = true
				for _, out := range n.Outputs {
					next = append(next, out.To)
				}
			}
		}
		if !alwaysOpen(q, wired) {
			continue
		}
		open++
		x := newExplorer(q)
		x.run(maxWork / 100)
		x.settle(maxWork / 100)
		copy(x.final[x.stepped:], slices.Repeat([]bool{true}, len(x.final)))
		assert.Empty(t, append(x.traps(), x.caught...), seed)
		assert.Empty(t, x.noAnswer, seed)
	}
	assert.Greater(t, open, 300)
}

func TestALongQuestOfFiveNumbersIsJudged(t *testing.T) {
	file := questtest.Training(200)
	q, err := Parse("q.yaml", file)
	require.NoError(t, err)
	assert.Empty(t, q.Check(Stage{}))
}
