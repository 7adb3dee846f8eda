package ai

import (
	"encoding/binary"
	"math"
	"slices"
)

// AppendSnapshot appends an exact copy of the mind, quickly, for rewinding,
// lockstep and hashes: equal minds give equal bytes. It is good only for this
// program and this brain, so do not store it; that is what [Mind.MarshalBinary] is for.
func (m *Mind[A]) AppendSnapshot(b []byte) []byte {
	return m.brain.appendState(binary.AppendUvarint(b, uint64(m.brain.fingerprint)), &m.c)
}

// appendState appends all that a mind holds. Packed saves hold these bytes too, so a change takes a new version of those.
func (l *layout) appendState(b []byte, c *Context) []byte {
	for _, word := range [...]uint64{c.seed, uint64(c.ticks), math.Float64bits(c.now), uint64(c.doing + 1)} {
		b = binary.AppendUvarint(b, word)
	}
	b, _ = c.source.AppendBinary(b)                   // which cannot fail
	b = append(b, c.bytes(l.size+len(c.statuses))...) // which follow the memory
	memory, statuses := b[len(b)-len(c.statuses)-l.size:][:len(l.mask)], b[len(b)-len(c.statuses):]
	for i, mask := range l.mask {
		memory[i] &= mask
	}
	for id := 0; c.probe != nil && id < len(statuses); id++ {
		statuses[id] |= byte(c.Progress().Override(NodeID(id))) << statusBits
	}
	for _, v := range c.values() {
		b = appendValue(b, v.Value)
		b = append(b, byte(v.origin))
	}
	b = binary.AppendUvarint(b, uint64(len(c.claims())))
	for _, k := range c.claims() {
		b = appendValue(binary.AppendUvarint(b, uint64(k.entry)), k.on)
	}
	for event, data := range c.raised().each {
		b = binary.AppendUvarint(appendText(b, event), uint64(len(data)))
		for _, datum := range data {
			b = appendText(b, datum.Name)
			b = appendValue(append(b, byte(datum.Value.typ)), datum.Value)
		}
	}
	return b
}

const (
	statusBits = 2 // a node's status and its override share a byte
	statusMask = 1<<statusBits - 1
	sourceSize = 20 // what rand.PCG writes
)

// RestoreSnapshot makes the mind what it was at [Mind.AppendSnapshot], without
// entering or leaving any action. On an error the mind is unchanged.
func (m *Mind[A]) RestoreSnapshot(snapshot []byte) error {
	r := reader{data: snapshot}
	if r.number() != uint64(m.brain.fingerprint) {
		return ErrOtherBrain
	}
	c, overrides, ok := m.brain.readState(r.data)
	if !ok {
		return errDamaged
	}
	m.become(c, overrides)
	return nil
}

// readState reads what appendState wrote. Overrides are nil if there are none.
func (l *layout) readState(state []byte) (c Context, overrides []Override, ok bool) {
	r, c := reader{data: state}, l.newContext()
	c.seed, c.ticks, c.now = r.number(), uint32(r.number()), math.Float64frombits(r.number())
	c.doing = NodeID(r.number()) - 1
	err := c.source.UnmarshalBinary(r.take(sourceSize))
	copy(c.bytes(l.size), r.take(l.size))
	for id, both := range r.take(len(c.statuses)) {
		c.statuses[id] = Status(both & statusMask)
		if both > statusMask {
			if overrides == nil {
				overrides = make([]Override, len(c.statuses))
			}
			overrides[id] = Override(both >> statusBits & statusMask)
		}
	}
	for i, v := range c.values() {
		c.extras.values[i] = cell{r.value(v.typ), origin(r.number())}
	}
	for range min(r.number(), uint64(len(c.values()))) {
		entry := int(r.number() % uint64(len(c.values())))
		if on := r.value(c.values()[entry].typ); on.isFinite() {
			c.stake(claim{entry, on})
		}
	}
	for len(r.data) > 0 {
		event := r.text()
		var data []Datum
		for range min(r.number(), uint64(len(r.data))) {
			data = append(data, Datum{r.text(), r.value(Type(r.number()))})
		}
		c.needExtras().raised.add(event, data)
	}
	return c, overrides, err == nil && !r.short && c.doing >= NoNode && int(c.doing) < len(c.statuses) && l.inRange(&c)
}

// inRange reports whether every index in a mind's memory is below its limit.
func (l *layout) inRange(c *Context) bool {
	for _, s := range l.slots {
		if s.limit > 0 && s.count > 0 && slices.Max(s.numbers(c)) >= s.limit {
			return false
		}
	}
	return true
}

func appendValue(b []byte, v Value) []byte {
	return appendText(binary.AppendUvarint(binary.AppendUvarint(b, math.Float64bits(v.x)), math.Float64bits(v.y)), v.text)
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

func (r *reader) value(t Type) Value {
	return Value{t, math.Float64frombits(r.number()), math.Float64frombits(r.number()), r.text()}
}

func (r *reader) text() string {
	return string(r.take(int(min(r.number(), uint64(len(r.data)+1)))))
}
