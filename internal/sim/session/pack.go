package session

import (
	"bytes"
	"compress/gzip"
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"slices"

	"github.com/gatherer/gatherer/internal/formats/rawjson"
	"github.com/gatherer/gatherer/internal/formats/textfile"
)

const mostUnpacked = textfile.MaxGame // and packing makes JSON no larger

// Finish makes the file of a game that has been taken, and calls pause every few milliseconds of that.
// It shares nothing with the session that changes, so it may run on another goroutine while the game goes on.
type Finish func(pause func()) ([]byte, error)

func failed(err error) Finish { return func(func()) ([]byte, error) { return nil, err } }

func (r record) encode() Finish {
	place, footmen, parts := r.Level, r.Options.Footmen, rawjson.Object{}
	if r.World != nil {
		parts["world"] = r.World
	}
	r.Level, r.World = nil, nil
	rest, err := json.Marshal(r)
	if err != nil {
		return failed(err)
	}
	return func(pause func()) (packed []byte, err error) {
		if parts["level"], err = json.Marshal(place); err != nil {
			return nil, err
		}
		pieces, values := append(parts.Pieces(rest), []byte("}")), valueCounter{footmen: footmen}
		size := 0
		for _, piece := range pieces {
			pause()
			if size += len(piece); size > mostUnpacked {
				return nil, fmt.Errorf("the game is too large to store: the limit is %d MiB before packing; play with fewer footmen, or a brain with fewer entries", mostUnpacked>>20)
			}
			if _, err := values.Write(piece); err != nil {
				return nil, err
			}
		}
		return pack(pause, pieces...), nil
	}
}

func pack(pause func(), pieces ...[]byte) []byte {
	const betweenPauses = 256 << 10
	var packed bytes.Buffer
	size := 0
	for _, piece := range pieces {
		size += len(piece)
	}
	packed.Grow(size / 2)                                     // as a large crowd packs
	packer, _ := gzip.NewWriterLevel(&packed, gzip.BestSpeed) // that is a level, and a buffer takes all
	for _, piece := range pieces {
		for text := range slices.Chunk(piece, betweenPauses) {
			_, _ = packer.Write(text)
			pause()
		}
	}
	_ = packer.Close()
	return packed.Bytes()
}

// unpack takes a file as it was written, or as someone has unpacked it.
func unpack(data []byte, values *valueCounter) ([]byte, error) {
	const gzipMark = "\x1f\x8b"
	if len(data) == 0 {
		return nil, errors.New("the file is empty; choose another")
	}
	if !bytes.HasPrefix([]byte(gzipMark), data[:min(len(data), len(gzipMark))]) {
		text := textfile.Decode(data)
		_, err := values.Write(text)
		return text, err
	}
	var text []byte
	unpacker, err := gzip.NewReader(bytes.NewReader(data))
	if err == nil {
		text, err = io.ReadAll(io.TeeReader(io.LimitReader(unpacker, mostUnpacked+1), values))
	}
	switch {
	case errors.Is(err, errTooLarge):
		return nil, err
	case errors.Is(err, io.ErrUnexpectedEOF):
		return nil, errCutShort
	case err != nil:
		return nil, damaged("its checksum or its packing is wrong")
	case len(text) > mostUnpacked:
		return nil, fmt.Errorf("the file unpacks to more than the limit of %d MiB", mostUnpacked>>20)
	}
	return text, nil
}
