package graphdoc

import (
	"cmp"
	"fmt"
	"slices"
	"strings"

	"github.com/gatherer/gatherer/ai"
	"github.com/gatherer/gatherer/internal/formats/tagged"
	"github.com/gatherer/gatherer/internal/formats/yamledit"
	"github.com/gatherer/gatherer/internal/grammar"
)

// withOwner is the map that has, or will have, a with: key. One that does not exist yet is made on demand.
type withOwner struct {
	node *yamledit.Node
	make func() *yamledit.Node
}

func fixed(n *yamledit.Node) withOwner { return withOwner{n, func() *yamledit.Node { return n }} }

// set gives a parameter a value, or with nil its default.
func (o withOwner) set(name string, value *yamledit.Node) {
	owner := o.make()
	if value == nil {
		owner.Get("with").Remove(owner.Get("with").Get(name))
		dropIfEmpty(owner, "with")
		return
	}
	if owner.Get("with").Empty() {
		setNear(owner, "with", yamledit.Map().Inline())
	}
	owner.Get("with").Set(name, value)
}

// behaviourField is the drop-down that says which action or condition a node is.
func (b brainDialect) behaviourField(n *yamledit.Node, key string, role grammar.Role) Field {
	options := plainOptions(b.names(role)...)
	if n.Get(key) == nil {
		options = slices.Insert(options, 0, option{"does nothing", ""})
	}
	return choiceField(key, n.Get(key).String(), options, func(to string) {
		next, _ := b.behaviour(to, role)
		setNear(n, key, yamledit.Text(to))
		keepParams(n, next.Params)
	}).of(n.Get(key))
}

// keepParams drops the parameters that a node's new behaviour does not have.
func keepParams(n *yamledit.Node, params []grammar.Param) {
	for _, given := range slices.Clone(n.Get("with").Entries()) {
		if !slices.ContainsFunc(params, func(p grammar.Param) bool { return p.Name == given.Key }) {
			fixed(n).set(given.Key, nil)
		}
	}
}

// paramRows are a row for each of a behaviour's parameters, and for each that the file gives it by mistake.
func (b brainDialect) paramRows(owner withOwner, known grammar.Behaviour, under string, indent int) []Row {
	with := owner.node.Get("with")
	params := slices.Clone(known.Params)
	if takesRoles(known) {
		params = b.roleParams()
	}
	for _, given := range with.Entries() {
		if !slices.ContainsFunc(params, func(p grammar.Param) bool { return p.Name == given.Key }) {
			params = append(params, grammar.Param{Field: tagged.Field{Name: given.Key}, Form: grammar.AnyValue})
		}
	}
	var rows []Row
	for _, p := range params {
		if p.Form != grammar.Listed || known.Role != grammar.Flow { // a flow's list has a value in each child's row
			field := b.paramField(owner, p).of(with.Get(p.Name)).under(strings.TrimPrefix(under+".with", "."))
			if p.Form == grammar.AnyValue {
				types := b.typesOfValue(with, params, p)
				field.Offers = b.entriesOf(types...)
				if known.Stock && (types == nil || types[0] == ai.NumberType.String()) {
					field.Offers = append(field.Offers, b.names(grammar.Measure)...)
				}
			}
			rows = append(rows, Row{Fields: []Field{field}, Indent: indent, Extra: with.Get(p.Name) == nil && !p.Required})
		}
	}
	return rows
}

// typesOfValue returns the types that a parameter of no fixed type can have.
func (b brainDialect) typesOfValue(with *yamledit.Node, params []grammar.Param, p grammar.Param) []string {
	subject := with.Get(find(params, func(p grammar.Param) bool { return p.Form == grammar.AnyEntry }).Name).String()
	if entry := find(b.entries(), func(e *yamledit.Node) bool { return e.Key == strings.TrimPrefix(subject, "$") }); entry != nil {
		return []string{typeOf(entry).String()}
	}
	return p.Choices
}

// entriesOf returns the entries of some types, or with none all, as parameters name them.
func (b brainDialect) entriesOf(types ...string) []string {
	key := strings.Join(types, " ")
	names, known := b.offers[key]
	if known {
		return names
	}
	for _, entry := range b.entries() {
		if len(types) == 0 || slices.Contains(types, typeOf(entry).String()) {
			names = append(names, "$"+entry.Key)
		}
	}
	b.offers[key] = slices.Clip(names)
	return b.offers[key]
}

