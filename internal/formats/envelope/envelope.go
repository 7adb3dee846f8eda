// Package envelope is the form in which minds, boards, crowds and worlds are stored: one JSON
// object that begins with what it is and its version, and ends with a checksum.
package envelope

import (
	"bytes"
	"cmp"
	"encoding/json"
	"fmt"
	"hash/crc32"

	"github.com/gatherer/gatherer/internal/formats/rawjson"
)

// Head begins whatever is stored. Embed it in the type that holds the rest.
type Head struct {
	Format  string `json:"format"`
	Version int    `json:"version"`
	Oldest  int    `json:"-"` // the first version that Open takes, if that is not the only one
}

func (h *Head) head() *Head { return h }

// Body is a pointer to a struct that embeds a [Head].
type Body interface{ head() *Head }

// Seal returns a body's JSON under this head. Equal bodies give equal bytes.
func (h Head) Seal(body Body) ([]byte, error) { return h.SealWith(body, nil) }

// SealWith is [Head.Seal] with some large members, which are JSON already and which the body omits.
func (h Head) SealWith(body Body, parts rawjson.Object) ([]byte, error) {
	*body.head() = h
	data, err := json.Marshal(body)
	if err != nil {
		return nil, err
	}
	pieces := parts.Pieces(data)
	return bytes.Join(append(pieces, checksum(pieces...)), nil), nil
}

// checksum returns the last member of the object, which covers all before it.
func checksum(before ...[]byte) []byte {
	var sum uint32
	for _, piece := range before {
		sum = crc32.Update(sum, crc32.IEEETable, piece)
	}
	return fmt.Appendf(nil, `,"crc32":"%08x"}`, sum)
}

func isSealed(data []byte) bool {
	end := max(len(data)-len(checksum()), 0)
	return bytes.Equal(data[end:], checksum(data[:end]))
}

// Verify returns an error unless the data is what Seal returned, though perhaps indented.
func (h Head) Verify(data []byte) error {
	var compact bytes.Buffer
	if isSealed(data) || json.Compact(&compact, data) == nil && isSealed(compact.Bytes()) {
		return nil
	}
	return h.Damaged()
}

// Open reads what Seal returned. It ignores the checksum, since the
// JSON may be part of a larger save that some tool has written anew.
func (h Head) Open(data []byte, body Body) error { return h.OpenWith(data, body, nil) }

// OpenWith is [Head.Open] that leaves some large members where they are in the data, unchecked.
func (h Head) OpenWith(data []byte, body Body, parts rawjson.Parts) error {
	err := rawjson.Unmarshal(data, body, parts)
	switch saved := body.head(); {
	case saved.Format != "" && saved.Format != h.Format:
		return fmt.Errorf("this is a saved %.40s, and not a %s", saved.Format, h.Format)
	case saved.Version > h.Version:
		const newer = "the %s was saved in version %d, and this program reads up to %d; update the program"
		return fmt.Errorf(newer, h.Format, saved.Version, h.Version)
	case err != nil || saved.Version < cmp.Or(h.Oldest, h.Version):
		return h.Damaged()
	}
	return nil
}

// Damaged returns the error for data that makes no sense.
func (h Head) Damaged() error { return fmt.Errorf("the saved %s is damaged", h.Format) }
