package brain

import (
	"slices"
	"strings"

	"github.com/gatherer/gatherer/ai"
	"github.com/gatherer/gatherer/internal/formats/yamldoc"
	"github.com/gatherer/gatherer/internal/grammar"
)

// task builds the action that a value names.
func (b *builder[A]) task(name, with *yamldoc.Node, caption ai.Caption) ai.Node[A] {
	caption.Detail = detail(with)
	l, args := b.resolve(name, with, caption.Label, grammar.Action)
	if l == nil {
		standIn := b.test.standInFor(leafName(name), caption.Label, grammar.Action)
		return ai.DoFunc(leafName(name), func(A, *ai.Context) ai.Status { return standIn() }).Captioned(caption)
	}
	return l.task(args).Named(l.Name).Captioned(caption)
}

// question builds the condition that a value names.
func (b *builder[A]) question(name, with *yamldoc.Node, caption ai.Caption) ai.Question[A] {
	caption.Detail = detail(with)
	l, args := b.resolve(name, with, caption.Label, grammar.Condition)
	if l == nil {
		standIn := b.test.standInFor(leafName(name), caption.Label, grammar.Condition)
		return ai.IfFunc(leafName(name), func(A, *ai.Context) bool { return standIn() == ai.Success }).Captioned(caption)
	}
	return l.question(args).Named(l.Name).Captioned(caption)
}

func leafName(name *yamldoc.Node) string { return strings.TrimSpace(name.Text) }

// resolve returns a leaf with its arguments, or nil if only a script can stand in for it.
// Outside a test, such a stand-in is only ever drawn, and never run.
func (b *builder[A]) resolve(name, with *yamldoc.Node, label string, role grammar.Role) (l *leaf[A], args arguments) {
	scriptedIn := 0
	if b.test != nil {
		scriptedIn = max(b.test.scriptedIn[leafName(name)], b.test.scriptedIn[label])
		known := b.catalogue.leaves[leafName(name)]
		if scriptedIn == b.test.tests || scriptedIn > 0 && (known == nil || !known.Stock) {
			return nil, args
		}
	}
	l = b.find(name, role)
	if l == nil {
		return nil, args
	}
	args = b.arguments(name, with, l)
	b.spend(name, args.mostWork())
	if b.test != nil && !l.Stock { // only the stock ones need no agent
		return nil, args
	}
	if scriptedIn > 0 {
		args.script = b.test.scriptOf(l.Name, label, role)
	}
	return l, args
}

// find looks a leaf up in the catalogue, and says why if it is not there.
func (b *builder[A]) find(name *yamldoc.Node, role grammar.Role) *leaf[A] {
	l := b.catalogue.leaves[leafName(name)]
	switch {
	case name.Kind != yamldoc.Scalar:
		b.Errorf(name, "this needs the name of one %s, not %s; parameters go beside it, under with:", role, name.Describe())
	case l != nil && l.Role == role:
		return l
	case b.scripted[name.Text] > 0:
		b.Warnf(name, "the %s %q exists only in the tests' scripts, so the brain can be tested but not run; %s", role, name.Text, b.Cure(name.Text, b.catalogue.leafNames(role)))
	case l != nil:
		b.Errorf(name, "%s is %s, not %s; write %s: %[1]s",
			name.Text, withArticle(l.Role), withArticle(role), grammar.RoleKeys[l.Role])
	default:
		b.Errorf(name, "unknown %s %q; %s", role, name.Text, b.Cure(name.Text, b.catalogue.leafNames(role)))
	}
	return nil
}

func withArticle(role grammar.Role) string {
	if role == grammar.Action {
		return "an action"
	}
	return "a " + role.String()
}

// guards builds what stands after if:, unless:, all: or any: where only
// conditions fit: one or a list, each a name or a node.
func (b *builder[A]) guards(items []*yamldoc.Node, with *yamldoc.Node) []ai.Question[A] {
	var questions []ai.Question[A]
	for _, item := range items {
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
	switch k := b.kindOf(n); {
	case k == nil || b.Flag(n, "disabled"):
	case k.question == nil:
		b.Errorf(n, "only conditions fit here, and %s is not one; use if, unless, all, any or invert", k.Name)
	default:
		return k.question(b.sourceOf(n, k))
	}
	return standIn[A](), false
}

// spares makes actions from their captions, for leaving one that an edit has removed.
// A parameter that the caption has lost keeps its default; an entry cannot, so then there is no spare.
func (c *Catalogue[A]) spares(entries map[string]ai.Entry) func(name, detail string) (ai.Task[A], bool) {
	return func(name, detail string) (task ai.Task[A], ok bool) {
		l := c.leaves[name]
		if l == nil || l.Role != grammar.Action {
			return task, false
		}
		b := c.Open("", nil).builder()
		b.scope = &scope{entries: entries}
		with, _ := yamldoc.Parse("", []byte("{"+detail+"}"))
		args := b.arguments(&yamldoc.Node{}, with.Root, l)
		takesEntry := func(p grammar.Param) bool { return p.Form == grammar.Entry || p.Form == grammar.AnyEntry }
		return l.task(args), b.Errors == 0 || !slices.ContainsFunc(l.Params, takesEntry)
	}
}
