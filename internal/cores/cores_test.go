package cores_test

import (
	"runtime"
	"slices"
	"sync"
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

func TestPoolsThatRunAtOnceShareHelpersAndAJobMayWaitForTheLast(t *testing.T) {
	defer runtime.GOMAXPROCS(runtime.GOMAXPROCS(4))
	var games sync.WaitGroup
	for game := range 3 {
		games.Go(func() {
			var pools [2]cores.Pool
			for run := range 200 {
				var order []int
				turns := make([]sync.WaitGroup, 6)
				for i := range turns {
					turns[i].Add(1)
				}
				pools[run%2].Run(2+game, len(turns), func(_, job int) {
					if job > 0 {
						turns[job-1].Wait()
					}
					order = append(order, job)
					turns[job].Done()
				})
				assert.Equal(t, []int{0, 1, 2, 3, 4, 5}, order)
			}
		})
	}
	games.Wait()
}
