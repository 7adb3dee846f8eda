// Package yamledit changes a YAML file and keeps all of it that was not changed:
// comments, blank lines, order, quoting, indentation, line ends and encoding.
//
// [Parse] gives a tree of values, each of which remembers how it was written.
// Change the tree, and [Document.Bytes] writes the file again. A node that is
// moved takes its comments along.
package yamledit

import (
	"cmp"
	"slices"
	"strconv"
	"strings"

	"github.com/gatherer/gatherer/internal/formats/yamldoc"
)

// Node is one value, with its key if it is in a map. Methods that only read
// accept a nil node.
type Node struct {
	Kind     yamldoc.Kind
	Key      string
	Text     string // of a scalar
	Quoted   bool   // the scalar is text, even if it looks like a number
	Children []*Node

	// Where the value and its key were when the file was parsed; 0 in a new node.
	Line, Column       int
	KeyLine, KeyColumn int
	// Mark is the caller's own.
	Mark int

	flow bool // in brackets
	spelling
}

// spelling is how a node was written. The zero value is a new node's.
type spelling struct {
	lead   string // whole lines of comment above it
	head   string // its key and the colon
	forKey string // the key that head spells
	gap    string // between the colon or dash and the value
	props  string // its anchor and tag
	raw    string // a scalar's text
	forRaw string // the value that raw spells
	trail  string // the rest of its line
	anchor string
	alias  string // it was written as *alias; its children are a copy
	base   int    // the indentation that lead, gap and raw were written at

	step     int  // how far a block's entries are indented from its own key or dash
	hasStep  bool // since 0 is a step too
	margin   int  // of a root that is indented
	ownLines bool // the block starts below its dash

	inFlow        bool   // it was written inside brackets
	before, after string // there, what stands between it and the commas
	tight         bool   // no space stood after the comma before it
	pad, closing  string // inside its own brackets, before the first child and after the last

	merge     *Node   // its << entry
	mergeAt   int     // which child that stands before
	inherited []*Node // copies of what the merge brought, to tell if it still holds
	merged    bool    // it came by its parent's merge
}

// Text returns a scalar that is always read as this text.
func Text(text string) *Node { return &Node{Kind: yamldoc.Scalar, Text: text, Quoted: true} }

// Literal returns a scalar that is written bare if YAML allows: a number, true, a name.
func Literal(text string) *Node { return &Node{Kind: yamldoc.Scalar, Text: text} }

// Number returns a scalar that is a number.
func Number(x float64) *Node { return Literal(strconv.FormatFloat(x, 'f', -1, 64)) }

// List returns a list, written with dashes.
func List(items ...*Node) *Node { return &Node{Kind: yamldoc.List, Children: items} }

// Map returns an empty map, written with a line for each key.
func Map() *Node { return &Node{Kind: yamldoc.Map} }

// Point returns [x, y].
func Point(x, y float64) *Node { return List(Number(x), Number(y)).Inline() }

// Inline makes a list or map be written in brackets, for as long as all in it is.
func (n *Node) Inline() *Node { n.flow = true; return n }

// Empty reports whether the node is missing or null.
func (n *Node) Empty() bool { return n == nil || n.Kind == yamldoc.Null }

// String returns a scalar's text, and "" for anything else.
func (n *Node) String() string {
	if n == nil || n.Kind != yamldoc.Scalar {
		return ""
	}
	return n.Text
}

// Value returns what a loader would read here. It is nil for a nil node.
func (n *Node) Value() *yamldoc.Node {
	if n == nil {
		return nil
	}
	value := &yamldoc.Node{Kind: n.Kind, Text: n.Text, Quoted: n.Quoted}
	for _, child := range n.Children {
		if n.Kind == yamldoc.List {
			value.Items = append(value.Items, child.Value())
		} else {
			value.Pairs = append(value.Pairs, yamldoc.Pair{Key: &yamldoc.Node{Text: child.Key}, Value: child.Value()})
		}
	}
	return value
}

// Get returns a map's value for a key, or nil.
func (n *Node) Get(key string) *Node {
	if n != nil && n.Kind == yamldoc.Map {
		for _, child := range n.Children {
			if child.Key == key {
				return child
			}
		}
	}
	return nil
}

// Entries returns a map's values, and nothing for anything else.
func (n *Node) Entries() []*Node {
	if n == nil || n.Kind != yamldoc.Map {
		return nil
	}
	return n.Children
}

