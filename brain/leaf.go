package brain

import (
	"strings"

	"github.com/gatherer/gatherer/ai"
	"github.com/gatherer/gatherer/internal/formats/suggest"
	"github.com/gatherer/gatherer/internal/formats/yamldoc"
)

// task builds the action that a value names.
func (b *builder[A]) task(name, with *yamldoc.Node, caption ai.Caption) ai.Node[A] {
	caption.Detail = detail(with)
	if scripted, ok := b.test.scriptFor(name.Text, caption.Label); ok {
		return scriptedTask[A](b.test, scripted).Captioned(caption)
	}
	l := b.find(name, Action)
	if l == nil {
		return ai.DoFunc(name.Text, func(A, *ai.Context) ai.Status { return ai.Failure }).Captioned(caption)
	}
	args := b.arguments(name, with, l)
	if b.test != nil && !l.stock {
		return scriptedTask[A](b.test, l.Name).Captioned(caption)
	}
	return l.task(args).Named(l.Name).Captioned(caption)
}

// question builds the condition that a value names.
func (b *builder[A]) question(name, with *yamldoc.Node, caption ai.Caption) ai.Question[A] {
	caption.Detail = detail(with)
	if scripted, ok := b.test.scriptFor(name.Text, caption.Label); ok {
		return scriptedQuestion[A](b.test, scripted).Captioned(caption)
	}
	l := b.find(name, Condition)
	if l == nil {
		return ai.IfFunc(name.Text, func(A, *ai.Context) bool { return false }).Captioned(caption)
	}
	args := b.arguments(name, with, l)
	if b.test != nil && !l.stock {
		return scriptedQuestion[A](b.test, l.Name).Captioned(caption)
	}
	return l.question(args).Named(l.Name).Captioned(caption)
}

// find looks a leaf up in the catalogue, and says why if it is not there.
func (b *builder[A]) find(name *yamldoc.Node, role Role) *leaf[A] {
	l := b.catalogue.leaves[strings.TrimSpace(name.Text)]
	switch {
	case name.Kind != yamldoc.Scalar:
		b.errorf(name, "this needs the name of one %s, not %s; parameters go beside it, under with:", role, name.Describe())
	case l != nil && l.Role == role:
		return l
	case b.scripted[name.Text]:
		b.warnf(name, "the %s %q exists only in the tests' scripts, so the brain can be tested but not run; %s", role, name.Text, b.cure(name.Text, role))
	case l != nil && role == Action:
		b.errorf(name, "%s is a condition, not an action; write if: %[1]s", name.Text)
	case l != nil:
		b.errorf(name, "%s is an action, not a condition; write do: %[1]s", name.Text)
	default:
		b.errorf(name, "unknown %s %q; %s", role, name.Text, b.cure(name.Text, role))
	}
	return nil
}

func (b *builder[A]) cure(name string, role Role) string {
	if len(b.problems) >= mostProblems {
		return "" // it would not be shown
	}
	return suggest.Cure(name, b.catalogue.names(role))
}

// guards builds what stands after if:, unless:, all: or any: where only
// conditions fit: one or a list, each a name or a node.
func (b *builder[A]) guards(n, with *yamldoc.Node) []ai.Question[A] {
	var questions []ai.Question[A]
	for _, item := range n.Each() {
		if !b.descend(item) {
			break
		}
		if item.Kind != yamldoc.Map {
			questions = append(questions, b.question(item, with, b.caption(item)))
		} else if question, ok := b.guard(item); ok {
			questions = append(questions, question)
		}
		b.ascend()
	}
	return questions
}

// guard builds a node that must be a question, unless it is disabled or faulty.
func (b *builder[A]) guard(n *yamldoc.Node) (ai.Question[A], bool) {
	kind := b.kindOf(n)
	if kind == "" || b.flag(n, "disabled") {
		return standIn[A](), false
	}
	return b.questionNode(n, kind)
}

func (b *builder[A]) questionNode(n *yamldoc.Node, kind string) (ai.Question[A], bool) {
	content, caption := n.Get(kind), b.caption(n)
	if kind == "if" {
		return b.question(content, n.Get("with"), caption), true
	}
	if kind != "all" && kind != "any" && kind != "invert" {
		b.errorf(n, "only conditions fit here, and %s is not one; use if, all, any or invert", kind)
		return standIn[A](), false
	}
	b.checkWith(n, n.Get("with"), Behaviour{Name: kind})
	b.refuseEmpty(n, kind)
	parts := b.guards(content, nil)
	switch {
	case kind == "all":
		return ai.All(parts...).Captioned(caption), true
	case kind == "any":
		return ai.Any(parts...).Captioned(caption), true
	case len(content.Each()) > 1:
		b.errorf(n, "invert takes one child; put several in an all or an any")
	case len(parts) == 1:
		return ai.Not(parts[0]).Captioned(caption), true
	}
	return standIn[A](), false
}
