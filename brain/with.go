package brain

import (
	"reflect"
	"slices"
	"strconv"
	"strings"
	"time"
	"unicode"

	"github.com/gatherer/gatherer/ai"
	"github.com/gatherer/gatherer/internal/formats/tagged"
	"github.com/gatherer/gatherer/internal/formats/yamldoc"
	"github.com/gatherer/gatherer/internal/grammar"
)

// checkWith complains of parameters that a behaviour does not have or must have.
func (b *builder[A]) checkWith(at, with *yamldoc.Node, owner string, params []grammar.Param) {
	var names []string
	for _, p := range params {
		names = append(names, p.Name)
	}
	errorsBefore := b.Errors
	for _, pair := range b.Pairs(with, "with") {
		if !slices.Contains(names, pair.Key.Text) {
			b.Errorf(pair.Key, "%v", tagged.Unknown(owner, pair.Key.Text, names))
		}
	}
	for _, p := range params {
		if p.Required && with.Get(p.Name) == nil && b.Errors == errorsBefore {
			b.Errorf(at, "%v", p.Missing(owner))
		}
	}
}

// plain reads a parameter that is a value or $entry, and holds a value to its limits.
func (b *builder[A]) plain(n *yamldoc.Node, p grammar.Param) operand {
	errorsBefore := b.Errors
	if duration, err := time.ParseDuration(n.Text); p.Duration && err == nil {
		inSeconds := *n
		inSeconds.Text = strconv.FormatFloat(duration.Seconds(), 'g', -1, 64)
		n = &inSeconds
	}
	given := b.operand(n, p.Name, p.Type)
	if !given.bound && b.Errors == errorsBefore {
		if err := p.Check(given.value, n.Text); err != nil {
			b.Errorf(n, "%v", err)
		}
	}
	return given
}

// arguments fills a copy of a behaviour's defaults from a with: map.
func (b *builder[A]) arguments(at, with *yamldoc.Node, l *leaf[A]) arguments {
	errorsBefore := b.Errors
	args := arguments{value: reflect.ValueOf(NoAgent{})} // of a described leaf, which has nowhere to store them
	if l.defaults.IsValid() {
		args.value = reflect.New(l.defaults.Type()).Elem()
		args.value.Set(l.defaults)
	}
	if len(l.Params) == 1 && l.Params[0].Form == grammar.ByRole {
		if shares := b.shares(at, with, l.Name, l.Params[0].Max); l.defaults.IsValid() {
			args.value.FieldByIndex(l.Params[0].Index).Set(reflect.ValueOf(shares))
		}
		return args
	}
	b.checkWith(at, with, l.Name, l.Params)
	var subject ai.Entry // whose type an AnyValue has
	measured := false    // or else it is a number
	for i := range l.Params {
		p := &l.Params[i]
		n := with.Get(p.Name)
		var given operand
		switch {
		case n == nil:
			continue
		case p.Form == grammar.AnyEntry:
			subject, _ = b.entry(n)
			storeEntry(p, args.value, subject)
			continue
		case p.Form == grammar.Entry:
			entry, _ := b.typedEntry(n, p.Name, p.Type)
			storeEntry(p, args.value, entry)
			continue
		case p.Form == grammar.Listed:
			storeList(p, args.value, b.list(n, *p))
			continue
		case p.Form == grammar.Measured:
			measured = true
			if factor := b.measured(n); p.Index != nil {
				args.value.FieldByIndex(p.Index).Set(reflect.ValueOf(factor))
			}
			continue
		case p.Form == grammar.AnyValue && l.Stock && b.isMeasure(n, subject):
			if subject.Name() != "" && subject.Type() != ai.NumberType {
				b.Errorf(n, "a measure gives a number, and %s is a %s; name another entry", subject.Name(), subject.Type())
			}
			args.value.Addr().Interface().(interface{ takeMeasure(ai.Factor[A]) }).takeMeasure(b.measured(n))
			continue
		case p.Form == grammar.AnyValue && p.Choices != nil:
			given = b.oneOfTypes(n, *p)
		case p.Form == grammar.AnyValue && measured:
			given = b.operand(n, p.Name, ai.NumberType)
		case p.Form == grammar.AnyValue && subject.Name() == "":
			if b.Errors == errorsBefore {
				given.value = b.initialValue(yamldoc.Pair{Key: &yamldoc.Node{Text: p.Name, Line: n.Line}, Value: n})
			}
		case p.Form == grammar.AnyValue:
			given = b.operand(n, p.Name, subject.Type())
		default:
			given = b.plain(n, *p)
		}
		if given.bound {
			args.bindings = append(args.bindings, binding{p, given.entry})
		} else {
			filler(p, args.value)(given.value)
		}
	}
	if checker, ok := args.value.Interface().(interface{ check() error }); ok && b.Errors == errorsBefore {
		if err := checker.check(); err != nil {
			b.Errorf(at, "%s: %v", l.Name, err)
		}
	}
	return args
}

