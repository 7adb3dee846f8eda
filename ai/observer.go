package ai

import "slices"

// An Observer is told of each step that one mind takes. It must change nothing.
type Observer interface {
	Observe(Event)
}

// EventKind says what happened to a node.
type EventKind uint8

// The kinds of event.
const (
	Entered     EventKind = iota // a node was started
	Evaluated                    // a node was asked or ticked, and gave Status
	Exited                       // an action finished
	Interrupted                  // a node was left while it ran, because of Cause
	Taken                        // a transition was taken
	Aborted                      // a watched condition changed its answer to Status
	Completed                    // a tree's root finished with Status
	Swapped                      // the mind took up another brain, or was restored
)

// Event is one step of a mind.
type Event struct {
	Kind   EventKind
	Node   NodeID
	Status Status
	Reason string
	// Cause is the transition, condition or other node behind an interrupt. It
	// is NoNode when the mind itself was stopped, swapped or set to a state.
	Cause NodeID
	// Time is the agent's clock.
	Time float64
}

func (c *Context) notify(kind EventKind, id NodeID) {
	if c.probe != nil {
		c.tell(kind, id)
	}
}

func (c *Context) tell(kind EventKind, id NodeID) {
	if p := c.probe; p.observer != nil {
		p.observer.Observe(Event{Kind: kind, Node: id, Status: c.statuses[id], Cause: p.cause, Time: c.now})
	}
}

func (c *Context) evaluated(id NodeID, status Status) {
	if p := c.probe; p.observer != nil {
		p.observer.Observe(Event{Kind: Evaluated, Node: id, Status: status, Reason: p.reason, Cause: NoNode, Time: c.now})
	}
}

// Trace is an [Observer] that keeps the last news of each node. It lives apart
// from the mind, so it is neither saved nor hashed. The zero value is ready.
type Trace struct{ nodes []NodeTrace }

// NodeTrace is the last news of one node.
type NodeTrace struct {
	Status      Status
	Reason      string
	Evaluations int
	Interrupted bool    // it was left while running, and has not run since
	Cause       NodeID  // what interrupted it
	Entered     float64 // the agent's clock when it last started
	Time        float64 // the agent's clock at this news
}

// Node returns the last news of a node; of one that never ran, the zero value.
func (t *Trace) Node(id NodeID) NodeTrace {
	if id < 0 || int(id) >= len(t.nodes) {
		return NodeTrace{}
	}
	return t.nodes[id]
}

// Clone returns a copy that goes its own way.
func (t *Trace) Clone() Trace { return Trace{slices.Clone(t.nodes)} }

// Observe implements [Observer].
func (t *Trace) Observe(e Event) {
	if e.Kind == Swapped {
		t.nodes = t.nodes[:0]
		return
	}
	for int(e.Node) >= len(t.nodes) {
		t.nodes = append(t.nodes, NodeTrace{})
	}
	node := &t.nodes[e.Node]
	node.Time = e.Time
	switch e.Kind {
	case Entered:
		node.Status, node.Reason, node.Interrupted, node.Entered = Running, "", false, e.Time
	case Evaluated:
		node.Status, node.Reason, node.Interrupted = e.Status, e.Reason, false
		node.Evaluations++
	case Interrupted:
		node.Status, node.Interrupted, node.Cause = Idle, true, e.Cause
	case Taken:
		node.Status = Success
		node.Evaluations++
	}
}
