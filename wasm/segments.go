package wasm

import (
	"encoding/binary"
	"errors"
	"slices"
)

// The parts of the WebAssembly binary format that joinSegments needs.
const (
	headerBytes = 8
	dataSection = 11
	atOffset    = "\x00\x41" // an active segment of memory 0, and i32.const
	endOfOffset = "\x0b"
)

var errModule = errors.New("the compiled game is not laid out as this program expects; build it with the Go version in go.mod")

// joinSegments returns a module with its data in one segment. Go's linker cuts it into 100,000
// to leave out runs of zeros, but gzip packs those zeros 200 kB smaller than the pieces' offsets.
func joinSegments(module []byte) ([]byte, error) {
	r := reader{rest: module}
	joined := slices.Clone(r.take(headerBytes))
	for len(r.rest) > 0 && !r.failed {
		id := r.take(1)
		body := r.take(r.number())
		if !r.failed && id[0] == dataSection {
			body, r.failed = oneSegment(body)
		}
		joined = appendSized(append(joined, id...), body)
	}
	if r.failed {
		return nil, errModule
	}
	return joined, nil
}

func oneSegment(section []byte) (joined []byte, failed bool) {
	r := reader{rest: section}
	var memory []byte
	for count := r.number(); count > 0 && !r.failed; count-- {
		r.expect(atOffset)
		offset := r.number()
		r.expect(endOfOffset)
		data := r.take(r.number())
		memory = append(memory, make([]byte, max(0, offset+len(data)-len(memory)))...)
		copy(memory[offset:], data)
	}
	return appendSized([]byte("\x01"+atOffset+"\x00"+endOfOffset), memory), r.failed
}

func appendSized(to, body []byte) []byte {
	return append(binary.AppendUvarint(to, uint64(len(body))), body...)
}

// reader takes a module apart. After a fault it gives nothing.
type reader struct {
	rest   []byte
	failed bool
}

func (r *reader) take(count int) (taken []byte) {
	r.failed = r.failed || count > len(r.rest)
	if !r.failed {
		taken, r.rest = r.rest[:count], r.rest[count:]
	}
	return taken
}

func (r *reader) expect(mark string) {
	found := r.take(len(mark))
	r.failed = r.failed || string(found) != mark
}

// number reads a size or an offset, which is never negative.
func (r *reader) number() int {
	const most = 1 << 30
	value, length := binary.Uvarint(r.rest)
	r.failed = r.failed || length <= 0 || value > most
	if r.failed {
		return 0
	}
	r.take(length)
	return int(value)
}
