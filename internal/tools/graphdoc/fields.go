package graphdoc

import (
	"cmp"
	"fmt"
	"slices"
	"strconv"
	"strings"

	"github.com/gatherer/gatherer/internal/formats/yamldoc"
	"github.com/gatherer/gatherer/internal/formats/yamledit"
)

// scalarField edits the value under a key. Emptying it removes the key.
func scalarField(owner *yamledit.Node, key, label string, spell func(string) *yamledit.Node) Field {
	return Field{Key: key, Label: label, Value: valueText(owner.Get(key)), yaml: owner.Get(key), set: func(value string) {
		if value == "" {
			owner.Delete(key)
		} else {
			setNear(owner, key, spell(value))
		}
	}}
}

func textField(owner *yamledit.Node, key, label string) Field {
	return scalarField(owner, key, label, yamledit.Text)
}

func numberField(owner *yamledit.Node, key, label, fallback string) Field {
	return scalarField(owner, key, label, yamledit.Literal).placeholder(fallback)
}

// paragraphField edits a text that stays, even when it is empty.
func paragraphField(owner *yamledit.Node, key string) Field {
	return Field{Key: key, Type: Paragraph, Value: owner.Get(key).String(), yaml: owner.Get(key), set: func(value string) {
		setNear(owner, key, yamledit.Text(value))
	}}
}

func toggleField(owner *yamledit.Node, key, label string) Field {
	return Field{Key: key, Type: Toggle, Label: label, Value: strconv.FormatBool(isOn(owner.Get(key))), set: func(value string) {
		owner.Delete(key)
		if value == "true" {
			setNear(owner, key, yamledit.Literal("true"))
		}
	}}
}

// option is one choice of a drop-down: what it shows, and what the file says.
type option struct{ shown, written string }

func plainOptions(names ...string) []option {
	options := make([]option, len(names))
	for i, name := range names {
		options[i] = option{name, name}
	}
	return options
}

// choiceField offers some options, and the present value even if it is none of them.
func choiceField(key, present string, options []option, set func(written string)) Field {
	if !slices.ContainsFunc(options, func(o option) bool { return o.written == present }) {
		options = append(slices.Clip(options), option{cmp.Or(present, "…"), present})
	}
	f := Field{Key: key, Type: Choice, set: func(shown string) {
		set(options[slices.IndexFunc(options, func(o option) bool { return o.shown == shown })].written)
	}}
	for _, o := range options {
		f.Choices = append(f.Choices, o.shown)
		if o.written == present {
			f.Value = o.shown
		}
	}
	return f
}

// keyChoice is a drop-down for the value under a key. Its first option is what a missing key means.
func keyChoice(owner *yamledit.Node, key, label string, options []option) Field {
	return choiceField(key, cmp.Or(owner.Get(key).String(), options[0].written), options, func(written string) {
		if written == options[0].written {
			owner.Delete(key)
		} else {
			setNear(owner, key, yamledit.Text(written))
		}
	}).labelled(label).of(owner.Get(key))
}

func (f Field) labelled(label string) Field   { f.Label = label; return f }
func (f Field) placeholder(text string) Field { f.Placeholder = text; return f }
func (f Field) help(text string) Field        { f.Help = text; return f }
func (f Field) offering(texts []string) Field { f.Offers = texts; return f }
func (f Field) of(value *yamledit.Node) Field { f.yaml = value; return f }

// under makes a field's key its own among those of other rows.
func (f Field) under(row string) Field { f.Key = row + "." + f.Key; return f }

// setNear sets a key of a node. A new one goes before the first that holds lines
// of its own, so that it stays beside the node's other short keys, and it never
// takes over the line of the node's dash.
func setNear(n *yamledit.Node, key string, value *yamledit.Node) {
	if n.Kind == yamldoc.Scalar {
		n.Set("do", yamledit.Text(n.Text)) // a bare name where a node should be: keep it
	}
	long := slices.IndexFunc(n.Entries(), func(child *yamledit.Node) bool {
		return len(child.Children) > 0 && (child.Line == 0 || child.Line > child.KeyLine)
	})
	if n.Get(key) != nil || long < 1 {
		n.Set(key, value)
		return
	}
	value.Key = key
	n.Insert(long, value)
}

// section returns a map at the top of the file, which it makes, before the long parts, if there is none.
func (d *Document) section(key string) *yamledit.Node {
	if d.root().Get(key) == nil {
		section := yamledit.Map()
		section.Key = key
		d.root().Insert(indexBefore(d.root(), "tree", "machine", "team", "nodes", "tests"), section)
	}
	return d.root().MapAt(key)
}

// indexBefore returns the place in a map of the first of some keys, or else its end.
func indexBefore(owner *yamledit.Node, keys ...string) int {
	for i, entry := range owner.Entries() {
		if slices.Contains(keys, entry.Key) {
			return i
		}
	}
	return len(owner.Entries())
}

func dropIfEmpty(owner *yamledit.Node, key string) {
	if n := owner.Get(key); n != nil && n.Kind != yamldoc.Scalar && len(n.Children) == 0 {
		owner.Remove(n)
	}
}

// valueText shows a scalar, or a point, as it is typed.
func valueText(n *yamledit.Node) string {
	if at, ok := n.Value().Point(); ok {
		return fmt.Sprint(at.X, ", ", at.Y)
	}
	return n.String()
}

func isOn(n *yamledit.Node) bool {
	on, _ := n.Value().Bool()
	return on
}

// freeName returns a name, or that name with a number, that is not taken.
func freeName(name string, taken func(string) bool) string {
	stem := strings.TrimRight(name, "0123456789")
	for i := 2; taken(name); i++ {
		name = stem + strconv.Itoa(i)
	}
	return name
}

func hasKey(owner *yamledit.Node) func(string) bool {
	return func(key string) bool { return owner.Get(key) != nil }
}

// nameField edits a name that other parts of the file refer to.
func nameField(name string, taken func(string) bool, rename func(to string)) Field {
	check := func(typed string) error {
		switch to := strings.TrimSpace(typed); {
		case to == "" || strings.ContainsAny(to, "{}$\n"):
			return fmt.Errorf("%q cannot be a name; use some letters, and no $, { or }", to)
		case to != name && taken(to):
			return fmt.Errorf("the name %s is taken; choose another", to)
		}
		return nil
	}
	return Field{Key: "name", Label: "Name", Value: name, OnCommit: true, check: check, set: func(typed string) {
		if to := strings.TrimSpace(typed); to != name {
			rename(to)
		}
	}}
}
