package columns

// A long table is packed. Each number or bool in a field then has a column, such as "speed",
// "watched/0" or "path/X", which is a text: its kind, a colon, and its runs in base64.
// A slice's own column holds its lengths, and those under it the elements of all rows.

import (
	"bytes"
	"cmp"
	"encoding/base64"
	"encoding/json"
	"fmt"
	"reflect"
	"slices"
	"strconv"
	"strings"
	"unsafe"

	"github.com/gatherer/gatherer/internal/formats/runs"
)

const (
	mostPacked = 500_000 // rows. A reader must allow for as many as a save claims, before it has seen them
	rowsAtOnce = 128     // which stay in the cache while each of their columns is gone through
)

// isPacked looks for the colon, since encoding/json writes a list of bytes as a text too.
func isPacked(column json.RawMessage) bool {
	return bytes.HasPrefix(column, []byte(`"`)) && bytes.IndexByte(column, ':') > 0
}

// leavesOf takes a value apart into numbers and bools.
func leavesOf(c column) (leaves []column) {
	switch c.typ.Kind() {
	case reflect.Array:
		for i := range c.typ.Len() {
			leaves = append(leaves, leavesOf(column{c.name + "/" + strconv.Itoa(i), c.offset + uintptr(i)*c.typ.Elem().Size(), c.typ.Elem()})...)
		}
	case reflect.Struct:
		for f := range c.typ.Fields() {
			leaves = append(leaves, leavesOf(column{c.name + "/" + cmp.Or(f.Tag.Get("json"), f.Name), c.offset + f.Offset, f.Type})...)
		}
	default:
		return []column{c}
	}
	return leaves
}

// elementLeaves are those of a slice's element.
func (c column) elementLeaves() []column {
	leaves := leavesOf(column{c.name, 0, c.typ.Elem()})
	if len(leaves) == 1 && leaves[0].name == c.name {
		leaves[0].name += "/"
	}
	return leaves
}

func (t Table) leaves() (leaves []column) {
	for _, c := range t.columns {
		leaves = append(leaves, leavesOf(c)...)
	}
	return leaves
}

// list is a slice of any type, for its place and its length.
func (c column) list(row unsafe.Pointer) []byte { return *(*[]byte)(unsafe.Add(row, c.offset)) }

func (c column) appendElements(elements, rows []unsafe.Pointer) []unsafe.Pointer {
	size := int(c.typ.Elem().Size())
	for _, row := range rows {
		list := c.list(row)
		for i := range list {
			elements = append(elements, unsafe.Add(unsafe.Pointer(unsafe.SliceData(list)), i*size))
		}
	}
	return elements
}

// packer writes one column.
type packer struct {
	column
	runs.Writer
	elements []*packer
}

func packersOf(leaves []column) (packers []*packer) {
	for _, c := range leaves {
		p := &packer{column: c}
		if c.typ.Kind() == reflect.Slice {
			p.elements = packersOf(c.elementLeaves())
		}
		packers = append(packers, p)
	}
	return packers
}

func (t Table) pack() (json.RawMessage, error) {
	packers := packersOf(t.leaves())
	var elements []unsafe.Pointer
	var words []uint64
	done := 0
	for rows := range slices.Chunk(t.rows, rowsAtOnce) {
		for _, p := range packers {
			if done == runs.Sample {
				p.Expect(done, len(t.rows))
			}
			if words = p.words(words, rows); !kindOf(p.typ).allFinite(words) {
				return nil, fmt.Errorf("%s: %w", p.name, errDamaged)
			}
			for _, word := range words {
				p.Put(word)
			}
			if p.elements != nil {
				elements = p.appendElements(elements[:0], rows)
			}
			for _, e := range p.elements {
				if words = e.words(words, elements); !kindOf(e.typ).allFinite(words) {
					return nil, fmt.Errorf("%s: %w", e.name, errDamaged)
				}
				for _, word := range words {
					e.Spell(word) // so that a few bytes cannot claim a vast slice
				}
			}
		}
		done += len(rows)
	}
	for _, p := range packers {
		packers = append(packers, p.elements...)
	}
	size := 0
	for _, p := range packers {
		size += len(`,"":"float64:"}`) + len(p.name) + base64.StdEncoding.EncodedLen(len(p.Bytes()))
	}
	text := make([]byte, 0, size)
	for _, p := range packers {
		text = fmt.Appendf(text, `,%q:"%s:`, p.name, kindOf(p.typ))
		text = append(base64.StdEncoding.AppendEncode(text, p.Bytes()), '"')
	}
	text = append(text, '}')
	text[0] = '{'
	return text, nil
}

