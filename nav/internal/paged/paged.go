// Package paged has an array whose copies share every page that they do not change.
package paged

import (
	"iter"
	"slices"
)

const (
	pageBits = 8
	pageSize = 1 << pageBits
)

// Array is a list of values. The zero Array is empty.
type Array[T any] struct {
	pages  []*[pageSize]T
	owned  []bool // for each page, whether no other array has it
	length int32
}

// Len returns the number of values.
func (a *Array[T]) Len() int32 { return a.length }

// At returns a value for reading.
func (a *Array[T]) At(i int32) *T { return &a.pages[i>>pageBits][uint8(i)] }

// Edit returns a value for writing.
func (a *Array[T]) Edit(i int32) *T {
	if page := i >> pageBits; !a.owned[page] {
		a.pages[page], a.owned[page] = new(*a.pages[page]), true
	}
	return a.At(i)
}

// Grow appends count zero values, and returns the place of the first.
func (a *Array[T]) Grow(count int32) (first int32) {
	first = a.length
	a.length += count
	for len(a.pages)*pageSize < int(a.length) {
		a.pages, a.owned = append(a.pages, new([pageSize]T)), append(a.owned, true)
	}
	return first
}

// Fork returns a copy that can be edited. The original must not be edited again.
func (a *Array[T]) Fork() Array[T] {
	return Array[T]{slices.Clone(a.pages), make([]bool, len(a.pages)), a.length}
}

// Unshared yields the values on the pages that the other array does not have, and their places.
func (a *Array[T]) Unshared(other *Array[T]) iter.Seq2[int32, T] {
	return func(yield func(int32, T) bool) {
		for i, page := range a.pages {
			if i < len(other.pages) && other.pages[i] == page {
				continue
			}
			for j, value := range page[:min(pageSize, int(a.length)-i*pageSize)] {
				if !yield(int32(i*pageSize+j), value) {
					return
				}
			}
		}
	}
}
