package ai

import (
	"fmt"
	"reflect"
	"unsafe"
)

// Memory is the place, in every mind of one brain, of some values of type M.
//
// A mind keeps all such values in one block of bytes, so it is small, and can be
// copied, saved and hashed without knowing their types. That is sound only for
// types without pointers, which [Reserve] checks.
//
// A saved mind is refused with [ErrOtherBrain] once the order, names or types of
// M's fields have changed, since its bytes would mean something else.
type Memory[M any] struct{ offset, count int32 }

// Reserve makes room in each mind for count values of a plain type.
func Reserve[M any](b *Builder, count int) Memory[M] {
	t := reflect.TypeFor[M]()
	size, offset := int(t.Size()), (len(b.used)+t.Align()-1)/t.Align()*t.Align()
	b.used = append(b.used, make([]byte, offset+size*count-len(b.used))...)
	fmt.Fprintln(b.layout, count, layoutOf(t))
	for i := range count {
		if !markUsed(t, b.used[offset+i*size:]) {
			b.Errorf("%s cannot remember a %s: use only numbers, bools, and arrays and structs of them, and keep text on the blackboard", b.title(), t)
			break
		}
	}
	return Memory[M]{int32(offset), int32(count)}
}

// Of returns the first value of an agent who has the brain that it was reserved in.
func (m Memory[M]) Of(c *Context) *M { return (*M)(unsafe.Add(c.memory, m.offset)) }

// All returns all of the agent's values.
func (m Memory[M]) All(c *Context) []M { return unsafe.Slice(m.Of(c), m.count) }

// bound is an index in memory that must stay below a limit.
type bound struct {
	index Memory[uint32]
	limit uint32
}

// ReserveIndex makes room for an index below limit. [Mind.UnmarshalBinary]
// refuses data that puts it out of range, so a runner may trust it.
func ReserveIndex(b *Builder, limit int) Memory[uint32] {
	index := Reserve[uint32](b, 1)
	b.bounds = append(b.bounds, bound{index, uint32(max(1, limit))})
	return index
}

// markUsed sets the bytes that a value of type t gives meaning to. The others
// are padding, whose contents Go leaves open and a hash must not see.
func markUsed(t reflect.Type, bytes []byte) (plain bool) {
	switch kind := t.Kind(); {
	case kind == reflect.Struct:
		for field := range t.Fields() {
			if !markUsed(field.Type, bytes[field.Offset:]) {
				return false
			}
		}
	case kind == reflect.Array:
		for i := range uintptr(t.Len()) {
			if !markUsed(t.Elem(), bytes[i*t.Elem().Size():]) {
				return false
			}
		}
	case kind >= reflect.Bool && kind <= reflect.Complex128 && kind != reflect.Uintptr:
		for i := range t.Size() {
			bytes[i] = 0xff
		}
	default:
		return false
	}
	return true
}

// layoutOf spells out what each byte of a type means. Fields go by name, so that
// swapping two of one type shows. Types do not, so they may be renamed or moved.
func layoutOf(t reflect.Type) string {
	switch t.Kind() {
	case reflect.Struct:
		fields := ""
		for field := range t.Fields() {
			fields += fmt.Sprintf("%s@%d %s;", field.Name, field.Offset, layoutOf(field.Type))
		}
		return "{" + fields + "}"
	case reflect.Array:
		return fmt.Sprintf("[%d]%s", t.Len(), layoutOf(t.Elem()))
	default:
		return fmt.Sprintf("%s/%d", t.Kind(), t.Size())
	}
}

// allocate gives the context so many bytes of memory and so many statuses, in
// one block, which a tick then finds in few cache lines.
func (c *Context) allocate(size, nodes int) {
	// Words have the strictest alignment of any plain type.
	c.memory = unsafe.Pointer(&make([]uint64, (size+max(nodes, 1)+wordSize-1)/wordSize)[0])
	c.statuses = unsafe.Slice((*Status)(unsafe.Add(c.memory, size)), nodes)
}

func (c *Context) bytes(size int) []byte { return unsafe.Slice((*byte)(c.memory), size) }
