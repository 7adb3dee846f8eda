package questfile

import (
	"slices"
	"strings"

	"github.com/gatherer/gatherer/internal/formats/tagged"
	"github.com/gatherer/gatherer/internal/formats/yamldoc"
)

// Verb describes a check or an effect of the game's own.
type Verb struct {
	Name, Help string
	Effect     bool // and not a check
	Params     []Param
}

// Param describes one parameter of a [Verb].
type Param struct {
	tagged.Field
	Type    string // "text", "yes or no", "whole number" or "number"
	Default string // as a file would spell it
}

// Call names a check or an effect of the game's own. Only the game knows which there are.
type Call struct {
	Name string
	With []Argument // by name
	Line int
}

// Argument is the value of a parameter as the file spells it, or with Of that of a number entry.
type Argument struct {
	Name, Text string
	Of         *Entry
}

// String returns the call as in call-tiger(to: camp).
func (c *Call) String() string {
	if len(c.With) == 0 {
		return c.Name
	}
	var arguments []string
	for _, argument := range c.With {
		arguments = append(arguments, argument.Name+": "+argument.Text)
	}
	return c.Name + "(" + strings.Join(arguments, ", ") + ")"
}

// call returns nil while the line names nothing.
func (r *reader) call(from *yamldoc.Node) *Call {
	call, with := &Call{Name: r.word(from, "name"), Line: from.Line}, from.Get("with")
	for _, pair := range r.Pairs(with, "with") {
		argument := Argument{Name: pair.Key.Text, Text: r.scalar(with, pair.Key.Text)}
		if refers(with, argument.Name) {
			argument.Of = r.numberNamed(with, argument.Name)
		}
		call.With = append(call.With, argument)
	}
	if call.Name == "" {
		return nil
	}
	slices.SortFunc(call.With, func(a, b Argument) int { return strings.Compare(a.Name, b.Name) })
	return call
}
