package ai

import (
	"math/rand/v2"
	"slices"
)

// clockSlack absorbs the rounding of a clock that adds up sixtieths, so that
// one second is sixty ticks and never sixty-one.
const clockSlack = 1e-6

// Context is what an action or a condition may know besides its agent: the
// agent's clock, chance, events and blackboard. It also takes their reasons.
type Context struct {
	statuses  []Status
	words     []uint64
	overrides []Override // nil until the first experiment
	observer  Observer
	outline   []Info

	now     float64
	ticks   uint64
	state   stateView
	node    NodeID // the leaf being asked or ticked
	cause   NodeID // what set off the interrupt under way
	doing   NodeID
	reason  string
	detail  string // the reason in full, kept only for an observer
	lastWhy string // the reason of the action in doing

	events, raised []string
	values         []Value
	seed           uint64
	source         rand.PCG
	random         rand.Rand
}

// stateView is what conditions may know about the state that they are asked in.
type stateView struct {
	since   float64
	outcome Status
}

// Now returns the agent's clock: the sum of the seconds given to [Mind.Tick].
func (c *Context) Now() float64 { return c.now }

// Passed reports whether so many seconds have gone by since a reading of [Context.Now].
func (c *Context) Passed(seconds, since float64) bool {
	return c.now-since >= seconds-clockSlack
}

// StateEntered returns the agent's clock when the nearest enclosing state was
// entered. Outside any machine it is 0.
func (c *Context) StateEntered() float64 { return c.state.since }

// Outcome returns, to a transition's guard, how what the current state does
// stood after the last tick.
func (c *Context) Outcome() Status { return c.state.outcome }

// Rand returns the agent's own stream of chance. It is for actions: a draw
// changes the stream, so a condition uses [Context.Chance].
func (c *Context) Rand() *rand.Rand { return &c.random }

// Chance is true with probability p. The answer depends only on the agent, the
// node and the tick, so asking changes nothing.
func (c *Context) Chance(p float64) bool {
	const golden = 0x9e3779b97f4a7c15 // spreads neighbouring numbers over all bits
	var source rand.PCG
	source.Seed(c.seed+uint64(c.node)*golden, c.ticks*golden)
	return float64(source.Uint64()>>11) < p*(1<<53)
}

// Happened reports whether [Mind.Raise] raised the event for this tick.
func (c *Context) Happened(event string) bool { return slices.Contains(c.events, event) }

// Succeed returns Success, and records why.
func (c *Context) Succeed(reason string) Status { c.reason = reason; return Success }

// Fail returns Failure, and records why.
func (c *Context) Fail(reason string) Status { c.reason = reason; return Failure }

// Continue returns Running, and records why.
func (c *Context) Continue(reason string) Status { c.reason = reason; return Running }

// Explain records a fuller reason, such as "tiger at 3.8 m". The function is
// called only while the agent is observed, so it may take time and allocate.
func (c *Context) Explain(detail func() string) {
	if c.observer != nil {
		c.detail = detail()
	}
}
