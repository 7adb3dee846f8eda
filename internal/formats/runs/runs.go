// Package runs packs a long list of 64-bit words, of which many are small or the same as the one before.
//
// A byte of up to 8 is followed by so many bytes of a word, the lowest first. A greater one
// repeats the last word that many times, less 8. Before the first word comes 0.
package runs

import (
	"encoding/binary"
	"math/bits"
	"slices"
)

const (
	wordSize   = 8
	longestRun = 64 // so that a small file cannot stand for a vast list

	// Worthwhile is the fewest things that are stored packed. Fewer stay JSON that a person can read.
	Worthwhile = 64
	// Sample is how many tell what room the rest will take: see [Writer.Expect].
	Sample = 1024
)

// Writer packs words. The zero value is empty.
type Writer struct {
	data    []byte
	last    uint64
	repeats int // that are yet to be written
}

// Expect makes room for all, if so many of them have been added and the rest are like those.
func (w *Writer) Expect(added, all int) {
	w.data = slices.Grow(w.data, len(w.data)*(all-added+all/8)/added)
}

// Put adds a word.
func (w *Writer) Put(word uint64) {
	if word == w.last && w.repeats < longestRun {
		w.repeats++
	} else {
		w.Spell(word)
	}
}

// Spell adds a word in full, so that it takes at least a byte.
func (w *Writer) Spell(word uint64) {
	if cap(w.data)-len(w.data) < 2+wordSize {
		w.data = slices.Grow(w.data, len(w.data)+2+wordSize) // append alone copies a long list five times
	}
	w.endRun()
	size := (bits.Len64(word) + 7) / 8
	w.data = binary.LittleEndian.AppendUint64(append(w.data, byte(size)), word)
	w.data, w.last = w.data[:len(w.data)-wordSize+size], word
}

func (w *Writer) endRun() {
	if w.repeats > 0 {
		w.data, w.repeats = append(w.data, byte(wordSize+w.repeats)), 0
	}
}

// Bytes returns all that has been added.
func (w *Writer) Bytes() []byte {
	w.endRun()
	return w.data
}

// Reader unpacks words. Past the end or any damage it gives zeros, so that one check at the end serves.
type Reader struct {
	data    []byte
	last    uint64
	repeats int
	damaged bool
}

// NewReader reads what a [Writer] packed.
func NewReader(data []byte) Reader { return Reader{data: data} }

// Next returns the next word.
func (r *Reader) Next() uint64 {
	if r.repeats == 0 {
		r.read()
	}
	r.repeats--
	return r.last
}

func (r *Reader) read() {
	if len(r.data) > 0 {
		size, rest := int(r.data[0]), r.data[1:]
		switch {
		case size > wordSize+longestRun:
		case size > wordSize:
			r.data, r.repeats = rest, size-wordSize
			return
		case len(rest) >= wordSize:
			r.data, r.repeats, r.last = rest[size:], 1, binary.LittleEndian.Uint64(rest)&(1<<(8*size)-1)
			return
		case len(rest) >= size:
			var word [wordSize]byte
			copy(word[:], rest[:size])
			r.data, r.repeats, r.last = rest[size:], 1, binary.LittleEndian.Uint64(word[:])
			return
		}
	}
	*r = Reader{repeats: 1, damaged: true}
}

// Done reports whether there were just as many words as have been read.
func (r *Reader) Done() bool { return !r.damaged && r.repeats == 0 && len(r.data) == 0 }
