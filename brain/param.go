package brain

import (
	"fmt"
	"math"
	"strings"

	"github.com/gatherer/gatherer/ai"
)

// Param describes one parameter of a behaviour.
type Param struct {
	Name     string
	Help     string
	Form     Form
	Type     ai.Type  // unless the form is AnyEntry or AnyValue
	Default  ai.Value // unless it is required
	Required bool
	Duration bool     // a number of seconds, which a file may also write as in 1m30s
	Whole    bool     // a number with no fraction
	Min, Max float64  // of a number; infinite where there is no limit
	Choices  []string // of a text, or the types of an AnyValue; nil where any will do

	field []int // its index in the behaviour's struct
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
	ByRole               // the whole of with:, as [Shares]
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
	name := p.Type.String()
	if p.Duration {
		name = "duration"
	} else if p.Whole {
		name = "whole number"
	}
	switch low, high := !math.IsInf(p.Min, 0), !math.IsInf(p.Max, 0); {
	case low && high:
		return fmt.Sprintf("%s from %g to %g", name, p.Min, p.Max)
	case low:
		return fmt.Sprintf("%s from %g", name, p.Min)
	case high:
		return fmt.Sprintf("%s up to %g", name, p.Max)
	}
	return name
}
