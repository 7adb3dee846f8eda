package grammar

import (
	"strings"

	"github.com/gatherer/gatherer/ai"
	"github.com/gatherer/gatherer/internal/formats/tagged"
)

// Param describes one parameter of a behaviour. The Choices of an AnyValue are its types.
type Param struct {
	tagged.Field
	Form     Form
	Type     ai.Type  // unless the form is AnyEntry or AnyValue
	Default  ai.Value // unless it is required
	Duration bool     // a number of seconds, which a file may also write as in 1m30s
}

// Form says what a file may give for a parameter.
type Form uint8

// The forms of parameter.
const (
	Plain    Form = iota // a value of its type, or $entry
	Listed               // a list of such
	Entry                // the name of a blackboard entry of its type
	AnyEntry             // the name of any blackboard entry
	AnyValue             // a value, or $entry, of the type of the behaviour's AnyEntry, or else of one of its Choices
	Measured             // a measure's name, or a consideration
	ByRole               // the whole of with:, as brain.Shares
)

// TypeName says in a few words what the parameter takes.
func (p Param) TypeName() string {
	switch {
	case p.Form == Listed:
		return "list of " + p.Type.String() + "s"
	case p.Form == Entry:
		return p.Type.String() + " entry"
	case p.Form == AnyEntry:
		return "entry"
	case p.Form == ByRole:
		return "a number under each role's own name"
	case p.Form == Measured:
		return "measure"
	case p.Form == AnyValue && p.Choices != nil:
		return strings.Join(p.Choices, " or ")
	case p.Form == AnyValue:
		return "value"
	case p.Choices != nil:
		return "one of " + strings.Join(p.Choices, ", ")
	}
	return p.Range(p.valueName())
}

// valueName is the name of the type of one value.
func (p Param) valueName() string {
	switch {
	case p.Duration:
		return "duration"
	case p.Whole:
		return "whole number"
	}
	return p.Type.String()
}

// Check holds one value, which a file spells as text, to the parameter's limits and choices.
func (p Param) Check(value ai.Value, text string) error {
	switch p.Type {
	case ai.NumberType:
		if err := p.CheckNumber(ai.As[float64](value), text, p.valueName()); err != nil {
			return err
		}
	case ai.TextType:
		text = ai.As[string](value) // without the first $ of $$
	}
	return p.CheckChoice(text)
}

// DefaultText is empty for a parameter that has no default to show.
func (p Param) DefaultText() string {
	if p.Required || p.Form != Plain {
		return ""
	}
	return p.Default.String()
}
