package graphdoc

import (
	"cmp"
	"slices"
	"strings"

	"github.com/gatherer/gatherer/internal/formats/yamldoc"
	"github.com/gatherer/gatherer/internal/formats/yamledit"
	"github.com/gatherer/gatherer/internal/grammar"
)

// A tree's wires are the nesting of its file, so rewiring moves YAML about.

// pathTo returns the values from the root down to one, or nil if it is not in the file.
func pathTo(root, target *yamledit.Node) []*yamledit.Node {
	if root == target {
		return []*yamledit.Node{root}
	}
	for _, child := range root.Children {
		if path := pathTo(child, target); path != nil {
			return slices.Insert(path, 0, root)
		}
	}
	return nil
}

// detach takes a node out of the file, and returns it in the form of a tree's node.
func (b brainDialect) detach(n *yamledit.Node) *yamledit.Node {
	path := pathTo(b.root(), n)
	if len(path) < 2 {
		return n
	}
	parent := path[len(path)-2]
	switch _, isBranch := b.behaviour(n.Key, grammar.Flow, grammar.Decorator); {
	case parent.Kind == yamldoc.List:
		if weights := b.weights(path[len(path)-3]); b.kind(parent.Key).Name != "" && len(weights.Each()) == len(parent.Children) {
			weights.Remove(weights.Each()[slices.Index(parent.Children, n)])
		}
		parent.Remove(n)
		dropIfEmpty(b.root(), "loose")
	case n.Key == "machine":
		parent.Remove(n)
		return transplant(n, yamledit.Map()).Set("machine", n)
	case isBranch:
		parent.Replace(n, yamledit.List())
	default:
		parent.Remove(n)
	}
	return n
}

// transplant passes a node's id, place and group to another value, and returns that.
func transplant(from, to *yamledit.Node) *yamledit.Node {
	to.Mark, from.Mark = from.Mark, 0
	for _, key := range []string{"at", "group"} {
		if value := from.Get(key); value != nil {
			from.Remove(value)
			setNear(to, key, value)
		}
	}
	return to
}

func (b brainDialect) setLoose(n *yamledit.Node) { appendTo(b.root(), "loose", n) }

// setBody hangs a tree's node, or nothing, from the file or a state. What hung there becomes loose.
func (b brainDialect) setBody(owner, body *yamledit.Node) {
	index := indexBefore(owner, "do", "use", "tree", "machine", "next", "tests", "loose")
	for _, key := range []string{"tree", "machine"} {
		if old := owner.Get(key); !old.Empty() {
			b.setLoose(b.detach(old))
		}
		owner.Delete(key)
	}
	if body == nil {
		return
	}
	for _, key := range []string{"do", "use", "with"} {
		owner.Delete(key)
	}
	key := "tree"
	if machine := body.Get("machine"); machine != nil && body.Get("name") == nil && body.Get("disabled") == nil {
		key, body = "machine", transplant(body, machine)
	}
	owner.Set(key, body).Remove(body)
	owner.Insert(index, body)
}

// insertChild gives a flow or a decorator a child, with its weight if it has weights.
func (b brainDialect) insertChild(parent *yamledit.Node, index int, child, weight *yamledit.Node) {
	kind := b.kindOf(parent)
	fitScore(child, kind)
	if kind.Holds == grammar.HoldsChild && len(parent.Get(kind.Name).Each()) == 0 {
		parent.Set(kind.Name, child)
		return
	}
	if b.weights(parent) != nil {
		parent.Get("with").ListAt(weightsKey(kind)).Insert(index, cmp.Or(weight, yamledit.Number(1)))
	}
	parent.ListAt(kind.Name).Insert(index, child)
}

func (b brainDialect) replaceChild(parent, old, child *yamledit.Node) {
	index := slices.Index(parent.Get(b.kindOf(parent).Name).Each(), old)
	weight := b.weightOf(parent, index)
	b.setLoose(b.detach(old))
	b.insertChild(parent, index, child, weight)
}

// weightsKey names the parameter that has a value for each of a kind's children, if there is one.
func weightsKey(kind grammar.Kind) string {
	return find(kind.Params, func(p grammar.Param) bool { return p.Form == grammar.Listed }).Name
}

func (b brainDialect) weights(parent *yamledit.Node) *yamledit.Node {
	return parent.Get("with").Get(weightsKey(b.kindOf(parent)))
}

func (b brainDialect) weightOf(parent *yamledit.Node, index int) *yamledit.Node {
	if weights := b.weights(parent).Each(); index < len(weights) {
		return weights[index]
	}
	return nil
}

func (b brainDialect) weightField(parent *yamledit.Node, index int) Field {
	kind := b.kindOf(parent)
	one := strings.TrimSuffix(weightsKey(kind), "s")
	return Field{Key: one, Label: capital(one), Value: b.weightOf(parent, index).String(), Placeholder: "1", set: func(value string) {
		if b.weights(parent) == nil {
			parent.MapAt("with").Inline().Set(weightsKey(kind), yamledit.List().Inline())
		}
		weights := parent.Get("with").ListAt(weightsKey(kind))
		for len(weights.Children) < len(parent.Get(kind.Name).Each()) {
			weights.Insert(len(weights.Children), yamledit.Number(1))
		}
		weights.Replace(weights.Children[index], yamledit.Literal(value))
	}}
}

// remove deletes nodes. What hung from them, and is not deleted too, becomes loose.
func (b brainDialect) remove(nodes []*Node) {
	deleted := map[ID]bool{}
	for _, n := range nodes {
		deleted[n.ID] = n.Kind != "brain"
		if n.Kind == "machine" {
			for _, state := range machineOf(n.yaml).Get("states").Entries() {
				deleted[ID(state.Mark)] = true
			}
		}
	}
	for _, wire := range b.view.Wires {
		if wire.Type == FlowPort && deleted[wire.From.Node] && !deleted[wire.To.Node] {
			b.setLoose(b.detach(b.view.Node(wire.To.Node).yaml))
		}
	}
	for _, n := range nodes {
		if n.Kind == "state" {
			removeState(b.machineNear(n), n.yaml)
		} else if deleted[n.ID] {
			b.detach(n.yaml)
		}
	}
}