func (b brainDialect) paramField(owner withOwner, p grammar.Param) Field {
	given, fallback := valueText(owner.node.Get("with").Get(p.Name)), ""
	if !p.Required && p.Form == grammar.Plain {
		fallback = p.Default.String()
	}
	if value := owner.node.Get("with").Get(p.Name); p.Form == grammar.Listed || p.Form == grammar.Measured || value.Get("of") != nil {
		return yamlField(p, value, func(to *yamledit.Node) { owner.set(p.Name, to) })
	}
	set := func(text string) {
		if text == "" {
			owner.set(p.Name, nil)
		} else {
			owner.set(p.Name, spellValue(text, p.Type, p.Form == grammar.Plain))
		}
	}
	choices := slices.Clone(p.Choices)
	if p.Form == grammar.Plain && p.Type == ai.BoolType {
		choices = []string{"false", "true"}
	}
	if p.Form == grammar.AnyValue {
		choices = nil // they are types
	}
	entries := b.entriesOf(p.Type.String())
	if p.Form == grammar.AnyEntry {
		entries = b.entriesOf()
	}
	if choices == nil && p.Form != grammar.Entry && p.Form != grammar.AnyEntry {
		return Field{Key: p.Name, Label: p.Name, Value: given, Placeholder: fallback, Offers: entries, Help: p.Help, set: set}
	}
	choices = append(choices, entries...)
	return choiceField(p.Name, cmp.Or(given, fallback), plainOptions(choices...), set).labelled(p.Name).help(p.Help)
}

// yamlField edits a parameter as the YAML that it is.
func yamlField(p grammar.Param, value *yamledit.Node, set func(*yamledit.Node)) Field {
	var parsed *yamledit.Node
	return Field{Key: p.Name, Label: p.Name, Value: oneLine(value), Placeholder: p.TypeName(), Help: p.Help, OnCommit: true,
		check: func(text string) error {
			doc, err := yamledit.Parse([]byte("value: " + text))
			if err != nil {
				return fmt.Errorf("%s takes %s; check its brackets, commas and quotes", p.Name, p.TypeName())
			}
			if !doc.Root.Get("value").Empty() {
				parsed = doc.Root.Get("value").Clone()
			}
			return nil
		},
		set: func(string) { set(parsed) },
	}
}

func oneLine(n *yamledit.Node) string {
	if n == nil || len(n.Children) == 0 {
		return n.String()
	}
	flat := n.Clone()
	flat.Walk(func(n *yamledit.Node) { n.Inline() })
	return strings.Join(strings.Fields(yamledit.Write(flat)), " ")
}

// spellValue turns typed text into YAML. What does not fit the type is kept as
// it is, for the checker to point at, so that typing is never refused halfway.
func spellValue(text string, t ai.Type, typed bool) *yamledit.Node {
	if typed && t == ai.TextType {
		return yamledit.Text(text)
	}
	if value, err := ai.PointType.Parse(text); err == nil && (!typed || t == ai.PointType) {
		if at := ai.As[ai.Point](value); valueText(yamledit.Point(at.X, at.Y)) == text {
			return yamledit.Point(at.X, at.Y)
		}
	}
	return yamledit.Literal(text)
}

// useRows edit what a use: gives the other file's blackboard.
func (b brainDialect) useRows(n *yamledit.Node) []Row {
	var rows []Row
	with := n.Get("with")
	for _, given := range with.Entries() {
		key := "with." + given.Key
		name := nameField(given.Key, hasKey(with), func(to string) { given.Key = to }).labelled("").under(key)
		value := Field{Key: key, Value: valueText(given), set: func(text string) {
			with.Set(given.Key, spellValue(text, 0, false))
		}}
		rows = append(rows, Row{Key: key, Fields: []Field{name, value}, remove: func() { fixed(n).set(given.Key, nil) }})
	}
	add := func() { fixed(n).set(freeName("entry", hasKey(with)), yamledit.Number(0)) }
	return append(rows, extraButton("add-with", "Set one of its entries", 0, add))
}
