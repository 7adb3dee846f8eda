package brain

import (
	"math"
	"reflect"
	"slices"
	"strconv"
	"strings"
	"time"

	"github.com/gatherer/gatherer/ai"
	"github.com/gatherer/gatherer/internal/formats/tagged"
	"github.com/gatherer/gatherer/internal/grammar"
)

var keyTypes = map[reflect.Type]ai.Type{
	reflect.TypeFor[ai.Key[bool]]():     ai.BoolType,
	reflect.TypeFor[ai.Key[float64]]():  ai.NumberType,
	reflect.TypeFor[ai.Key[string]]():   ai.TextType,
	reflect.TypeFor[ai.Key[ai.Point]](): ai.PointType,
	reflect.TypeFor[ai.Key[ai.Unit]]():  ai.UnitType,
}

// paramOf takes a parameter's form, type and default from its field.
func paramOf(tags tagged.Field, field reflect.Value) (p grammar.Param, ok bool) {
	p.Field = tags
	t := field.Type()
	keyType, isKey := keyTypes[t]
	switch {
	case isKey:
		p.Form, p.Type = grammar.Entry, keyType
		p.Required = true
		return p, true
	case t == reflect.TypeFor[ai.Entry]():
		p.Form, p.Required = grammar.AnyEntry, !p.Optional
	case t == reflect.TypeFor[ai.Value]():
		p.Form, p.Required = grammar.AnyValue, !p.Optional
	case t.PkgPath() == reflect.TypeFor[ai.Value]().PkgPath() && strings.HasPrefix(t.Name(), "Factor["):
		p.Form, p.Required = grammar.Measured, !p.Optional
	case t == reflect.TypeFor[Shares]():
		p.Form = grammar.ByRole
	case t.Kind() == reflect.Slice:
		p, ok = paramOf(tags, reflect.Zero(t.Elem()))
		ok = ok && p.Form == grammar.Plain
		p.Form = grammar.Listed
		return p, ok
	case t == reflect.TypeFor[time.Duration]():
		p.Default, p.Duration = ai.ValueOf(time.Duration(field.Int()).Seconds()), true
	case t == reflect.TypeFor[ai.Unit]():
		p.Default = ai.ValueOf(ai.Unit(field.Int()))
	case t.Kind() == reflect.Bool:
		p.Default = ai.ValueOf(field.Bool())
	case field.CanInt() || field.CanUint():
		p.Default, p.Whole = ai.ValueOf(field.Convert(reflect.TypeFor[float64]()).Float()), true
		if least, most := wholeRange(field); t.Bits() < 64 && t.Kind() != reflect.Int {
			p.Min, p.Max = max(p.Min, least), min(p.Max, most)
		} else if field.CanUint() {
			p.Min = max(p.Min, 0)
		}
	case field.CanFloat():
		shortest, _ := strconv.ParseFloat(strconv.FormatFloat(field.Float(), 'g', -1, t.Bits()), 64) // so that a float32's 0.1 is 0.1
		p.Default = ai.ValueOf(shortest)
	case t.Kind() == reflect.String:
		p.Default = ai.ValueOf(field.String())
	case t.ConvertibleTo(reflect.TypeFor[ai.Point]()):
		p.Default = ai.ValueOf(ai.Point{X: field.Field(0).Float(), Y: field.Field(1).Float()})
	default:
		return p, false
	}
	p.Type = p.Default.Type()
	return p, true
}

// filler returns what puts a value in the parameter's field of a struct, without allocating.
func filler(p *grammar.Param, behaviour reflect.Value) func(ai.Value) {
	if p.Index == nil {
		return func(ai.Value) {}
	}
	return fillerOf(p, behaviour.FieldByIndex(p.Index))
}

// storeList gives the parameter's field a new slice.
func storeList(p *grammar.Param, behaviour reflect.Value, values []ai.Value) {
	if p.Index == nil {
		return
	}
	field := behaviour.FieldByIndex(p.Index)
	field.Set(reflect.MakeSlice(field.Type(), len(values), len(values)))
	for i, v := range values {
		fillerOf(p, field.Index(i))(v)
	}
}

// wholeRange returns the numbers that an integer's field takes. An int takes the same on every platform.
func wholeRange(field reflect.Value) (least, most float64) {
	const exactBits = 53 // of a float64
	bits := min(field.Type().Bits(), exactBits+1)
	switch {
	case field.Kind() == reflect.Int:
		return math.MinInt32, math.MaxInt32
	case field.CanUint():
		return 0, math.Ldexp(1, min(bits, exactBits)) - 1
	}
	return -math.Ldexp(1, bits-1), math.Ldexp(1, bits-1) - 1
}

// fillerOf holds a number from the blackboard to the parameter's range, and a text to its choices.
func fillerOf(p *grammar.Param, field reflect.Value) func(ai.Value) {
	if p.Form == grammar.AnyValue {
		value := field.Addr().Interface().(*ai.Value)
		return func(v ai.Value) { *value = v }
	}
	switch p.Type {
	case ai.BoolType:
		return func(v ai.Value) { field.SetBool(ai.As[bool](v)) }
	case ai.TextType:
		usual := field.String()
		return func(v ai.Value) {
			text := ai.As[string](v)
			if p.Choices != nil && !slices.Contains(p.Choices, text) {
				text = usual
			}
			field.SetString(text)
		}
	case ai.UnitType:
		return func(v ai.Value) { field.SetInt(int64(ai.As[ai.Unit](v))) }
	case ai.PointType:
		x, y := field.Field(0), field.Field(1)
		return func(v ai.Value) {
			point := ai.As[ai.Point](v)
			x.SetFloat(point.X)
			y.SetFloat(point.Y)
		}
	}
	return func(v ai.Value) { storeNumber(p, field, min(max(ai.As[float64](v), p.Min), p.Max)) }
}

func storeNumber(p *grammar.Param, field reflect.Value, x float64) {
	const longest = 9e9 // seconds that a Duration holds
	switch {
	case field.Kind() == reflect.Float32:
		field.SetFloat(min(max(x, -math.MaxFloat32), math.MaxFloat32))
	case field.CanFloat():
		field.SetFloat(x)
	case p.Duration:
		field.SetInt(int64(math.Round(min(max(x, -longest), longest) * float64(time.Second))))
	case field.CanInt():
		least, most := wholeRange(field)
		field.SetInt(int64(min(max(x, least), most)))
	default:
		least, most := wholeRange(field)
		field.SetUint(uint64(min(max(x, least), most)))
	}
}

// storeEntry puts a blackboard entry in the parameter's field of a struct.
func storeEntry(p *grammar.Param, behaviour reflect.Value, entry ai.Entry) {
	if p.Index == nil {
		return
	}
	field := behaviour.FieldByIndex(p.Index)
	if p.Form == grammar.Entry {
		field = field.Field(0)
	}
	field.Set(reflect.ValueOf(entry))
}
