// Package yamldoc reads a YAML file into plain values that know their lines.
//
// It settles once what brains and quests both need: encodings, aliases, merge
// keys, repeated keys, limits, and syntax errors that say how to mend them.
// Scalars stay text, so that 007 and no mean what their reader says they mean.
package yamldoc

import (
	"errors"
	"math"
	"strconv"
	"strings"
)

// Kind is the shape of a value.
type Kind uint8

// The shapes.
const (
	Null Kind = iota
	Scalar
	List
	Map
)

// String names the shape for an error message.
func (k Kind) String() string { return [...]string{"nothing", "a single value", "a list", "a map"}[k] }

// Node is one value. An alias is the very node of its anchor.
type Node struct {
	Kind         Kind
	Text         string // of a scalar, or how a null was spelt
	Quoted       bool   // the scalar is text, even if it looks like a number
	Comment      string // that follows a scalar or a null on its line, with its #
	Items        []*Node
	Pairs        []Pair
	Line, Column int

	size, depth int // with aliases expanded
}

// Pair is one entry of a map.
type Pair struct{ Key, Value *Node }

// Get returns a map's value for a key, or nil. The node itself may be nil.
func (n *Node) Get(key string) *Node {
	if n != nil {
		for _, pair := range n.Pairs {
			if pair.Key.Text == key {
				return pair.Value
			}
		}
	}
	return nil
}

// Empty reports whether the node is missing or null.
func (n *Node) Empty() bool { return n == nil || n.Kind == Null }

// Each returns a list's items. A lone value counts as a list of one, and a
// missing or null one as a list of none.
func (n *Node) Each() []*Node {
	switch {
	case n.Empty():
		return nil
	case n.Kind == List:
		return n.Items
	default:
		return []*Node{n}
	}
}

// Number returns a scalar as a finite number, quoted or not.
func (n *Node) Number() (float64, bool) {
	if n == nil || n.Kind != Scalar {
		return 0, false
	}
	x, err := strconv.ParseFloat(strings.TrimSpace(n.Text), 64)
	return x, err == nil && !math.IsNaN(x) && !math.IsInf(x, 0)
}

// IsEndless reports whether a scalar is meant as a number, and is not a finite one.
func (n *Node) IsEndless() bool {
	_, err := strconv.ParseFloat(n.Text, 64)
	word := strings.ToLower(strings.TrimLeft(n.Text, "+-"))
	return errors.Is(err, strconv.ErrRange) || word == ".inf" || word == ".nan"
}

// Bool returns a scalar as true or false, in any of the ways that people spell them.
func (n *Node) Bool() (value, ok bool) {
	if n == nil || n.Kind != Scalar {
		return false, false
	}
	switch strings.ToLower(strings.TrimSpace(n.Text)) {
	case "true", "yes", "on":
		return true, true
	case "false", "no", "off":
		return false, true
	}
	return false, false
}

// Point can be assigned to any vector type with these fields.
type Point = struct{ X, Y float64 }

// Point returns a value that is [x, y] or {x: …, y: …}.
func (n *Node) Point() (point Point, ok bool) {
	first, second := n.Get("x"), n.Get("y")
	if items := n.Each(); len(items) == 2 {
		first, second = items[0], items[1]
	}
	var okX, okY bool
	point.X, okX = first.Number()
	point.Y, okY = second.Number()
	return point, okX && okY && len(n.Pairs) <= 2
}

// Describe names the value for an error message.
func (n *Node) Describe() string {
	if n.Kind == Scalar {
		return strconv.Quote(n.Text)
	}
	return n.Kind.String()
}
