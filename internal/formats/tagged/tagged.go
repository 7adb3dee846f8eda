// Package tagged reads the parameters of a brain's behaviours, and of a quest's checks
// and effects, off the tags of their structs, and holds what a file gives to those tags.
package tagged

import (
	"cmp"
	"fmt"
	"math"
	"reflect"
	"strconv"
	"strings"
	"unicode"
	"unicode/utf8"
)

// Field is one parameter, as far as its tags describe it.
type Field struct {
	Name     string
	Help     string
	Required bool
	Optional bool     // it has required:"false", which counts for a type that is otherwise required
	Whole    bool     // a number with no fraction; whoever knows the type sets it
	Min, Max float64  // of a number; infinite where there is no limit
	Choices  []string // nil where any will do
	Index    []int    // in the struct, if there is one
}

// Read returns the name of a struct's type, with the first letter a capital, and a parameter for
// each field that has a yaml tag, those of embedded structs too. typed makes that from the
// field's tags and value, and reports whether files can give its type.
func Read[P any](defaults reflect.Value, typed func(Field, reflect.Value) (P, bool)) (string, []P, error) {
	owner := defaults.Type()
	if owner.Kind() != reflect.Struct || owner.Name() == "" {
		return "", nil, fmt.Errorf("%s is not a named struct; add a value of one", owner)
	}
	var params []P
	for _, field := range reflect.VisibleFields(owner) {
		tags, err := tagsOf(field)
		switch {
		case tags.Name == "-" || tags.Name == "" && tags.Help == "":
			continue
		case err != nil:
			return "", nil, fmt.Errorf("%s.%s %w", owner, field.Name, err)
		case tags.Name == "":
			return "", nil, fmt.Errorf("%s.%s has help and no name; add a yaml tag", owner, field.Name)
		case !field.IsExported() || behindPointer(owner, field.Index):
			return "", nil, fmt.Errorf("%s.%s cannot be set; export it, and embed no pointer", owner, field.Name)
		}
		param, ok := typed(tags, defaults.FieldByIndex(field.Index))
		if !ok {
			return "", nil, fmt.Errorf("%s.%s has a type that files cannot give; see go doc", owner, field.Name)
		}
		params = append(params, param)
	}
	first, size := utf8.DecodeRuneInString(owner.Name())
	return string(unicode.ToUpper(first)) + owner.Name()[size:], params, nil
}

func tagsOf(field reflect.StructField) (Field, error) {
	f := Field{Help: field.Tag.Get("help"), Index: field.Index}
	f.Name, _, _ = strings.Cut(field.Tag.Get("yaml"), ",")
	if required, ok := field.Tag.Lookup("required"); ok {
		f.Optional = required == "false"
		f.Required = !f.Optional
	}
	if choices := field.Tag.Get("choices"); choices != "" {
		for choice := range strings.SplitSeq(choices, ",") {
			f.Choices = append(f.Choices, strings.TrimSpace(choice))
		}
	}
	var minErr, maxErr error
	f.Min, minErr = limit(field.Tag, "min", math.Inf(-1))
	f.Max, maxErr = limit(field.Tag, "max", math.Inf(1))
	return f, cmp.Or(minErr, maxErr)
}

func limit(tags reflect.StructTag, name string, none float64) (float64, error) {
	text, ok := tags.Lookup(name)
	if !ok {
		return none, nil
	}
	x, err := strconv.ParseFloat(text, 64)
	if err != nil {
		return 0, fmt.Errorf("has the tag %s:%q; make it a number", name, text)
	}
	return x, nil
}

// behindPointer reports whether a field is in an embedded pointer, which every copy of the defaults would share.
func behindPointer(t reflect.Type, index []int) bool {
	outer := t.Field(index[0]).Type
	return len(index) > 1 && (outer.Kind() == reflect.Pointer || behindPointer(outer, index[1:]))
}
