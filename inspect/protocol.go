package inspect

import (
	"errors"
	"slices"
	"sync/atomic"
	"time"
)

// The protocol's version and limits.
const (
	Version = 1
	// MostRequestBytes is the size of the longest request that a hub reads.
	MostRequestBytes = 4 << 20

	// A client that is silent for longer loses its breakpoints, and if it holds the game, that goes on.
	patience     = 3 * time.Second
	mostClients  = 64
	mostWaiting  = 64 // jobs
	jobsEachStep = 4
)

// Request is what a client posts to a hub's URL, as JSON. The command comes first, and then the look.
type Request struct {
	Version int      `json:"version"`
	Client  string   `json:"client,omitempty"` // any text that is the client's own
	Command *Command `json:"command,omitempty"`
	Look    Query    `json:"look,omitzero"`
}

// Reply is the hub's answer to a [Request].
type Reply struct {
	Version int    `json:"version"`
	Error   string `json:"error,omitempty"`
	Said    string `json:"said,omitempty"`
	View
}

// remote is the hub's side of its clients.
type remote struct {
	jobs    chan *job
	heard   map[string]time.Time // when each client last spoke
	closers []func() error
}

// job is work that a client waits for, on the game's goroutine.
type job struct {
	work  func()
	taken atomic.Bool // by the game, or by the client when it gives up
	done  chan struct{}
}

// serve does a few jobs, and forgets the clients that have gone silent.
func (h *Hub) serve() {
	for range min(len(h.remote.jobs), jobsEachStep) {
		j := <-h.remote.jobs
		if j.taken.CompareAndSwap(false, true) {
			j.work()
			close(j.done)
		}
	}
	for client, heard := range h.remote.heard {
		if time.Since(heard) > patience {
			h.release(client)
		}
	}
}

func (h *Hub) release(client string) {
	delete(h.remote.heard, client)
	h.breakpoints = slices.DeleteFunc(h.breakpoints, func(b *breakpoint) bool { return b.client == client })
	if h.hold.paused && h.hold.by == client {
		h.resume()
	}
}

func (r *remote) close() (err error) {
	for _, closer := range r.closers {
		err = errors.Join(err, closer())
	}
	r.closers = nil
	clear(r.heard)
	return err
}
