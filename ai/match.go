package ai

import (
	"fmt"
	"hash/fnv"
	"slices"
)

// identity is what a node is known by among its parent's children. Those that share one are twins.
type identity struct {
	Kind  Kind   `json:"kind"`
	Name  string `json:"name,omitempty"`
	Label string `json:"label,omitempty"`
}

// edition is a brain before or after an edit, with each node's partner in the other.
type edition struct {
	nodes    []savedNode
	children map[NodeID][]NodeID // the root is the child of NoNode
	contents []uint64            // a hash of each node with its parameters and all under it
	partner  []NodeID            // or NoNode
}

func newEdition(nodes []savedNode) edition {
	e := edition{nodes, map[NodeID][]NodeID{}, make([]uint64, len(nodes)), slices.Repeat([]NodeID{NoNode}, len(nodes))}
	for id, node := range nodes {
		e.children[node.Parent] = append(e.children[node.Parent], NodeID(id))
	}
	return e
}

func (e edition) hashContents() {
	for id, node := range slices.Backward(e.nodes) {
		hash := fnv.New64a()
		fmt.Fprintln(hash, node.identity, node.Detail)
		for _, child := range e.children[NodeID(id)] {
			fmt.Fprintln(hash, e.contents[child])
		}
		e.contents[id] = hash.Sum64()
	}
}

func (e edition) title(id NodeID) string {
	node := e.nodes[id]
	return Info{Kind: node.Kind, Name: node.Name, Caption: Caption{Label: node.Label}}.Title()
}

// matching says which node of an edited brain each node of the old one has become.
type matching struct {
	old, now edition
	same     bool // each is where it was, and there are no others
}

// match pairs nodes by their labels wherever they are, and the others under parents that are paired.
func match(old, now []savedNode) *matching {
	m := &matching{old: newEdition(old), now: newEdition(now)}
	if slices.Equal(old, now) { // as in most saves
		for id := range old {
			m.pair(NodeID(id), NodeID(id))
		}
		m.same = true
		return m
	}
	m.old.hashContents()
	m.now.hashContents()
	labelled := m.now.labelled()
	for label, ids := range m.old.labelled() {
		if len(ids) == 1 && len(labelled[label]) == 1 {
			m.pair(ids[0], labelled[label][0])
		}
	}
	m.pairChildren(NoNode, NoNode)
	m.same = len(old) == len(now)
	for id, node := range old { // parents come first, so each has its partner by now
		partner := m.old.partner[id]
		if partner != NoNode {
			m.pairChildren(NodeID(id), partner)
		}
		m.same = m.same && partner == NodeID(id) && now[id].Parent == node.Parent
	}
	return m
}

func (m *matching) pair(old, now NodeID) { m.old.partner[old], m.now.partner[now] = now, old }

func (e edition) labelled() map[identity][]NodeID {
	ids := map[identity][]NodeID{}
	for id, node := range e.nodes {
		if node.Label != "" {
			ids[node.identity] = append(ids[node.identity], NodeID(id))
		}
	}
	return ids
}

func (m *matching) pairChildren(oldParent, newParent NodeID) {
	now := m.now.twins(newParent)
	for identity, old := range m.old.twins(oldParent) {
		m.pairTwins(old, now[identity])
	}
}

// twins groups those children of a node that have no partner yet.
func (e edition) twins(parent NodeID) map[identity][]NodeID {
	return groupBy(e.unpaired(e.children[parent]), func(id NodeID) identity { return e.nodes[id].identity })
}

// pairTwins pairs those that are as they were, then those that have only moved, and the rest in order.
func (m *matching) pairTwins(old, now []NodeID) {
	if len(old) == len(now) {
		for i := range old {
			if m.old.contents[old[i]] == m.now.contents[now[i]] {
				m.pair(old[i], now[i])
			}
		}
	}
	alike := groupBy(m.now.unpaired(now), func(id NodeID) uint64 { return m.now.contents[id] })
	for contents, ids := range groupBy(m.old.unpaired(old), func(id NodeID) uint64 { return m.old.contents[id] }) {
		m.pairInOrder(ids, alike[contents])
	}
	m.pairInOrder(m.old.unpaired(old), m.now.unpaired(now))
}

func (m *matching) pairInOrder(old, now []NodeID) {
	for i := range min(len(old), len(now)) {
		m.pair(old[i], now[i])
	}
}

func (e edition) unpaired(ids []NodeID) []NodeID {
	return slices.DeleteFunc(slices.Clone(ids), func(id NodeID) bool { return e.partner[id] != NoNode })
}

func groupBy[K comparable](ids []NodeID, key func(NodeID) K) map[K][]NodeID {
	groups := map[K][]NodeID{}
	for _, id := range ids {
		groups[key(id)] = append(groups[key(id)], id)
	}
	return groups
}

// stayed reports whether an old node is still under the same parent.
func (m *matching) stayed(old NodeID) bool {
	id, parent := m.old.partner[old], m.old.nodes[old].Parent
	return id != NoNode && (parent == NoNode || m.old.partner[parent] == m.now.nodes[id].Parent)
}

// fateOf says what has become of an old node that has no partner.
func (m *matching) fateOf(old NodeID) string {
	node := m.old.nodes[old]
	for id, other := range m.now.nodes {
		if node.Name != "" && other.identity == node.identity && m.now.partner[id] == NoNode {
			return "has moved, and does not go on; give it a name to keep it through such an edit"
		}
	}
	return "is gone"
}