// Each returns a list's items. A lone value counts as a list of one, and a
// missing or null one as a list of none.
func (n *Node) Each() []*Node {
	switch {
	case n.Empty():
		return nil
	case n.Kind == yamldoc.List:
		return n.Children
	default:
		return []*Node{n}
	}
}

// Set gives a map's key a value, and returns the map. An old value's place and
// comments pass to the new one. A node that was no map becomes one.
func (n *Node) Set(key string, value *Node) *Node {
	n.become(yamldoc.Map)
	value.Key, value.merged = key, false
	old := n.Get(key)
	if old == nil {
		n.Insert(len(n.Children), value)
	} else if old != value {
		n.Replace(old, value)
	}
	return n
}

// Replace puts a new child in an old one's place, with its key and its comments.
func (n *Node) Replace(old, value *Node) {
	if old.Kind == yamldoc.Scalar && old.Mark == value.Mark && Equal(old, value) && (old.Quoted == value.Quoted || isPlain(old.Text, true)) {
		return
	}
	value.Key, value.merged, value.head, value.forKey = old.Key, false, old.head, old.forKey
	if old.Kind == yamldoc.Scalar && value.Kind == yamldoc.Scalar && value.Line == 0 && strings.Trim(old.gap, " ") == "" {
		value.gap = old.gap // values in a column stay in it
	}
	value.gap = cmp.Or(value.gap, " ")
	if value.Line == 0 {
		value.lead, value.trail, value.base, value.before, value.after = old.lead, old.trail, old.base, old.before, old.after
		old.lead, old.trail = "", ""
	}
	n.Children[slices.Index(n.Children, old)] = value
}

// Insert puts a child before the one at an index. In a map, give it a Key first.
func (n *Node) Insert(index int, child *Node) {
	if len(n.Children) == 0 && n.Line != 0 && child.Kind > yamldoc.Scalar {
		n.flow = false // [] was only the way to write an empty list
	}
	child.merged = false
	n.Children = slices.Insert(n.Children, min(max(index, 0), len(n.Children)), child)
}

// Remove takes a child out, and reports whether it was there.
func (n *Node) Remove(child *Node) bool {
	if n == nil || !slices.Contains(n.Children, child) {
		return false
	}
	n.Children = slices.DeleteFunc(n.Children, func(c *Node) bool { return c == child })
	return true
}

// Delete takes a key out of a map.
func (n *Node) Delete(key string) { n.Remove(n.Get(key)) }

// MapAt returns the map under a key, which it makes if there is none.
func (n *Node) MapAt(key string) *Node {
	if n.Get(key) == nil {
		n.Set(key, Map())
	}
	n.Get(key).become(yamldoc.Map)
	return n.Get(key)
}

// ListAt returns the list under a key. It makes one if there is none, and of a lone value.
func (n *Node) ListAt(key string) *Node {
	if old := n.Get(key); old == nil || old.Kind != yamldoc.List {
		list := List(old.Each()...)
		list.flow = old != nil && old.Kind == yamldoc.Scalar
		n.Set(key, list)
	}
	return n.Get(key)
}

func (n *Node) become(kind yamldoc.Kind) {
	if n.Kind != kind {
		n.Kind, n.Text, n.Children, n.flow, n.gap, n.props, n.anchor = kind, "", nil, false, "", "", ""
	}
}

// Clone returns a copy that shares nothing, with the same comments and no marks.
func (n *Node) Clone() *Node {
	c := *n
	c.Mark, c.Children = 0, make([]*Node, len(n.Children))
	if c.anchor != "" {
		c.anchor, c.props = "", "" // a second anchor of one name would take over its aliases
	}
	for i, child := range n.Children {
		c.Children[i] = child.Clone()
	}
	return &c
}

// Walk visits the node and all under it, parents first.
func (n *Node) Walk(visit func(*Node)) {
	if n != nil {
		visit(n)
		for _, child := range n.Children {
			child.Walk(visit)
		}
	}
}

// Equal reports whether two nodes hold the same values, however those are written.
func Equal(a, b *Node) bool {
	if a.Empty() || b.Empty() {
		return a.Empty() == b.Empty()
	}
	if a.Kind != b.Kind || a.String() != b.String() || len(a.Children) != len(b.Children) {
		return false
	}
	for i, child := range a.Children {
		other := b.Children[i]
		if a.Kind == yamldoc.Map && other.Key != child.Key {
			other = b.Get(child.Key)
		}
		if other == nil || !Equal(child, other) {
			return false
		}
	}
	return true
}