// list reads a parameter that is a list of values.
func (b *builder[A]) list(n *yamldoc.Node, p grammar.Param) (values []ai.Value) {
	for _, item := range n.Each() {
		given := b.plain(item, p)
		if given.bound {
			b.Errorf(item, "the list %s cannot read the blackboard; write the value itself in place of %s", p.Name, item.Text)
		}
		values = append(values, given.value)
	}
	return values
}

// isMeasure reports whether a value that is to go with an entry, if any, names a measure.
func (b *builder[A]) isMeasure(n *yamldoc.Node, subject ai.Entry) bool {
	l := b.catalogue.leaves[leafName(n)]
	isScripted := b.scripted[n.Text] > 0 || b.test != nil && b.test.scriptedIn[n.Text] > 0
	isName := l != nil && l.Role == grammar.Measure || isScripted
	if subject.Name() != "" && !n.Quoted && n.Text != "" && unicode.IsUpper(rune(n.Text[0])) {
		isName = true // it is no number, so the error had better offer measures
	}
	return n.Get("of") != nil || isName && (subject.Name() == "" || subject.Type() == ai.NumberType)
}

// measured reads a parameter that is a measure.
func (b *builder[A]) measured(n *yamldoc.Node) (factor ai.Factor[A]) {
	if !b.descend(n) {
		return factor
	}
	defer b.ascend()
	if n.Kind != yamldoc.Map {
		return b.measure(n, nil, b.caption(n), nil)
	}
	factor, _ = b.consideration(n)
	return factor
}

// oneOfTypes reads a parameter that takes a value, or $entry, of any type that its choices name.
func (b *builder[A]) oneOfTypes(n *yamldoc.Node, p grammar.Param) (given operand) {
	takes := func(t ai.Type) bool { return slices.Contains(p.Choices, t.String()) }
	if strings.HasPrefix(n.Text, "$") {
		given.entry, given.bound = b.entry(n)
		if given.bound && !takes(given.entry.Type()) {
			b.Errorf(n, "%s needs a %s, and %s is a %s; name another entry, or change its default", p.Name, p.TypeName(), n.Text, given.entry.Type())
		}
		return given
	}
	for _, name := range p.Choices {
		t := ai.Type(slices.Index(typeNames, name))
		if _, err := t.Parse(n.Text); int(t) < len(zeros) && (err == nil || t == ai.PointType && n.Kind != yamldoc.Scalar) {
			return operand{value: b.literal(n, p.Name, t)}
		}
	}
	b.Errorf(n, "%s needs a %s, not %s; write one, or a $entry", p.Name, p.TypeName(), n.Describe())
	return given
}

// detail writes a with: map in a few words.
func detail(n *yamldoc.Node) string {
	const longest = 120
	if n == nil {
		return ""
	}
	text := n.Text
	for i := 0; i < len(n.Items)+len(n.Pairs) && len(text) < longest; i++ {
		if n.Kind == yamldoc.List {
			text += " " + n.Items[i].Text
		} else {
			text += ", " + n.Pairs[i].Key.Text + ": " + detail(n.Pairs[i].Value)
		}
	}
	return strings.TrimLeft(text, ", ")
}
