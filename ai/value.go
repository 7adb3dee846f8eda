package ai

import (
	"fmt"
	"math"
	"strconv"
)

// Point is a place, as a blackboard holds it.
type Point struct{ X, Y float64 }

// Unit names another agent by an id of your choosing. Zero is nobody.
type Unit int

// Storable lists the types that a blackboard can hold.
type Storable interface {
	bool | float64 | string | Point | Unit
}

// Type names one of the [Storable] types.
type Type uint8

// The types of blackboard entries.
const (
	BoolType Type = iota
	NumberType
	TextType
	PointType
	UnitType
)

// String returns the type as brain files spell it.
func (t Type) String() string { return nameOf(t, "bool", "number", "text", "point", "unit") }

// Value is any one storable value, for code that learns the type as it runs.
// Two values are equal, by ==, when their types and contents are.
type Value struct {
	typ  Type
	x, y float64
	text string
}

// ValueOf wraps a storable value.
func ValueOf[T Storable](v T) Value {
	switch v := any(&v).(type) {
	case *bool:
		if *v {
			return Value{typ: BoolType, x: 1}
		}
	case *float64:
		return Value{typ: NumberType, x: *v}
	case *string:
		return Value{typ: TextType, text: *v}
	case *Point:
		return Value{typ: PointType, x: v.X, y: v.Y}
	case *Unit:
		return Value{typ: UnitType, x: float64(*v)}
	}
	return Value{typ: BoolType}
}

// As unwraps a value of type T. Check [Value.Type] first if it may be another.
func As[T Storable](v Value) (content T) {
	switch out := any(&content).(type) {
	case *bool:
		*out = v.x != 0
	case *float64:
		*out = v.x
	case *string:
		*out = v.text
	case *Point:
		*out = Point{v.x, v.y}
	case *Unit:
		*out = Unit(v.x)
	}
	return content
}

// Type returns the type of the value inside.
func (v Value) Type() Type { return v.typ }

// isFinite is true of all that a mind may hold.
func (v Value) isFinite() bool { return isFinite(v.x) && isFinite(v.y) }

func isFinite(x float64) bool { return math.Abs(x) <= math.MaxFloat64 }

// bounded makes an infinity the largest number there is. A NaN stays one.
func bounded(x float64) float64 { return min(max(x, -math.MaxFloat64), math.MaxFloat64) }

// brief is String with a point's digits cut short.
func (v Value) brief() string {
	if v.typ == PointType {
		return fmt.Sprintf("(%.1f, %.1f)", v.x, v.y)
	}
	return v.String()
}

// String returns the value for people to read.
func (v Value) String() string {
	number := func(x float64) string { return strconv.FormatFloat(x, 'g', 6, 64) }
	switch {
	case v.typ == BoolType:
		return strconv.FormatBool(v.x != 0)
	case v.typ == TextType:
		return v.text
	case v.typ == PointType:
		return "(" + number(v.x) + ", " + number(v.y) + ")"
	case v.typ == UnitType && v.x == 0:
		return "nobody"
	case v.typ == UnitType:
		return "unit " + number(v.x)
	default:
		return number(v.x)
	}
}
