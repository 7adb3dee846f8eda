package ai

import (
	"reflect"
	"unsafe"
)

// Memory is the place, in every mind of one brain, of some values of type M.
//
// A mind keeps all such values in one block of bytes, so it is small and quick
// to copy. That is sound only for types without pointers, which [Reserve] checks.
// A save holds them by their fields' names, so M may gain and lose fields.
type Memory[M any] struct{ offset, count int32 }

// Of returns the first value of an agent who has the brain that it was reserved in.
func (m Memory[M]) Of(c *Context) *M { return (*M)(unsafe.Add(c.memory, m.offset)) }

// All returns all of the agent's values.
func (m Memory[M]) All(c *Context) []M { return unsafe.Slice(m.Of(c), m.count) }

// slot is one reservation of memory.
type slot struct {
	node          NodeID
	name          string // "" for what a game's own type remembers
	typ           reflect.Type
	offset, count int
	limit         uint32 // if not 0, the values are uint32s below this
	children      bool   // the values number the node's children
}

// Reserve makes room in each mind for count values of a plain type, for the
// node that is open.
func Reserve[M any](b *Builder, count int) Memory[M] { return reserve[M](b, slot{count: count}) }

// ReserveNamed is [Reserve] under a name. Saves tell a node's unnamed reserves
// apart by their order, so a node that may gain more should name them.
func ReserveNamed[M any](b *Builder, name string, count int) Memory[M] {
	return reserve[M](b, slot{name: name, count: count})
}

// ReserveChildren makes room for a list of the open node's children, numbered
// from 1, with 0 for none. When a mind is restored to an edited brain, each number
// follows its child, and those of children that are gone leave the list.
func (b *Builder) ReserveChildren(name string, count int) Memory[uint32] {
	return reserve[uint32](b, slot{name: name, count: count, children: true})
}

func reserve[M any](b *Builder, s slot) Memory[M] {
	s.node, s.typ = max(b.open, 0), reflect.TypeFor[M]()
	s.offset = aligned(b.size, s.typ.Align())
	b.size = s.offset + s.count*int(s.typ.Size())
	b.slots = append(b.slots, s)
	if !isPlain(s.typ) {
		b.Errorf("%s cannot remember a %s: use only numbers, bools, and arrays and structs of them, and keep text on the blackboard", b.title(), s.typ)
	}
	return Memory[M]{int32(s.offset), int32(s.count)}
}

func aligned(offset, alignment int) int { return (offset + alignment - 1) / alignment * alignment }

func isPlain(t reflect.Type) bool {
	switch kind := t.Kind(); kind {
	case reflect.Struct:
		for field := range t.Fields() {
			if !isPlain(field.Type) {
				return false
			}
		}
		return true
	case reflect.Array:
		return t.Len() == 0 || isPlain(t.Elem())
	default:
		return kind >= reflect.Bool && kind <= reflect.Complex128 && kind != reflect.Uintptr
	}
}

// numbers returns the values of a slot that holds indices or children.
func (s slot) numbers(c *Context) []uint32 {
	return Memory[uint32]{int32(s.offset), int32(s.count)}.All(c)
}

const wordSize = 8 // words have the strictest alignment of any plain type

// allocate gives the context so many bytes of memory and so many statuses, in
// one block, which a tick then finds in few cache lines.
func (c *Context) allocate(size, nodes int) {
	words := make([]uint64, aligned(size+max(nodes, 1), wordSize)/wordSize)
	c.memory = unsafe.Pointer(&words[0])
	c.statuses = unsafe.Slice((*Status)(unsafe.Add(c.memory, size)), nodes)
}

func (c *Context) bytes(size int) []byte { return unsafe.Slice((*byte)(c.memory), size) }

// Reset makes an action that zeroes what each node of a kind and label remembers.
// It fails if the brain has none.
func Reset[A any](kind Kind, label string) Task[A] {
	return Task[A]{Info{Kind: KindAction, Name: "Reset"}, func(b *Builder) Action[A] {
		var slots []slot
		b.last = append(b.last, func() { slots = b.slotsOf(kind, label) })
		return actionFunc[A](func(_ A, c *Context) Status {
			for _, s := range slots {
				clear(c.bytes(s.end())[s.offset:])
			}
			return StatusOf(slots != nil)
		})
	}}
}

type labelled struct {
	kind  Kind
	label string
}

// slotsOf is for a brain whose nodes are all there.
func (b *Builder) slotsOf(kind Kind, label string) []slot {
	if b.labelled == nil {
		b.labelled = map[labelled][]slot{}
		for _, s := range b.slots {
			key := labelled{b.outline[s.node].Kind, b.outline[s.node].Label}
			b.labelled[key] = append(b.labelled[key], s)
		}
	}
	return b.labelled[labelled{kind, label}]
}
