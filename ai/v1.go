package ai

// This file reads version 1 of a saved mind.
//
// That version is the mind's memory as it lay, behind a hash of the brain's shape
// and one of the memory's types. It names nothing, so it fits only the very brain
// that it was made with. It is turned into a save of today.

import (
	"encoding/binary"
	"fmt"
	"hash/fnv"
	"math"
	"reflect"
	"slices"
)

func isV1(data []byte) bool { return len(data) > 0 && data[0] == 1 }

// v1Types are the types that the slots of this package and of package tree had.
// A named slot that is not here came later.
var v1Types = map[string]reflect.Type{
	"state":   reflect.TypeFor[uint32](),
	"since":   reflect.TypeFor[float64](),
	"child":   reflect.TypeFor[uint32](),
	"order":   reflect.TypeFor[int32](),
	"ran":     reflect.TypeFor[bool](),
	"held":    reflect.TypeFor[uint8](),
	"runs":    reflect.TypeFor[int64](),
	"entered": reflect.TypeFor[float64](),
	"cooling": reflect.TypeFor[struct {
		succeededAt         float64
		succeeded, refusing bool
	}](),
}

// v1Type returns the type that a slot had, or nil if there was no such slot. A
// game's own type that has changed since tells its old one by a method, Version1.
func v1Type(s slot) reflect.Type {
	if s.name != "" {
		return v1Types[s.name]
	}
	if changed, ok := reflect.Zero(s.typ).Interface().(interface{ Version1() reflect.Type }); ok {
		return changed.Version1()
	}
	return s.typ
}

// v1Layout returns the brain as version 1 laid it out, and its two hashes.
func (l *layout) v1Layout() (old layout, shape, types uint32) {
	old = layout{outline: l.outline, board: l.board}
	hash := fnv.New32a()
	for _, s := range l.slots {
		s.typ = v1Type(s)
		if s.typ != nil {
			s.offset = aligned(old.size, s.typ.Align())
			old.size = s.offset + s.count*int(s.typ.Size())
			old.slots = append(old.slots, s)
			fmt.Fprintln(hash, s.count, v1Spelling(s.typ))
		}
	}
	types = hash.Sum32()
	hash.Reset()
	for _, info := range l.outline {
		fmt.Fprintln(hash, info.Kind, info.Name, info.End)
	}
	for _, entry := range l.board.entries {
		fmt.Fprintln(hash, entry.name, entry.Type())
	}
	old.fields = fieldsOf(old.slots, len(old.outline))
	return old, hash.Sum32(), types
}

func v1Spelling(t reflect.Type) string {
	switch t.Kind() {
	case reflect.Struct:
		fields := ""
		for field := range t.Fields() {
			fields += fmt.Sprintf("%s@%d %s;", field.Name, field.Offset, v1Spelling(field.Type))
		}
		return "{" + fields + "}"
	case reflect.Array:
		return fmt.Sprintf("[%d]%s", t.Len(), v1Spelling(t.Elem()))
	default:
		return fmt.Sprintf("%s/%d", t.Kind(), t.Size())
	}
}

func (l *layout) readV1(data []byte) (save, error) {
	r, le := reader{data: data[1:]}, binary.LittleEndian
	old, shape, types := l.v1Layout()
	savedShape, savedTypes := le.Uint32(r.take(4)), le.Uint32(r.take(4))
	switch {
	case r.short:
		return save{}, errDamaged
	case savedShape != shape:
		return save{}, ErrOtherBrain
	case savedTypes != types:
		return save{}, errOtherMemory
	}
	c := old.newContext()
	c.seed, c.ticks, c.now = le.Uint64(r.take(8)), uint32(le.Uint64(r.take(8))), math.Float64frombits(le.Uint64(r.take(8)))
	err := c.source.UnmarshalBinary(r.take(20))
	doing := r.number()
	c.doing = NodeID(doing) - 1
	copy(c.bytes(old.size), r.take(old.size))
	overrides := make([]Override, len(c.statuses))
	for id, both := range r.take(len(c.statuses)) {
		c.statuses[id], overrides[id] = Status(both&3), Override(both>>2&3)
	}
	c.setOverrides(overrides)
	for i, v := range c.values() {
		saved := r.value(v.typ)
		if saved != v.Value {
			c.extras.values[i] = cell{saved, written}
		}
	}
	for n := r.number(); n > 0 && !r.short; n-- {
		c.needExtras().raised.add(r.text(), nil)
	}
	old.upgradeV1(&c)
	if err != nil || r.short || len(r.data) > 0 || doing > uint64(len(c.statuses)) || !old.inRange(&c) {
		return save{}, errDamaged
	}
	return save{Head: mindFormat, Brains: []savedBrain{l.describe()}, Minds: []savedMind{old.save(&c)}}, nil
}

// upgradeV1 changes the values whose meaning has changed.
func (l *layout) upgradeV1(c *Context) {
	for _, s := range l.slots {
		switch s.name {
		case "ran": // was left as the last tick had it
			clear(c.bytes(s.end())[s.offset:])
		case "order": // numbered the children from 0
			order := s.numbers(c)
			if len(order) == 1 || slices.ContainsFunc(order, func(child uint32) bool { return child > 0 }) {
				for i := range order {
					order[i]++
				}
			}
		}
	}
}
