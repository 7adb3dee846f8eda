package ai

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
		c.tell(kind, id)
	}
}

func (c *Context) tell(kind ObservationKind, id NodeID) {
	if p := c.probe; p.observer != nil {
		p.observer.Observe(Observation{Kind: kind, Node: id, Status: c.statuses[id], Cause: p.cause, Time: c.now})
	}
}

func (c *Context) evaluated(id NodeID, status Status) {
	if p := c.probe; p.observer != nil {
		p.observer.Observe(Observation{Kind: Evaluated, Node: id, Status: status, Reason: p.reason, Cause: NoNode, Time: c.now})
	}
}
