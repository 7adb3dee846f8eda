package ai

import (
	"cmp"
	"fmt"
	"reflect"
	"slices"
	"strconv"
	"strings"
	"unsafe"
)

// field is one number or bool in a mind's memory, or one list of children,
// under the name that saves know it by, such as "memory.goal.X".
type field = slot

// fieldsOf takes slots apart, and returns the fields of each node.
func fieldsOf(slots []slot, nodes int) [][]field {
	type use struct {
		node NodeID
		name string
	}
	fields, uses := make([][]field, max(nodes, 1)), map[use]int{}
	for _, s := range slots {
		s.name = cmp.Or(s.name, "memory")
		key := use{s.node, s.name}
		uses[key]++
		if uses[key] > 1 {
			s.name += strconv.Itoa(uses[key])
		}
		fields[s.node] = appendFields(fields[s.node], s)
	}
	return fields
}

func appendFields(fields []field, s slot) []field {
	part := func(name string, t reflect.Type, offset uintptr, count int) {
		fields = appendFields(fields, slot{node: s.node, name: s.name + name, typ: t, offset: s.offset + int(offset), count: count})
	}
	switch {
	case s.children:
		return append(fields, s)
	case s.count != 1:
		for i := range s.count {
			part(fmt.Sprintf("[%d]", i), s.typ, uintptr(i)*s.typ.Size(), 1)
		}
	case s.typ.Kind() == reflect.Array:
		part("", s.typ.Elem(), 0, s.typ.Len())
	case s.typ.Kind() == reflect.Struct:
		for f := range s.typ.Fields() {
			if f.Name != "_" {
				part("."+f.Name, f.Type, f.Offset, 1)
			}
		}
	default:
		return append(fields, s)
	}
	return fields
}

func (f field) end() int { return f.offset + f.count*int(f.typ.Size()) }

func (f field) value(c *Context) reflect.Value {
	return reflect.NewAt(f.typ, unsafe.Add(c.memory, f.offset)).Elem()
}

// texts spells out those of some fields that are not zero, exactly.
func texts(c *Context, fields []field) (texts map[string]string) {
	for _, f := range fields {
		if slices.ContainsFunc(c.bytes(f.end())[f.offset:], func(b byte) bool { return b != 0 }) {
			if texts == nil {
				texts = map[string]string{}
			}
			texts[f.name] = f.text(c)
		}
	}
	return texts
}

func (f field) text(c *Context) string {
	switch v := f.value(c); {
	case f.children:
		return strings.Trim(fmt.Sprint(f.numbers(c)), "[]")
	case v.CanInt():
		return strconv.FormatInt(v.Int(), 10)
	case v.CanUint():
		return strconv.FormatUint(v.Uint(), 10)
	case v.CanFloat():
		return strconv.FormatFloat(v.Float(), 'g', -1, f.typ.Bits())
	case v.CanComplex():
		return strconv.FormatComplex(v.Complex(), 'g', -1, f.typ.Bits())
	default:
		return strconv.FormatBool(v.Bool())
	}
}

// set reads a number or a bool. It reports false, and leaves zero, if the field cannot hold it.
func (f field) set(c *Context, text string) bool {
	switch v := f.value(c); {
	case v.CanInt():
		n, err := strconv.ParseInt(text, 10, f.typ.Bits())
		return store(v.SetInt, n, err == nil)
	case v.CanUint():
		n, err := strconv.ParseUint(text, 10, f.typ.Bits())
		return store(v.SetUint, n, err == nil && (f.limit == 0 || n < uint64(f.limit)))
	case v.CanFloat():
		x, err := strconv.ParseFloat(text, f.typ.Bits())
		return store(v.SetFloat, x, err == nil)
	case v.CanComplex():
		z, err := strconv.ParseComplex(text, f.typ.Bits())
		return store(v.SetComplex, z, err == nil)
	default:
		return store(v.SetBool, true, text == "true")
	}
}

func store[T any](set func(T), value T, fits bool) bool {
	if fits {
		set(value)
	}
	return fits
}
