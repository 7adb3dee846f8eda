package ai

import (
	"math/rand/v2"
	"unsafe"
)

// clockSlack absorbs the rounding of a clock that adds up sixtieths, so that
// one second is sixty ticks and never sixty-one.
const clockSlack = 1e-6

// Context is what an action or a condition may know besides its agent: the
// agent's clock, chance, events and blackboard. It also takes their reasons.
type Context struct {
	// A crowd has thousands of these, so what few agents need is behind pointers.
	probe    *probe
	extras   *extras
	statuses []Status
	memory   unsafe.Pointer // see Memory
	now      float64
	since    float64 // when the state that is being run was entered
	reason   string  // of the action in doing
	ticks    uint32
	node     NodeID // the leaf being asked or ticked
	doing    NodeID
	outcome  Status // of that state's body, on the last tick
	busy     bool   // actions may be running
	seed     uint64
	source   rand.PCG
}

// probe is there only while a mind is observed or experimented on, so one nil
// check spares all others the cost.
type probe struct {
	audience
	overrides []Override
	cause     NodeID // what set off the interrupt under way
	aborted   NodeID // the last condition that did, if the alarm has not been told; the root never does
	abortedAt uint32 // that tick
	abortedOn Status // and its answer
	reason    string // of the node that was evaluated last
	detail    string // what the leaf that is being run has given to Explain
}

// extras are there once a mind has a blackboard, an event, or a change that must wait.
type extras struct {
	values         []cell
	entries        []Entry // the brain's, of which those are the values
	board          *Board
	await          func()  // see Mind.TickInTurn
	claims         []claim // in the order of their entries
	events, raised eventQueue
	used           []string // the events that the machines which are being ticked have used
	eventRoom      [2][1]string
	unleft         *restorer // of a mind that was loaded with no agent, to leave what it could not resume
	deferred       []func()
}

func (c *Context) needExtras() *extras {
	if c.extras == nil {
		x := &extras{}
		x.events.names, x.raised.names = x.eventRoom[0][:0], x.eventRoom[1][:0]
		c.extras = x
	}
	return c.extras
}

func (c *Context) values() []cell {
	if c.extras == nil {
		return nil
	}
	return c.extras.values
}

func (c *Context) raised() *eventQueue {
	if c.extras == nil {
		return &eventQueue{}
	}
	return &c.extras.raised
}

// Now returns the agent's clock: the sum of the seconds given to [Mind.Tick].
func (c *Context) Now() float64 { return c.now }

// Passed reports whether so many seconds have gone by since a reading of [Context.Now].
func (c *Context) Passed(seconds, since float64) bool {
	return c.now-since >= seconds-clockSlack
}

// StateEntered returns the agent's clock when the nearest enclosing state was
// entered. Outside any machine it is 0.
func (c *Context) StateEntered() float64 { return c.since }

// Outcome returns, to a transition's guard, how what the current state does
// stood after the last tick.
func (c *Context) Outcome() Status { return c.outcome }

// Rand returns the agent's own stream of chance. It is for actions: a draw
// changes the stream, so a condition uses [Context.Chance].
func (c *Context) Rand() *rand.Rand { return rand.New(&c.source) }

// Chance is true with probability p. Asking changes nothing: see [Context.Draw].
func (c *Context) Chance(p float64) bool { return c.Draw() < p }

// Draw returns a number from 0 up to 1. It depends only on the agent, the node and the tick, so asking changes nothing.
func (c *Context) Draw() float64 {
	const golden = 0x9e3779b97f4a7c15 // spreads neighbouring numbers over all bits
	var source rand.PCG
	source.Seed(c.seed+uint64(c.node)*golden, uint64(c.ticks)*golden)
	return float64(source.Uint64()>>11) / (1 << 53)
}

// Succeed returns Success, and records why.
func (c *Context) Succeed(reason string) Status { c.reason = reason; return Success }

// Fail returns Failure, and records why.
func (c *Context) Fail(reason string) Status { c.reason = reason; return Failure }

// Continue returns Running, and records why.
func (c *Context) Continue(reason string) Status { c.reason = reason; return Running }

// Explain records a fuller reason, such as "tiger at 3.8 m". The function is
// called only while the agent is observed, so it may take time and allocate.
func (c *Context) Explain(detail func() string) {
	if c.explains(c.node) {
		c.probe.detail = detail()
	}
}
