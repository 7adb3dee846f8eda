package quest

import "github.com/gatherer/gatherer/internal/formats/questfile"

// checkCalls finds a return that nothing has called, and a call that comes round to itself.
func (c *checker) checkCalls() {
	for _, n := range stretch(c.q.Start) {
		if n.Kind == questfile.Return {
			c.fail(n, n.Line, "play can come to this return with no call to go back to; lead here only through a call node, or make it an end")
		}
	}
	component, _ := components(wires(c.q, func(*questfile.Node) bool { return true }))
	for _, n := range c.q.Nodes {
		if n.Kind != questfile.CallDialog {
			continue
		}
		if to := n.Outputs[intoCall].To; to != nil && component[to.Index] == component[n.Index] {
			c.fail(n, n.Line, "the dialog that is called can lead to this call again, before it has returned; leave it by a return node")
		}
	}
}

// returnsUnpaused says for each node whether play may get from it to a return without a pause.
func returnsUnpaused(q *questfile.Quest) []bool {
	x := &explorer{states: make([]searchState, len(q.Nodes)), edges: wires(q, func(n *questfile.Node) bool { return !n.Pauses() })}
	unpaused := make([]bool, len(q.Nodes))
	for i, n := range q.Nodes {
		unpaused[i] = n.Kind == questfile.Return
	}
	x.attract(unpaused, func(s int32) bool { return q.Nodes[s].Kind != questfile.CallDialog || x.allIn(s, unpaused) })
	return unpaused
}
