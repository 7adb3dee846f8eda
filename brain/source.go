package brain

import (
	"github.com/gatherer/gatherer/ai"
	"github.com/gatherer/gatherer/internal/formats/yamldoc"
	"github.com/gatherer/gatherer/internal/grammar"
	"github.com/gatherer/gatherer/tree"
)

// source is one node of a file, while its kind builds it.
type source[A any] struct {
	*builder[A]
	kind    *kind[A]
	yaml    *yamldoc.Node
	content *yamldoc.Node // under the kind's key
	caption ai.Caption

	children []ai.Node[A] // of a flow or a decorator, without those that are disabled
	indices  []int        // where each of them stands in the file's list
}

// flow makes a kind that has a list of children.
func flow[A any](k grammar.Kind, build func(source[A]) tree.Branch[A]) kind[A] {
	return kind[A]{Kind: k, node: func(n source[A]) ai.Node[A] {
		for i, item := range n.items() {
			if child := n.node(item, k.ChildKeys...); child != nil {
				n.children, n.indices = append(n.children, child), append(n.indices, i)
			}
		}
		if len(n.children) == 0 && len(n.content.Each()) > 0 {
			n.Warnf(n.yaml, "every child of this %s is disabled; enable one, or disable it too", k.Name)
		}
		return build(n).Captioned(n.caption)
	}}
}

// decorator makes a kind that has one child.
func decorator[A any](k grammar.Kind, build func(source[A]) tree.Branch[A]) kind[A] {
	k.Holds = grammar.HoldsChild
	return kind[A]{Kind: k, node: func(n source[A]) ai.Node[A] {
		if len(n.content.Each()) != 1 {
			n.Errorf(n.yaml, "%s takes exactly one child; put several in a sequence", k.Name)
			return standIn[A]()
		}
		child := n.node(n.content.Each()[0])
		if child == nil {
			return nil // with nothing to decorate, it is not there either
		}
		n.children = []ai.Node[A]{child}
		return build(n).Captioned(n.caption)
	}}
}

// condition makes a kind that is a question, wherever it stands.
func condition[A any](k grammar.Kind, build func(source[A]) ai.Question[A]) kind[A] {
	return kind[A]{
		Kind:     k,
		node:     func(n source[A]) ai.Node[A] { return build(n) },
		question: func(n source[A]) (ai.Question[A], bool) { return build(n), true },
	}
}

// items returns the list under the kind's key, which may not be empty.
func (n source[A]) items() []*yamldoc.Node {
	if len(n.content.Each()) == 0 {
		n.Errorf(n.yaml, "this %s is empty; give it children, or remove it", n.kind.Name)
	}
	return n.content.Each()
}

func (n source[A]) conditions() []ai.Question[A] { return n.guards(n.items(), nil) }

// negation builds an invert where only conditions fit.
func (n source[A]) negation() (ai.Question[A], bool) {
	parts := n.conditions()
	if len(n.content.Each()) > 1 {
		n.Errorf(n.yaml, "invert takes one child; put several in an all or an any")
	} else if len(parts) == 1 {
		return ai.Not(parts[0]).Captioned(n.caption), true
	}
	return standIn[A](), false
}

func (n source[A]) abort() tree.AbortType {
	return tree.AbortType(max(n.choice(n.yaml, grammar.AbortKey), 0))
}

// amount reads the kind's parameter with an index. It is 0 unless given.
func (n source[A]) amount(param int) tree.Amount {
	p := n.kind.Params[param]
	if given := n.yaml.Get("with").Get(p.Name); given != nil {
		return n.plain(given, p).amount()
	}
	return tree.AmountOf(0)
}

// amountPerChild reads a Listed parameter, for those children that are not disabled.
func (n source[A]) amountPerChild(param int) (amounts []tree.Amount) {
	p := n.kind.Params[param]
	list := n.yaml.Get("with").Get(p.Name)
	if list == nil {
		return nil
	}
	if given, children := len(list.Each()), len(n.content.Each()); given != children {
		n.Errorf(list, "there are %d %s for %d children; give one for each", given, p.Name, children)
		return nil
	}
	for _, index := range n.indices {
		amounts = append(amounts, n.plain(list.Each()[index], p).amount())
	}
	return amounts
}

// flowName is what package tree is to call a game's own flow. It keeps two names for the flows that can abort.
func (n source[A]) flowName() string {
	if n.kind.Name == "sequence" || n.kind.Name == "selector" {
		return "custom " + n.kind.Name
	}
	return n.kind.Name
}

// standInFlow builds a flow that only the game can run.
func (n source[A]) standInFlow() tree.Branch[A] {
	return tree.Flow(n.flowName(), func(*ai.Context, *struct{}, tree.Step) int {
		if n.test != nil {
			n.test.complain("this test reaches the flow " + n.kind.Name + ", and only the game can run it; test the brain there")
		}
		return tree.Done
	}, n.children...)
}
