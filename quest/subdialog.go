package quest

import (
	"slices"
	"strings"

	"github.com/gatherer/gatherer/internal/formats/questfile"
)

// A call node goes to another part of the graph, and a return node there comes back to the call's next.

// The outputs of a call.
const (
	intoCall  = 0
	afterCall = 1
)

// callStack is the ids of the calls that have not returned yet, from the outermost on, each with a space behind it.
// As a string it is cheap to keep, to compare and to store.
type callStack string

func (c callStack) ids() []string { return strings.Fields(string(c)) }

func (c callStack) outermost() string {
	id, _, _ := strings.Cut(string(c), " ")
	return id
}

// cross returns where play goes from a call or a return, and the stack there.
// That is nowhere for a return with no call, or a call that is under way already.
func (c callStack) cross(q *questfile.Quest, n *questfile.Node) (*questfile.Node, callStack) {
	ids := c.ids()
	switch {
	case n.Kind == questfile.CallDialog && !slices.Contains(ids, n.ID):
		return n.Outputs[intoCall].To, c + callStack(n.ID+" ")
	case n.Kind == questfile.Return && len(ids) > 0:
		call := q.Node(ids[len(ids)-1])
		return call.Outputs[afterCall].To, c[:len(c)-len(call.ID+" ")]
	}
	return nil, c
}

func isCrossing(n *questfile.Node) bool {
	return n != nil && (n.Kind == questfile.CallDialog || n.Kind == questfile.Return)
}

// stretch returns the nodes that wires lead to from one, itself included, passing over what they call.
func stretch(from *questfile.Node) (nodes []*questfile.Node) {
	seen := map[*questfile.Node]bool{nil: true}
	for queue := []*questfile.Node{from}; len(queue) > 0; queue = queue[1:] {
		n := queue[0]
		if seen[n] {
			continue
		}
		seen[n] = true
		nodes = append(nodes, n)
		for i, out := range n.Outputs {
			if n.Kind != questfile.CallDialog || i == afterCall {
				queue = append(queue, out.To)
			}
		}
	}
	return nodes
}

// needsCaller reports whether play can come from a node to a return.
func needsCaller(n *questfile.Node) bool {
	return slices.ContainsFunc(stretch(n), func(n *questfile.Node) bool { return n.Kind == questfile.Return })
}

func leadsInto(call, n *questfile.Node) bool {
	return call != nil && call.Kind == questfile.CallDialog && slices.Contains(stretch(call.Outputs[intoCall].To), n)
}

// fits reports whether a run can stand at a node with this stack. An edit may have undone that.
func (c callStack) fits(q *questfile.Quest, n *questfile.Node) bool {
	ids := c.ids()
	for _, id := range slices.Backward(ids) {
		if !leadsInto(q.Node(id), n) {
			return false
		}
		n = q.Node(id)
	}
	wellFormed := c == "" || string(c) == strings.Join(ids, " ")+" "
	return wellFormed && !needsCaller(n)
}

// firstCallers returns a stack with which play can begin at a node.
func firstCallers(q *questfile.Quest, n *questfile.Node) (c callStack) {
	for needsCaller(n) {
		i := slices.IndexFunc(q.Nodes, func(call *questfile.Node) bool { return leadsInto(call, n) })
		if i < 0 || slices.Contains(c.ids(), q.Nodes[i].ID) {
			break
		}
		n = q.Nodes[i]
		c = callStack(n.ID+" ") + c
	}
	return c
}
