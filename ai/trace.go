package ai

import "slices"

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
func (t *Trace) Observe(e Observation) {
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
