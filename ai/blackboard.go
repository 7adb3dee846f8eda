package ai

import (
	"slices"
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
func (t Type) String() string { return [...]string{"bool", "number", "text", "point", "unit"}[t] }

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

// As unwraps a value, which should be of type T.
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

// Blackboard declares the entries that each mind of a brain has its own copy
// of. The zero value is an empty blackboard.
type Blackboard struct{ entries []Entry }

// Entry is one line of a [Blackboard]. It reaches an agent's value by position,
// so no name is looked up during a tick.
type Entry struct {
	name    string
	initial Value
	index   int
}

// Add declares an entry whose type is that of its initial value.
func (b *Blackboard) Add(name string, initial Value) Entry {
	entry := Entry{name, initial, len(b.entries)}
	b.entries = append(b.entries, entry)
	return entry
}

// Entries returns the entries in the order that they were declared.
func (b *Blackboard) Entries() []Entry { return slices.Clone(b.entries) }

// Find returns the entry with a name.
func (b *Blackboard) Find(name string) (Entry, bool) {
	for _, entry := range b.entries {
		if entry.name == name {
			return entry, true
		}
	}
	return Entry{}, false
}

// Name returns the entry's name.
func (e Entry) Name() string { return e.name }

// Type returns the entry's type.
func (e Entry) Type() Type { return e.initial.typ }

// Get returns the agent's value.
func (e Entry) Get(c *Context) Value { return c.extras.values[e.index] }

// Set changes the agent's value, and reports false if v is of the wrong type.
func (e Entry) Set(c *Context, v Value) bool {
	if v.typ != e.initial.typ {
		return false
	}
	c.extras.values[e.index] = v
	return true
}

// Key is an [Entry] whose type the compiler checks.
type Key[T Storable] struct{ Entry Entry }

// Declare adds an entry to a blackboard.
func Declare[T Storable](b *Blackboard, name string, initial T) Key[T] {
	return Key[T]{b.Add(name, ValueOf(initial))}
}

// Get returns the agent's value.
func (k Key[T]) Get(c *Context) T { return As[T](k.Entry.Get(c)) }

// Set changes the agent's value.
func (k Key[T]) Set(c *Context, v T) { k.Entry.Set(c, ValueOf(v)) }
