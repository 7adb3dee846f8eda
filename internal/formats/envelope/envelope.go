// Package envelope is the form in which minds, boards, crowds and worlds are stored: one JSON
// object that begins with what it is and its version, and ends with a checksum.
package envelope

import (
	"bytes"
	"cmp"
	"encoding/json"
	"fmt"
	"hash/crc32"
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
func (h Head) Seal(body Body) ([]byte, error) {
	*body.head() = h
	data, err := json.Marshal(body)
	if err != nil {
		return nil, err
	}
	data = bytes.TrimSuffix(data, []byte("}"))
	return append(data, checksum(data)...), nil
}

// checksum returns the last member of the object, which covers all before it.
func checksum(before []byte) []byte {
	return fmt.Appendf(nil, `,"crc32":"%08x"}`, crc32.ChecksumIEEE(before))
}

// Verify returns an error unless the data is what Seal returned, though perhaps indented.
func (h Head) Verify(data []byte) error {
	var compact bytes.Buffer
	if json.Compact(&compact, data) == nil {
		end := max(compact.Len()-len(checksum(nil)), 0)
		if bytes.Equal(compact.Bytes()[end:], checksum(compact.Bytes()[:end])) {
			return nil
		}
	}
	return h.Damaged()
}

// Open reads what Seal returned. It ignores the checksum, since the
// JSON may be part of a larger save that some tool has written anew.
func (h Head) Open(data []byte, body Body) error {
	err := json.Unmarshal(data, body)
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
