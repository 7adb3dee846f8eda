package ai

import (
	"encoding/base64"
	"encoding/binary"
	"errors"
	"fmt"
	"math"
	"slices"
)

const (
	mindFormat = 1
	wordSize   = 8
)

// ErrOtherBrain is returned, or wrapped, for a saved mind whose brain had other
// nodes or entries than this mind's, or whose actions had other types of memory.
var ErrOtherBrain = errors.New("the mind was saved with another brain")

var (
	errOtherMemory = fmt.Errorf("%w: its nodes are the same, but the type of what one of them remembers has changed", ErrOtherBrain)
	errDamaged     = errors.New("the saved mind is damaged")
	errNoBrain     = errors.New("the mind has no brain; make it with Brain.NewMind")
)

// AppendBinary appends all that the mind remembers. Equal minds give equal
// bytes, so they also serve for a hash. The observer and reasons are left out.
func (m *Mind[A]) AppendBinary(b []byte) ([]byte, error) {
	if m.brain == nil {
		return b, errNoBrain
	}
	c, le := &m.c, binary.LittleEndian
	b = le.AppendUint32(le.AppendUint32(append(b, mindFormat), m.brain.shape), m.brain.layout)
	for _, word := range [...]uint64{c.seed, uint64(c.ticks), math.Float64bits(c.now)} {
		b = le.AppendUint64(b, word)
	}
	b, err := c.source.AppendBinary(b)
	b = binary.AppendUvarint(b, uint64(c.doing+1))
	for i, content := range c.bytes(len(m.brain.used)) {
		b = append(b, content&m.brain.used[i])
	}
	for id, status := range c.statuses {
		b = append(b, byte(status)|byte(c.Progress().Override(NodeID(id)))<<2)
	}
	for _, v := range c.values() {
		b = binary.AppendUvarint(binary.AppendUvarint(b, math.Float64bits(v.x)), math.Float64bits(v.y))
		b = appendText(b, v.text)
	}
	var raised []string
	if c.extras != nil {
		raised = c.extras.raised
	}
	b = binary.AppendUvarint(b, uint64(len(raised)))
	for _, event := range raised {
		b = appendText(b, event)
	}
	return b, err
}

// MarshalBinary returns the bytes that [Mind.AppendBinary] appends.
func (m *Mind[A]) MarshalBinary() ([]byte, error) { return m.AppendBinary(nil) }

// MarshalText returns those bytes in base64, so that a mind can be part of a JSON save.
func (m *Mind[A]) MarshalText() ([]byte, error) {
	data, err := m.MarshalBinary()
	return base64.StdEncoding.AppendEncode(nil, data), err
}

// UnmarshalText is [Mind.UnmarshalBinary] for what [Mind.MarshalText] wrote.
func (m *Mind[A]) UnmarshalText(text []byte) error {
	data, err := base64.StdEncoding.AppendDecode(nil, text)
	if err != nil {
		return errDamaged
	}
	return m.UnmarshalBinary(data)
}

// UnmarshalBinary makes the mind what it was when it was saved, without
// entering or leaving any action. It must have been made by the same brain, or
// by one that was built alike. On an error the mind is unchanged.
func (m *Mind[A]) UnmarshalBinary(data []byte) error {
	const sourceSize = 20 // what rand.PCG writes
	r, le := reader{data: data}, binary.LittleEndian
	if err := m.checkHead(&r); err != nil {
		return err
	}
	c := m.c
	c.seed, c.ticks, c.now = le.Uint64(r.take(wordSize)), uint32(le.Uint64(r.take(wordSize))), math.Float64frombits(le.Uint64(r.take(wordSize)))
	err := c.source.UnmarshalBinary(r.take(sourceSize))
	doing := r.number()
	c.doing, c.reason, c.extras = NodeID(doing)-1, "", nil
	size := len(m.brain.used)
	c.allocate(size, len(c.statuses))
	copy(c.bytes(size), r.take(size))
	overrides := make([]Override, len(c.statuses))
	for id, both := range r.take(len(c.statuses)) {
		c.statuses[id], overrides[id] = Status(both&3), Override(both>>2&3)
	}
	if len(m.brain.board.entries) > 0 {
		c.resetBoard(m.brain.board.entries)
	}
	for i, v := range c.values() {
		c.extras.values[i] = Value{v.typ, math.Float64frombits(r.number()), math.Float64frombits(r.number()), r.text()}
	}
	for n := r.number(); n > 0 && !r.short; n-- {
		c.needExtras().raised = append(c.needExtras().raised, r.text())
	}
	outOfBounds := slices.ContainsFunc(m.brain.bounds, func(b bound) bool { return *b.index.Of(&c) >= b.limit })
	if err != nil || r.short || len(r.data) > 0 || doing > uint64(len(c.statuses)) || outOfBounds {
		return errDamaged
	}
	m.c = c
	m.c.setOverrides(overrides)
	m.c.notify(Swapped, 0)
	return nil
}

// checkHead reports why a saved mind is not one of this mind's brain, or nil.
func (m *Mind[A]) checkHead(r *reader) error {
	format, shape, layout := r.take(1)[0], binary.LittleEndian.Uint32(r.take(4)), binary.LittleEndian.Uint32(r.take(4))
	switch {
	case m.brain == nil:
		return errNoBrain
	case r.short:
		return errDamaged
	case format != mindFormat:
		return errors.New("the saved mind is damaged, or from a newer version")
	case shape != m.brain.shape:
		return ErrOtherBrain
	case layout != m.brain.layout:
		return errOtherMemory
	}
	return nil
}

func appendText(b []byte, text string) []byte {
	return append(binary.AppendUvarint(b, uint64(len(text))), text...)
}

// reader yields zeros once it runs short, so that one check at the end serves.
type reader struct {
	data  []byte
	short bool
}

func (r *reader) take(n int) []byte {
	if n > len(r.data) {
		r.data, r.short = nil, true
		return make([]byte, n)
	}
	taken := r.data[:n]
	r.data = r.data[n:]
	return taken
}

func (r *reader) number() uint64 {
	number, size := binary.Uvarint(r.data)
	if size <= 0 {
		r.data, r.short = nil, true
		return 0
	}
	r.data = r.data[size:]
	return number
}

func (r *reader) text() string {
	return string(r.take(int(min(r.number(), uint64(len(r.data)+1)))))
}
