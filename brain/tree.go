package brain

import (
	"math"
	"slices"
	"strings"

	"github.com/gatherer/gatherer/ai"
	"github.com/gatherer/gatherer/internal/formats/suggest"
	"github.com/gatherer/gatherer/internal/formats/yamldoc"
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
		leaves, _ := budget.Number()
		if leaves < 1 || leaves != math.Trunc(leaves) {
			b.errorf(budget, "budget cannot be %s; make it a whole number from 1, or remove it", budget.Describe())
		}
		t = t.Budget(int(min(leaves, math.MaxInt32)))
	}
	for _, handler := range owner.Get("on-interrupt").Each() {
		if !b.isMap(handler, "an interrupt handler", "of", "run", "disabled") || b.flag(handler, "disabled") {
			continue
		}
		if handler.Get("of") == nil || handler.Get("run") == nil {
			b.errorf(handler, "an interrupt handler needs of: with a node's name, and run: with a node")
		} else if run := b.node(handler.Get("run")); run != nil {
			t = t.OnInterrupt(b.text(handler, "of"), run)
		}
	}
	return t
}

func (b *builder[A]) refuseTreeKeys(owner *yamldoc.Node) {
	for _, key := range []string{"budget", "on-interrupt"} {
		if len(owner.Get(key).Each()) > 0 {
			b.errorf(owner.Get(key), "%s belongs to a tree; move it beside a tree:, or remove it", key)
		}
	}
}

// kindOf returns the one key that says what a node is, or "" if there is a fault.
func (b *builder[A]) kindOf(n *yamldoc.Node) string {
	if b.kinds == nil {
		b.kinds = slices.Concat(b.catalogue.kindKeys(), nodeKeys)
	}
	if n.Kind == yamldoc.Scalar {
		b.errorf(n, "%s is not a node; write do: %s for an action, or if: %[2]s for a condition", n.Describe(), n.Text)
		return ""
	}
	faults := b.faults
	if !b.isMap(n, "a node", b.kinds...) {
		return ""
	}
	var found []string
	for _, pair := range n.Pairs {
		if key := pair.Key.Text; slices.Contains(b.kinds, key) && !slices.Contains(nodeKeys, key) {
			found = append(found, key)
		}
	}
	switch {
	case len(found) == 1:
		if abort := n.Get("abort"); !abort.Empty() && abort.Text != "none" && found[0] != "sequence" && found[0] != "selector" {
			b.errorf(abort, "%s takes no abort; put it on a sequence or a selector", found[0])
		}
		return found[0]
	case len(found) > 1:
		b.errorf(n, "this node is both %s; start each node with its own -", strings.Join(found, " and "))
	case b.faults == faults:
		b.errorf(n, "this node does not say what it is; give it a key such as do, if, sequence or selector")
	}
	return ""
}

// node builds one node of a tree. It returns nil for one that is disabled.
func (b *builder[A]) node(n *yamldoc.Node) ai.Node[A] {
	if !b.descend(n) {
		return standIn[A]()
	}
	defer b.ascend()
	if b.flag(n, "disabled") {
		return nil
	}
	kind := b.kindOf(n)
	switch kind {
	case "":
		return standIn[A]()
	case "do":
		return b.task(n.Get(kind), n.Get("with"), b.caption(n))
	case "if", "all", "any":
		question, _ := b.questionNode(n, kind)
		return question
	case "use":
		return b.use(n, b.caption(n))
	case "machine":
		b.checkWith(n, n.Get("with"), Behaviour{Name: kind})
		return b.machine(n.Get(kind), b.caption(n))
	}
	if custom := b.catalogue.flows[kind]; custom != nil {
		b.checkWith(n, n.Get("with"), custom.Behaviour)
		children, _ := b.children(n, kind)
		return custom.branch(children).Captioned(b.caption(n))
	}
	behaviour := branchKinds[slices.IndexFunc(branchKinds, func(k Behaviour) bool { return k.Name == kind })]
	b.checkWith(n, n.Get("with"), behaviour)
	caption := b.caption(n)
	caption.Detail = detail(n.Get("with"))
	if behaviour.Role == Flow {
		return b.flow(n, behaviour).Captioned(caption)
	}
	if len(n.Get(kind).Each()) != 1 {
		b.errorf(n, "%s takes exactly one child; put several in a sequence", kind)
		return standIn[A]()
	}
	child := b.node(n.Get(kind).Each()[0])
	if child == nil {
		return nil // with nothing to decorate, it is not there either
	}
	return b.decorator(n, behaviour, child).Captioned(caption)
}

