// Package tuning changes the values that a brain's blackboard starts with, and searches for the best.
package tuning

import (
	"errors"
	"fmt"
	"slices"
	"strings"

	"github.com/gatherer/gatherer/internal/formats/suggest"
	"github.com/gatherer/gatherer/internal/formats/yamldoc"
	"github.com/gatherer/gatherer/internal/formats/yamledit"
)

// Setting is an entry, with a value as a brain file would have it.
type Setting struct{ Entry, Value string }

// UnmarshalText reads a setting such as load=16.
func (s *Setting) UnmarshalText(text []byte) error {
	entry, value, _ := strings.Cut(string(text), "=")
	*s = Setting{strings.TrimSpace(entry), strings.TrimSpace(value)}
	if s.Entry == "" || s.Value == "" {
		return fmt.Errorf("%q is not an entry with a value; write one such as load=16", text)
	}
	return nil
}

func (s Setting) String() string { return s.Entry + "=" + s.Value }

// Apply returns a brain's file with other values for some of its entries. Its comments, layout, line ends and encoding stay.
func Apply(file []byte, settings []Setting) ([]byte, error) {
	doc, err := yamledit.Parse(file)
	if err != nil {
		return nil, err
	}
	if doc.Lossy {
		return nil, errors.New("the file's comments and layout could not be kept; write it with plain keys and values")
	}
	for i, s := range settings {
		if slices.ContainsFunc(settings[:i], func(other Setting) bool { return other.Entry == s.Entry }) {
			return nil, fmt.Errorf("%s is given twice; leave one out", s.Entry)
		}
		if err := s.apply(doc); err != nil {
			return nil, err
		}
	}
	if _, err := doc.Reread(); err != nil {
		return nil, err
	}
	return doc.Bytes(), nil
}

func (s Setting) apply(doc *yamledit.Document) error {
	at, err := find(doc, s.Entry, "")
	if err != nil {
		return err
	}
	value := yamledit.Literal(s.Value)
	switch at.holds {
	case "text":
		value = yamledit.Text(s.Value)
	case "point":
		given, _ := yamldoc.Parse(s.Entry, []byte("["+strings.Trim(s.Value, "[]")+"]"))
		if given.Root == nil {
			break
		}
		if p, ok := given.Root.Point(); ok {
			value = yamledit.Point(p.X, p.Y)
		}
	}
	if typeOf(value.Value()) != at.holds {
		return fmt.Errorf("%s holds a %s, and %q is not one; give a value of that type", s.Entry, at.holds, s.Value)
	}
	at.parent.Set(at.key, value)
	return nil
}

// place is where a file has, or would have, an entry's first value.
type place struct {
	parent *yamledit.Node
	key    string
	holds  string // the type, as files name it
}

// find returns an entry's place. If there is none, its error offers those that hold a type, or all for "".
func find(doc *yamledit.Document, entry, offer string) (place, error) {
	var names []string
	for _, board := range []*yamledit.Node{doc.Root.Get("blackboard"), doc.Root.Get("shared"), doc.Root.Get("team").Get("shared")} {
		if board.Get(entry) != nil {
			return placeOn(board, entry), nil
		}
		for _, other := range board.Entries() {
			if offer == "" || placeOn(board, other.Key).holds == offer {
				names = append(names, other.Key)
			}
		}
	}
	if len(names) == 0 {
		return place{}, fmt.Errorf("there is no entry %q; add it under blackboard:, and write $%[1]s where its value stands", entry)
	}
	return place{}, fmt.Errorf("there is no entry %q; %s", entry, suggest.Cure(entry, names))
}

func placeOn(board *yamledit.Node, entry string) place {
	declared := board.Get(entry)
	if declared.Get("type") != nil {
		return place{declared, "default", declared.Get("type").Text}
	}
	return place{board, entry, typeOf(declared.Value())}
}

func typeOf(value *yamldoc.Node) string {
	_, isNumber := value.Number()
	switch word := strings.ToLower(value.Text); {
	case value.Kind > yamldoc.Scalar:
		return "point"
	case !value.Quoted && isNumber:
		return "number"
	case !value.Quoted && (word == "true" || word == "false"):
		return "bool"
	}
	return "text"
}
