package nav

import (
	"io"

	"github.com/gatherer/gatherer/nav/internal/index"
)

// DefaultIndexBudget is the memory, in bytes, that [NewIndex] allows unless it is given another figure.
const DefaultIndexBudget = index.DefaultIndexBudget

// ErrNoIndex is wrapped by the error for a mesh that cannot have an index. Its paths are still found without one.
var ErrNoIndex = index.ErrNoIndex

// Index makes paths quick to find on a mesh that stays as it is. They are as
// short as without it. Give it to a query with [Query.SetIndex].
//
// An Index never changes, so any number of queries may use it at once.
type Index index.Index

func (x *Index) inner() *index.Index { return (*index.Index)(x) }

// NewIndex indexes a mesh, which takes seconds if it is large. The budget is the most bytes that
// the index may hold, or 0 for [DefaultIndexBudget]. It also bounds the work, so a map that is
// all small obstacles is given up after some seconds, and always at the same point.
//
// The error wraps [ErrNoIndex] if the mesh is over the budget, has areas or links,
// or is so open that an index would be slower than a search.
func NewIndex(m *Mesh, budget int) (*Index, error) {
	x, err := index.NewIndex(m.inner(), budget)
	return (*Index)(x), err
}

// Size returns the bytes that the index holds, apart from its mesh.
func (x *Index) Size() int { return x.inner().Size() }

// MarshalBinary saves the index for [LoadIndex]. The same mesh gives the same bytes on every platform.
func (x *Index) MarshalBinary() ([]byte, error) { return x.inner().MarshalBinary() }

// LoadIndex brings back a saved index, several times as fast as making it.
// The mesh must have the [Mesh.Fingerprint] of the one that it was made for.
func LoadIndex(data []byte, m *Mesh) (*Index, error) {
	x, err := index.LoadIndex(data, m.inner())
	return (*Index)(x), err
}

// ReadIndex is [LoadIndex] for a file. It refuses one that is no index of this mesh by its first bytes.
func ReadIndex(file io.Reader, m *Mesh) (*Index, error) {
	x, err := index.ReadIndex(file, m.inner())
	return (*Index)(x), err
}
