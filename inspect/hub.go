package inspect

import (
	"math"

	"github.com/gatherer/gatherer/ai"
)

// Hub is where a game and its debuggers meet. Make one with [New], and set its fields before the first [Hub.Step].
type Hub struct {
	// TickSeconds is how long a tick is. If it is 0, the hub reads that off the minds' clocks.
	TickSeconds float64
	// Rewinder, if set, lets the debugger take the whole game back.
	Rewinder Rewinder
	// Director, if set, keeps the game's time in place of the hub.
	Director Director
	// OnLine, if set, gets each line of each story as it is written.
	OnLine func(agent string, line Line)

	agents    roster
	offers    []offer
	folders   []*folder
	pastFiles map[string]bool         // the names of those that agents ran when they left
	brains    map[*ai.Info]*brainInfo // by the first node of their outlines
	lastID    int                     // of agents' brains and of breakpoints

	looks       int      // how often an agent has been looked at
	followed    []*diary // oldest first
	breakpoints []*breakpoint
	sentinels   sentinels

	tick     int
	measured float64 // a tick's seconds
	hold     hold
	frames   frames
	remote   remote
}

// hold is why the game stands still.
type hold struct {
	paused  bool
	by      string // the client, or "" for the game's own panel
	hit     *Hit
	once    bool // it may take one tick all the same
	seeking bool // the director is running it up to a tick
}

// New returns a hub with no agents.
func New() *Hub {
	return &Hub{
		agents:    roster{byName: map[string]*agent{}, byMind: map[*ai.Context]*agent{}},
		brains:    map[*ai.Info]*brainInfo{},
		pastFiles: map[string]bool{},
		measured:  1.0 / 60,
	}
}

// Step does what clients have asked for, and reports whether the game may take a
// tick. Call it before each one, also while it says no. It never waits.
func (h *Hub) Step() bool {
	h.settle()
	if !h.hold.seeking {
		h.serve()
		for _, folder := range h.folders {
			folder.poll()
		}
		if h.hold.paused && !h.hold.once {
			return false
		}
		h.hold.once, h.hold.hit = false, nil
	}
	h.keepFrame()
	h.postSentinels()
	for _, d := range h.followed {
		d.assumeAnswers()
		d.tap.renew()
		d.animationTap.renew()
		d.beginTick(h.now() + 1)
	}
	h.tick++
	return true
}

// now returns the tick that is under way, or between ticks the last one.
func (h *Hub) now() int {
	if h.Director != nil {
		return h.Director.Tick()
	}
	return h.tick
}

// tickSeconds goes by the mind whose clock has run fastest, since others may have been left out of ticks.
func (h *Hub) tickSeconds() float64 {
	if h.TickSeconds > 0 {
		return h.TickSeconds
	}
	longest := 0.0
	for _, d := range h.followed {
		if ticks := h.now() - d.timedFrom.tick; ticks > 0 && d.timed && !d.gone {
			longest = max(longest, (d.mind.Context().Now()-d.timedFrom.clock)/float64(ticks))
		}
	}
	if longest > 0 && !math.IsInf(longest, 0) {
		h.measured = longest
	}
	return h.measured
}

func (h *Hub) pause(client string) {
	h.hold.paused, h.hold.by = true, client
}

func (h *Hub) resume() {
	h.hold = hold{seeking: h.hold.seeking}
}

// Close stops listening, lets the game go, and leaves the minds alone.
func (h *Hub) Close() error {
	h.breakpoints, h.folders = nil, nil
	h.postSentinels()
	for len(h.followed) > 0 {
		h.unfollow(h.followed[0])
	}
	h.resume()
	return h.remote.close()
}
