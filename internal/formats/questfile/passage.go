package questfile

import (
	"maps"
	"slices"
)

// Passage is a text and its place in the quest. The title has neither node nor entry.
type Passage struct {
	Text
	Node   *Node
	Entry  *Entry // whose name it is
	Index  int    // which of a dialog's lines or a choice's answers
	Reason bool   // it says why that answer is greyed
}

// Passages returns all that a player can read, in reading order.
func (q *Quest) Passages() []Passage {
	all := []Passage{{Text: q.Title}}
	for _, entry := range q.Entries {
		if entry.Called.Source != "" {
			all = append(all, Passage{Text: entry.Called, Entry: entry})
		}
	}
	for _, n := range q.readingOrder() {
		for i, line := range n.Lines {
			all = append(all, Passage{Text: line.Text, Node: n, Index: i})
			if line.Reason.Source != "" {
				all = append(all, Passage{Text: line.Reason, Node: n, Index: i, Reason: true})
			}
		}
		if n.Text.Source != "" {
			all = append(all, Passage{Text: n.Text, Node: n})
		}
	}
	return all
}

// readingOrder puts each node after those that lead to it, loops aside, and a
// first answer's branch before a second's. Nodes out of reach come last.
func (q *Quest) readingOrder() []*Node {
	seen := make([]bool, len(q.Nodes))
	var order []*Node
	var visit func(n *Node)
	visit = func(n *Node) {
		if n == nil || seen[n.Index] {
			return
		}
		seen[n.Index] = true
		for _, out := range slices.Backward(n.Outputs) {
			visit(out.To)
		}
		order = append(order, n)
	}
	for _, root := range append([]*Node{q.Start}, q.Nodes...) {
		from := len(order)
		visit(root)
		slices.Reverse(order[from:])
	}
	return order
}

// Languages returns the tags of the languages that any text is translated into, sorted.
func (q *Quest) Languages() []string {
	tags := map[string]bool{}
	for _, passage := range q.Passages() {
		for tag := range passage.Translations {
			tags[tag] = true
		}
	}
	return slices.Sorted(maps.Keys(tags))
}
