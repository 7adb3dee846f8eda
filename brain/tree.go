package brain

import (
	"strings"

	"github.com/gatherer/gatherer/ai"
	"github.com/gatherer/gatherer/internal/formats/yamldoc"
	"github.com/gatherer/gatherer/internal/grammar"
	"github.com/gatherer/gatherer/tree"
)

// tree builds the tree: of a file or a state, with the budget and handlers beside it.
func (b *builder[A]) tree(owner *yamldoc.Node, caption ai.Caption) tree.Tree[A] {
	root := b.node(owner.Get("tree"))
	if root == nil {
		root = standIn[A]()
	}
	t := tree.New(root).Captioned(caption)
	if budget := owner.Get("budget"); !budget.Empty() {
		t = t.Budget(b.count(budget, "budget"))
	}
	for _, handler := range owner.Get("on-interrupt").Each() {
		if !b.isMap(handler, "an interrupt handler", grammar.HandlerKeys) || b.Flag(handler, "disabled") {
			continue
		}
		if handler.Get("of") == nil || handler.Get("run") == nil {
			b.Errorf(handler, "an interrupt handler needs of: with a node's name, and run: with a node")
		} else if run := b.node(handler.Get("run")); run != nil {
			t = t.OnInterrupt(b.text(handler, "of"), run)
		}
	}
	return t
}

func (b *builder[A]) refuseTreeKeys(owner *yamldoc.Node) {
	for _, key := range grammar.TreeKeys {
		if len(owner.Get(key.Name).Each()) > 0 {
			b.Errorf(owner.Get(key.Name), "%s belongs to a tree; move it beside a tree:, or remove it", key.Name)
		}
	}
}

// node builds one node of a tree. It returns nil for one that is disabled. Its parent may read some of its keys.
func (b *builder[A]) node(n *yamldoc.Node, parents ...grammar.Key) ai.Node[A] {
	if !b.descend(n) {
		return standIn[A]()
	}
	defer b.ascend()
	if b.Flag(n, "disabled") {
		return nil
	}
	if k := b.kindOf(n); k != nil {
		return k.node(b.sourceOf(n, k, parents...))
	}
	return standIn[A]()
}

// kindOf returns the one kind that a node names, or nil if there is a fault.
func (b *builder[A]) kindOf(n *yamldoc.Node) *kind[A] {
	if n.Kind == yamldoc.Scalar {
		b.Errorf(n, "%s is not a node; write do: %s for an action, or if: %[2]s for a condition", n.Describe(), n.Text)
		return nil
	}
	errorsBefore := b.Errors
	if !b.isMap(n, "a node", b.catalogue.nodeKeys) {
		return nil
	}
	var found []string
	for _, pair := range n.Pairs {
		if b.catalogue.kind(pair.Key.Text) != nil {
			found = append(found, pair.Key.Text)
		}
	}
	switch {
	case len(found) == 1:
		return b.catalogue.kind(found[0])
	case len(found) > 1:
		b.Errorf(n, "this node is both %s; start each node with its own -", strings.Join(found, " and "))
	case b.Errors == errorsBefore:
		b.Errorf(n, "this node does not say what it is; give it a key such as do, if, sequence or selector")
	}
	return nil
}

// sourceOf holds a node to its kind's parameters and keys.
func (b *builder[A]) sourceOf(n *yamldoc.Node, k *kind[A], parents ...grammar.Key) source[A] {
	s := source[A]{builder: b, kind: k, yaml: n, content: n.Get(k.Name), caption: b.caption(n)}
	if !k.PassesWithOn() {
		b.checkWith(n, n.Get("with"), k.Name, k.Params)
		s.caption.Detail = detail(n.Get("with"))
	}
	for _, pair := range n.Pairs {
		name, given := pair.Key.Text, pair.Value
		isRead := name == k.Name || grammar.HasKey(k.Keys, name) || grammar.HasKey(parents, name)
		if isRead || given.Empty() || given.Text == "none" {
			continue
		}
		if name == grammar.ScoreKey.Name {
			b.Warnf(pair.Key, "nothing reads this score; put its node directly under a best, or remove it")
		} else if grammar.HasKey(grammar.StepKeys, name) {
			b.Warnf(pair.Key, "nothing reads this %s; put its node directly under a plan, or remove it", name)
		} else if takers := b.catalogue.kindsWith(name); takers != nil {
			b.Errorf(given, "%s takes no %s; put it on a %s", k.Name, name, strings.Join(takers, " or a "))
		}
	}
	return s
}
