package quest

import (
	"fmt"
	"math"
	"reflect"
	"slices"
	"strconv"
	"strings"

	"github.com/gatherer/gatherer/internal/formats/questfile"
	"github.com/gatherer/gatherer/internal/formats/suggest"
)

// Param describes one parameter of a check or an effect.
type Param struct {
	Name, Help string
	Type       string // "text", "yes or no", "whole number" or "number"
	Default    string // as a file would spell it
	Required   bool
	Min, Max   float64  // of a number; infinite where there is no limit
	Choices    []string // nil where any will do

	field int
}

var paramTypes = map[reflect.Kind]string{reflect.String: "text", reflect.Bool: "yes or no", reflect.Int: "whole number", reflect.Float64: "number"}

func paramsOf(defaults reflect.Value) (params []Param) {
	for field := range defaults.Type().Fields() {
		name, _, _ := strings.Cut(field.Tag.Get("yaml"), ",")
		if name == "-" || name == "" && field.Tag.Get("help") == "" {
			continue
		}
		p := Param{Name: name, Help: field.Tag.Get("help"), Type: paramTypes[field.Type.Kind()], field: field.Index[0]}
		if name == "" || p.Type == "" || !field.IsExported() {
			panic(fmt.Sprintf("quest: %s.%s cannot be a parameter; it needs a capital, a yaml tag, and the type string, bool, int or float64", defaults.Type(), field.Name))
		}
		required, tagged := field.Tag.Lookup("required")
		p.Required, p.Default = tagged && required != "false", fmt.Sprint(defaults.Field(p.field))
		p.Min, p.Max = limit(field, "min", math.Inf(-1)), limit(field, "max", math.Inf(1))
		for choice := range strings.FieldsFuncSeq(field.Tag.Get("choices"), func(r rune) bool { return r == ',' }) {
			p.Choices = append(p.Choices, strings.TrimSpace(choice))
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
		panic(fmt.Sprintf("quest: the %s tag of %s is not a number", tag, field.Name))
	}
	return x
}

// fill returns the verb's struct with a call's arguments in place of its defaults.
func (v *verb) fill(call *questfile.Call, values questfile.Values) (reflect.Value, error) {
	filled := reflect.New(v.defaults.Type()).Elem()
	filled.Set(v.defaults)
	var names []string
	for _, p := range v.Params {
		names = append(names, p.Name)
	}
	for _, argument := range call.With {
		i := slices.Index(names, argument.Name)
		if names == nil {
			return filled, fmt.Errorf("%s takes no parameters; remove %s", v.Name, argument.Name)
		} else if i < 0 {
			return filled, fmt.Errorf("%s has no parameter %q; %s", v.Name, argument.Name, suggest.Cure(argument.Name, names))
		}
		field := filled.Field(v.Params[i].field)
		if numeric := field.CanInt() || field.CanFloat(); argument.Of != nil && numeric && values == nil {
			continue
		} else if argument.Of != nil && numeric {
			argument.Text = strconv.Itoa(values(argument.Of))
		} else if argument.Of != nil {
			return filled, fmt.Errorf("%s of %s takes no number; write its value", argument.Name, v.Name)
		}
		if cure := v.Params[i].set(field, argument.Text); cure != "" {
			return filled, fmt.Errorf("%s of %s cannot be %q; %s", argument.Name, v.Name, argument.Text, cure)
		}
	}
	for _, p := range v.Params {
		if p.Required && !slices.ContainsFunc(call.With, func(a questfile.Argument) bool { return a.Name == p.Name }) {
			return filled, fmt.Errorf("%s needs %s; add with: {%s: …}", v.Name, p.Name, p.Name)
		}
	}
	return filled, nil
}

// set puts a value into the parameter's field, or returns what to give instead.
func (p Param) set(field reflect.Value, text string) (cure string) {
	if p.Choices != nil && !slices.Contains(p.Choices, text) {
		return suggest.Cure(text, p.Choices)
	}
	x, err := strconv.ParseFloat(text, 64)
	switch word := strings.ToLower(text); {
	case field.Kind() == reflect.String:
		field.SetString(text)
	case field.Kind() == reflect.Bool && slices.Contains([]string{"true", "yes", "false", "no"}, word):
		field.SetBool(word == "true" || word == "yes")
	case field.Kind() == reflect.Bool:
		return "give true or false"
	case err != nil || !(math.Abs(x) <= questfile.MaxNumber) || field.CanInt() && x != math.Trunc(x):
		return "give a " + p.Type + " within ±1,000,000,000"
	case x < p.Min:
		return fmt.Sprintf("give %v or more", p.Min)
	case x > p.Max:
		return fmt.Sprintf("give %v or less", p.Max)
	case field.CanInt():
		field.SetInt(int64(x))
	default:
		field.SetFloat(x)
	}
	return ""
}
