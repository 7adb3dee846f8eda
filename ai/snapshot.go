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
	c := &m.c
	for _, word := range [...]uint64{uint64(m.brain.fingerprint), c.seed, uint64(c.ticks), math.Float64bits(c.now), uint64(c.doing + 1)} {
		b = binary.AppendUvarint(b, word)
	}
	b, _ = c.source.AppendBinary(b) // which cannot fail
	for i, content := range c.bytes(m.brain.size) {
		b = append(b, content&m.brain.mask[i])
	}
	for id, status := range c.statuses {
		b = append(b, byte(status)|byte(c.Progress().Override(NodeID(id)))<<statusBits)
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
	c := m.brain.newContext()
	c.seed, c.ticks, c.now = r.number(), uint32(r.number()), math.Float64frombits(r.number())
	c.doing = NodeID(r.number()) - 1
	err := c.source.UnmarshalBinary(r.take(sourceSize))
	copy(c.bytes(m.brain.size), r.take(m.brain.size))
	overrides := make([]Override, len(c.statuses))
	for id, both := range r.take(len(c.statuses)) {
		c.statuses[id], overrides[id] = Status(both&statusMask), Override(both>>statusBits&statusMask)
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
	if err != nil || r.short || c.doing != NoNode && !m.has(c.doing) || !m.brain.inRange(&c) {
		return errDamaged
	}
	m.become(c, overrides)
	return nil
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