// unpacker reads one column.
type unpacker struct {
	column
	runs.Reader
	saved    kind
	elements []*unpacker
	room     uint64 // for words in the column, or for elements in those under it
}

// unpackersOf leaves out what has no column.
func unpackersOf(leaves []column, saved Saved) (unpackers []*unpacker, err error) {
	for _, c := range leaves {
		if saved[c.name] == nil || !isPacked(saved[c.name]) && !strings.Contains(c.name, "/") {
			continue
		}
		text := bytes.Trim(saved[c.name], `"`)
		if bytes.IndexByte(text, '\\') >= 0 { // some tools escape slashes
			var plain string
			_ = json.Unmarshal(saved[c.name], &plain) // and an empty one is refused below
			text = []byte(plain)
		}
		name, text, hasKind := bytes.Cut(text, []byte(":"))
		data, err := base64.StdEncoding.AppendDecode(nil, text)
		if err != nil || !hasKind {
			return nil, fmt.Errorf("%s: %w", c.name, errDamaged)
		}
		u := &unpacker{column: c, Reader: runs.NewReader(data), saved: kind(name), room: uint64(len(data))}
		if c.typ.Kind() == reflect.Slice {
			if u.elements, err = unpackersOf(c.elementLeaves(), saved); err != nil {
				return nil, err
			}
			u.room = 0
			for _, e := range u.elements {
				u.room = max(u.room, e.room)
			}
		}
		unpackers = append(unpackers, u)
	}
	return unpackers, nil
}

func (t Table) unpack(saved Saved) error {
	unpackers, err := unpackersOf(t.leaves(), saved)
	if err != nil {
		return err
	}
	var words [rowsAtOnce]uint64
	for rows := range slices.Chunk(t.rows, rowsAtOnce) {
		for _, u := range unpackers {
			if !u.fill(rows, words[:len(rows)]) {
				return fmt.Errorf("%s: %w", u.name, errDamaged)
			}
		}
	}
	for _, u := range unpackers {
		if !u.Done() || slices.ContainsFunc(u.elements, func(e *unpacker) bool { return !e.Done() }) {
			return fmt.Errorf("%s: %w", u.name, errDamaged)
		}
	}
	return nil
}

// fill reports whether the next values fit some rows. It has room for a word for each.
func (u *unpacker) fill(rows []unsafe.Pointer, words []uint64) bool {
	for i := range words {
		words[i] = u.Next()
	}
	if own := kindOf(u.typ); !own.convert(words, u.saved) || !own.allFinite(words) {
		return false
	}
	if u.typ.Kind() != reflect.Slice {
		return u.setWords(words, rows)
	}
	for i, length := range words {
		if length > u.room {
			return false
		}
		u.room -= length
		if length > 0 || len(u.list(rows[i])) > 0 {
			list := u.in(rows[i])
			list.SetZero()
			list.Grow(int(length))
			list.SetLen(int(length))
		}
	}
	for elements := range slices.Chunk(u.appendElements(nil, rows), len(words)) {
		for _, e := range u.elements {
			if !e.fill(elements, words[:len(elements)]) {
				return false
			}
		}
	}
	return true
}
