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
		c.tell(kind, id, c.statuses[id])
	}
}

func (c *Context) tell(kind ObservationKind, id NodeID, status Status) {
	news := Observation{Kind: kind, Node: id, Status: status, Cause: c.probe.cause, Time: c.now}
	if kind == Evaluated {
		news.Reason, news.Cause = c.probe.reason, NoNode
	}
	if c.probe.observer != nil {
		c.probe.observer.Observe(news)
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
	c.tell(Evaluated, id, StatusOf(answer))
	return answer
}

// takeReason settles the reason of the leaf that has just run: what it explained, or else a short one.
func (p *probe) takeReason(short string) { p.reason, p.detail = cmp.Or(p.detail, short), "" }

// hush takes the observer away, to be given back with unhush.
func (c *Context) hush() (observer Observer) {
	if c.probe != nil {
		observer, c.probe.observer = c.probe.observer, nil
	}
	return observer
}

func (c *Context) unhush(observer Observer) {
	if c.probe != nil {
		c.probe.observer = observer
	}
}
