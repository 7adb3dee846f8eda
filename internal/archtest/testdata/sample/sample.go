// Package sample has one of each thing that an API listing shows or leaves out.
package sample

type Rank uint8

const (
	first Rank = iota
	Second
)

var Default = first

type Ranks = []Rank

type Reader interface{ Read(name string) Rank }

type Box[T any] struct {
	lender
	Content T `json:"content,omitempty"`
	secret  int
}

type lender struct{ Lent int }

func (lender) Len() int { return 0 }

func (b *Box[T]) Empty() { b.hide() }

func (b *Box[T]) hide() { b.secret = 0 }

func Pack[T comparable](keep func(item T) bool, items ...T) (box *Box[T], err error) { return nil, nil }
