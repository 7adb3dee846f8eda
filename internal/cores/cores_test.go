package cores_test

import (
	"slices"
	"testing"

	"github.com/stretchr/testify/assert"

	"github.com/gatherer/gatherer/internal/cores"
)

func TestEachJobIsDoneOnceByOneOfTheWorkers(t *testing.T) {
	var pool cores.Pool
	for _, workers := range []int{1, 4, 2} {
		times, byWorker := make([]int, 1000), make([]int, workers)
		pool.Run(workers, len(times), func(worker, job int) { times[job]++; byWorker[worker]++ })
		assert.Equal(t, []int{1}, slices.Compact(times))
	}
}
