// Package cores shares a tick's work among the processor's cores.
package cores

import (
	"runtime"
	"sync"
	"sync/atomic"
	"time"
)

// Pool does numbered jobs side by side. It allocates nothing once it has run, and
// needs no closing. The zero Pool is ready for use.
type Pool struct {
	do      func(worker, job int)
	jobs    int
	run     int // jobs that a worker takes at a time, since neighbours share memory
	taken   atomic.Int64
	help    func() // ready made, so that starting a goroutine allocates nothing
	helping sync.WaitGroup
	helpers atomic.Int32 // the same count, to be read

	hiring sync.Mutex
	vacant int // workers that the run can still use
}

// Workers returns how many workers share so many jobs.
func Workers(jobs int) int {
	if jobs < 2 { // asking the runtime takes a lock
		return 1
	}
	return min(runtime.GOMAXPROCS(0), jobs)
}

// Run calls do once for each job, and waits for all. Workers are numbered from 0, and
// each does one job at a time. Jobs are handed out in order, so one may wait for an earlier one.
func (p *Pool) Run(workers, jobs int, do func(worker, job int)) {
	if workers < 2 {
		for job := range jobs {
			do(0, job)
		}
		return
	}
	if p.help == nil {
		p.help = p.assist
	}
	const runsEach = 64
	p.do, p.jobs, p.run = do, jobs, 1+jobs/(runsEach*workers)
	p.taken.Store(0)
	p.setVacant(workers - 1)
	latest.Store(p)
	runs.Add(1)
	for range workers - 1 - int(awake.Load()) {
		go p.help()
	}
	p.work(0)
	latest.CompareAndSwap(p, nil)
	p.setVacant(0) // a sleeping core may take longer to wake than all the work did, so nobody waits for it
	stayAwake(func() bool { return p.helpers.Load() == 0 })
	p.helping.Wait()
}

// A tick has several runs, and a core that sleeps between them takes about as long to wake as one of them lasts.
var (
	latest atomic.Pointer[Pool] // whose run is under way
	runs   atomic.Uint64        // ever begun
	awake  atomic.Int32         // helpers that look out for the next
)

// stayAwake waits for something without sleeping, but only for a moment.
func stayAwake(until func() bool) {
	const moment = 50 * time.Microsecond
	for began := time.Now(); !until() && time.Since(began) < moment; {
		continue
	}
}

// assist works for this run, and for those of any pool that follow soon.
func (p *Pool) assist() {
	for p != nil {
		seen := runs.Load()
		p.join()
		if int(awake.Add(1)) < runtime.GOMAXPROCS(0) {
			stayAwake(func() bool { return runs.Load() != seen })
		}
		awake.Add(-1)
		if p = nil; runs.Load() != seen {
			p = latest.Load()
		}
	}
}

func (p *Pool) setVacant(workers int) {
	p.hiring.Lock()
	defer p.hiring.Unlock()
	p.vacant = workers
}

// join works for the run that is under way, if that has room.
func (p *Pool) join() {
	p.hiring.Lock()
	worker := p.vacant
	if worker > 0 {
		p.vacant--
		p.helping.Add(1)
		p.helpers.Add(1)
	}
	p.hiring.Unlock()
	if worker > 0 {
		p.work(worker)
		p.helping.Done()
		p.helpers.Add(-1)
	}
}

func (p *Pool) work(worker int) {
	for {
		end := int(p.taken.Add(int64(p.run)))
		if end-p.run >= p.jobs {
			return
		}
		for job := end - p.run; job < min(end, p.jobs); job++ {
			p.do(worker, job)
		}
	}
}
