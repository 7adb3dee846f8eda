package ai

// Many minds are saved packed: as runs of words, of which each mind has its brain's number, the length
// of its state, and that state as it lies in memory. Each brain says what lies where, so that
// if anything has changed since, the minds can be spelt out by name and restored as any others are.

import (
	"bytes"
	"encoding/base64"
	"encoding/binary"
	"encoding/json"
	"reflect"
	"slices"

	"github.com/gatherer/gatherer/internal/formats/rawjson"
	"github.com/gatherer/gatherer/internal/formats/runs"
)

const (
	mostPackedBytes = 16 << 10 // of a mind, so that a small file cannot claim a vast one
)

// packing is what the state of a brain's minds is made of.
type packing struct {
	Size    int           `json:"size"`
	Fields  []packedField `json:"fields,omitempty"`
	Entries []packedEntry `json:"entries,omitempty"`
}

type packedField struct {
	Node     NodeID `json:"node"`
	Name     string `json:"name"`
	Type     string `json:"type"`
	Offset   int    `json:"offset"`
	Count    int    `json:"count"`
	Children bool   `json:"children,omitempty"`
}

type packedEntry struct {
	ID      string `json:"id"`
	Default string `json:"default"`
}

func (l *layout) describePacked() savedBrain {
	saved := l.describe()
	saved.Packing = &packing{Size: l.size}
	for _, f := range slices.Concat(l.fields...) {
		saved.Packing.Fields = append(saved.Packing.Fields, packedField{f.node, f.name, f.typ.Kind().String(), f.offset, f.count, f.children})
	}
	for _, entry := range l.board.entries {
		saved.Packing.Entries = append(saved.Packing.Entries, packedEntry{entry.id, entry.initial.exact()})
	}
	return saved
}

// packMinds returns no data for minds that must be spelt out.
func packMinds[A any](minds []*Mind[A]) ([]byte, error) {
	s, numbers := save{Count: len(minds)}, map[*Brain[A]]int{}
	var words runs.Writer
	var state []byte
	for i, m := range minds {
		if i == runs.Sample {
			words.Expect(i, len(minds))
		}
		if m.brain == nil || m.c.extras != nil && m.c.extras.unleft != nil {
			return nil, nil
		}
		number, known := numbers[m.brain]
		if !known {
			number, numbers[m.brain] = len(s.Brains), len(s.Brains)
			s.Brains = append(s.Brains, m.brain.describePacked())
		}
		if state = m.brain.appendState(state[:0], &m.c); len(state) > mostPackedBytes {
			return nil, nil
		}
		words.Put(uint64(number))
		words.Put(uint64(len(state)))
		state = append(state, make([]byte, wordSize-1)...)
		for rest := state; len(rest) >= wordSize; rest = rest[wordSize:] {
			words.Put(binary.LittleEndian.Uint64(rest))
		}
	}
	text := make([]byte, 0, base64.StdEncoding.EncodedLen(len(words.Bytes()))+len(`""`))
	text = append(base64.StdEncoding.AppendEncode(append(text, '"'), words.Bytes()), '"')
	return mindFormat.SealWith(&s, rawjson.Object{"packed": text})
}

// eachPacked reports whether the save is sound, and visit has taken the state of each of its minds.
func (s *save) eachPacked(visit func(i, brain int, state []byte) bool) bool {
	data, err := base64.StdEncoding.AppendDecode(nil, bytes.Trim(s.Packed, `"`))
	if err != nil && json.Unmarshal(s.Packed, &data) != nil { // some tools escape slashes
		return false
	}
	words := runs.NewReader(data)
	var state []byte
	for i := range s.Count {
		brain, length := words.Next(), words.Next()
		if brain >= uint64(len(s.Brains)) || length > mostPackedBytes {
			return false
		}
		for state = state[:0]; len(state) < int(length); {
			state = binary.LittleEndian.AppendUint64(state, words.Next())
		}
		if !visit(i, int(brain), state[:length]) {
			return false
		}
	}
	return words.Done()
}

// takePacked restores all of the minds, if nothing has changed since they were packed. Else it reports false, and changes none.
func takePacked[A any](minds []*Mind[A], s *save) bool {
	fitting := make([]*Brain[A], len(s.Brains))
	contexts, overrides := make([]Context, len(minds)), map[int][]Override{}
	ok := s.eachPacked(func(i, saved int, state []byte) bool {
		brain := minds[i].brain
		if brain == nil || minds[i].c.busy || fitting[saved] != brain && !brain.fits(s.Brains[saved]) {
			return false
		}
		fitting[saved] = brain
		c, forced, ok := brain.readState(state)
		if contexts[i] = c; forced != nil {
			overrides[i] = forced
		}
		return ok && brain.isSound(&contexts[i])
	})
	for i := 0; ok && i < len(minds); i++ {
		minds[i].become(contexts[i], overrides[i])
	}
	return ok
}

