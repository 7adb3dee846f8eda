package tree_test

import (
	"testing"

	"github.com/gatherer/gatherer/ai"
	"github.com/gatherer/gatherer/tree"
	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
)

func busyCat(t testing.TB) func() {
	quiet := func(result ai.Status) ai.Node[*Cat] {
		return ai.DoFunc("quiet", func(*Cat, *ai.Context) ai.Status { return result })
	}
	root := tree.Selector(
		tree.Sequence(seesMouse, tree.Timeout(1, quiet(ai.Running))).Abort(tree.Both).Named("Hunt"),
		tree.Parallel(tree.Random(nil, quiet(ai.Failure), quiet(ai.Success)), tree.Repeat(3, quiet(ai.Success))),
	)
	brain, err := ai.NewBrain(tree.New(root).Budget(4).OnInterrupt("Hunt", quiet(ai.Success)), nil)
	require.NoError(t, err)
	cat, mind, ticks := &Cat{}, brain.NewMind(1), 0
	return func() {
		ticks++
		cat.SeesMouse = ticks%16 > 8
		mind.Tick(cat, 1.0/60)
	}
}

func TestATreeTickAllocatesNothing(t *testing.T) {
	tick := busyCat(t)
	assert.Zero(t, testing.AllocsPerRun(1, func() {
		for range 100 {
			tick()
		}
	}))
}

func BenchmarkTreeTick(b *testing.B) {
	tick := busyCat(b)
	b.ReportAllocs()
	for b.Loop() {
		tick()
	}
}
