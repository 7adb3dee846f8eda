package brain

import (
	"fmt"
	"math"
	"reflect"
	"strconv"
	"strings"

	"github.com/gatherer/gatherer/ai"
)

var keyTypes = map[reflect.Type]ai.Type{
	reflect.TypeFor[ai.Key[bool]]():     ai.BoolType,
	reflect.TypeFor[ai.Key[float64]]():  ai.NumberType,
	reflect.TypeFor[ai.Key[string]]():   ai.TextType,
	reflect.TypeFor[ai.Key[ai.Point]](): ai.PointType,
	reflect.TypeFor[ai.Key[ai.Unit]]():  ai.UnitType,
}

// paramsOf reads the parameters off the fields that have a yaml tag, those of embedded structs too.
func paramsOf(defaults reflect.Value) []Param {
	var params []Param
	for _, field := range reflect.VisibleFields(defaults.Type()) {
		name, _, _ := strings.Cut(field.Tag.Get("yaml"), ",")
		if name == "" && field.Tag.Get("help") != "" {
			panic(fmt.Sprintf("brain: %s.%s has help and no name; add a yaml tag", defaults.Type(), field.Name))
		} else if name == "" || name == "-" {
			continue
		}
		p := Param{Name: name, Help: field.Tag.Get("help"), field: field.Index}
		p.Min, p.Max = limit(field, "min", math.Inf(-1)), limit(field, "max", math.Inf(1))
		required, tagged := field.Tag.Lookup("required")
		p.Required = tagged && required != "false"
		if choices := field.Tag.Get("choices"); choices != "" {
			for choice := range strings.SplitSeq(choices, ",") {
				p.Choices = append(p.Choices, strings.TrimSpace(choice))
			}
		}
		if !field.IsExported() || behindPointer(defaults.Type(), p.field) || !p.takeType(defaults.FieldByIndex(p.field)) {
			panic(fmt.Sprintf("brain: %s.%s cannot be a parameter; see the package comment for the types that can", defaults.Type(), field.Name))
		}
		params = append(params, p)
	}
	return params
}

// behindPointer reports whether a field is in an embedded pointer, which every copy of the defaults would share.
func behindPointer(t reflect.Type, index []int) bool {
	return len(index) > 1 && (t.Field(index[0]).Type.Kind() == reflect.Pointer || behindPointer(t.Field(index[0]).Type, index[1:]))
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
	if p.field == nil {
		return
	}
	field := behaviour.FieldByIndex(p.field)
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
	if p.field == nil {
		return
	}
	field := behaviour.FieldByIndex(p.field)
	if p.Form == Entry {
		field = field.Field(0)
	}
	field.Set(reflect.ValueOf(entry))
}
