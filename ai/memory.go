package ai

import (
	"reflect"
	"unsafe"
)

const wordSize = 8

// Memory is the place, in every mind of one brain, of some values of type M.
//
// A mind keeps all such values in one slice of words, so it is small, and can
// be copied, saved and hashed without knowing their types. That is sound only
// for types without pointers, which [Reserve] checks.
type Memory[M any] struct{ word, count int32 }

// Reserve makes room in each mind for count values of a plain type.
func Reserve[M any](b *Builder, count int) Memory[M] {
	t := reflect.TypeFor[M]()
	size := int(t.Size())
	first := len(b.used)
	b.used = append(b.used, make([]uint64, max(1, (size*count+wordSize-1)/wordSize))...)
	bytes := unsafe.Slice((*byte)(unsafe.Pointer(&b.used[first])), size*count)
	for i := range count {
		if !markUsed(t, bytes[i*size:]) {
			b.Errorf("%s cannot remember a %s: use only numbers, bools, and arrays and structs of them, and keep text on the blackboard",
				b.outline[b.open].Title(), t)
			break
		}
	}
	return Memory[M]{int32(first), int32(count)}
}

// Of returns the agent's first value.
func (m Memory[M]) Of(c *Context) *M { return (*M)(unsafe.Pointer(&c.words[m.word])) }

// All returns all of the agent's values.
func (m Memory[M]) All(c *Context) []M { return unsafe.Slice(m.Of(c), m.count) }

// bound is a word of memory that must stay below a limit.
type bound struct {
	word  int32
	limit uint64
}

// ReserveIndex makes room for an index below limit. [Mind.UnmarshalBinary]
// refuses data that puts it out of range, so a runner may trust it.
func ReserveIndex(b *Builder, limit int) Memory[uint64] {
	m := Reserve[uint64](b, 1)
	b.bounds = append(b.bounds, bound{m.word, uint64(max(1, limit))})
	return m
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

// newMemory returns a mind's words and statuses in one block, which a tick
// then finds in few cache lines.
func newMemory(words, nodes int) ([]uint64, []Status) {
	block := make([]uint64, words+nodes/wordSize+1)
	return block[:words:words], unsafe.Slice((*Status)(unsafe.Pointer(&block[words])), nodes)
}
