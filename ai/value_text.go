package ai

import (
	"fmt"
	"math"
	"strconv"
	"strings"
)

// Parse reads a value of this type as a person types it: true, 2.5, any text,
// "3, 4" for a point, and a number or "nobody" for a unit.
func (t Type) Parse(text string) (Value, error) {
	bare := strings.ToLower(strings.TrimSpace(text))
	number := func(text string) (float64, bool) {
		x, err := strconv.ParseFloat(strings.TrimSpace(text), 64)
		return x, err == nil && !math.IsNaN(x) && !math.IsInf(x, 0)
	}
	switch t {
	case BoolType:
		if bare == "true" || bare == "false" {
			return ValueOf(bare == "true"), nil
		}
	case NumberType:
		if x, ok := number(bare); ok {
			return ValueOf(x), nil
		}
	case TextType:
		return ValueOf(text), nil
	case PointType:
		first, second, _ := strings.Cut(strings.Trim(bare, "()[]"), ",")
		x, okX := number(first)
		if y, okY := number(second); okX && okY {
			return ValueOf(Point{x, y}), nil
		}
	case UnitType:
		if id, err := strconv.ParseInt(strings.TrimPrefix(bare, "unit "), 10, 32); err == nil || bare == "nobody" {
			return ValueOf(Unit(id)), nil
		}
	}
	example := nameOf(t, "true or false", "a number such as 2.5", "", "two numbers such as 3, 4", "a unit's number, or nobody")
	return Value{}, fmt.Errorf("%q is not a %s; write %s", text, t, example)
}

// MarshalText writes the type and the exact value, as in "number 2.5".
func (v Value) MarshalText() ([]byte, error) {
	content := v.String()
	switch v.typ {
	case NumberType:
		content = fmt.Sprint(v.x)
	case PointType:
		content = fmt.Sprint(v.x, ",", v.y)
	case UnitType:
		content = fmt.Sprint(int(v.x))
	}
	return []byte(v.typ.String() + " " + content), nil
}

// UnmarshalText reads what [Value.MarshalText] wrote.
func (v *Value) UnmarshalText(text []byte) (err error) {
	name, content, _ := strings.Cut(string(text), " ")
	for t := BoolType; t <= UnitType; t++ {
		if t.String() == name {
			*v, err = t.Parse(content)
			return err
		}
	}
	return fmt.Errorf("%q is not a blackboard type", name)
}

// exact spells a value for a save. Unlike what people type, it may be infinite or not UTF-8.
func (v Value) exact() string {
	switch v.typ {
	case TextType:
		return fmt.Sprintf("%s %q", v.typ, v.text)
	case PointType:
		return fmt.Sprint(v.typ, v.x, v.y)
	default:
		return fmt.Sprint(v.typ, v.x)
	}
}

// parseExact reads what exact wrote, if that is of this type.
func (t Type) parseExact(text string) (v Value, ok bool) {
	v.typ = t
	content, ok := strings.CutPrefix(text, t.String()+" ")
	var err error
	switch t {
	case TextType:
		v.text, err = strconv.Unquote(content)
	case PointType:
		_, err = fmt.Sscan(content, &v.x, &v.y)
	default:
		_, err = fmt.Sscan(content, &v.x)
	}
	return v, ok && err == nil
}
