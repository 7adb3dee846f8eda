// Package pack writes and reads the bytes of a world's snapshot.
package pack

import (
	"encoding"
	"encoding/binary"
)

// Writer collects bytes. Its zero value is ready.
type Writer struct {
	Bytes   []byte
	scratch []byte
}

// Put writes a value of fixed size, as encoding/binary understands that.
func Put[T any](w *Writer, value T) {
	var err error
	if w.Bytes, err = binary.Append(w.Bytes, binary.LittleEndian, value); err != nil {
		panic(err) // only a type that has no fixed size can cause it
	}
}

// PutList writes a slice of values of fixed size.
func PutList[T any](w *Writer, values []T) {
	if w.Count(len(values)); len(values) > 0 {
		Put(w, values)
	}
}

// Count writes the length of what follows.
func (w *Writer) Count(n int) { w.Bytes = binary.AppendUvarint(w.Bytes, uint64(n)) }

// Text writes a string.
func (w *Writer) Text(text string) {
	w.Count(len(text))
	w.Bytes = append(w.Bytes, text...)
}

// Part writes something that encodes itself, and cannot fail to.
func (w *Writer) Part(part encoding.BinaryAppender) {
	var err error
	if w.scratch, err = part.AppendBinary(w.scratch[:0]); err != nil {
		panic(err)
	}
	w.Count(len(w.scratch))
	w.Bytes = append(w.Bytes, w.scratch...)
}

// Reader takes bytes from the front. Once it runs short it gives zero values,
// so that one look at [Reader.Short] serves many reads.
type Reader struct {
	Bytes []byte
	short bool
}

// Short reports whether a read has failed.
func (r *Reader) Short() bool { return r.short }

func (r *Reader) fail() { r.Bytes, r.short = nil, true }

// Get reads what [Put] wrote.
func Get[T any](r *Reader) (value T) {
	size, err := binary.Decode(r.Bytes, binary.LittleEndian, &value)
	if err != nil {
		r.fail()
	}
	r.Bytes = r.Bytes[size:]
	return value
}

// GetList appends what [PutList] wrote.
func GetList[T any](r *Reader, values []T) []T {
	for n := r.Count(); n > 0 && !r.short; n-- {
		values = append(values, Get[T](r))
	}
	return values
}

// Count reads a length, which is never more than the bytes that are left.
func (r *Reader) Count() int {
	n, size := binary.Uvarint(r.Bytes)
	if size <= 0 || n > uint64(len(r.Bytes)-size) {
		r.fail()
		return 0
	}
	r.Bytes = r.Bytes[size:]
	return int(n)
}

// Text reads a string.
func (r *Reader) Text() string { return string(r.Part()) }

// Part reads the bytes of what [Writer.Part] wrote.
func (r *Reader) Part() []byte {
	n := r.Count()
	part := r.Bytes[:n]
	r.Bytes = r.Bytes[n:]
	return part
}
