package brain

import (
	"fmt"
	"math"
	"reflect"
	"strconv"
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
	Whole    bool     // a number with no fraction
	Min, Max float64  // of a number; infinite where there is no limit
	Choices  []string // of a text; nil where any will do

	field int
}

// Form says what a file may give for a parameter.
type Form uint8

// The forms of parameter.
const (
	Plain    Form = iota // a value of its type, or $entry
	Listed               // a list of such
	Entry                // the name of a blackboard entry of its type
	AnyEntry             // the name of any blackboard entry
	AnyValue             // a value, or $entry, of the type of the behaviour's AnyEntry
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
	case p.Form == AnyValue:
		return "value"
	case p.Choices != nil:
		return "one of " + strings.Join(p.Choices, ", ")
	}
	name := p.Type.String()
	if p.Whole {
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

var keyTypes = map[reflect.Type]ai.Type{
	reflect.TypeFor[ai.Key[bool]]():     ai.BoolType,
	reflect.TypeFor[ai.Key[float64]]():  ai.NumberType,
	reflect.TypeFor[ai.Key[string]]():   ai.TextType,
	reflect.TypeFor[ai.Key[ai.Point]](): ai.PointType,
	reflect.TypeFor[ai.Key[ai.Unit]]():  ai.UnitType,
}

// paramsOf reads the parameters off a struct's fields that have a yaml tag.
func paramsOf(defaults reflect.Value) []Param {
	var params []Param
	for field := range defaults.Type().Fields() {
		name, _, _ := strings.Cut(field.Tag.Get("yaml"), ",")
		if name == "" || name == "-" {
			continue
		}
		p := Param{Name: name, Help: field.Tag.Get("help"), field: field.Index[0]}
		p.Min, p.Max = limit(field, "min", math.Inf(-1)), limit(field, "max", math.Inf(1))
		_, p.Required = field.Tag.Lookup("required")
		if choices := field.Tag.Get("choices"); choices != "" {
			for choice := range strings.SplitSeq(choices, ",") {
				p.Choices = append(p.Choices, strings.TrimSpace(choice))
			}
		}
		if !field.IsExported() || !p.takeType(defaults.Field(p.field)) {
			panic(fmt.Sprintf("brain: %s.%s cannot be a parameter; see the package comment for the types that can", defaults.Type(), field.Name))
		}
		params = append(params, p)
	}
	return params
}

func limit(field reflect.StructField, tag string, none float64) float64 {
	text, ok := field.Tag.Lookup(tag)
	if !ok {
		return none
	}
	x, err := strconv.ParseFloat(text, 64)
	if err != nil {
		panic(fmt.Sprintf("brain: the %s tag of %s is not a number", tag, field.Name))
	}
	return x
}

// takeType sets the parameter's form, type and default from its field.
func (p *Param) takeType(field reflect.Value) (ok bool) {
	t := field.Type()
	keyType, isKey := keyTypes[t]
	switch {
	case isKey:
		p.Form, p.Type, p.Required = Entry, keyType, true
		return true
	case t == reflect.TypeFor[ai.Entry]():
		p.Form, p.Required = AnyEntry, true
	case t == reflect.TypeFor[ai.Value]():
		p.Form, p.Required = AnyValue, true
	case t == reflect.TypeFor[ai.Unit]():
		p.Default = ai.ValueOf(ai.Unit(field.Int()))
	case t.Kind() == reflect.Bool:
		p.Default = ai.ValueOf(field.Bool())
	case t.Kind() == reflect.Int:
		p.Default, p.Whole = ai.ValueOf(float64(field.Int())), true
	case t.Kind() == reflect.Float64:
		p.Default = ai.ValueOf(field.Float())
	case t.Kind() == reflect.String:
		p.Default = ai.ValueOf(field.String())
	case t.ConvertibleTo(reflect.TypeFor[ai.Point]()):
		p.Default = ai.ValueOf(ai.Point{X: field.Field(0).Float(), Y: field.Field(1).Float()})
	default:
		return false
	}
	p.Type = p.Default.Type()
	return true
}

// store puts a value in the parameter's field of a struct, without allocating.
// A number from the blackboard is held to the parameter's range here.
func (p *Param) store(behaviour reflect.Value, v ai.Value) {
	field := behaviour.Field(p.field)
	if p.Form == AnyValue {
		*field.Addr().Interface().(*ai.Value) = v
		return
	}
	switch p.Type {
	case ai.BoolType:
		field.SetBool(ai.As[bool](v))
	case ai.TextType:
		field.SetString(ai.As[string](v))
	case ai.UnitType:
		field.SetInt(int64(ai.As[ai.Unit](v)))
	case ai.PointType:
		point := ai.As[ai.Point](v)
		field.Field(0).SetFloat(point.X)
		field.Field(1).SetFloat(point.Y)
	case ai.NumberType:
		if x := min(max(ai.As[float64](v), p.Min), p.Max); p.Whole {
			field.SetInt(int64(min(max(x, math.MinInt32), math.MaxInt32)))
		} else {
			field.SetFloat(x)
		}
	}
}

// storeEntry puts a blackboard entry in the parameter's field of a struct.
func (p *Param) storeEntry(behaviour reflect.Value, entry ai.Entry) {
	field := behaviour.Field(p.field)
	if p.Form == Entry {
		field = field.Field(0)
	}
	field.Set(reflect.ValueOf(entry))
}