func (l *layout) fits(saved savedBrain) bool {
	own, p := l.describePacked(), saved.Packing
	return p != nil && p.Size == l.size && slices.Equal(saved.Nodes, own.Nodes) &&
		slices.Equal(p.Fields, own.Packing.Fields) && slices.Equal(p.Entries, own.Packing.Entries)
}

// isSound reports whether a restore by name would keep all that a context holds.
func (l *layout) isSound(c *Context) bool {
	for _, fields := range l.fields {
		for i := range fields {
			f := &fields[i]
			if f.typ.Kind() == reflect.Bool && c.bytes(f.end())[f.offset] > 1 ||
				f.children && f.count > 0 && int64(slices.Max(f.numbers(c))) > l.countChildren(f.node) {
				return false
			}
		}
	}
	return isFinite(c.now) &&
		!slices.ContainsFunc(c.values(), func(v cell) bool { return !v.isFinite() || v.origin > carriedOver }) &&
		!slices.ContainsFunc(c.raised().data, func(d carried) bool { return d.Value.typ > UnitType }) &&
		!slices.ContainsFunc(c.claims(), func(k claim) bool { return !slices.Contains(l.claimable, l.board.entries[k.entry].name) })
}

func (l *layout) countChildren(parent NodeID) (count int64) {
	for id := parent + 1; id < l.outline[parent].End; id = l.outline[id].End {
		count++
	}
	return count
}

// spellOut turns packed minds into named ones, and reports whether they make sense.
func (s *save) spellOut() bool {
	layouts := make([]*layout, len(s.Brains))
	return s.eachPacked(func(_, brain int, state []byte) bool {
		if layouts[brain] == nil {
			layouts[brain] = s.Brains[brain].layout()
		}
		old := layouts[brain]
		if old == nil {
			return false
		}
		c, overrides, ok := old.readState(state)
		if ok {
			c.setOverrides(overrides)
			saved := old.save(&c)
			saved.Brain = brain
			s.Minds = append(s.Minds, saved)
		}
		return ok
	})
}

var plainTypes = []reflect.Type{
	reflect.TypeFor[bool](), reflect.TypeFor[float32](), reflect.TypeFor[float64](), reflect.TypeFor[complex64](), reflect.TypeFor[complex128](),
	reflect.TypeFor[int](), reflect.TypeFor[int8](), reflect.TypeFor[int16](), reflect.TypeFor[int32](), reflect.TypeFor[int64](),
	reflect.TypeFor[uint](), reflect.TypeFor[uint8](), reflect.TypeFor[uint16](), reflect.TypeFor[uint32](), reflect.TypeFor[uint64](),
}

// layout returns as much of a saved brain as it takes to read its minds, or nil if it makes no sense.
func (b savedBrain) layout() *layout {
	p := b.Packing
	if p == nil || p.Size < 0 || p.Size > mostPackedBytes || len(b.Nodes)+len(p.Fields)+len(p.Entries) > mostPackedBytes {
		return nil
	}
	l := &layout{size: p.Size, outline: make([]Info, len(b.Nodes)), fields: make([][]field, len(b.Nodes))}
	for _, saved := range p.Fields {
		i := slices.IndexFunc(plainTypes, func(t reflect.Type) bool { return t.Name() == saved.Type })
		if i < 0 || saved.Node < 0 || int(saved.Node) >= len(b.Nodes) || min(saved.Offset, saved.Count) < 0 || max(saved.Offset, saved.Count) > p.Size {
			return nil
		}
		f := field{node: saved.Node, name: saved.Name, typ: plainTypes[i], offset: saved.Offset, count: saved.Count, children: saved.Children}
		if f.end() > p.Size || f.children && f.typ.Kind() != reflect.Uint32 || !f.children && f.count != 1 {
			return nil
		}
		l.fields[f.node] = append(l.fields[f.node], f)
	}
	for _, entry := range p.Entries {
		initial, ok := parseTyped(entry.Default)
		if !ok {
			return nil
		}
		l.board.Add(entry.ID, initial)
	}
	return l
}
