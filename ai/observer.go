package ai

import "cmp"

// An Observer is told of each step that one mind takes. It must change nothing.
type Observer interface {
	Observe(Observation)
}

// ObservationKind says what happened to a node.
type ObservationKind uint8

// The kinds of observation. More may be added, so pass over those that you do not know.
const (
	Entered     ObservationKind = iota // a node was started
	Evaluated                          // a node was asked or ticked, and gave Status
	Exited                             // an action finished
	Interrupted                        // a node was left while it ran, because of Cause
	Taken                              // a transition was taken
	Aborted                            // a watched condition changed its answer to Status
	Completed                          // a tree's root finished with Status
	Swapped                            // the mind took up another brain, or was restored
)

// String returns the kind in a word.
func (k ObservationKind) String() string {
	return nameOf(k, "entered", "evaluated", "exited", "interrupted", "taken", "aborted", "completed", "swapped")
}

// Observation is one step of a mind.
type Observation struct {
	Kind   ObservationKind
	Node   NodeID
	Status Status
	Reason string
	// Cause is the transition, condition or other node behind an interrupt. It
	// is NoNode when the mind itself was stopped, swapped or set to a state.
	Cause NodeID
	// Time is the agent's clock.
	Time float64
}

func (c *Context) notify(kind ObservationKind, id NodeID) {
	if c.probe != nil {
		c.offer(kind, id)
	}
}

func (c *Context) offer(kind ObservationKind, id NodeID) {
	if c.probe.isHeard(kind, id) {
		c.tell(kind, id, c.statuses[id])
	}
}

// audience is who is told of a mind's steps.
type audience struct {
	observer, alarm Observer
	marked          []bool // the nodes that the alarm waits for
}

func (a *audience) listens() bool { return a.observer != nil || a.alarm != nil }

func (a *audience) isMarked(id NodeID) bool { return uint(id) < uint(len(a.marked)) && a.marked[id] }

// explains reports whether anyone would read a node's fuller reason.
func (c *Context) explains(id NodeID) bool {
	return c.probe != nil && (c.probe.observer != nil || c.probe.isMarked(id))
}

// isHeard reports whether a step may be news to anyone.
func (p *probe) isHeard(kind ObservationKind, id NodeID) bool {
	return p.observer != nil || kind == Taken || kind == Aborted || kind == Swapped || p.isMarked(id)
}

func (c *Context) tell(kind ObservationKind, id NodeID, status Status) {
	p := c.probe
	news := Observation{Kind: kind, Node: id, Status: status, Cause: p.cause, Time: c.now}
	if kind == Evaluated {
		news.Reason, news.Cause = p.reason, NoNode
	}
	switch {
	case p.alarm == nil:
	case kind == Aborted: // most lead to nothing that it waits for
		p.aborted, p.abortedAt, p.abortedOn = id, c.ticks, status
	case kind == Swapped:
		p.aborted = 0
		p.alarm.Observe(news)
	case kind == Taken:
		p.alarm.Observe(news)
	case p.isMarked(id) && (kind != Evaluated || status != Running):
		if p.abortedAt == c.ticks && p.aborted > 0 {
			p.alarm.Observe(Observation{Kind: Aborted, Node: p.aborted, Status: p.abortedOn, Cause: NoNode, Time: c.now})
		}
		p.aborted = 0
		p.alarm.Observe(news)
	}
	if p.observer != nil {
		p.observer.Observe(news)
	}
}

// answer returns a condition's answer, or the one that is forced, and tells the observer.
func (c *Context) answer(id NodeID, holds bool) bool {
	if c.probe == nil {
		return holds
	}
	return c.probedAnswer(id, holds)
}

func (c *Context) probedAnswer(id NodeID, answer bool) bool {
	c.probe.takeReason("")
	if forced := c.Progress().Override(id); forced == ForceTrue || forced == ForceFalse {
		answer, c.probe.reason = forced == ForceTrue, "forced"
	}
	if c.probe.isHeard(Evaluated, id) {
		c.tell(Evaluated, id, StatusOf(answer))
	}
	return answer
}

// takeReason settles the reason of the leaf that has just run: what it explained, or else a short one.
func (p *probe) takeReason(short string) { p.reason, p.detail = cmp.Or(p.detail, short), "" }

// hush takes the audience away, to be given back with unhush.
func (c *Context) hush() (away audience) {
	if c.probe != nil {
		away, c.probe.audience = c.probe.audience, audience{}
	}
	return away
}

func (c *Context) unhush(away audience) {
	if c.probe != nil {
		c.probe.audience = away
	}
}
