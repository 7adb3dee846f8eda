// Package cores shares a tick's work among the processor's cores.
package cores

import (
	"runtime"
	"sync"
	"sync/atomic"
)

// Pool does numbered jobs side by side. It allocates nothing once it has run, and
// keeps no goroutine between two runs. The zero Pool is ready for use.
type Pool struct {
	do      func(worker, job int)
	jobs    int
	helpers []func() // ready made, so that starting a goroutine allocates nothing
	taken   atomic.Int64
	running sync.WaitGroup
}

// Workers returns how many workers share so many jobs.
func Workers(jobs int) int {
	if jobs < 2 { // asking the runtime takes a lock
		return 1
	}
	return min(runtime.GOMAXPROCS(0), jobs)
}

// Run calls do once for each job, in any order, and waits for all. Workers are
// numbered from 0, and each does one job at a time.
func (p *Pool) Run(workers, jobs int, do func(worker, job int)) {
	if workers < 2 {
		for job := range jobs {
			do(0, job)
		}
		return
	}
	for worker := len(p.helpers) + 1; worker < workers; worker++ {
		p.helpers = append(p.helpers, func() { p.work(worker); p.running.Done() })
	}
	p.do, p.jobs = do, jobs
	p.taken.Store(0)
	p.running.Add(workers - 1)
	for _, help := range p.helpers[:workers-1] {
		go help()
	}
	p.work(0)
	p.running.Wait()
}

func (p *Pool) work(worker int) {
	for job := int(p.taken.Add(1)) - 1; job < p.jobs; job = int(p.taken.Add(1)) - 1 {
		p.do(worker, job)
	}
}
