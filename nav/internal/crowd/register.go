package crowd

import (
	"cmp"
	"iter"
	"slices"
)

// register lists some of a crowd's things by their indexes, which are never given out twice.
type register[T interface {
	comparable
	Index() int
}] struct {
	all   []T
	added int64 // ever
}

func (r *register[T]) placeOf(index int) (int, bool) {
	return slices.BinarySearchFunc(r.all, index, func(t T, index int) int { return cmp.Compare(t.Index(), index) })
}

// find returns the thing with an index, or the zero value.
func (r *register[T]) find(index int) (t T) {
	if i, ok := r.placeOf(index); ok {
		return r.all[i]
	}
	return t
}

func (r *register[T]) remove(t T) {
	if i, ok := r.placeOf(t.Index()); ok {
		r.all = slices.Delete(r.all, i, i+1)
	}
}

// each yields the things that are there when it starts, and still there when their turn comes.
func (r *register[T]) each() iter.Seq[T] {
	return func(yield func(T) bool) {
		for i, end := 0, int(r.added); i < len(r.all) && r.all[i].Index() < end; {
			t := r.all[i]
			if !yield(t) {
				return
			}
			i, _ = r.placeOf(t.Index() + 1)
		}
	}
}