// children builds a flow's children, and says where in the list each stood.
func (b *builder[A]) children(n *yamldoc.Node, kind string) (children []ai.Node[A], places []int) {
	for i, item := range n.Get(kind).Each() {
		if child := b.node(item); child != nil {
			children, places = append(children, child), append(places, i)
		}
	}
	if b.refuseEmpty(n, kind); len(children) == 0 && len(n.Get(kind).Each()) > 0 {
		b.warnf(n, "every child of this %s is disabled; enable one, or disable it too", kind)
	}
	return children, places
}

func (r *reporter) refuseEmpty(n *yamldoc.Node, kind string) {
	if len(n.Get(kind).Each()) == 0 {
		r.errorf(n, "this %s is empty; give it children, or remove it", kind)
	}
}

func (b *builder[A]) flow(n *yamldoc.Node, kind Behaviour) tree.Branch[A] {
	children, places := b.children(n, kind.Name)
	switch kind.Name {
	case "sequence":
		return tree.Sequence(children...).Abort(b.abort(n))
	case "selector":
		return tree.Selector(children...).Abort(b.abort(n))
	case "parallel":
		return tree.Parallel(children...)
	case "race":
		return tree.Race(children...)
	case "select":
		return tree.Select(b.onlyAmount(n, kind), children...)
	default:
		return tree.Random(b.weights(n, places), children...)
	}
}

func (b *builder[A]) decorator(n *yamldoc.Node, kind Behaviour, child ai.Node[A]) tree.Branch[A] {
	switch kind.Name {
	case "invert":
		return tree.Invert(child)
	case "succeed":
		return tree.Succeed(child)
	case "fail":
		return tree.Fail(child)
	case "repeat":
		return tree.Repeat(b.onlyAmount(n, kind), child)
	case "retry":
		return tree.Retry(b.onlyAmount(n, kind), child)
	case "timeout":
		return tree.Timeout(b.onlyAmount(n, kind), child)
	default:
		return tree.Cooldown(b.onlyAmount(n, kind), child)
	}
}

func (b *builder[A]) abort(n *yamldoc.Node) tree.AbortType {
	if n.Get("abort").Empty() {
		return tree.None
	}
	name := b.text(n, "abort")
	index := slices.Index(abortNames, name)
	if index < 0 && name != "" {
		b.errorf(n.Get("abort"), "unknown abort %q; %s", name, suggest.Cure(name, abortNames))
	}
	return tree.AbortType(max(index, 0))
}

// onlyAmount reads the one parameter of a kind of branch.
func (b *builder[A]) onlyAmount(n *yamldoc.Node, kind Behaviour) tree.Amount {
	p := kind.Params[0]
	if given := n.Get("with").Get(p.Name); given != nil {
		return b.amount(given, p)
	}
	return tree.AmountOf(0)
}

func (b *builder[A]) amount(n *yamldoc.Node, p Param) tree.Amount {
	given := b.plain(n, p)
	if given.bound {
		return tree.AmountOf(ai.Key[float64]{Entry: given.entry})
	}
	return tree.AmountOf(ai.As[float64](given.value))
}

// weights reads the weights of those children of a random that are not disabled.
func (b *builder[A]) weights(n *yamldoc.Node, places []int) []tree.Amount {
	list := n.Get("with").Get("weights")
	if list == nil {
		return nil
	}
	if children := len(n.Get("random").Each()); len(list.Each()) != children {
		b.errorf(list, "there are %d weights for %d children; give one for each", len(list.Each()), children)
		return nil
	}
	var weights []tree.Amount
	for _, place := range places {
		weights = append(weights, b.amount(list.Each()[place], weightsParam[0]))
	}
	return weights
}
