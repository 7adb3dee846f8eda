package quest

import (
	"fmt"
	"math"
	"reflect"
	"slices"
	"strconv"
	"strings"

	"github.com/gatherer/gatherer/internal/formats/questfile"
	"github.com/gatherer/gatherer/internal/formats/tagged"
)

var paramTypes = map[reflect.Kind]string{
	reflect.String:  "text",
	reflect.Bool:    "yes or no",
	reflect.Int:     "whole number",
	reflect.Float64: "number",
}

func paramOf(tags tagged.Field, field reflect.Value) (questfile.Param, bool) {
	tags.Whole = field.CanInt()
	typeName, ok := paramTypes[field.Kind()]
	return questfile.Param{Field: tags, Type: typeName, Default: fmt.Sprint(field)}, ok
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
		if i < 0 {
			return filled, tagged.Unknown(v.Name, argument.Name, names)
		}
		field := filled.FieldByIndex(v.Params[i].Index)
		switch {
		case argument.Of == nil:
		case !field.CanInt() && !field.CanFloat():
			return filled, fmt.Errorf("%s: %s takes no number; write its value", v.Name, argument.Name)
		case values == nil:
			continue
		default:
			argument.Text = strconv.Itoa(values(argument.Of))
		}
		if err := setParam(v.Params[i], field, argument.Text); err != nil {
			return filled, fmt.Errorf("%s: %w", v.Name, err)
		}
	}
	for _, p := range v.Params {
		if p.Required && !slices.ContainsFunc(call.With, func(a questfile.Argument) bool { return a.Name == p.Name }) {
			return filled, p.Missing(v.Name)
		}
	}
	return filled, nil
}

func setParam(p questfile.Param, field reflect.Value, text string) error {
	switch field.Kind() {
	case reflect.String:
		field.SetString(text)
	case reflect.Bool:
		word := strings.ToLower(text)
		if !slices.Contains([]string{"true", "yes", "false", "no"}, word) {
			return fmt.Errorf("%s cannot be %q; make it true or false", p.Name, text)
		}
		field.SetBool(word == "true" || word == "yes")
	default:
		x, err := strconv.ParseFloat(text, 64)
		if err != nil || !(math.Abs(x) <= questfile.MaxNumber) {
			return fmt.Errorf("%s cannot be %q; make it a %s within ±1,000,000,000", p.Name, text, p.Type)
		}
		if err := p.CheckNumber(x, text, p.Type); err != nil {
			return err
		}
		field.Set(reflect.ValueOf(x).Convert(field.Type()))
	}
	return p.CheckChoice(text)
}
