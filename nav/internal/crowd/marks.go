package crowd

import (
	"bytes"
	"iter"

	"github.com/gatherer/gatherer/nav/internal/plane"
)

// marks has a flag for each agent. They are bytes, among which the few that are set are found quickly.
type marks []byte

func (m marks) set(i int32, to bool) { m[i] = byte(plane.OneIf(to)) }

// all yields the places of those that are set.
func (m marks) all() iter.Seq[int] {
	return func(yield func(int) bool) {
		for i := 0; ; i++ {
			skipped := bytes.IndexByte(m[i:], 1)
			if i += skipped; skipped < 0 || !yield(i) {
				return
			}
		}
	}
}
