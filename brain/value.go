package brain

import (
	"slices"
	"strings"

	"github.com/gatherer/gatherer/ai"
	"github.com/gatherer/gatherer/internal/formats/yamldoc"
	"github.com/gatherer/gatherer/internal/grammar"
	"github.com/gatherer/gatherer/tree"
)

// zeros has the zero value of each type, in the order of the types.
var zeros = [...]ai.Value{ai.ValueOf(false), ai.ValueOf(0.0), ai.ValueOf(""), ai.ValueOf(ai.Point{}), ai.ValueOf(ai.Unit(0))}

// typeNames are what files call the types, in the same order.
var typeNames = []string{"bool", "number", "text", "point", "unit"}

// initialValue reads a blackboard entry, whose type follows from its default
// unless it is given as {type: unit}.
func (r *reader) initialValue(entry yamldoc.Pair) ai.Value {
	n, name := entry.Value, entry.Key.Text
	if name == "" || name != strings.TrimSpace(name) || strings.HasPrefix(name, "$") {
		r.Warnf(entry.Key, "no parameter can refer to an entry named %q; name it with no $ and no space at its ends", name)
	}
	if n.Get("type") != nil && r.isMap(n, "a blackboard entry", grammar.EntryKeys) {
		typeName := r.text(n, "type")
		t := slices.Index(typeNames, typeName)
		switch {
		case t < 0:
			r.Errorf(n.Get("type"), "unknown type %q; %s", typeName, r.CureIn(typeName, typeNames))
			return ai.Value{}
		case n.Get("default") == nil:
			return zeros[t]
		}
		return r.literal(n.Get("default"), name, ai.Type(t))
	}
	_, isNumber := n.Number()
	switch word := strings.ToLower(n.Text); {
	case n.Kind == yamldoc.Null:
		r.Errorf(entry.Key, "%s has no default, so its type is unknown; give one such as 0, false, \"\", [0, 0] or {type: unit}", name)
		return ai.Value{}
	case n.Kind != yamldoc.Scalar:
		return r.literal(n, name, ai.PointType)
	case !n.Quoted && isNumber:
		return r.literal(n, name, ai.NumberType)
	case !n.Quoted && (word == "true" || word == "false"):
		return r.literal(n, name, ai.BoolType)
	default:
		if !n.Quoted && n.IsEndless() {
			r.Warnf(n, "%s is not a finite number, so %s is a text; write a number such as 1e9, or put the text in quotes", n.Text, name)
		}
		r.CheckCut(n)
		return ai.ValueOf(n.Text)
	}
}

// literal reads a value that must be of a type.
func (r *reader) literal(n *yamldoc.Node, name string, t ai.Type) ai.Value {
	if t == ai.TextType {
		r.CheckCut(n)
	}
	if point, ok := n.Point(); ok && t == ai.PointType {
		return ai.ValueOf(ai.Point(point))
	}
	if flag, ok := n.Bool(); ok && t == ai.BoolType {
		return ai.ValueOf(flag)
	}
	switch {
	case n.Kind != yamldoc.Scalar && t == ai.PointType:
		r.Errorf(n, "%s is not a point; write two numbers, as in [3, 4]", name)
	case n.Kind != yamldoc.Scalar:
		r.Errorf(n, "%s needs a %s, not %s; write one after the colon", name, t, n.Describe())
	default:
		value, err := t.Parse(n.Text)
		if err == nil {
			return value
		}
		r.Errorf(n, "%s: %v", name, err)
	}
	return zeros[t]
}

// operand is what a file gives for a parameter: a value, or a blackboard entry.
type operand struct {
	value ai.Value
	entry ai.Entry
	bound bool
}

func (o operand) amount() tree.Amount {
	if o.bound {
		return tree.AmountOf(ai.Key[float64]{Entry: o.entry})
	}
	return tree.AmountOf(ai.As[float64](o.value))
}

// operand reads a value of a type, or $entry. Text that starts with $ is written with $$.
func (b *builder[A]) operand(n *yamldoc.Node, name string, t ai.Type) operand {
	if t == ai.TextType && strings.HasPrefix(n.Text, "$$") {
		return operand{value: ai.ValueOf(n.Text[1:])}
	}
	if !strings.HasPrefix(n.Text, "$") {
		return operand{value: b.literal(n, name, t)}
	}
	entry, ok := b.typedEntry(n, name, t)
	return operand{zeros[t], entry, ok}
}

func (b *builder[A]) typedEntry(n *yamldoc.Node, name string, t ai.Type) (ai.Entry, bool) {
	entry, ok := b.entry(n)
	if ok && entry.Type() != t {
		b.Errorf(n, "%s needs a %s, and %s is a %s; name another entry, or change its default", name, t, n.Text, entry.Type())
		return entry, false
	}
	return entry, ok
}
